#!/usr/bin/env node
// What `npm install -g` links as `naipe`. It starts the Deno that npm installed beside it.

const { spawn } = require("node:child_process");
const { join } = require("node:path");
const process = require("node:process");

// That package's own launcher would pass on no signal, so it is only asked for the binary.
const deno = require("deno/install_api.cjs").runInstall();
const child = spawn(deno, [
  "run",
  "--quiet",
  "--unstable-lazy-dynamic-imports",
  "--allow-read",
  "--allow-write",
  "--allow-run",
  `--config=${join(__dirname, "../../deno.json")}`,
  join(__dirname, "main.ts"),
  ...process.argv.slice(2),
], { stdio: "inherit" });

// On Windows Ctrl-C reaches the child by itself, and `kill` would give it no time to clean up.
const passOn = process.platform === "win32" ? () => {} : (signal) => child.kill(signal);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, passOn);

child.on("error", (error) => {
  console.error(`naipe: cannot start Deno: ${error.message}`);
  process.exit(2);
});
child.on("exit", (code, signal) => {
  if (!signal) process.exit(code);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
