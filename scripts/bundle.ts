// What dist/ must hold: the Action, the library and the command line, with the library's declarations and schemas.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { build, type Metafile } from "esbuild";
import { parse } from "yaml";
import { SCHEMAS } from "../src/library/schemas.ts";

const ENTRY_POINTS = { index: "src/action/main.ts", library: "src/library/index.ts", cli: "src/cli/main.ts" };

/** Each file's content, by its name. */
export async function bundle(): Promise<Map<string, string>> {
  const { metafile, outputFiles } = await build({
    entryPoints: ENTRY_POINTS,
    outdir: "dist",
    bundle: true,
    // Code that several of them use is there once.
    splitting: true,
    write: false,
    format: "esm",
    platform: "node",
    // The Action runs on the runner's own Node, which is older than the one that the package asks for.
    target: parse(fs.readFileSync("action.yml", "utf8")).runs.using,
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

  const names = lastingNames(metafile);
  const renamed = (text: string): string =>
    [...names].reduce((result, [from, to]) => result.replaceAll(from, to), text);
  const files = [
    ...outputFiles.map(({ path: file, text }) => [renamed(path.basename(file)), renamed(text)] as const),
    ...declarations(),
    ...Object.entries(SCHEMAS).map(
      ([name, schema]) => [`${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`] as const,
    ),
    ["licenses.txt", licenceNotices(metafile)] as const,
  ];
  const byName = new Map(files);
  if (byName.size < files.length) throw new Error("Two files of the bundle have the same name.");
  return byName;
}

/** esbuild names a chunk by a hash of its content. Here it is named after what imports it, which seldom changes. */
function lastingNames({ outputs }: Metafile): Map<string, string> {
  const entryName = (source: string): string =>
    Object.entries(ENTRY_POINTS).find(([, file]) => file === source)?.[0] ??
    /node_modules\/([^/]+)/.exec(source)?.[1] ??
    path.basename(source, ".ts");
  const entries = Object.values(outputs).filter(({ entryPoint }) => entryPoint);
  const sharedName = (chunk: string): string => {
    const importers = entries.filter(({ imports }) => imports.some((each) => each.path === chunk));
    const names =
      importers.length === entries.length ? [] : importers.map(({ entryPoint = "" }) => entryName(entryPoint));
    return ["shared", ...names.sort()].join(".");
  };
  return new Map(
    Object.entries(outputs).map(([file, { entryPoint }]) => [
      path.basename(file),
      `${entryPoint ? entryName(entryPoint) : sharedName(file)}.js`,
    ]),
  );
}

/** Those of src/library/index.ts and of the files that they name. The package has no dependencies, so they may name none. */
function declarations(): Map<string, string> {
  using folder = fs.mkdtempDisposableSync(path.join(os.tmpdir(), "rework-gate-types-"));
  const flags = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--rootDir", "."];
  execFileSync("node_modules/.bin/tsc", [...flags, "--outDir", folder.path], { stdio: "inherit" });
  // dist/ is flat, so each file is known by its own name alone.
  const sources = ["library/index", "library/api", "problem"];
  return new Map(
    sources.map((source) => {
      const text = fs
        .readFileSync(path.join(folder.path, "src", `${source}.d.ts`), "utf8")
        .replace(/(?<=from |import\()"([^"]+)"/g, (_, specifier: string) => {
          if (!sources.includes(path.join(source, "..", specifier).replace(/\.ts$/, "")))
            throw new Error(`${source}.ts needs ${specifier}. Put the library's types in src/library/api.ts.`);
          return `"./${path.basename(specifier, ".ts")}.js"`;
        });
      return [`${path.basename(source).replace("index", "library")}.d.ts`, text];
    }),
  );
}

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
