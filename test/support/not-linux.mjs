// Preloaded into the gate, so that it takes the path of macOS, and fails if it leans on Linux all the same.
import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

Object.defineProperty(process, "platform", { value: "darwin" });

function forbid(object, names, pattern) {
  for (const name of names) {
    const real = object[name];
    object[name] = Object.assign((...args) => {
      if (!pattern.test(args.slice(0, name.startsWith("spawn") ? 2 : 1).join(" "))) return real(...args);
      console.error(`macOS has no such thing: ${name}(${args[0]})`);
      process.exit(70);
    }, real);
  }
}
forbid(fs, ["readFileSync", "readdirSync", "readlinkSync"], /^\/proc\b/);
forbid(childProcess, ["spawn", "spawnSync"], /bwrap|\/proc\b|ulimit/);
syncBuiltinESMExports();
