import { SetupError } from "../../outcome.js";
import { isLockfile } from "../../paths/lockfiles.js";
import type { DiffPart } from "./brief.js";

const MAX_PART_CHARS = 200_000;
const MAX_PARTS = 10;

/** Packs pieces, in order, into as few texts as fit the limit. */
function packed(pieces: readonly string[]): string[] {
  const parts = [""];
  for (const piece of pieces) {
    if (parts.at(-1) !== "" && parts.at(-1)!.length + piece.length > MAX_PART_CHARS) parts.push("");
    parts[parts.length - 1] += piece;
  }
  return parts;
}

const headerOf = (file: string): string => file.slice(0, `${file}\n`.indexOf("\n"));

/** Cuts a patch between files, and between lines where one file is too long. Nothing is left out. */
export function partsOf(patch: string): DiffPart[] {
  const files = patch.split(/(?<=\n)(?=diff --git )/);
  const isLockFile = (file: string): boolean => isLockfile(headerOf(file).replace(/"$/, ""));
  const pieces = files
    .filter((file) => !isLockFile(file))
    .flatMap((file) =>
      packed(file.split(/(?<=\n)/)).map((piece, index) => (index ? `${headerOf(file)} (continued)\n${piece}` : piece)),
    );
  const texts = packed(pieces);
  if (texts.length > MAX_PARTS || texts.some(({ length }) => length > 2 * MAX_PART_CHARS)) {
    throw new SetupError(
      `The diff has ${patch.length} characters, too many to review in ${MAX_PARTS} parts of ${MAX_PART_CHARS}. ` +
        "Split the unit, or keep generated files out of it.",
    );
  }
  const generated = files.filter(isLockFile).join("");
  return texts.map((text, index) => ({
    text,
    generated: index === 0 ? generated : undefined,
    note:
      texts.length > 1
        ? `This is part ${index + 1} of ${texts.length}. The other parts get a review of their own, and the working copy holds them all.`
        : undefined,
  }));
}
