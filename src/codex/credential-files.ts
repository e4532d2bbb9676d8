import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { holdsCredential } from "../worktree/config-hazards.ts";
import { ownCodexHome } from "./login.ts";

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
  ".docker/config.json",
  ".codex/auth.json",
];
const IN_CONFIG_HOME = ["git/credentials", "gh", "gcloud"];
const IN_CODEX_HOME = [
  "auth.json",
  "config.toml",
  ".credentials.json",
  ".env",

  "shell_snapshots",
];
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
export function credentialFiles(): string[] {
  const { XDG_CONFIG_HOME, GH_CONFIG_DIR = "" } = process.env;
  return [
    ...within(os.homedir(), IN_HOME),
    ...within(XDG_CONFIG_HOME || path.join(os.homedir(), ".config"), IN_CONFIG_HOME),
    ...within(ownCodexHome(), IN_CODEX_HOME),
    GH_CONFIG_DIR,
    ...runnerFiles(),
  ].filter((file) => !isHarmlessNpmrc(file));
}

/** Some package managers stop at an `.npmrc` that they cannot read, so one without a token stays in view. */
function isHarmlessNpmrc(file: string): boolean {
  return (
    path.basename(file) === ".npmrc" &&
    fs.existsSync(file) &&
    !/(_auth\w*|_password|key)\s*=\s*(?!\$\{)\S|:\/\/[^/\s]*@/i.test(fs.readFileSync(file, "utf8"))
  );
}

/** `verify-command` may open sockets, and these would sign for it, or run a program for it outside the sandbox. */
export function serviceSockets(): string[] {
  const { XDG_RUNTIME_DIR, SSH_AUTH_SOCK = "", DOCKER_HOST = "" } = process.env;
  return [
    ...within("/run", IN_RUN),
    ...within(XDG_RUNTIME_DIR || `/run/user/${process.getuid?.()}`, IN_USER_RUN),
    SSH_AUTH_SOCK,
    DOCKER_HOST.replace("unix://", ""),
  ];
}

/** Earlier steps' scripts and outputs, the event with strangers' text, the runner's own keys, and other checkouts' tokens. */
function runnerFiles(): string[] {
  const { RUNNER_TEMP: temp, GITHUB_WORKSPACE: workspace } = process.env;
  if (!temp || !workspace) return [];
  const entriesOf = (folder: string): fs.Dirent[] =>
    fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  const looseFiles = entriesOf(temp).flatMap((entry) => (entry.isFile() ? entry.name : []));
  const checkoutConfigs = [".", ...entriesOf(workspace).map(({ name }) => name)].map((name) =>
    path.join(workspace, name, ".git/config"),
  );
  return [
    ...RUNNER_FILES.flatMap((name) => process.env[name] || []),
    ...within(temp, [...looseFiles, "_runner_file_commands", "_github_workflow"]),
    // In the runner's folder, Node is at `externals/node24/bin/node` and the temporary folder at `_work/_temp`.
    ...[path.join(process.execPath, "../../../.."), path.join(temp, "../..")].flatMap((folder) =>
      within(folder, IN_RUNNER),
    ),
    ...checkoutConfigs.filter((file) => fs.existsSync(file) && holdsCredential(fs.readFileSync(file, "utf8"))),
  ];
}
