// What Codex and the second opinion can see of the pull request.
import { expect, test } from "vitest";
import { BRANCH } from "../support/github/state.ts";
import { shell, sorting } from "../support/model.ts";
import { CART, done, FIX, fix, gaveUp } from "../support/project.ts";
import { sh } from "../support/system.ts";
import { FINDING, openWorld } from "../support/test-world.ts";

const LOOK = `echo $(git diff --name-status origin/main...HEAD) / $(git log --format=%s origin/main..HEAD | sort) / $(git show --format= --name-only ':/Add subtotal'); git rev-list --count HEAD`;
const onMain = (...names) =>
  `git checkout -q main; for name in ${names.join(" ")}; do echo 1 > $name; git add .; git commit -qm $name; done; git checkout -q ${BRANCH}`;
const OLD_HISTORY = `git checkout -q main; for n in $(seq 30); do GIT_COMMITTER_DATE="@$((1000000000 + n)) +0000" git commit -q --allow-empty -m Old; done; git checkout -q ${BRANCH}; git rebase -q main`;
const printed = ({ outputs }) => JSON.parse(JSON.parse(outputs[0]).at(-1).text).output.trim().split("\n");

test.each([
  ["the head", true, onMain("a"), `A ${CART} / Add subtotal / ${CART}`, 2],
  ["the default branch", "main", onMain("a"), `A ${CART} / Add subtotal / ${CART}`, 2],
  [
    "a head that has merged its base",
    true,
    `${onMain("a", "b")}; git merge -q -m Merge main; ${onMain("c")}`,
    `A ${CART} / Add subtotal Merge / ${CART}`,
    5,
  ],
])(
  "in a checkout of depth 1 at %s, git shows the pull request and no older history",
  async (_, checkout, script, shown, commits) => {
    const { pull, wake, model, root, github } = await openWorld({ work: [shell(LOOK), fix, done] });
    sh(
      `${OLD_HISTORY}; git checkout -q main; git commit -q --allow-empty -m Fork; git checkout -q ${BRANCH}; git rebase -q main; ${script}; git push -qf origin main ${BRANCH}`,
      `${root}/desk`,
    );
    pull.thread("reviewer", FINDING);
    const { workspace } = await wake({ checkout });
    expect(printed(model.requests[1])).toEqual([shown, String(commits)]);
    for (const role of ["work", "check"]) expect(model.prompts(role)[0]).toContain("`git diff origin/main...HEAD`");
    if (checkout === "main") expect(sh("git rev-parse origin/main", workspace)).toBe(github.git("rev-parse main"));
  },
);

test("where the history cannot be fetched, the rework goes on and the prompt promises none", async () => {
  const { pull, wake, model, api } = await openWorld({ work: [fix, done] });
  api.intercept = ({ name }, serve) =>
    name === "git git-upload-pack" && model.requests.length === 0 ? { status: 500 } : serve();
  pull.thread("reviewer", FINDING);
  await wake();
  expect([pull.gate, model.prompts()[0]]).toEqual(["success", expect.not.stringContaining("git diff origin")]);
});

test("a follow-up in a thread that the fix made outdated gets the lines as they are now", async () => {
  const { pull, wake, model, push } = await openWorld({ work: [fix, done] });
  const thread = pull.thread("reviewer", FINDING);
  await wake();
  push(`{ seq 100; cat ${CART}; seq 100; } > a; mv a ${CART}`);
  model.play({ work: [gaveUp] });
  pull.reply(thread, "reviewer", "No, start at 1.");
  await wake();
  expect(model.prompts().at(-1)).toContain(`103\t${FIX}`);
});

test.each(["--filter=blob:none", "--filter=blob:none --depth 1", "--filter=tree:0"])(
  "a partial clone, made with %s, has the pull request's earlier contents for Codex and for a claim",
  async (options) => {
    const { pull, wake, model, push, github } = await openWorld({
      work: [shell("git log -p origin/main..HEAD | grep -c '^[-+]export const RATE'"), fix, done],
      sort: sorting({ Fixed: "fixed" }),
    });
    github.git("config uploadpack.allowFilter true");
    const claimed = pull.thread("reviewer", "Raise the rate.", { path: "src/tax.js", line: 1 });
    for (const rate of [2, 3]) push(`sed -i '1s/= .*/= ${rate};/' src/tax.js`);
    pull.reply(claimed, "author", "Fixed.");
    pull.thread("reviewer", FINDING);
    const before = `url=$(git remote get-url origin); rm -rf .git .gitignore *
      git clone -q ${options} -b ${BRANCH} file://${github.remote} .; git remote set-url origin $url`;
    const { log } = await wake({ before });
    const work = model.requests.filter(({ role }) => role === "work");
    expect([pull.gate, work[1] && printed(work[1])], log).toEqual(["success", ["4"]]);
    expect(model.prompts("check").join()).toContain("-export const RATE = 0.08;");
  },
);
