import fs from "node:fs";
import type { System } from "./operating-system.ts";

export const linux: System = {
  hasNamespaces: true,
  codexTarget: "unknown-linux-musl",

  // The mark is the limit on file locks, `-x` in bash and `-w` in dash. Linux does not enforce that limit, and unlike
  // a process group or a variable it survives `setsid` and `env -i`.
  markScript: (mark) => `{ ulimit -x ${mark} || ulimit -w ${mark}; } 2>/dev/null`,
  markedProcesses: (mark) => {
    const isAlive = (pid: string): boolean => !/\) [ZX] /.test(readProc(pid, "stat"));
    const pids = fs.readdirSync("/proc").filter((name) => /^\d+$/.test(name));
    return pids.filter((pid) => readProc(pid, "limits").includes(` ${mark} `) && isAlive(pid)).map(Number);
  },
  // The gate's git has no mark, but its environment names the folder.
  listMarkedScript:
    '{ grep -ls "^Max file locks *$mark" /proc/[0-9]*/limits; grep -lsF "$1" /proc/[0-9]*/environ; } | cut -d/ -f3',

  mounts: () => {
    const lines = fs.readFileSync("/proc/self/mountinfo", "utf8").matchAll(/^(?:\S+ ){4}(\S+) .*? - (\S+)/gm);
    const unescaped = (field: string): string =>
      field.replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
    return new Map(lines.map(([, point = "", type = ""]) => [unescaped(point), type]));
  },
  isOpenAt: (descriptor, file) => fs.readlinkSync(`/proc/self/fd/${descriptor}`).startsWith(file),

  // Node's recursive watch goes deaf to a file after `sed -i`.
  watches: { areRecursive: false, latencyMs: 0 },
};

function readProc(pid: string, file: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
