const { appendFileSync, realpathSync } = require("fs");
const { resolve } = require("path");

const report = process.env.SLICEGATE_LINES;
const { files, pattern, untilFailure } = JSON.parse(process.env.SLICEGATE_SELECT || "{}");
const wantedFiles = files && new Set(files.map((file) => resolve(file)));

exports.untilFailure = Boolean(untilFailure);
exports.isWantedFile = (file) => !wantedFiles || wantedFiles.has(resolve(file || "."));
exports.isWantedTitle = (title) => new RegExp(pattern || "").test(title);
exports.messageOf = (error) => (error && error.stack ? `${error}\n${error.stack}` : String(error));

// Some runners take any value for a title, and pass it on as it is.
const titled = (line) => (line.status ? { ...line, suite: line.suite.map(String), name: String(line.name) } : line);

/** It appends, since a project's script may start its runner more than once. */
exports.writeReport = (lines) =>
  appendFileSync(report, [...lines.map(titled), { end: true }].map((line) => `${JSON.stringify(line)}\n`).join(""));

/** The real path of the script that this process runs. */
exports.mainScript = () => {
  try {
    return realpathSync(require.resolve(process.argv[1]));
  } catch {
    return "";
  }
};

/** Keeps a preload from the processes that the tests themselves start. */
exports.stopPreloading = (script) => {
  process.env.NODE_OPTIONS = (process.env.NODE_OPTIONS || "").replace(` --require "${script}"`, "");
};
