// How to take back changes to the user's files. It is kept as shell commands, so that it works after the gate has died.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { shellQuoted } from "../text.ts";

export type UndoLog = {
  /** To be called before the change that the command takes back. It must do no harm if that change is never made. */
  add: (...command: (string | Buffer)[]) => void;
  undo: () => void;
  /** Keeps all of the changes, in one step. */
  commit: () => void;
};

/** Runs the log in the folder `$1`, last command first. */
export const UNDO_SCRIPT = 'for step in $(ls -r "$1/undo"); do sh "$1/undo/$step"; done; rm -rf "$1/undo"';

export function createUndoLog(parent: string, searchPath: string): UndoLog {
  const folder = path.join(parent, "undo");
  let steps = 0;
  return {
    add: (...command) => {
      const words = command.map((word) => shellQuoted(Buffer.from(word).toString("latin1")));
      fs.mkdirSync(folder, { recursive: true });
      // With the braces, a command that a full disk cuts short does not run at all.
      fs.writeFileSync(path.join(folder, String(++steps).padStart(9, "0")), `{ ${words.join(" ")}; }`, "latin1");
    },
    undo: () => {
      const options = { env: { PATH: searchPath }, stdio: "ignore", detached: true } as const;
      // Ctrl-C can reach it in the moment before it has a session of its own.
      while (spawnSync("/bin/sh", ["-c", UNDO_SCRIPT, "sh", parent], options).signal === "SIGINT");
    },
    commit: () => {
      if (fs.existsSync(folder)) fs.renameSync(folder, `${folder}-${steps}`);
    },
  };
}
