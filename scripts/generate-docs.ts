// Rewrites the tables in docs/ that come from action.yml and from the reason codes.
import fs from "node:fs";
import { parse } from "yaml";
import { table } from "../src/render/markdown.ts";
import { MEANINGS_AND_ADVICE } from "../src/verdict/reasons.ts";

type Described = Record<string, { description: string; default?: string }>;

const action: { inputs: Described; outputs: Described } = parse(fs.readFileSync("action.yml", "utf8"));
const ticked = (text: string | undefined): string => (text ? `\`${text}\`` : "");

const TABLES: Record<string, string> = {
  inputs: table(
    ["Input", "Default", "Meaning"],
    Object.entries(action.inputs).map(([name, input]) => [ticked(name), ticked(input.default), input.description]),
  ),
  outputs: table(
    ["Output", "Meaning"],
    Object.entries(action.outputs).map(([name, { description }]) => [ticked(name), description]),
  ),
  reasons: table(
    ["Code", "What was seen", "What to do"],
    Object.entries(MEANINGS_AND_ADVICE).map(([code, texts]) => [ticked(code), ...texts]),
  ),
};

for (const file of ["docs/reference.md", "docs/outcomes.md"]) {
  const page = fs.readFileSync(file, "utf8");
  fs.writeFileSync(
    file,
    page.replace(
      /(<!-- generated: (\w+) -->\n).*?(?=<!-- end generated -->)/gs,
      (_, opening, name) => `${opening}${TABLES[name]}\n`,
    ),
  );
}
