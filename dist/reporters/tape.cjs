// Listens to tape's tests. Left alone, tape dies at the first test that throws or file that does not load.
const { existsSync } = require("fs");
const Module = require("module");
const { fileURLToPath } = require("url");
const {
  isWantedFile,
  isWantedTitle,
  mainScript,
  messageOf,
  stopPreloading,
  untilFailure,
  writeReport,
} = require("./shared.cjs");

const entries = new Map();
const unloaded = [];
const running = [];
let started = false;

function start() {
  if (started) return;
  started = true;
  stopPreloading(__filename);
  // tape's own listener fails the tests that never ended, and then exits.
  const { reallyExit } = process;
  let written = false;
  const finish = () => {
    if (!written) writeReport([...[...entries.values()].filter(({ status }) => status), ...unloaded]);
    written = true;
  };
  process.reallyExit = (code) => (finish(), reallyExit.call(process, code || Number(unloaded.length > 0)));
  process.once("exit", () => {
    if (unloaded.length > 0) process.exitCode = 1;
  });
  const { emit } = process;
  process.emit = function (name, ...rest) {
    const result = emit.call(this, name, ...rest);
    if (name === "exit") finish();
    return result;
  };
  process.on("uncaughtException", (error) => {
    if (process.listenerCount("uncaughtException") > 1) return;
    if (running.length > 0) return failWith(running.at(-1), error);
    noteUnloaded(error?.requireStack?.[0] ?? mainScript(), error, true);
    process.exit(1);
  });
}

function noteUnloaded(file, error, blocksAll) {
  console.error(`${file} did not load:`, error);
  if (blocksAll || isWantedFile(file)) unloaded.push({ unloaded: file, message: messageOf(error), blocksAll });
}

function failWith(test, error) {
  test.error(error || new Error("It threw."));
  if (!test.ended) test.end();
}

/** The file that is declaring a test. */
function caller() {
  const paths = new Error().stack.match(/(file:\/\/)?\/[^()\n]+?(?=:\d+:\d+\)?$)/gm) ?? [];
  const path = paths.find((one) => !one.includes("/node_modules/") && existsSync(one.replace(/^file:\/\//, ""))) ?? "";
  return path.startsWith("file:") ? fileURLToPath(path) : path;
}

function watch(test, file, parents) {
  const entry = { file, suite: parents.map(({ name }) => name), name: test.name };
  entries.set(test, entry);
  test.on("test", (child) => watch(child, file, [...parents, entry]));
  // It has failed until it ends.
  test.on("prerun", () => {
    running.push(test);
    entry.status = "failed";
  });
  test.on("result", (result) => {
    if (typeof result === "string" || result.ok || result.todo || result.skip) return;
    for (const each of [...parents, entry]) {
      each.status = "failed";
      each.message ??= `${result.name}\n${result.error?.stack ?? ""}`;
    }
  });
  test.on("end", () => {
    running.splice(running.indexOf(test) >>> 0, 1);
    if (!entry.message) entry.status = test._skip || test._todo || !test._cb ? "skipped" : "passed";
  });
}

function patchResults({ prototype }) {
  const { push } = prototype;
  prototype.push = function (test) {
    const file = caller();
    if (!isWantedFile(file) || !isWantedTitle(test.name)) return;
    watch(test, file, []);
    push.call(this, test);
  };
}

function patchTest({ prototype }) {
  const { run } = prototype;
  prototype.run = function () {
    if (untilFailure && [...entries.values()].some(({ message }) => message)) this._skip = true;
    try {
      run.call(this);
    } catch (error) {
      failWith(this, error);
    }
  };
}

const patched = new WeakSet();
const load = Module._load;
Module._load = function (request, parent, ...rest) {
  const from = /\/tape\/(index\.js|bin\/tape)$/.exec(parent?.filename ?? "")?.[1];
  if (from === "bin/tape" && request.startsWith("/")) {
    try {
      return load.call(this, request, parent, ...rest);
    } catch (error) {
      return noteUnloaded(request, error);
    }
  }
  const loaded = load.call(this, request, parent, ...rest);
  if (from && request === "./import-or-require")
    return (file) => new Promise((done) => done(loaded(file))).catch((error) => noteUnloaded(file, error));
  const patch = from && { "./lib/results": patchResults, "./lib/test": patchTest }[request];
  if (patch && !patched.has(loaded)) {
    patched.add(loaded);
    patch(loaded);
    start();
  }
  return loaded;
};
