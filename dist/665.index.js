export const id = 665;
export const ids = [665,75];
export const modules = {

/***/ 1133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ failing),
/* harmony export */   nC: () => (/* binding */ commandFaults),
/* harmony export */   o$: () => (/* binding */ proofFaults)
/* harmony export */ });
const failing = (floor, messages) => messages.map((message) => ({ floor, message }));
const commandFaults = (results) => results.filter(({ passed }) => !passed).map(({ command, output }) => `\`${command}\` ${output}`);
/** Why a proof says nothing of the commit, if so. */
function proofFaults(proof, commit) {
    if (proof.commit !== commit)
        return ["The suite was run on another commit."];
    const setup = commandFaults(proof.setup);
    if (setup.length > 0)
        return setup.map((fault) => `The set-up failed: ${fault}`);
    const altered = proof.altered.map((path) => `Running the set-up or the tests changed the locked file ${path}.`);
    return [...altered, ...proof.suite.faults];
}


/***/ }),

/***/ 84503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ brokenLocks),
/* harmony export */   ev: () => (/* binding */ isNamed),
/* harmony export */   kF: () => (/* binding */ changesLocked),
/* harmony export */   s2: () => (/* binding */ lock)
/* harmony export */ });
/* harmony import */ var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42106);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1133);


/** Whether the plan, or a person's answer, names the path. */
function isNamed({ units, answers, work }, path) {
    const spoken = [...answers, work.units.length === 0 ? (work.request ?? "") : ""];
    const words = spoken.flatMap((text) => text.replace(/^Question: [^]*\nAnswer: /, "").split(/[\s`"',;:()]+/));
    return (units.flatMap(_pipeline_work_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG).some((named) => (0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_0__/* .covers */ .hU)(named, path)) ||
        words.some((word) => word.replace(/\.$/, "") === path));
}
const isNewTest = ({ role, change }) => role === "test" && change === "added";
function isAllowed(terms, lock) {
    const { order, work, expected, conflicts } = terms;
    if (order.author === "person" || conflicts.includes(lock.path) || isNewTest(lock))
        return true;
    const settingsAreOpen = expected.bare || isNamed(terms, lock.path);
    if (order.duty === "tests")
        return lock.role === "test" || lock.fixture === true || settingsAreOpen;
    // Groundwork has no tests round. Its change of settings is shown to the tests' reviewer instead.
    return work.tests === "none" && work.units.length > 0 && lock.role === "settings" && settingsAreOpen;
}
const brokenLocks = (terms, diff) => diff.locks.filter((lock) => !isAllowed(terms, lock));
/** Whether the round did something that only the tests' reviewer may approve. */
const changesLocked = (diff) => !diff.locks.every(isNewTest);
const lock = (terms, diff) => {
    const explain = ({ path, part, role, change }) => {
        const what = `${path}${part ? ` (${part})` : ""} was ${change}`;
        if (role === "settings")
            return `${what}, and it decides how tests run. The plan does not ask for that, so undo it.`;
        return `${what}, and it is a locked test file. Change the code instead, or reply "dispute" if the test is wrong.`;
    };
    const tests = new Set(diff.locks.map(({ path }) => path));
    const links = diff.changes.filter(({ path, kind, change }) => kind !== "file" && change !== "removed" && tests.has(path));
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .failing */ .Jr)("lock", [
        ...brokenLocks(terms, diff).map(explain),
        ...(terms.order.author === "agent" ? links : []).map(({ path }) => `${path} is a link, so it cannot be locked. Make it a plain file.`),
    ]);
};


/***/ }),

/***/ 23444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: () => (/* binding */ review),
/* harmony export */   jb: () => (/* binding */ describeFinding),
/* harmony export */   kZ: () => (/* binding */ reviewsDue),
/* harmony export */   tj: () => (/* binding */ unreviewed)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4854);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1133);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84503);





/** The order's reviews that this commit calls for. `pathsSince` lists what differs from a review's `from`. */
function reviewsDue(order, diff, pathsSince) {
    const wholly = new Set(diff.locks.filter(({ part }) => !part).map(({ path }) => path));
    return order.reviews.filter(({ from, when, paths }) => {
        if (from === diff.commit)
            return false;
        if (when === "locked")
            return (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .changesLocked */ .kF)(diff);
        if (when === "unlocked")
            return diff.changes.some(({ path }) => !wholly.has(path));
        const isWatched = paths && picomatch__WEBPACK_IMPORTED_MODULE_3__(paths, { dot: true });
        return !isWatched || (pathsSince[from]?.some((path) => isWatched(path)) ?? true);
    });
}
const describeFinding = ({ path, line, message }) => path ? `${path}${line ? `:${line}` : ""}: ${message}` : message;
function review(due, commit, verdicts, { authors, allowSameFamily }) {
    const failures = [];
    let sameFamily = false;
    const doubt = (reason) => ({ failures, sameFamily, doubt: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .escalate */ .rh)(reason) });
    for (const { stage, from } of due) {
        const given = verdicts.find((each) => each.stage === stage && each.commit === commit && each.from === from);
        if (!given)
            return doubt(`${stage} gave no verdict on ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(commit)}.`);
        if (!given.family || authors.includes(undefined)) {
            const whose = given.family ? "builder" : "reviewer";
            return doubt(`The ${whose}'s model family is unknown. Set agents.${whose}.family, or choose a known model.`);
        }
        sameFamily ||= authors.includes(given.family);
        if (sameFamily && !allowSameFamily) {
            return doubt(`The ${given.family} family both wrote and reviewed this change. Set agents.reviewer to another family.`);
        }
        const blocking = given.findings.filter(({ severity }) => severity === "blocking");
        if (given.verdict === "approve" && blocking.length === 0)
            continue;
        const messages = (blocking.length > 0 ? blocking : given.findings).map(describeFinding);
        for (const message of messages.length > 0 ? messages : ["The reviewer rejects it, and gives no reason."]) {
            failures.push({ floor: "review", stage, message });
        }
    }
    return { failures, sameFamily };
}
/** Together the verdicts must lead from a base to the head. `reviewed` lists commits in the order of their approval. */
function unreviewed(head, bases, reviewed) {
    const covered = new Set(bases);
    for (const [commit, sources] of reviewed) {
        if (sources.some((parents) => parents.every((parent) => covered.has(parent))))
            covered.add(commit);
    }
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .failing */ .Jr)("review", covered.has(head) ? [] : [`The verdicts do not cover every change up to ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(head)}.`]);
}


/***/ }),

/***/ 40075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);


// Nothing that a repository or an agent configured may run, or stand in for another object.
const INERT = [
    "--no-replace-objects",
    "--literal-pathspecs",
    "-c",
    "core.hooksPath=/dev/null",
    "-c",
    "core.fsmonitor=",
];
const REDIRECTS = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX|EXTERNAL_DIFF|DIFF_OPTS)$/;
/** Runs git in one folder. */
class Git {
    cwd;
    env;
    constructor(cwd, env = {}) {
        this.cwd = cwd;
        const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTS.test(name));
        this.env = { ...Object.fromEntries(inherited), LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", ...env };
    }
    /** Resolves whatever the exit code is. */
    attempt(args, { input, env } = {}) {
        return new Promise((resolve, reject) => {
            const options = { cwd: this.cwd, env: { ...this.env, ...env }, encoding: "buffer", maxBuffer: Infinity };
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", [...INERT, ...args], options, (error, stdout, stderr) => {
                if (error?.code === "ENOENT")
                    reject(new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3("git was not found. Install git 2.38 or newer."));
                else
                    resolve({ exitCode: error ? (child.exitCode ?? 128) : 0, stdout, stderr: stderr.toString() });
            });
            child.stdin?.on("error", () => undefined).end(input);
        });
    }
    async bytes(args, options) {
        const { exitCode, stdout, stderr } = await this.attempt(args, options);
        if (exitCode !== 0)
            throw new Error(`git ${args[0]} failed: ${stderr.trim()}`);
        return stdout;
    }
    /** Standard output without its last line end. Rejects unless git exits 0. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, "");
    }
    /** The full hash of the commit that `revision` names, if it names one. */
    async commitOf(revision) {
        const answer = await this.attempt(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
        return answer.exitCode === 0 ? answer.stdout.toString().trim() : undefined;
    }
    async isAncestor(ancestor, descendant) {
        return (await this.attempt(["merge-base", "--is-ancestor", ancestor, descendant])).exitCode === 0;
    }
    start(args) {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("git", [...INERT, ...args], { cwd: this.cwd, env: this.env });
    }
}


/***/ }),

/***/ 86643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   l6: () => (/* binding */ dropOf),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
const linesOf = (text) => text.split("\n").filter(Boolean);
async function mergeBase(git, one, other) {
    const { exitCode, stdout, stderr } = await git.attempt(["merge-base", one, other]);
    if (exitCode > 1)
        throw new Error(`git merge-base failed: ${stderr.trim()}`);
    return stdout.toString().trim() || undefined;
}
const isShallow = async (git) => (await git.text(["rev-parse", "--is-shallow-repository"])) === "true";
/** Set if every path from `target` down to its ancestor runs through a merge that took nothing from that side. */
async function dropOf(git, ancestor, target) {
    const walk = ["--ancestry-path", "--boundary", "--topo-order", "--no-commit-header", "--format=%H %T %P"];
    const rows = linesOf(await git.text(["rev-list", ...walk, `${ancestor}..${target}`, "--"])).map((l) => l.split(" "));
    const trees = new Map(rows.map(([commit, tree]) => [commit, tree]));
    const reached = new Set([target]);
    const drops = new Map();
    for (const [commit = "", tree, ...parents] of rows) {
        const kept = parents.find((parent) => trees.get(parent) === tree);
        for (const parent of parents) {
            const own = kept && trees.get(parent) !== tree ? { merge: commit, kept } : undefined;
            const drop = reached.has(commit) ? own : drops.get(commit);
            if (drop)
                drops.set(parent, drop);
            else if (reached.has(commit))
                reached.add(parent);
        }
    }
    return reached.has(ancestor) ? undefined : drops.get(ancestor);
}


/***/ }),

/***/ 84614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ writeSeal),
/* harmony export */   K: () => (/* binding */ readSeal)
/* harmony export */ });
/* harmony import */ var _pipeline_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8562);

const HEADER = "record.json";
const entryPath = (index) => `entries/${String(index).padStart(6, "0")}.json`;
const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
/** The files that a record is kept as, from entry `first` on. One file an entry keeps a seal's cost flat. */
function filesOf({ format, issue, entries }, first) {
    const added = entries.slice(first).map((entry, index) => [entryPath(first + index), entry]);
    return [[HEADER, { format, issue, entries: entries.length }], ...added];
}
function parseJson(bytes) {
    try {
        return JSON.parse(String(bytes));
    }
    catch {
        return undefined;
    }
}
/** The record in a seal: a commit under `refs/slicegate/`. */
async function readSeal(store, issue, seal) {
    if (!seal)
        return (0,_pipeline_record_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyRecord */ .FR)(issue);
    const read = async (path) => parseJson(await store.blob(`${seal}:${path}`));
    const header = (await read(HEADER));
    const entries = await Promise.all(Array.from({ length: Math.min(header?.entries ?? 0, 1e6) }, (_, index) => read(entryPath(index))));
    return (0,_pipeline_record_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRecord */ .Hh)({ format: header?.format, issue, entries });
}
/** Commits the entries from `first` on. The commits that they name become parents, so that the ref keeps them alive. */
async function writeSeal(store, record, first, previous) {
    const added = record.entries.slice(first);
    const kept = new Set(added.flatMap(_pipeline_record_js__WEBPACK_IMPORTED_MODULE_0__/* .commitsIn */ .kS));
    const stream = [
        "reset refs/seal\ncommit refs/seal\nmark :1\n",
        `committer Slicegate <noreply@slicegate.invalid> ${Math.floor(Date.now() / 1000)} +0000\n`,
        data(`${added.map(({ type }) => type).join(", ")}\n`),
        previous ? `from ${previous}\n` : "",
        ...[...kept].map((commit) => `merge ${commit}\n`),
        ...filesOf(record, first).map(([path, value]) => `M 100644 inline ${path}\n${data(`${JSON.stringify(value, null, 1)}\n`)}`),
        "\nget-mark :1\nreset refs/seal\n",
    ];
    return store.git.text(["fast-import", "--quiet"], { input: stream.join("") });
}


/***/ }),

/***/ 26713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ji: () => (/* binding */ recordRef),
/* harmony export */   Mi: () => (/* binding */ branchRef),
/* harmony export */   Q2: () => (/* binding */ hasMoved),
/* harmony export */   Y4: () => (/* binding */ parseRefs),
/* harmony export */   ft: () => (/* binding */ RECORDS)
/* harmony export */ });
const branchRef = (branch) => `refs/heads/${branch}`;
const RECORDS = "refs/slicegate/";
const recordRef = (issue) => `${RECORDS}${issue}`;
const parseRefs = (listing) => new Map(Array.from(listing.matchAll(/^(\w+)\s(.+)$/gm), ([, hash, ref]) => [ref, hash]));
async function hasMoved(refs, updates) {
    const now = await refs.list(updates.map(({ ref }) => ref));
    return updates.some(({ ref, from }) => now.get(ref) !== from);
}


/***/ }),

/***/ 50752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ withScratchMerges),
/* harmony export */   Ac: () => (/* binding */ NO_SETTINGS),
/* harmony export */   Yg: () => (/* binding */ NAMES_ONLY),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40075);




const NO_SETTINGS = {
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "Slicegate",
    GIT_AUTHOR_EMAIL: "noreply@slicegate.invalid",
    GIT_COMMITTER_NAME: "Slicegate",
    GIT_COMMITTER_EMAIL: "noreply@slicegate.invalid",
};
const NAMES_ONLY = ["diff-tree", "-r", "-z", "--name-only", "--no-commit-id", "--ignore-submodules=none"];
const pathsOf = (text) => text.split("\0").filter(Boolean);
/** Merges in a throwaway repository that borrows the objects, so that no merge driver runs and nothing is written. */
async function withScratchMerges(git, work) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "slicegate-merge-"));
    try {
        const scratch = new _git_js__WEBPACK_IMPORTED_MODULE_3__.Git(folder, { ...NO_SETTINGS, GIT_DIR: folder, XDG_CONFIG_HOME: folder });
        const format = await git.text(["rev-parse", "--show-object-format"]);
        const objects = await git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
        await scratch.text(["init", "--quiet", "--bare", "--template=", `--object-format=${format}`]);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "objects/info/alternates"), `${objects}\n`);
        const copy = (commit, ...parent) => scratch.text(["commit-tree", "-m", commit, ...parent, `${commit}^{tree}`]);
        return await work(async ({ from, to }, onto, actual) => {
            // Copies with one common parent fix the merge base, which git before 2.40 cannot be told.
            const base = await copy(from);
            const sides = await Promise.all([copy(onto, "-p", base), copy(to, "-p", base)]);
            const { exitCode, stdout, stderr } = await scratch.attempt(["merge-tree", "--write-tree", ...sides]);
            if (exitCode === 1 && stdout.length > 0)
                return undefined;
            if (exitCode !== 0)
                throw new Error(`git merge-tree failed: ${stderr.trim()}`);
            return pathsOf(await scratch.text([...NAMES_ONLY, stdout.toString().trim(), actual]));
        });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 29579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ Store)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/binary-extensions/index.js + 1 modules
var binary_extensions = __webpack_require__(73915);
;// CONCATENATED MODULE: ./build/runners/generated.js
/** gitignore lines for what installs and test runs leave behind. They are never committed for an agent. */
const generatedPatterns = [
    "node_modules",
    ".nyc_output/",
    ".eslintcache",
    "*.tsbuildinfo",
    "__pycache__/",
    "*.pyc",
    "*.egg-info/",
    ".venv/",
    ".tox/",
    ".pytest_cache/",
    ".mypy_cache/",
    ".ruff_cache/",
    ".hypothesis/",
    ".coverage",
    "**/vendor/bundle/",
    ".bundle/",
    ".rspec_status",
    "**/log/test.log",
    "**/tmp/cache/",
    "**/tmp/local_secret.txt",
    // `target/` and `coverage/` alone are also names of source folders.
    "**/target/debug/",
    "**/target/tmp/",
    "**/target/CACHEDIR.TAG",
    "**/target/.rustc_info.json",
    "**/target/classes/",
    "**/target/test-classes/",
    "**/target/generated-sources/",
    "**/target/generated-test-sources/",
    "**/target/maven-status/",
    "**/target/surefire-reports/",
    "**/coverage/lcov-report/",
    "**/coverage/lcov.info",
    "**/coverage/coverage-final.json",
    "**/coverage/clover.xml",
];

// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(40075);
;// CONCATENATED MODULE: ./build/git/object-reader.js
/** Reads objects through one long-lived `git cat-file`, since a process for each would cost more than the reading. */
class ObjectReader {
    git;
    child;
    waiting = [];
    chunks = [];
    buffered = 0;
    needed = 1;
    constructor(git) {
        this.git = git;
    }
    /** `name` is a hash, or `commit:path`. */
    read(name) {
        if (name.includes("\0"))
            return Promise.resolve(undefined);
        return new Promise((resolve, reject) => {
            this.waiting.push({ name, resolve, reject });
            (this.child ??= this.start()).stdin.write(`${name}\0`);
        });
    }
    close() {
        this.child?.stdin.end();
    }
    start() {
        const child = this.git.start(["cat-file", "--batch", "-z"]);
        child.stdout.on("data", (chunk) => this.take(chunk));
        child.stderr.resume();
        child.stdin.on("error", () => undefined);
        child.on("close", () => {
            this.child = undefined;
            for (const { name, reject } of this.waiting.splice(0))
                reject(new Error(`git could not read ${name}`));
        });
        return child;
    }
    take(chunk) {
        this.chunks.push(chunk);
        this.buffered += chunk.length;
        if (this.buffered < this.needed)
            return;
        let rest = Buffer.concat(this.chunks);
        for (let used = this.answer(rest); used > 0; used = this.answer(rest))
            rest = rest.subarray(used);
        this.chunks = [rest];
        this.buffered = rest.length;
    }
    /** Settles the oldest request if `data` holds all of its answer, and returns how many bytes that took. */
    answer(data) {
        const [request] = this.waiting;
        const header = /^[0-9a-f]+ (\w+) (\d+)\n/.exec(data.toString("latin1", 0, 100));
        // The other answer repeats the name, which may itself hold line ends.
        const missing = Buffer.from(`${request?.name} missing\n`);
        const length = header ? header[0].length + Number(header[2]) + 1 : missing.length;
        this.needed = header && data.length < length ? length : 1;
        if (!request || data.length < length || (!header && !data.subarray(0, length).equals(missing)))
            return 0;
        this.waiting.shift();
        request.resolve(header ? { type: header[1], content: data.subarray(header[0].length, length - 1) } : undefined);
        return length;
    }
}

// EXTERNAL MODULE: ./build/git/scratch-merge.js
var scratch_merge = __webpack_require__(50752);
;// CONCATENATED MODULE: ./build/git/store.js








// These outrank any .gitattributes: bytes are stored as they are, and no file can hide from a diff.
const ATTRIBUTES = [
    "* -text -filter -ident -working-tree-encoding !eol !merge diff",
    ...binary_extensions/* default */.A.map((extension) => `*.${extension} !diff`),
];
const CHANGES = { A: "added", D: "removed" };
const KINDS = { "120000": "symlink", "160000": "submodule" };
const MAX_CACHED = 8;
/** Slicegate's own bare repository. Nothing that a user or an agent configured applies in it. */
class Store {
    dir;
    objects;
    format;
    git;
    reader;
    trees = new Map();
    indexes = 0;
    constructor(dir, objects, format) {
        this.dir = dir;
        this.objects = objects;
        this.format = format;
        this.git = new git.Git(dir, { ...scratch_merge/* NO_SETTINGS */.Ac, XDG_CONFIG_HOME: dir, GIT_DIR: dir, GIT_OBJECT_DIRECTORY: objects });
        this.reader = new ObjectReader(this.git);
    }
    static async create(shared) {
        const dir = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "slicegate-store-"));
        const store = new Store(dir, shared?.objects ?? (0,external_node_path_.join)(dir, "objects"), shared?.format ?? "sha1");
        await store.layOut(dir, "ref: refs/heads/main", "bare = true\n[gc]\nauto = 0\n[maintenance]\nauto = false");
        await (0,promises_.writeFile)((0,external_node_path_.join)(dir, "info/attributes"), `${ATTRIBUTES.join("\n")}\n`);
        if (shared)
            await (0,promises_.copyFile)(shared.shallowFile, (0,external_node_path_.join)(dir, "shallow")).catch(() => undefined);
        return store;
    }
    /** What `git init` would write, without the process. */
    async layOut(gitDir, head, core) {
        const version = this.format === "sha1" ? "0" : `1\n[extensions]\nobjectFormat = ${this.format}`;
        for (const folder of ["refs", "info", "objects/info", "objects/pack"])
            await (0,promises_.mkdir)((0,external_node_path_.join)(gitDir, folder), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(gitDir, "HEAD"), `${head}\n`);
        await (0,promises_.writeFile)((0,external_node_path_.join)(gitDir, "config"), `[core]\nrepositoryFormatVersion = ${version}\n[core]\n${core}\n`);
        await (0,promises_.writeFile)((0,external_node_path_.join)(gitDir, "info/exclude"), `${generatedPatterns.join("\n")}\n`);
    }
    async close() {
        this.reader.close();
        await (0,promises_.rm)(this.dir, { recursive: true, force: true });
    }
    newIndex() {
        return (0,external_node_path_.join)(this.dir, `index-${++this.indexes}`);
    }
    async blob(name) {
        const object = await this.reader.read(name);
        return object?.type === "blob" ? object.content : undefined;
    }
    /** Undefined if the store lacks it. */
    async commit(hash) {
        const object = await this.reader.read(hash);
        if (object?.type !== "commit")
            return undefined;
        const text = object.content.toString();
        const header = text.slice(0, text.indexOf("\n\n"));
        const values = (key) => header.match(new RegExp(`(?<=^${key} )\\w+$`, "gm")) ?? [];
        return { tree: values("tree")[0] ?? "", parents: values("parent"), message: text.slice(header.length + 1) };
    }
    tree(commit) {
        let paths;
        const tree = this.trees.get(commit) ?? {
            paths: () => (paths ??= this.git.text(["ls-tree", "-r", "-z", "--name-only", commit]).then(scratch_merge/* pathsOf */.wG)),
            has: async (path) => isPlain(path) && (await this.reader.read(`${commit}:${path}`)) !== undefined,
            read: async (path) => {
                const bytes = isPlain(path) ? await this.blob(`${commit}:${path}`) : undefined;
                return bytes && new TextDecoder().decode(bytes);
            },
        };
        this.trees.delete(commit);
        this.trees.set(commit, tree);
        if (this.trees.size > MAX_CACHED)
            this.trees.delete(this.trees.keys().next().value);
        return tree;
    }
    async rawChanges(from, to) {
        if (from === to)
            return [];
        const raw = await this.git.text(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);
        return Array.from(raw.matchAll(/:(\d+) (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g), ([, was, mode, hash, status, path]) => ({
            path: path,
            change: CHANGES[status] ?? "changed",
            kind: KINDS[status === "D" ? was : mode] ?? "file",
            entry: `${mode} ${hash}\t${path}\0`,
        }));
    }
    async changes(from, to) {
        return (await this.rawChanges(from, to)).map(({ path, change, kind }) => ({ path, change, kind }));
    }
    patch(from, to) {
        return this.git.text(["-c", "core.quotePath=false", "diff-tree", "-p", "-M", "--unified=5", from, to]);
    }
    /** The tree of `onto` with the change from one tree to another laid over it, file by file. */
    async overlay(onto, { from, to }, only) {
        const wanted = only && new Set(only);
        const changes = (await this.rawChanges(from, to)).filter(({ path }) => wanted?.has(path) ?? true);
        return this.edit(onto, changes.map(({ entry }) => entry));
    }
    without(onto, paths) {
        const none = "0".repeat(this.format === "sha1" ? 40 : 64);
        return this.edit(onto, paths.map((path) => `0 ${none}\t${path}\0`));
    }
    async edit(onto, entries) {
        if (entries.length === 0)
            return (await this.commit(onto))?.tree ?? onto;
        const env = { GIT_INDEX_FILE: this.newIndex() };
        await this.git.text(["read-tree", onto], { env });
        await this.git.text(["update-index", "-z", "--replace", "--index-info"], { env, input: entries.join("") });
        const tree = await this.git.text(["write-tree"], { env });
        await (0,promises_.rm)(env.GIT_INDEX_FILE);
        return tree;
    }
    commitTree(tree, parents, message) {
        return this.git.text(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], { input: message });
    }
    /** Conflicted files are committed with their markers. */
    async merge(onto, other, message) {
        const { exitCode, stdout, stderr } = await this.git.attempt([
            "merge-tree",
            "--write-tree",
            "--name-only",
            "--no-messages",
            "-z",
            onto,
            other,
        ]);
        const [tree, ...conflicts] = (0,scratch_merge/* pathsOf */.wG)(stdout.toString());
        if (!tree || exitCode > 1)
            throw new Error(`git merge-tree, which needs git 2.38 or newer, failed: ${stderr.trim()}`);
        if (exitCode === 1 && conflicts.length === 0)
            conflicts.push(".");
        return { commit: await this.commitTree(tree, [onto, other], message), conflicts };
    }
    async filesWithWord(commit, word) {
        const { stdout } = await this.git.attempt(["grep", "-lzwF", "-e", word, commit]);
        return (0,scratch_merge/* pathsOf */.wG)(stdout.toString()).map((name) => name.slice(commit.length + 1));
    }
}
/** git ends the whole batch when it meets a relative path. */
const isPlain = (path) => !/^\.\.?(\/|$)/.test(path);


/***/ }),

/***/ 92296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gp: () => (/* binding */ tiedScenarioSchema),
/* harmony export */   JI: () => (/* binding */ approvedSchema),
/* harmony export */   P$: () => (/* binding */ strings),
/* harmony export */   P6: () => (/* binding */ frozenPlanSchema),
/* harmony export */   RJ: () => (/* binding */ frozenSpecSchema),
/* harmony export */   fY: () => (/* binding */ workSchema),
/* harmony export */   tW: () => (/* binding */ hash)
/* harmony export */ });
/* unused harmony export rulesSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42002);


const hash = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const strings = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
const unitSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    position: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["tested", "untested", "tests-only", "left-red", "verify"]),
    shape: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["capability", "layer", "deferred-tests", "chore", "unknown"]),
    files: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ create: strings, change: strings, remove: strings, test: strings }),
    produces: strings,
    dependsOn: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
    forPerson: strings,
});
const scenarioSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    proof: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["manual", "outside"]).optional(),
    command: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** A scenario with the way that it is to be proved. */
const tiedScenarioSchema = scenarioSchema.extend({
    unit: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    /** The planner wrote it, since the spec states none. */
    drafted: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** `proof` is only the planner's proposal, so it needs a person's approval. */
    proposed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
// The reading is frozen with the text, so that a later reader cannot change what a record means.
const source = { text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), drafted: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() };
const specReading = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    scenarios: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(scenarioSchema),
    header: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), files: strings }),
});
const frozenSpecSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ...source, reading: specReading });
const planReading = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    header: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    skills: strings,
    conventions: strings,
    units: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(unitSchema),
});
const frozenPlanSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ...source, reading: planReading, warnings: strings });
const agentSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    use: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    family: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** How the project is set up and tested. Proofs made under one are not comparable with those made under another. */
const testingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    setup: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    suites: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ dir: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), command: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), report: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }))
        .optional(),
    checks: strings,
    env: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
/** The settings as they apply to one issue, with nothing left to default or to choose. */
const rulesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    testing: testingSchema,
    smoke: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The base holds `.github/actions/slicegate-setup`. */
    setupAction: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    agents: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ builder: agentSchema, junior: agentSchema.optional(), reviewer: agentSchema }),
    allowSameFamily: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    timeouts: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ commandMs: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), agentMs: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    budget: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ usd: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), calls: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }),
    maxParallel: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    autonomy: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["supervised", "standard", "autonomous"]),
    /** By name, those that the repository supplies. */
    prompts: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** By path. */
    conventions: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    skills: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
/** What is built together: one unit as a rule, several where the plan joins them, none for a fix. */
const workSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    units: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
    /** `plain` is a tests round without red. */
    tests: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["red", "plain", "none"]),
    code: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** Each unit gets an agent call of its own, in one round. */
    shared: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** For a fix, what was asked. */
    request: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** Everything that was approved, and so everything that runs. */
const approvedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The target, where that is not the repository that holds the issue. */
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The label that started it. Taking it off means wait. */
    label: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    target: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    base: hash,
    branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    rules: rulesSchema,
    manifest: _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestSchema */ .rc,
    requirement: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    spec: frozenSpecSchema.optional(),
    plan: frozenPlanSchema.optional(),
    /** What a person should know before merging, such as files that changed since the spec was written. */
    notices: strings,
    /** Set for a piece of a campaign, whose own record holds the approval. */
    campaign: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), work: workSchema, scenarios: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(tiedScenarioSchema) }).optional(),
});


/***/ }),

/***/ 42002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ resolveManifest),
/* harmony export */   P0: () => (/* binding */ ownStage),
/* harmony export */   ZL: () => (/* binding */ stagesOf),
/* harmony export */   rc: () => (/* binding */ manifestSchema),
/* harmony export */   wr: () => (/* binding */ pipelineSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31381);
/* harmony import */ var _yaml_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83483);



const MAX_FIXES = 50;
const MAX_STEPS = 100;
const conditions = ["APPROVED", "TESTS_PASS"];
/** A pipeline as its author writes it. */
const pipelineSchema = (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
    stages: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
            loop: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .strict */ .O2)({
                max: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr({ error: `A loop needs a cap. Give max a whole number from 0 to ${MAX_FIXES}.` })
                    .min(0)
                    .max(MAX_FIXES),
                until: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)(conditions),
                stages: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP({ error: "Loops do not nest. List only stage names here." })).min(1),
            }),
        }),
    ]))
        .max(MAX_STEPS),
});
const loopSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ max: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), until: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(conditions), stages: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_stage_js__WEBPACK_IMPORTED_MODULE_0__/* .stageSchema */ .it) });
/** A pipeline with every stage spelled out, as the record freezes it. */
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), steps: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([_stage_js__WEBPACK_IMPORTED_MODULE_0__/* .stageSchema */ .it, loopSchema])) });
const stagesOf = (step) => ("stages" in step ? step.stages : [step]);
function ownStage(name, given, errorAt) {
    const { job } = given;
    if (Object.hasOwn(_stage_js__WEBPACK_IMPORTED_MODULE_0__/* .builtInStages */ .Jd, name))
        throw errorAt([], `"${name}" is a built-in stage. Choose another name.`);
    if (job !== "build" && job !== "review") {
        const why = job === "prove" ? "holds no model key" : "holds a write token, so no agent may run in it";
        throw errorAt(["job"], `The ${job} job ${why}. Put "${name}" in build or review.`);
    }
    const agent = given.agent ?? (job === "build" ? "builder" : "reviewer");
    if ((agent === "reviewer") !== (job === "review")) {
        throw errorAt(["agent"], `The ${job} job does not hold the ${agent}'s key. Remove this line.`);
    }
    if (given.paths && job === "build")
        throw errorAt(["paths"], "Only a review stage takes paths. Remove this line.");
    return { ...given, name, agent, prompt: name, duty: job === "build" ? "code" : "review-code" };
}
function faultInLoop({ until, stages }) {
    const fixers = stages.filter(({ job }) => job === "build");
    const [first] = stages;
    if (fixers.length !== 1 || stages.at(-1) !== fixers[0])
        return "End the loop with the one stage that fixes.";
    if (first?.scope === "plan") {
        const isLintLoop = first.name === "lint_slices" && fixers[0]?.name === "architect";
        return isLintLoop ? undefined : "The only loop of plan scope is [lint_slices, architect].";
    }
    if (fixers[0]?.scope === "plan")
        return `${fixers[0].name} cannot fix code or tests. Use senior_engineer or qa_fix.`;
    const reviews = stages.filter(({ job }) => job === "review").length;
    if (until === "APPROVED" && reviews === 0)
        return "A loop until APPROVED needs a review stage before its fix.";
    if (until === "TESTS_PASS" && reviews > 0)
        return "Move the review to a loop until APPROVED.";
    return undefined;
}
/** Resolves names, and refuses a pipeline that could not run as it reads. */
function resolveManifest(name, pipeline, own, errorAt) {
    const known = new Map([...Object.values(_stage_js__WEBPACK_IMPORTED_MODULE_0__/* .builtInStages */ .Jd), ...own].map((stage) => [stage.name, stage]));
    const find = (stageName, path) => {
        const stage = known.get(stageName);
        if (!stage)
            throw errorAt(path, `Unknown stage "${stageName}". ${(0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .ZA)(stageName, [...known.keys()])}`);
        return stage;
    };
    const scopes = ["plan", "unit", "branch"];
    let reached = 0;
    let duty;
    const steps = pipeline.stages.map((given, index) => {
        const path = ["stages", index];
        const step = typeof given === "string"
            ? find(given, path)
            : { ...given.loop, stages: given.loop.stages.map((each, at) => find(each, [...path, "loop", "stages", at])) };
        const first = stagesOf(step)[0];
        const loopFault = "stages" in step ? faultInLoop(step) : undefined;
        if (loopFault)
            throw errorAt(path, loopFault);
        if (scopes.indexOf(first.scope) < reached) {
            throw errorAt(path, `${first.name} has ${first.scope} scope. Move it before those of ${scopes[reached]} scope.`);
        }
        reached = scopes.indexOf(first.scope);
        const writer = stagesOf(step).find(({ job, scope }) => job === "build" && scope !== "plan");
        if (writer?.duty === "tests" && (duty === "code" || first.scope === "branch")) {
            throw errorAt(path, `Tests come first. Move ${writer.name} before the stages that write code.`);
        }
        const followsWriter = first.scope === "unit" && ("stages" in step || first.job === "review");
        if (followsWriter && (duty === undefined || (writer && writer.duty !== duty))) {
            throw errorAt(path, `Nothing before this step writes the ${writer?.duty ?? "work"} that it checks. Add that stage.`);
        }
        duty = writer?.duty ?? duty;
        return step;
    });
    const writesCode = (step) => "name" in step && step.scope === "unit" && step.duty === "code";
    if (!steps.some(writesCode))
        throw errorAt(["stages"], "No stage writes the code. Add senior_engineer.");
    return { name, steps };
}


/***/ }),

/***/ 42995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ orderSchema),
/* harmony export */   a: () => (/* binding */ jobsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _approved_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92296);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31381);



/** One agent's part in a round. */
const assignmentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ stage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), role: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_stage_js__WEBPACK_IMPORTED_MODULE_1__/* .roles */ .Ot), duty: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), prompt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const reviewSchema = assignmentSchema.extend({
    /** The review covers the diff from this commit on. */
    from: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW,
    /** Where set, the review is due only if the round changed such files. */
    when: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["locked", "unlocked"]).optional(),
    paths: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$.optional(),
});
const buildSchema = assignmentSchema.extend({
    /** The agent starts from this commit's files. */
    start: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW,
    /** Changes from an earlier attempt to lay over them. */
    carry: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ from: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW, to: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW }).optional(),
    parents: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW),
    /** Fixes that the round may make by itself. */
    fix: assignmentSchema.extend({ max: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).optional(),
});
const common = {
    lane: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The cap that this round counts against. */
    counts: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    feedback: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$,
};
const changeOrderSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...common,
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("change"),
    phase: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    /** Acceptance finishes the lane. */
    last: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    duty: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["tests", "code"]),
    /** What differs from this commit is the round's doing. */
    from: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW,
    /** What differs from this one is new to the branch, and is searched for secrets. */
    since: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW,
    /** Either an agent builds the commit, or it is given. */
    build: buildSchema.optional(),
    commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW.optional(),
    /** Whose work the difference is. A person may change what an agent may not. */
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["agent", "person", "nobody"]),
    prove: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    reviews: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(reviewSchema),
});
const orderSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("kind", [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ...common, kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["baseline", "assemble"]), commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ...common, kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["spec", "plan", "scenarios"]), commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW, assignment: assignmentSchema }),
    changeOrderSchema,
]);
/** Which jobs a round needs. */
function jobsOf(order) {
    if (order.kind === "change")
        return { build: order.build, prove: order.prove, reviews: order.reviews };
    return "assignment" in order ? { build: order.assignment, prove: false, reviews: [] } : { prove: true, reviews: [] };
}


/***/ }),

/***/ 8562:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ emptyRecord),
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   kS: () => (/* binding */ commitsIn),
/* harmony export */   oQ: () => (/* binding */ commandNames)
/* harmony export */ });
/* unused harmony export FORMAT */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _approved_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92296);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42995);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21813);





const FORMAT = 1;
const openingSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    lane: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    cause: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["unit", "fix", "smoke", "stages", "update", "push", "queue"]),
    work: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .workSchema */ .fY,
    /** A commit that no agent made. */
    given: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .tW.optional(),
    /** The commit of the target that it builds on, or is to. */
    base: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .tW.optional(),
    /** The given commit only adds to the proved head. */
    follows: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
});
const commandNames = ["approve", "answer", "fix", "retry", "replan", "pause"];
/** A person's act. `id` names the label, comment or review, so that each is heard once. */
const sourceSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), by: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const keptSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("all"),
    /** The first `landings` stay. `positions` pairs each kept unit's old position with its new one. */
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ landings: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), positions: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()])) }),
]);
const entry = (type, shape) => zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(type), at: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), ...shape });
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("type", [
    entry("frozen", { source: sourceSchema, approved: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .approvedSchema */ .JI, kept: keptSchema.optional() }),
    entry("declined", { source: sourceSchema, stop: _results_js__WEBPACK_IMPORTED_MODULE_3__/* .stoppedSchema */ .r$ }),
    entry("command", {
        source: sourceSchema,
        command: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(commandNames),
        text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** For an approval, the digest of what the person saw. */
        digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    }),
    /** The record goes on in the repository that the issue targets. */
    entry("referred", { repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }),
    /** Before anything was built, the target changed files that the plan names. */
    entry("rebased", { base: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .tW }),
    entry("opened", { opening: openingSchema }),
    entry("merged", { lane: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), onto: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .tW, commit: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .tW, conflicts: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .strings */ .P$ }),
    entry("leased", { order: _order_js__WEBPACK_IMPORTED_MODULE_2__/* .orderSchema */ .K, holder: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }),
    entry("lapsed", { lease: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), calls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_3__/* .callSchema */ .af) }),
    entry("closed", {
        lease: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        result: _results_js__WEBPACK_IMPORTED_MODULE_3__/* .roundResultSchema */ .t2,
        calls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_3__/* .callSchema */ .af),
        /** What the round's own fix loop sent back, one list for each fix. */
        setbacks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_3__/* .failureSchema */ .Ig)),
    }),
    entry("split", { unit: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), issue: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }),
    entry("piece-delivered", { unit: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), tests: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .strings */ .P$, authors: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .strings */ .P$, sameFamily: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() }),
    entry("ready", { commit: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .tW }),
    entry("delivered", { commit: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .tW, target: _approved_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .tW }),
]);
const emptyRecord = (issue) => ({ format: FORMAT, issue, entries: [] });
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(FORMAT), issue: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(entrySchema) });
function parseRecord(data) {
    const parsed = recordSchema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const { format = 0, issue = "<issue>" } = (data ?? {});
    if (format > FORMAT) {
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The record has format ${format}, and this Slicegate reads up to ${FORMAT}. Upgrade Slicegate.`);
    }
    throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The record is damaged at ${parsed.error.issues[0]?.path.join(".")}. ` +
        `Move refs/slicegate/${issue} back to a sound commit, or delete it to start again.`);
}
/** The commits that an entry speaks of, which must outlive any branch or artifact. */
function commitsIn(entry) {
    if (entry.type === "merged")
        return [entry.commit];
    if (entry.type === "opened")
        return entry.opening.given ? [entry.opening.given] : [];
    if (entry.type === "closed" && "commit" in entry.result)
        return entry.result.commit ? [entry.result.commit] : [];
    return [];
}


/***/ }),

/***/ 96352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NC: () => (/* binding */ addressee),
/* harmony export */   pp: () => (/* binding */ canRedraft),
/* harmony export */   sz: () => (/* binding */ applyCommand)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59522);

const idle = (state) => [...Object.values(state.tasks), ...state.lanes.values()].filter(({ lease }) => lease === undefined);
/** What a person's words are for: an open question first, then whatever else has stopped. */
const addressee = (state) => idle(state).find(({ question }) => question) ?? idle(state).find(({ stop, refusal }) => stop ?? refusal);
function renew(attempts) {
    Object.assign(attempts, { used: {}, lost: 0, stop: undefined, question: undefined, refusal: undefined });
}
function tell(state, attempts, text) {
    const { question } = attempts;
    attempts.answers.push(question ? `Question: ${question}\nAnswer: ${text}` : text);
    renew(attempts);
    for (const lane of state.lanes.values()) {
        if (lane === attempts)
            Object.assign(lane, { asked: true, draft: lane.built ?? lane.draft, built: undefined });
    }
}
/** Before anything is built, a request for changes is about the drafts. */
const canRedraft = (state) => state.plan?.drafted === true && state.lanes.size + state.landings.length + state.pieces.size === 0;
function redraft(state, { text, at }) {
    for (const name of ["spec", "plan"]) {
        if (!state[name]?.drafted)
            continue;
        state.tasks[name] = { ...(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .noAttempts */ .kp)(), draft: state[name].text, answers: [...state.tasks[name].answers, text] };
        state[name] = undefined;
    }
    state.tasks.scenarios = (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .noAttempts */ .kp)();
    Object.assign(state, { scenarios: undefined, works: [], plannedAt: at });
}
function applyCommand(state, entry) {
    const { command, text, digest } = entry;
    state.paused = command === "pause" ? text : undefined;
    if (command === "approve" && digest)
        state.approvals.add(digest);
    if (command === "retry") {
        state.smokeFixes = 0;
        for (const attempts of idle(state))
            renew(attempts);
        // A person's push is judged again as it stands, unless they asked for a fix.
        for (const lane of state.lanes.values())
            if (lane.given && !lane.asked)
                lane.built = lane.given;
    }
    if (command !== "answer" && command !== "fix")
        return;
    const stopped = addressee(state);
    if (stopped && stopped !== state.tasks.assemble)
        tell(state, stopped, text);
    else if (canRedraft(state))
        redraft(state, entry);
    else
        state.requests.push([text, ...state.tasks.assemble.feedback].join("\n\n"));
}


/***/ }),

/***/ 17925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   RN: () => (/* binding */ applyMerged),
/* harmony export */   RR: () => (/* binding */ applyClosed)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59522);


const describeFailure = ({ floor, stage, message }) => `${stage ?? floor}: ${message}`;
function land(state, lane, head) {
    const { cause, work, rounds, authors, base = state.base } = lane;
    const tests = rounds.findLast(({ green }) => green)?.green?.tests ?? [];
    const sameFamily = rounds.some((round) => round.sameFamily);
    state.lanes.delete(lane.lane);
    state.landings.push({ cause, work, rounds, authors, head, base, tests, sameFamily });
    state.bases.add(base);
    if (head !== state.proved)
        state.tasks.assemble = (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .noAttempts */ .kp)();
    Object.assign(state, { head, proved: head, base });
    if (cause === "stages")
        state.polished = head;
}
/** The lane's work did not merge with what landed meanwhile, so it is built again on top of that. */
function buildAgain(state, { lane, cause, work }) {
    state.lanes.delete(lane);
    for (const unit of work.units)
        state.inOrder.add(unit);
    if (cause === "fix" && work.request)
        state.requests.unshift(work.request);
}
function applyMerged(state, { lane: id, onto, commit, conflicts }) {
    const lane = state.lanes.get(id);
    if (!lane)
        return;
    lane.merge = { onto, commit, conflicts };
    if (!lane.finished)
        Object.assign(lane, { root: commit, tip: commit, built: conflicts.length ? undefined : commit });
    else if (conflicts.length > 0)
        buildAgain(state, lane);
}
function applyAccepted(state, lane, order, round) {
    const { commit, verdicts, green } = round;
    if (lane.cause === "queue") {
        state.lanes.delete(lane.lane);
        state.queued.set(commit, "proved");
        return;
    }
    if (green && green.suite.from !== commit)
        state.suites.set(commit, green.suite);
    const sources = lane.finished ? [[lane.merge?.onto ?? lane.start, lane.tip]] : verdicts.map(({ from }) => [from]);
    state.reviewed.set(commit, [...(state.reviewed.get(commit) ?? []), ...sources]);
    if (lane.finished) {
        if (lane.merge?.onto === state.proved && state.head === state.proved)
            land(state, lane, commit);
        return;
    }
    lane.rounds.push(round);
    Object.assign(lane, { tip: commit, phase: order.phase + 1, draft: undefined, built: undefined, role: undefined });
    if (order.duty === "code")
        lane.carry = undefined;
    if (!order.last)
        return;
    if (lane.cause === "push" || (lane.start === state.proved && state.head === state.proved))
        land(state, lane, commit);
    else
        Object.assign(lane, { finished: true, merge: undefined });
}
function applyDispute(lane, commit, reason) {
    const tests = lane.rounds.find(({ locked }) => locked)?.commit;
    const work = commit ?? lane.draft;
    lane.used.dispute = (lane.used.dispute ?? 0) + 1;
    lane.feedback = [`The builder disputes the locked tests: ${reason}`];
    lane.carry = work === undefined ? undefined : { from: tests ?? lane.root, to: work };
    Object.assign(lane, { disputed: true, phase: 0, tip: lane.root, draft: tests, built: undefined, rounds: [] });
}
function applyToLane(state, lane, order, entry) {
    const { result, calls, setbacks } = entry;
    const writers = calls.filter(({ role }) => role !== "reviewer").flatMap(({ family }) => family ?? []);
    const counter = `fix:${order.phase}`;
    lane.authors = [...new Set([...lane.authors, ...writers])];
    lane.role = order.build?.role ?? lane.role;
    if (lane.role !== "junior")
        lane.used[counter] = (lane.used[counter] ?? 0) + setbacks.length;
    if (result.kind === "accepted")
        applyAccepted(state, lane, order, result);
    else if (lane.cause === "queue") {
        if (lane.lost > 0)
            return;
        state.lanes.delete(lane.lane);
        state.queued.set(lane.root, lane.stop ?? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(lane.feedback.join("\n")));
    }
    else if (lane.finished) {
        if (result.kind === "refused")
            buildAgain(state, lane);
    }
    else if (result.kind === "disputed")
        applyDispute(lane, result.commit, result.reason);
    else if (result.kind === "refused" || result.kind === "blocked" || result.kind === "stopped") {
        lane.draft = result.commit ?? lane.draft;
        lane.built = result.kind === "stopped" ? (result.built ? result.commit : order.commit) : undefined;
    }
}
function applyToAttempts(attempts, result) {
    const crashed = result.kind === "stopped" && result.crashed === true;
    Object.assign(attempts, { lease: undefined, lost: crashed ? attempts.lost + 1 : 0 });
    if (result.kind === "stopped")
        attempts.stop = crashed ? undefined : result.stop;
    else if (result.kind === "blocked")
        attempts.question = result.question;
    else if (result.kind !== "refused")
        attempts.feedback = [];
    else {
        attempts.refusal = result.failures;
        attempts.feedback = result.failures.map(describeFailure);
        attempts.draft = result.draft ?? attempts.draft;
    }
}
function applyToTask(state, order, { result, at }) {
    if (result.kind === "baseline")
        state.suites.set(order.commit, result.suite);
    else if (result.kind === "assembled")
        state.assembled = order.commit;
    else if (result.kind === "spec")
        state.spec = result.spec;
    else if (result.kind === "plan")
        state.plan = result.plan;
    else if (result.kind === "scenarios") {
        Object.assign(state, { scenarios: result.scenarios, works: result.works, plannedAt: at });
    }
}
function applyClosed(state, entry) {
    const order = state.leases.get(entry.lease)?.order;
    const attempts = order && (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .attemptsOf */ .Or)(state, order.lane);
    state.leases.delete(entry.lease);
    state.calls.push(...entry.calls);
    if (!order || attempts?.lease !== entry.lease)
        return;
    applyToAttempts(attempts, entry.result);
    const lane = state.lanes.get(order.lane);
    if (order.kind !== "change")
        applyToTask(state, order, entry);
    else if (lane)
        applyToLane(state, lane, order, entry);
}


/***/ }),

/***/ 49640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ stateOf),
/* harmony export */   e: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _replay_round_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17925);
/* harmony import */ var _replay_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96352);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59522);



function begin({ approved, at }, before) {
    const { base, spec, plan, campaign } = approved;
    return {
        approved,
        spec,
        plan,
        scenarios: campaign?.scenarios,
        keptUnits: new Set(),
        keptScenarios: [],
        works: campaign ? [campaign.work] : [],
        approvals: new Set(),
        plannedAt: at,
        base,
        bases: new Set([base]),
        head: base,
        proved: base,
        suites: new Map(),
        reviewed: new Map(),
        tasks: {
            baseline: (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .noAttempts */ .kp)(),
            spec: (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .noAttempts */ .kp)(),
            plan: (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .noAttempts */ .kp)(),
            scenarios: (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .noAttempts */ .kp)(),
            assemble: (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .noAttempts */ .kp)(),
        },
        lanes: new Map(),
        leases: before?.leases ?? new Map(),
        landings: [],
        inOrder: new Set(),
        requests: [],
        smokeFixes: 0,
        pieces: new Map(),
        queued: new Map(),
        calls: before?.calls ?? [],
    };
}
function applyFrozen(entry, before) {
    const { approved, kept } = entry;
    if (before && kept === "all") {
        (0,_replay_command_js__WEBPACK_IMPORTED_MODULE_2__/* .applyCommand */ .sz)(before, { command: "retry", text: "", at: entry.at });
        const smokeChanged = approved.rules.smoke !== before.approved.rules.smoke;
        return { ...before, approved, ...(smokeChanged && { assembled: undefined, ready: undefined }) };
    }
    const state = begin(entry, before);
    if (!before || !kept || kept === "all")
        return state;
    const positions = new Map(kept.positions);
    const moved = (work) => ({ ...work, units: work.units.map((unit) => positions.get(unit) ?? unit) });
    const landings = before.landings.slice(0, kept.landings);
    const { head, base } = landings.at(-1) ?? state;
    return {
        ...state,
        base,
        head,
        proved: head,
        bases: before.bases,
        suites: before.suites,
        reviewed: before.reviewed,
        landings: landings.map((landing) => ({ ...landing, work: moved(landing.work) })),
        keptUnits: new Set(positions.values()),
        keptScenarios: landings
            .flatMap(({ work }) => (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .scenariosOf */ .vh)(before, work))
            .map((scenario) => ({ ...scenario, unit: positions.get(scenario.unit ?? 0) })),
    };
}
function applyRebased(state, { base }) {
    Object.assign(state, { base, head: base, proved: base });
    state.bases.add(base);
}
function applyOpened(state, { opening }) {
    const { cause, given } = opening;
    if (cause === "fix")
        state.requests = [];
    if (cause === "smoke")
        state.smokeFixes++;
    if (cause === "push" && given) {
        state.head = given;
        // The push replaces whatever was waiting to become the head.
        for (const lane of state.lanes.values())
            if (["push", "update"].includes(lane.cause))
                state.lanes.delete(lane.lane);
    }
    const root = given ?? state.proved;
    const lane = { ...opening, ...(0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .noAttempts */ .kp)(), start: state.proved, root, tip: root, built: given };
    state.lanes.set(opening.lane, { ...lane, phase: 0, rounds: [], authors: [] });
}
function applyLeased(state, { order, holder, at }, lease) {
    state.leases.set(lease, { order, holder, at });
    const attempts = (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .attemptsOf */ .Or)(state, order.lane);
    if (!attempts)
        return;
    attempts.lease = lease;
    attempts.refusal = undefined;
    if (order.counts)
        attempts.used[order.counts] = (attempts.used[order.counts] ?? 0) + 1;
    // An answer to a review gets the whole fix loop again.
    if (order.kind === "change" && order.counts?.startsWith("review"))
        attempts.used[`fix:${order.phase}`] = 0;
}
function applyLapsed(state, { lease, calls }) {
    const attempts = (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .attemptsOf */ .Or)(state, state.leases.get(lease)?.order.lane ?? "");
    state.leases.delete(lease);
    state.calls.push(...calls);
    if (attempts?.lease !== lease)
        return;
    attempts.lease = undefined;
    attempts.lost++;
}
function applyPiece(state, { unit, tests, authors, sameFamily }) {
    const work = state.works.find(({ units }) => units[0] === unit);
    const { head, base } = state;
    if (work)
        state.landings.push({ cause: "unit", work, rounds: [], authors, head, base, tests, sameFamily });
}
function apply(state, entry, index) {
    if (entry.type === "frozen")
        return applyFrozen(entry, state);
    if (!state)
        return undefined;
    if (entry.type === "command")
        (0,_replay_command_js__WEBPACK_IMPORTED_MODULE_2__/* .applyCommand */ .sz)(state, entry);
    else if (entry.type === "rebased")
        applyRebased(state, entry);
    else if (entry.type === "opened")
        applyOpened(state, entry);
    else if (entry.type === "merged")
        (0,_replay_round_js__WEBPACK_IMPORTED_MODULE_0__/* .applyMerged */ .RN)(state, entry);
    else if (entry.type === "leased")
        applyLeased(state, entry, index);
    else if (entry.type === "lapsed")
        applyLapsed(state, entry);
    else if (entry.type === "closed")
        (0,_replay_round_js__WEBPACK_IMPORTED_MODULE_0__/* .applyClosed */ .RR)(state, entry);
    else if (entry.type === "split")
        state.pieces.set(entry.unit, entry.issue);
    else if (entry.type === "piece-delivered")
        applyPiece(state, entry);
    else if (entry.type === "ready")
        state.ready = entry.commit;
    else if (entry.type === "delivered")
        state.delivered = { commit: entry.commit, target: entry.target };
    return state;
}
const replayed = new WeakMap();
/** Undefined until something is frozen. Callers must not change the result. */
function replay(record) {
    if (!replayed.has(record))
        replayed.set(record, record.entries.reduce(apply, undefined));
    return replayed.get(record);
}
function stateOf(record) {
    const state = replay(record);
    if (!state)
        throw new Error(`The record of ${record.issue} holds no plan.`);
    return state;
}


/***/ }),

/***/ 21813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ verdictSchema),
/* harmony export */   $R: () => (/* binding */ reviewFindingSchema),
/* harmony export */   Ig: () => (/* binding */ failureSchema),
/* harmony export */   af: () => (/* binding */ callSchema),
/* harmony export */   r$: () => (/* binding */ stoppedSchema),
/* harmony export */   t2: () => (/* binding */ roundResultSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _approved_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92296);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31381);



/** One agent call. An absent figure is unknown, not zero. */
const callSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    duty: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    unit: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    role: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_stage_js__WEBPACK_IMPORTED_MODULE_1__/* .roles */ .Ot),
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    family: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative().optional(),
    usd: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative().optional(),
});
const reviewFindingSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["blocking", "note"]),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nullish(),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
const verdictSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    stage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    from: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW,
    commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW,
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    family: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["approve", "reject"]),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(reviewFindingSchema),
});
/** Why a floor does not hold. `stage` names the review that objects. */
const failureSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ floor: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_stage_js__WEBPACK_IMPORTED_MODULE_1__/* .floorNames */ .ro), stage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const stoppedSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["refuse", "escalate", "wait"]), reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
/** A test that must pass for its unit to be accepted. */
const frozenTestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    suite: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$,
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** Its id in the report; absent where it could not run, and was read from its source. */
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    dynamic: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** No test of this name stood in its file before. */
    added: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** It passed already. */
    guard: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
/** The suite at one commit. The passing tests are kept as a difference, since there may be 100,000. */
const suiteStateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    from: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW.optional(),
    gained: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$,
    lost: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$,
    failing: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$,
    unloaded: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$,
    /** The project has no working test set-up at this commit. */
    bare: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
const acceptedSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("accepted"),
    commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW,
    verdicts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(verdictSchema),
    sameFamily: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** From a tests round. */
    locked: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ frozen: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(frozenTestSchema), red: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), retired: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$ }).optional(),
    /** Older tests, fixtures and runner settings that the round changed. */
    olderChanged: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$,
    /** From a round that green judged. `tests` are the frozen ones, as the report names them. */
    green: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ suite: suiteStateSchema, tests: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$, flaky: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$ }).optional(),
});
/** What a round came to. */
const roundResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("kind", [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("baseline"), suite: suiteStateSchema }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("spec"), spec: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .frozenSpecSchema */ .RJ }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("plan"), plan: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .frozenPlanSchema */ .P6 }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("scenarios"), scenarios: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_approved_js__WEBPACK_IMPORTED_MODULE_0__/* .tiedScenarioSchema */ .Gp), works: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_approved_js__WEBPACK_IMPORTED_MODULE_0__/* .workSchema */ .fY) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("assembled") }),
    acceptedSchema,
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("refused"),
        /** The attempt, where it is fit to keep. */
        commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW.optional(),
        failures: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(failureSchema),
        verdicts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(verdictSchema).optional(),
        /** A refused draft, for the next attempt to mend. */
        draft: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("disputed"), commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW.optional(), reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("blocked"), commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW.optional(), question: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("stopped"),
        commit: _approved_js__WEBPACK_IMPORTED_MODULE_0__/* .hash */ .tW.optional(),
        /** Only the judging is left to do. */
        built: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        /** A job died, so the round is repeated without troubling a person. */
        crashed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        stop: stoppedSchema,
    }),
]);


/***/ }),

/***/ 13411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ budgetReached),
/* harmony export */   EJ: () => (/* binding */ describeSpend),
/* harmony export */   Ii: () => (/* binding */ spendOf)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);

function spendOf(calls) {
    const sum = (figure) => calls.reduce((total, call) => total + (call[figure] ?? 0), 0);
    const unknown = (figure) => calls.filter((call) => call[figure] === undefined).length;
    return {
        calls: calls.length,
        tokens: sum("tokens"),
        usd: sum("usd"),
        unknownTokens: unknown("tokens"),
        unknownUsd: unknown("usd"),
    };
}
function describeSpend({ calls, tokens, usd, unknownTokens, unknownUsd }) {
    const figure = (text, unknown) => unknown === calls ? [] : [unknown > 0 ? `at least ${text}` : text];
    const known = [
        ...figure(`${tokens.toLocaleString("en-US")} tokens`, unknownTokens),
        ...figure(`$${usd.toFixed(2)}`, unknownUsd),
    ];
    return [(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(calls, "agent call"), ...known, ...(calls > 0 && unknownUsd === calls ? ["cost unknown"] : [])].join(", ");
}
/** Why no further call may be made, if so. */
function budgetReached(budget, calls) {
    const spend = spendOf(calls);
    const key = ["calls", "tokens", "usd"].find((figure) => spend[figure] >= budget[figure]);
    if (!key)
        return undefined;
    return `The budget of ${budget[key]} ${key} is reached (${describeSpend(spend)}). The work is kept. Raise budget.${key} in the settings.`;
}


/***/ }),

/***/ 31381:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jd: () => (/* binding */ builtInStages),
/* harmony export */   Ot: () => (/* binding */ roles),
/* harmony export */   Ur: () => (/* binding */ ownStageSchema),
/* harmony export */   it: () => (/* binding */ stageSchema),
/* harmony export */   ro: () => (/* binding */ floorNames)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _yaml_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83483);


const floorNames = ["red", "lock", "green", "contract", "scope", "review", "scenarios", "delivery"];
const roles = ["builder", "junior", "reviewer"];
const jobs = ["open", "build", "prove", "review", "close"];
const stageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["plan", "unit", "branch"]),
    job: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(jobs),
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["no-spec", "no-plan", "simple", "smoke-fails"]).optional(),
    /** Globs. A review stage applies only to a diff that touches one. */
    paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(roles).optional(),
    duty: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The name of a prompt file, without `.md`. */
    prompt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    floors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(floorNames)).optional(),
});
/** A stage as a repository declares it. */
const ownStageSchema = (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_0__/* .strict */ .O2)({
    scope: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)(["unit", "branch"]).default("unit").describe("Once for each unit, or once on the assembled branch."),
    job: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)(jobs).describe("`build` for a stage that edits, `review` for one that gives a verdict."),
    agent: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)(roles).optional().describe("By default the builder in `build`, and the reviewer in `review`."),
    prompt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).describe("What the agent is to do, or the path of a Markdown file that says it."),
    paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe("Globs. The review runs only if the diff touches one."),
    floors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg((0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)(floorNames)).optional().describe("For the reader: floors apply whether listed or not."),
});
const writes = (duty, prompt) => ({
    scope: "unit",
    job: "build",
    agent: "builder",
    duty,
    prompt,
    floors: [duty === "tests" ? "red" : "green", "lock", "scope", "contract"],
});
const plans = (duty) => ({ ...writes(duty, duty), scope: "plan", floors: [] });
const reviews = (duty) => ({
    scope: "unit",
    job: "review",
    agent: "reviewer",
    duty,
    prompt: duty,
    floors: ["review"],
});
const definitions = {
    superpowers_ingest: { scope: "plan", job: "open" },
    product: { ...plans("draft-spec"), when: "no-spec" },
    architect: { ...plans("draft-plan"), when: "no-plan" },
    lint_slices: { scope: "plan", job: "close" },
    qa_planner: plans("plan"),
    campaign_split: { scope: "plan", job: "close" },
    qa_write: writes("tests", "tests"),
    qa_fix: writes("tests", "tests"),
    tdd_review: reviews("review-tests"),
    contract_validate: { scope: "unit", job: "close", floors: ["contract"] },
    tier_review: { scope: "unit", job: "open" },
    junior_engineer: { ...writes("code", "code"), agent: "junior", when: "simple" },
    senior_engineer: writes("code", "code"),
    test_fix: writes("code", "code"),
    reviewer: reviews("review-code"),
    conventions_review: reviews("review-conventions"),
    deploy_tester: { scope: "branch", job: "prove", floors: ["scenarios"] },
    deploy_fix: { ...writes("code", "code"), scope: "branch", when: "smoke-fails" },
};
const builtInStages = Object.fromEntries(Object.entries(definitions).map(([name, stage]) => [name, { name, ...stage }]));


/***/ }),

/***/ 59522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   EK: () => (/* binding */ authorsOf),
/* harmony export */   Or: () => (/* binding */ attemptsOf),
/* harmony export */   kp: () => (/* binding */ noAttempts),
/* harmony export */   lC: () => (/* binding */ lockOfLane),
/* harmony export */   vh: () => (/* binding */ scenariosOf)
/* harmony export */ });
const noAttempts = () => ({ used: {}, lost: 0, feedback: [], answers: [] });
const attemptsOf = (state, lane) => state.lanes.get(lane) ?? state.tasks[lane];
const unitsOf = (state, work) => work.units.flatMap((position) => state.plan?.reading.units[position - 1] ?? []);
const scenariosOf = (state, work) => (state.scenarios ?? []).filter(({ unit }) => unit !== undefined && work.units.includes(unit));
/** The tests that the lane's tests round froze. */
const lockOfLane = (lane) => lane.rounds.find(({ locked }) => locked)?.locked;
/** Every model family that wrote something on the branch. */
const authorsOf = (state) => [...new Set(state.landings.flatMap(({ authors }) => authors))];


/***/ }),

/***/ 33058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _K: () => (/* binding */ passedAt),
/* harmony export */   aT: () => (/* binding */ expectedIn),
/* harmony export */   fv: () => (/* binding */ suiteStateOf)
/* harmony export */ });
/* unused harmony export expectedAt */
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59522);

/** The tests that passed at a proved commit. */
function passedAt({ suites }, commit) {
    const chain = new Set();
    for (let suite = suites.get(commit); suite && !chain.has(suite); suite = suites.get(suite.from ?? ""))
        chain.add(suite);
    const passed = new Set();
    for (const { gained, lost } of [...chain].reverse()) {
        for (const id of lost)
            passed.delete(id);
        for (const id of gained)
            passed.add(id);
    }
    return passed;
}
function expectedAt(state, commit) {
    const { failing = [], unloaded = [], bare = false } = state.suites.get(commit) ?? {};
    return { commit, passed: passedAt(state, commit), failing: new Set(failing), unloaded: new Set(unloaded), bare };
}
/** In a merge, a test must pass unless one side dropped it. */
function merged(ancestor, ours, theirs) {
    const survives = (id) => !ancestor.passed.has(id) || (ours.passed.has(id) && theirs.passed.has(id));
    const passed = new Set([...ours.passed, ...theirs.passed].filter(survives));
    return {
        commit: ours.commit,
        passed,
        failing: new Set([...ours.failing, ...theirs.failing].filter((id) => !passed.has(id))),
        unloaded: new Set([...ours.unloaded, ...theirs.unloaded]),
        bare: ours.bare && theirs.bare,
    };
}
/** What the suite must show for the lane's next commit. */
function expectedIn(state, lane) {
    const at = (commit) => expectedAt(state, commit);
    if (lane.finished && lane.merge)
        return merged(at(lane.start), at(lane.merge.onto), at(lane.tip));
    if (lane.rounds.some(({ green }) => green))
        return at(lane.tip);
    const { base = state.base } = lane;
    const expected = base === state.base ? at(lane.start) : merged(at(state.base), at(lane.start), at(base));
    for (const id of (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .lockOfLane */ .lC)(lane)?.retired ?? [])
        expected.passed.delete(id);
    return expected;
}
function suiteStateOf(tests, unloaded, earlier) {
    const withStatus = (status) => tests.filter((test) => test.status === status).map(({ id }) => id);
    const passed = new Set([...withStatus("passed"), ...(earlier?.flaky ?? [])]);
    return {
        from: earlier?.commit,
        gained: [...passed].filter((id) => !earlier?.passed.has(id)),
        lost: [...(earlier?.passed ?? [])].filter((id) => !passed.has(id)),
        failing: withStatus("failed").filter((id) => !passed.has(id)),
        unloaded: unloaded.map(({ path }) => path),
    };
}


/***/ }),

/***/ 42106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ worksOf),
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   Rd: () => (/* binding */ needsAgent),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
const SMALL_UNIT_CHARS = 600;
const MAX_SHARED_UNITS = 3;
const KEEPS_BEHAVIOUR = /\b(refactor|renam|extract|clean ?up|tidy|simplif|dedup)/i;
const pathsOf = ({ files }) => [
    ...files.create,
    ...files.change,
    ...files.remove,
    ...files.test,
];
/** Whether a path, folder or glob that a plan names covers `path`. */
function covers(named, path) {
    const glob = named.search(/[*{]/);
    if (glob >= 0)
        return glob > 0 && path.startsWith(named.slice(0, glob));
    return path === named || path.startsWith(named.endsWith("/") ? named : `${named}/`);
}
/** The paths on which two sets of claims meet. */
const overlap = (ours, theirs) => ours.filter((path) => theirs.some((other) => covers(path, other) || covers(other, path) || path === other));
function roundsOf(unit, ownsScenario, touchesLocked) {
    switch (unit.kind) {
        case "tested":
        case "left-red":
            return { tests: "red", code: true };
        case "tests-only":
            return { tests: "plain", code: false };
        case "verify":
            return { tests: ownsScenario ? "plain" : "none", code: false };
        case "untested": {
            const addsBehaviour = ownsScenario && unit.shape !== "chore" && !KEEPS_BEHAVIOUR.test(unit.title);
            return { tests: addsBehaviour ? "red" : ownsScenario || touchesLocked ? "plain" : "none", code: true };
        }
    }
}
/** Groups units into what is built together. The plan decides each one's rounds, never the builder. */
function worksOf(units, scenarios, locked) {
    const owners = new Set(scenarios.map(({ unit }) => unit));
    const lockedPaths = new Set(locked);
    const works = [];
    let leftRed = false;
    let mayShare = false;
    for (const unit of units) {
        const touchesLocked = pathsOf(unit).some((path) => lockedPaths.has(path));
        const rounds = roundsOf(unit, owners.has(unit.position), touchesLocked);
        const isSmall = rounds.tests === "none" && rounds.code && unit.text.length <= SMALL_UNIT_CHARS;
        const last = works.at(-1);
        const follows = unit.dependsOn.includes(unit.position - 1);
        const shares = isSmall && mayShare && follows && (last?.units.length ?? 0) < MAX_SHARED_UNITS;
        if (last && (leftRed || shares)) {
            last.units.push(unit.position);
            last.title += `; ${unit.title}`;
            if (!leftRed)
                last.shared = true;
        }
        else {
            works.push({ title: unit.title, units: [unit.position], ...rounds });
        }
        mayShare = isSmall && !leftRed;
        leftRed = unit.kind === "left-red" || (leftRed && !rounds.code);
    }
    return works;
}
const needsAgent = ({ tests, code }) => code || tests !== "none";


/***/ }),

/***/ 83483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O2: () => (/* binding */ strict),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   gM: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97072);




const MAX_CHARS = 256 * 1024;
function suggest(word, known) {
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word.toLowerCase(), known);
    const isNear = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), nearest) <= Math.max(2, word.length / 2);
    return isNear ? `Did you mean "${nearest}"?` : `The nearest is "${nearest}"; use one of ${known.join(", ")}.`;
}
/** An object that names the nearest known key when it meets an unknown one. */
function strict(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej(shape, {
        error: ({ code, keys }) => {
            const key = code === "unrecognized_keys" ? keys[0] : undefined;
            return key === undefined ? undefined : `Unknown key "${key}". ${suggest(key, Object.keys(shape))}`;
        },
    });
}
/** One of some words, in any letter case. */
function word(words) {
    const spelled = (given) => words.find((known) => typeof given === "string" && known.toLowerCase() === given.toLowerCase()) ?? given;
    const error = ({ input }) => typeof input === "string"
        ? `Unknown value "${input}". ${suggest(input, words)}`
        : `Use one of ${words.join(", ")}.`;
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY(spelled, zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(words, { error }));
}
/** Of a union's alternatives, the one that got furthest is the one that the author meant. */
function innermost(issue) {
    const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const nested = issue.code === "invalid_union" ? issue.errors.flat() : issue.code === "invalid_key" ? issue.issues : [];
    const [deepest] = nested.map(innermost).sort((a, b) => b.path.length - a.path.length);
    return deepest ? { path: [...path, ...deepest.path], message: deepest.message } : { path, message: issue.message };
}
function readYaml(name, text, schema) {
    if (text.length > MAX_CHARS)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${name} is over ${MAX_CHARS / 1024} KB. Shorten it.`);
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text, { lineCounter, merge: true, prettyErrors: false });
    const errorOn = (offset, message) => new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${name}, line ${lineCounter.linePos(offset).line}: ${message}`);
    const offsetOf = (path) => {
        if (path.length === 0)
            return 0;
        const parent = document.getIn(path.slice(0, -1), true);
        const node = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(parent)
            ? parent.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(key) && String(key.value) === path.at(-1))?.key
            : document.getIn(path, true);
        return ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) ? node.range?.[0] : undefined) ?? offsetOf(path.slice(0, -1));
    };
    const errorAt = (path, message) => errorOn(offsetOf(path), message);
    const [syntax] = document.errors;
    if (syntax)
        throw errorOn(syntax.pos[0], `This is not valid YAML (${syntax.message}). Mend that line.`);
    let data;
    try {
        // A key whose lines were all commented out reads as null, and means the same as no key.
        data = document.toJS({
            reviver: (key, value) => (value === null && !/^\d+$/.test(String(key)) ? undefined : value),
        });
    }
    catch (error) {
        throw errorOn(0, `${error.message}. Write the value out in place of the alias.`);
    }
    const parsed = schema.safeParse(data ?? {});
    if (parsed.success)
        return { value: parsed.data, errorAt };
    const { issues } = parsed.error;
    const { path, message } = innermost(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]);
    throw errorAt(path, path.length > 0 ? `${path.map(String).join(".")}: ${message}` : message);
}


/***/ }),

/***/ 5831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ STAMP),
/* harmony export */   df: () => (/* binding */ commitMessage),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);

const STAMP = "Slicegate-Issue: ";
/** A commit message can mention people, close issues and turn CI off. A plan's words must do none of that. */
const inert = (text) => (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text)
    .replace(/[#@]|\bGH-|:(?=\/\/)/gi, "$&\u200b")
    .replace(/\[(?=(skip|no|ci|actions) )/gi, "[\u200b");
const subjectOf = (title) => (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(inert(title), 72);
function commitMessage({ order, work, scenarios }, issue) {
    const name = work.title.replace(/^\p{L}+ \d[\w.]*\s*[:.–—-]\s*/u, "");
    const isTests = order.duty === "tests";
    const own = scenarios.filter(({ unit }) => work.units.includes(unit ?? 0)).map((each) => `- ${inert(each.name)}`);
    return [
        subjectOf(isTests ? `Test: ${name}` : order.phase > 1 ? order.title : name),
        own.length > 0 && `${isTests ? "Locks the tests for" : "Passes the locked tests for"}:\n${own.join("\n")}`,
        work.request && (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(inert(work.request), 500),
        [`${STAMP}${issue}`, ...work.units.map((unit) => `Slicegate-Unit: ${unit}`)].join("\n"),
    ]
        .filter(Boolean)
        .join("\n\n")
        .concat("\n");
}


/***/ })

};
