// ava takes no reporter, and its TAP shortens the names of files. So this listens to the events of its run.
const { pathToFileURL } = require("url");
const { isMainThread } = require("worker_threads");
const { mainScript, stopPreloading, writeReport } = require("./shared.cjs");

const home = /^(.*\/ava)\/(entrypoints\/)?cli\.m?js$/.exec(mainScript())?.[1];
const CRASH = /^(uncaught-exception|unhandled-rejection|internal-error|hook-failed|worker-failed|missing-ava-import)$/;
const tests = new Map();
const crashes = new Map();

function note({ type, testFile: file = "", title: name, err, skip, todo, knownFailing }) {
  const details = (err?.formattedDetails ?? err?.values ?? []).map(({ label, formatted }) => `${label}\n${formatted}`);
  const message = [`${err?.name ?? type}: ${err?.message ?? ""}`, ...details, err?.stack ?? ""].join("\n");
  const set = (more) => tests.set(`${file}\0${name}`, { file, suite: [], name, ...more });
  if (type === "selected-test") set(skip || todo ? { status: "skipped" } : {});
  else if (type === "test-passed") set({ status: knownFailing ? "skipped" : "passed" });
  else if (type === "test-failed") set({ status: "failed", message });
  else if (CRASH.test(type) && !crashes.has(file)) crashes.set(file, message);
}

function finish() {
  const stoppedEarly = process.argv.includes("--fail-fast");
  const lines = [...tests.values()].flatMap((test) => {
    if (test.status) return test;
    if (stoppedEarly && !crashes.has(test.file)) return [];
    return { ...test, status: "failed", message: crashes.get(test.file) ?? "It did not finish." };
  });
  const explained = new Set(lines.filter(({ status }) => status === "failed").map(({ file }) => file));
  for (const [file, message] of crashes) if (!explained.has(file)) lines.push({ unloaded: file, message });
  writeReport(lines);
}

if (home && isMainThread) {
  stopPreloading(__filename);
  import(pathToFileURL(`${home}/lib/run-status.js`)).then(({ default: { prototype } }) => {
    const { emitStateChange } = prototype;
    prototype.emitStateChange = function (event) {
      note(event);
      return emitStateChange.call(this, event);
    };
    process.on("exit", finish);
  });
}
