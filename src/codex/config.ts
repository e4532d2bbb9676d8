import { stringify } from "smol-toml";
import type { Confinement } from "./confinement.ts";
import type { Login } from "./login.ts";

/** `work` edits the worktree, `verify` may also open sockets, `review` only reads. */
export type Profile = "work" | "verify" | "review" | ":danger-full-access";

export type CommandEnvironment = {
  /** Variables that lead into the worktree, such as PATH. Commands get them and Codex itself does not. */
  commandVariables: Record<string, string>;
  /** Variables that Codex needs and its commands must not see. */
  privateVariables: string[];
};

export type ModelChoice = { model: string | undefined; effort: string | undefined };

/** These call out, or run something outside the sandbox, or retry for ever. */
const FEATURES_OFF = [
  "api_key_model_discovery",
  "apps",
  "daemon_auto_start",
  "hooks",
  "plugins",
  "shell_snapshot",
  "skill_mcp_dependency_install",
  "unbounded_connection_retries",
];

function mapTo<Value>(keys: string[], value: Value): Record<string, Value> {
  return Object.fromEntries(keys.map((key) => [key, value]));
}

/** The `config.toml` of the private Codex home. */
export function baseConfig(
  confinement: Confinement,
  { commandVariables, privateVariables }: CommandEnvironment,
): string {
  const { root, projectFolders, readOnly, pinned, secrets, sockets, earlierWork } = confinement;
  return stringify({
    default_permissions: "review",
    approval_policy: "never",
    // A login shell would drop the job's PATH and load whatever the profile exports.
    allow_login_shell: false,
    check_for_update_on_startup: false,
    web_search: "disabled",
    analytics: { enabled: false },
    feedback: { enabled: false },
    skills: { bundled: { enabled: false } },
    features: mapTo(FEATURES_OFF, false),
    // Older versions start the MCP servers of a project that is not marked so, outside the sandbox.
    projects: mapTo(projectFolders, { trust_level: "untrusted" }),
    shell_environment_policy: { exclude: privateVariables, set: commandVariables },
    permissions: {
      work: {
        extends: ":workspace",
        workspace_roots: { [root]: true },
        filesystem: { ...mapTo(pinned, "write"), ...mapTo(readOnly, "read"), ...mapTo(secrets, "deny") },
      },
      verify: { extends: "work", network: { enabled: true }, filesystem: mapTo(sockets, "deny") },
      review: { extends: ":read-only", filesystem: mapTo([...secrets, ...earlierWork], "deny") },
    },
  });
}

/** The layer on top of it for one `codex exec`. */
export function turnConfig(
  profile: Profile,
  { model, effort }: ModelChoice,
  login: Login,
  proxyUrl: string | undefined,
): string {
  const proxied = {
    model_provider: "proxy",
    model_providers: { proxy: { name: "Rework gate proxy", base_url: proxyUrl, wire_api: "responses" } },
  };
  return stringify({
    ...(login.kind === "own" ? login.settings : proxied),
    ...(model && { model }),
    ...(effort && { model_reasoning_effort: effort }),
    default_permissions: profile,
  });
}
