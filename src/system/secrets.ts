export const PROXY_VARIABLE = /^(https?|all)_proxy$/i;

const SHORTEST_SECRET = 8;
/** Whatever such a variable holds, leaving it out costs little. */
const SENSITIVE_NAME = /TOKEN(?!IZER)|SECRET|PASSW|CREDENTIAL|COOKIE|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i;
/** These steer the runner, git, Codex or a shell. `RUST_LOG` would silence Codex's word on failed patches. */
const STEERING_NAME =
  /^(INPUT_|STATE_|ACTIONS_|CODEX_|OPENAI_|GIT_(?!SSL_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$))|^(GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|EVENT_PATH)|RUST_LOG)$/;
const URL_WITH_PASSWORD = /:\/\/[^/@\s]*:[^/@\s]+@/;

/** The secrets that this process knows of, in the forms in which they travel. */
export class Secrets {
  private forms: string[] = [];
  private readonly env: NodeJS.ProcessEnv;

  constructor(env: NodeJS.ProcessEnv) {
    this.env = env;
  }

  add(...secrets: (string | undefined)[]): void {
    const forms = secrets
      .map((secret) => secret?.trim() ?? "")
      .filter((secret) => secret.length >= SHORTEST_SECRET)
      .flatMap((secret) => [
        secret,
        JSON.stringify(secret).slice(1, -1),
        unpadded(Buffer.from(secret).toString("base64")),
        unpadded(basicCredential(secret)),
      ]);
    this.forms = [...new Set([...this.forms, ...forms])].sort((a, b) => b.length - a.length);
  }

  /** Every form as bytes, longest first. */
  get patterns(): Buffer[] {
    return this.forms.map((form) => Buffer.from(form));
  }

  redact(text: string): string {
    return masked(text, this.forms);
  }

  /** For content that need not be UTF-8. */
  redactBytes(bytes: Buffer): Buffer {
    const forms = this.patterns.map((pattern) => pattern.toString("latin1"));
    return Buffer.from(masked(bytes.toString("latin1"), forms), "latin1");
  }

  /** A copy of plain data, with every text in it redacted. */
  redactAll<Value>(value: Value): Value {
    return JSON.parse(JSON.stringify(value, (_, each) => (typeof each === "string" ? this.redact(each) : each)));
  }

  /** Whether `after` holds a secret that `before` did not. */
  appearIn(after: Buffer | string, before: Buffer | string = ""): boolean {
    return this.forms.some((form) => after.includes(form) && !before.includes(form));
  }

  /** For git and npm, which may need a password to get through a proxy. */
  toolEnvironment(): Record<string, string> {
    const proxies = Object.entries(this.env).filter(([name]) => PROXY_VARIABLE.test(name));
    return { ...this.safeEnvironment(), ...Object.fromEntries(proxies.map(([name, value = ""]) => [name, value])) };
  }

  /** The environment for anything that a model can influence. */
  safeEnvironment(): Record<string, string> {
    const isSafe = (name: string, value: string): boolean =>
      !SENSITIVE_NAME.test(name) &&
      !STEERING_NAME.test(name) &&
      !URL_WITH_PASSWORD.test(value) &&
      !this.appearIn(value);
    return Object.fromEntries(
      Object.entries(this.env).flatMap(([name, value = ""]) => (isSafe(name, value) ? [[name, value]] : [])),
    );
  }
}

/** The form in which a token goes to GitHub over HTTPS. */
export function basicCredential(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}

function masked(text: string, forms: string[]): string {
  return forms.reduce((clean, form) => clean.replaceAll(form, "***"), text);
}

function unpadded(base64: string): string {
  return base64.replace(/=+$/, "");
}
