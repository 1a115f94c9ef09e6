// act closes a failed step's terminal without reading what is left in it. Staying a moment saves the last lines.
const { isatty } = process.getBuiltinModule("node:tty");

process.on("exit", () => {
  if (process.exitCode && isatty(1)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
});
