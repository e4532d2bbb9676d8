// One small project a language. In each, the total of an empty cart is 1, and a test says that it should be 0.
import fs from "node:fs";
import { TOOLCHAINS } from "./toolchains.ts";

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const TOTAL_JS = "export const total = (costs) => costs.reduce((sum, cost) => sum + cost, 1);\n";

export const go = {
  source: "cart.go",
  prepare: "go mod tidy && gofmt -w .",
  verify: "go test ./...",
  files: {
    "go.mod": "module example.com/cart\n\ngo 1.22\n",
    "cart.go": `package cart

func Total(costs []int) int {
\tsum := 1
\tfor _, cost := range costs {
\t\tsum += cost
\t}
\treturn sum
}
`,
    "cart_test.go": `package cart

import "testing"

func TestEmpty(t *testing.T) {
\tif Total(nil) != 0 {
\t\tt.Fatal("an empty cart is not free")
\t}
}
`,
  },
  // Otherwise Go leaves a process that counts usage, and writes to the home folder while it is compared.
  install: "go telemetry off",
  startAt: (value) => `sed -i 's/sum := 1/sum := ${value}/' cart.go`,
};

export const python = {
  source: "src/cart/__init__.py",
  prepare: "uv lock",
  verify: "uv run --locked python -m pytest",
  files: {
    ".gitignore": ".venv/\n",
    "pyproject.toml": `[project]
name = "cart"
version = "1.0.0"
requires-python = ">=3.11"

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[tool.uv]
no-build-isolation = true
`,
    "src/cart/__init__.py": "def total(costs):\n    return sum(costs, 1)\n",
    "tests/test_cart.py": `import asyncio

from cart import total


def test_empty():
    assert asyncio.run(asyncio.to_thread(total, [])) == 0, "an empty cart is not free"
`,
  },
  // With no index to reach, pytest and the build backend come from the Python that the environment is made from.
  env: { UV_OFFLINE: "1" },
  install: `uv venv -q --system-site-packages --python ${TOOLCHAINS}/bin/python; uv sync -q`,
  startAt: (value) => `sed -i 's/costs, 1/costs, ${value}/' src/cart/__init__.py`,
};

export const rust = {
  source: "src/lib.rs",
  prepare: "cargo fetch && cargo fmt",
  verify: "cargo test --locked",
  files: {
    ".gitignore": "/target\n",
    "Cargo.toml": '[package]\nname = "cart"\nversion = "1.0.0"\nedition = "2021"\n',
    "money/Cargo.toml": '[package]\nname = "money"\nversion = "1.0.0"\nedition = "2021"\n',
    "money/src/lib.rs": "pub const FREE: u32 = 0;\n",
    "src/lib.rs": "pub fn total(costs: &[u32]) -> u32 {\n    costs.iter().fold(1, |sum, cost| sum + cost)\n}\n",
    "tests/cart.rs": '#[test]\nfn empty() {\n    assert_eq!(cart::total(&[]), 0, "an empty cart is not free");\n}\n',
  },
  install: "cargo fetch; cargo test --no-run",
  startAt: (value) => `sed -i 's/fold(1/fold(${value}/' src/lib.rs`,
};

/** A package from a tarball goes through the package manager's cache or store, as one from a registry does. */
const PACK_DEPENDENCIES = `mkdir -p vendor ../package; echo 'exports.FREE = 0;' > ../package/index.js
  for name in money cash; do
    printf '{"name": "%s", "version": "1.0.0"}' $name > ../package/package.json; tar -C .. -czf vendor/$name.tgz package
  done`;

export const pnpm = {
  source: "packages/cart/index.js",
  prepare: "pnpm install --lockfile-only --no-frozen-lockfile",
  verify: "pnpm install --frozen-lockfile && pnpm -r --if-present build && pnpm -r test",
  files: {
    ".gitignore": "node_modules/\ndist/\n",
    "package.json": json({ private: true }),
    "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
    "packages/cart/package.json": json({
      name: "cart",
      version: "1.0.0",
      type: "module",
      main: "dist/index.js",
      scripts: { build: "mkdir -p dist && cp index.js dist" },
    }),
    "packages/cart/index.js": TOTAL_JS,
    "packages/shop/package.json": json({
      name: "shop",
      type: "module",
      scripts: { test: "node --test" },
      dependencies: { cart: "workspace:*", money: "file:../../vendor/money.tgz" },
    }),
    "packages/shop/shop.test.js": `import assert from "node:assert";
import { test } from "node:test";
import { total } from "cart";
import { FREE } from "money";

test("empty", () => assert.equal(total([]), FREE, "an empty cart is not free"));
`,
  },
  // A login session has a runtime folder outside the home folder, and pnpm keeps its locks there.
  env: ({ root }) => ({
    pnpm_config_offline: "true",
    pnpm_config_update_notifier: "false",
    XDG_RUNTIME_DIR: `${root}/run`,
  }),
  install: `mkdir -m 700 $XDG_RUNTIME_DIR; ${PACK_DEPENDENCIES}; pnpm install; pnpm -r build`,
  startAt: (value) => `sed -i 's/cost, 1/cost, ${value}/' packages/cart/index.js`,
};

export const npm = {
  source: "cart.js",
  prepare: "npm install --package-lock-only",
  verify: "npm ci && npm test",
  files: {
    ".gitignore": "node_modules/\n",
    "package.json": json({
      name: "shop",
      version: "1.0.0",
      license: "MIT",
      type: "module",
      scripts: { test: "node --test" },
      dependencies: { money: "file:vendor/money.tgz" },
    }),
    "cart.js": TOTAL_JS,
    "server.test.js": `import assert from "node:assert";
import { once } from "node:events";
import http from "node:http";
import { test } from "node:test";
import { FREE } from "money";
import { total } from "./cart.js";

test("empty", async (t) => {
  const server = http.createServer((_, response) => response.end(String(total([]))));
  await once(server.listen(0, "localhost"), "listening");
  t.after(() => server.close().closeAllConnections());
  const response = await fetch(\`http://localhost:\${server.address().port}\`);
  assert.equal(await response.json(), FREE, "an empty cart is not free");
});
`,
  },
  env: { npm_config_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" },
  install: `${PACK_DEPENDENCIES}; npm install`,
  startAt: (value) => `sed -i 's/cost, 1/cost, ${value}/' cart.js`,
};

/** As actions/setup-node leaves a runner when it is given `registry-url`. */
export const yarn = {
  ...npm,
  prepare: "yarn install",
  verify: "yarn install --frozen-lockfile && yarn test",
  env: ({ root }) => ({
    NPM_CONFIG_USERCONFIG: `${root}/.npmrc`,
    ...npm.env,
    YARN_CACHE_FOLDER: `${root}/yarn-cache`,
    YARN_DISABLE_SELF_UPDATE_CHECK: "true",
    NODE_AUTH_TOKEN: "npm_canary0123456789abcdef",
  }),
  install: `${PACK_DEPENDENCIES}
    printf '%s\\n' '//registry.example.com/:_authToken=\${NODE_AUTH_TOKEN}' 'always-auth=true' > ../.npmrc
    yarn install`,
};

const DEBIANS_MAVEN = "/usr/share/maven-repo";

/** With no Maven Central to reach, the plugins are Debian's, in whatever version it has. */
export const maven = {
  source: "src/main/java/Cart.java",
  verify: "mvn --batch-mode test",
  get files() {
    const plugin = (name) => {
      const [version] = fs.readdirSync(`${DEBIANS_MAVEN}/org/apache/maven/plugins/maven-${name}-plugin`);
      return `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
    };
    return {
      ".gitignore": "target/\n",
      ".mvn/maven.config": "--offline\n",
      "pom.xml": `<project><modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>cart</artifactId><version>1</version>
  <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
  <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
  <build><plugins>${["resources", "compiler", "surefire"].map(plugin).join("")}</plugins></build>
</project>
`,
      "src/main/java/Cart.java": "class Cart { static int total() { return 1; } }\n",
      "src/test/java/CartTest.java":
        'public class CartTest { @org.junit.Test public void empty() { org.junit.Assert.assertEquals("an empty cart is not free", 0, Cart.total()); } }\n',
    };
  },
  // Java takes the home folder from the user's account, and not from HOME.
  env: ({ home }) => ({ MAVEN_OPTS: `-Duser.home=${home}` }),
  install: `mkdir ~/.m2; cp -rL ${DEBIANS_MAVEN} ~/.m2/repository 2> /dev/null || true`,
  startAt: (value) => `sed -i 's/return 1/return ${value}/' src/main/java/Cart.java`,
};

export const MONOREPO_VERIFY =
  'git add -A && pnpm install --frozen-lockfile && pnpm -r --if-present build && pnpm --filter "...[origin/main]" test';
export const DATABASE_VERIFY = "DATABASE_URL=postgres://postgres:postgres@localhost:5432/postgres npm test";
