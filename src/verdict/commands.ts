// What the text of Codex's commands says of a file that was rewritten and ended as it began.

/** These undo whatever there is to undo, or edit every file that they are given, without having to name one. */
const EDITS_UNNAMED =
  /\bgit\s+(-\S+\s+(\S+\s+)?)*(checkout|restore|stash|reset|apply|revert)\b(?!\s+(list|show))|\bpatch\s+(-|<)|\b(sed|perl|ruby)\s+(\S+\s+)*?(-[a-zA-Z]{0,3}i\b|--in-place)/;
const ONLY_READS =
  /^\W*(\S*sh\s+-\w*c\s+\W*)?(cat|head|tail|nl|wc|ls|stat|file|grep|rg|diff|cmp|test|sha\w*sum|md5sum|sed\s+-n|git\s+(diff|status|show|log|blame|ls-files))\b/;

/** A generator writes a file once. An edit and its undoing write it twice, from a command that usually names it. */
export function editsInPlace(commands: string[], file: string): boolean {
  const name = file.slice(file.lastIndexOf("/") + 1).replace(/\W/g, "\\$&");
  const mention = `[^\\s<>=(]*(?<![\\w.-])${name}(?![\\w.-])`;
  const has = (pattern: string, text: string): boolean => new RegExp(pattern).test(text);
  const writesIn = (step: string): number => {
    if (!has(`(?<![\\w.-])${name}(?![\\w.-])`, step)) return 0;
    // Appended to, or held in a variable or in a script's string, where any number of writes may follow.
    if (has(`(>>|(?<![-\\w])\\w+\\s*=|\\(|\\bfor\\s+\\w+\\s+in\\b.*)\\s*${mention}`, step)) return 2;
    return ONLY_READS.test(step) && !has(`>\\s*${mention}`, step) ? 0 : 1;
  };
  return commands.some((command) => {
    const steps = command.split(/[;|&\n]+/).map((step) => step.slice(0, 2000));
    return (
      steps.some((step) => EDITS_UNNAMED.test(step)) || steps.reduce((total, step) => total + writesIn(step), 0) >= 2
    );
  });
}
