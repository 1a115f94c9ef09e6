export const id = 5890;
export const ids = [5890];
export const modules = {

/***/ 81767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ MAX_OUTPUT_BYTES),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   vf: () => (/* binding */ shell)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
// Agent programs start each shell in a group of its own, so the groups of all descendants have to end.
const GROUPS_BELOW = `command -p ps -A -o pid= -o ppid= -o pgid= | command -p awk -v top=$$ '
  { parent[$1] = $2; group[$1] = $3 }
  END { for (pid in group) { for (up = pid; up > 1 && up != top; ) up = parent[up]
                             if (up == top && group[pid] != top) print -group[pid] } }'`;
// The pipe on descriptor 3 closes at a limit, or when Slicegate dies, even by SIGKILL. The watcher then ends them.
const WATCHED = `(read _ <&3; kill -s KILL -- $(${GROUPS_BELOW}) 0) >/dev/null 2>&1 & exec 3<&- "$@"`;
const WATCHER_MS = 3000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
// A process that left the group can hold the output pipes open for ever.
const DRAIN_MS = 1000;
const shell = (script) => ["sh", "-c", script];
/** Runs a program with exactly `env`. It and its children end with it, at a limit, or with Slicegate. */
function runProcess({ argv, cwd, env, input, timeoutMs, signal }) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("/bin/sh", ["-c", WATCHED, "sh", ...argv], {
            cwd,
            env: env ?? {},
            detached: true,
            stdio: ["pipe", "pipe", "pipe", "pipe"],
        });
        let ended;
        let bytes = 0;
        const endGroup = () => {
            try {
                if (child.pid)
                    process.kill(-child.pid, "SIGKILL");
            }
            catch {
                // Nothing of the group is left.
            }
        };
        const stop = (why) => {
            if (ended)
                return;
            ended = why;
            if (child.exitCode !== null || child.signalCode)
                return;
            child.stdio[3]?.destroy();
            clearTimeout(timer);
            timer = setTimeout(endGroup, WATCHER_MS);
        };
        const collect = (stream) => {
            const chunks = [];
            stream.on("data", (chunk) => {
                bytes += chunk.length;
                if (bytes > MAX_OUTPUT_BYTES)
                    stop("flood");
                else
                    chunks.push(chunk);
            });
            return chunks;
        };
        const stdout = collect(child.stdout);
        const stderr = collect(child.stderr);
        const abort = () => stop("aborted");
        let timer = setTimeout(() => stop("timeout"), Math.min(timeoutMs, LONGEST_TIMER_MS));
        signal?.addEventListener("abort", abort);
        if (signal?.aborted)
            abort();
        // A program may exit without reading its input.
        child.stdin.on("error", () => undefined).end(input);
        child.on("error", (error) => {
            clearTimeout(timer);
            reject(error);
        });
        child.on("exit", () => {
            clearTimeout(timer);
            signal?.removeEventListener("abort", abort);
            endGroup();
            timer = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), DRAIN_MS);
        });
        child.on("close", (exitCode) => {
            clearTimeout(timer);
            resolve({ exitCode, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString(), ended });
        });
    });
}


/***/ }),

/***/ 73354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ adapterOf),
  V: () => (/* binding */ adapters)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/runners/package-scripts.js
var package_scripts = __webpack_require__(6041);
// EXTERNAL MODULE: ./build/runners/formats/compile-errors.js
var compile_errors = __webpack_require__(21136);
// EXTERNAL MODULE: ./build/runners/formats/places.js
var formats_places = __webpack_require__(67435);
// EXTERNAL MODULE: ./build/runners/formats/report.js
var formats_report = __webpack_require__(93305);
;// CONCATENATED MODULE: ./build/runners/formats/cargo-output.js






const messageSchema = schemas/* object */.Ikc({
    target: schemas/* object */.Ikc({ src_path: schemas/* string */.YjP() }).optional(),
    executable: schemas/* string */.YjP().nullish(),
    message: schemas/* object */.Ikc({
        level: schemas/* string */.YjP(),
        message: schemas/* string */.YjP(),
        rendered: schemas/* string */.YjP().nullish(),
        code: schemas/* object */.Ikc({ code: schemas/* string */.YjP() }).nullish(),
        spans: schemas/* array */.YOg(schemas/* object */.Ikc({ file_name: schemas/* string */.YjP(), is_primary: schemas/* boolean */.zMY(), label: schemas/* string */.YjP().nullish() })),
    })
        .optional(),
});
const JSON_LINE = /^\{"reason":.*\n/gm;
const parsed = (line) => messageSchema.safeParse((0,package_scripts/* jsonOf */.o_)(line)).data ?? {};
const printedByCargo = (stdout) => stdout.replace(JSON_LINE, (line) => parsed(line).message?.rendered ?? "");
/** Reads `cargo test --message-format=json`: the build as JSON, and then each test program's own text. */
function readCargoOutput(run) {
    const places = new formats_places/* Places */.N(run);
    const [build = "", ...sections] = (run.reports[0] ?? "").split(/^ {2,}(?=Running .*\)$|Doc-tests \S+$)/m);
    const errors = new compile_errors/* CompileErrors */.po();
    const roots = new Map();
    for (const [line] of build.matchAll(JSON_LINE)) {
        const { target, executable, message } = parsed(line);
        if (target && executable)
            roots.set(external_node_path_.posix.basename(executable), places.ofPath(target.src_path));
        const span = message?.spans.find((one) => one.is_primary);
        if (message?.level !== "error" || !span)
            continue;
        const file = span.file_name.startsWith("/") ? (target?.src_path ?? "") : span.file_name;
        errors.add(places.ofPath(file), run.suite.dir, `${message.code?.code ?? "error"}: ${message.message}; ${span.label ?? ""}`);
    }
    const report = { tests: [], unloaded: errors.failures };
    if (report.unloaded.length === 0 && !build.includes('{"reason":"build-finished","success":true}'))
        throw new formats_report/* BadReport */.c_("could not be built");
    for (const section of sections) {
        const root = roots.get(/^Running .*[/(]([^/(]+)\)$/m.exec(section.slice(0, section.indexOf("\n")))?.[1] ?? "") ?? "";
        const tests = testsOf(section, (name) => place(name, root, run, places));
        if (tests)
            report.tests = report.tests.concat(tests);
        // A program with `harness = false` prints what it likes, and only its exit status counts.
        else if (/^running \d+ tests?$|^error: test failed/m.test(section))
            report.unloaded.push({
                path: root,
                message: (0,formats_report/* excerpt */.Kb)(`The test program ended before its summary.\n${section.slice(-1500)}`),
            });
    }
    return report;
}
/** Undefined unless the tests that are listed add up to the program's own summary. */
function testsOf(section, placed) {
    const tests = [];
    const runs = section.split(/^running \d+ tests?$/m).slice(1);
    for (const text of runs) {
        const summary = [...text.matchAll(/^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/gm)].at(-1);
        const [list = "", ...rest] = text.split(/^failures:$/m);
        const failed = new Set(rest.at(-1)?.match(/(?<=^ {4})\S.*/gm));
        const messages = new Map(rest
            .join("")
            .split(/^---- /m)
            .map((part) => [part.slice(0, part.indexOf(" stdout ----")), part]));
        const counts = { passed: 0, failed: 0, skipped: 0 };
        for (const [, name = "", word] of list.matchAll(/^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (ignored)?/gm)) {
            const status = failed.has(name) ? "failed" : word ? "skipped" : "passed";
            counts[status]++;
            tests.push({
                ...placed(name),
                status,
                ...(status === "failed" && { message: (0,formats_report/* excerpt */.Kb)(messages.get(name) ?? "") }),
            });
        }
        if (summary?.slice(1).join() !== Object.values(counts).join())
            return undefined;
    }
    return runs.length > 0 ? tests : undefined;
}
/** Follows a module path from the program's root file. `run.homes` gives the file of each module's path. */
function place(name, root, { homes = {} }, places) {
    // A doc test's line number changes with any edit above it.
    const doc = /^(\S+) - (.*)\(line \d+\)$/.exec(name);
    if (doc)
        return { file: places.ofPath(doc[1] ?? ""), suite: ["doc"], name: doc[2]?.trim() ?? "" };
    const path = name.split("::");
    let depth = path.length - 1;
    const home = () => homes[external_node_path_.posix.join(external_node_path_.posix.dirname(root), ...path.slice(0, depth))];
    while (depth > 0 && !home())
        depth--;
    return { file: (depth > 0 && home()) || root, suite: path.slice(depth, -1), name: path.at(-1) ?? "" };
}

// EXTERNAL MODULE: ./build/runners/sources/language.js
var language = __webpack_require__(97727);
// EXTERNAL MODULE: ./build/runners/sources/outline.js
var outline = __webpack_require__(88155);
// EXTERNAL MODULE: ./build/runners/sources/rust.js
var rust = __webpack_require__(72399);
// EXTERNAL MODULE: ./build/runners/locks/paths.js
var paths = __webpack_require__(78303);
// EXTERNAL MODULE: ./build/runners/locks/rule.js
var rule = __webpack_require__(71685);
;// CONCATENATED MODULE: ./build/runners/locks/toml.js

/** Every value of a TOML file that is not a table, by its dotted key. Undefined if the file does not parse. */
async function tomlEntries(text) {
    const { parse } = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    const flat = (table, prefix) => Object.entries((0,package_scripts/* objectOf */.Xy)(table)).flatMap(([key, value]) => Object.keys((0,package_scripts/* objectOf */.Xy)(value)).length > 0 ? flat(value, `${prefix}${key}.`) : [[prefix + key, value]]);
    try {
        return flat(parse(text), "");
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/runners/locks/rust.js






const KEYS = /^(test$|profile\.test\.|package\.(build|autotests)$|lib\.(test|doctest|harness)$|(patch\.[^.]+|dev-dependencies)\.(pretty_assertions|rstest|test-case|insta)\.(path|git|package)$)/;
// Product code that differs under test, or that replaces the assertions.
const TWO_FACED = /\bcfg!?\s*\((?:[^()]|\((?=[^()]*\btest\b))*\btest\b.*\s*.*|\bcfg_attr\s*\(\s*test\s*,\s*path.*|\bmacro_rules!\s*(?:assert(?:_eq|_ne)?|panic)\b/g;
const keyOf = ({ suite, name }) => [...suite, name].join("::");
function partsOf(items) {
    const tests = {};
    const twoFaced = [];
    for (const item of items) {
        if (item.role === "product")
            twoFaced.push(...(item.code.match(TWO_FACED) ?? []).map(language/* folded */.T));
        else
            tests[keyOf(item)] = (tests[keyOf(item)] ?? "") + (0,language/* folded */.T)(item.text);
    }
    return { tests, settings: twoFaced.length > 0 ? { "cfg(test) in product code": twoFaced } : {} };
}
function inlineChanges({ path, before, after, change }) {
    if ((0,paths/* isTestPath */.M)(path))
        return undefined;
    const [older, newer] = [(0,rust.outline)(before), (0,rust.outline)(after)];
    if (!older || !newer)
        return /#\[(cfg\()?test\b/.test(before) ? [{ role: "test", change }] : [];
    const [was, is] = [partsOf(older), partsOf(newer)];
    const used = (0,outline/* wordsOf */.Z9)(older.flatMap(({ role, body }) => (role === "product" ? [] : (body?.code ?? ""))).join(" "));
    // A new helper or import takes the place of whatever older tests meant by its name.
    const brought = ({ name, code }) => /^impl\b/.test(name)
        ? (code.match(/(?<=\bfn )\w+/g) ?? [])
        : /\buse\b/.test(name)
            ? (name.match(/\w+(?=\s*[,;}])/g) ?? [])
            : [name];
    const hiding = new Set(newer.filter((item) => item.role === "helper" && brought(item).some((name) => used.has(name))).map(keyOf));
    const tests = (0,rule/* changedParts */.Ty)(was.tests, is.tests, "test").map((found) => found.change === "added" && hiding.has(found.part ?? "") ? { ...found, role: "settings", fixture: true } : found);
    return [...tests, ...(0,rule/* changedParts */.Ty)(was.settings, is.settings, "settings")];
}
const rustLocks = [
    (0,rule/* settings */.W0)(/(^|\/)(\.cargo\/config(\.toml)?|\.config\/nextest\.toml|rust-toolchain(\.toml)?)$|^(?!(.*\/)?(src|tests)\/)(.*\/)?build\.rs$/),
    (0,rule/* mixed */.gl)(/(^|\/)Cargo\.toml$/, async (text) => {
        const entries = await tomlEntries(text);
        const locked = ([key, value]) => KEYS.test(key) || (key === "bin" && /"(test|harness)":/.test(JSON.stringify(value)));
        return entries && Object.fromEntries(entries.filter(locked));
    }),
    { files: /\.rs$/, kind: "mixed", changes: (file) => Promise.resolve(inlineChanges(file)) },
];

// EXTERNAL MODULE: ./build/runners/shell-words.js
var shell_words = __webpack_require__(95414);
;// CONCATENATED MODULE: ./build/runners/adapters/cargo-test.js




const cargoTest = {
    name: "cargo",
    marks: ["Cargo.toml"],
    called: /(^|[\s/])cargo (test|nextest)( |$)/,
    locks: rustLocks,
    printed: printedByCargo,
    read: readCargoOutput,
    compileErrors: compile_errors/* rustcErrors */.hh,
    async detect(folder) {
        if (!(await folder.has("Cargo.toml")))
            return false;
        if (folder.dir === "." || folder.plans(/\.rs$/))
            return true;
        for (const file of await folder.files(/\.rs$/))
            if (/#\[(\w+::)*test\b/.test(await folder.read(file)))
                return true;
        return false;
    },
    script({ only = [] }) {
        const names = only.flatMap((file) => /(?:^|\/)tests\/([\w-]+)\.rs$/.exec(file.includes("src/") ? "" : file)?.[1] ?? []);
        const narrowed = names.length === only.length ? (0,shell_words/* quoted */.TL)(...names.flatMap((name) => ["--test", name])) : "";
        const plain = "RUST_TEST_NOCAPTURE=0 CARGO_TERM_QUIET=false CARGO_TERM_VERBOSE=false";
        return Promise.resolve(`${plain} cargo test --workspace --no-fail-fast --color=never --message-format=json ${narrowed} 2>&1`);
    },
    async homes(folder) {
        const files = (await folder.files(/\.rs$/)).map((file) => folder.path(file));
        return Object.fromEntries(files.map((file) => [file.replace(/(\/mod)?\.rs$/, ""), file]));
    },
};

;// CONCATENATED MODULE: ./build/runners/formats/go-events.js




const eventSchema = schemas/* object */.Ikc({
    Action: schemas/* string */.YjP(),
    Package: schemas/* string */.YjP().default(""),
    Test: schemas/* string */.YjP().optional(),
    Output: schemas/* string */.YjP().default(""),
});
const STATUS = { pass: "passed", fail: "failed", skip: "skipped" };
/** Before Go 1.24, build errors are plain lines between the events. */
function* eventsOf(stdout) {
    for (const line of stdout.split("\n").filter(Boolean))
        yield eventSchema.safeParse((0,package_scripts/* jsonOf */.o_)(line)).data ?? { Action: "build-output", Package: "", Output: `${line}\n` };
}
const printedByGo = (stdout) => Array.from(eventsOf(stdout.slice(-2_000_000)), ({ Output }) => /^\s*(=== |--- PASS)/.test(Output) ? "" : Output).join("");
/** Reads `go test -json`. `run.homes` gives the folder of each package, and the file of each `package Test`. */
function readGoEvents(run) {
    const tests = [];
    const running = new Map();
    const packages = new Map();
    let built = "";
    for (const { Action, Package, Test, Output } of eventsOf(run.reports[0] ?? "")) {
        if (Action === "build-output")
            built += Output;
        if (!Package)
            continue;
        const state = packages.get(Package) ?? { output: "" };
        packages.set(Package, state);
        if (Test === undefined) {
            if (state.output.length < formats_report/* MESSAGE_KEPT */.H9)
                state.output += Output;
            state.status = STATUS[Action] ?? state.status;
            continue;
        }
        const key = `${Package} ${Test}`;
        if (Action === "run") {
            const path = Test.split("/");
            const file = run.homes?.[`${Package} ${path[0]}`] ?? "";
            // It stays failed unless it ends: the process may die under it.
            const test = {
                file,
                suite: [...(file ? [] : [Package]), ...path.slice(0, -1)],
                name: path.at(-1) ?? "",
                status: "failed",
                message: "",
            };
            running.set(key, test);
            tests.push(test);
        }
        const test = running.get(key);
        if (!test)
            continue;
        if ((test.message?.length ?? 0) < formats_report/* MESSAGE_KEPT */.H9 && !Output.startsWith("=== "))
            test.message += Output;
        test.status = STATUS[Action] ?? test.status;
        if (Action === "fail")
            state.explained = true;
    }
    const unloaded = (0,compile_errors/* goErrors */.iS)(built, run);
    for (const [name, { status, output, explained }] of packages) {
        if (!status)
            throw new formats_report/* BadReport */.c_(`ended before the package ${name} had finished`);
        const dir = run.homes?.[name] ?? "";
        if (status !== "failed" || explained || unloaded.some(({ blocks }) => blocks === dir))
            continue;
        unloaded.push({
            path: dir,
            blocks: dir,
            message: (0,formats_report/* excerpt */.Kb)(/\[(build|setup) failed\]/.test(output) ? built : output),
        });
    }
    const empty = /matched no packages|no packages to test/.test(built);
    if (packages.size + unloaded.length === 0 && !empty)
        throw new formats_report/* BadReport */.c_("wrote no report");
    for (const test of tests)
        test.message = test.status === "failed" ? (0,formats_report/* excerpt */.Kb)(test.message ?? "") : undefined;
    return { tests, unloaded, empty };
}

// EXTERNAL MODULE: ./build/runners/sources/go.js
var go = __webpack_require__(59711);
;// CONCATENATED MODULE: ./build/runners/locks/go.js




/** What runs before the package's tests, whichever of them are chosen. */
function startParts(text) {
    const parts = {};
    for (const { head, code, text: source } of (0,go.outline)(text) ?? []) {
        const name = /^func\s+(TestMain|init)\s*\(/.exec(head)?.[1] ??
            (/^var\b/.test(head) && /\b_\s*=[^\n]*\(|\}\(\)/.test(code) ? "var" : undefined);
        if (name)
            parts[name] = (parts[name] ?? "") + (0,language/* folded */.T)(source);
    }
    return parts;
}
/** Whether the file supplies a name that the product, or an older test, uses. Such code exists only under test. */
async function standsIn({ path, after, trees }) {
    const items = (0,go.outline)(after) ?? [];
    const types = new Set(items.map(({ head }) => /^type\s+(\w+)/.exec(head)?.[1]));
    const own = /^package\s+(\w+)/m.exec(after)?.[1];
    const uses = items.flatMap(({ head, code }) => {
        const [, receiver, method] = /^func\s*\((?:\w+\s+)?\*?(\w+)[^)]*\)\s*(\w+)/.exec(head) ?? [];
        if (method)
            return types.has(receiver) ? [] : [new RegExp(`\\.${method}\\b`)];
        const names = /^(var|const|type)\s*\(/.test(head)
            ? code.match(/(?<=^\t)\w+/gm)
            : /(?<=^(?:func|var|const|type)\s{1,9})\w+/.exec(head);
        const free = (name) => new RegExp(`^(?![^]*\\b${name}(?:, \\w+)* :=)[^]*?(?:(?<![.\\w])|\\b${own}\\.)${name}(?![\\w:])(?! [\\w*[])`);
        return (names ?? []).filter((name) => !/^(_|init|Test.*|Benchmark.*|Example.*|Fuzz.*)$/.test(name)).map(free);
    });
    const siblings = async (tree, tests) => {
        const files = (await tree.paths()).filter((other) => other.endsWith(".go") && other.endsWith("_test.go") === tests && external_node_path_.posix.dirname(other) === external_node_path_.posix.dirname(path));
        return Promise.all(files.map(async (file) => ((0,go.outline)((await tree.read(file)) ?? "") ?? []).map(({ code }) => code).join("")));
    };
    if (uses.length === 0)
        return false;
    return [...(await siblings(trees.before, true)), ...(await siblings(trees.after, false))].some((code) => uses.some((use) => use.test(code)));
}
const replaced = (0,rule/* linesMatching */.Do)(/(testify|go-cmp|gomega|ginkgo|gotest\.tools)\S*( \S+)? =>/);
const goLocks = [
    {
        files: /_test\.go$/,
        kind: "test",
        async changes(file) {
            const found = [
                { role: "test", change: file.change },
                ...(0,rule/* changedParts */.Ty)(startParts(file.before), startParts(file.after), "settings"),
            ];
            if (file.change === "added" && (await standsIn(file)))
                found.push({ part: "a name that other files use", role: "settings", change: "added", fixture: true });
            return found;
        },
    },
    (0,rule/* mixed */.gl)(/(^|\/)go\.(mod|work)$/, (text) => (replaced(text).length > 0 ? { replace: replaced(text) } : {})),
    (0,rule/* settings */.W0)(/(^|\/)vendor\/github\.com\/(stretchr\/testify|google\/go-cmp|onsi)\//),
];

;// CONCATENATED MODULE: ./build/runners/adapters/go-test.js






const goTest = {
    name: "go",
    marks: ["go.mod"],
    ownFolderOnly: true,
    called: /(^|[\s/])(go test|gotestsum)( |$)/,
    locks: goLocks,
    printed: printedByGo,
    read: readGoEvents,
    compileErrors: compile_errors/* goErrors */.iS,
    detect: async (folder) => (await folder.has("go.mod")) && (folder.dir === "." || folder.expects(/_test\.go$/)),
    script({ only }) {
        const packages = only ? (0,shell_words/* asPaths */.dB)([...new Set(only.map((file) => external_node_path_.posix.dirname(file)))]) : "./...";
        return Promise.resolve(`go test -json -count=1 ${packages} 2>&1`);
    },
    async homes(folder) {
        const module = (0,go.moduleOf)(await folder.read("go.mod"));
        const homes = {};
        for (const file of await folder.files(/\.go$/)) {
            const name = external_node_path_.posix.join(module, external_node_path_.posix.dirname(file));
            homes[name] = folder.path(external_node_path_.posix.dirname(file));
            if (!file.endsWith("_test.go"))
                continue;
            // Build tags let two files declare one name. Neither can then be trusted to be the one that ran.
            for (const test of (0,go.testsIn)(file, await folder.read(file)))
                homes[`${name} ${test.name}`] = `${name} ${test.name}` in homes ? "" : folder.path(file);
        }
        return homes;
    },
};

// EXTERNAL MODULE: ./build/runners/locks/npm.js
var npm = __webpack_require__(70926);
;// CONCATENATED MODULE: ./build/runners/formats/lines.js



/** What the scripts in `reporters/` write, one JSON object a line. */
const lineSchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({
        file: schemas/* string */.YjP(),
        suite: schemas/* array */.YOg(schemas/* string */.YjP()),
        name: schemas/* string */.YjP(),
        status: schemas/* enum */.k5n(["passed", "failed", "skipped"]),
        message: schemas/* string */.YjP().nullish(),
    }),
    schemas/* object */.Ikc({ unloaded: schemas/* string */.YjP(), message: schemas/* string */.YjP(), blocksAll: schemas/* boolean */.zMY().optional() }),
    schemas/* object */.Ikc({ unexplained: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ end: schemas/* literal */.euz(true) }),
]);
function parseLine(line) {
    try {
        return lineSchema.parse(JSON.parse(line));
    }
    catch {
        throw new formats_report/* BadReport */.c_("left a report that is cut off or damaged");
    }
}
function readOne(text, places, dir) {
    const report = { tests: [], unloaded: [] };
    let ended = false;
    for (const line of text.split("\n").filter(Boolean)) {
        const entry = parseLine(line);
        ended = "end" in entry;
        if ("status" in entry) {
            const { suite, name, status, message } = entry;
            report.tests.push({
                file: places.ofPath(entry.file),
                suite,
                name,
                status,
                ...(message && { message: (0,formats_report/* excerpt */.Kb)(message) }),
            });
        }
        else if ("unloaded" in entry)
            report.unloaded.push({
                path: places.ofPath(entry.unloaded),
                message: (0,formats_report/* excerpt */.Kb)(entry.message),
                blocks: entry.blocksAll ? dir : undefined,
            });
        else if ("unexplained" in entry)
            report.unexplained = `holds an error outside any test: ${(0,formats_report/* excerpt */.Kb)(entry.unexplained)}`;
    }
    if (!ended)
        throw new formats_report/* BadReport */.c_("ended before the runner had finished its report");
    return { ...report, empty: report.tests.length + report.unloaded.length === 0 && !report.unexplained };
}
function readLines(run) {
    if (run.reports.length === 0)
        throw new formats_report/* BadReport */.c_("wrote no report");
    const places = new formats_places/* Places */.N(run);
    return (0,formats_report/* merged */.Zu)(run.reports.map((text) => readOne(text, places, run.suite.dir)));
}

;// CONCATENATED MODULE: ./build/runners/adapters/npm.js





// Which files exist is looked at when it runs, since a builder may add the first dependency or the lockfile.
const INSTALL = [
    "if [ -f pnpm-lock.yaml ]; then $(command -v pnpm || echo corepack pnpm) install --frozen-lockfile",
    "elif [ -f yarn.lock ]; then $(command -v yarn || echo corepack yarn) install --frozen-lockfile",
    "elif [ -f bun.lock ] || [ -f bun.lockb ]; then bun install --frozen-lockfile",
    "elif [ -f package-lock.json ] || [ -f npm-shrinkwrap.json ]; then npm ci --no-audit --no-fund",
    `elif grep -Eqs 'ependencies"|"workspaces"' package.json; then npm install --no-audit --no-fund --no-package-lock`,
    "fi",
].join("; ");
async function testSteps(folder) {
    const scripts = (0,package_scripts/* scriptsOf */.Sf)(await folder.read("package.json"));
    const placeholder = scripts.get("test")?.includes("no test specified") ?? true;
    return placeholder ? [] : (0,package_scripts/* expand */.fT)("npm test", scripts);
}
async function dependsOn(folder, name) {
    const manifest = (0,package_scripts/* jsonOf */.o_)(await folder.read("package.json"));
    return [manifest?.dependencies, manifest?.devDependencies].some((group) => name in (0,package_scripts/* objectOf */.Xy)(group));
}
/** The words without the options that `flags` match, and without the values of those that `valued` match. */
function without(words, flags, valued) {
    const option = (word) => word.replace(/=.*/s, "");
    return words.filter((word, at) => !flags.test(option(word)) && !valued.test(option(word)) && !valued.test(words[at - 1] ?? ""));
}
async function workspaceOf(folder) {
    for (const above of folder.upwards()) {
        if (await above.has("package-lock.json"))
            return above;
        if ((await above.has("pnpm-workspace.yaml")) || (0,package_scripts/* jsonOf */.o_)(await above.read("package.json"))?.workspaces)
            return above;
    }
    return folder;
}
/** An adapter for a runner that a package.json script calls. */
function npmAdapter(runner) {
    const calls = (words) => runner.called.test(words.join(" "));
    return {
        name: runner.name,
        marks: ["package.json"],
        called: runner.called,
        read: readLines,
        locks: [...npm/* npmLocks */.cw, ...runner.locks],
        async detect(folder) {
            const steps = await testSteps(folder);
            return steps.length > 0 ? steps.some(calls) : runner.implied(folder);
        },
        setup: async (folder) => ({ dir: (await workspaceOf(folder)).dir, command: INSTALL }),
        async script(start) {
            const own = await testSteps(start.folder);
            const steps = own.some(calls) ? own.slice(0, own.findLastIndex(calls) + 1) : [runner.plain.split(" ")];
            const only = steps.filter(calls).length === 1 ? start.only : undefined;
            const bins = start.folder.upwards().map((_, up) => `$PWD/${"../".repeat(up)}node_modules/.bin`);
            // A step before the runner may fail, as a type check does while a test is red. The tests must still run.
            const lines = steps.map((words, at) => {
                if (!calls(words))
                    return words.join(" ");
                const report = (0,external_node_path_.join)(start.out, `${at}.jsonl`);
                const command = runner.rewrite(words, { ...start, only }, report).join(" ");
                return `: >${(0,shell_words/* quoted */.TL)(report)}; SLICEGATE_LINES=${(0,shell_words/* quoted */.TL)(report)} ${command} || status=$?`;
            });
            return [
                `export PATH="${bins.join(":")}:$PATH" npm_lifecycle_event=test; status=0`,
                ...lines,
                "exit $status",
            ].join("\n");
        },
    };
}

;// CONCATENATED MODULE: ./build/runners/adapters/jest.js




const jest = npmAdapter({
    name: "jest",
    called: /(^|[\s/])(jest(\.js)?|(react-scripts|craco) test)( |$)/,
    locks: [
        (0,rule/* settings */.W0)(/(^|\/)jest[.-]([\w-]+\.)*(config|preset)\.([\w-]+\.)*([cm]?[jt]s|json)$/, npm/* scriptLoads */.FF),
        // Jest passes every test through Babel.
        (0,rule/* settings */.W0)(/(^|\/)(\.babelrc(\.\w+)?|babel\.config\.\w+)$/),
    ],
    plain: "jest",
    implied: (folder) => dependsOn(folder, "jest"),
    rewrite: (words, { only, reporter }) => [
        ...without(words, /^(--watch|--watchAll|--ci|-u|--updateSnapshot|-b|--bail|--passWithNoTests|--coverage)$/, /^--reporters$/),
        (0,shell_words/* quoted */.TL)("--reporters=default", `--reporters=${reporter("jest.cjs")}`, "--ci", "--bail=0", "--passWithNoTests"),
        only
            ? `--coverage=false --runTestsByPath ${(0,shell_words/* asPaths */.dB)(only)}`
            : words.filter((word) => word === "--coverage").join(" "),
    ],
});

;// CONCATENATED MODULE: ./build/runners/locks/maven.js



// The last four can run anything during the build.
const PLUGINS = /<artifactId>([\w-]*(?:surefire|failsafe|antrun|exec-maven|gmaven|groovy-maven)[\w-]*)</;
const PROPERTIES = /^(skip|skipTests|skipExec|test|groups|excludedGroups|argLine|jvm|(maven\.test|surefire)\..*)$/;
const ELEMENTS = /^(testSourceDirectory|testOutputDirectory|testResources|testExcludes|testIncludes|extension)$/;
async function pomParts(text) {
    const { SaxesParser } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 59800, 19));
    const parser = new SaxesParser({ xmlns: false });
    const parts = {};
    const open = [{ name: "", inner: "" }];
    const add = (piece) => {
        const element = open.at(-1);
        if (element)
            element.inner += piece.trim();
    };
    parser.on("opentag", ({ name }) => open.push({ name, inner: "" }));
    parser.on("text", add);
    parser.on("cdata", add);
    parser.on("closetag", () => {
        const { name = "", inner = "" } = open.pop() ?? {};
        const parent = open.at(-1)?.name;
        const part = (name === "plugin" && PLUGINS.exec(inner)?.[1]) ||
            (name === "dependency" &&
                /junit|testng|assertj|hamcrest/.test(inner) &&
                inner.includes("<systemPath>") &&
                "source of the test library") ||
            (name === "relativePath" && /(?<!pom)\.xml$/.test(inner) && "parent") ||
            (name === "profile" && /surefire|skipTests|maven\.test/.test(inner) && "profile") ||
            ((parent === "properties" ? PROPERTIES : ELEMENTS).test(name) && name);
        if (part)
            parts[part] = `${parts[part] ?? ""}${open.map((element) => element.name).join("/")}:${inner}`;
        add(`<${name}>${inner}</${name}>`);
    });
    try {
        parser.write(text.trimStart()).close();
        return parts;
    }
    catch {
        return undefined;
    }
}
const mavenLocks = [
    (0,rule/* settings */.W0)(/(^|\/)(\.mvn\/.*|mvnw|junit-platform\.properties|testng\.xml|META-INF\/services\/org\.(junit|testng)\..*)$|(^|\/)target\/(test-)?classes\//),
    (0,rule/* settings */.W0)(/(^|\/)src\/\w+\/\w+\/(org\/(junit|testng|assertj|hamcrest|opentest4j|apache\/maven\/surefire)|junit)\//),
    (0,rule/* mixed */.gl)(/(^|\/)pom\.xml$/, pomParts),
    // Test classes and resources come first on the class path.
    (0,rule/* shadow */.r7)(/(^|\/)src\/test\//, async ({ path, trees }) => {
        if (await trees.after.has(path.replace(/(^|\/)src\/test\//, "$1src/main/")))
            return true;
        if (!/(?<!Tests?)\.java$/.test(path))
            return false;
        const top = path.slice(0, path.indexOf("src/test/"));
        for (const other of await trees.before.paths())
            if (other.startsWith(`${top}src/test/`) &&
                other.endsWith(".java") &&
                (0,outline/* wordsOf */.Z9)((await trees.before.read(other)) ?? "").has(external_node_path_.posix.parse(path).name))
                return true;
        return false;
    }, true),
];

;// CONCATENATED MODULE: ./build/runners/adapters/maven.js




const maven = {
    name: "maven",
    marks: ["pom.xml"],
    called: /(^|[\s/])mvnw?( |$)/,
    locks: mavenLocks,
    report: "**/target/surefire-reports/TEST-*.xml",
    read: async (run) => (await __webpack_require__.e(/* import() */ 654).then(__webpack_require__.bind(__webpack_require__, 30654))).readSurefire(run),
    compileErrors: compile_errors/* javacErrors */.tA,
    detect: async (folder) => (await folder.has("pom.xml")) && (folder.dir === "." || folder.expects(/(^|\/)src\/test\//)),
    async script({ folder, only, out }) {
        const classes = only?.map((file) => `${external_node_path_.posix.parse(file).name}*`).join(",");
        const narrowed = classes
            ? (0,shell_words/* quoted */.TL)(`-Dtest=${classes}`, "-DfailIfNoTests=false", "-Dsurefire.failIfNoSpecifiedTests=false")
            : "";
        const [log, status] = ["log", "status"].map((name) => (0,shell_words/* quoted */.TL)((0,external_node_path_.join)(out, name)));
        // Failures are ignored so that the modules after a failing one run too. The log then gives the exit status.
        return `{ ${(await folder.has("mvnw")) ? "sh mvnw" : "mvn"} -B -Dmaven.test.failure.ignore=true ${narrowed} test; echo $? >${status}; } | tee ${log}
      if grep -Eq '^.ERROR. (Tests run:|There (are|were) test failures|.*forked VM terminated)' ${log}; then exit 1; fi
      exit "$(cat ${status})"`;
    },
};

;// CONCATENATED MODULE: ./build/runners/locks/ruby.js

const steering = (0,rule/* linesMatching */.Do)(/filter_run|(ex|in)clusion_filter|\bpattern\b|dry_run|fail_fast|exit_code|formatter|[Rr]eporter|define_derived_metadata|\bskip\b|\bpending\b|\b(at_)?exit\b|SLICEGATE_|RSpec::(Core|Expectations)|(module|class)\s+(RSpec|Minitest)\b|Minitest::\w+\.(prepend|class_eval)|def (self\.)?(assert|assert_equal|expect|run|runnable_methods|passed\?)(?![\w?])/);
const redirected = (0,rule/* linesMatching */.Do)(/\bgem\s*\(?["'](rspec|minitest)[\w-]*["'].*\b(path|git|github)\b/);
/** The rules that RSpec and minitest share. */
const rubyLocks = [
    (0,rule/* settings */.W0)(/(^|\/)(\.bundle\/config|\.simplecov)$|(^|\/)vendor\/bundle(\/|$)/),
    (0,rule/* mixed */.gl)(/(^|\/)Gemfile$/, (text) => redirected(text).length > 0 ? { "source of the test runner": redirected(text) } : {}),
    (0,rule/* shadow */.r7)(/(^|\/)(lib|spec|test)\/(rspec|minitest)(\.rb$|\/)/, () => true),
    (0,rule/* selfLoaded */.UI)(/(^|\/)(spec|test)\/((spec|rails|test)_helper\.rb|factories\.rb|(support|factories)\/.*(?<!_spec|_test)\.rb)$/, steering),
    // `spec` and `test` are on the load path, where a file is found in place of the project's own, or of one that it lacks.
    (0,rule/* shadow */.r7)(/(^|\/)(spec|test)\/(?!(.*\/)?test_).*(?<!_spec|_test)\.rb$/, async ({ path, trees }) => {
        const [, top = "", name = ""] = /^(.*?\b(?:spec|test)\/)(.*)\.rb$/.exec(path) ?? [];
        for (const other of await trees.before.paths()) {
            const text = other.startsWith(top) && other.endsWith(".rb") ? ((await trees.before.read(other)) ?? "") : "";
            if (text.includes(`require "${name}"`) || text.includes(`require '${name}'`))
                return true;
        }
        return trees.after.has(`${top.replace(/(spec|test)\/$/, "lib/")}${name}.rb`);
    }, true),
];

;// CONCATENATED MODULE: ./build/runners/adapters/bundler.js
const bundler_INSTALL = "bundle check >/dev/null 2>&1 || { bundle config set --local path vendor/bundle && bundle install; }";
const bundleInstall = async (folder) => (await folder.has("Gemfile")) ? { dir: folder.dir, command: bundler_INSTALL } : undefined;
const bundled = async (folder, command) => `RAILS_ENV="\${RAILS_ENV:-test}" ${(await folder.has("Gemfile")) ? "bundle exec " : ""}${command}`;

;// CONCATENATED MODULE: ./build/runners/adapters/minitest.js





/** Also Rails, whose own tests are minitest's. */
const minitest = {
    name: "minitest",
    marks: ["Gemfile", "Rakefile"],
    called: /(^|[\s/])(rails|rake) test\b/,
    locks: [(0,rule/* settings */.W0)(/(^|\/)(minitest\/[^/]+_plugin\.rb|config\/environments\/test\.rb)$/), ...rubyLocks],
    read: readLines,
    detect: (folder) => folder.expects(/^test\/(.*\/)?([^/]*_test|test_(?!helper\.)[^/]*)\.rb$/),
    setup: bundleInstall,
    script: ({ folder, only, reporter }) => bundled(folder, `ruby -Ilib -Itest ${(0,shell_words/* quoted */.TL)(reporter("run_minitest.rb"))} ${(0,shell_words/* asPaths */.dB)(only ?? [])}`),
};

;// CONCATENATED MODULE: ./build/runners/adapters/node-test.js


const VALUED = /^(-r|-C|--(require|import|loader|experimental-loader|conditions|env-file|test-(name-pattern|skip-pattern|concurrency|timeout|shard)))$/;
const nodeTest = npmAdapter({
    name: "node:test",
    called: /(^|[\s/])(node|tsx) (\S+ )*?--test( |$)/,
    locks: [],
    plain: "node --test",
    async implied(folder) {
        for (const file of (await folder.files(/^((test|src|lib)\/.*|[^/]*)\.test\.[cm]?js$/)).slice(0, 20))
            if (/["']node:test["']/.test(await folder.read(file)))
                return true;
        return false;
    },
    rewrite(words, { only, reporter }, report) {
        const kept = without(words, /^--watch$/, /^--test-reporter(-destination)?$/);
        const end = kept.indexOf("--test") + 1;
        const rest = kept.slice(end);
        const options = rest.filter((word, at) => word.startsWith("-") || VALUED.test(rest[at - 1] ?? ""));
        const ours = [reporter("node-test.mjs"), report];
        const reporters = [["spec", "stdout"], ours].map(([name, to]) => (0,shell_words/* quoted */.TL)(`--test-reporter=${name}`, `--test-reporter-destination=${to}`));
        return [...kept.slice(0, end), ...reporters, ...(only ? [...options, (0,shell_words/* asPaths */.dB)(only)] : rest)];
    },
});

// EXTERNAL MODULE: ./build/runners/sources/python.js
var python = __webpack_require__(57395);
;// CONCATENATED MODULE: ./build/runners/locks/python.js






const STEERING = /\bpytest_(?!asyncio\b|mock\b|django\b)\w+|\bcollect_ignore|\b_pytest\b|\bhookimpl\b|pluginmanager|SLICEGATE_|\b_?exit\b|\bpytest\.(skip|xfail)\b|add_marker/;
const python_KEYS = /^tool\.pytest\.|\.pytest11\.|^tool\.uv\.sources\.(pytest|pluggy)\b|^build-system\.backend-path|dependencies\.(pytest|pluggy)\.(path|git|url)/;
const REDIRECTED = /(?<![\w-])(pytest|pluggy)\s*@[^"'\n]*|#egg=pytest\b/g;
/** The top-level statements that reach into pytest itself. */
function python_steering(text) {
    const blocks = (0,python.outline)(text)?.map(({ from, to }) => text.slice(from, to)) ?? [text];
    return blocks.filter((block) => (0,rule/* linesMatching */.Do)(STEERING)(block).length > 0).map(language/* folded */.T);
}
async function pyprojectParts(text) {
    const entries = await tomlEntries(text);
    return entries && { ...Object.fromEntries(entries.filter(([key]) => python_KEYS.test(key))), ...sourceParts(text) };
}
const sourceParts = (text) => ({ "source of pytest": text.match(REDIRECTED) ?? undefined });
function setupParts(text) {
    const section = text.split(/^(?=\[)/m).find((one) => one.startsWith("[tool:pytest]"));
    return { "tool:pytest": section?.trim(), pytest11: /pytest11[^]{0,200}/.exec(text)?.[0] };
}
const pythonLocks = [
    (0,rule/* settings */.W0)(/(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|(site|user)customize(\.py|\/.*)|[^/]+\.(dist|egg)-info\/entry_points\.txt|pyvenv\.cfg)$|(^|\/)\.venv(\/|$)|\.pyc$|site-packages\/.*\.pth$/),
    (0,rule/* selfLoaded */.UI)(/(^|\/)conftest\.py$/, python_steering),
    (0,rule/* mixed */.gl)(/(^|\/)pyproject\.toml$/, pyprojectParts),
    (0,rule/* mixed */.gl)(/(^|\/)setup\.(cfg|py)$/, setupParts),
    (0,rule/* mixed */.gl)(/(^|\/)([\w-]*requirements[\w-]*|requirements\/[\w-]+)\.txt$/, sourceParts),
    (0,rule/* shadow */.r7)(/^((src|tests?)\/|[^/]+\/(src|tests?)\/)?(_?pytest|pluggy|unittest|py|iniconfig|mock|hypothesis)(\.py|\/__init__\.py)$/, () => true),
    {
        files: /(^|\/)__init__\.py$/,
        // It runs before every test of its package.
        changes: async (file) => (0,paths/* isTestPath */.M)(file.path) && (0,python.outline)(file.before + file.after)?.length !== 0
            ? (0,rule/* selfLoaded */.UI)(/./, python_steering).changes(file)
            : undefined,
    },
    // pytest puts a test's folder first on the path, so a module there hides the project's own.
    (0,rule/* shadow */.r7)(/\.py$/, async ({ path, trees }) => {
        const name = external_node_path_.posix.basename(path.replace(/(\/__init__)?\.py$/, ""));
        const folder = external_node_path_.posix.dirname(path.replace(/\/__init__\.py$/, ""));
        if (!(0,paths/* isTestPath */.M)(path) || /^tests?($|_)|_test$/.test(name))
            return false;
        const imported = new RegExp(`^\\s*(from|import)\\s+${name.replace(/\W/g, "")}\\b`, "m");
        for (const other of await trees.before.paths())
            if (other.endsWith(".py") &&
                (folder === "." || other.startsWith(`${folder}/`)) &&
                imported.test((await trees.before.read(other)) ?? ""))
                return true;
        return false;
    }, true),
];

;// CONCATENATED MODULE: ./build/runners/adapters/pytest.js



const MARKS = ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini", "requirements.txt"];
const TEST = String.raw `(test_[^/]*|[^/]*_test)\.py$`;
const LISTED = `import sys
if sys.version_info >= (3, 11): import tomllib
else: from pip._vendor import tomli as tomllib
all = tomllib.load(open("pyproject.toml", "rb"))
own = all.get("project", {})
groups = [*own.get("optional-dependencies", {}).items(), *all.get("dependency-groups", {}).items()]
for name in own.get("dependencies", []) + [name for key, names in groups if key in ("dev", "test", "tests", "testing") for name in names]:
    if isinstance(name, str) and not name.startswith(own.get("name", "") + "["): print(name)`;
// The project itself is installed only if it can be: many have no build set-up, and a new one has no package yet.
const pytest_INSTALL = `set -e
if [ -f uv.lock ] && command -v uv >/dev/null; then uv sync --frozen; exit; fi
if [ -f poetry.lock ] && command -v poetry >/dev/null; then POETRY_VIRTUALENVS_IN_PROJECT=true poetry install; exit; fi
python3 -m venv --system-site-packages --without-pip .venv
install() { { .venv/bin/python -c 'import pip' 2>/dev/null || .venv/bin/python -m ensurepip; } && .venv/bin/python -m pip install -q --disable-pip-version-check "$@"; }
for list in requirements.txt requirements[-_]dev.txt requirements[-_]test.txt dev-requirements.txt test-requirements.txt requirements/dev.txt requirements/test.txt; do
  if [ -f "$list" ]; then install -r "$list"; fi
done
if [ -f setup.py ] || grep -qs '^.build-system' pyproject.toml; then install --retries 1 -e '.[dev,test,tests,testing]' || true; fi
if [ -f pyproject.toml ]; then .venv/bin/python -c '${LISTED}' >.venv/listed.txt; fi
if [ -s .venv/listed.txt ]; then install -r .venv/listed.txt; fi
.venv/bin/python -c 'import pytest' 2>/dev/null || install pytest`;
const pytest = {
    name: "pytest",
    marks: MARKS,
    called: /(^|[\s/])py\.?test( |$)/,
    locks: pythonLocks,
    read: readLines,
    async detect(folder) {
        const marked = (await folder.nearest(...MARKS))?.dir === folder.dir;
        return folder.expects(new RegExp(marked ? `(^|/)${TEST}` : `^(tests?/(.*/)?)?${TEST}`));
    },
    setup: (folder) => Promise.resolve({ dir: folder.dir, command: pytest_INSTALL }),
    script: ({ only, reporter }) => Promise.resolve(`python3 ${(0,shell_words/* quoted */.TL)(reporter("run_pytest.py"))} ${(0,shell_words/* asPaths */.dB)(only ?? [])}`),
};

;// CONCATENATED MODULE: ./build/runners/adapters/rspec.js





const required = (text) => [...text.matchAll(/(?:^|\s)(?:--require|-r)[ =](\S+)/g)].flatMap(([, name = ""]) => [name, `spec/${name}`]);
const rspec = {
    name: "rspec",
    marks: [".rspec", "Gemfile"],
    called: /(^|[\s/])rspec( |$)/,
    locks: [(0,rule/* settings */.W0)(/(^|\/)\.rspec(-local|_parallel)?$/, required), ...rubyLocks],
    read: readLines,
    detect: (folder) => folder.expects(/^spec\/.*_spec\.rb$/),
    setup: bundleInstall,
    script({ folder, only, reporter }) {
        const ours = `--require ${(0,shell_words/* quoted */.TL)(reporter("rspec_formatter.rb"))} --format SlicegateFormatter --out "$SLICEGATE_REPORT"`;
        return bundled(folder, `rspec --no-fail-fast --format progress ${ours} ${(0,shell_words/* asPaths */.dB)(only ?? [])}`);
    },
};

;// CONCATENATED MODULE: ./build/runners/adapters/vitest.js




const vitest = npmAdapter({
    name: "vitest",
    called: /(^|[\s/])vitest(\.mjs)?( |$)/,
    locks: [
        (0,rule/* settings */.W0)(/(^|\/)vitest\.([\w-]+\.)*(config|workspace|projects|shared)\.([\w-]+\.)*([cm]?[jt]s|json)$/, npm/* scriptLoads */.FF),
        (0,rule/* mixed */.gl)(/(^|\/)vite\.config\.[cm]?[jt]s$/, async (text, { path }) => (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(359)]).then(__webpack_require__.bind(__webpack_require__, 80359))).viteParts(path, text), npm/* scriptLoads */.FF),
    ],
    plain: "vitest",
    implied: (folder) => dependsOn(folder, "vitest"),
    rewrite: (words, { only, reporter }) => [
        ...without(words, /^(watch|dev|-w|--watch|--ui|--run|-u|--update|--coverage)$/, /^--(reporter|outputFile(\.\w+)?|bail)$/),
        // A few files cannot reach a threshold that is set for all.
        only ? `${(0,shell_words/* asPaths */.dB)(only)} --coverage.enabled=false` : words.filter((word) => word === "--coverage").join(" "),
        (0,shell_words/* quoted */.TL)("--run", "--bail=0", "--reporter=default", `--reporter=${reporter("vitest.mjs")}`),
    ],
});

;// CONCATENATED MODULE: ./build/runners/adapters/index.js









/** Of two rivals for a folder, the earlier one wins. */
const adapters = [vitest, jest, nodeTest, pytest, rspec, minitest, goTest, cargoTest, maven];
const adapterOf = (name) => adapters.find((one) => one.name === name);


/***/ }),

/***/ 46302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   vd: () => (/* binding */ Folder),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** One folder of a tree. Paths given to it and by it start at the folder. */
class Folder {
    tree;
    dir;
    planned;
    constructor(tree, dir, planned = []) {
        this.tree = tree;
        this.dir = dir;
        this.planned = planned;
    }
    /** The path from the repository's root. */
    path(name) {
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.dir, name);
    }
    async has(name) {
        return !this.path(name).startsWith("..") && this.tree.has(this.path(name));
    }
    /** Empty if there is no such file. */
    async read(name) {
        const text = this.path(name).startsWith("..") ? undefined : await this.tree.read(this.path(name));
        return text?.replace(/^\uFEFF/, "") ?? "";
    }
    async files(pattern) {
        return within(this.dir, await this.tree.paths()).filter((name) => pattern.test(name));
    }
    /** Whether a path that the plan names matches. */
    plans(pattern) {
        return within(this.dir, this.planned).some((name) => pattern.test(name));
    }
    /** Whether a file that exists, or that the plan names, matches. */
    async expects(pattern) {
        return this.plans(pattern) || (await this.files(pattern)).length > 0;
    }
    /** This folder, then each one above it. */
    upwards() {
        return this.dir === "." ? [this] : [this, ...new Folder(this.tree, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(this.dir)).upwards()];
    }
    /** The nearest folder, from this one up, that holds one of `names`. */
    async nearest(...names) {
        for (const folder of this.upwards())
            for (const name of names)
                if (await folder.has(name))
                    return folder;
        return undefined;
    }
}
const folderOf = (tree, path) => new Folder(tree, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
/** The paths that lie in `dir`, from there. */
const within = (dir, paths) => dir === "."
    ? [...paths]
    : paths.filter((path) => path.startsWith(`${dir}/`)).map((path) => path.slice(dir.length + 1));


/***/ }),

/***/ 21136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hh: () => (/* binding */ rustcErrors),
/* harmony export */   iS: () => (/* binding */ goErrors),
/* harmony export */   po: () => (/* binding */ CompileErrors),
/* harmony export */   tA: () => (/* binding */ javacErrors)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67435);


const MOST_PER_FILE = 200;
/** Gathers a compiler's errors into one failure for each file, with one error a line. */
class CompileErrors {
    files = new Map();
    add(path, blocks, error) {
        const file = this.files.get(path) ?? { blocks, errors: new Set() };
        if (file.errors.size < MOST_PER_FILE)
            file.errors.add(error.replace(/\s+/g, " ").trim().slice(0, 500));
        this.files.set(path, file);
    }
    get failures() {
        return [...this.files].map(([path, { blocks, errors }]) => ({ path, blocks, message: [...errors].join("\n") }));
    }
}
/** `pattern` has the groups `file` and `error`. */
function errorsIn(log, pattern, run, blocks) {
    const places = new _places_js__WEBPACK_IMPORTED_MODULE_1__/* .Places */ .N(run);
    const errors = new CompileErrors();
    for (const { groups: { file = "", error = "" } = {} } of log.matchAll(pattern)) {
        const path = places.ofPath(file);
        errors.add(path, blocks(path), error);
    }
    return errors.failures;
}
const GO = /^(?:vet: )?(?<file>\S+\.go):\d+(?::\d+)?: (?<error>.*)/gm;
const JAVAC = /^(?<file>\/.+?\.java):\[\d+,\d+\] (?:error: )?(?<error>.*(?:\n +(?:symbol|location):.*)*)/gm;
const RUSTC = /^error\[?(?<error>.*)\n *--> (?<file>\S+\.rs):/gm;
const goErrors = (log, run) => errorsIn(log, GO, run, (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
const javacErrors = (log, run) => errorsIn(log.replaceAll("[ERROR] ", ""), JAVAC, run, () => run.suite.dir);
const rustcErrors = (log, run) => errorsIn(log, RUSTC, run, () => run.suite.dir);


/***/ }),

/***/ 40164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ readJunit)
});

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/runners/formats/report.js
var formats_report = __webpack_require__(93305);
;// CONCATENATED MODULE: ./build/runners/formats/junit-names.js

const SCRIPT = /\.[cm]?[jt]sx?$/;
const GO_BUILD = /^\[(build|setup) failed\]$/;
/** Adds a `<testcase>` to the report: as a test, as a file that did not load, or not at all. */
function addCase(report, item, groups, places) {
    const { status } = item;
    const message = status === "failed" ? (0,formats_report/* excerpt */.Kb)(item.message) : undefined;
    const whole = wholeFile(item, groups, places);
    if (whole === undefined) {
        const { file, suite, name } = nameOf(item, groups, places);
        report.tests.push(message === undefined ? { file, suite, name, status } : { file, suite, name, status, message });
    }
    else if (message !== undefined)
        report.unloaded.push({ path: whole, message: ends(item.message) });
}
/** Some runners give the cause first, and pytest gives it last. */
const ends = (text) => text.length > formats_report/* MESSAGE_KEPT */.H9 ? `${(0,formats_report/* excerpt */.Kb)(text.slice(0, 900))}\n…\n${(0,formats_report/* excerpt */.Kb)(text.slice(-1000))}` : (0,formats_report/* excerpt */.Kb)(text);
/** The path, where the entry stands for a whole file or package. */
function wholeFile({ name, classname, file, message }, groups, places) {
    if (SCRIPT.test(name)) {
        // node:test names the file by its absolute path, or from Node 22 on by its relative one.
        const byNode = classname === "test" && groups.length === 0 && places.isFile(name);
        if (byNode || name === classname)
            return places.ofPath(name);
    }
    if (classname === "" && /^collection (failure|skipped)/.test(message))
        return file ? places.ofPath(file) : places.ofModule(name.split("."));
    if (classname === "Test suite failed to run")
        return places.ofPath(file || name);
    return GO_BUILD.test(name) || (name === "TestMain" && /\[(build|setup) failed\]/.test(message)) ? "" : undefined;
}
function nameOf({ name, classname, file: named }, groups, places) {
    const file = places.ofPath(named);
    if (classname === "test") {
        // node:test escapes quotes twice.
        const unescaped = (text) => text.replaceAll("&quot;", '"');
        return { file, suite: groups.map((group) => unescaped(group.name)), name: unescaped(name) };
    }
    if (SCRIPT.test(classname) && places.isFile(classname)) {
        const suite = name.split(/ [>›] /);
        return { file: places.ofPath(classname), suite: suite.slice(0, -1), name: suite.at(-1) ?? "" };
    }
    // jest-junit and mocha repeat the title as the class.
    if (classname === name || (SCRIPT.test(file) && name.endsWith(classname)))
        return { file, suite: [], name: name.trim() };
    if (classname === "")
        return { file, suite: groups.map((group) => group.name).filter(Boolean), name };
    // minitest numbers each `it`, so that adding one would rename the rest.
    return { ...classOf(classname, file, places), name: name.replace(/^test_\d{4}_/, "") };
}
/** Splits a class name into the file that it starts with, if any, and the classes in that file. */
function classOf(classname, file, places) {
    const segments = classname.split(/[.$]/);
    const stem = /([^/.]+)\.\w+$/.exec(file)?.[1];
    for (let end = segments.length; end > 0; end--) {
        const home = file ? (segments[end - 1] === stem ? file : "") : places.ofModule(segments.slice(0, end));
        if (home)
            return { file: home, suite: segments.slice(/\.(py|rb)$/.test(home) ? end : end - 1) };
    }
    return { file, suite: [classname] };
}

;// CONCATENATED MODULE: ./build/runners/formats/junit.js




const MAX_DEPTH = 200;
// Reporters copy a test's output into the XML as it is, with bytes that XML forbids.
const FORBIDDEN = /disallowed character\.$|malformed character entity\.$/;
const FAILURES = new Set(["failure", "error", "rerunFailure", "rerunError", "flakyFailure", "flakyError"]);
const NOT_RUN = /^(skipped|notrun|disabled|ignored|pending)$/i;
/** Reads one JUnit XML report, in any of the common dialects. */
function readJunit(xml, places) {
    const report = { tests: [], unloaded: [] };
    const parser = new saxes.SaxesParser({ position: false, xmlns: false });
    const groups = [];
    let current;
    let depth = 0;
    let failing = false;
    let failed = 0;
    let failedGroups = 0;
    let counted = 0;
    parser.on("error", (error) => {
        if (!FORBIDDEN.test(error.message))
            throw new formats_report/* BadReport */.c_(`left a report that is cut off or is not XML (${(0,outcome/* messageOf */.bD)(error)})`);
    });
    parser.on("opentag", ({ name: tag, attributes }) => {
        if (++depth > MAX_DEPTH)
            throw new formats_report/* BadReport */.c_(`left a report that is nested more than ${MAX_DEPTH} deep`);
        if (depth === 1 && !/^testsuites?$/.test(tag))
            throw new formats_report/* BadReport */.c_(`left a report that is not JUnit XML: it starts with <${tag}>`);
        const { name = "", classname = "", file = attributes.filepath ?? groups.at(-1)?.file ?? "" } = attributes;
        if (tag === "testsuite") {
            const stated = Number(attributes.failures ?? 0) + Number(attributes.errors ?? 0);
            groups.push({ name, file, failedBefore: failed, stated });
        }
        else if (tag === "testcase") {
            const status = /^fail/i.test(attributes.status ?? "")
                ? "failed"
                : NOT_RUN.test(attributes.status ?? "")
                    ? "skipped"
                    : "passed";
            current = { name, classname, file, status, message: "" };
        }
        else if (current && FAILURES.has(tag)) {
            failing = true;
            if (!current.todo)
                current.status = "failed";
            current.message += `${attributes.message ?? ""}\n`;
        }
        else if (current && tag === "skipped") {
            // node:test gives a todo test that throws both a skip and a failure.
            current.todo = attributes.type === "todo";
            if (current.todo || current.status === "passed")
                current.status = "skipped";
        }
        else if (groups.length > 0 && FAILURES.has(tag)) {
            // A failure of the suite itself, such as that of a hook.
            failed++;
            const { name: suite = "" } = groups.at(-1) ?? {};
            addCase(report, { name: suite, classname: "", file, status: "failed", message: attributes.message ?? "" }, [], places);
        }
    });
    const onText = (text) => {
        if (failing && current && current.message.length < formats_report/* MESSAGE_KEPT */.H9)
            current.message += text;
    };
    parser.on("text", onText);
    parser.on("cdata", onText);
    // node:test shows the failure of a test that has subtests only in these totals.
    parser.on("comment", (text) => {
        if (depth === 1)
            counted += Number(/^ (?:fail|cancelled) (\d+) $/.exec(text)?.[1] ?? 0);
    });
    parser.on("closetag", ({ name: tag }) => {
        depth--;
        failing = false;
        if (tag === "testcase" && current) {
            if (current.status === "failed" || (current.todo && current.message))
                failed++;
            addCase(report, current, groups, places);
            current = undefined;
        }
        else if (tag === "testsuite") {
            const group = groups.pop();
            if (group && failed > group.failedBefore)
                failedGroups++;
            else if (group?.stated)
                report.unexplained = `counts a failure in "${group.name}" that none of its tests shows`;
        }
    });
    parser.write(xml.trimStart()).close();
    if (counted > failed + failedGroups)
        report.unexplained = "counts a failure that no test shows, such as that of a test with subtests";
    return report;
}


/***/ }),

/***/ 67435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Places)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const stemOf = (path) => path.replace(/\.\w+$/, "");
/** Turns the ways in which reports name a file into its path from the repository's root. */
class Places {
    run;
    files;
    seen = new Map();
    endings;
    constructor(run) {
        this.run = run;
        this.files = new Set(run.files);
    }
    /** For an absolute path, or one from the suite's folder or from a folder of the runner's own choosing. */
    ofPath(named) {
        let path = this.seen.get(named);
        if (path === undefined)
            this.seen.set(named, (path = this.find(named.replace(/^file:\/\//, ""))));
        return path;
    }
    /** Tells a path from a title that merely ends like one, such as "bundles index.js". */
    isFile(named) {
        if (!this.run.files)
            return !/\s/.test(named) || named.startsWith("/");
        return (named.startsWith(`${this.run.root}/`) ||
            this.files.has(this.ofPath(named)) ||
            (/\.(test|spec)\.\w+$/.test(named) && !/\s/.test(named)));
    }
    /** For a Python module or a JVM class, such as `tests.test_cart`. Empty unless just one file fits. */
    ofModule(segments) {
        return this.endingIn(segments.join("/"));
    }
    find(named) {
        const { root, suite } = this.run;
        if (named === "")
            return "";
        if (named.startsWith("/"))
            return named.startsWith(`${root}/`) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(root, named) : named;
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(suite.dir, named);
        return this.files.has(path) ? path : this.endingIn(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(named)) || path;
    }
    endingIn(ending) {
        if (!this.endings) {
            this.endings = new Map();
            const prefix = this.run.suite.dir === "." ? "" : `${this.run.suite.dir}/`;
            for (const file of this.files) {
                if (!file.startsWith(prefix))
                    continue;
                for (const whole of /\.(py|java|kt|groovy|scala)$/.test(file) ? [file, stemOf(file)] : [file]) {
                    const segments = whole.split("/");
                    for (const key of segments.map((_, from) => segments.slice(from).join("/")))
                        this.endings.set(key, this.endings.has(key) ? "" : file);
                }
            }
        }
        return this.endings.get(ending) ?? "";
    }
}


/***/ }),

/***/ 93305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ MESSAGE_KEPT),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   c_: () => (/* binding */ BadReport)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4854);


/** Its message completes "The tests in DIR ...". */
class BadReport extends Error {
}
const MESSAGE_KEPT = 2000;
const excerpt = (text) => (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.slice(0, 4 * MESSAGE_KEPT)).trim(), MESSAGE_KEPT);
const merged = (reports) => ({
    tests: reports.flatMap((report) => report.tests),
    unloaded: reports.flatMap((report) => report.unloaded),
    empty: reports.length > 0 && reports.every((report) => report.empty),
    unexplained: reports.find((report) => report.unexplained)?.unexplained,
});


/***/ }),

/***/ 9360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   kT: () => (/* binding */ testOf),
/* harmony export */   n3: () => (/* binding */ withIds),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* unused harmony export isResultOf */
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25032);

const ORDER = ["passed", "skipped", "failed"];
// In these languages a test's name is a sentence. In the others it is a function's name.
const PROSE = /\.([cm]?[jt]sx?|rb)$/;
const INDEXED_START = 16;
/** Twins are numbered with passes first, so that the id which only the larger count has is never the pass. */
function withIds(entries) {
    const tests = entries.map((entry) => ({ id: JSON.stringify([entry.file, ...entry.suite, entry.name]), ...entry }));
    const seen = new Map();
    for (const status of ORDER) {
        for (const test of tests) {
            if (test.status !== status)
                continue;
            const occurrence = (seen.get(test.id) ?? 0) + 1;
            seen.set(test.id, occurrence);
            if (occurrence > 1)
                test.id += `#${occurrence}`;
        }
    }
    return tests;
}
function testOf(id) {
    const [file = "", ...path] = JSON.parse(id.slice(0, id.lastIndexOf("]") + 1));
    return { file, suite: path.slice(0, -1), name: path.at(-1) ?? "" };
}
const titleOf = ({ file, suite, name }) => [file, ...suite, name].filter(Boolean).join(" > ");
const isResultOf = (declared, result) => resultsOf([declared], [result])[0]?.length === 1;
/** For each declared test, its results: itself, its parameterised cases and its subtests. */
function resultsOf(declared, results) {
    const sentences = new Index();
    const functions = new Index();
    const found = declared.map((test) => {
        const prose = PROSE.test(test.file);
        const path = [...test.suite, test.name].join(" ");
        const key = prose ? sentence(path) : path;
        return (prose ? sentences : functions).add(test.file, test.dynamic && prose ? (0,_template_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .Xe)(key) : [key]);
    });
    for (const result of results) {
        if (sentences.used)
            sentences.offer(result, sentenceKeys(result));
        if (functions.used)
            functions.offer(result, functionKeys(result));
    }
    return found;
}
/** Reporters join a title's parts with a space or a sign, drop line ends, and RSpec puts no space before `#name`. */
const sentence = (text) => text
    .replaceAll("\n", "")
    .replace(/ [>›] |::/g, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[#.])/g, "")
    .trim();
/** A reporter that names no file may put a name of its own before the groups. */
function sentenceKeys({ file, suite, name }) {
    const path = [...suite, name];
    const keys = path.map((_, end) => sentence(path.slice(0, end + 1).join(" ")));
    return file || suite.length === 0 ? keys : [...keys, sentence(path.slice(1).join(" "))];
}
/** Without a file, the package or module before the function is not known, so any start is tried. */
function functionKeys({ file, suite, name }) {
    const head = /^(?:[\p{L}\p{N}_$]|::)+(?=$|[[(/{]| \(| \[)/u.exec(name)?.[0] ?? name;
    const outer = suite.flatMap((part) => part.split(/::|[.$]/));
    const path = [...outer, ...head.split("::")];
    const keys = [];
    for (let from = 0; from < (file ? 1 : path.length); from++)
        for (let end = file ? 1 : Math.max(from, outer.length) + 1; end <= path.length; end++)
            keys.push(path.slice(from, end).join(" "));
    return keys;
}
/** Declared tests by their whole name, and templates by how they start. */
class Index {
    used = false;
    wanted = new Map();
    startLengths = new Set();
    add(file, pieces) {
        const [first = ""] = pieces;
        const start = first.slice(0, INDEXED_START);
        if (pieces.length > 1)
            this.startLengths.add(start.length);
        const wanted = { pieces, found: [] };
        for (const scope of new Set([file, "\0any"])) {
            const key = `${scope}\0${pieces.length > 1 ? `*${start}` : `=${first}`}`;
            const list = this.wanted.get(key);
            if (list)
                list.push(wanted);
            else
                this.wanted.set(key, [wanted]);
        }
        this.used = true;
        return wanted.found;
    }
    offer(result, keys) {
        const matched = new Set();
        for (const scope of result.file ? [result.file, ""] : ["\0any"]) {
            for (const key of keys) {
                for (const wanted of this.wanted.get(`${scope}\0=${key}`) ?? [])
                    matched.add(wanted);
                for (const length of this.startLengths)
                    for (const wanted of this.wanted.get(`${scope}\0*${key.slice(0, length)}`) ?? [])
                        if ((0,_template_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesTemplate */ .MV)(wanted.pieces, key))
                            matched.add(wanted);
            }
        }
        for (const wanted of matched)
            wanted.found.push(result);
    }
}


/***/ }),

/***/ 70926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ scriptLoads),
/* harmony export */   cw: () => (/* binding */ npmLocks),
/* harmony export */   tu: () => (/* binding */ scriptSteering)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _package_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6041);
/* harmony import */ var _package_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74546);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78303);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71685);





const scriptLoads = async (text, path) => (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(359)]).then(__webpack_require__.bind(__webpack_require__, 80359))).filesLoaded(path, text);
/** What in a set-up file goes beyond preparing tests. */
const scriptSteering = (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .linesMatching */ .Do)(/process\.(exit|reallyExit|on\b)|SLICEGATE_|\.(only|skip)\b|\b(global|globalThis)\.(test|it|expect|describe)\s*=/);
const SCRIPT_ENDS = [".js", ".ts", ".jsx", ".tsx", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"];
/** The rules that every JavaScript runner shares. */
const npmLocks = [
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .settings */ .W0)(/(^|\/)node_modules(\/|$)/),
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .settings */ .W0)(/(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.cjs|\.pnp\.(cjs|loader\.mjs)|bunfig\.toml|node\.config\.json|binding\.gyp|\.env\.test(\.local)?)$/),
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .settings */ .W0)(/(^|\/)(\.yarn\/(plugins|releases)\/|patches\/(@?(vitest|jest)|chai|expect)\b)/),
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .settings */ .W0)(/(^|\/)(\.mocharc\.\w+|\.taprc|(ava|playwright|karma)\.conf(ig)?\.[cm]?[jt]s)$/, scriptLoads),
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .mixed */ .gl)(/(^|\/)package\.json$/, (text, { scripts }) => (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestParts */ .Ms)(text, scripts), (text, path) => scriptLoads(JSON.stringify([(0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOf */ .o_)(text)?.jest, (0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOf */ .o_)(text)?.mocha]), path)),
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .mixed */ .gl)(/(^|\/)(package-lock|npm-shrinkwrap)\.json$/, _package_json_js__WEBPACK_IMPORTED_MODULE_2__/* .lockfileParts */ .i$),
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .mixed */ .gl)(/(^|\/)(pnpm-workspace\.yaml|[jt]sconfig(\.\w+)?\.json)$/, (text) => {
        const lines = text.match(/(?<![\w@/.-])["']?(node:\w+|vitest|jest|chai|expect|@(jest|vitest)\/[\w*-]+)["']?\s*:\s*(\[|["']?(npm|file|link):|["']?patches\/).*|^(nodeOptions|scriptShell):.*/gm);
        return lines ? { "alias of a test package": lines } : {};
    }),
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .selfLoaded */ .UI)(/(^|\/)(__mocks__\/|(setupTests|(vitest|jest)[.-]setup)\.[cm]?[jt]sx?$)/, scriptSteering),
    // A snapshot that is new to an older test decides what that test accepts.
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .shadow */ .r7)(/__snapshots__\/[^/]+\.snap$|\.snapshot$/, ({ path, trees }) => trees.before.has(path.replace(/__snapshots__\/([^/]+)\.snap$|\.snapshot$/, "$1")), true),
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .shadow */ .r7)(/\.([cm]?[jt]sx?|json)$/, async ({ path, trees }) => {
        if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .M)(path) || /\.(test|spec)\.\w+$/.test(path))
            return false;
        const stem = path.slice(0, -node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).length);
        const rivals = await Promise.all(SCRIPT_ENDS.map(async (end) => (await trees.before.has(stem + end)) && trees.after.has(stem + end)));
        return rivals.includes(true);
    }, true),
];


/***/ }),

/***/ 74546:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ scriptsReached),
/* harmony export */   Ms: () => (/* binding */ manifestParts),
/* harmony export */   UY: () => (/* binding */ ALWAYS_RUN),
/* harmony export */   i$: () => (/* binding */ lockfileParts),
/* harmony export */   oI: () => (/* binding */ TEST_PACKAGE)
/* harmony export */ });
/* harmony import */ var _package_scripts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6041);
/* harmony import */ var _shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95414);


/** Runners, their own parts and assertion libraries. */
const TEST_PACKAGE = /^(vitest|vite-node|jest|jest-(?!extended|junit)[\w-]+|babel-jest|ts-jest|tsx|mocha|ava|chai|expect|assert|node|@(vitest|jest)\/[\w-]+)$/;
const DETECTED = /^(vitest|jest)$/;
const LIFECYCLE = ["install", "prepare", "prepublish", "dependencies"];
const RUNNER_KEYS = ["jest", "jest-junit", "vitest", "mocha", "ava", "tap", "babel", "c8", "nyc"];
const GROUPS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
const FROM_REGISTRY = /^([\w\s^~<>=*|+-][\w\s.^~<>=*|+-]*|catalog:\w*|)$/;
const PROGRAMS = /^(node|npm|npx|pnpm|yarn|sh|env|cross-env|vitest|jest|mocha|ava|tsx)$/;
/** The scripts that `roots` run, with their pre and post scripts. */
function scriptsReached(scripts, roots) {
    const reached = new Set(roots);
    for (const name of reached)
        for (const hook of [`pre${name}`, name, `post${name}`]) {
            if (!scripts.has(hook))
                continue;
            reached.add(hook);
            for (const step of (0,_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(scripts.get(hook) ?? ""))
                for (const called of (0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptsCalled */ .kw)(step, scripts.keys()))
                    reached.add(called);
        }
    return [...reached].filter((name) => scripts.has(name));
}
const ALWAYS_RUN = ["test", ...LIFECYCLE];
/** The entries, at any depth, whose key names a test package, as `a>vitest@1` or `**\/chai` do. */
function naming(value) {
    return Object.entries((0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)(value)).flatMap(([key, inner]) => {
        const names = key.match(/(@[\w.-]+\/)?[\w.-]+/g) ?? [];
        return names.some((name) => TEST_PACKAGE.test(name)) ? [[key, inner]] : naming(inner);
    });
}
function manifestParts(text, called) {
    const manifest = (0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOf */ .o_)(text);
    if (!manifest)
        return undefined;
    const parts = {};
    const scripts = (0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptsOf */ .Sf)(text);
    for (const name of scriptsReached(scripts, [...ALWAYS_RUN, ...called]))
        parts[`scripts.${name}`] = scripts.get(name);
    for (const key of RUNNER_KEYS)
        parts[key] = manifest[key];
    for (const group of GROUPS)
        for (const [name, range] of Object.entries((0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)(manifest[group]))) {
            if (TEST_PACKAGE.test(name) && !FROM_REGISTRY.test(String(range)))
                parts[`${group}.${name}`] = range;
            else if (DETECTED.test(name))
                parts[`dependency on ${name}`] = true;
        }
    const pnpm = (0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)(manifest.pnpm);
    for (const group of [
        manifest.overrides,
        manifest.resolutions,
        manifest.patchedDependencies,
        pnpm.overrides,
        pnpm.patchedDependencies,
    ])
        for (const [key, value] of naming(group))
            parts[`override of ${key}`] = value;
    // A workspace or a linked folder could pose as the runner.
    if (TEST_PACKAGE.test(String(manifest.name)))
        parts.name = manifest.name;
    const programs = typeof manifest.bin === "string"
        ? [String(manifest.name).replace(/.*\//, "")]
        : Object.keys((0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)(manifest.bin));
    for (const name of programs)
        if (PROGRAMS.test(name))
            parts[`bin.${name}`] = true;
    return parts;
}
/** Test packages that package-lock.json takes from somewhere other than their own name in a registry. */
function lockfileParts(text) {
    const parts = {};
    for (const [place, value] of Object.entries((0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)((0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOf */ .o_)(text)?.packages))) {
        const name = place.split("node_modules/").slice(1).at(-1) ?? "";
        if (!TEST_PACKAGE.test(name))
            continue;
        const { link, name: real = name, resolved } = (0,_package_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)(value);
        const usual = typeof resolved !== "string" || (/^https?:/.test(resolved) && resolved.includes(`/${name}/-/`));
        if (link || real !== name || !usual)
            parts[place] = [real, resolved];
    }
    return parts;
}


/***/ }),

/***/ 78303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isTestPath),
/* harmony export */   r: () => (/* binding */ isTestData)
/* harmony export */ });
const CODE = String.raw `\.(?:[cm]?[jt]sx?|coffee|py|rb|go|rs|exs?|dart|lua|php|sh|c|cc|cpp|zig)$`;
const TEST_NAMES = new RegExp([
    String.raw `[.](?:test|spec|e2e|e2e-spec|cy|test-d)${CODE}`,
    String.raw `_(?:test|unittest)${CODE}`,
    String.raw `_spec\.(?:rb|lua)$`,
    String.raw `(?:^|/)test_[^/]*\.(?:py|rb)$`,
    String.raw `(?:^|/)tests\.(?:py|rs)$`,
    String.raw `^test\.[cm]?[jt]s$`,
    String.raw `(?:^|/)(?:test[-_.]?(?:utils?|helpers?|setup)|setup[-_.]?tests?)${CODE}`,
    String.raw `\.(?:snap|ambr|bats)$`,
    String.raw `(?:^|/)t/.*\.t$`,
].join("|"), "i");
const TEST_FOLDERS = /(?:^|\/)(?:[Tt]ests|__(?:tests?|snapshots|fixtures|mocks)__|testdata|test[-_]?(?:utils?|helpers?|support|fixtures)|e2e|cypress|[^/]+\.(?:Unit|Integration)?Tests|src\/(?:test|testFixtures|integrationTest))\//;
// A route or a command may well be called `test`.
const PRODUCT_BEFORE_TEST = /(?:^|\/)(?:app|pages|routes|cmd|commands)\/(?:[^/]+\/)*$/;
const SPEC_FOLDER = /(?:^|\/)spec\/(?:.*\.rb$|.*[sS]pec\.js$|(?:fixtures|support|helpers|factories|\w*cassettes)\/)/;
const NEVER = /^docs?\/.*\.mdx?$|(?:^|\/)src\/main\//;
/** Whether a path is a test, or a helper, fixture or snapshot of tests, by the customs of any language. */
function isTestPath(path) {
    if (NEVER.test(path) && !/(?:^|\/)(?:src\/test|fixtures|testdata)\//.test(path))
        return false;
    if (TEST_NAMES.test(path) || TEST_FOLDERS.test(path))
        return true;
    const test = `/${path}`.indexOf("/test/");
    if (test >= 0 && (!PRODUCT_BEFORE_TEST.test(path.slice(0, test)) || /^(?:packages|apps)\/[^/]+\/test\//.test(path)))
        return true;
    return SPEC_FOLDER.test(path) && !/(?:^|\/)(?:src|lib|app)\/(?:[^/]+\/)*spec\//.test(path);
}
/** Sample projects in here have settings files, which are only data to the real project. */
const isTestData = (path) => isTestPath(path) && /(?:^|\/)(?:fixtures?|__fixtures__|testdata)\//.test(path);


/***/ }),

/***/ 71685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ linesMatching),
/* harmony export */   Ty: () => (/* binding */ changedParts),
/* harmony export */   UI: () => (/* binding */ selfLoaded),
/* harmony export */   W0: () => (/* binding */ settings),
/* harmony export */   gl: () => (/* binding */ mixed),
/* harmony export */   r7: () => (/* binding */ shadow)
/* harmony export */ });
/** Files that are settings as a whole. */
const settings = (files, loads) => ({
    files,
    kind: "settings",
    loads,
    changes: ({ change }) => Promise.resolve([{ role: "settings", change }]),
});
/** Files that the runner loads by itself. A change is a fixture if it leaves alone all that `steering` picks out. */
const selfLoaded = (files, steering) => ({
    files,
    kind: "settings",
    changes: ({ change, before, after }) => Promise.resolve([{ role: "settings", change, ...(same(steering(before), steering(after)) && { fixture: true }) }]),
});
const linesMatching = (pattern) => (text) => text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => pattern.test(line) && !/^(#|\/\/)/.test(line));
/** Files of which only some parts are settings. */
const mixed = (files, partsOf, loads) => ({
    files,
    kind: "mixed",
    loads,
    async changes(file) {
        const before = file.change === "added" ? {} : await partsOf(file.before, file);
        const after = file.change === "removed" ? {} : await partsOf(file.after, file);
        return before && after ? changedParts(before, after, "settings") : [{ role: "settings", change: file.change }];
    },
});
function changedParts(before, after, role) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])]
        .filter((part) => !same(before[part], after[part]))
        .map((part) => ({
        part,
        role,
        change: before[part] === undefined ? "added" : after[part] === undefined ? "removed" : "changed",
    }));
}
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/** A new file that would be loaded in place of another. `fixture` where tests may well want that. */
const shadow = (files, hides, fixture) => ({
    files,
    changes: async (file) => file.change === "added" && (await hides(file))
        ? [{ role: "settings", change: "added", ...(fixture && { fixture }) }]
        : undefined,
});


/***/ }),

/***/ 6041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sf: () => (/* binding */ scriptsOf),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   kw: () => (/* binding */ scriptsCalled),
/* harmony export */   o_: () => (/* binding */ jsonOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _shell_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95414);


const objectOf = (value) => zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).catch({}).parse(value);
/** Undefined where the text is not JSON. */
function jsonOf(text) {
    try {
        return objectOf(JSON.parse(text.replace(/^\uFEFF/, "")));
    }
    catch {
        return undefined;
    }
}
const scriptsOf = (text) => new Map(Object.entries(objectOf(jsonOf(text)?.scripts)).map(([name, body]) => [name, String(body)]));
const MANAGER = /^(npm|pnpm|yarn|bun|turbo|lerna|nx|run-s|run-p|npm-run-all2?|concurrently)$/;
/** The names of the scripts that one command may call. It errs towards too many. */
function scriptsCalled(step, known) {
    const words = step.map(_shell_words_js__WEBPACK_IMPORTED_MODULE_0__/* .unquoted */ .qZ);
    const at = words.findIndex((word, index) => MANAGER.test(word) || (word === "--run" && words[index - 1] === "node"));
    if (at < 0)
        return [];
    const end = words.indexOf("--", at);
    const asked = words
        .slice(at + 1, end < 0 ? undefined : end)
        .flatMap((word) => word.split(" "))
        .map((word) => (word === "t" ? "test" : word.replace(/^(npm|pnpm|yarn):/, "")));
    const fits = (name) => (word) => word === name || (word.endsWith("*") && name.startsWith(word.replace(/\*{1,2}$/, "")));
    return [...known].filter((name) => asked.some(fits(name)));
}
/** The commands that a script runs, with the scripts that it calls written out. */
function expand(script, scripts, seen = new Set()) {
    return (0,_shell_words_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(script).flatMap((step) => {
        const elsewhere = step.some((word) => /^(-w|-ws|-r|-C|-F|--workspaces?|--recursive|--prefix|--filter|workspaces?|turbo|lerna|nx)(=|$)/.test(word));
        const called = elsewhere ? [] : scriptsCalled(step, scripts.keys()).filter((name) => !seen.has(name));
        if (called.length === 0)
            return [step];
        const manager = step.findIndex((word) => MANAGER.test(word) || word === "node");
        const passed = step.includes("--", manager) ? step.slice(step.indexOf("--", manager) + 1) : [];
        const wrapper = step.slice(0, manager).filter((word) => word !== "npx");
        return called.flatMap((name) => {
            seen.add(name);
            const before = expand(scripts.get(`pre${name}`) ?? "", scripts, seen);
            const own = expand([scripts.get(name), ...passed].join(" "), scripts, seen);
            return [...before, ...own.map((words) => [...wrapper, ...words])];
        });
    });
}


/***/ }),

/***/ 25890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ readRuns)
});

// EXTERNAL MODULE: ./build/process/run.js
var run = __webpack_require__(81767);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/runners/adapters/index.js + 20 modules
var adapters = __webpack_require__(73354);
// EXTERNAL MODULE: ./build/runners/formats/junit.js + 1 modules
var junit = __webpack_require__(40164);
// EXTERNAL MODULE: ./build/runners/formats/places.js
var formats_places = __webpack_require__(67435);
// EXTERNAL MODULE: ./build/runners/formats/report.js
var formats_report = __webpack_require__(93305);
;// CONCATENATED MODULE: ./build/runners/formats/junit-run.js



const NO_TESTS = /^(No tests? (files )?found|No examples found|Could not find '.*'$|=* ?no tests ran)/m;
/** Reads what a user's own command wrote. */
function readJunitRun(run, uncompiled) {
    const places = new formats_places/* Places */.N(run);
    const report = (0,formats_report/* merged */.Zu)(run.reports.map((xml) => (0,junit/* readJunit */.f)(xml, places)));
    if (uncompiled.length > 0)
        return { ...report, unloaded: uncompiled };
    const empty = report.tests.length + report.unloaded.length === 0 && NO_TESTS.test(run.output);
    if (run.reports.length === 0 && !empty)
        throw new formats_report/* BadReport */.c_(`wrote no report. The command must write JUnit XML to ${run.suite.report ?? "$SLICEGATE_REPORT"}`);
    return { ...report, empty };
}

// EXTERNAL MODULE: ./build/runners/identity.js
var identity = __webpack_require__(9360);
;// CONCATENATED MODULE: ./build/runners/read-runs.js






const ENDED = {
    timeout: "ran past the time limit, and were ended with their child processes",
    flood: `printed more than ${run/* MAX_OUTPUT_BYTES */.$q / 1024 / 1024} MB, and were ended with their child processes`,
    aborted: "were cancelled",
};
/** Parses the reports of all suites, and checks each against its exit status. */
async function readRuns(runs) {
    const reports = [];
    const faults = [];
    const disagreements = [];
    for (const run of runs) {
        const subject = run.suite.dir === "." ? "The tests" : `The tests in ${run.suite.dir}`;
        try {
            if (run.fault)
                faults.push(run.fault);
            else if (run.ended)
                faults.push(`${subject} ${ENDED[run.ended]}.`);
            else if (run.exitCode === null)
                throw new formats_report/* BadReport */.c_("were ended by a signal");
            else {
                const report = await read(run);
                const problem = disagreement(run, report);
                reports.push(report);
                if (problem)
                    disagreements.push(`${subject} ${problem}.`);
            }
        }
        catch (error) {
            if (!(error instanceof formats_report/* BadReport */.c_))
                throw error;
            const printed = (0,plain/* oneLine */.TN)((0,plain/* tail */.RT)(run.output, 600));
            faults.push(`${subject} ${error.message}${printed && `; they printed: ${printed}`}.`);
        }
    }
    const tests = (0,identity/* withIds */.n3)(reports.flatMap((report) => report.tests));
    return { tests, unloaded: reports.flatMap((report) => report.unloaded), faults, disagreements };
}
async function read(run) {
    const adapter = (0,adapters/* adapterOf */.n)(run.suite.runner);
    if (adapter && !run.suite.command)
        return adapter.read(run);
    return readJunitRun(run, (run.exitCode !== 0 && adapter?.compileErrors?.(run.output, run)) || []);
}
function disagreement({ exitCode }, { tests, unloaded, empty, unexplained }) {
    const failures = unloaded.length + tests.filter((test) => test.status === "failed").length;
    if (unexplained)
        return `left a report that ${unexplained}`;
    if (exitCode === 0 && failures > 0)
        return `exited with 0, but their report shows ${(0,plain/* count */.U9)(failures, "failure")}`;
    if (exitCode !== 0 && failures === 0 && !empty)
        return `exited with ${exitCode}, but their report shows no failure`;
    return undefined;
}


/***/ }),

/***/ 95414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   dB: () => (/* binding */ asPaths),
/* harmony export */   qZ: () => (/* binding */ unquoted)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26591);

/** A word as it was typed, so that its globs and variables survive being run again. */
const TOKEN = /(?:\d?>&\d?|[^\s'"\\;&|]|\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*")+|[;&|\n]/g;
/** The simple commands of a shell script, each as its words. */
function stepsOf(script) {
    const steps = [[]];
    for (const [token] of script
        .replaceAll("\\\n", " ")
        .replace(/^[ \t]*#.*/gm, "")
        .matchAll(TOKEN)) {
        if (/^[;&|\n]$/.test(token))
            steps.push([]);
        else
            steps.at(-1)?.push(token);
    }
    return steps.filter((words) => words.length > 0);
}
/** A word without its quotes. */
function unquoted(word) {
    if (!/['"\\]/.test(word))
        return word;
    try {
        const [first] = (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.parse)(word, (name) => `$${name}`);
        return typeof first === "string" ? first : first && "pattern" in first ? first.pattern : word;
    }
    catch {
        return word;
    }
}
const quoted = (...words) => (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.quote)(words);
/** Paths as arguments, which no program takes for options. */
const asPaths = (files) => (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.quote)(files.map((file) => `./${file}`));


/***/ }),

/***/ 59711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   moduleOf: () => (/* binding */ moduleOf),
/* harmony export */   outline: () => (/* binding */ outline),
/* harmony export */   testsIn: () => (/* binding */ testsIn),
/* harmony export */   whyUnloaded: () => (/* binding */ whyUnloaded)
/* harmony export */ });
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46302);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97727);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88155);



const LEXEMES = /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))|`[^`]*`?|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const ABSENT = /^undefined: (\S+)|^(\S+) undefined \(type |^unknown field (\w+)|^(?:too many|not enough) arguments in call to (\S+)|^assignment mismatch: .* but (\S+) returns/;
const NO_PACKAGE = /(?:no required module provides package|cannot find module providing package|package|no non-test Go files in) ([^\s:;]+)/;
const FORGOTTEN_IMPORT = /^(fmt|testing|strings|errors|os|io|time|bytes|context|reflect|json|http|httptest|assert|require|slices|math|sort|strconv)$/;
const outline = (text) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)((0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .masked */ .Iv)(text, LEXEMES), "\n");
function testsIn(file, text) {
    if (!file.endsWith("_test.go"))
        return [];
    return (outline(text) ?? []).flatMap(({ head, body, text: source }) => {
        const name = /^func\s+((?:Test|Fuzz|Example)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\(/u.exec(head)?.[1];
        if (!name || name === "TestMain" || (name.startsWith("Example") && !/\/\/\s*(unordered )?output:/i.test(source)))
            return [];
        return [
            {
                file,
                suite: [],
                name,
                dynamic: false,
                skipped: /^\s*\w+\.Skip(f|Now)?\(/.test(body?.code ?? ""),
                source: (0,_language_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .T)(source),
            },
        ];
    });
}
const moduleOf = (goMod) => /^module\s+"?([^\s"]+)/m.exec(goMod)?.[1] ?? "";
/** `message` holds the compiler's errors, one a line. */
async function whyUnloaded({ path, message }, tree) {
    if (!path.endsWith("_test.go"))
        return { other: `it is not a test, and does not compile: ${message}` };
    const module = moduleOf((await (await (0,_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(tree, path).nearest("go.mod"))?.read("go.mod")) ?? "");
    const ours = (name) => name === module || name.startsWith(`${module}/`);
    const imports = (outline((await tree.read(path)) ?? "") ?? []).filter(({ head }) => head.startsWith("import"));
    const foreign = imports
        .flatMap(({ text }) => [...text.matchAll(/"([^"\n]+)"/g)].map((found) => found[1] ?? ""))
        .filter((name) => !ours(name));
    const missing = [];
    for (const error of message.split("\n").filter((line) => line !== "too many errors")) {
        const name = ABSENT.exec(error)?.slice(1).find(Boolean);
        const absentPackage = NO_PACKAGE.exec(error)?.[1];
        const qualifier = name?.split(".")[0] ?? "";
        if (name &&
            !FORGOTTEN_IMPORT.test(name) &&
            !foreign.some((one) => name.includes(".") && `/${one}`.endsWith(`/${qualifier}`)))
            missing.push(name);
        else if (absentPackage && ours(absentPackage))
            missing.push(absentPackage);
        else
            return { other: `it does not compile: ${error}` };
    }
    return { missing };
}


/***/ }),

/***/ 97727:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ folded),
/* harmony export */   s: () => (/* binding */ STUB_ADVICE)
/* harmony export */ });
const STUB_ADVICE = "If it is new project code, add a stub for it.";
const folded = (source) => source.replace(/\s+/g, " ").trim();


/***/ }),

/***/ 88155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ masked),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   Z9: () => (/* binding */ wordsOf)
/* harmony export */ });
/* unused harmony export slice */
/** Blanks what `pattern` matches: its group `comment` wholly, and any other match but for two quotes. */
function masked(text, pattern) {
    const code = text.replace(pattern, (match, ...rest) => {
        const { comment } = rest.at(-1);
        return comment === undefined && match.length > 1 ? `"${" ".repeat(match.length - 2)}"` : " ".repeat(match.length);
    });
    return { text, code };
}
const slice = ({ text, code }, from, to) => ({
    text: text.slice(from, to),
    code: code.slice(from, to),
});
/** The outermost items of a language with braces. Each ends at its closing brace or at `end`. Undefined if brackets do not pair. */
function itemsOf(piece, end) {
    const items = [];
    let depth = 0;
    let from = 0;
    let open = -1;
    for (const { 0: mark, index } of piece.code.matchAll(/[()[\]{};\n]|$/g)) {
        if (mark && "([{".includes(mark) && depth++ === 0 && mark === "{")
            open = index;
        if (mark && ")]}".includes(mark) && --depth < 0)
            return undefined;
        if (depth > 0 || !(mark === "" || mark === end || (mark === "}" && end === ";")))
            continue;
        const start = from + piece.code.slice(from, index + 1).search(/[^\s;]|$/);
        if (start < index) {
            const body = open < 0 ? undefined : slice(piece, open + 1, piece.code.lastIndexOf("}", index));
            items.push({ ...slice(piece, start, index + 1), head: piece.code.slice(start, open < 0 ? index : open), body });
        }
        from = index + 1;
        open = -1;
    }
    return depth === 0 ? items : undefined;
}
/** The lines of a language that is indented, each with those below it. Undefined if `brackets` do not pair. */
function blocksOf(piece, brackets) {
    const top = [];
    const open = [];
    let depth = 0;
    let from = 0;
    for (const { 0: mark, index } of piece.code.matchAll(new RegExp(`${brackets.source}|(?<!\\\\)\\n|$`, "g"))) {
        if (mark.trim())
            depth += "([{".includes(mark) ? 1 : -1;
        if (mark.trim() || depth > 0)
            continue;
        const indent = piece.code.slice(from, index).search(/\S/);
        if (indent >= 0) {
            while ((open.at(-1)?.[0] ?? -1) >= indent)
                open.pop();
            const block = { head: slice(piece, from + indent, index), from, to: index, children: [] };
            (open.at(-1)?.[1].children ?? top).push(block);
            for (const [, outer] of open)
                outer.to = index;
            if (open.length < MAX_NESTING)
                open.push([indent, block]);
        }
        from = index + 1;
    }
    return depth === 0 ? top : undefined;
}
const MAX_NESTING = 100;
const wordsOf = (code) => new Set(code.match(/[\p{L}\p{N}_]+/gu));


/***/ }),

/***/ 57395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outline: () => (/* binding */ outline),
/* harmony export */   testsIn: () => (/* binding */ testsIn),
/* harmony export */   whyUnloaded: () => (/* binding */ whyUnloaded)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46302);
/* harmony import */ var _locks_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78303);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97727);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88155);





const LEXEMES = /(?<comment>#.*)|"""(?:\\[^]|[^\\])*?(?:"""|$)|'''(?:\\[^]|[^\\])*?(?:'''|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/g;
const SKIP = /\b(skip|xfail|expectedFailure)\b/;
const outline = (text) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .masked */ .Iv)(text, LEXEMES), /[()[\]{}]/);
function testsIn(file, text) {
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) === "conftest.py")
        return [];
    const visit = (blocks, suite, marks) => {
        const inherited = marks + (blocks.find(({ head }) => /^pytestmark\s*=/.test(head.code))?.head.code ?? "");
        let decorators = [];
        return blocks.flatMap((block) => {
            if (block.head.code.startsWith("@"))
                return (decorators.push(block), []);
            const all = [inherited, ...decorators.map(({ head }) => head.code)].join("\n");
            const from = (decorators[0] ?? block).from;
            decorators = [];
            const [, keyword, name = "", rest = ""] = /^(?:async\s+)?(def|class)\s+([\p{L}\p{N}_]+)(.*)/su.exec(block.head.code) ?? [];
            if (keyword === "class")
                return name.startsWith("Test") || /Test/.test(rest) ? visit(block.children, [...suite, name], all) : [];
            if (!name.startsWith("test") || /\bfixture\b/.test(all))
                return [];
            return [
                {
                    file,
                    suite,
                    name,
                    dynamic: all.includes("parametrize"),
                    skipped: SKIP.test(all),
                    source: (0,_language_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .T)(text.slice(from, block.to)),
                },
            ];
        });
    };
    return (0,_locks_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .M)(file) ? visit(outline(text) ?? [], [], "") : [];
}
async function whyUnloaded({ path, message }, tree, planned) {
    const syntax = /\b(SyntaxError|IndentationError|TabError)\b.*/.exec(message);
    if (syntax)
        return { other: `it has a syntax error: ${syntax[0]}` };
    const modules = (await tree.paths()).filter((file) => file.endsWith(".py"));
    const homes = (name, files) => files.filter((file) => file.endsWith(".py") && `/${file.slice(0, -3)}/`.includes(`/${name.replaceAll(".", "/")}/`));
    const inProject = (name) => homes(name, [...modules, ...planned]).some((file) => !(0,_locks_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .M)(file));
    const missing = [];
    for (const [, name = ""] of message.matchAll(/No module named '([\w.]+)'/g)) {
        const [top = ""] = name.split(".");
        if ((0,_locks_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .M)(`${name.replaceAll(".", "/")}.py`))
            return { other: `the test helper ${name} does not exist` };
        if (!inProject(top) && !(await isNewModule(top, path, tree)))
            return { other: `it imports ${name}, which is neither installed nor in the project. ${_language_js__WEBPACK_IMPORTED_MODULE_4__/* .STUB_ADVICE */ .s}` };
        missing.push(name);
    }
    const absent = /cannot import name '(?<name>\w+)' from '(?<module>[\w.]+)'|module '(?<owner>[\w.]+)' has no attribute '(?<attribute>\w+)'/g;
    for (const { groups: { name, module, owner, attribute } = {} } of message.matchAll(absent)) {
        const from = module ?? owner ?? "";
        if (!inProject(from))
            return { other: `${from}, which is not project code, has no ${name ?? attribute}` };
        missing.push(`${from}.${name ?? attribute}`);
    }
    return { missing };
}
/** A top-level module that the test file is named after, and that the project does not list as a package. */
async function isNewModule(name, path, tree) {
    const lists = ["pyproject.toml", "requirements.txt", "requirements-dev.txt"];
    const folder = await (0,_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(tree, path).nearest(...lists);
    const text = (await Promise.all(lists.map(async (list) => (await folder?.read(list)) ?? ""))).join("\n");
    const spelled = name.replaceAll("_", "[-_]");
    if (new RegExp(`^name\\s*=\\s*["']${spelled}["']`, "im").test(text))
        return true;
    return ([`test_${name}.py`, `${name}_test.py`].includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) &&
        !new RegExp(`(^|["'])${spelled}\\b`, "im").test(text));
}


/***/ }),

/***/ 72399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outline: () => (/* binding */ outline),
/* harmony export */   testsIn: () => (/* binding */ testsIn),
/* harmony export */   whyUnloaded: () => (/* binding */ whyUnloaded)
/* harmony export */ });
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97727);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88155);


const LEXEMES = /(?<comment>\/\/.*|\/\*(?:[^*/]|\*(?!\/)|\/(?!\*)|\/\*[^]*?(?:\*\/|$))*(?:\*\/|$))|\b[bc]?r(?<fence>#{0,16})"[^]*?(?:"\k<fence>|$)|"(?:\\[^]|[^"\\])*"?|'(?:\\[^'\n]{1,10}|\\'|[^'\\\n])'/gu;
const TEST = /#\[\s*(?:\w+::)*(?:test|rstest|test_case|quickcheck)\b/;
const TEST_ONLY = /#\[\s*cfg\s*\(\s*(?:all\s*\(\s*)?test\b/;
// Unresolved names, imports, methods, fields and modules, and a changed number of arguments.
const ABSENT = /^E0(026|061|405|407|412|422|425|432|433|531|532|560|583|599|609)$/;
// Type inference gives up after an unresolved name.
const KNOCK_ON = /^E028[23]$/;
/** The items of a file, with those of its inline modules. A module itself is listed without its body. */
function outline(text) {
    const visit = (piece, suite, inTests) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(piece, ";")?.flatMap((item) => {
        const signature = item.head.replace(/#!?\[(?:[^[\]]|\[[^[\]]*\])*\]/g, "");
        const [, keyword, named] = /\b(fn|mod|struct|enum|trait|type|static|const(?!\s+(?:fn|unsafe))|macro_rules!)\s+(?:mut\s+|r#)?([\p{L}\p{N}_]+)/u.exec(signature) ?? [];
        const name = named ?? (0,_language_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .T)(/\buse\b/.test(signature) ? item.code : signature);
        const role = keyword === "fn" && TEST.test(item.head) ? "test" : inTests || TEST_ONLY.test(item.head) ? "helper" : "product";
        if (keyword !== "mod" || !item.body || suite.length > _outline_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NESTING */ .M1)
            return [{ ...item, suite, name, role }];
        const head = { head: item.head, code: item.head, text: item.text.slice(0, item.head.length) };
        return [{ ...head, suite, name, role }, ...(visit(item.body, [...suite, name], role === "helper") ?? [])];
    });
    return visit((0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .masked */ .Iv)(text, LEXEMES), [], false);
}
const testsIn = (file, text) => (outline(text) ?? [])
    .filter(({ role }) => role === "test")
    .map(({ suite, name, head, text: source }) => ({
    file,
    suite,
    name,
    dynamic: /rstest|test_case/.test(head),
    skipped: /#\[\s*ignore\b/.test(head),
    source: (0,_language_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .T)(source),
}));
/** `message` holds the compiler's errors, one a line, each after its code. */
function whyUnloaded({ message }, _, planned) {
    const missing = [];
    for (const error of message.split("\n")) {
        const code = /^E\d+/.exec(error)?.[0] ?? "";
        const name = /`([^`]+)`/.exec(error)?.[1] ?? error;
        const crate = /(?:crate or module|unlinked crate|missing crate|external crate) `(\w+)`/.exec(error)?.[1];
        if (crate && !planned.some((path) => `/${path}`.endsWith(`/${crate}.rs`) || path.includes(`/${crate}/`)))
            return Promise.resolve({
                other: `it uses ${crate}, which is neither a dependency nor a module in scope. ${_language_js__WEBPACK_IMPORTED_MODULE_1__/* .STUB_ADVICE */ .s}`,
            });
        if (KNOCK_ON.test(code))
            continue;
        if (!ABSENT.test(code) || /^(std|core)::/.test(name))
            return Promise.resolve({ other: `it does not compile: ${error}` });
        missing.push(name);
    }
    return Promise.resolve({ missing });
}


/***/ }),

/***/ 25032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MV: () => (/* binding */ matchesTemplate),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   vs: () => (/* binding */ HOLE)
/* harmony export */ });
/** Stands in a declared test's name for a part that is computed. */
const HOLE = "${…}";
// Besides our own hole: the `%s` and `$name` of `test.each`.
const HOLES = /\$\{…\}|%[sdifjoOpc#$]|\$(?:#|\w+(?:\.\w+)*)/;
/** The literal text between a template's holes. A hole may be empty, so the spaces beside it are left to the hole. */
function piecesOf(template) {
    return template
        .replaceAll("%%", "\0")
        .split(HOLES)
        .map((piece) => piece.replaceAll("\0", "%").trim());
}
function matchesTemplate(pieces, text) {
    const first = pieces[0] ?? "";
    const last = pieces.at(-1) ?? "";
    if (!text.startsWith(first))
        return false;
    let at = first.length;
    for (const piece of pieces.slice(1, -1)) {
        const found = text.indexOf(piece, at);
        if (found < 0)
            return false;
        at = found + piece.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
}


/***/ })

};
