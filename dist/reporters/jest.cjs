const { writeReport } = require("./shared.cjs");

// Jest has read the options that Slicegate added, which begin here. A test of a command line would take them for its own.
const added = process.argv.lastIndexOf("--reporters=default");
if (added > 0) process.argv.splice(added);

// Jest gives no type to the error of a worker that a signal ended.
const endedWorker = ({ type, message }) => type === "WorkerError" || /^A jest worker process /.test(message);

module.exports = class Reporter {
  onRunComplete(_, { testResults }) {
    const lines = testResults.flatMap(({ testFilePath: file, testExecError, failureMessage, testResults: tests }) => [
      ...(testExecError
        ? [{ unloaded: file, message: failureMessage ?? testExecError.message, died: endedWorker(testExecError) }]
        : []),
      ...tests.map(({ ancestorTitles, title, status, failing, failureMessages }) => ({
        file,
        suite: ancestorTitles,
        name: title,
        status: status === "failed" || (status === "passed" && !failing) ? status : "skipped",
        message: failureMessages.join("\n"),
      })),
    ]);
    // After a bail, Jest may call this twice.
    if (!this.written) writeReport(lines);
    this.written = true;
  }
};
