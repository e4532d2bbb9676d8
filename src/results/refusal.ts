import { Problem } from "../problem.ts";

/** Results that must not be published. `cause` completes "The results are refused:". */
export class Refusal extends Problem {
  constructor(cause: string, remedy = "Re-run all jobs of the workflow.") {
    super(`The results are refused: ${cause}. Their findings go on waiting.`, remedy);
  }
}
