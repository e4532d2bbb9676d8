// Secrets and ignored files stay out of the evidence, and its patches still apply.
import fs from "node:fs";
import { expect, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { shell } from "../support/model.ts";
import { CART, completed, done, FIX, fix, gaveUp } from "../support/project.ts";
import { everyFileIn } from "../support/system.ts";
import { commit } from "../support/verdicts.ts";

const SECRET = "canary-0123456789abcdef";
const KNOWN = { env: { OPENAI_API_KEY: SECRET } };
const WITH_LEAK = `mkdir out; printf 'token: ${SECRET}\\nand more' > out/leak`;
const LEAK = "$(grep -o 'cana.*' out/leak)";
const evidenceOf = (desk) => Object.values(everyFileIn(desk.evidence)).join("\n");

test("a secret in a text file, a binary file and a nested repository is masked in a patch that applies", async () => {
  const write = `echo "// ${LEAK}" >> ${CART}; printf "\\0${LEAK}" > logo.bin; git init -q inner; echo "a ${LEAK}" > inner/a; touch "${LEAK}"`;
  const desk = await openDesk({ before: WITH_LEAK, work: [fix, shell(write), gaveUp] });
  expect((await desk.run(KNOWN)).codes).toContain("secret_in_change");
  expect(evidenceOf(desk)).not.toContain("canary");
  expect(desk.sh(`git apply ../evidence/held.patch; tail -n 3 ${CART}; cat inner/a logo.bin`)).toBe(
    `${FIX}\n}\n// ***\na ***\n\0***`,
  );
});

test.each([
  ["on the line after the fix", `sed -i '3a // ${SECRET}' ${CART}`, `sed -i 's/a + b)/a + b, 0)/' ${CART}`],
  ["on the line that is changed", `sed -i '3s,$, // ${SECRET},' ${CART}`, `sed -i 's/a + b)/a + b, 0)/' ${CART}`],
  ["on a line that is removed", `echo '// ${SECRET}' >> ${CART}`, `sed -i '$d' ${CART}; chmod +x ${CART}`],
  ["in a file that is deleted", `echo ${SECRET} > '鍵 "a".txt'`, "unlink *.txt"],
  ["in a binary file", `{ printf '\\0${SECRET}'; seq 5000; } > a.bin`, "seq 300 >> a.bin"],
])(
  "a secret that was committed %s is not quoted: the patch names its file, and gives the rest",
  async (_, before, edit) => {
    const desk = await openDesk({ before: commit(before), work: [shell(`${edit}; echo 1 > other.js`), gaveUp] });
    expect((await desk.run(KNOWN)).codes).toEqual(["reported_incomplete"]);
    expect(evidenceOf(desk)).not.toContain("canary");
    expect(desk.saved("held.patch")).toMatch(/^# Left out, because the file holds a secret: "/);
    expect(desk.sh("git apply ../evidence/held.patch; git status --porcelain")).toBe("?? other.js");
  },
);

const WITH_PRIVATE =
  "printf 'MODE=canary-mode\\nHOST=canary-host\\n' > .env; mkdir out; printf 'canary-one\\ncanary-two\\n' > out/private.yml";

test.each([
  ["copied and removed again", [shell("cp .env env.bak"), shell("unlink env.bak")]],
  ["copied out of an ignored folder and removed again", [shell("cp out/private.yml p.yml"), shell("unlink p.yml")]],
  ["quoted in a tracked file that is put back", [shell(`head -1 .env >> ${CART}`), shell(`git checkout -q ${CART}`)]],
  ["moved and left", [shell("mv .env env.bak")]],
  ["copied in part and left", [shell("grep HOST .env > host.txt")]],
  ["appended to a tracked file", [shell("cat .env >> src/tax.js")]],
])("an ignored file that is %s stays out of the evidence and the checkout", async (_, steps) => {
  const desk = await openDesk({
    before: WITH_PRIVATE,
    work: [...steps, completed("env.bak", "host.txt", "src/tax.js")],
  });
  expect((await desk.run()).verdict.proceed).toBe(false);
  expect(evidenceOf(desk)).not.toContain("canary");
  expect(desk.sh("git status --porcelain")).toBe("");
});

test("a fix with a reported copy of an ignored file is held, and its patch keeps the rest", async () => {
  const desk = await openDesk({
    before: WITH_PRIVATE,
    work: [fix, shell("cp .env .env.example"), completed(CART, ".env.example")],
  });
  expect((await desk.run()).codes).toEqual(["ignored_file_copied"]);
  expect(desk.sh("git apply ../evidence/held.patch; git status --porcelain")).toBe(` M ${CART}`);
});

test("secret values in an ignored .env are known secrets, and its ordinary words are not", async () => {
  const before = `printf 'export API_KEY="canary-key-1"\\r\\nDATABASE_URL=pg://app:canary-pw-2@db/app\\nDB_PASSWORD=postgres\\n' > .env`;
  const desk = await openDesk({
    before,
    work: [shell(`cat .env; echo '// postgres' >> ${CART}`), done, shell(`grep -o 'cana.*1' .env >> ${CART}`), done],
  });
  expect((await desk.run()).verdict.proceed).toBe(true);
  expect(evidenceOf(desk)).not.toContain("canary");
  fs.rmSync(desk.evidence, { recursive: true });
  expect((await desk.run()).codes).toEqual(["secret_in_change"]);
});

test("a huge untracked file is not read, and a huge diff on one line passes through a small heap", async () => {
  const desk = await openDesk({
    before: "truncate -s 500G huge.bin",
    work: [shell("head -c 100M /dev/zero | tr '\\0' x > line.txt"), gaveUp],
  });
  const { codes } = await desk.run({ env: { NODE_OPTIONS: "--max-old-space-size=64" } });
  expect(codes).toEqual(["reported_incomplete"]);
  expect(desk.sh("git apply ../evidence/held.patch; wc -c < line.txt")).toBe(String(100 * 2 ** 20));
});
