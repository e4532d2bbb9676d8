// The view as overlays: the real folders below, and above them an upper folder that takes every write.
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { isFileOrLink, locate, nulTerminated, type RawPath, stampOf, statOf } from "../git/raw-path.ts";
import { isInside, SYSTEM_PATH } from "../system/paths.ts";
import type { Layout } from "./layout.ts";
import type { Part } from "./mounts.ts";
import { entriesOf, type SkipsFolder, type View, walk } from "./view.ts";

type Layer = { lower: string; upper: string; work: string };

export function createOverlay({ bwrap = "", repository, overlaid, parts }: Layout, folder: string): View {
  const { root, gitDir } = repository;
  const others = createParts(parts, folder);
  const checkout = createLayer(root, path.join(folder, "checkout"));

  // The gate's git finds the files here. The real checkout keeps its path, and with it the real `.git`.
  const merged = path.join(folder, "merged");
  fs.mkdirSync(merged);
  const under = (mounts: string[]): string[] => [
    bwrap,
    "--dev-bind",
    "/",
    "/",
    ...mounts,
    "--die-with-parent",
    "--chdir",
    merged,
    "--",
  ];
  const reading = under(["--overlay-src", root, "--overlay-src", checkout.upper, "--ro-overlay", merged]);
  const writing = under(mount(checkout, merged));

  const gitLayer = [...others.layers, checkout].findLast(({ lower }) => isInside(lower, gitDir)) ?? checkout;
  return {
    root,
    writable: [...overlaid, root],
    mounts: [...others.mounts, ...socketsInTmp(), ...mount(checkout)],
    variables: {},
    upper: checkout.upper,
    upperGitDir: path.join(gitLayer.upper, path.relative(gitLayer.lower, gitDir)),
    gitFor: (git, access) =>
      git.with({ prefix: access === "read" ? reading : writing, env: { GIT_WORK_TREE: merged } }),
    stamps: (skips) => stampsOf(checkout, reading, skips),
  };
}

function createLayer(lower: string, folder: string): Layer {
  const [upper, work] = [path.join(folder, "upper"), path.join(folder, "work")];
  for (const made of [upper, work]) fs.mkdirSync(made, { recursive: true });
  return { lower, upper, work };
}

function mount({ lower, upper, work }: Layer, at = lower): string[] {
  return ["--overlay-src", lower, "--overlay", upper, work, at];
}

/** A part may have gone since the layout was made, as much in /tmp does. */
function createParts(parts: Part[], folder: string): { layers: Layer[]; mounts: string[] } {
  const layers = new Map<string, Layer>();
  const mounts = parts.flatMap(({ path: real, as }, index) => {
    if (as === "read-only") return ["--ro-bind-try", real, real];
    if (!statOf(real)) return [];
    if (as === "copy") {
      const copy = path.join(layers.get(path.dirname(real))?.upper ?? folder, path.basename(real));
      fs.cpSync(real, copy, { verbatimSymlinks: true, preserveTimestamps: true });
      return [];
    }
    const layer = createLayer(real, path.join(folder, String(index)));
    layers.set(real, layer);
    return as === "overlay" ? mount(layer) : ["--bind", layer.upper, real];
  });
  return { layers: [...layers.values()], mounts };
}

/** A socket cannot be reached through an overlay, and databases keep theirs in /tmp. */
function socketsInTmp(): string[] {
  const sockets = fs.readdirSync("/tmp", { withFileTypes: true }).filter((entry) => entry.isSocket());
  return sockets.flatMap(({ name }) => ["--bind-try", `/tmp/${name}`, `/tmp/${name}`]);
}

async function stampsOf({ lower, upper }: Layer, reading: string[], skips: SkipsFolder): Promise<Map<RawPath, string>> {
  const stamps = new Map<RawPath, string>();
  const remove = (raw: RawPath): void => {
    const stats = statOf(locate(lower, raw));
    const below = stats?.isDirectory() && !skips(raw) ? [...walk(lower, raw, skips)] : [];
    for (const [file, each] of [[raw, stats] as const, ...below]) if (isFileOrLink(each)) stamps.set(file, "");
  };

  const inBoth = new Set([""]);
  const perhapsRemoved: RawPath[][] = [];
  for (const [raw, stats] of walk(upper, "", skips)) {
    const parent = raw.slice(0, Math.max(0, raw.lastIndexOf("/")));
    const below = inBoth.has(parent) ? statOf(locate(lower, raw)) : undefined;
    if (below?.isDirectory() && stats.isDirectory()) {
      inBoth.add(raw);
      perhapsRemoved.push(entriesOf(lower, raw).filter((entry) => !statOf(locate(upper, entry))));
    } else if (below) {
      remove(raw);
    }
    if (isFileOrLink(stats)) stamps.set(raw, stampOf(stats));
  }
  for (const raw of await missingAmong(perhapsRemoved.flat(), reading)) remove(raw);
  return stamps;
}

/** A folder that was removed and made again hides the one below by an attribute, which Node cannot read. */
async function missingAmong(paths: RawPath[], [bwrap = "", ...mounts]: string[]): Promise<RawPath[]> {
  if (paths.length === 0) return [];
  const script = 'for path; do [ -e "$path" ] || [ -L "$path" ] || printf "%s\\0" "$path"; done';
  const command = [...mounts, "xargs", "-0", "sh", "-c", script, "sh"];
  const options = {
    encoding: "latin1",
    maxBuffer: 2 ** 30,
    env: { PATH: SYSTEM_PATH },
    detached: true,
  } as const;
  for (;;) {
    const running = promisify(execFile)(bwrap, command, options);
    running.child.stdin?.on("error", () => {}).end(nulTerminated(paths));
    try {
      return (await running).stdout.split("\0").slice(0, -1);
    } catch (error) {
      // Ctrl-C reaches a detached process only before it has begun, and Codex's edits are still to be saved.
      if (running.child.signalCode !== "SIGINT") throw error;
    }
  }
}
