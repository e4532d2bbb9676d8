import { Problem } from "../problem.ts";

/** The package asks for a later one, but the same code is the Action, which GitHub's runners start with this. */
const NODE_OF_RUNNERS = 24;

/** An older Node would fail only on the way, and perhaps after the model has been paid. */
export function refuseOldNode(): void {
  const { node } = process.versions;
  if (Number.parseInt(node, 10) < NODE_OF_RUNNERS)
    throw new Problem(`Node ${node} is too old.`, "Install Node 26 or later.");
}
