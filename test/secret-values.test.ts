import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { secretsIn, secretsInVariables } from "../src/system/secret-values.ts";

const VALUE = "q7Zk2mXv9LpT4wRb8NcY";

test.each([
  `SLACK_WEBHOOK_URL=https://hooks.example.com/services/T01/B02/${VALUE}`,
  `export ANYTHING="/${VALUE}/a+b=="\r`,
  `production:\n  salt: ${VALUE} # rotated`,
  `<server><password>${VALUE}</password></server>`,
  `:rubygems_api_key: ${VALUE}`,
  `//registry.example.com/:_authToken=${VALUE}`,
  `{"private_key":"-----BEGIN KEY-----\\n${VALUE}\\n-----END KEY-----"}`,
  `SENTRY=https://${VALUE}@errors.example.com/12`,
  `    ${VALUE}`,
])("the value in %j is a secret", (text) => {
  expect(secretsIn(text)).toContain(VALUE);
});

test.each([
  ["GPG_PASSPHRASE=correct horse battery staple", "correct horse battery staple"],
  ["MYSQL_PWD=Summer2026!", "Summer2026!"],
  ["DB=pg://app:hunter-22@db/app", "hunter-22"],
])("a password that a person chose is one too: %j", (text, password) => {
  expect(secretsIn(text)).toEqual([password]);
});

test.each([
  "TOKEN_TTL_MS=86400000",
  "API_KEY=12345678901234567890",
  "DB_PASSWORD=postgres",
  "TOKEN_AUDIENCE=internationalization",
  "DATABASE_URL=postgres://postgres:postgres@localhost:5432/shop_test",
  "API_URL=https://api.eu-west-1.example.com/v2/orders",
  "NODE_OPTIONS=--max-old-space-size=4096",
  "TARGET=x86_64-unknown-linux-gnu",
  "FACTORY=AbstractSingletonProxyFactoryBean",
  "BUILT=2027-01-04T14:08:34Z",
  "COLLATION=utf8mb4_unicode_ci",
  `PATH=/usr/bin:/tmp/${VALUE}/bin`,
  `CFLAGS=-I/usr/${VALUE}/include`,
  "TLS_KEY=./certs/server-2026.key",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: as .npmrc has it
  "_authToken=${NODE_AUTH_TOKEN}",
])("%j holds none", (text) => {
  expect(secretsIn(text)).toEqual([]);
});

test("a random key of 160 bits or more is found whole, in any usual encoding and under any name", async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 20, max: 64 }),
      fc.constantFrom("hex", "base64", "base64url"),
      (seed, bytes, encoding) => {
        const key = createHash("sha512").update(String(seed)).digest().subarray(0, bytes).toString(encoding);
        expect(secretsIn(`SETTING=${key}`)).toContain(key);
      },
    ),
    { numRuns: 3000 },
  );
});

test("every line of a variable is secret, however many it has", () => {
  const lines = Array.from({ length: 600 }, (_, index) => `${VALUE}${index}`);
  expect(secretsInVariables({ KEYSTORE: lines.join("\n") })).toEqual(expect.arrayContaining(lines));
});
