import { afterAll, expect, test } from "vitest";
import { generatedAudit, launchBrowser } from "../support/browser.ts";
import { addRework, REVERTED } from "../support/history.ts";

const HOSTILE = '"><img src=http://127.0.0.1:9/x><script>document.title="hit"</script>';
const html = await generatedAudit("html", (github) =>
  addRework(github.openPull(), [REVERTED], { path: "x".repeat(300), model: HOSTILE }),
);
const browser = await launchBrowser();
afterAll(() => browser.close());

test.each([
  [1200, "light", "rgb(255, 255, 255)"],
  [360, "dark", "rgb(13, 17, 23)"],
])(
  "at %i pixels in %s, the page shows the rise, fits, and asks for nothing",
  async (width, colorScheme, background) => {
    const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme });
    const noise = [];
    page.on("request", (request) => noise.push(request.url())).on("console", (message) => noise.push(message.text()));
    await page.setContent(html);

    expect(await page.getByRole("alert").textContent()).toContain("has risen");
    expect(
      await page.evaluate(() => [
        getComputedStyle(document.body).backgroundColor,
        document.documentElement.scrollWidth,
      ]),
    ).toEqual([background, width]);
    const bars = await page
      .locator("svg rect")
      .evaluateAll((rects) => rects.map((rect) => rect.getBoundingClientRect().height));
    expect(bars).toHaveLength(12);
    expect(Math.min(...bars.slice(-2))).toBeGreaterThan(Math.max(...bars.slice(0, -2)));
    const labels = await page
      .locator('svg text[text-anchor="middle"]:visible')
      .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
    expect(labels.filter((label, index) => label.left < labels[index - 1]?.right)).toEqual([]);

    expect(await page.getByText(HOSTILE).count()).toBe(1);
    expect([await page.locator("img, script").count(), noise]).toEqual([0, []]);
  },
);
