import { readFile, stat } from "node:fs/promises";
import { messageOf, SetupError } from "../outcome.js";

/** A file that the user named, as text. `what` names it in errors, as in "plan". */
export async function readTextFile(path: string, what: string, maxBytes: number): Promise<string> {
  const unreadable = (error: NodeJS.ErrnoException): never => {
    const missing = error.code === "ENOENT" || error.code === "ENOTDIR";
    throw new SetupError(
      missing
        ? `The ${what} ${path} does not exist. Check the path.`
        : `The ${what} ${path} cannot be read (${messageOf(error)}). Check its permissions.`,
    );
  };
  const checkSize = (bytes: number): void => {
    if (bytes <= maxBytes) return;
    const limit = `${Number((maxBytes / 2 ** 20).toPrecision(3))} MB`;
    throw new SetupError(`The ${what} ${path} is larger than the limit of ${limit}. Shorten or split it.`);
  };

  const stats = await stat(path).catch(unreadable);
  if (stats.isDirectory()) throw new SetupError(`The ${what} ${path} is a folder. Give the path of a file.`);
  if (stats.isCharacterDevice() || stats.isBlockDevice())
    throw new SetupError(`The ${what} ${path} is a device. Give the path of a file.`);
  checkSize(stats.size);
  const bytes = await readFile(path).catch(unreadable);
  // A pipe has no size until it has been read.
  checkSize(bytes.length);
  return new TextDecoder().decode(bytes);
}
