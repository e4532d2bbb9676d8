import type { Client } from "../github/client.ts";
import type { Secrets } from "../rework/secrets.ts";
import type { Inputs } from "./inputs.ts";

/** What every part of the Action is handed. */
export type Context = {
  inputs: Inputs;
  client: Client;
  secrets: Secrets;
  log: (line: string) => void;
  /** Lines that belong together, folded under a title. */
  group: (title: string, lines: string[]) => void;
  warn: (line: string) => void;
  /** This workflow run's page. */
  runUrl: string | null;
};
