import fs from "node:fs";
import path from "node:path";
import { Problem } from "../../problem.ts";
import type { Secrets } from "../../system/secrets.ts";
import { byteLength, parseJson } from "../../text.ts";
import { classify } from "../../verdict/classify.ts";
import { EvidenceOfAnyVersion, type StoredEvidence } from "../../verdict/stored-evidence.ts";

const EVIDENCE_FILE = "evidence.json";
const LONGEST_LOG = 64 * 2 ** 20;

export type LogFile = Disposable & { write: (line: string) => void };

/** Known secrets are removed from what is written here. */
export class EvidenceDirectory {
  readonly path: string;
  private readonly secrets: Secrets;

  constructor(path: string, secrets: Secrets) {
    this.path = path;
    this.secrets = secrets;
    fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  }

  folder(name: string): EvidenceDirectory {
    return new EvidenceDirectory(path.join(this.path, name), this.secrets);
  }

  /** `name`, or else `name-2` and so on. */
  newFolder(name: string): EvidenceDirectory {
    const taken = fs.readdirSync(this.path).filter((entry) => entry.startsWith(name)).length;
    return this.folder(taken === 0 ? name : `${name}-${taken + 1}`);
  }

  /** They are counted from 1, with those that a collision superseded. */
  attempt(number: number): EvidenceDirectory {
    return this.folder(`attempt-${number}`);
  }

  /** An empty file is not written. */
  write(name: string, content: string): void {
    if (content !== "") fs.writeFileSync(path.join(this.path, name), this.secrets.redact(content));
  }

  writeJson(name: string, value: unknown): void {
    this.write(name, `${JSON.stringify(value, null, 2)}\n`);
  }

  /** Written as lines come, so that it is on disk however the run ends. The caller redacts them. */
  openLog(name: string): LogFile {
    const descriptor = fs.openSync(path.join(this.path, name), "w");
    let written = 0;
    return {
      write: (line) => {
        if (written > LONGEST_LOG) return;
        written += byteLength(line) + 1;
        fs.writeSync(descriptor, written > LONGEST_LOG ? "{ (the rest of this log was not kept)\n" : `${line}\n`);
      },
      [Symbol.dispose]: () => fs.closeSync(descriptor),
    };
  }

  store(evidence: StoredEvidence): void {
    this.writeJson(EVIDENCE_FILE, evidence);
    this.writeJson("verdict.json", classify(evidence));
  }
}

/** The directories of single findings at or below `directory`. */
export function findEvidence(directory: string): string[] {
  if (fs.existsSync(path.join(directory, EVIDENCE_FILE))) return [directory];
  const folders = fs.readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .map(({ name }) => path.join(directory, name))
    .sort()
    .flatMap(findEvidence);
}

export function readEvidence(directory: string): StoredEvidence {
  const file = path.join(directory, EVIDENCE_FILE);
  const evidence = parseJson(EvidenceOfAnyVersion, new TextDecoder().decode(fs.readFileSync(file)));
  if (!evidence)
    throw new Problem(`${file} is damaged or from a later release.`, "Download it again, or upgrade rework-gate.");
  return evidence;
}
