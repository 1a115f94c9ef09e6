// A change may not pass its lint, type and build checks by editing them. The base's are run as the base has them.
import { floorAfterHead } from "../../floors/older-tests/new-forms.js";
import type { OldForm } from "../../floors/older-tests/old-form.js";
import type { Finding, Floor } from "../../floors/types.js";
import { some, tail } from "../../text/plain.js";

/** `required` are the checks that the base passes. */
export function olderChecks({ paths, tree }: OldForm["settings"], required: readonly string[]): Floor {
  const waits = (message: string): Finding => ({ code: "check-settings", severity: "wait", path: paths[0], message });

  return floorAfterHead("checks", function* (change) {
    if (paths.length === 0 || required.length === 0) return [];
    const title = "running the checks as they were";
    const [run] = yield [{ name: "older-checks", title, tree, commands: required }];
    const failed = [...run!.setup, ...run!.commands].filter(({ passed }) => !passed);
    const dropped = required.filter((command) => !change.checks.includes(command));
    const isReplaced = change.checks.length >= required.length;
    return [
      ...failed.map(({ command, output }) =>
        waits(`With ${some(paths)} put back, \`${command}\` ${tail(output, 1000)}`),
      ),
      ...(failed.length > 0 || isReplaced ? [] : dropped).map((command) => waits(`\`${command}\` is no longer run.`)),
    ];
  });
}
