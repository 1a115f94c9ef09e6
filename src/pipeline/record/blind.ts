import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";

/** By path, the files of a unit's blind tests. They are stored packed, so that no search of the repository shows their values. */
export const blindSchema = z.record(z.string(), z.base64());
export type PackedBlind = z.infer<typeof blindSchema>;

export const MAX_BLIND_BYTES = 100_000;

const mapValues = (
  files: Readonly<Record<string, string>>,
  change: (value: string) => string,
): Record<string, string> => Object.fromEntries(Object.entries(files).map(([path, value]) => [path, change(value)]));

export const packBlind = (files: Readonly<Record<string, string>>): PackedBlind =>
  mapValues(files, (text) => gzipSync(text).toString("base64"));

export const unpackBlind = (packed: PackedBlind = {}): Record<string, string> =>
  mapValues(packed, (value) =>
    gunzipSync(Buffer.from(value, "base64"), { maxOutputLength: MAX_BLIND_BYTES }).toString(),
  );
