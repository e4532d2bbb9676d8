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
    ["Code", "What was seen"],
    Object.entries(MEANINGS_AND_ADVICE).map(([code, [meaning]]) => [ticked(code), meaning]),
  ),
};

const PAGE = "docs/reference.md";
const GENERATED = /(<!-- generated: (\w+) -->\n).*?(?=<!-- end generated -->)/gs;
fs.writeFileSync(
  PAGE,
  fs.readFileSync(PAGE, "utf8").replace(GENERATED, (_, opening, name) => `${opening}${TABLES[name]}\n`),
);
