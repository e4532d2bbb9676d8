import fs from "node:fs";
import { bundle } from "./bundle.ts";

const files = await bundle();
fs.rmSync("dist", { recursive: true, force: true });
fs.mkdirSync("dist");
for (const [name, text] of files)
  fs.writeFileSync(`dist/${name}`, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
