// Canaries in every place where a secret comes from, under names that give nothing away.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { recordIn } from "../../src/gate/record.ts";
import { savedReworksIn } from "../../src/gate/saved-rework.ts";
import { refuse, shell } from "../support/model.ts";
import { CART, completed, done, fix, report, writeFiles } from "../support/project.ts";
import { verdictsOf } from "../support/reviews.ts";
import { everyFileIn } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const canary = (name) => createHash("sha256").update(name).digest("base64url").slice(0, 28).replace(/[-_]/g, "7");
const PEM = ["-----BEGIN PRIVATE KEY-----", canary("pem1"), canary("pem2"), "-----END PRIVATE KEY-----"];
const VARIABLES = {
  ERRORS: `https://${canary("dsn")}@errors.example.com/1`,
  SIGNING: PEM.join("\n"),
  GPG_PASSPHRASE: canary("gpg"),
  MYSQL_PWD: canary("mysql"),
};
const HASHES = Array.from({ length: 3000 }, (_, index) => canary(`id ${index}`));
const LONG_FILES = {
  "out/deploy/long.yml": `${"# A remark.\n".repeat(20_000)}salt: ${canary("long")}\n`,
  "out/deploy/terraform.tfstate": JSON.stringify({ ids: HASHES, password: canary("state") }, null, 1),
};
const IN_CHECKOUT = {
  ".env": `SLACK_WEBHOOK_URL=https://hooks.example.com/services/T1/B2/${canary("hook")}\r\nSIGNER=/${canary("slash")}\r\n`,
  "secrets.yml": `production:\n  salt: ${canary("yaml")}\n  region: north\n`,
  "out/deploy/settings.json": `{ "id": "${canary("folder")}" }\n`,
};
const IN_HOME = {
  ".m2/settings.xml": `<settings><password>${canary("maven")}</password></settings>`,
  ".gradle/gradle.properties": `signing=${canary("gradle")}\n`,
  ".gem/credentials": `---\n:rubygems_api_key: ${canary("gem")}\n`,
  ".yarnrc.yml": `npmAuthIdent: "${canary("yarn")}"\n`,
  ".config/any-tool/login.toml": `session = '${canary("tool")}'\n`,
};
const CANARIES = "pem1 pem2 dsn gpg mysql hook slash yaml long state folder maven gradle gem yarn tool"
  .split(" ")
  .map(canary);
const PRINT = `env; cat ${Object.keys(IN_CHECKOUT).join(" ")}; cd; cat ${Object.keys(IN_HOME).join(" ")}`;

/** Gives the canaries that got out. */
async function run(world, inputs = {}) {
  const job = world.prepareJob({ env: VARIABLES, inputs, before: "echo secrets.yml >> .git/info/exclude" });
  writeFiles(job.workspace, { ...IN_CHECKOUT, ...LONG_FILES });
  writeFiles(job.home, IN_HOME);
  const { log, summary, outputs } = await job.begin().finished;
  const posts = [...world.pull.comments, ...world.pull.threads.flatMap(({ comments }) => comments)];
  const said = [
    ...world.api.requests.map(({ body }) => body),
    ...posts.flatMap(({ body }) => savedReworksIn(body)).map((saved) => `${JSON.stringify(saved)}${saved.patch}`),
    ...[outputs["evidence-dir"], outputs["results-dir"]].flatMap((each) =>
      each ? Object.values(everyFileIn(each)) : [],
    ),
    ...[log, summary, JSON.stringify(outputs), world.github.git("log -p --all")],
  ].join("\n");
  return { log, outputs, leaked: CANARIES.filter((each) => said.includes(each)) };
}

test.each(["rework", "work"])(
  "in %s mode, what Codex and verify-command print and quote gets nowhere",
  async (mode) => {
    const quoting = report("completed", { summary: CANARIES.join(" "), subject: CANARIES[0], changed_files: [CART] });
    const world = await openWorld({ work: [shell(PRINT), fix, quoting] });
    world.pull.thread("reviewer", FINDING);
    const indented = `printf '    %s\\n' ${PEM.slice(1, 3)
      .map((line) => `"$(echo ${btoa(line)} | base64 -d)"`)
      .join(" ")}`;
    const { leaked, log } = await run(world, {
      mode,
      "verify-command": `(${PRINT}); ${indented}; ! grep ', 0)' ${CART}`,
    });
    expect(world.model.requests[1].body, "Codex could read them").toContain(canary("maven"));
    expect(log).toContain("|   region: north");
    expect(leaked).toEqual([]);
  },
);

test.each([
  ["a webhook's address", "grep -o 'http.*' .env"],
  ["a key that begins with a slash", "sed -n 's/SIGNER=//p' .env"],
  ["a line of an ignored secrets.yml", "grep salt secrets.yml"],
  ["a value from a long file", "grep salt out/deploy/long.yml"],
  ["a password that stands among thousands of hashes", "grep password out/deploy/terraform.tfstate"],
  ["a value from an ignored folder", "cut -d'\"' -f4 out/deploy/settings.json"],
  ["Gradle's credential", "cut -d= -f2 ~/.gradle/gradle.properties"],
])("a fix that pastes %s is held, and is in no post", async (_, command) => {
  const world = await openWorld({ work: [shell(`${command} >> ${CART}`), done] });
  world.pull.thread("reviewer", FINDING);
  const { leaked } = await run(world);
  expect({ leaked, verdicts: verdictsOf(world.pull) }).toEqual({ leaked: [], verdicts: ["secret_in_change"] });
});

test("a number, and a value that the code or the pull request has already, are no secrets", async () => {
  const [tracked, asked] = [canary("tracked"), canary("asked")];
  const { pull, wake, model } = await openWorld({
    base: { "ids.txt": `${tracked}\n` },
    work: [shell(`echo "86400000 $TENANT ${asked} $HEAD_COMMIT" > new.txt`), completed("new.txt")],
  });
  const start = pull.head;
  pull.thread("reviewer", `Let it last 86400000 ms, for ${asked}.`);
  await wake({
    env: { TENANT: tracked, HEAD_COMMIT: start },
    before: `printf 'TOKEN_TTL_MS=86400000\\nCLIENT_KEY=${asked}\\n' > .env`,
  });
  expect(model.prompts()[0]).toContain(`86400000 ms, for ${asked}`);
  expect(pull.github.git(`show ${pull.head}:new.txt`)).toBe(`86400000 ${tracked} ${asked} ${start}`);
  expect(recordIn(pull.comments[0].body).base).toBe(start);
});

test.each([
  ["the rework", "work", 401],
  ["the second opinion", "check", 429],
  ["the sorting", "sort", 401],
  ["one finding", "work", 400],
])("what the model's service says when it refuses %s is only in the log", async (_, role, status) => {
  const message = "Organisation org-northwind may not use the key that ends in 3a4b.";
  const world = await openWorld({
    work: [fix, done],
    [role]: [refuse(status, { code: "invalid_prompt", type: "usage_limit_reached", message })],
  });
  world.pull.thread("reviewer", FINDING);
  const { log, summary, outputs } = await world.wake();
  const evidence = outputs["evidence-dir"] ? everyFileIn(outputs["evidence-dir"]) : {};
  expect(world.pull.comments).toHaveLength(1);
  expect(JSON.stringify([world.api.requests, summary, outputs, evidence])).not.toMatch(/northwind|usage limit\. /);
  expect(log).toMatch(/northwind|usage limit\. /);
});
