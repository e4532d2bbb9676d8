import * as fc from "fast-check";
import { expect, test } from "vitest";
import { roleOf, substanceOf } from "../../src/verdict/substance.ts";

test("trailing white space, blank lines and line ends are never more than that, and a changed word always is", async () => {
  const lines = fc.array(fc.stringMatching(/^ {0,2}[a-z(){};]{1,8}$/), { minLength: 1 });
  const padding = fc.iterator(fc.constantFrom("\n", "\r\n", " \n", "\t\n\n", "　\n"), { minLength: Infinity });
  await fc.assert(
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
