// Machines unlike this one, made of namespaces that end with the test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { CLI } from "./system.ts";

const IS_ROOT = process.getuid() === 0;
const NEW_USER_NAMESPACE = ["--map-current-user", "--keep-caps"];

/**
 * A mount namespace in which `script` has run. `command` starts the command line in it,
 * and `seen(file)` is the path at which the test finds what that sees.
 */
export async function withMounts(script, cwd) {
  const holding = `${script}\nexec cat`;
  const holder = spawn("unshare", [...(IS_ROOT ? [] : NEW_USER_NAMESPACE), "--mount", "bash", "-ec", holding], { cwd });
  onTestFinished(() => void holder.kill());
  holder.stdin.on("error", () => {}).write("ready\n");
  await Promise.race([
    once(holder.stdout, "data"),
    text(holder.stderr).then((message) => Promise.reject(new Error(`The mounts failed: ${message}`))),
  ]);
  const enter = [
    "nsenter",
    `--target=${holder.pid}`,
    "--mount",
    ...(IS_ROOT ? [] : ["--user", "--preserve-credentials"]),
  ];
  return {
    command: [...enter, "env", "--chdir", cwd, ...CLI],
    seen: (file) => `/proc/${holder.pid}/root${file}`,
  };
}

/** Mounts a small disk on `folder`, with what the folder holds and `spare` kilobytes more. */
export const smallDisk = (folder, spare) => `
  mkdir -p ${folder}; content=$(mktemp); tar -C ${folder} -cf $content .
  mount -t tmpfs tmpfs ${folder}; tar -C ${folder} -xpf $content; rm $content
  mount -o remount,size=$(($(df -k --output=used ${folder} | tail -1) + ${spare}))k -t tmpfs tmpfs ${folder}`;

/** The command line as in a container that allows no namespaces at all. */
export const WITHOUT_NAMESPACES = [
  ...["unshare", ...NEW_USER_NAMESPACE, "sh", "-ec"],
  'echo 0 > /proc/sys/user/max_user_namespaces; exec setpriv --bounding-set=-all --ambient-caps=-all --inh-caps=-all "$@"',
  ...["sh", ...CLI],
];
