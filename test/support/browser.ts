import { chromium } from "playwright-core";
import { serveGitHub } from "./github/server.ts";
import { GitHubState, REPOSITORY, TOKEN } from "./github/state.ts";
import { generateHistory } from "./history.ts";
import { CLI, ROOT, sh, start } from "./system.ts";

/** The Chromium on PATH, or the one that CHROMIUM names. */
export function launchBrowser() {
  return chromium.launch({ executablePath: process.env.CHROMIUM || sh("command -v chromium", ROOT) });
}

/** The audit of a generated history whose held rate rises in its last two weeks. */
export async function generatedAudit(format, addMore = (_github) => {}) {
  const github = new GitHubState();
  generateHistory(github, [...Array(10).fill(0.06), 0.2, 0.24], 100);
  addMore(github);
  const api = await serveGitHub(github);
  const env = { GITHUB_TOKEN: TOKEN, GITHUB_API_URL: api.url };
  const { stdout } = await start([...CLI, "audit", "--repo", REPOSITORY, "--format", format], { env }).finished;
  api.close();
  return stdout;
}
