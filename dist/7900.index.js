export const id = 7900;
export const ids = [7900,4854,75,9962];
export const modules = {

/***/ 77900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40075);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86643);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97072);
/* harmony import */ var _stages_delivery_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99962);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51065);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4854);







const FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--refmap="];
/** Fetches the branch as origin has it now, with its history and the commit. It moves no ref. */
async function fetchBranch(git, name, commit) {
    const targetName = name.replace(/^(?:refs\/heads|(?:refs\/remotes\/)?origin)\//, "");
    const ref = `refs/heads/${targetName}`;
    const listed = (await git.text(["ls-remote", "origin", ref])).split("\n").map((line) => line.split("\t"));
    const target = listed.find(([, found]) => found === ref)?.[0];
    if (!target)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`origin has no branch "${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(name)}". Correct the input \`target\`.`);
    await git.text([...FETCH, ...((await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .isShallow */ .fE)(git)) ? ["--unshallow"] : []), "origin", ref]);
    // A commit that origin will not give is reported as unknown later.
    if (/^[0-9a-f]{40,64}$/i.test(commit) && !(await git.commitOf(commit)))
        await git.attempt([...FETCH, "origin", commit]);
    return { target, targetName };
}
async function verify(git, commit, branches) {
    const result = await (0,_stages_delivery_js__WEBPACK_IMPORTED_MODULE_3__.verifyDelivery)(git, commit, branches);
    return { ...result, summary: `### Delivery\n\n${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)(result.proof ?? result.reason ?? "")}\n` };
}
async function run() {
    const [commit, target] = [_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput("commit"), _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput("target")];
    if (!commit || !target)
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .escalate */ .rh)("The inputs `commit` and `target` are both needed. Set them under `with`.");
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_1__.Git(process.env.GITHUB_WORKSPACE ?? process.cwd());
    if ((await git.attempt(["remote", "get-url", "origin"])).exitCode !== 0)
        return verify(git, commit, await (0,_stages_delivery_js__WEBPACK_IMPORTED_MODULE_3__.branchesNamed)(git, target));
    let branch;
    try {
        branch = await fetchBranch(git, target, commit);
    }
    catch (error) {
        if (error instanceof _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3)
            throw error;
        // A checkout that kept no credentials cannot fetch, but may already hold all that is needed.
        const branches = await (0,_stages_delivery_js__WEBPACK_IMPORTED_MODULE_3__.branchesNamed)(git, target).catch(() => undefined);
        const answer = branches && (await git.commitOf(commit)) ? await verify(git, commit, branches) : undefined;
        if (answer && answer.outcome !== "escalate")
            return answer;
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .escalate */ .rh)(`The history could not be fetched from origin (${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}). Check out with \`fetch-depth: 0\`.`);
    }
    return verify(git, commit, [branch]);
}


/***/ }),

/***/ 94276:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ delivery)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4854);


/** Delivery is an event: a later revert or edit on the target does not undo it. */
function delivery(facts) {
    const { ancestor, droppedBy, pullRequest, targetName } = facts;
    const commit = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(facts.commit);
    if (ancestor && !droppedBy)
        return _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX;
    if (pullRequest ? !droppedBy && pullRequest.head === facts.commit && pullRequest.mergeOnTarget : facts.sameChange)
        return _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX;
    if (facts.shallow)
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .escalate */ .rh)(`This clone is too shallow to tell whether ${commit} reached ${targetName}. ` +
            "Run `git fetch --unshallow`, then try again.");
    if (droppedBy)
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(`The merge ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(droppedBy)} put ${commit} in the history of ${targetName}, but took none of its change. ` +
            "Apply the change again.");
    if (pullRequest && pullRequest.head !== facts.commit)
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(`The head of the pull request is ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(pullRequest.head)}, not the reviewed commit ${commit}. ` +
            "Have that head proved and reviewed.");
    if (pullRequest)
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(`The pull request of ${commit} is not merged into ${targetName}. Merge it there.`);
    if (facts.empty)
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(`${commit} is not on ${targetName}, and has no change to look for there. Name the commit with the work.`);
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(`Neither ${commit} nor the very same change, squashed or rebased, is on ${targetName} (${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(facts.target)}). ` +
        "Merge it unchanged, or fetch if it is merged already.");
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

/***/ 99962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  branchesNamed: () => (/* binding */ branchesNamed),
  i: () => (/* binding */ deliveryFacts),
  verifyDelivery: () => (/* binding */ verifyDelivery)
});

// EXTERNAL MODULE: ./build/floors/delivery.js
var delivery = __webpack_require__(94276);
// EXTERNAL MODULE: ./build/git/history.js
var git_history = __webpack_require__(86643);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/git/scratch-merge.js
var scratch_merge = __webpack_require__(50752);
;// CONCATENATED MODULE: ./build/git/same-change.js



const MAX_PATHSPEC_CHARS = 100_000;
/** A rebase may split the change into this many more commits than it had. */
const EXTRA_COMMITS = 20;
const PATCH = [
    "diff-tree",
    "--stdin",
    "-r",
    "-U0",
    "--text",
    "--no-ext-diff",
    "--no-textconv",
    "--ignore-submodules=none",
];
const [ADDED, REMOVED] = Buffer.from("><");
const pairs = (changes) => changes.map(({ from, to }) => `${to} ${from}\n`).join("");
/** For each change that touches `paths`, the checksums of its lines: positive if added, negative if removed. */
async function editsOf(git, changes, paths) {
    // Names that are too many for a command line, or are not UTF-8, cannot narrow the search.
    const limit = paths.join().length > MAX_PATHSPEC_CHARS || paths.join().includes("\ufffd") ? [] : paths;
    const marks = ["--output-indicator-new=>", "--output-indicator-old=<"];
    const patch = await git.bytes([...PATCH, ...marks, "--", ...limit], { input: pairs(changes) });
    const edits = new Map();
    let current = [];
    for (let start = 0, end; (end = patch.indexOf("\n", start)) >= 0; start = end + 1) {
        const sign = patch[start] === ADDED ? 1 : patch[start] === REMOVED ? -1 : 0;
        if (sign !== 0) {
            current.push(sign * (0,external_node_zlib_.crc32)(patch.subarray(start + 1, end)));
            continue;
        }
        const line = patch.toString("latin1", start, end);
        if (/^[0-9a-f]{40,64}$/.test(line))
            edits.set(line, (current = []));
    }
    return edits;
}
/** It does not depend on how a diff is aligned, and adds up over commits, so it finds the few runs worth merging. */
const sumOf = (edits) => edits.reduce((sum, edit) => (sum + edit) | 0, 0);
/** Each commit after `from` up to `to` as a change to its first parent, oldest first. */
async function commitsOf(git, { from, to }) {
    const list = await git.text(["rev-list", "--parents", "--topo-order", "--reverse", `${from}..${to}`, "--"]);
    return (0,git_history/* linesOf */.Dx)(list).flatMap((line) => {
        const [commit, parent] = line.split(" ");
        return commit && parent ? [{ from: parent, to: commit }] : [];
    });
}
/** The paths of `change`, and the names that the target has given them since. */
async function pathsToWatch(git, change, target) {
    const paths = new Set((0,scratch_merge/* pathsOf */.wG)(await git.text([...scratch_merge/* NAMES_ONLY */.Yg, change.from, change.to])));
    const renames = await git.text([
        "diff-tree",
        "-r",
        "-z",
        "-M",
        "--diff-filter=R",
        "--name-status",
        change.from,
        target,
    ]);
    for (const [, old = "", name = ""] of renames.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g))
        if (paths.has(old))
            paths.add(name);
    return [...paths];
}
function stepsOf(commits, editsBy) {
    const latest = new Map();
    return commits.flatMap((commit) => {
        const [edits, earlier] = [editsBy.get(commit.to), latest.get(commit.from)];
        const step = edits && { ...commit, edits, sum: sumOf(edits), earlier };
        latest.set(commit.to, step ?? earlier);
        return step ?? [];
    });
}
/** The runs that may have made the change with the edits `wanted`, each from its last step back. */
function* runsOf(steps, wanted, longest) {
    const whole = sumOf(wanted);
    for (const last of steps) {
        const run = [];
        let sum = 0;
        for (let step = last; step && run.length < longest; step = step.earlier) {
            run.push(step);
            sum = (sum + step.sum) | 0;
            if (sum === whole)
                yield [...run];
        }
    }
    // Where the target had a part of the change already, the commit that completes it makes only the rest.
    const lines = new Set(wanted.map(Math.abs));
    for (const step of steps)
        if (step.sum !== whole && sumOf(step.edits.filter((edit) => !lines.has(Math.abs(edit)))) === 0)
            yield [step];
}
/** Whether the run does to its parent exactly what merging `change` would. Unrelated commits may lie in between. */
async function repeats(git, compare, change, run, paths) {
    const [last, first] = [run[0], run.at(-1)];
    const differing = last && first && (await compare(change, first.from, last.to));
    if (!differing)
        return false;
    const own = new Set([...paths, ...(0,scratch_merge/* pathsOf */.wG)(await git.text([...scratch_merge/* NAMES_ONLY */.Yg, "--stdin"], { input: pairs(run) }))]);
    return !differing.some((path) => own.has(path));
}
/** The commit of `target` that completes the very same change, whether squashed, rebased or picked commit by commit. */
async function findSameChange(git, change, target) {
    const [paths, history, own] = await Promise.all([
        pathsToWatch(git, change, target),
        commitsOf(git, { from: change.from, to: target }),
        commitsOf(git, change),
    ]);
    const [theirs, ours] = await Promise.all([editsOf(git, history, paths), editsOf(git, [change], paths)]);
    const steps = stepsOf(history, theirs);
    if (steps.length === 0)
        return undefined;
    return (0,scratch_merge/* withScratchMerges */.AH)(git, async (compare) => {
        for (const run of runsOf(steps, ours.get(change.to) ?? [], own.length + EXTRA_COMMITS)) {
            const last = run[0]?.to;
            if (last && (await repeats(git, compare, change, run, paths)) && !(await (0,git_history/* dropOf */.l6)(git, last, target)))
                return last;
        }
        return undefined;
    });
}

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/text/plain.js
var text_plain = __webpack_require__(4854);
;// CONCATENATED MODULE: ./build/stages/delivery.js





async function knownCommit(git, revision) {
    const commit = await git.commitOf(revision);
    if (commit)
        return commit;
    throw new outcome/* SetupError */.w3(`This repository has no commit "${(0,text_plain/* oneLine */.TN)(revision)}". Check it, or fetch it with \`git fetch origin FULL_HASH\`.`);
}
async function searchChange(git, commit, target) {
    const base = await (0,git_history/* mergeBase */.wu)(git, commit, target);
    if (!base)
        return {};
    const [baseTree, tree] = (await git.text(["rev-parse", `${base}^{tree}`, `${commit}^{tree}`])).split("\n");
    if (baseTree === tree)
        return { empty: true };
    return { sameChange: await findSameChange(git, { from: base, to: commit }, target) };
}
/** Only reads: it writes no ref or file in the repository, and runs none of its diff or merge drivers. */
async function deliveryFacts(git, question) {
    const { targetName, pullRequest } = question;
    const [target, shallow] = await Promise.all([knownCommit(git, question.target), (0,git_history/* isShallow */.fE)(git)]);
    // After a squash the branch is often deleted, and the pull request is proof enough without the commit itself.
    const commit = pullRequest?.head === question.commit ? question.commit : await knownCommit(git, question.commit);
    const facts = { commit, target, targetName, shallow, ancestor: await git.isAncestor(commit, target) };
    const drop = facts.ancestor ? await (0,git_history/* dropOf */.l6)(git, commit, target) : undefined;
    if (drop) {
        // A merge also takes nothing when there was nothing to take, or when the change had arrived before.
        const before = (await git.isAncestor(commit, drop.kept)) ? {} : await searchChange(git, commit, drop.kept);
        if (!before.empty && !before.sameChange)
            facts.droppedBy = drop.merge;
    }
    if (pullRequest) {
        const merge = pullRequest.mergeCommit && (await git.commitOf(pullRequest.mergeCommit));
        return {
            ...facts,
            pullRequest: { ...pullRequest, mergeOnTarget: !!merge && (await git.isAncestor(merge, target)) },
        };
    }
    if (!facts.ancestor)
        return { ...facts, ...(await searchChange(git, commit, target)) };
    // The change may have been applied again after the merge that dropped it.
    const base = facts.droppedBy && drop && (await (0,git_history/* mergeBase */.wu)(git, commit, drop.kept));
    return base ? { ...facts, sameChange: await findSameChange(git, { from: base, to: commit }, target) } : facts;
}
/** The local branch and the remote-tracking branch of that name, as far as they exist. A tag never counts. */
async function branchesNamed(git, name) {
    const listed = await git.attempt(["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes"]);
    if (listed.exitCode !== 0)
        throw new outcome/* SetupError */.w3(`git cannot read a repository here (${(0,text_plain/* oneLine */.TN)(listed.stderr)}). Run this in a checkout.`);
    const heads = new Map(Array.from(listed.stdout.toString().matchAll(/^(\w+) (.+)$/gm), ([, hash, ref]) => [ref, hash]));
    const remotes = (await git.text(["remote"])).split("\n");
    const remote = remotes.length === 1 && remotes[0] ? remotes[0] : "origin";
    const plain = name.replace(/^refs\/(?:heads|remotes)\//, "");
    const [first, ...others] = [`heads/${plain}`, `remotes/${remote}/${plain}`, `remotes/${plain}`].flatMap((ref) => {
        const target = heads.get(`refs/${ref}`);
        return target ? [{ target, targetName: ref.slice(ref.indexOf("/") + 1) }] : [];
    });
    if (first)
        return [first, ...others.filter(({ target }) => target !== first.target)];
    throw new outcome/* SetupError */.w3(`This repository has no branch "${(0,text_plain/* oneLine */.TN)(name)}". Check the name, or fetch it with ` +
        `\`git fetch ${remote} BRANCH:refs/remotes/${remote}/BRANCH\`.`);
}
/** Passes if `commit` was delivered to one of `branches`, and then says how. */
async function verifyDelivery(git, commit, branches) {
    const [branch, next, ...rest] = branches;
    const facts = await deliveryFacts(git, { commit, ...branch });
    const result = (0,delivery/* delivery */.x)(facts);
    if (result.outcome !== "pass")
        return next ? verifyDelivery(git, commit, [next, ...rest]) : { ...result, facts };
    const proof = facts.sameChange
        ? `The very same change as ${(0,text_plain/* short */.h0)(facts.commit)} is on ${facts.targetName}, as of ${(0,text_plain/* short */.h0)(facts.sameChange)}.`
        : `${(0,text_plain/* short */.h0)(facts.commit)} is on ${facts.targetName}.`;
    return { ...result, facts, proof };
}


/***/ }),

/***/ 51065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   mG: () => (/* binding */ inline)
/* harmony export */ });
const BREAK = "\u200b";
/** Text from a user or an agent as one inert line: no markup, mention, link to an issue or table cell of its own. */
function inline(text) {
    return text
        .replace(/[\p{Cc}\s]+/gu, " ")
        .trim()
        .replace(/[\\`*_[\]<>|~&$!]/g, "\\$&")
        .replace(/[@#]|\bGH-|:(?=\/\/)|\bwww(?=\.)/gi, `$&${BREAK}`);
}
/** Text in a fence that nothing inside can close. */
function fenced(text, info = "") {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}${info}\n${text}\n${fence}`;
}
/** Cells are Markdown: pass foreign text through `inline` first. */
function markdownTable(head, rows) {
    return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}


/***/ }),

/***/ 4854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   RT: () => (/* binding */ tail),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   h0: () => (/* binding */ short),
/* harmony export */   plainTable: () => (/* binding */ plainTable),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const short = (commit) => commit.slice(0, 7);
const clip = (text, most) => text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
const tail = (text, most) => (text.length > most ? `…${text.slice(1 - most)}` : text);
/** Foreign text on one line, with nothing that a terminal would act on. */
const oneLine = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
/** "a, b, c and 4 more" */
function some(items, most = 5) {
    const rest = items.length - most;
    return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
/** Columns for a terminal. */
function plainTable(head, rows) {
    const lines = [head, ...rows].map((cells) => cells.map(oneLine));
    const widths = head.map((_, column) => lines.reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 0));
    const pad = (cell, column) => cell.padEnd(widths[column] ?? 0);
    return lines.map((cells) => cells.map(pad).join("  ").trimEnd()).join("\n");
}


/***/ })

};
