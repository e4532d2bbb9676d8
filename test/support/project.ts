// The small project that the tests rework, and the things that a scripted Codex does to it.
import fs from "node:fs";
import path from "node:path";
import { answer, shell, swap } from "./model.ts";
import { sh } from "./system.ts";

export const CART = "src/cart.js";
export const GUARD = '  if (!Array.isArray(lines)) throw new TypeError("lines must be a list");';
export const BUG = "  return lines.map((line) => line.cost).reduce((a, b) => a + b);";
export const FIX = "  return lines.map((line) => line.cost).reduce((a, b) => a + b, 0);";
export const RATE = "export const RATE = 0.08;";
export const NEW_RATE = "export const RATE = 0.1;";

export const FILES = {
  [CART]: `export function subtotal(lines) {\n${GUARD}\n${BUG}\n}\n`,
  "src/tax.js": `${RATE}\nexport const withTax = (amount) => amount * (1 + RATE);\n`,
  "src/version.js": 'export const VERSION = "1";\n',
  "tools/stamp.sh": `echo 'export const VERSION = "1";' > src/version.js\n`,
  ".gitignore": "out/\n.env\n",
};

export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
}

export function createProject(root, files = FILES) {
  writeFiles(root, files);
  sh("git init -qb main && git add -A && git commit -qm 'Add the cart'", root);
}

export const SED_FIX = `sed -i 's/a + b)/a + b, 0)/' ${CART}`;
export const read = shell(`cat ${CART}`);
export const fix = swap(CART, BUG, FIX);
export const unfix = swap(CART, FIX, BUG);
export const fixRate = swap("src/tax.js", RATE, NEW_RATE);

export const cite = (quote, file = CART, line = 2) => ({ path: file, line, quote });
export const report = (status, fields = {}) =>
  answer({ status, summary: "", changed_files: [], evidence: [], ...fields });
export const completed = (...files) =>
  report("completed", { summary: "The sum now starts at 0, so an empty cart costs nothing.", changed_files: files });
export const done = completed(CART);
export const gaveUp = report("incomplete", { summary: "I could not get the tests to pass, so I undid my change." });
export const noChange = (evidence = [cite(GUARD.trim())]) =>
  report("no_change_required", { summary: "subtotal() already rejects anything but a list.", evidence });
export const opinion = (verdict, evidence = [cite(GUARD.trim())]) => [
  read,
  answer({ verdict, summary: "I read subtotal().", evidence }),
];

/** A second opinion for any number of threads. It reads the cart and `other` files, then agrees if `agrees({ prompt, code })`. */
export const judging = (agrees, other = "") => [
  ({ prompt, outputs }) => {
    if (outputs.length === 0) return shell(`cd "$(git rev-parse --show-toplevel)"; cat ${other} ${CART}`);
    const isMet = agrees({ prompt, code: outputs[0] });
    return answer({
      verdict: isMet ? "agree" : "disagree",
      summary: isMet ? "Every demand is met." : "An empty cart still throws.",
      evidence: [cite("export function ", CART, 1)],
    });
  },
];
/** It agrees with anything, so a test with it shows what the gate holds by itself. */
export const lenient = judging(() => true);
export const careful = judging(({ code }) => code.includes("a + b, 0)"));
