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
  ["npm run generate", false],
  ["node gen.js > src/a.js && cat src/a.js && git diff -- src/a.js", false],
  ["protoc --out=src/a.js a.proto", false],
  ["sed -n 1,20p src/a.js | grep -i x; git stash list; make", false],
  ["echo x >> src/data.js", false],
])("`%s` edits src/a.js in place: %s", (command, expected) => {
  expect(editsInPlace([`/bin/bash -c '${command}'`], "src/a.js")).toBe(expected);
});
