// Bundles the Action and the command line into dist/.
import fs from "node:fs";
import path from "node:path";
import { build, type Metafile } from "esbuild";

const outdir = "dist";
fs.rmSync(outdir, { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: { index: "src/action/main.ts", cli: "src/cli/main.ts" },
  outdir,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Names and short lines are kept, so that a stack trace can be read without a source map.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 160,
  legalComments: "none",
  // Some dependencies are CommonJS and require Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  metafile: true,
});
fs.writeFileSync(path.join(outdir, "licenses.txt"), licenceNotices(metafile));

function licenceNotices({ outputs }: Metafile): string {
  const bundled = Object.values(outputs).flatMap(({ inputs }) =>
    Object.entries(inputs).flatMap(([file, { bytesInOutput }]) => (bytesInOutput > 0 ? file : [])),
  );
  const folders = new Set(bundled.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file.`);
    return `${name} ${version} (${license})\n\n${fs.readFileSync(path.join(folder, file), "utf8").replaceAll("\r\n", "\n").trim()}\n`;
  });
  return notices.sort().join(`\n${"-".repeat(80)}\n\n`);
}
