import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import ignore from "ignore";
import type * as z from "zod";
import { obtainBinary, supportedVersionOf } from "../codex/binary.ts";
import type { Profile } from "../codex/config.ts";
import { createHome, type Home } from "../codex/home.ts";
import { type Login, secretsOf } from "../codex/login.ts";
import { probeSandbox, sandboxPrefix } from "../codex/sandbox.ts";
import { Turn } from "../codex/turn.ts";
import { Problem } from "../problem.ts";
import { Report } from "../verdict/report.ts";
import { confinedFilters } from "../worktree/config-hazards.ts";
import { guardAgainstPlaceholders } from "../worktree/placeholders.ts";
import { openRepository, type Repository } from "../worktree/repository.ts";
import { environmentOutside, isInside, realPath } from "../worktree/search-path.ts";
import { type Snapshot, Worktree } from "../worktree/worktree.ts";
import type { Secrets } from "./secrets.ts";
import type { Settings } from "./settings.ts";

/** What differs between a runner and somebody's own machine. */
export type Host = {
  scratchParent: string;
  toolCache: string;
  /** Whether a `codex` on PATH is preferred to the pinned version. */
  prefersInstalledCodex: boolean;
  /** The directory that this run's evidence goes to. */
  evidence: string;
  /** Kept from being written, even under the system's temporary folder. */
  readOnly: string[];

  log: (line: string) => void;
  cancel: AbortSignal;
};

export type WorkshopRequest = {
  repository: Repository;
  settings: Settings;
  login: Login;
  secrets: Secrets;
  host: Host;
};

/** A checkout with Codex set up beside it, for the findings of one run. */
export class Workshop {
  readonly repository: Repository;
  readonly settings: Settings;
  readonly secrets: Secrets;
  readonly host: Host;
  /** Why the sandbox cannot start, or null. */
  readonly sandboxFailure: Promise<string | null>;
  codexVersion = "";
  private readonly login: Login;
  private readonly removePlaceholders: () => void;
  private readonly generated: ignore.Ignore;
  /** Codex's start-up overlaps the probe and the first snapshot. */
  private firstTurn: Promise<Turn> | undefined;

  private constructor(
    request: WorkshopRequest,

    readonly home: Home,
    readonly scratch: string,
  ) {
    this.settings = request.settings;
    this.secrets = request.secrets;
    this.host = request.host;
    this.login = request.login;
    this.generated = ignore({ ignorecase: false, allowRelativePaths: true }).add(
      this.settings["ignore-paths"].map((pattern) => pattern.replace(/^\.\//, "/")),
    );
    this.repository = this.confine(request.repository);
    this.removePlaceholders = guardAgainstPlaceholders([this.repository.root, this.repository.directory]);
    this.firstTurn = this.startTurn(this.workProfile, Report);
    this.sandboxFailure = probeSandbox(home.launch, this.host.cancel);
    // Its failure is reported by whoever takes the turn.
    this.firstTurn.catch(() => {});
  }

  static async open(request: WorkshopRequest): Promise<Workshop> {
    const { repository, settings, login, secrets, host } = request;

    if (isInside(repository.root, realPath(host.scratchParent))) {
      throw new Problem(
        `The gate's working files would lie inside the checkout, at ${host.scratchParent}.`,
        "Point XDG_CACHE_HOME (RUNNER_TEMP on a runner) outside it.",
      );
    }
    secrets.add(...secretsOf(login));
    const env = secrets.safeEnvironment();

    const binary = await obtainBinary({
      path: settings["codex-path"],
      version: settings["codex-version"],
      searchPath: host.prefersInstalledCodex ? (process.env.PATH ?? "") : "",
      toolCache: host.toolCache,
      env: environmentOutside(repository.root, secrets.toolEnvironment()),
      signal: host.cancel,
      log: host.log,
    });

    fs.mkdirSync(host.scratchParent, { recursive: true });
    const scratch = fs.realpathSync(fs.mkdtempSync(path.join(host.scratchParent, "rework-gate-run-")));

    const ownCode = path.dirname(fileURLToPath(import.meta.url));
    const readOnly = [...host.readOnly, host.toolCache, ownCode, path.dirname(ownCode)];
    const home = createHome({ repository, binary, login, scratch, env, readOnly, evidence: host.evidence });
    const workshop = new Workshop(request, home, scratch);
    try {
      workshop.codexVersion = await supportedVersionOf(home.launch, host.cancel);
      return workshop;
    } catch (error) {
      await workshop.close();
      throw error;
    }
  }

  get hasFullAccess(): boolean {
    return this.settings.sandbox === "danger-full-access";
  }

  get model(): string | null {
    return this.settings.model ?? (this.login.kind === "own" ? this.login.settings.model : undefined) ?? null;
  }

  isGenerated(file: string): boolean {
    return this.generated.ignores(file);
  }

  openWorktree(): Promise<{ worktree: Worktree; start: Snapshot }> {
    return Worktree.open(this.repository, this.scratch, async (root) => {
      const remedies = {
        missing: "Run `git submodule update`.",
        credential: `Remove it from the submodule at ${root}.`,
      };
      return this.confine(await openRepository(root, this.secrets.toolEnvironment(), remedies));
    });
  }

  workTurn(resume: string | undefined): Promise<Turn> {
    const prepared = resume ? undefined : this.firstTurn;
    this.firstTurn = undefined;
    return prepared ?? this.startTurn(this.workProfile, Report, resume);
  }

  startTurn(profile: Profile, answer: z.ZodType, resume?: string): Promise<Turn> {
    return Turn.prepare({
      home: this.home,
      login: this.login,
      choice: { model: this.settings.model, effort: this.settings.effort },
      profile,
      answer,
      resume,
    });
  }

  /** `danger-full-access` is often chosen because the sandbox cannot start. Where it can, checks still use it. */
  async profileFor(check: "verify" | "review"): Promise<Profile> {
    return (await this.sandboxFailure) === null ? check : ":danger-full-access";
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.firstTurn?.then((turn) => turn.discard()), this.sandboxFailure]);
    this.removePlaceholders();
    fs.rmSync(this.scratch, { recursive: true, force: true });
  }

  private get workProfile(): Profile {
    return this.hasFullAccess ? ":danger-full-access" : "work";
  }

  private confine(repository: Repository): Repository {
    if (this.hasFullAccess) return repository;
    const sandbox = [
      "env",
      "-i",
      `CODEX_HOME=${this.home.directory}`,
      `HOME=${os.homedir()}`,
      `PATH=${this.home.launch.env.PATH}`,
      ...sandboxPrefix(this.home.launch, "review"),
    ];
    return { ...repository, git: repository.git.with({ config: confinedFilters(repository.config, sandbox) }) };
  }
}
