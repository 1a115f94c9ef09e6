// Loaded into the measured process. At exit it notes its peak memory, and when each of its children ran.
import { subscribe } from "node:diagnostics_channel";
import { writeFileSync } from "node:fs";

const children = [];
// A variable that differs for each run would keep a remembered base from being used.
const { PROBE_FILE } = process.env;
delete process.env.PROBE_FILE;

subscribe("child_process", ({ process: child }) =>
  child.once("spawn", () => {
    const start = performance.now();
    child.once("exit", () => children.push({ command: child.spawnargs.join(" "), start, end: performance.now() }));
  }),
);

process.on("exit", () => {
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  writeFileSync(PROBE_FILE, JSON.stringify({ megabytes, end: performance.now(), children }));
});
