// Starts the real binary, and nginx with the shipped configuration, on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const PUZZLE = "4......1....3.2....6........8.1.6.4..9..83.2.7169....3......46....4....7..76.1.38";
export const SOLUTION = "423867915975312684168549372382156749594783126716924853839275461651438297247691538";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function start(command, args, port, probe) {
  const child = spawn(command, args, { stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(child, "exit");
  const url = `http://127.0.0.1:${port}`;
  const stop = () => (child.kill("SIGTERM"), exited);
  for (let tries = 0; tries < 500; tries++) {
    if (await fetch(url + probe).then((response) => response.ok, () => false)) return { port, url, stop };
    await sleep(20);
  }
  await stop();
  throw new Error(`${command} didn't start`);
}

export async function startReplica(port) {
  port ??= await freePort();
  return start(process.env.SUDOKUD ?? "target/release/sudokud", ["--port", `${port}`], port, "/readyz");
}

/** Only the addresses and the scratch folder differ from what is shipped. */
export async function startGateway(replicas) {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "sudokud-"))];
  chmodSync(folder, 0o755);
  const configuration = readFileSync("deploy/nginx.conf", "utf8")
    .replace(/sudokud-(\d):8080/g, (_, number) => `127.0.0.1:${replicas[number - 1].port}`)
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace("stderr warn", "stderr crit")
    .replaceAll("/tmp/", `${folder}/`);
  writeFileSync(join(folder, "nginx.conf"), configuration);
  const args = ["-e", "stderr", "-c", join(folder, "nginx.conf"), "-g", "daemon off;"];
  const gateway = await start("nginx", args, port, "/sudoku/readyz");
  return { ...gateway, stop: () => gateway.stop().then(() => rmSync(folder, { recursive: true })) };
}
