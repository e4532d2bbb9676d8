import type { Policy } from "../gate/assess.ts";
import type { Client } from "../github/client.ts";

/** What reading a pull request and posting on it need. */
export type ReviewContext = {
  client: Client;
  policy: Policy;
  secrets: { redact: (text: string) => string };
  log: (line: string) => void;
  warn: (line: string) => void;
  /** This workflow run's page. */
  runUrl: string | null;
};
