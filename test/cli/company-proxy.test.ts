import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { openDesk } from "../support/desk.ts";
import { done, fix } from "../support/project.ts";

/** It tunnels to the scripted model, whatever it is asked for. */
async function startCompanyProxy(model) {
  const tunnels = [];
  const server = http.createServer().on("connect", ({ url, headers }, client) => {
    tunnels.push({ to: url, login: atob(headers["proxy-authorization"].replace("Basic ", "")) });
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(client, net.connect(Number(new URL(model.url).port), "127.0.0.1"), client, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://gate:proxy-pass-7@127.0.0.1:${server.address().port}`, tunnels };
}

test.each(["http_proxy", "ALL_PROXY"])("the model is reached through the proxy that %s names", async (name) => {
  const desk = await openDesk({ work: [fix, done] });
  const { url, tunnels } = await startCompanyProxy(desk.model);
  expect((await desk.run({ env: { [name]: url } })).verdict).toMatchObject({ outcome: "changed", proceed: true });
  expect(tunnels).toEqual(
    desk.model.requests.map(() => ({ to: new URL(desk.model.url).host, login: "gate:proxy-pass-7" })),
  );
});

test("a host in NO_PROXY is reached directly", async () => {
  const desk = await openDesk({ work: [fix, done] });
  const { url, tunnels } = await startCompanyProxy(desk.model);
  const { verdict } = await desk.run({ env: { http_proxy: url, NO_PROXY: "example.com, 127.0.0.1" } });
  expect({ proceed: verdict.proceed, tunnels }).toEqual({ proceed: true, tunnels: [] });
});
