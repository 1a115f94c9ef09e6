const { writeReport } = require("./shared.cjs");

const groupsOf = ({ parent }) =>
  parent.type === "describe" ? [...groupsOf(parent), parent.title].filter(Boolean) : [];
const fileOf = (node) => (node.type === "file" ? node.location.file : fileOf(node.parent));

function entryOf(test) {
  const last = test.results.at(-1);
  const ran = last && !/^(skipped|interrupted)$/.test(last.status);
  const status = ran && !test.ok() ? "failed" : ran && test.expectedStatus === "passed" ? "passed" : "skipped";
  return { file: fileOf(test.parent), suite: groupsOf(test), name: test.title, status, message: last?.error?.message };
}

module.exports = class Reporter {
  errors = [];

  onBegin(_, suite) {
    this.suite = suite;
  }

  onError(error) {
    this.errors.push(error);
  }

  onEnd() {
    const tests = (this.suite?.allTests() ?? []).map(entryOf);
    const errors = this.errors.filter(
      ({ message }) => !/^(Error: No tests found|\W*\d*m?Testing stopped early)/.test(message),
    );
    // Playwright runs no test at all once a file has failed to load.
    const lineOf = ({ message = "", stack = "", location }) => {
      const file = /imported from (\/.*)/.exec(message)?.[1] ?? location?.file;
      return tests.length === 0 && file
        ? { unloaded: file, message, blocksAll: true }
        : { unexplained: stack || message };
    };
    writeReport([...tests, ...errors.map(lineOf)]);
  }
};
