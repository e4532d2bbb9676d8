// Codex's `config.toml`.
import path from "node:path";
import { stringify } from "smol-toml";

/** `work` has a loopback of its own and nothing more. `verify` has the machine's network. `read` only reads. */
export type Profile = "work" | "verify" | "read";

export type Permissions = {
  /** The checkout's root and every folder down to where Codex starts: each could hold a `.codex/config.toml`. */
  projectFolders: string[];
  writable: string[];
  readOnly: string[];
  /** Denying anything makes Codex read files through a slow helper, so this is only what no view can hide. */
  denied: string[];
};

export type ConfigRequest = {
  profile: Profile | ":danger-full-access";
  permissions: Permissions;
  /** Variables that commands get in place of Codex's own, and those that they must not see. */
  commandVariables: Record<string, string>;
  privateVariables: string[];
  /** How to reach which model. */
  model: object;
  instructionsFile: string | undefined;
};

const FEATURES_OFF = [
  // These call out, or run something outside the sandbox, or retry for ever.
  ...["api_key_model_discovery", "apps", "daemon_auto_start", "hooks", "plugins", "shell_snapshot"],
  ...["skill_mcp_dependency_install", "unbounded_connection_retries"],
  // A rework has no use for these tools, and each is described in every request.
  ...["goals", "image_generation", "sleep_tool", "tool_suggest", "view_image"],
];

/** Codex keeps these read-only within a writable folder unless they are named. */
export const PROTECTED_NAMES = [".git", ".agents", ".codex", ".aws"];

function mapTo<Value>(keys: string[], value: Value): Record<string, Value> {
  return Object.fromEntries(keys.map((key) => [key, value]));
}

export function configOf(request: ConfigRequest): string {
  const { profile, permissions, commandVariables, privateVariables, model, instructionsFile } = request;
  const { projectFolders, writable, readOnly, denied } = permissions;
  const inProject = PROTECTED_NAMES.map((name) => path.join(projectFolders[0] ?? "", name));
  const reading = { ":root": "read", ...mapTo(readOnly, "read"), ...mapTo(denied, "deny") };
  const filesystem = { ...mapTo([...writable, ...inProject], "write"), ...reading };
  return stringify({
    ...model,
    ...(instructionsFile && { model_instructions_file: instructionsFile, include_environment_context: false }),
    // They would say that the network is enabled. The prompt says how far.
    include_permissions_instructions: false,
    default_permissions: profile,
    approval_policy: "never",
    // A login shell would drop the job's PATH and load whatever the profile exports.
    allow_login_shell: false,
    check_for_update_on_startup: false,
    web_search: "disabled",
    agents: { enabled: false },
    tools: { experimental_request_user_input: { enabled: false } },
    analytics: { enabled: false },
    feedback: { enabled: false },
    skills: { bundled: { enabled: false } },
    // With no host allowed, the proxy lets commands open sockets among themselves and reach nothing else.
    features: { ...mapTo(FEATURES_OFF, false), network_proxy: profile === "work" },
    // Older versions start the MCP servers of a project that is not marked so, outside the sandbox.
    projects: mapTo(projectFolders, { trust_level: "untrusted" }),
    shell_environment_policy: { exclude: privateVariables, set: commandVariables },
    permissions: {
      work: { filesystem, network: { enabled: true, allow_local_binding: true } },
      verify: { filesystem, network: { enabled: true } },
      read: { filesystem: reading },
    },
  });
}
