import type { Fixes, Trigger } from "../gate/source.ts";
import { type Client, RateLimited } from "../github/client.ts";
import { Problem } from "../problem.ts";
import type { Secrets } from "../system/secrets.ts";

export type PublisherContext = {
  client: Client;
  trigger: Trigger;
  fixes: Fixes;
  /** Whose threads are resolved once their finding has proceeded. */
  resolves: "none" | "bots" | "all";
  secrets: Secrets;
  warn: (line: string) => void;
  /** This workflow run's page. */
  runUrl: string | null;
};

/** For a request that no record depends on: if GitHub will not take it, only it is lost. */
export function orWarn<Value>({ warn }: PublisherContext, request: Promise<Value>): Promise<Value | undefined> {
  return request.catch((error: unknown) => {
    if (!(error instanceof Problem) || error instanceof RateLimited) throw error;
    warn(error.message);
    return undefined;
  });
}
