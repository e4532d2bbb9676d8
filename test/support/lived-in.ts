// A checkout and a home with things in them that git could not bring back.
import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { openDesk } from "./desk.ts";
import { processesNaming, stateOf } from "./leftovers.ts";
import { shell } from "./model.ts";
import { SED_FIX } from "./project.ts";

const OWN_WORK = `
  echo '// stashed' >> src/tax.js; git stash -q
  echo '// staged' >> src/version.js; git add src/version.js; echo '// unstaged' >> src/version.js
  printf '%s\\n' one two three four five six > notes.txt; chmod 600 notes.txt; ln -s notes.txt link
  echo MODE=mine > .env; mkdir -p out empty/inner; echo built > out/app; chmod 700 empty
  mkdir -p ../scratch ../home/.cache/tool ../home/empty; echo warm > ../home/.cache/tool/entry; echo mine > ../home/.profile`;

/** Each of these would cost the user something. */
export const WRECK_CHECKOUT = `${SED_FIX}; mv .env env.old; echo theirs > out/app; rm -r empty link; chmod 777 notes.txt
  echo theirs > notes.txt; git stash drop; git add -A; git commit -qm Theirs; git branch theirs; git config gc.auto 1`;
export const WRECK_HOME = "echo theirs > ~/.profile; rm ~/.cache/tool/entry; touch ~/empty/new; mkdir ~/.m2";
export const wreck = (script) => shell(`set -e; ${script}; echo "ALL"DONE`);

/** A command that goes on writing, in a session and an environment of its own. */
export const runaway = (marker) =>
  `env -i setsid -f sh -c 'while :; do date >> late.txt; sleep 0.05; done' ${marker} </dev/null >/dev/null 2>&1`;

export async function openLivedInDesk({ before = "", ...options } = {}) {
  const desk = await openDesk({ work: [], ...options, before: `${OWN_WORK}\n${before}` });
  const scratch = path.join(desk.root, "scratch");
  const inScratch = (given = {}) => ({ ...given, env: { TMPDIR: scratch, ...given.env } });
  return {
    ...desk,
    scratch,
    run: (given?) => desk.run(inScratch(given)),
    launch: (given?) => desk.launch(inScratch(given)),
    read: (file) => fs.readFileSync(path.join(desk.repo, file), "utf8"),
    /** All that a held run has to leave as it is. */
    state: (seen = (file) => file) => ({
      checkout: stateOf(seen(desk.repo)),
      home: stateOf(seen(desk.home)),
      scratch: fs.readdirSync(seen(scratch)),
      processes: processesNaming(scratch),
    }),
    /** Fails unless the script that `wreck` was given ran to its end, so that there was something to lose. */
    expectWrecked: () => expect(desk.model.requests.flatMap(({ outputs }) => outputs).join()).toContain("ALLDONE"),
  };
}

/** A step at which Codex waits for ever, and a promise of its getting there. */
export function standstill() {
  let arrive = null;
  const reached = new Promise((resolve) => {
    arrive = resolve;
  });
  return { reached, step: () => new Promise(() => arrive()) };
}
