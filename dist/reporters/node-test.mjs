import { resolve } from "node:path";
import { inspect } from "node:util";

const line = (entry) => `${JSON.stringify(entry)}\n`;

// An arrow function, since borp takes any other for a class.
export default (events) => report(events);

async function* report(events) {
  const open = [];
  const printed = new Map();
  for await (const { type, data } of events) {
    if (type === "test:start") open[data.nesting] = data.name;
    if (type === "test:stderr") {
      const file = resolve(data.file);
      printed.set(file, `${printed.get(file) ?? ""}${data.message}`.slice(-4000));
    }
    if (type !== "test:pass" && type !== "test:fail") continue;

    const { error, type: kind } = data.details;
    const file = data.file?.startsWith("file:") ? decodeURIComponent(new URL(data.file).pathname) : (data.file ?? "");
    const message = error && (typeof error.cause === "object" ? inspect(error.cause) : error.message);
    if (data.nesting === 0 && resolve(data.name) === file) {
      const died = Boolean(error?.signal) || error?.failureType === "testTimeoutFailure";
      if (error && error.failureType !== "subtestsFailed")
        yield line({ unloaded: file, message: printed.get(file) ?? message, died });
    } else if (kind !== "suite" || (error && error.failureType !== "subtestsFailed")) {
      const status = data.todo !== undefined || data.skip !== undefined ? "skipped" : error ? "failed" : "passed";
      yield line({ file, suite: open.slice(0, data.nesting), name: data.name, status, message });
    }
  }
  yield line({ end: true });
}
