import fs from "node:fs";
import path from "node:path";
import { ROOT } from "./system.ts";

export const readProjectFile = (name) => fs.readFileSync(path.join(ROOT, name), "utf8");

export const PAGES = [
  "README.md",
  "README.ja.md",
  ...fs
    .readdirSync(path.join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export function workflowsIn(page) {
  return [...readProjectFile(page).matchAll(/^```yaml\n(.*?)^```/gms)].map(([, workflow]) => workflow);
}
