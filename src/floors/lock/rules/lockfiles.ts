// Test packages that a lockfile takes from somewhere other than their own name in a registry.
// A frozen install follows the lockfile, whatever package.json says.
import { posix } from "node:path";
import { jsonOf, objectOf, type Json } from "../../../text/json.js";
import { TEST_PACKAGE } from "./package-json.js";
import type { Parts } from "./rule.js";

/** A package, and what is unusual about its source. */
type Entry = [name: string, place: string, unusual: unknown];

const VERSION = /^\d+\.\d+\.\d+[\w.+-]*($|\()/;
const CLASSIC_HEAD = /^"?[@\w][^\\\r]*:$/;
const CLASSIC_FIELD = /^( {2}){1,2}("[^"\\\r]*"|[^\s"]+)(:| "[^"\\\r]*"| [^\s"]+)$/;

const nameIn = (spec: string): string => /^\/?((@[^/]+\/)?[^@/]+)/.exec(spec)?.[1] ?? "";
const namesIn = (specs: string): string[] => specs.split(/ *, */).map(nameIn);
const entriesOf = (value: unknown): [string, Json][] =>
  Object.entries(objectOf(value)).map(([key, inner]) => [key, objectOf(inner)]);
const isRelease = (spec: string, prefix: string): boolean =>
  spec.startsWith(prefix) && VERSION.test(spec.slice(prefix.length));

/** Whether it is absent, or where a registry keeps this package. */
function isUsual(url: unknown, name: string): boolean {
  if (typeof url !== "string") return true;
  const path = /^https?:/.test(url) && URL.canParse(url) ? new URL(url).pathname : "";
  return (
    /\/((@[^/]+\/)?[^/]+)\/-\/(@[^/]+\/)?[^/]+$/.exec(path.replace(/%2f/gi, "/").replace(/%40/g, "@"))?.[1] === name
  );
}

const npm = (lock: Json): Entry[] =>
  entriesOf(lock.packages).map(([place, { link, name: real, resolved }]) => {
    const name = place.split("node_modules/").slice(1).at(-1) ?? "";
    return [name, place, (link || (real ?? name) !== name || !isUsual(resolved, name)) && [real, resolved]];
  });

function pnpm(lock: Json): Entry[] {
  const users = [[".", lock] as const, ...[lock.importers, lock.packages, lock.snapshots].flatMap(entriesOf)];
  const uses = users.flatMap(([place, user]) =>
    [user.dependencies, user.devDependencies, user.optionalDependencies]
      .flatMap((group) => Object.entries(objectOf(group)))
      .map(([name, use]): Entry => {
        const version = String(objectOf(use).version ?? use);
        return [name, `${name} in ${place}`, !VERSION.test(version) && version];
      }),
  );
  const sources = [lock.packages, lock.snapshots]
    .flatMap(entriesOf)
    .map(([place, { resolution, name: real }]): Entry => {
      const [name, { type, tarball }] = [nameIn(place), objectOf(resolution)];
      return [name, place, (type || (real ?? name) !== name || !isUsual(tarball, name)) && [real, resolution]];
    });
  return [...uses, ...sources];
}

const yarn = (lock: Json): Entry[] =>
  entriesOf(lock).flatMap(([place, { resolution, resolved }]) => {
    const [release = "", archive] = String(resolution).split("::__archiveUrl=");
    // Yarn 1 reads this format too, and goes by `resolved`.
    const url = resolved ?? archive?.replace(/%3A/gi, ":").replace(/%2F/gi, "/");
    return namesIn(place).map((name): Entry => [
      name,
      place,
      !(isRelease(release, `${name}@npm:`) && isUsual(url, name)) && [resolution, url],
    ]);
  });

const bun = (lock: Json): Entry[] =>
  Object.entries(objectOf(lock.packages)).map(([place, value]) => {
    const name = /(@[^/]+\/)?[^/]+$/.exec(place)?.[0] ?? "";
    const [release, url] = Array.isArray(value) ? (value as unknown[]) : [];
    return [
      name,
      place,
      !(isRelease(String(release), `${name}@`) && isUsual(url || undefined, name)) && [release, url],
    ];
  });

/** Yarn 1 has a format of its own. Undefined unless it is laid out as Yarn writes it. */
function classicYarn(text: string): Entry[] | undefined {
  const entries: Entry[] = [];
  for (const block of text.replace(/^(#.*|\s*)(\n|$)/gm, "").split(/^(?=\S)/m)) {
    const [head = "", ...lines] = block.trimEnd().split("\n");
    if (block && !(CLASSIC_HEAD.test(head) && lines.every((line) => CLASSIC_FIELD.test(line)))) return undefined;
    const place = head.slice(0, -1).replaceAll('"', "");
    for (const name of namesIn(place)) {
      const unusual = lines.filter((line) => {
        const url = /^ {2}resolved "([^"\\]+)"$/.exec(line)?.[1];
        return url ? !isUsual(url, name) : !/^ {2}((version|integrity) |\w+ependencies:$| {2}\S)/.test(line);
      });
      entries.push([name, place, unusual.length > 0 && unusual]);
    }
  }
  return entries;
}

async function entriesIn(file: string, text: string): Promise<Entry[] | undefined> {
  if (file.endsWith(".json")) return npm(jsonOf(text) ?? {});
  if (file === "yarn.lock" && !/^__metadata:/m.test(text)) return classicYarn(text);
  const { parseAllDocuments } = await import("yaml");
  // Bun's JSON with last commas is YAML too.
  const documents = parseAllDocuments(text, { merge: true, uniqueKeys: false });
  if (documents.some(({ errors }) => errors.length > 0)) return undefined;
  const read = file === "yarn.lock" ? yarn : file === "bun.lock" ? bun : pnpm;
  try {
    return documents.flatMap((document) => read(objectOf(document.toJS())));
  } catch {
    // An alias that leads nowhere, or too many of them.
    return undefined;
  }
}

export async function lockfileParts(text: string, path: string): Promise<Parts> {
  const entries = await entriesIn(posix.basename(path), text);
  const unusual = entries?.filter(([name, , source]) => source && TEST_PACKAGE.test(name));
  return unusual && Object.fromEntries(unusual.map(([, place, source]) => [place, source]));
}
