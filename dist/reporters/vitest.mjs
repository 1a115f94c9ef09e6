import shared from "./shared.cjs";
import { waitAfterFailure } from "./vitest-waits.mjs";

const messageOf = (errors = []) => errors.map((error) => error.stack ?? error.message).join("\n");

function* entries(task, file, suite) {
  // Up to 0.26 a result holds one error.
  const { state, error, errors = error && [error] } = task.result ?? {};
  const message = messageOf(errors);
  if (!task.tasks) {
    const status = state === "fail" ? "failed" : state === "pass" && !task.fails ? "passed" : "skipped";
    yield { file, suite, name: task.name, status, message };
    return;
  }
  const whole = task.filepath !== undefined;
  if (message && whole) yield { unloaded: file, message };
  else if (message) yield { file, suite, name: task.name, status: "failed", message };
  for (const child of task.tasks) yield* entries(child, file, whole ? [] : [...suite, task.name]);
}

export default class Reporter {
  onInit(vitest) {
    waitAfterFailure(vitest, () => this.specifications);
  }

  onTestRunStart(specifications) {
    this.specifications = specifications;
    this.written = false;
  }

  // Up to vitest 3.
  onFinished(files = [], errors = []) {
    const lines = files.flatMap((file) => [...entries(file, file.filepath, [])]);
    if (errors.length > 0) lines.push({ unexplained: messageOf(errors) });
    // Vitest 3 calls both methods.
    if (!this.written) shared.writeReport(lines);
    this.written = true;
  }

  onTestRunEnd(modules, errors) {
    this.onFinished(
      modules.map((module) => module.task),
      errors,
    );
  }
}
