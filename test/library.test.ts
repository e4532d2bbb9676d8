// The built library, as another program imports it.
import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { classify, Problem, rework, watch } from "../dist/library.js";
import { hang, meanwhile } from "./support/model.ts";
import { CART, done, FIX, fix, SED_FIX } from "./support/project.ts";
import { CODEX, ROOT, start } from "./support/system.ts";
import { codex, FINDING, openOrchestrator, PROVIDER_KEY, script } from "./support/watch.ts";

const schemaFile = (name) => path.join(ROOT, `dist/${name}.schema.json`);
function faultsOf(name, value) {
  const validate = new Ajv().compile(JSON.parse(fs.readFileSync(schemaFile(name), "utf8")));
  return validate(value) ? [] : validate.errors;
}

async function open(scripts?) {
  const desk = await openOrchestrator(scripts);
  return { desk, options: { cwd: desk.repo, env: desk.env, finding: FINDING, path: CART, line: 3, codexPath: CODEX } };
}

test("rework leaves a fix, reports its progress, and classify replays it", async () => {
  const { desk, options } = await open({ work: [fix, done] });
  const lines = [];
  const verdict = await rework({ ...options, evidenceDir: "../evidence", onProgress: (line) => lines.push(line) });
  expect(verdict).toMatchObject({ outcome: "changed", proceed: true, evidenceDir: desk.evidence });
  expect(desk.sh(`cat ${CART}`)).toContain(FIX);
  expect(lines).toContain(`  patch ${CART}`);
  expect(await classify({ evidenceDir: desk.evidence })).toEqual(verdict);
  expect(faultsOf("verdict", verdict)).toEqual([]);
  expect(faultsOf("verdict", { ...verdict, outcome: "fine" })).not.toEqual([]);
});

test("Codex takes the report's schema, and classify takes what watch passes on", async () => {
  const { desk, options } = await open({ work: [fix, done] });
  const chunks = [];
  const verdict = await watch({
    ...options,
    command: codex("--output-schema", schemaFile("report"), "-"),
    stdin: { text: "My own prompt." },
    onOutput: (chunk, stream) => stream === "stdout" && chunks.push(new Uint8Array(chunk)),
  });
  expect(verdict).toMatchObject({ proceed: true, report: { status: "completed" }, retryPrompt: null });
  expect(desk.model.requests[0]).toMatchObject({
    prompt: "My own prompt.",
    sent: { text: { format: { strict: true } } },
  });
  expect([...faultsOf("verdict", verdict), ...faultsOf("report", verdict.report)]).toEqual([]);
  expect(await classify({ log: Readable.from(chunks), diff: desk.sh("git diff") })).toMatchObject({
    proceed: true,
    evidenceDir: null,
  });
});

test("two checkouts can be watched at once, and no secret comes back", async () => {
  const [one, other] = [await open(), await open()];
  const verdicts = await Promise.all([
    watch({ ...one.options, command: script(SED_FIX) }),
    watch({ ...other.options, command: script("echo $OWN_KEY; echo $OWN_KEY >&2; exit 1") }),
  ]);
  expect(verdicts).toMatchObject([{ outcome: "changed" }, { outcome: "process_failed", diff: [], lastMessage: "***" }]);
  expect(JSON.stringify(verdicts)).not.toContain(PROVIDER_KEY);
});

test.each([
  ["rework", (options) => rework(options)],
  ["watch", (options) => watch({ ...options, command: codex(FINDING) })],
])("an abort ends %s with a held verdict and its patch, or rejects if nothing has begun", async (_, call) => {
  const controller = new AbortController();
  const { options } = await open({ work: [fix, meanwhile(() => controller.abort(new Error("Enough.")), hang)] });
  const verdict = await call({ ...options, signal: controller.signal });
  expect(verdict).toMatchObject({ proceed: false, reasons: [{ code: "cancelled" }] });
  expect(fs.readFileSync(`${verdict.evidenceDir}/held.patch`, "utf8")).toContain(FIX);
  await expect(call({ ...options, signal: controller.signal })).rejects.toThrow("Enough.");
});

test("a callback that throws stops the command, and its error comes back", async () => {
  const { desk, options } = await open();
  const onOutput = () => {
    throw new Error("My logger broke.");
  };
  await expect(watch({ ...options, command: script("echo begun; sleep 600.44"), onOutput })).rejects.toThrow(
    "My logger broke.",
  );
  expect(desk.sh("ps axww | grep -c 'sleep 600[.]44$' || true")).toBe("0");
});

test.each([
  [{ verify_command: "npm test" }, /no option "verify_command".*verifyCommand/],
  [{ prepareCommand: "fmt" }, /no option "prepareCommand"/],
  [{ timeoutMinutes: 0 }, /`timeoutMinutes` cannot be "0"/],
  [{ line: { start: 3, end: 1 } }, /`line` cannot be "3-1"/],
  [{ finding: undefined }, /finding is empty/],
  [{ command: "codex exec" }, /no command to watch/],
  [{ stdin: "my prompt" }, /`stdin` is neither/],
])("watch refuses %j with a Problem", async (bad, message) => {
  const { options } = await open();
  const error = await watch({ ...options, command: ["true"], ...bad }).catch((thrown) => thrown);
  expect({ isProblem: error instanceof Problem, message: error.message }).toEqual({
    isProblem: true,
    message: expect.stringMatching(message),
  });
});

test("it prints nothing, handles no signal, and lets the program end by itself", async () => {
  const { desk, options } = await open({ work: [fix, done] });
  const program = `import { rework, watch } from ${JSON.stringify(path.join(ROOT, "dist/library.js"))};
    const added = [];
    process.on("newListener", (name) => added.push(name));
    const options = ${JSON.stringify(options)};
    const verdicts = [await rework(options), await watch({ ...options, command: ["sh", "-c", "echo out; echo err >&2; exit 1"] })];
    console.log(JSON.stringify({ outcomes: verdicts.map(({ outcome }) => outcome), added }));`;
  expect(
    await start([process.execPath, "--input-type=module", "-e", program], { cwd: desk.root, env: {} }).finished,
  ).toEqual({
    code: 0,
    stdout: '{"outcomes":["changed","process_failed"],"added":[]}\n',
    stderr: "",
  });
});

test("only audit loads the code that talks to GitHub", () => {
  const read = (name) => fs.readFileSync(path.join(ROOT, "dist", name), "utf8");
  const loadsOctokit = (entry) =>
    [entry, ...(read(entry).match(/(?<=(?:from|import)\s*"\.\/)[^"]+/g) ?? [])].some((name) =>
      read(name).includes("x-ratelimit"),
    );
  expect(["cli.js", "library.js", "audit.js"].filter(loadsOctokit)).toEqual(["audit.js"]);
});
