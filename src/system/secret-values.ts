// Which values in a variable or a configuration file may be secret. No format is parsed, so that every one is covered.
import fs from "node:fs";

const SHORTEST_OPAQUE_VALUE = 12;
/** How much of it must be neither words nor numbers. */
const FEWEST_OPAQUE_CHARACTERS = 8;
const LONGEST_WORD = 20;
/** More than this is a list of hashes. A key of 8,192 bits has about 100 lines, and each gives a few. */
const MOST_IN_ONE_FILE = 500;

const SEPARATOR = /(?:[\s"'`<>,;]|\\[nr])+/;
const NAME_BEFORE_VALUE = /^[\w./:@-]+?(?:=(?!=*$)|:(?!\/\/))/;
const ABSOLUTE_PATH = /(?:(?<![\w/+])|(?<=-[A-Z]|file:\/\/))(\/[\w.-]+)\/[^\s:"'<>,;]*/g;
const PASSWORD_IN_URL = /:\/\/[^/@\s:]*:([^/@\s]+)@/g;
/** A password that a person chose need not look opaque. Its name can add it to the secrets, and never takes one away. */
const NAMED_PASSWORD =
  /^[ \t]*(?:export )?["'<]?[\w./:@-]{0,200}(?:token|secret|pass(?:word|phrase)?|pwd|key)["']?[ \t]*[=:>][ \t]*["']?([^"'<\r\n]+)/gim;

export function secretsInVariables(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env).flatMap(([name, value]) => secretsIn(`${name}=${value}`));
}

export function secretsInFile(text: string): string[] {
  return secretsIn(text, MOST_IN_ONE_FILE);
}

/** Each opaque value, and its opaque parts too, as the last part of a webhook's address is enough. */
export function secretsIn(configuration: string, mostOfAKind: number = Infinity): string[] {
  const text = configuration.replace(ABSOLUTE_PATH, (whole, top: string) => (fs.existsSync(top) ? " " : whole));
  const values = text.split(SEPARATOR).map((word) => word.replace(NAME_BEFORE_VALUE, ""));
  const opaque = values.filter(isOpaque).flatMap((value) => [value, ...value.split(/[^\w+-]/).filter(isOpaque)]);
  const passwords = [PASSWORD_IN_URL, NAMED_PASSWORD]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(([, value = ""]) => value.replace(/ #.*/, "").trim());
  const kinds = [new Set(opaque), new Set(passwords.filter(mayBePassword))];
  return [...new Set(kinds.flatMap((kind) => (kind.size <= mostOfAKind ? [...kind] : [])))];
}

function isOpaque(value: string): boolean {
  if (value.length < SHORTEST_OPAQUE_VALUE) return false;
  const pieces = value.split(/[^A-Za-z0-9]/).filter((piece) => !isWordsOrNumber(piece));
  return pieces.join("").length >= FEWEST_OPAQUE_CHARACTERS || isBase64(value);
}

/** Its own punctuation can cut it into pieces that pass for words. Names change their letter case in a more orderly way. */
function isBase64(value: string): boolean {
  if (!/^[\w+/-]{16,}=*$/.test(value) || !/[a-z]/.test(value) || !/[A-Z]/.test(value)) return false;
  const oddities = value.match(/[a-z][A-Z](?![a-z])|[A-Z]{2}[a-z]|\d[a-z]|[b-df-hj-np-tv-xz]{4}|[+=]/g) ?? [];
  return oddities.length >= 3;
}

/** As in `86400000`, `amd64` and `oauth2ClientName`. */
function isWordsOrNumber(piece: string): boolean {
  const numbers = piece.match(/\d+/g) ?? [];
  const words = piece.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  if (words.length === 0) return true;
  const isPronounceable = (word: string): boolean => word.length <= LONGEST_WORD && !/[^aeiouy]{6}/i.test(word);
  const isBrokenUp = words.length > 1 && piece.length / (words.length + numbers.length) < 3.5;
  return numbers.length <= 1 && (numbers[0]?.length ?? 0) <= 4 && words.every(isPronounceable) && !isBrokenUp;
}

/** Not a number, a word or two such as `postgres`, an address, or a reference to another variable. */
function mayBePassword(value: string): boolean {
  if (!/\p{L}/u.test(value) || /^(?:\w+:\/\/|[.~]{0,2}\/|[$%]\{|\$[A-Z_]+$)/.test(value)) return false;
  return /^\p{L}+(?:[ _.-]\p{L}+)*$/u.test(value) ? value.length >= 16 && /\P{L}/u.test(value) : value.length >= 8;
}
