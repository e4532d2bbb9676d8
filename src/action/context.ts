import type { Client } from "../github/client.ts";
import type { Secrets } from "../system/secrets.ts";
import type { Inputs } from "./inputs.ts";

/** What every part of the Action is handed. */
export type Context = {
  inputs: Inputs;
  client: Client;
  /** As `OWNER/NAME`. */
  repository: string;
  secrets: Secrets;
  log: (line: string) => void;
  warn: (line: string) => void;
  /** This workflow run's page. */
  runUrl: string | null;
};
