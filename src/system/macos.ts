// Nothing here is particular to macOS but the name of Codex's build, so the tests can run it on Linux too.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import type { System } from "./operating-system.ts";

const MARK_VARIABLE = "REWORK_GATE_MARK";
/** Every process, with its environment after its command. */
const PS_FLAGS = ["axeww", "-o", "pid=", "-o", "command="];

export const macos: System = {
  hasNamespaces: false,
  codexTarget: "apple-darwin",

  // A process escapes only if it leaves both its process group and its environment.
  markScript: (mark) => `export ${MARK_VARIABLE}=${mark}`,
  markedProcesses: (mark) => {
    const { stdout } = spawnSync("/bin/ps", PS_FLAGS, { encoding: "latin1", env: {}, maxBuffer: 2 ** 28 });
    const lines = (stdout ?? "").split("\n").filter((line) => line.includes(` ${MARK_VARIABLE}=${mark}`));
    return lines.map((line) => Number.parseInt(line, 10)).filter((pid) => pid > 1);
  },
  listMarkedScript: `/bin/ps ${PS_FLAGS.join(" ")} | awk -v mark="$mark" 'index($0, " ${MARK_VARIABLE}=" mark) { print $1 }'`,

  // Only overlays care.
  mounts: () => new Map(),
  isOpenAt: (descriptor, file) => {
    const [open, named] = [fs.fstatSync(descriptor), fs.lstatSync(file)];
    return open.dev === named.dev && open.ino === named.ino && fs.realpathSync(file) === file;
  },

  // Each new watch restarts Node's one FSEvents stream, which drops the events that it holds back for 50 ms.
  watches: { areRecursive: true, latencyMs: 150 },
};
