// What the findings of one run share: Codex, its sandbox, the way to the model and the settings.
import path from "node:path";
import pLimit, { type LimitFunction } from "p-limit";
import { type Installation, obtainCodex, supportedVersionOf } from "../../codex/binary.ts";
import { type Login, type ModelService, openModelService, secretsOf } from "../../codex/login.ts";
import { type Checkout, readCheckout } from "../../git/checkout.ts";
import { confinedFilters, hasFilters } from "../../git/config-hazards.ts";
import { createObjectStore } from "../../git/object-store.ts";
import type { Repository } from "../../git/repository.ts";
import type { TreePair } from "../../git/trees.ts";
import { matcherOf } from "../../path-patterns.ts";
import { allOrFirstError, Problem } from "../../problem.ts";
import { environmentOutside, isInside, realPath } from "../../system/paths.ts";
import { createScratch, type Scratch } from "../../system/scratch.ts";
import { PROXY_VARIABLE, type Secrets } from "../../system/secrets.ts";
import { variablesNamedByNpm } from "../../workspace/credential-files.ts";
import { layoutOf } from "../../workspace/layout.ts";
import { probeSandbox } from "../../workspace/probe.ts";
import { readOnlyPrefix, type Sandbox } from "../../workspace/sandbox.ts";
import { findSecrets } from "./find-secrets.ts";
import type { Settings } from "./settings.ts";
import { Turns } from "./turns.ts";

const FALLBACK =
  "No overlay can be mounted here, so each workspace is a copy of the checkout and findings are reworked one at a time.";

/** What differs between a runner and somebody's own machine. */
export type Machine = {
  env: NodeJS.ProcessEnv;
  scratchParent: string;
  toolCache: string;
  /** Whether a `codex` on PATH is preferred to the pinned version. */
  prefersInstalledCodex: boolean;
  /** The directory that this run's evidence goes to. */
  evidence: string;
  /** Whether others read the evidence, so that what the model's service says must go to the log alone. */
  isEvidenceShared: boolean;
  log: (line: string) => void;
  cancel: AbortSignal;
};

export type EnvironmentRequest = {
  repository: Repository;
  settings: Settings;
  login: Login;
  secrets: Secrets;
  machine: Machine;
  /** What people can read already, such as the pull request. Nothing in it is taken for a secret. */
  publicText: string;
  /** How many findings may be reworked at once. */
  maxParallel: number;
  /** Moves the checkout before it is read, where nobody else uses it. The repository that it gets has its filters confined. */
  checkOut?: (repository: Repository) => Promise<void>;
};

/** `changed` are the tracked files that it changed, and `diff` shows how. */
export type VerifyRun = { status: "passed" | "failed" | "timed_out"; output: string; changed: string[]; diff: string };

export type Environment = {
  settings: Settings;
  secrets: Secrets;
  sandbox: Sandbox;
  codex: Pick<ModelService, "open" | "model"> & { version: string; turns: Turns };
  /** `verify-command` runs one at a time, and not again on a tree where it has passed. */
  verifying: { queue: LimitFunction; passed: Map<string, VerifyRun> };
  /** What `prepare-command` makes of a tree with no fix in it, by that tree. */
  prepared: Map<string, Promise<TreePair | null>>;
  isEvidenceShared: boolean;
  /** Whether `ignore-paths` names the file. */
  isGenerated: (file: string) => boolean;
  cancel: AbortSignal;
};

/** Null where the sandbox starts, or is not wanted. */
export function whyCodexCannotRun({ sandbox, settings }: Pick<Environment, "sandbox" | "settings">): string | null {
  return settings.sandbox === "danger-full-access" ? null : sandbox.whyUnavailable;
}

/** Everything that can be wrong with the machine is found here. Nothing that `work` starts or makes outlasts it. */
export async function withEnvironment<Result>(
  request: EnvironmentRequest,
  work: (environment: Environment, checkout: Checkout) => Promise<Result>,
): Promise<Result> {
  const { repository, settings, login, secrets, machine } = request;
  if (isInside(repository.root, realPath(machine.scratchParent))) {
    throw new Problem(
      `The workspaces would lie inside the checkout, at ${machine.scratchParent}.`,
      "Point TMPDIR (RUNNER_TEMP on a runner) outside it.",
    );
  }
  secrets.add(...secretsOf(login));
  using service = await openModelService(login, settings);
  secrets.add(...Object.entries(service.variables).map(([name, value]) => (PROXY_VARIABLE.test(name) ? "" : value)));
  const outside = environmentOutside(repository.root, secrets.safeEnvironment());
  await using scratch = createScratch(machine.scratchParent, outside.PATH);
  const installation = await findCodex(request, repository.root);
  const probing = openSandbox(request, installation, scratch);
  const opening = openCheckout(request, scratch, probing);
  const searching = opening.then((opened) => findSecrets(opened, machine.env, request.publicText));
  const [codexVersion, probed, checkout, found] = await allOrFirstError([
    supportedVersionOf(installation.binary, { ...outside, CODEX_HOME: scratch.path }, machine.cancel),
    probing,
    opening,
    searching,
  ]);
  secrets.add(...found);
  const harmless = Object.entries(probed.env).filter(([, value]) => !secrets.appearIn(value));
  const sandbox = { ...probed, env: Object.fromEntries(harmless) };
  if (sandbox.noOverlay !== null && !whyCodexCannotRun({ sandbox, settings }))
    machine.log(`${FALLBACK} ${sandbox.noOverlay}`);

  const codex = {
    open: service.open,
    version: codexVersion,
    model: service.model,
    turns: new Turns(sandbox.layout.kind === "overlay" ? request.maxParallel : 1),
  };
  const verifying = { queue: pLimit(1), passed: new Map() };
  const isGenerated = matcherOf(settings["ignore-paths"], { ignoresCase: false });
  const { isEvidenceShared, cancel } = machine;
  const shared = { settings, secrets, sandbox, codex, verifying, prepared: new Map() };
  return await work({ ...shared, isEvidenceShared, isGenerated, cancel }, checkout);
}

/** Installs it if need be. Nothing under `root` is run for that. */
export function findCodex(
  {
    settings,
    secrets,
    machine,
  }: Pick<EnvironmentRequest, "settings" | "secrets"> & { machine: Omit<Machine, "evidence"> },
  root: string,
): Promise<Installation> {
  return obtainCodex({
    path: settings["codex-path"],
    version: settings["codex-version"],
    searchPath: machine.env.PATH ?? "",
    prefersInstalled: machine.prefersInstalledCodex,
    toolCache: machine.toolCache,
    env: environmentOutside(root, secrets.toolEnvironment()),
    signal: machine.cancel,
    log: machine.log,
  });
}

function openSandbox(
  { repository, settings, secrets, machine }: EnvironmentRequest,
  installation: Installation,
  scratch: Scratch,
): ReturnType<typeof probeSandbox> {
  const { root, directory } = repository;
  const safe = secrets.safeEnvironment();
  const layout = layoutOf({
    repository,
    scratch,
    env: machine.env,
    programs: [...installation.folders, ...environmentOutside(root, safe).PATH.split(path.delimiter)],
    evidence: machine.evidence,
    hidesCredentials: settings.sandbox !== "danger-full-access",
  });
  const withheld = variablesNamedByNpm(machine.env, [root, directory]).filter((name) => name in machine.env);
  const env = { ...Object.fromEntries(withheld.map((name) => [name, ""])), ...safe };
  const maySudo = machine.env.RUNNER_ENVIRONMENT === "github-hosted";
  return probeSandbox({ installation, layout, env, maySudo, cancel: machine.cancel });
}

/** Only a checkout with filters has to wait for the sandbox. */
async function openCheckout(
  { repository, settings, checkOut }: EnvironmentRequest,
  scratch: Scratch,
  probing: Promise<Sandbox>,
): Promise<Checkout> {
  const { config, git } = repository;
  const sandbox = hasFilters(config) ? await probing : undefined;
  const isConfined = sandbox && (sandbox.whyUnavailable === null || settings.sandbox !== "danger-full-access");
  const confined = isConfined
    ? { ...repository, git: git.with({ config: confinedFilters(config, readOnlyPrefix(sandbox)) }) }
    : repository;
  await checkOut?.(confined);
  return readCheckout(confined, createObjectStore(confined, path.join(scratch.path, "git")), checkOut === undefined);
}
