// Starts the real binary, and nginx with the shipped configuration, on loopback.

import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const PUZZLE = "4......1....3.2....6........8.1.6.4..9..83.2.7169....3......46....4....7..76.1.38";
export const SOLUTION = "423867915975312684168549372382156749594783126716924853839275461651438297247691538";
export const F_PUZZLES_LINK = {
  url: "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCALhNAbO8QHUATgJwFsYACQe9IRUBzYiAEwQG1XgBfZLn70AG4BDLAFdcKEHQgCYAOwRpi4zgF1kHEMLG4AzPRnzFymPzN91m7eIQAmA7IXwlKvjy0ibSB0ecmzlrxBAeroABYwZAD25GiRbKBYEHIwYGysIABKAIwAwtm0WXm2hTm5uiCqqmqoTBAAZvWR8gDGuJptWFhp8BmZiOWlA4iVNeBCckwA7hAtYWCipAkgnVgIWQAMuSOo1rggAKwgapxAA==",
  title: "Wärme ◯",
  solution: "1234341221434321",
};

/** In SudokuPad's own format. No rule of ours fits its line, and without that its clues have several solutions. */
export const WITH_LOST_RULE = JSON.stringify({
  id: "spiral",
  cells: ["123.", "34..", "....", "...."].map((row) => [...row].map((value) => (value === "." ? {} : { value: Number(value) }))),
  regions: [[0, 0], [0, 2], [2, 0], [2, 2]].map(([row, col]) => [[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]]),
  lines: [{ wayPoints: [[1.5, 2.5], [2.5, 2.5], [2.5, 0.5]], color: "#67f067", thickness: 10 }],
  metadata: { title: "Spiral", rules: "The green line spells a year.", solution: "1234341243212143" },
});

export const onPath = (program) => process.env.PATH.split(delimiter).map((folder) => join(folder, program)).find(existsSync);

/** The headless shell is the same engine without the browser around it, and opens a page in half the time. */
const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? onPath("chromium");

export const startBrowser = () => chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function start(command, args, host, port, probe) {
  const child = spawn(command, args, { stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(child, "exit");
  const url = `http://${host}:${port}`;
  const stop = () => (child.kill("SIGTERM"), exited);
  for (let tries = 0; tries < 500; tries++) {
    if (await fetch(url + probe).then((response) => response.ok, () => false)) return { host, port, url, stop };
    await sleep(20);
  }
  await stop();
  throw new Error(`${command} didn't start`);
}

export async function startReplica({ host = "127.0.0.1", port, origins = "*" } = {}) {
  port ??= await freePort();
  const args = ["--host", host, "--port", `${port}`, "--cors-origins", origins];
  return start(process.env.SUDOKUD ?? "target/release/sudokud", args, host, port, "/readyz");
}

/** Stands in for Docker's name server: sudokud-N has the address of the Nth replica, for Docker's ten minutes. */
async function startNameServer(replicas) {
  const socket = createSocket("udp4").on("message", (query, { port, address }) => {
    const { host } = replicas[query.toString("latin1").match(/sudokud-(\d)/)[1] - 1];
    const head = [query[0], query[1], 0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0];
    const record = [0xc0, 12, 0, 1, 0, 1, 0, 0, 2, 88, 0, 4, ...host.split(".").map(Number)];
    socket.send(Buffer.from([...head, ...query.subarray(12), ...record]), port, address);
  });
  await once(socket.bind(0, "127.0.0.1").unref(), "listening");
  return socket;
}

/** Only the addresses, the scratch folder, the log level and the given options differ from what Compose runs. */
export async function startGateway(replicas, { origins = "*", rate } = {}) {
  const names = await startNameServer(replicas);
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "sudokud-"))];
  chmodSync(folder, 0o755);
  const configuration = readFileSync("deploy/nginx.conf", "utf8")
    .replace("${SUDOKUD_CORS_ORIGINS}", origins)
    .replace(/(?<=rate=)[^;]+/, (shipped) => rate ?? shipped)
    .replace(/resolver [\d.]+/g, `resolver 127.0.0.1:${names.address().port}`)
    .replace(/sudokud-(\d):8080/g, (_, number) => `sudokud-${number}:${replicas[number - 1].port}`)
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace("listen [::]:8080", `listen [::1]:${port}`)
    .replace("stderr warn", "stderr alert")
    .replaceAll("/tmp/", `${folder}/`);
  writeFileSync(join(folder, "nginx.conf"), configuration);
  // As root, nginx would look for a group named nobody, which Debian lacks.
  const user = process.getuid() === 0 ? "user nobody nogroup;" : "";
  const args = ["-e", "stderr", "-c", join(folder, "nginx.conf"), "-g", `daemon off; ${user}`];
  const gateway = await start("nginx", args, "127.0.0.1", port, "/sudoku/readyz");
  const stop = async () => {
    await gateway.stop();
    names.close();
    rmSync(folder, { recursive: true });
  };
  return { ...gateway, folder, stop };
}
