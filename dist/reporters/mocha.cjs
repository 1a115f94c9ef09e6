// Loaded with `--require`. A reporter would not do: mocha dies at the first file that does not load.
const { resolve } = require("path");
const { isWantedFile, isWantedTitle, messageOf, untilFailure, writeReport } = require("./shared.cjs");

// A test of a command line would take this file's option for its own.
const named = process.argv.indexOf(__filename);
if (named > 0) process.argv.splice(named - 1, 2);

// The copy that is running, whatever its version and wherever it is installed.
const { prototype } = Object.values(require.cache)
  .map((module) => module.exports)
  .find((one) => typeof one === "function" && one.prototype?.loadFiles && one.prototype.addFile);
const { loadFiles, loadFilesAsync, run } = prototype;
const unloaded = new Map();
const lines = [];

function noteUnloaded(file, error) {
  console.error(`${file} did not load:`, error);
  unloaded.set(resolve(file), messageOf(error));
}

/** Drops the tests that were not asked for. All files load even so, since any may hold hooks for the rest. */
function prune(suite) {
  suite.bail(untilFailure);
  suite.tests = suite.tests.filter(
    ({ file, title }) => !unloaded.has(file) && isWantedFile(file) && isWantedTitle(title),
  );
  suite.suites.forEach(prune);
}

prototype.loadFiles = function (done) {
  const { files } = this;
  for (const file of files) {
    this.files = [file];
    try {
      loadFiles.call(this);
    } catch (error) {
      noteUnloaded(file, error);
    }
  }
  this.files = files;
  prune(this.suite);
  done?.();
};

if (loadFilesAsync)
  prototype.loadFilesAsync = async function (...options) {
    const { files } = this;
    for (const file of files) {
      this.files = [file];
      await loadFilesAsync.apply(this, options).catch((error) => noteUnloaded(file, error));
    }
    this.files = files;
    prune(this.suite);
  };

// A file that threw inside `describe` leaves that group open for the files after it.
const groupsOf = ({ parent }) =>
  !parent || parent.root ? [] : [...groupsOf(parent), ...(unloaded.has(parent.file) ? [] : [parent.title])];
const testsIn = (suite) => [...suite.tests, ...suite.suites.flatMap(testsIn)];
const reported = new Set();

function add(test, status, error) {
  const file = test.file ?? test.parent?.file ?? "";
  reported.add(test.retriedTest?.() ?? test).add(test);
  lines.push({ file, suite: groupsOf(test), name: test.title, status, message: error && messageOf(error) });
}

prototype.run = function (done) {
  const runner = run.call(this, (failures) => {
    const broken = [...unloaded].filter(([file]) => isWantedFile(file));
    writeReport([...lines, ...broken.map(([file, message]) => ({ unloaded: file, message }))]);
    done?.(failures + broken.length);
  });
  runner.on("pass", (test) => add(test, "passed"));
  runner.on("pending", (test) => add(test, "skipped"));
  runner.on("fail", (failed, error) => {
    // A hook that fails takes with it the tests that had yet to run.
    const stopped = failed.type === "hook" ? testsIn(failed.parent).filter((test) => !reported.has(test)) : [];
    for (const test of stopped.length > 0 ? stopped : [failed]) add(test, "failed", error);
  });
  return runner;
};
