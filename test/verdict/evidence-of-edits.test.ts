import fc from "fast-check";
import { expect, test } from "vitest";
import { editsInPlace } from "../../src/verdict/commands.ts";
import { roleOf, substanceOf } from "../../src/verdict/substance.ts";

test("trailing white space, blank lines and line ends are never more than that, and a changed word always is", () => {
  const lines = fc.array(fc.stringMatching(/^ {0,2}[a-z(){};]{1,8}$/), { minLength: 1 });
  const padding = fc.infiniteStream(fc.constantFrom("\n", "\r\n", " \n", "\t\n\n", "　\n"));
  fc.assert(
    fc.property(lines, padding, (code, ends) => {
      const padded = code.map((line) => line + ends.next().value).join("");
      expect(substanceOf(code.join("\n"), padded)).toBe("line_ends");
      expect(substanceOf(code.join("\n"), `${padded}  // note\n`)).toBe("comments");
      expect(substanceOf(code.join("\n"), `${padded}x\n`)).toBe("code");
    }),
  );
});

test.each([
  ["pkg/cart_test.go", "", "test"],
  ["tests/test_cart.py", "", "test"],
  ["src/main/CartTest.java", "", "test"],
  ["src/cart.spec.tsx", "", "test"],
  ["Makefile", "", "check"],
  [".github/workflows/ci.yml", "", "check"],
  ["src/lib.rs", "#[ignore]", "check"],
  ["src/cart.py", "x = 1  # noqa", "check"],
  ["src/latest.js", "const contest = 1;", undefined],
])("a change to %s with the line '%s' has the role %s", (file, line, role) => {
  expect(roleOf(file, "", line)).toBe(role);
});

test.each([
  ["cp src/a.js /tmp/b && vi -c wq src/a.js", true],
  ["echo x >> src/a.js", true],
  [`python3 -c 'p = Path("src/a.js"); t = p.read_text(); p.write_text("x"); p.write_text(t)'`, true],
  ["for f in src/a.js src/b.js; do try $f; done", true],
  ["perl -pi -e s/a/b/ src/*.js", true],
  ["sh /tmp/try.sh; git -C . restore .", true],
  ["git apply /tmp/p && npm test; git apply -R /tmp/p", true],
  ['for f in src/*.js; do cp "$f" /tmp/b; echo x > "$f"; cp /tmp/b "$f"; done', true],
  ["ls src/a* | while read f; do echo x >> $f; truncate -s -2 $f; done", true],
  ["F=$(ls src/a*); cp $F /tmp/b; tool $F; cat /tmp/b | tee $F", true],
  ["find src -type f -exec cp /tmp/b {} \\;", true],
  [`python3 -c 'for p in Path("src").glob("*"): t = p.read_text(); p.write_text("x"); p.write_text(t)'`, true],
  [`python3 - <<E\nfor p in glob("src/*"):\n  with open(p, "r+") as f: edit(f)\nE`, true],
  [`node -e 'for (const f of files) fs.writeFileSync(f, edit(f))'`, true],
  ["cp -r src /tmp/b; echo x > src/a.js; cp -r /tmp/b/. src/", true],
  ["echo x > src/a.js; git archive HEAD src | tar -x", true],
  ['for f in src/*.js; do node --check "$f" > /dev/null; done; make', false],
  ['log=$(mktemp); make > "$log" 2>&1; make test >> $log; cp $log "$TMPDIR/copy"', false],
  [`python3 -c 'print(open("README.md").read()); sys.stdout.write("ok")'; make`, false],
  ["mkdir -p /tmp/new && gen /tmp/new && cp -r /tmp/new/. src", false],
  ["npm run generate", false],
  ["node gen.js > src/a.js && cat src/a.js && git diff -- src/a.js", false],
  ["protoc --out=src/a.js a.proto", false],
  ["sed -n 1,20p src/a.js | grep -i x; git stash list; make", false],
  ["echo x >> src/data.js", false],
])("`%s` edits src/a.js in place: %s", (command, expected) => {
  expect(editsInPlace([`/bin/bash -c '${command}'`])("src/a.js")).toBe(expected);
});
