import path from "node:path";
import { findLogin, type Login, ownCodexHome, readSettings } from "../codex/login.ts";
import { Problem } from "../problem.ts";

const REMEDY =
  "The second opinion needs one: set OPENAI_API_KEY, or run `codex login` with its credentials stored in a file.";

/** The second opinion goes where the user's own Codex would. A key for their provider must not be sent to OpenAI. */
export function loginBesideOwnCodex(
  env: NodeJS.ProcessEnv,
  endpoint: string | undefined,
): { login: Login; model?: string } {
  const key = env.OPENAI_API_KEY?.trim() || env.CODEX_API_KEY?.trim();
  if (endpoint) return { login: findLogin(key, endpoint, env, REMEDY) };

  const settings = readSettings(path.join(ownCodexHome(env), "config.toml"));
  const { model_provider: provider = "openai", model_providers: providers } = settings;
  const variable = providers?.[provider]?.env_key;
  if (variable && !env[variable])
    throw new Problem(
      `${variable} is not set, and Codex's provider ${provider} takes its key from it.`,
      "The second opinion needs it: set it for the gate too.",
    );
  if (provider !== "openai") return { login: findLogin(undefined, undefined, env, REMEDY) };
  const baseUrl = settings.openai_base_url ?? env.OPENAI_BASE_URL;
  const ownEndpoint = key && baseUrl ? `${baseUrl.replace(/\/+$/, "")}/responses` : undefined;
  return { login: findLogin(key, ownEndpoint, env, REMEDY), model: settings.model };
}
