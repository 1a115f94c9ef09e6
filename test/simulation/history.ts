// Made-up commits. A file is `{ kind }`, and two files are the same only if they are one object.

export const WORKFLOW = ".github/workflows/ci.yml";
export const isTest = (path) => path.startsWith("test/");
export const testFile = (subject, names, kind = "real") => ({ kind, subject, names });

export const changedPaths = (before, after) => [
  ...[...after.files.keys()].filter((path) => before.files.get(path) !== after.files.get(path)),
  ...[...before.files.keys()].filter((path) => !after.files.has(path)),
];

/** What the suite really does at a commit. Two `clash` files are each sound, and break the old test together. */
export function suiteAt({ files }) {
  const clashes = [...files.values()].filter(({ kind }) => kind === "clash").length > 1;
  const tests = [];
  for (const [file, { kind, subject, names }] of files) {
    if (!isTest(file)) continue;
    const works = ["good", "clash"].includes(files.get(subject)?.kind) && !(clashes && subject === "src/old.js");
    const status = works || kind === "weak" ? "passed" : "failed";
    for (const name of names) tests.push({ id: `["${file}","${name}"]`, file, suite: [], name, status });
  }
  return tests;
}

export const setsUp = ({ files }) => files.get("setup.sh")?.kind !== "bad";
export const boots = ({ files }) => files.get("src/boot.js")?.kind !== "bad";

export class History {
  all = [];
  #byId = new Map();

  constructor() {
    const files = new Map([
      ["src/old.js", { kind: "good" }],
      ["test/old.test.js", testFile("src/old.js", ["old"])],
    ]);
    this.target = this.commit([], files, "target");
  }

  /** `by` is `target`, `person`, `git` for a merge, or `agent`, whose `families` wrote it. */
  commit(parents, files, by, families = []) {
    const bit = 1n << BigInt(this.all.length);
    const ancestry = parents.reduce((bits, parent) => bits | parent.ancestry, bit);
    const id = String(this.all.length).padStart(7, "0").padEnd(40, "a");
    const commit = { id, bit, ancestry, parents, files, by, families };
    this.all.push(commit);
    this.#byId.set(id, commit);
    return commit;
  }

  get(id) {
    return this.#byId.get(id);
  }

  edit(parent, path, kind, by) {
    return this.commit([parent], new Map(parent.files).set(path, { kind }), by);
  }

  moveTarget(path, kind) {
    this.target = this.edit(this.target, path, kind, "target");
  }

  mergeBase(ours, theirs) {
    return this.all.findLast((commit) => holds(ours, commit) && holds(theirs, commit));
  }

  /** A person settles each conflict for the branch. Git leaves markers. */
  merge(ours, theirs, by) {
    const base = this.mergeBase(ours, theirs);
    const files = new Map(ours.files);
    const conflicts = [];
    for (const path of changedPaths(base, theirs)) {
      const [was, our, their] = [base, ours, theirs].map((commit) => commit.files.get(path));
      const isConflict = our !== was && our !== their;
      if (isConflict && by === "person") continue;
      if (isConflict) conflicts.push(path);
      if (isConflict || their) files.set(path, isConflict ? { ...our, kind: "markers" } : their);
      else files.delete(path);
    }
    return Object.assign(this.commit([ours, theirs], files, by), { conflicts });
  }
}

export const holds = (commit, ancestor) => (commit.ancestry & ancestor.bit) !== 0n;
