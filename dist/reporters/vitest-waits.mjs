// Keeps vitest's main process after a failed run, as its watch mode does. See waiting-runner.ts.
import { connect } from "node:net";
import { createInterface } from "node:readline";

/** Only where tests get new workers, and no set-up of the project's lives on in this process. */
const startsAfresh = ({ config }) => config.isolate && !config.browser?.enabled && config.globalSetup.length === 0;

export function waitAfterFailure(vitest, specifications) {
  const socketPath = process.env.SLICEGATE_WAIT;
  if (!socketPath || !vitest.invalidateFile || !vitest.runTestSpecifications) return;
  const close = vitest.close.bind(vitest);
  vitest.close = async () => {
    const all = [vitest, ...vitest.projects];
    if (process.exitCode !== 1 || !specifications()?.length || !all.every(startsAfresh)) return close();
    const socket = connect(socketPath);
    for await (const line of createInterface({ input: socket })) {
      const { changed, untilFailure } = JSON.parse(line);
      for (const path of changed) vitest.invalidateFile(path);
      for (const { config } of all) config.bail = Number(untilFailure);
      process.exitCode = 0;
      await vitest.runTestSpecifications(specifications());
      socket.write(String(process.exitCode));
    }
    return close();
  };
}
