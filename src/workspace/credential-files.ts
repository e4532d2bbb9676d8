import fs from "node:fs";
import path from "node:path";
import { homeOf, ownCodexHome } from "../codex/login.ts";
import { holdsCredential } from "../git/config-hazards.ts";

const IN_HOME = [
  ".git-credentials",
  ".netrc",
  ".ssh",
  ".gnupg",
  ".aws",
  ".azure",
  ".kube",
  ".npmrc",
  ".pypirc",
  ".cargo/credentials",
  ".cargo/credentials.toml",
  ".docker/config.json",
  ".codex/auth.json",
];
const IN_CONFIG_HOME = ["git/credentials", "gh", "gcloud"];
const IN_CODEX_HOME = ["auth.json", "config.toml", ".credentials.json", ".env", "shell_snapshots"];
const IN_RUN = ["docker.sock", "containerd", "podman", "dbus", "systemd/private", "snapd.socket"];
const IN_USER_RUN = ["bus", "systemd", "docker.sock", "podman", "keyring", "gnupg"];

const IN_RUNNER = [".credentials", ".credentials_rsaparams", ".credentials_migrated", ".runner", "_diag"];
const RUNNER_FILES = [
  "GITHUB_ENV",
  "GITHUB_PATH",
  "GITHUB_OUTPUT",
  "GITHUB_STATE",
  "GITHUB_STEP_SUMMARY",
  "GITHUB_EVENT_PATH",
];

function within(folder: string, names: string[]): string[] {
  return names.map((name) => path.join(folder, name));
}

/** The sandbox lets commands read the whole machine, so the usual places of credentials are hidden by name. */
export function credentialFiles(env: NodeJS.ProcessEnv): string[] {
  const { XDG_CONFIG_HOME, GH_CONFIG_DIR = "" } = env;
  return [
    ...within(homeOf(env), IN_HOME),
    ...within(XDG_CONFIG_HOME || path.join(homeOf(env), ".config"), IN_CONFIG_HOME),
    ...within(ownCodexHome(env), IN_CODEX_HOME),
    GH_CONFIG_DIR,
    ...runnerFiles(env),
  ].filter((file) => !isHarmlessNpmrc(file));
}

/** An `.npmrc` says which registry to use, so one without a token stays in view. */
function isHarmlessNpmrc(file: string): boolean {
  return (
    path.basename(file) === ".npmrc" &&
    fs.existsSync(file) &&
    !/(_auth\w*|_password|key)\s*=\s*(?!\$\{)\S|:\/\/[^/\s]*@/i.test(fs.readFileSync(file, "utf8"))
  );
}

/** `verify-command` may open sockets, and these would sign for it, or run a program for it outside the sandbox. */
export function serviceSockets(env: NodeJS.ProcessEnv): string[] {
  const { XDG_RUNTIME_DIR, SSH_AUTH_SOCK = "", DOCKER_HOST = "" } = env;
  return [
    ...within("/run", IN_RUN),
    ...within(XDG_RUNTIME_DIR || `/run/user/${process.getuid?.()}`, IN_USER_RUN),
    SSH_AUTH_SOCK,
    DOCKER_HOST.replace("unix://", ""),
  ];
}

/** Earlier steps' scripts and outputs, the event with strangers' text, the runner's own keys, and other checkouts' tokens. */
function runnerFiles(env: NodeJS.ProcessEnv): string[] {
  const { RUNNER_TEMP: temp, GITHUB_WORKSPACE: workspace } = env;
  if (!temp || !workspace) return [];
  const entriesOf = (folder: string): fs.Dirent[] =>
    fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  const looseFiles = entriesOf(temp).flatMap((entry) => (entry.isFile() ? entry.name : []));
  const checkoutConfigs = [".", ...entriesOf(workspace).map(({ name }) => name)].map((name) =>
    path.join(workspace, name, ".git/config"),
  );
  return [
    ...RUNNER_FILES.flatMap((name) => env[name] || []),
    ...within(temp, [...looseFiles, "_runner_file_commands", "_github_workflow"]),
    // In the runner's folder, Node is at `externals/node24/bin/node` and the temporary folder at `_work/_temp`.
    ...[path.join(process.execPath, "../../../.."), path.join(temp, "../..")].flatMap((folder) =>
      within(folder, IN_RUNNER),
    ),
    ...checkoutConfigs.filter((file) => fs.existsSync(file) && holdsCredential(fs.readFileSync(file, "utf8"))),
  ];
}

/** Yarn stops at a variable that its configuration names and that is not set, as actions/setup-node's token is. */
export function variablesNamedByNpm(env: NodeJS.ProcessEnv, folders: string[]): string[] {
  const files = [homeOf(env), ...folders].flatMap((folder) => within(folder, [".npmrc", ".yarnrc.yml"]));
  return [...files, env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? ""]
    .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    .flatMap((file) => fs.readFileSync(file, "utf8").match(/(?<=\$\{)\w+(?=\})/g) ?? []);
}
