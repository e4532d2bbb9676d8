import ignore from "ignore";

/** What common tools leave behind, with the temporary names that they write first, which `.gitignore` seldom lists. */
const CACHES = ignore({ ignorecase: false, allowRelativePaths: true }).add(
  `__pycache__/ *.py[co] *.pyc.[0-9]* *.egg-info/ .venv/ .pytest_cache/ pytest-cache-files-*/ .mypy_cache/ .ruff_cache/
  .hypothesis/ .tox/ .nox/ .coverage .coverage.*.* .ipynb_checkpoints/ node_modules/ .pnpm-store/ .eslintcache
  .stylelintcache *.tsbuildinfo *.config.*.timestamp-* .nyc_output/ .turbo/ .parcel-cache/ .sass-cache/ .gradle/
  .kotlin/ .dart_tool/ .zig-cache/ .ccache/ .phpunit.cache/ .phpunit.result.cache .rspec_status .DS_Store`.split(/\s+/),
);

/** A folder is given with a `/` at its end. Only an untracked path can be a cache. */
export function isCache(file: string): boolean {
  return CACHES.ignores(file);
}
