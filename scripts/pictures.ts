// Draws the pictures in docs/images, and into .cache/pictures every thread of a mixed review and more of the audit.
import { marked } from "marked";
import { generatedAudit, launchBrowser } from "../test/support/browser.ts";
import { playMixedReview } from "./mixed-review.ts";

type Post = { author: string; body: string };
type Thread = { path: string; line: number; comments: Post[] };

const STYLE = `
body { margin: 0; padding: 8px; font: 14px/1.5 system-ui, sans-serif; color: #1f2328; }
section { margin-bottom: 12px; border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden; }
header { padding: 8px 16px; border-bottom: 1px solid #d1d9e0; background: #f6f8fa; } article { padding: 10px 16px 0; }
article + article { border-top: 1px solid #eff2f5; } p, ul, pre, table, blockquote, details, h3 { margin: 10px 0; }
code { padding: .2em .4em; border-radius: 6px; background: #818b981f; font-size: 85%; } pre code { padding: 0; background: none; }
pre { padding: 12px 16px; border-radius: 6px; background: #f6f8fa; } a { color: #0969da; } ins, del { text-decoration: none; }
blockquote { padding: 0 1em; border-left: .25em solid #d1d9e0; color: #59636e; }
ins { background: #dafbe1; } del { background: #ffebe9; } table { border-collapse: collapse; } td, th { padding: 5px 13px; border: 1px solid #d1d9e0; }`;

/** Close to how GitHub shows a comment. */
function postHtml({ author, body }: Post): string {
  const html = marked
    .parse(body, { async: false, breaks: true })
    .replace(/\b([0-9a-f]{7})[0-9a-f]{33}\b(?!")/g, "<a><code>$1</code></a>")
    .replace(/^\+(?!\+).*/gm, "<ins>$&</ins>")
    .replace(/^-(?!-).*/gm, "<del>$&</del>")
    .replace("<details><summary>The abandoned", "<details open><summary>The abandoned");
  return `<article><b>${author.replace("[bot]", "")}</b>${html}</article>`;
}

const threadHtml = ({ path, line, comments }: Thread): string =>
  `<section><header><code>${path}</code> line ${line}</header>${comments.map(postHtml).join("")}</section>`;

const { pull, threads, close } = await playMixedReview();
close();
const overview = `<section>${pull.comments.map(postHtml).join("")}</section>`;
const PICTURES = {
  "docs/images/review.png": overview + threadHtml(threads[0]) + threadHtml(threads[5]),
  ".cache/pictures/threads-1.png": threads.slice(0, 5).map(threadHtml).join(""),
  ".cache/pictures/threads-2.png": threads.slice(5).map(threadHtml).join(""),
};

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 820, height: 100 }, deviceScaleFactor: 1.5 });
for (const [file, html] of Object.entries(PICTURES)) {
  await page.setContent(`<!doctype html><style>${STYLE}</style>${html}`);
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
