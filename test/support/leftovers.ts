// What a run could leave behind: changed files and processes.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** Every entry at and below `root`, with its mode, owner and content. */
export function stateOf(root, name = ".", state = {}) {
  const file = path.join(root, name);
  const stats = fs.lstatSync(file);
  const content = stats.isFile()
    ? createHash("sha1").update(fs.readFileSync(file)).digest("hex")
    : stats.isSymbolicLink() && fs.readlinkSync(file);
  state[name] = `${stats.mode.toString(8)} ${stats.uid}:${stats.gid} ${content || ""}`;
  if (stats.isDirectory()) for (const entry of fs.readdirSync(file)) stateOf(root, path.join(name, entry), state);
  return state;
}

/** The command lines of the processes that name `folder` in their arguments or their environment. */
export function processesNaming(folder) {
  const read = (pid, name) => {
    try {
      return fs.readFileSync(`/proc/${pid}/${name}`, "utf8").replaceAll("\0", " ");
    } catch {
      return "";
    }
  };
  return fs
    .readdirSync("/proc")
    .filter((pid) => /^\d+$/.test(pid) && (read(pid, "cmdline") + read(pid, "environ")).includes(folder))
    .map((pid) => read(pid, "cmdline"));
}
