// All that differs between operating systems. Nothing outside this folder asks which one this is.
import { Problem } from "../problem.ts";
import { linux } from "./linux.ts";
import { macos } from "./macos.ts";
import type { System } from "./operating-system.ts";

export const platform: System = process.platform === "linux" ? linux : macos;

const PROCESSORS = ["x64", "arm64"];

export function refuseUnsupportedPlatform(system: string = process.platform, arch: string = process.arch): void {
  if (system === "linux" && PROCESSORS.includes(arch)) return;
  throw new Problem(
    `Reworks cannot run on ${system} ${arch}.`,
    "Use Linux on x64 or arm64, such as `runs-on: ubuntu-latest`.",
  );
}

export function refusePlatformWithoutWatch(system: string = process.platform, arch: string = process.arch): void {
  if (["linux", "darwin"].includes(system) && PROCESSORS.includes(arch)) return;
  throw new Problem(`\`watch\` cannot run on ${system} ${arch}.`, "Use Linux or macOS, on x64 or arm64.");
}

/** The native program within npm's packages of Codex. */
export function codexModule(): string {
  const target = `${process.arch === "x64" ? "x86_64" : "aarch64"}-${platform.codexTarget}`;
  return `@openai/codex-${process.platform}-${process.arch}/vendor/${target}/bin/codex`;
}
