// A lock between processes on Linux. It is an abstract socket, so it leaves no file and ends with its holder, however that ends.
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { isSystemError } from "../problem.ts";

const PAUSE_MS = 20;

/** Waits until nobody else has the folder's lock. Null if `signal` ends that wait. */
export async function lockFolder(folder: string, signal: AbortSignal): Promise<AsyncDisposable | null> {
  const { dev, ino } = fs.statSync(folder, { bigint: true });
  for (;;) {
    // A connection that stayed open would keep the holder from ending.
    const server = net.createServer((connection) => connection.destroy());
    try {
      await once(server.listen({ path: `\0rework-gate-${dev}-${ino}`, exclusive: true }), "listening");
      return server;
    } catch (error) {
      if (!isSystemError(error) || error.code !== "EADDRINUSE") throw error;
    }
    if (signal.aborted) return null;
    await sleep(PAUSE_MS);
  }
}
