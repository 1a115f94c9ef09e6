export const id = 6695;
export const ids = [6695];
export const modules = {

/***/ 74034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ tiesSchema),
/* harmony export */   q: () => (/* binding */ claimSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21813);


const tiesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), unit: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(), proof: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["manual", "outside"]).nullish() }));
/** What the build job says of itself. Nothing in it is taken as proof. */
const claimSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("status", [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("done") }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("drafted"), text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("tied"), ties: tiesSchema }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("blocked"), question: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1) }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("dispute"), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("failing"), failures: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_0__/* .failureSchema */ .Ig).min(1) }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("stopped"), stop: _results_js__WEBPACK_IMPORTED_MODULE_0__/* .stoppedSchema */ .r$ }),
]);


/***/ }),

/***/ 31496:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ testsIn)
/* harmony export */ });
/* harmony import */ var _sources_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37025);

/** The tests that a file's source declares. None for a helper, an unknown language or text that does not parse. */
async function testsIn(path, text) {
    return (await (0,_sources_index_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path))?.testsIn(path, text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n")) ?? [];
}


/***/ }),

/***/ 94354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ lockChanges),
  V: () => (/* binding */ lockOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/runners/adapters/index.js + 20 modules
var adapters = __webpack_require__(73354);
// EXTERNAL MODULE: ./build/runners/declared.js
var declared = __webpack_require__(31496);
// EXTERNAL MODULE: ./build/runners/folder.js
var runners_folder = __webpack_require__(46302);
// EXTERNAL MODULE: ./build/runners/package-scripts.js
var package_scripts = __webpack_require__(6041);
// EXTERNAL MODULE: ./build/runners/shell-words.js
var shell_words = __webpack_require__(95414);
;// CONCATENATED MODULE: ./build/runners/locks/makefile.js
/** The rules that `goals` reach and the variables that those use, each with its lines. */
function makeParts(text, goals) {
    const blocks = new Map();
    const always = [];
    let first;
    let open = [];
    for (const line of text.replaceAll("\\\n", " ").split("\n")) {
        if (/^\s*(#|$)/.test(line))
            continue;
        if (!line.startsWith("\t")) {
            const variable = /^(?:export |override )*([\w.-]+)\s*[:?+!]*=/.exec(line)?.[1];
            const targets = variable ? [] : (/^([^:=]+):/.exec(line)?.[1]?.trim().split(/\s+/) ?? []);
            first ??= targets.find((target) => !target.startsWith("."));
            open = variable ? [variable] : targets.length > 0 ? targets : ["directives"];
            if (/^(export|-?include|if|SHELL|MAKEFLAGS|\.(SHELLFLAGS|IGNORE|ONESHELL|DEFAULT_GOAL))/.test(line))
                always.push(...open);
        }
        for (const name of open)
            blocks.set(name, [...(blocks.get(name) ?? []), line.trimEnd()]);
    }
    const reached = new Set([...goals.map((goal) => goal || (first ?? "")), ...always]);
    for (const name of reached)
        for (const line of blocks.get(name) ?? []) {
            const names = !line.startsWith("\t") || /\bmake\b/i.test(line)
                ? line.split(/[^\w./-]+/)
                : [...line.matchAll(/\$[({]([\w.-]+)/g)].map((use) => use[1] ?? "");
            for (const used of names)
                if (blocks.has(used))
                    reached.add(used);
        }
    return Object.fromEntries([...blocks].filter(([name]) => reached.has(name)));
}

// EXTERNAL MODULE: ./build/runners/locks/package-json.js
var package_json = __webpack_require__(74546);
;// CONCATENATED MODULE: ./build/runners/locks/commands.js






const INTERPRETER = /^(node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|(ba|z|da)?sh|source|\.)$/;
const WRAPPER = /^(\w+=.*|-.*|env|cross-env|exec|time|npx|bundle|uv|poetry|run|if|then|else|do|!|timeout|\d+s?)$/s;
const LOADS = /^(-r|-c|-p|--(require|import|loader|experimental-loader|config|env-file|(test-)?reporter|rcfile|options|settings))$/;
const OWN_SCRIPT = new Map(Object.entries({
    rake: ["Rakefile"],
    just: ["justfile", "Justfile"],
    task: ["Taskfile.yml"],
    nox: ["noxfile.py"],
    phpunit: ["phpunit.xml", "phpunit.xml.dist"],
}));
// A smoke test may start the product itself, which the builder has to change.
const PRODUCT = /^(src|lib|app|cmd|dist|build|internal|pkg)\/|^(main|index|server|app|cli|manage)\.\w+$/;
const ABOUT_TESTS = /test|spec|smoke|check|lint|setup/i;
/** Adds all that `commands` run in each of `dirs`, also through scripts and make. */
async function follow(tree, dirs, commands, reached) {
    const seen = new Set();
    const work = dirs.flatMap((dir) => [...commands, ...package_json/* ALWAYS_RUN */.UY.map((name) => `npm run ${name}`)].map((script) => ({ dir, script })));
    for (const { dir, script } of work) {
        if (seen.has(`${dir}\0${script}`))
            continue;
        seen.add(`${dir}\0${script}`);
        let folder = new runners_folder/* Folder */.vd(tree, dir);
        for (const step of (0,shell_words/* stepsOf */.B_)(script)) {
            const words = step
                .flatMap((word) => (word.startsWith("-") ? word.split(/=(.*)/s, 2) : word))
                .map(shell_words/* unquoted */.qZ)
                .map((word) => word.replace(/^[(@]+|\)+$/g, ""));
            if (words[0] === "cd")
                folder = new runners_folder/* Folder */.vd(tree, folder.path(words[1] ?? "."));
            const at = new runners_folder/* Folder */.vd(tree, folder.path(words.find((_, index) => /^(-C|--prefix|--dir|--cwd)$/.test(words[index - 1] ?? "")) ?? "."));
            const manifest = await at.read("package.json");
            const scripts = (0,package_scripts/* scriptsOf */.Sf)(manifest);
            // A workspace's script may have no namesake in the root.
            for (const name of (0,package_json/* scriptsReached */.Hq)(scripts, (0,package_scripts/* scriptsCalled */.kw)(step, scripts.keys())))
                work.push({ dir: at.dir, script: scripts.get(name) ?? "" });
            for (const name of (0,package_scripts/* scriptsCalled */.kw)(step, [...scripts.keys(), ...words.slice(1)]))
                reached.scripts.add(name);
            for (const recipe of await recipes(words, at, reached))
                work.push({ dir: at.dir, script: recipe });
            for (const name of filesRun(words)) {
                if (name.startsWith("/") || isProduct(external_node_path_.posix.normalize(name), manifest))
                    continue;
                reached.files.add(folder.path(name));
                const text = await folder.read(name);
                if (name.endsWith(".sh") || /^#!.*sh\b/.test(text))
                    work.push({ dir: folder.dir, script: text });
            }
        }
    }
}
function filesRun(words) {
    const loaded = words.filter((_, at) => LOADS.test(words[at - 1] ?? ""));
    const [program = "", ...rest] = words.filter((word) => !WRAPPER.test(word) && !loaded.includes(word));
    const interpreted = INTERPRETER.test(external_node_path_.posix.basename(program)) && !words.some((word) => /^(--test|--check|-m|-e)$/.test(word));
    return [
        ...loaded,
        ...(program.includes("/") ? [program] : []),
        ...(OWN_SCRIPT.get(external_node_path_.posix.basename(program)) ?? []),
        ...(interpreted ? rest.slice(0, 1) : []),
    ].filter((name) => name.length < 500);
}
function isProduct(name, manifest) {
    const { main, bin } = (0,package_scripts/* jsonOf */.o_)(manifest) ?? {};
    const entries = [main, bin, ...Object.values((0,package_scripts/* objectOf */.Xy)(bin))].filter((entry) => typeof entry === "string");
    return !ABOUT_TESTS.test(name) && (PRODUCT.test(name) || entries.some((entry) => external_node_path_.posix.normalize(entry) === name));
}
async function recipes(words, folder, { goals }) {
    const at = words.findIndex((word) => /^(g?make|\$\(MAKE\)?)$/.test(word));
    if (at < 0)
        return [];
    const given = words.find((_, index) => index > at && words[index - 1] === "-f");
    const asked = words
        .slice(at + 1)
        .filter((word, index) => !/^-|=/.test(word) && !/^-[Cf]$/.test(words[at + index] ?? ""));
    const lines = [];
    for (const name of given ? [given] : ["GNUmakefile", "makefile", "Makefile"]) {
        const wanted = asked.length > 0 ? asked : [""];
        goals.set(folder.path(name), [...(goals.get(folder.path(name)) ?? []), ...wanted]);
        lines.push(...Object.values(makeParts(await folder.read(name), wanted)).flat());
    }
    return lines.filter((line) => line.startsWith("\t"));
}

// EXTERNAL MODULE: ./build/runners/locks/npm.js
var npm = __webpack_require__(70926);
// EXTERNAL MODULE: ./build/runners/locks/paths.js
var paths = __webpack_require__(78303);
// EXTERNAL MODULE: ./build/runners/locks/rule.js
var rule = __webpack_require__(71685);
;// CONCATENATED MODULE: ./build/runners/locks.js









const rules = [...new Set(adapters/* adapters */.V.flatMap((adapter) => adapter.locks))];
// pytest loads a conftest.py from any folder that it walks.
const rulesFor = (path) => (0,paths/* isTestData */.r)(path) && !path.endsWith("/conftest.py") ? [] : rules.filter((rule) => rule.files.test(path));
/** What the lock makes of a path, by its name alone. */
function lockOf(path) {
    const kind = rulesFor(path).find((rule) => rule.kind)?.kind;
    return kind !== "settings" && (0,paths/* isTestPath */.M)(path) ? "test" : kind;
}
/** The changes to locked things between two commits. Every adapter's rules apply, in any folder. */
async function lockChanges({ before, after, changes, suites, commands }) {
    if (changes.length === 0)
        return [];
    const dirs = [...new Set([".", ...suites.map((suite) => suite.dir)])];
    const all = [...commands, ...suites.flatMap((suite) => suite.command ?? [])];
    const reached = { files: new Set(), scripts: new Set(), goals: new Map() };
    await follow(before, dirs, all, reached);
    const loaded = await loadedBySettings(before, reached.files);
    const found = [];
    for (const change of changes) {
        const { path } = change;
        const text = async (tree) => (await (0,runners_folder/* folderOf */.yS)(tree, path).read(external_node_path_.posix.basename(path))).replaceAll("\r\n", "\n");
        const versions = async () => ({
            ...change,
            before: change.change === "added" ? "" : await text(before),
            after: change.change === "removed" ? "" : await text(after),
            trees: { before, after },
            scripts: reached.scripts,
        });
        found.push(...(await changesOf(change, versions, reached, loaded)).map((one) => ({ path, ...one })));
    }
    return found;
}
async function changesOf({ path, change, kind }, versions, reached, loaded) {
    const isIn = (files) => files.has(path) || files.has(path.replace(/\.\w+$/, ""));
    const goals = reached.goals.get(path);
    // What a link leads to can change without the link changing.
    if (kind !== "file")
        return goals || isIn(reached.files) || isIn(loaded) || lockOf(path) || lockOf(`${path}/x`)
            ? [{ role: "settings", change }]
            : [];
    const applying = rulesFor(path);
    const asTest = (0,paths/* isTestPath */.M)(path) ? [{ role: "test", change }] : [];
    if (applying.length === 0 && !goals && !isIn(reached.files) && !isIn(loaded))
        return asTest;
    const file = await versions();
    if (goals)
        return (0,rule/* changedParts */.Ty)(makeParts(file.before, goals), makeParts(file.after, goals), "settings");
    const declares = async () => (await (0,declared/* testsIn */.p)(path, file.before || file.after)).length > 0;
    if (reached.files.has(path) && !(await declares()))
        return [...asTest, { role: "settings", change }];
    if (isIn(loaded) || (isIn(reached.files) && !reached.files.has(path)))
        applying.push((0,rule/* selfLoaded */.UI)(/./, npm/* scriptSteering */.tu));
    for (const rule of applying) {
        const parts = await rule.changes(file);
        if (parts)
            return rule.kind === "mixed" ? [...asTest, ...parts] : parts;
    }
    // A runner's own patterns may take in files that custom does not, such as `cart-test.js`.
    const mayDeclare = /test|spec/i.test(external_node_path_.posix.basename(path)) || reached.files.has(path);
    return asTest.length === 0 && mayDeclare && (await declares()) ? [{ role: "test", change }] : asTest;
}
/** Set-up files and the like, which settings name. */
async function loadedBySettings(tree, run) {
    const loaded = new Set();
    const loading = rules.filter((rule) => rule.loads);
    for (const path of await tree.paths()) {
        const given = run.has(path) && /(test|jest)[^/]*\.[cm]?[jt]s(on)?$/.test(path) && path.includes("conf");
        const loads = given ? npm/* scriptLoads */.FF : loading.find(({ files }) => files.test(path))?.loads;
        if (!loads || (0,paths/* isTestData */.r)(path) || path.includes("node_modules/"))
            continue;
        const folder = (0,runners_folder/* folderOf */.yS)(tree, path);
        for (const name of await loads((await tree.read(path)) ?? "", path))
            loaded.add(folder.path(name));
    }
    return loaded;
}


/***/ }),

/***/ 37025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
const languages = [
    [/\.[cm]?[jt]sx?$/, () => Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(6850)]).then(__webpack_require__.bind(__webpack_require__, 46850))],
    [/\.py$/, () => Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 57395))],
    [/\.rb$/, () => __webpack_require__.e(/* import() */ 7237).then(__webpack_require__.bind(__webpack_require__, 7237))],
    [/\.go$/, () => Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 59711))],
    [/\.rs$/, () => Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 72399))],
    [/\.java$/, () => __webpack_require__.e(/* import() */ 7629).then(__webpack_require__.bind(__webpack_require__, 87629))],
];
const languageOf = async (path) => languages.find(([files]) => files.test(path))?.[1]();


/***/ }),

/***/ 8914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eS: () => (/* binding */ commitToJudge),
  kg: () => (/* binding */ gather),
  Yz: () => (/* binding */ parsed)
});

// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/runners/sources/index.js
var sources = __webpack_require__(37025);
;// CONCATENATED MODULE: ./build/runners/load-cause.js


/**
 * Whether a file failed to load only because project code that it names does not exist yet.
 * `planned` holds the paths that the plan names, which tell a new top-level module from a missing package.
 */
async function whyUnloaded(failure, tree, planned = []) {
    const language = await (0,sources/* languageOf */.e)(failure.path);
    const cause = (await language?.whyUnloaded(failure, tree, planned)) ?? { missing: [] };
    if ("other" in cause)
        return cause;
    if (cause.missing.length > 0)
        return { missing: [...new Set(cause.missing)] };
    const why = language
        ? "although all the project code that it names exists"
        : "for a reason that Slicegate cannot read";
    return { other: `it fails to load, ${why}: ${(0,plain/* clip */.$Q)((0,plain/* oneLine */.TN)(failure.message), 500)}` };
}

// EXTERNAL MODULE: ./build/runners/locks.js + 2 modules
var locks = __webpack_require__(94354);
// EXTERNAL MODULE: ./build/runners/read-runs.js + 1 modules
var read_runs = __webpack_require__(25890);
// EXTERNAL MODULE: ./build/stages/secrets.js + 1 modules
var secrets = __webpack_require__(42426);
;// CONCATENATED MODULE: ./build/stages/gather.js




const NO_RUNNER = "No test runner was found. Set `test.command` in .github/slicegate.yml to a command that writes JUnit XML.";
const MAX_CAUSES = 200;
const MAX_REDACTED_TESTS = 50;
const results = new WeakMap();
/** On a laptop the prove job and the driver share one parse. */
function parsed(runs) {
    const none = { tests: [], unloaded: [], faults: [NO_RUNNER], disagreements: [] };
    if (!results.has(runs))
        results.set(runs, runs.length > 0 ? (0,read_runs/* readRuns */.x)(runs) : Promise.resolve(none));
    return results.get(runs);
}
/** What agents and tests said ends up in the record and in comments, so no secret may stay in it. */
async function redacted(value) {
    if (typeof value === "string")
        return (await (0,secrets/* redactSecrets */.f)(value));
    if (Array.isArray(value))
        return (await Promise.all(value.map(redacted)));
    if (typeof value !== "object" || value === null)
        return value;
    const entries = Object.entries(value).map(async ([key, each]) => [key, await redacted(each)]);
    return Object.fromEntries(await Promise.all(entries));
}
async function suiteOf(runs) {
    const { tests, ...rest } = await parsed(runs);
    for (const [index, test] of tests.filter(({ message }) => message).entries()) {
        test.message = index < MAX_REDACTED_TESTS ? await redacted(test.message) : undefined;
    }
    return { tests, ...(await redacted(rest)) };
}
async function proofOf({ store, order }, output) {
    const { commit, runs, again, withoutNewTests, setup, commands, altered } = output;
    const suite = order.kind === "assemble" ? { tests: [], unloaded: [], faults: [], disagreements: [] } : await suiteOf(runs);
    const tree = store.tree(commit);
    const causes = suite.unloaded
        .slice(0, MAX_CAUSES)
        .map(async (failure) => ({ ...failure, cause: await whyUnloaded(failure, tree) }));
    return {
        commit,
        suite,
        again: again && (await suiteOf(again)),
        withoutNewTests: withoutNewTests && (await suiteOf(withoutNewTests)),
        causes: await Promise.all(causes),
        ...(await redacted({ setup, commands, altered, output: runs.map((run) => run.output).join("\n") })),
    };
}
/** The commit that a round's prove and review jobs are to judge. Undefined where the build did not get that far. */
function commitToJudge({ order }, build) {
    if (order.kind !== "change")
        return "assignment" in order ? undefined : order.commit;
    return order.commit ?? (build?.claim.status === "done" ? build.commit : undefined);
}
/** Parses what the jobs handed on, and reads the commit itself from git. It runs none of the project's code. */
async function gather(round, { build, prove, reviews, stop }) {
    const { order, store } = round;
    const named = order.kind === "change" ? (order.commit ?? build?.commit) : undefined;
    const commit = named && (await store.commit(named)) ? named : undefined;
    const said = await redacted({
        claim: build?.claim ?? (stop && { status: "stopped", stop }),
        setbacks: build?.setbacks ?? [],
        verdicts: reviews.flatMap(({ verdicts }) => verdicts),
        stop: stop ?? reviews.find((each) => each.stop)?.stop,
    });
    const isWhollyLocked = (path) => (0,locks/* lockOf */.V)(path) === "test" || (0,locks/* lockOf */.V)(path) === "settings";
    return {
        ...said,
        calls: [...(build?.calls ?? []), ...reviews.flatMap(({ calls }) => calls)],
        diff: commit ? await round.diff(commit) : undefined,
        pathsSince: commit ? await round.pathsSince(commit) : {},
        proof: prove && (await proofOf(round, prove)),
        hasTests: order.kind === "baseline"
            ? (await store.tree(order.commit).paths()).some((path) => (0,locks/* lockOf */.V)(path) === "test")
            : undefined,
        lockedPaths: order.kind === "scenarios" ? round.plannedPaths.filter(isWhollyLocked) : undefined,
    };
}


/***/ }),

/***/ 12283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ Round)
});

// EXTERNAL MODULE: ./build/pipeline/replay.js
var replay = __webpack_require__(49640);
// EXTERNAL MODULE: ./build/pipeline/terms.js
var terms = __webpack_require__(69428);
// EXTERNAL MODULE: ./build/pipeline/work.js
var work = __webpack_require__(42106);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/runners/adapters/index.js + 20 modules
var adapters = __webpack_require__(73354);
// EXTERNAL MODULE: ./build/runners/folder.js
var runners_folder = __webpack_require__(46302);
// EXTERNAL MODULE: ./build/runners/locks/paths.js
var paths = __webpack_require__(78303);
// EXTERNAL MODULE: ./build/runners/package-scripts.js
var package_scripts = __webpack_require__(6041);
;// CONCATENATED MODULE: ./build/runners/detect.js





const NOT_THE_PROJECT = /(^|\/)(\.[^/]+|node_modules|vendor|third[_-]party|examples?|samples?|templates?|fixtures?|docs?)\//;
/** The project's suites and install steps. `planned` holds the paths that the plan names. */
async function detectProject(tree, given, planned) {
    const suites = [];
    const setup = new Map();
    const install = async (adapter, folder) => {
        const step = await adapter.setup?.(folder);
        if (step)
            setup.set(`${step.dir}\0${step.command}`, step);
    };
    for (const wanted of given.suites?.length ? given.suites : [{}]) {
        const dir = external_node_path_.posix.join(wanted.dir ?? ".", ".").replace(/\/$/, "");
        const folder = new runners_folder/* Folder */.vd(tree, dir, planned);
        if (wanted.command) {
            const steps = (0,package_scripts/* expand */.fT)(wanted.command, (0,package_scripts/* scriptsOf */.Sf)(await folder.read("package.json")));
            const called = adapters/* adapters */.V.find((adapter) => steps.some((words) => adapter.called.test(words.join(" "))));
            suites.push({ ...wanted, dir, ...(called && { runner: called.name }) });
            for (const adapter of adapters/* adapters */.V) {
                // Any command may need a package.json's packages, but a stray requirements.txt is no reason to install.
                const needed = adapter === called || adapter.marks.includes("package.json") || (await adapter.detect(folder));
                if (needed && (await isMarked(folder, adapter)))
                    await install(adapter, folder);
            }
            continue;
        }
        const claimed = await search(folder, planned);
        if (claimed.length === 0)
            suites.push({ dir });
        for (const [adapter, found] of claimed) {
            suites.push({ dir: found.dir, runner: adapter.name });
            await install(adapter, found);
        }
    }
    // Beside working suites, one without a runner must fail rather than be left out.
    return { suites: suites.some(({ runner, command }) => runner ?? command) ? suites : [], setup: [...setup.values()] };
}
async function isMarked(folder, { marks }) {
    return (await Promise.all(marks.map((mark) => folder.has(mark)))).includes(true);
}
/** For each kind of project, the topmost folders that an adapter claims. */
async function search(top, planned) {
    const names = new Set(adapters/* adapters */.V.flatMap((adapter) => adapter.marks));
    const marked = (await top.files(/./)).filter((path) => names.has(external_node_path_.posix.basename(path)) && !NOT_THE_PROJECT.test(path) && !(0,paths/* isTestPath */.M)(path));
    const dirs = [...new Set([top.dir, ...marked.map((path) => top.path(external_node_path_.posix.dirname(path)))])];
    const found = [];
    for (const dir of dirs.sort((a, b) => Number(b === top.dir) - Number(a === top.dir) || a.length - b.length)) {
        const folder = new runners_folder/* Folder */.vd(top.tree, dir, planned);
        const above = new Set(folder.upwards().map((one) => one.dir));
        for (const adapter of adapters/* adapters */.V) {
            const covers = ([rival, at]) => rival.marks[0] === adapter.marks[0] && (rival.ownFolderOnly ? at.dir === dir : above.has(at.dir));
            if (found.some(covers) || (dir !== top.dir && !(await isMarked(folder, adapter))))
                continue;
            if (await adapter.detect(folder))
                found.push([adapter, folder]);
        }
    }
    return found;
}

// EXTERNAL MODULE: ./build/plan/protected-paths.js
var protected_paths = __webpack_require__(48301);
// EXTERNAL MODULE: ./build/runners/declared.js
var declared = __webpack_require__(31496);
// EXTERNAL MODULE: ./build/runners/locks.js + 2 modules
var runners_locks = __webpack_require__(94354);
// EXTERNAL MODULE: ./build/stages/commit-message.js
var commit_message = __webpack_require__(5831);
// EXTERNAL MODULE: ./build/stages/secrets.js + 1 modules
var secrets = __webpack_require__(42426);
;// CONCATENATED MODULE: ./build/stages/diff.js





const textsOf = (changes, before, after) => Promise.all(changes.map(async ({ path }) => ({ path, before: await before.read(path), after: (await after.read(path)) ?? "" })));
async function declaredIn(texts, side) {
    return (await Promise.all(texts.map(async (text) => (text[side] ? (0,declared/* testsIn */.p)(text.path, text[side]) : [])))).flat();
}
async function missingFiles({ units }, tree) {
    const removed = units.flatMap(({ files }) => files.remove);
    const promised = units
        .flatMap(({ files }) => files.create)
        .filter((path) => !(0,protected_paths/* isAlwaysProtected */.I)(path) && !removed.includes(path));
    const exists = await Promise.all(promised.map((path) => tree.has(path.replace(/\/$/, ""))));
    return promised.filter((_, index) => !exists[index]).map((path) => ({ path, isTest: (0,runners_locks/* lockOf */.V)(path) === "test" }));
}
/** The changed files settle most names. Only the rest cost a search of the whole tree. */
async function missingNames({ store, terms }, commit, texts) {
    const { units, order, frozen } = terms;
    const promised = units.flatMap(({ produces }) => produces);
    if (promised.length === 0 || (order.duty === "tests" && !order.last))
        return [];
    // Neither the plan nor a test that calls a name makes it exist.
    const counts = (path) => !path.endsWith(".md") && !((0,runners_locks/* lockOf */.V)(path) === "test" && frozen.some(({ file }) => file === path));
    const words = new Set(texts.filter(({ path }) => counts(path)).flatMap(({ after }) => after.split(/[^\w$]+/)));
    const missing = [];
    for (const name of promised.filter((each) => !words.has(each))) {
        if (!(await store.filesWithWord(commit, name)).some(counts))
            missing.push(name);
    }
    return missing;
}
/** Reads committed trees only, so nothing that an agent did to its checkout bears on it. */
async function diffOf(round, commit) {
    const { store, terms, state } = round;
    const { from, since } = terms.order;
    const [before, after] = [store.tree(from), store.tree(commit)];
    const [changes, { suites }, made] = await Promise.all([
        store.changes(from, commit),
        round.project(from),
        store.commit(commit),
    ]);
    const { testing, smoke } = state.approved.rules;
    const commands = [testing.setup, smoke, ...testing.checks].filter((command) => command !== undefined);
    const texts = await textsOf(changes, before, after);
    const allNew = since === from ? texts : await textsOf(await store.changes(since, commit), store.tree(since), after);
    const locks = await (0,runners_locks/* lockChanges */.B)({ before, after, changes, suites, commands });
    const testFiles = new Set(locks.filter(({ role }) => role === "test").map(({ path }) => path));
    const tests = texts.filter(({ path }) => testFiles.has(path));
    const conflicted = await Promise.all(terms.conflicts.map((path) => after.read(path)));
    return {
        commit,
        parents: made?.parents ?? [],
        stamped: made?.message.includes(`\n${commit_message/* STAMP */.Cq}${round.record.issue}\n`) === true,
        changes,
        locks,
        secrets: await (0,secrets/* addedSecrets */.O)(allNew),
        declaredBefore: await declaredIn(tests, "before"),
        declared: await declaredIn(tests, "after"),
        missingFiles: await missingFiles(terms, after),
        missingNames: await missingNames(round, commit, texts),
        unresolved: terms.conflicts.filter((_, index) => /^(<{7}|>{7}) /m.test(conflicted[index] ?? "")),
    };
}

;// CONCATENATED MODULE: ./build/stages/round.js





function once(cache, key, make) {
    if (!cache.has(key))
        cache.set(key, make());
    return cache.get(key);
}
/** One leased order, with what its jobs need to know of the record and of commits. It runs nothing. */
class Round {
    record;
    lease;
    store;
    state;
    order;
    knownTerms;
    diffs = new Map();
    projects = new Map();
    constructor(record, lease, store) {
        this.record = record;
        this.lease = lease;
        this.store = store;
        this.state = (0,replay/* stateOf */.L)(record);
        const entry = record.entries[lease];
        if (entry?.type !== "leased")
            throw new Error(`Entry ${lease} of the record is no lease.`);
        this.order = entry.order;
    }
    get terms() {
        if (this.order.kind !== "change")
            throw new Error(`A ${this.order.kind} round changes nothing.`);
        return (this.knownTerms ??= (0,terms/* termsOf */.f)(this.state, this.order));
    }
    get plannedPaths() {
        return this.state.plan?.reading.units.flatMap(work/* pathsOf */.wG) ?? [];
    }
    /** The commits that its jobs start from. */
    get commits() {
        const { order } = this;
        if (order.kind !== "change")
            return [order.commit];
        const { from, since, commit, build, reviews } = order;
        const built = [build?.start, build?.carry?.from, build?.carry?.to, ...(build?.parents ?? [])];
        return [...new Set([from, since, commit, ...built, ...reviews.map((review) => review.from)])].filter((each) => each !== undefined);
    }
    project(commit) {
        return once(this.projects, commit, async () => {
            const { suites, setup } = this.state.approved.rules.testing;
            const detected = await detectProject(this.store.tree(commit), { suites }, this.plannedPaths);
            return setup ? { ...detected, setup: [{ dir: ".", command: setup }] } : detected;
        });
    }
    diff(commit) {
        return once(this.diffs, commit, () => diffOf(this, commit));
    }
    async pathsSince(commit) {
        const watched = this.terms.order.reviews.filter(({ paths }) => paths).map(({ from }) => from);
        const pathsFrom = async (from) => [
            from,
            (await this.store.changes(from, commit)).map(({ path }) => path),
        ];
        return Object.fromEntries(await Promise.all([...new Set(watched)].map(pathsFrom)));
    }
}


/***/ }),

/***/ 42426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ addedSecrets),
  f: () => (/* binding */ redactSecrets)
});

;// CONCATENATED MODULE: ./build/stages/secret-rules.js
// `filter-comments` obeys `secretlint-disable`. `gcp` reads the disk, and `privatekey` finds its keys too.
const LEFT_OUT = new Set(["filter-comments", "gcp"]);
const OPTIONS = { enableIDScanRule: true };
// Keys that the preset misses: some of the model vendors', and a private key that is quoted by line, or cut off.
const MORE_RULES = {
    anthropic: /\bsk-ant-[a-z]{3,8}\d\d-[\w-]{80,200}/g,
    openai: /\bsk-(?:proj|svcacct|admin)-[\w-]{80,300}/g,
    openrouter: /\bsk-or-v1-[0-9a-f]{64}\b/g,
    google: /\bAIza[\w-]{35}(?![\w-])/g,
    xai: /\bxai-[A-Za-z0-9]{80}\b/g,
    stripe: /\b[sr]k_live_[A-Za-z0-9]{24,200}/g,
    privatekey: /-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:[\s"'`+,>#*-]{1,80}[A-Za-z0-9/][A-Za-z0-9+/=]{59,8000}){1,200}(?:[\s"'`+,>#*-]{1,80}[A-Za-z0-9+/=]{1,80}(?=[\s"'`+,>#*]{0,80}-----END))?/g,
};
// A colour code or a written-out `\n` ends in a letter, and would hide the start of the token after it.
// eslint-disable-next-line no-control-regex
const ESCAPES = /\u001b\[[\d;]{0,40}m|\\[nrt]/g;
/** All that the rules match, in no order. They are called directly, since secretlint's own runner slows with each call. */
async function ruleHits(text, path) {
    const { rules } = await __webpack_require__.e(/* import() */ 1577).then(__webpack_require__.bind(__webpack_require__, 31577));
    const content = text.replace(ESCAPES, (escape) => " ".repeat(escape.length));
    const hits = [];
    for (const scanner of rules) {
        const rule = scanner.meta.id.replace("@secretlint/secretlint-rule-", "");
        if (LEFT_OUT.has(rule))
            continue;
        const createTranslator = () => (messageId, data) => ({ messageId, data });
        const report = ({ message, range: [from, to] }) => {
            if (message.messageId === "AWSAccountID")
                return;
            // Some rules start the range at the key's name, so it stops short of the value's end.
            const value = Object.values(message.data).find((item) => typeof item === "string" && item.length === to - from);
            const start = typeof value === "string" ? Math.max(from, content.indexOf(value, from)) : from;
            hits.push({ rule, start, end: start + to - from });
        };
        await scanner.create({ createTranslator, report }, OPTIONS).file({ content, filePath: path });
    }
    for (const [rule, pattern] of Object.entries(MORE_RULES))
        for (const { 0: match, index } of content.matchAll(pattern))
            hits.push({ rule, start: index, end: index + match.length });
    return hits;
}

;// CONCATENATED MODULE: ./build/stages/secrets.js

const LOGIN = /:\/\/[^:/\s]{0,256}:(?<password>[^@/\s]{1,256})@(?<host>\[[\da-f:]+\]|[\w.-]*)/i;
// This machine, a container's service name, or a name that is reserved for examples and tests.
const UNREACHABLE_HOST = /^(?:[\w-]*|127\.[\d.]+|0\.0\.0\.0|\[::1\]|host\.docker\.internal)$|(?:^|\.)(?:example\.(?:com|org|net)|localhost|test|example|invalid)$/i;
const VARIABLE = /^(?:\$\w+$|[$#]?\{|<|%[s(])/;
const PLACEHOLDER = /EXAMPLE|[xX]{12}/;
const WORDY_PLACEHOLDER = /(?<![a-z\d])(?:your|YOUR)[-_]|^\W*$|^["']?[<$]/;
function isStandIn(rule, text) {
    if (rule !== "privatekey" && PLACEHOLDER.test(text))
        return true;
    // The other prefixes that the rule knows name users and roles, not keys.
    if (rule === "aws")
        return text.length === 20 && !/^A[KS]IA/.test(text);
    if (rule === "slack" && text.startsWith("x"))
        return text.length < 24 || !/\d{6}/.test(text);
    const login = LOGIN.exec(text)?.groups;
    if (login)
        return UNREACHABLE_HOST.test(login.host ?? "") || VARIABLE.test(login.password ?? "");
    return rule === "npm" && WORDY_PLACEHOLDER.test(text.replace(/^_authToken=/, ""));
}
/** In the order of the text. Hits that overlap are one secret. */
async function secretsIn(text, path) {
    const secrets = [];
    for (const hit of (await ruleHits(text, path)).sort((a, b) => a.start - b.start || b.end - a.end)) {
        const match = text.slice(hit.start, hit.end);
        if (isStandIn(hit.rule, match))
            continue;
        const last = secrets.at(-1);
        if (last && hit.start < last.end)
            last.end = Math.max(last.end, hit.end);
        else
            secrets.push({ ...hit, value: LOGIN.exec(match)?.[0] ?? match.replace(/\\[nr]|\s/g, "") });
    }
    return secrets;
}
/** The secrets that the files hold now and none of them held before. Nothing in a repository can turn this off. */
async function addedSecrets(files) {
    const found = [];
    for (const { path, after } of files) {
        let line = 1;
        let lineEnd = after.indexOf("\n");
        for (const { rule, start, value } of await secretsIn(after, path)) {
            for (; lineEnd >= 0 && lineEnd < start; line++)
                lineEnd = after.indexOf("\n", lineEnd + 1);
            found.push({ path, line, rule, value });
        }
    }
    if (found.length === 0)
        return [];
    const older = new Set();
    for (const { path, before = "" } of files)
        for (const { value } of await secretsIn(before, path))
            older.add(value);
    return found.filter(({ value }) => !older.has(value)).map(({ path, line, rule }) => ({ path, line, rule }));
}
/** The text with each secret replaced. Call it before clipping, since half a token is no longer known as one. */
async function redactSecrets(text) {
    const parts = [];
    let from = 0;
    for (const { start, end } of await secretsIn(text, "output.txt")) {
        parts.push(text.slice(from, start), "[redacted]");
        from = end;
    }
    return parts.join("") + text.slice(from);
}


/***/ })

};
