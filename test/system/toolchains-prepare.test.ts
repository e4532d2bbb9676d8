// What the recipes of docs/languages.md do with a fix that needs formatting or a new lockfile.
import { expect, test } from "vitest";
import { go, npm, pnpm, python, rust, yarn } from "../support/languages.ts";
import { openProject, TOOLCHAIN_PATH } from "../support/toolchains.ts";

const addTo = (manifest, name, version) => `npm pkg set --prefix ${manifest} dependencies.${name}=${version}`;

test.each([
  [
    "Go",
    go,
    { edit: "sed -i 's/sum += cost/sum+=cost/' cart.go", edited: [], prepared: [], check: 'test -z "$(gofmt -l .)"' },
  ],
  ["uv", python, { edit: "sed -i s/1.0.0/1.1.0/ pyproject.toml", edited: ["pyproject.toml"], prepared: ["uv.lock"] }],
  [
    "cargo",
    rust,
    {
      edit: `printf '[dependencies]\\nmoney = { path = "money" }\\n' >> Cargo.toml`,
      edited: ["Cargo.toml"],
      prepared: ["Cargo.lock"],
    },
  ],
  [
    "pnpm",
    pnpm,
    {
      edit: addTo("packages/cart", "money", "file:../../vendor/money.tgz"),
      edited: ["packages/cart/package.json"],
      prepared: ["pnpm-lock.yaml"],
    },
  ],
  [
    "npm",
    npm,
    { edit: addTo(".", "cash", "file:vendor/cash.tgz"), edited: ["package.json"], prepared: ["package-lock.json"] },
  ],
  [
    "Yarn 1",
    yarn,
    { edit: addTo(".", "cash", "file:vendor/cash.tgz"), edited: ["package.json"], prepared: ["yarn.lock"] },
  ],
])(
  "%s: what prepare-command changes is verified and kept",
  async (_, language, { edit, edited, prepared, check = ":" }) => {
    const { source, startAt, prepare, verify } = language;
    const project = await openProject(language);
    const request = { commands: [`${startAt(0)}; ${edit}`], changed: [source, ...edited] };

    if (prepared.length > 0) {
      const stale = await project.rework({ ...request, flags: { "verify-command": verify } });
      expect(stale, stale.logs).toMatchObject({ proceed: false, written: [] });
      expect(stale.logs).toMatch(/lock/);
    }

    const result = await project.rework({
      ...request,
      flags: { "prepare-command": prepare, "verify-command": verify },
    });
    expect(result, result.logs).toMatchObject({ proceed: true, written: [source, ...edited, ...prepared].sort() });
    project.sh(check);
  },
);

test.each([
  ["in the home folder", () => ({})],
  [
    "in PNPM_HOME, which is on PATH",
    ({ home }) => ({ PNPM_HOME: `${home}/pnpm`, PATH: `${home}/pnpm:${TOOLCHAIN_PATH}` }),
  ],
])("pnpm uses its warm store %s, and can add to it", async (_, envOf) => {
  const project = await openProject({ ...pnpm, env: (desk) => ({ ...pnpm.env(desk), ...envOf(desk) }) });
  const store = project.sh("pnpm store path");
  const verify = `set -ex; test $(pnpm store path) = ${store}; touch ${store}/new; pnpm add -w ./vendor/money.tgz; git checkout package.json pnpm-lock.yaml`;
  const result = await project.rework({
    commands: [pnpm.startAt(0), "pnpm store path"],
    changed: [pnpm.source],
    flags: { "verify-command": verify },
  });
  expect(result, result.logs).toMatchObject({ proceed: true });
  expect(result.printed[1]).toContain(store);
});

test("Go: in a module that is neither tidy nor formatted, the fix is all that is written", async () => {
  const drift = { "old.go": "package cart\nvar  Old=1\n", "go.mod": `${go.files["go.mod"]}\n\n\n` };
  const project = await openProject({ ...go, files: { ...go.files, ...drift } });
  const flags = { "prepare-command": go.prepare, "verify-command": go.verify };
  const result = await project.rework({ commands: [go.startAt(0)], changed: [go.source], flags });
  expect(result, result.logs).toMatchObject({ proceed: true, written: [go.source] });
});
