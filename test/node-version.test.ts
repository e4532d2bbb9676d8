import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readProjectFile } from "./support/docs.ts";
import { ROOT, start } from "./support/system.ts";

const OF_RUNNERS = Number(parse(readProjectFile("action.yml")).runs.using.replace("node", ""));
const ASKED_FOR = JSON.parse(readProjectFile("package.json")).engines.node.replace(">=", "");
const TOO_OLD = `Node ${OF_RUNNERS - 1}.9.0 is too old. Install Node ${ASKED_FOR} or later.`;

function onNode(major, args) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${major}.9.0" })`;
  return start([process.execPath, "--import", pretend, ...args], { cwd: ROOT, env: {} }).finished;
}

test("on a Node that is too old, the command line says so in one line, and does not exit as if held", async () => {
  expect(await onNode(OF_RUNNERS - 1, ["dist/cli.js", "run", "--finding", "x"])).toEqual({
    code: 2,
    stdout: "",
    stderr: `rework-gate: ${TOO_OLD}\n`,
  });
});

test("on a Node that is too old, each function of the library throws a problem", async () => {
  const program = `import * as gate from ${JSON.stringify(path.join(ROOT, "dist/library.js"))};
    for (const name of ["rework", "watch", "classify"])
      await gate[name]({}).catch((error) => console.log(error instanceof gate.Problem, error.message));`;
  const { stdout } = await onNode(OF_RUNNERS - 1, ["--input-type=module", "-e", program]);
  expect(stdout).toBe(`true ${TOO_OLD}\n`.repeat(3));
});

test("the Node that runs the Action is not refused", async () => {
  expect(await onNode(OF_RUNNERS, ["dist/cli.js", "--version"])).toMatchObject({ code: 0, stderr: "" });
});
