import type { RecordedFinding } from "../gate/record.ts";
import { hideSavedRework } from "../gate/saved-rework.ts";
import { cut } from "../text.ts";
import { classify } from "../verdict/classify.ts";
import { type Evidence, lastAttempt } from "../verdict/evidence.ts";
import type { Lines } from "../verdict/finding.ts";

/** What only the job that did the rework knows. A record published after a crash comes without. */
export type ReworkDetails = {
  evidence: Evidence;
  lines: Lines | null;
  /** Whether the finding has an image, which Codex could not see. */
  hasImage?: boolean;
  /** The edits that were held back: to read, and byte for byte unless they are too large or anything was redacted. */
  patch: { preview: string; bytes: Buffer | null };
  abandoned: string;
};

/** The same with no secret in it. */
export type PublicDetails = Omit<ReworkDetails, "patch"> & {
  patch: string;
  /** Whether the post keeps the patch for `/rework apply`. */
  isPatchSaved: boolean;
  /** The hidden line that later jobs read. */
  hidden: string;
};

const LONGEST_SAVED_SUMMARY = 3000;

/** Secrets go first: once text is escaped or compressed, no search finds them. `room` is for the hidden line. */
export function publicDetails(
  { id, proceed }: RecordedFinding,
  { patch, ...rest }: ReworkDetails,
  secrets: { redactAll: <Value>(value: Value) => Value },
  room: number,
): PublicDetails {
  const details = secrets.redactAll(rest);
  const { report, lastMessage, pathsWithSecrets, copiesOfIgnored = [], diff } = lastAttempt(details.evidence);
  const isPrivate = pathsWithSecrets.length + copiesOfIgnored.length > 0;
  const shown = secrets.redactAll(patch.preview);

  const saved = {
    finding: id,
    summary: cut(report?.summary ?? lastMessage, LONGEST_SAVED_SUMMARY),
    subject: cut(report?.subject ?? "", 200),
    objections: proceed ? [] : classify(details.evidence).reasons.map(({ message }) => message),
  };
  const isWhole = shown === patch.preview && !diff?.some(({ kind }) => kind === "repository");
  const mayBeSaved = !proceed && !isPrivate && isWhole && patch.bytes !== null;
  const withPatch = mayBeSaved ? hideSavedRework({ ...saved, patch: patch.bytes }) : "";
  const isPatchSaved = mayBeSaved && withPatch.length <= room;
  const hidden = isPatchSaved ? withPatch : hideSavedRework({ ...saved, patch: null });
  // A secret within a binary patch is beyond redaction.
  return { ...details, patch: isPrivate ? "" : shown, isPatchSaved, hidden: hidden.length <= room ? hidden : "" };
}
