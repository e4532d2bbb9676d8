// What the text of Codex's commands says of a file that was rewritten and ended as it began.

/** These undo whatever there is to undo, or edit every file that they are given, without having to name one. */
const EDITS_UNNAMED =
  /\bgit\s+(-\S+\s+(\S+\s+)?)*(checkout|restore|stash|reset|apply|revert)\b(?!\s+(list|show))|\bpatch\s+(-|<)|\b(sed|perl|ruby)\s+(\S+\s+)*?(-[a-zA-Z]{0,3}i\b|--in-place)/;
const ONLY_READS =
  /^\W*(\S*sh\s+-\w*c\s+\W*)?(cat|head|tail|nl|wc|ls|stat|file|grep|rg|diff|cmp|test|sha\w*sum|md5sum|sed\s+-n|git\s+(diff|status|show|log|blame|ls-files))\b/;

/** Code that a command spells out is Codex's own, and none of the project's generators. */
const WRITES_IN_CODE =
  /\b(write_(text|bytes)|(write|append|copy)File(Sync)?|shutil\.(copy\w*|move)|File\.write)\(|\bopen\(.{1,200}?,\s*(mode\s*=\s*)?\W{1,6}([wax]|r\+)b?\+?\W/;
const WRITES_ITS_LAST_WORD = /(^|\s)(cp|mv|rsync|tee|truncate)\s/;
const UNPACKS = /\btar\s+(-C\s*\S+\s+)?-?[a-z]*x|\bunzip\s/;

/** A part of a command between `;`, `|` or `&`. */
type Step = { text: string; targets: string[]; unpacks: boolean; mayWriteAnyFile: boolean };

/**
 * Tells of a file whether the commands may have edited it and put it back. A generator writes a file once.
 * An edit and its undoing write it twice, from a command that usually names it.
 */
export function editsInPlace(commands: string[]): (file: string) => boolean {
  const stepsByCommand = commands.map(stepsOf);
  if (stepsByCommand.flat().some(({ mayWriteAnyFile }) => mayWriteAnyFile)) return () => true;
  return (file) => {
    const names = file.split("/");
    return stepsByCommand.some((steps) => steps.reduce((total, step) => total + writesTo(names, step), 0) >= 2);
  };
}

function stepsOf(command: string): Step[] {
  const temporary = [...command.matchAll(/\b(\w+)=\W*(?:mktemp|tmp\/)/g)].map(([, name = ""]) => name);
  const texts = command.split(/[;|&\n]+/).map((text) => text.slice(0, 2000));
  return texts.map((text) => {
    const targets = targetsOf(text);
    const mayWriteAnyFile =
      EDITS_UNNAMED.test(text) || WRITES_IN_CODE.test(text) || targets.some((target) => isComputed(target, temporary));
    return { text, targets, unpacks: UNPACKS.test(text), mayWriteAnyFile };
  });
}

/** `names` are those of the file's folders, and last its own. */
function writesTo(names: string[], { text, targets, unpacks }: Step): number {
  const ownName = names.at(-1) ?? "";
  const name = (): string => `(?<![\\w.-])${ownName.replace(/\W/g, "\\$&")}(?![\\w.-])`;
  const has = (before: string): boolean => new RegExp(before + name()).test(text);
  if (!text.includes(ownName) || !has(""))
    return Number(unpacks || targets.some((target) => [".", ...names].includes(lastNameIn(target))));
  // Appended to, or held in a variable or in a script's string, where any number of writes may follow.
  if (has("(>>|(?<![-\\w])\\w+\\s*=|\\(|\\bfor\\s+\\w+\\s+in\\b.*)\\s*[^\\s<>=(]*")) return 2;
  return ONLY_READS.test(text) && !has(">\\s*[^\\s<>=(]*") ? 0 : 1;
}

/** The paths that a step redirects, copies or moves to. */
function targetsOf(step: string): string[] {
  const unquoted = step.replace(/["'\\]/g, "").trim();
  const redirection = /\d?(?<![=-])>+\s*(\S*)/g;
  const words = unquoted.replace(redirection, "").trim().split(/\s+/);
  return [
    ...[...unquoted.matchAll(redirection)].map(([, target = ""]) => target),
    ...(WRITES_ITS_LAST_WORD.test(unquoted) ? words.slice(-1) : []),
  ];
}

/** Whether a loop, a variable or `find` fills in the file's name. `temporary` are variables that lead elsewhere. */
function isComputed(target: string, temporary: string[]): boolean {
  const variable = /^\$\{?(\w+)/.exec(target)?.[1] ?? "";
  const isElsewhere = /^\/(tmp|dev)\//.test(target) || ["TMPDIR", "RUNNER_TEMP", ...temporary].includes(variable);
  return !isElsewhere && /\$|\{\}/.test(lastNameIn(target));
}

function lastNameIn(target: string): string {
  return (
    target
      .replace(/(?<=.)\/\.?$/, "")
      .split("/")
      .at(-1) ?? ""
  );
}
