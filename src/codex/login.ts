import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parse } from "smol-toml";
import * as z from "zod";
import { messageOf, Problem } from "../problem.ts";

const Provider = z.looseObject({
  env_key: z.string().optional(),
  env_http_headers: z.record(z.string(), z.string()).optional(),
  experimental_bearer_token: z.string().optional(),
});

/** How to reach which model. The rest of the user's configuration, such as MCP servers and hooks, stays out. */
const ModelSettings = z.object({
  model: z.string().optional(),
  model_reasoning_effort: z.string().optional(),
  model_provider: z.string().optional(),
  model_providers: z.record(z.string(), Provider).optional(),
  openai_base_url: z.string().optional(),
  chatgpt_base_url: z.string().optional(),
});

export type Login =
  | { kind: "key"; key: string; endpoint: string | undefined }
  | { kind: "own"; settings: z.infer<typeof ModelSettings>; authFile: string | undefined; variables: string[] };

export const PROXY_VARIABLE = /^(https?|all)_proxy$/i;

export function ownCodexHome(): string {
  return path.resolve(process.env.CODEX_HOME || path.join(os.homedir(), ".codex"));
}

/** The key if there is one, else what `codex login` or openai/codex-action left in the user's Codex home. */
export function findLogin(key: string | undefined, endpoint: string | undefined, remedy: string): Login {
  if (key) return { kind: "key", key, endpoint };
  if (endpoint) throw new Problem("`responses-api-endpoint` is set, but there is no OpenAI key for it.", remedy);

  const settings = readSettings(path.join(ownCodexHome(), "config.toml"));
  const auth = path.join(ownCodexHome(), "auth.json");
  const authFile = fs.existsSync(auth) ? auth : undefined;
  if (!authFile && (settings.model_provider ?? "openai") === "openai")
    throw new Problem("There is no OpenAI key and no Codex login.", remedy);

  const provider = settings.model_providers?.[settings.model_provider ?? ""];
  const variables = [provider?.env_key ?? [], Object.values(provider?.env_http_headers ?? {})].flat();
  return { kind: "own", settings, authFile, variables };
}

function readSettings(file: string): z.infer<typeof ModelSettings> {
  try {
    return fs.existsSync(file) ? ModelSettings.parse(parse(new TextDecoder().decode(fs.readFileSync(file)))) : {};
  } catch (error) {
    throw new Problem(
      `${file} cannot be read: ${messageOf(error).split("\n")[0]}.`,
      "Correct the file, or give an OpenAI key.",
    );
  }
}

export function secretsOf(login: Login): string[] {
  if (login.kind === "key") return [login.key];
  const stored = login.authFile ? fs.readFileSync(login.authFile, "utf8") : "";
  return [
    ...[...stored.matchAll(/"\w*(?:key|token)"\s*:\s*"([^"]+)"/gi)].map(([, secret]) => secret),
    ...login.variables.map((name) => process.env[name]),
    ...Object.values(login.settings.model_providers ?? {}).map((provider) => provider.experimental_bearer_token),
  ].filter((secret) => secret !== undefined);
}
