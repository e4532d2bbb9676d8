import type { ChildProcess } from "node:child_process";
import { TooManyFiles } from "../problem.ts";

/** Out of file descriptors, `spawn` gives a child with no pipes, and tells why only later. */
export function withPipes<Child extends ChildProcess>(child: Child): Child {
  if (child.stdio) return child;
  child.on("error", () => {});
  throw new TooManyFiles();
}
