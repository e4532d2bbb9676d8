// Draws the pictures in docs/images, and into .cache/pictures the comment of every outcome and of a mixed review.
import { marked } from "marked";
import { generatedAudit, launchBrowser } from "../test/support/browser.ts";
import { usageLimit } from "../test/support/model.ts";
import { done, fix, fixRate, gaveUp, noChange, read, report, unfix } from "../test/support/project.ts";
import { createWorld } from "../test/support/world.ts";

const halfDone = report("incomplete", { summary: "I raised the rate, but the invoices still assume the old one." });
const COMMENTS = {
  "docs/images/flagged.png": { findings: 1, work: [read, fix, unfix, gaveUp] },
  ".cache/pictures/changed.png": { findings: 1, work: [read, fix, done] },
  ".cache/pictures/proven.png": { findings: 1, work: [read, noChange()] },
  ".cache/pictures/unverified.png": { findings: 1, work: [done] },
  ".cache/pictures/failed.png": { findings: 1, work: [usageLimit] },
  ".cache/pictures/mixed.png": { findings: 3, work: [fix, done, fixRate, halfDone, read, noChange()] },
};
const PLACES = [{ line: 3 }, { path: "src/tax.js", line: 1 }, { line: 2 }];

const STYLE = `
body { margin: 0; padding: 8px; font: 14px/1.5 system-ui, sans-serif; color: #1f2328; }
header { padding: 8px 16px; border: 1px solid #d1d9e0; border-radius: 6px 6px 0 0; background: #f6f8fa; }
main { padding: 1px 16px; border: 1px solid #d1d9e0; border-top: 0; border-radius: 0 0 6px 6px; }
code { padding: .2em .4em; border-radius: 6px; background: #818b981f; font-size: 85%; } pre code { padding: 0; background: none; }
pre { padding: 16px; border-radius: 6px; background: #f6f8fa; } a { color: #0969da; } ins, del { text-decoration: none; }
ins { background: #dafbe1; } del { background: #ffebe9; } table { border-collapse: collapse; } td, th { padding: 6px 13px; border: 1px solid #d1d9e0; }`;

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 820, height: 100 }, deviceScaleFactor: 1.5 });
for (const [file, { findings, work }] of Object.entries(COMMENTS)) {
  const { pull, wake, close } = await createWorld({ work });
  pull.review(
    "reviewer",
    "CHANGES_REQUESTED",
    "",
    PLACES.slice(0, findings).map((place) => ({ body: "Fix this.", ...place })),
  );
  await wake();
  close();
  const html = (await marked.parse(pull.comments[0].body))
    .replace(/\b([0-9a-f]{7})[0-9a-f]{33}\b(?!")/g, "<a><code>$1</code></a>")
    .replace(/^\+ .*/gm, "<ins>$&</ins>")
    .replace(/^- .*/gm, "<del>$&</del>")
    .replace("<details><summary>The abandoned", "<details open><summary>The abandoned");
  await page.setContent(`<style>${STYLE}</style><header><b>github-actions</b> commented</header><main>${html}</main>`);
  await page.screenshot({ path: file, fullPage: true });
}

await page.setContent((await generatedAudit("html")).replace("</h1>", " (generated data)</h1>"));
await page.setViewportSize({ width: 1060, height: 900 });
await page.screenshot({ path: "docs/images/audit.png" });
await page.screenshot({ path: ".cache/pictures/audit-wide.png", fullPage: true, scale: "css" });
await page.emulateMedia({ colorScheme: "dark" });
await page.setViewportSize({ width: 375, height: 1700 });
await page.screenshot({ path: ".cache/pictures/audit-narrow.png", scale: "css" });
await browser.close();
