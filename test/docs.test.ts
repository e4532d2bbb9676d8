import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ActionInputs } from "../src/action/inputs.ts";
import { OLDEST_VERSION, PINNED_MODEL, PINNED_VERSION } from "../src/codex/binary.ts";
import { Settings } from "../src/rework/environment/settings.ts";
import { openDesk } from "./support/desk.ts";
import { PAGES, readProjectFile } from "./support/docs.ts";
import { gaveUp } from "./support/project.ts";
import { everyFileIn, ROOT } from "./support/system.ts";

const Inputs = ActionInputs.extend(Settings.shape);
const action = parse(readProjectFile("action.yml"));

test("action.yml declares the inputs that the code reads, with the same defaults", () => {
  expect(Object.keys(action.inputs).sort()).toEqual(Object.keys(Inputs.shape).sort());
  const declared = Object.fromEntries(Object.entries(action.inputs).map(([name, input]) => [name, input.default]));
  expect(Inputs.parse(declared)).toEqual(Inputs.parse({ "github-token": declared["github-token"] }));
});

test("action.yml declares the outputs that the code sets", () => {
  const source = Object.values(everyFileIn(path.join(ROOT, "src/action"))).join("\n");
  expect(new Set(source.match(/(?<=setOutput\(")[\w-]+/g))).toEqual(new Set(Object.keys(action.outputs)));
});

test("the Codex that is pinned is the one that is tested, and the docs name no other versions", () => {
  expect(JSON.parse(readProjectFile("package.json")).devDependencies["@openai/codex"]).toBe(PINNED_VERSION);
  const named = [...PAGES, ".ci/run"].flatMap((page) => readProjectFile(page).match(/\b0\.\d{3}\.\d+/g) ?? []);
  expect(new Set(named)).toEqual(new Set([OLDEST_VERSION, PINNED_VERSION]));
});

test.skipIf(process.env.CODEX)("the docs name the model and the effort that the pinned Codex asks for", async () => {
  const desk = await openDesk({ work: [gaveUp] });
  await desk.run();
  const { model, reasoning } = desk.model.requests[0].sent;
  expect(model).toBe(PINNED_MODEL);
  expect(readProjectFile("docs/outcomes.md")).toContain(`\`${model}\` at \`${reasoning.effort}\` effort`);
  expect(readProjectFile("docs/reference.md")).toContain(`\`${model}\``);
});

test("every link between the pages leads somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...readProjectFile(page).matchAll(/\]\((?!http)([^)#]+)(?:#([^)]+))?\)/g)].map(([, file, anchor]) => [
      path.join(path.dirname(page), file),
      anchor,
    ]),
  );
  const anchorsOf = (file) =>
    readProjectFile(file)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  expect(links.length).toBeGreaterThan(20);
  expect(
    links.filter(
      ([file, anchor]) => !fs.existsSync(path.join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
    ),
  ).toEqual([]);
});
