import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parse } from "smol-toml";
import * as z from "zod";
import { messageOf, Problem } from "../problem.ts";
import { PROXY_VARIABLE } from "../system/secrets.ts";
import { parseJson } from "../text.ts";
import { type Channel, startProxy } from "./proxy.ts";

const Provider = z.looseObject({
  base_url: z.string().optional(),
  query_params: z.record(z.string(), z.string()).optional(),
  http_headers: z.record(z.string(), z.string()).optional(),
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
  | {
      kind: "own";
      settings: z.infer<typeof ModelSettings>;
      authFile: string | undefined;
      variables: Record<string, string>;
    };

/** What a Codex home needs in order to reach the model. */
export type ModelAccess = {
  settings: object;
  variables: Record<string, string>;
  authFile: string | undefined;
  /** The user's own settings may hold a credential, so commands must not read them. */
  hasOwnSettings: boolean;
};

export type ModelChoice = { model?: string | undefined; effort?: string | undefined };

const TOKEN_VARIABLE = "REWORK_GATE_PROXY_TOKEN";

export function homeOf(env: NodeJS.ProcessEnv): string {
  return env.HOME || os.homedir();
}

export function ownCodexHome(env: NodeJS.ProcessEnv): string {
  return path.resolve(env.CODEX_HOME || path.join(homeOf(env), ".codex"));
}

/** The key if there is one, else what `codex login` or openai/codex-action left in the user's Codex home. */
export function findLogin(
  key: string | undefined,
  endpoint: string | undefined,
  env: NodeJS.ProcessEnv,
  remedy: string,
): Login {
  if (key && !/^[!-~]+$/.test(key))
    throw new Problem("The OpenAI key holds a space or a character that no key has.", "Copy it again.");
  if (key) return { kind: "key", key, endpoint };
  if (endpoint) throw new Problem("`responses-api-endpoint` is set, but there is no OpenAI key for it.", remedy);

  const settings = readSettings(path.join(ownCodexHome(env), "config.toml"));
  const auth = path.join(ownCodexHome(env), "auth.json");
  const authFile = fs.existsSync(auth) ? auth : undefined;
  if (!authFile && (settings.model_provider ?? "openai") === "openai")
    throw new Problem("There is no OpenAI key and no Codex login.", remedy);

  const provider = settings.model_providers?.[settings.model_provider ?? ""];
  const names = [provider?.env_key ?? [], Object.values(provider?.env_http_headers ?? {})].flat();
  const needed = Object.entries(env).filter(
    ([name, value]) => value && (names.includes(name) || PROXY_VARIABLE.test(name)),
  );
  return {
    kind: "own",
    settings,
    authFile,
    variables: Object.fromEntries(needed.map(([name, value = ""]) => [name, value])),
  };
}

/** Where a request goes without Codex. Left out, the `url` is OpenAI's. */
export type Endpoint = { url: string | undefined; key: string; headers: Record<string, string> };

/** Null for a login with ChatGPT, which only Codex can use. */
export function endpointOf(login: Login): Endpoint | null {
  if (login.kind === "key") return { url: login.endpoint, key: login.key, headers: {} };
  const { settings, variables, authFile } = login;
  const provider = settings.model_providers?.[settings.model_provider ?? ""];
  const stored = authFile && parseJson(z.object({ OPENAI_API_KEY: z.string() }), fs.readFileSync(authFile, "utf8"));
  const storedKey = stored && (!provider || provider.requires_openai_auth) ? stored.OPENAI_API_KEY : undefined;
  const key = variables[provider?.env_key ?? ""] ?? provider?.experimental_bearer_token ?? storedKey;
  if (key === undefined && (!provider || provider.requires_openai_auth)) return null;

  const baseUrl = provider?.base_url ?? settings.openai_base_url;
  const query = provider?.query_params ? `?${new URLSearchParams(provider.query_params)}` : "";
  const fromVariables = Object.entries(provider?.env_http_headers ?? {}).flatMap(([header, name]) =>
    variables[name] ? [[header, variables[name]]] : [],
  );
  return {
    url: baseUrl && `${baseUrl.replace(/\/+$/, "")}/responses${query}`,
    // The proxy of openai/codex-action needs none, and adds its own.
    key: key ?? "none",
    headers: { ...provider?.http_headers, ...Object.fromEntries(fromVariables) },
  };
}

/** `open` gives one turn its access. Only with a key is there a `channel`, and only then does `model` know more than the settings. */
export type ModelService = Disposable & {
  open: () => ModelAccess & { channel?: Channel };
  variables: Record<string, string>;
  model: () => string | null;
};

/** With a key, Codex talks only to a proxy, which ends with the service. */
export async function openModelService(login: Login, { model, effort }: ModelChoice): Promise<ModelService> {
  const choice = { ...(model && { model }), ...(effort && { model_reasoning_effort: effort }) };
  if (login.kind === "own") {
    const settings = { ...login.settings, ...choice };
    const open = (): ModelAccess => ({ ...login, settings, hasOwnSettings: true });
    return { open, variables: login.variables, model: () => settings.model ?? null, [Symbol.dispose]: () => {} };
  }

  const service = await startProxy(login.key, login.endpoint);
  const variables = { [TOKEN_VARIABLE]: service.token };
  const open: ModelService["open"] = () => {
    const channel = service.open();
    // Codex retries a failed stream five times. Retrying each request within that would make thirty of one outage.
    const proxy = {
      name: "Rework gate proxy",
      base_url: channel.baseUrl,
      env_key: TOKEN_VARIABLE,
      request_max_retries: 0,
    };
    const settings = { model_provider: "proxy", model_providers: { proxy }, ...choice };
    return { settings, variables, authFile: undefined, hasOwnSettings: false, channel };
  };
  return {
    open,
    variables,
    model: () => service.model()?.slice(0, 200) ?? model ?? null,
    [Symbol.dispose]: service[Symbol.dispose],
  };
}

export function readSettings(file: string): z.infer<typeof ModelSettings> {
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
    ...Object.entries(login.variables).map(([name, value]) => (PROXY_VARIABLE.test(name) ? undefined : value)),
    ...Object.values(login.settings.model_providers ?? {}).map((provider) => provider.experimental_bearer_token),
  ].filter((secret) => secret !== undefined);
}
