// One prompt to its answer, with the logs going to the evidence and the progress to the log.
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type * as z from "zod";
import type { Event } from "../../codex/events.ts";
import { progressLine } from "../../codex/progress.ts";
import type { Channel } from "../../codex/proxy.ts";
import { isAboutContent, isOverload, outageIn } from "../../codex/refusal.ts";
import { jsonSchemaOf } from "../../codex/responses.ts";
import { Transcript } from "../../codex/transcript.ts";
import { runTurn, type TurnListener } from "../../codex/turn.ts";
import { withOutage } from "../../verdict/ending.ts";
import type { Ending } from "../../verdict/evidence.ts";
import { codexIn } from "../../workspace/sandbox.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { EvidenceDirectory } from "../evidence/directory.ts";
import type { Runner } from "./runner.ts";
import { withErrorLogged, withoutServiceMessage } from "./service-messages.ts";
import type { TurnKind } from "./turns.ts";

const MOST_PROGRESS_LINES = 2000;
/** Those for a rate limit outlast one that is counted by the minute. */
const WAITS_MS = { "rate limit": [2000, 4000, 8000, 16_000, 32_000], overload: [1000, 3000, 8000] };
const GO_ON = "The model's service interrupted you. Go on from where you were.";

export type Question = {
  kind: TurnKind;
  workspace: Workspace;
  home: string;
  hasSandbox: boolean;
  /** In place of Codex's own. */
  instructions?: string;
  prompt: string;
  answer: z.ZodType;
  resume?: string;
  directory: EvidenceDirectory;
  onEvent?: (event: Event, transcript: Transcript) => void;
};

export async function askCodex(
  runner: Runner,
  question: Question,
): Promise<{ ending: Ending; transcript: Transcript }> {
  const { environment, timeout, log } = runner;
  const { secrets, sandbox, isEvidenceShared, cancel } = environment;
  const { turns } = environment.codex;
  const access = environment.codex.open();
  const { workspace, home, directory } = question;
  const codex = codexIn(sandbox, workspace, {
    home,
    access,
    instructions: question.instructions,
    profile: question.hasSandbox ? "work" : ":danger-full-access",
  });
  const schemaFile = path.join(home, "answer.schema.json");
  fs.writeFileSync(schemaFile, JSON.stringify(jsonSchemaOf(question.answer)));
  directory.write("prompt.md", question.prompt);

  const transcript = new Transcript();
  using events = directory.openLog("events.jsonl");
  using stderr = directory.openLog("stderr.log");
  let [linesShown, steps] = [0, 0];
  const listener: TurnListener = {
    // Before anything is cut short: half a secret would no longer be recognised.
    clean: (line) => secrets.redact(line),
    stdout: (line) => events.write(isEvidenceShared ? withoutServiceMessage(line) : line),
    stderr: stderr.write,
    event: (event) => {
      question.onEvent?.(event, transcript);
      if (event.type === "item.completed" && event.item.type !== "error") steps++;
      const line = progressLine(event);
      if (line && linesShown++ < MOST_PROGRESS_LINES) log(`  ${line.replaceAll(`${workspace.root}/`, "")}`);
    },
  };

  for (let waits = 0; ; waits++) {
    const stepsBefore = steps;
    const next =
      steps > 0
        ? { prompt: GO_ON, resume: transcript.threadId }
        : { prompt: secrets.redact(question.prompt), resume: question.resume };
    const { value, running } = await turns.run(question.kind, () =>
      timeout((signal) => runTurn({ codex, schemaFile, transcript, signal, ...next }, listener)),
    );
    const { ending, passes } = await explained(value, access.channel);
    if (steps > stepsBefore) waits = 0;
    const waitMs = passes && WAITS_MS[passes][waits];
    if (!waitMs) return { ending: isEvidenceShared ? withErrorLogged(ending, log) : ending, transcript };

    if (passes === "rate limit") turns.halve(running);
    const cause = passes === "overload" ? "The model is overloaded" : "The model's rate limit was reached";
    log(`  ${cause}. Waiting ${waitMs / 1000} s, then running ${turns.concurrency} at a time.`);
    // If the run is cancelled meanwhile, the next turn ends at once and says so.
    await sleep(waitMs, undefined, { signal: cancel }).catch(() => {});
  }
}

/** The ending with its outage, if it has one, and whether that is of a kind that passes. */
async function explained(
  ending: Ending,
  channel: Channel | undefined,
): Promise<{ ending: Ending; passes?: keyof typeof WAITS_MS | undefined }> {
  if (ending.turn !== "failed" || ending.stopped) return { ending: withOutage(ending) };
  const refusal = channel?.lastRefusal();
  // Without the proxy, Codex's message is all that there is to go by.
  let outage = channel ? (refusal ? outageIn(refusal) : undefined) : withOutage(ending).outage;
  if (refusal && !outage && !isAboutContent(refusal) && (await channel?.isAnyRequestRefused()))
    outage = "model_unavailable";
  if (!outage) return { ending };
  const isOverloaded = outage === "service_unavailable" && (!refusal || isOverload(refusal));
  return {
    ending: { ...ending, outage },
    passes: outage === "rate_limited" ? "rate limit" : isOverloaded ? "overload" : undefined,
  };
}
