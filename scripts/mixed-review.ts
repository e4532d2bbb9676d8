// Reviews by a person and a bot, with the kinds of comment that real reviews hold, and what a scripted Codex does about each.
import { shell, sorting, swap } from "../test/support/model.ts";
import { BUG, CART, cite, FIX, GUARD, NEW_RATE, RATE, read, report } from "../test/support/project.ts";
import { createWorld } from "../test/support/world.ts";

const [SHIPPING, COUPON, TAX, TESTS] = ["src/shipping.js", "src/coupon.js", "src/tax.js", "test/cart.test.js"];
const FREE_FROM = "const FREE_FROM = 50;";
const FEE = "  return total >= FREE_FROM ? 0 : 4.9;";
const DEBUG = '  console.log("coupon", coupon);';
const DISCOUNT = "  return total - total * coupon.percent / 100;";
const CAPPED = "  return Math.max(0, total - total * coupon.percent);";

const FILES = {
  "package.json": '{ "type": "module" }\n',
  "README.md": "# Shop\n\nPrices are caculated in `src/`.\n",
  [SHIPPING]: `${FREE_FROM}\n\nexport function shipping(total) {\n${FEE}\n}\n`,
  [COUPON]: `export function redeem(total, coupon) {\n${DEBUG}\n  if (!coupon) return total;\n\n${DISCOUNT}\n}\n`,
  [TAX]: `${RATE}\nexport const withTax = (amount) => amount * (1 + RATE); // net to gross\n`,
  [TESTS]: `import assert from "node:assert";
import { subtotal } from "../src/cart.js";
import { redeem } from "../src/coupon.js";

process.on("uncaughtException", ({ message }) => process.exit(console.log(\`not ok: \${message}\`) ?? 1));
assert.equal(subtotal([{ cost: 2 }, { cost: 3 }]), 5);
assert.equal(redeem(200, { percent: 10 }), 180);
`,
};

const fixed = (subject: string, summary: string, ...changed_files: string[]): unknown =>
  report("completed", { subject, summary, changed_files });

const COMMENTS = [
  {
    place: { path: CART, line: 3 },
    isByBot: true,
    body: "**Major:** `subtotal([])` throws. An empty cart should cost 0.\n\n<!-- finding 1 of 1 -->",
    work: [
      swap(CART, BUG, FIX),
      shell(`echo 'assert.equal(subtotal([]), 0);' >> ${TESTS}`),
      fixed(
        "Let an empty cart cost 0",
        "`reduce()` had no start value. It now starts at 0, and a test covers the empty cart.",
        CART,
        TESTS,
      ),
    ],
  },
  {
    place: { path: CART, line: 2 },
    body: "What happens if `lines` is null?",
    work: [
      read,
      report("no_change_required", {
        summary:
          "The guard rejects it before anything is summed:\n\n```js\nsubtotal(null); // TypeError: lines must be a list\n```\n\nThe same goes for:\n\n- `undefined`\n- a string or a `Set`",
        is_answer: true,
        evidence: [cite(GUARD.trim())],
      }),
    ],
  },
  {
    place: { path: TAX, line: 1 },
    body: "The rate is 10% now.",
    work: [
      swap(TAX, RATE, NEW_RATE),
      swap(TAX, NEW_RATE, RATE),
      report("incomplete", {
        summary: "I could not tell whether old invoices depend on the rate, so I undid my change.",
      }),
    ],
  },
  { place: { path: TAX, line: 2 }, body: "Nice, much clearer 👍" },
  {
    place: { path: SHIPPING, line: 1 },
    body: "Use the new threshold for free shipping.",
    work: [
      read,
      report("needs_input", { summary: "The repository names no new threshold. What should `FREE_FROM` be?" }),
    ],
  },
  {
    place: { path: SHIPPING, line: 4 },
    body: "Give the fee a name.",
    claim: "Fixed, thanks!",
  },
  {
    place: { path: COUPON, line: 2 },
    body: "Leftover logging.",
    work: [shell(`sed -i 2d ${COUPON}`), fixed("Stop logging coupons", "I removed the `console.log()`.", COUPON)],
  },
  {
    place: { path: COUPON, line: 5 },
    body: "A coupon of more than 100% makes the total negative.",
    work: [
      swap(COUPON, DISCOUNT, CAPPED),
      fixed("Keep the total from going below 0", "The total now stops at 0.", COUPON),
    ],
  },
  { place: { path: "README.md", line: 3 }, body: "```suggestion\nPrices are calculated in `src/`.\n```" },
  {
    place: { path: "README.md", line: 1 },
    body: "Add a changelog with this feature.",
    work: [
      shell("printf '# Changelog\\n\\n- Add `subtotal()`.\\n' > CHANGELOG.md"),
      fixed("Start a changelog", "`CHANGELOG.md` is new, with an entry for `subtotal()`.", "CHANGELOG.md"),
    ],
  },
];

/** Runs the Action once on the review. The caller closes the world. */
export async function playMixedReview() {
  const world = await createWorld({
    files: FILES,
    sort: sorting({ "A few comments.": "nothing", "much clearer": "nothing", "Fixed,": "fixed" }),
    work: Object.fromEntries(COMMENTS.flatMap(({ body, work }) => (work ? [[body.split("\n")[0], work]] : []))),
  });
  const start = world.pull.head;
  const { pull } = world;
  const byBot = COMMENTS.filter(({ isByBot }) => isByBot);
  const placed = (comments: typeof COMMENTS) => comments.map(({ place, body }) => ({ ...place, body }));
  pull.review("review-bot[bot]", "COMMENTED", "", placed(byBot));
  pull.review("reviewer", "CHANGES_REQUESTED", "A few comments.", placed(COMMENTS.slice(byBot.length)));
  const { threads } = pull;
  for (const [index, { claim }] of COMMENTS.entries()) if (claim) pull.reply(threads[index], "author", claim);
  const wake = () => world.wake({ inputs: { "verify-command": `node ${TESTS}`, "allow-bot-users": "review-bot" } });
  const { code, log } = await wake();
  if (code !== 0) {
    world.close();
    throw new Error(`The Action failed:\n${log}`);
  }
  return { ...world, wake, start, threads };
}
