import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { platform } from "./platform.ts";
import { MARK_OF_THIS_PROCESS } from "./process-tree.ts";
import { withPipes } from "./spawn.ts";
import { createUndoLog, UNDO_SCRIPT, type UndoLog } from "./undo-log.ts";

/** The folder that holds a run's workspaces. It goes when the run does, however the run ends. */
export type Scratch = AsyncDisposable & {
  path: string;
  /** Removes a folder now, without keeping anyone waiting. */
  discard: (folder: string) => void;
  /** Removes a folder when the run ends. */
  removeLater: (folder: string) => void;
  /** What it holds if the gate dies is undone, before any folder is removed. */
  undoLog: UndoLog;
  /** Kills a process, or a group by its negative id, if the gate dies. Null takes that back. */
  killWithGate: (pid: number | null) => void;
};

/** Its input ends when the gate does, on SIGKILL too. Go's module cache and an overlay's work folder are read-only. */
const CLEANER = `
  remove() { rm -rf "$@" 2>/dev/null || { chmod -R u+rwX "$@"; rm -rf "$@"; }; }
  mark=$1; shift
  while read -r order target; do
    case $order in
      now) remove "$target" ;; later) set -- "$@" "$target" ;; kill) doomed=$target ;; end) remove "$@"; exit ;;
    esac
  done
  [ -z "$doomed" ] || kill -s KILL -- "$doomed"
  for round in 1 2 3; do
    kill -9 $(${platform.listMarkedScript}) || break
    sleep 0.1
  done
  ${UNDO_SCRIPT}
  remove "$@"`;

export function createScratch(parent: string, searchPath: string): Scratch {
  fs.mkdirSync(parent, { recursive: true });
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(parent, "rework-gate-run-")));
  const script = ["-c", CLEANER, "sh", MARK_OF_THIS_PROCESS, folder];
  const options = { cwd: "/", env: { PATH: searchPath }, detached: true };
  const cleaner = withPipes(spawn("/bin/sh", script, { ...options, stdio: ["pipe", "ignore", "ignore"] }));
  const ended = once(cleaner, "exit");
  // If the cleaner has been killed, the run goes on.
  cleaner.stdin.on("error", () => {});
  // An order is one line, and a path that is cut short would name another folder.
  const order = (word: string) => (target: string) => {
    if (!target.includes("\n")) cleaner.stdin.write(`${word} ${target}\n`);
  };
  return {
    path: folder,
    discard: order("now"),
    removeLater: order("later"),
    undoLog: createUndoLog(folder, searchPath),
    killWithGate: (pid) => order("kill")(String(pid ?? "")),
    [Symbol.asyncDispose]: async () => {
      cleaner.stdin.end("end\n");
      await ended;
      // Ctrl-C can reach the cleaner in the moment before it has a session of its own.
      if (cleaner.signalCode) spawnSync("/bin/sh", script, { ...options, input: "end\n" });
    },
  };
}
