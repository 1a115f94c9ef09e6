module.exports = class Reporter {
  async onRunComplete(_, { testResults }) {
    const { writeFileSync } = await import("node:fs");
    const lines = testResults.flatMap(({ testFilePath: file, testExecError, failureMessage, testResults: tests }) => [
      ...(testExecError ? [{ unloaded: file, message: failureMessage ?? testExecError.message }] : []),
      ...tests.map(({ ancestorTitles, title, status, failing, failureMessages }) => ({
        file,
        suite: ancestorTitles,
        name: title,
        status: status === "failed" || (status === "passed" && !failing) ? status : "skipped",
        message: failureMessages.join("\n"),
      })),
    ]);
    writeFileSync(
      process.env.SLICEGATE_LINES,
      [...lines, { end: true }].map((line) => JSON.stringify(line)).join("\n"),
    );
  }
};
