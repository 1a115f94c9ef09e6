export const id = 5585;
export const ids = [5585];
export const modules = {

/***/ 55585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ build),
  A: () => (/* binding */ runJobs)
});

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/order.js
var order = __webpack_require__(42995);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/floors/evidence.js
var evidence = __webpack_require__(1133);
// EXTERNAL MODULE: ./build/floors/green.js
var green = __webpack_require__(44985);
// EXTERNAL MODULE: ./build/floors/index.js
var floors = __webpack_require__(48486);
// EXTERNAL MODULE: ./build/floors/lock.js
var lock = __webpack_require__(84503);
// EXTERNAL MODULE: ./build/floors/scope.js
var scope = __webpack_require__(45446);
// EXTERNAL MODULE: ./build/pipeline/approved.js
var approved = __webpack_require__(92296);
// EXTERNAL MODULE: ./build/pipeline/replay-round.js
var replay_round = __webpack_require__(17925);
// EXTERNAL MODULE: ./build/pipeline/results.js
var results = __webpack_require__(21813);
// EXTERNAL MODULE: ./build/runners/locks.js + 2 modules
var locks = __webpack_require__(94354);
// EXTERNAL MODULE: ./build/runners/read-runs.js + 1 modules
var read_runs = __webpack_require__(25890);
// EXTERNAL MODULE: ./build/stages/ask.js + 2 modules
var ask = __webpack_require__(22787);
// EXTERNAL MODULE: ./build/stages/briefs.js
var briefs = __webpack_require__(33153);
// EXTERNAL MODULE: ./build/stages/commit-message.js
var commit_message = __webpack_require__(5831);
// EXTERNAL MODULE: ./build/stages/project-commands.js + 2 modules
var project_commands = __webpack_require__(92287);
;// CONCATENATED MODULE: ./build/stages/build.js















const replyOf = (statuses) => schemas/* object */.Ikc({ status: schemas/* enum */.k5n(statuses), question: schemas/* string */.YjP().nullish(), reason: schemas/* string */.YjP().nullish() })
    .refine(({ status, question }) => status !== "blocked" || question?.trim(), "blocked needs a question")
    .refine(({ status, reason }) => status !== "dispute" || reason?.trim(), "dispute needs a reason");
const replies = { tests: replyOf(["done", "blocked"]), code: replyOf(["done", "blocked", "dispute"]) };
const attemptSchema = schemas/* object */.Ikc({ asked: (0,ask/* askedSchema */.Q)(replies.code), commit: approved/* hash */.tW, failures: schemas/* array */.YOg(results/* failureSchema */.Ig) });
const DEPENDENCIES = /(^|[/.-])lock(\.|$)|(^|\/)(go\.(mod|sum)|Gemfile|requirements[^/]*\.txt)$/;
function claimOf(asked) {
    if ("stop" in asked)
        return { status: "stopped", stop: asked.stop };
    const { status, question, reason } = asked.reply;
    if (status === "blocked")
        return { status, question: question ?? "" };
    return status === "dispute" ? { status, reason: reason ?? "" } : undefined;
}
/** The agent, and the fix loop on the unit's own tests. Each attempt is one commit on the order's parents. */
class Builder {
    job;
    build;
    checkout;
    calls = [];
    /** The tree that the checkout holds. */
    holds;
    constructor(job, build, checkout) {
        this.job = job;
        this.build = build;
        this.checkout = checkout;
    }
    async commit(tree) {
        const { store, terms, record } = this.job.round;
        const { parents } = this.build;
        if (parents.length === 1 && tree === (await store.commit(terms.order.from))?.tree)
            return terms.order.from;
        return store.commitTree(tree, parents, (0,commit_message/* commitMessage */.df)(terms, record.issue));
    }
    async runProject(tree, run) {
        const value = await run();
        await this.checkout.disown(tree, (path) => (0,lock/* isNamed */.ev)(this.job.round.terms, path));
        return value;
    }
    async setUp(tree) {
        const { setup } = await this.job.round.project(tree);
        if (setup.length === 0)
            return [];
        return (0,evidence/* commandFaults */.nC)(await this.runProject(tree, () => (0,project_commands/* runCommands */.a)(this.job, this.checkout.dir, setup)));
    }
    async hold(tree) {
        if (this.holds === undefined) {
            await this.checkout.reset(tree, this.build.parents[0]);
            // The agent may be able to mend a set-up that fails, and the proof shows whether it did.
            await this.setUp(tree);
        }
        else if (this.holds !== tree)
            await this.checkout.restore(tree);
        this.holds = tree;
    }
    /** One call. What it did to locked or protected files is undone, and reported. */
    async attempt(start, assignment, feedback, only) {
        const { round, journal } = this.job;
        const { terms, store } = round;
        const attempt = await journal(`build-${this.calls.length}`, attemptSchema, async () => {
            await this.hold(start);
            const brief = (0,briefs/* buildBrief */.dk)(round, assignment, feedback, only);
            const unit = only ?? terms.work.units[0];
            const question = {
                assignment,
                unit,
                cwd: this.checkout.dir,
                brief,
                reply: replies[terms.order.duty],
                access: "edit",
            };
            const asked = await (0,ask/* ask */.k)(this.job, question, this.calls);
            const tree = await this.checkout.snapshot();
            const diff = await round.diff((this.holds = await this.commit(tree)));
            const undo = [
                ...(0,scope/* outOfScope */.G)(terms, diff),
                ...(0,lock/* brokenLocks */.Id)(terms, diff).flatMap(({ path, part }) => (part ? [] : path)),
            ];
            const undone = undo.length > 0 && (await store.overlay(tree, { from: tree, to: terms.order.from }, undo));
            const failures = (0,floors/* diffFailures */.p)(terms, diff);
            if (undone)
                failures.push({ floor: failures[0]?.floor ?? "scope", message: `Slicegate has put back ${undo.join(", ")}.` });
            return { asked, commit: undone ? await this.commit(undone) : diff.commit, failures };
        });
        if (attempt.asked.call)
            this.calls.push(attempt.asked.call);
        return attempt;
    }
    /** The builder's own check. It spares a round, and proves nothing. */
    async check(commit) {
        const { round } = this.job;
        const { terms, state } = round;
        const { checks } = state.approved.rules.testing;
        if (!this.build.fix || terms.order.duty === "tests" || terms.frozen.length + checks.length === 0)
            return [];
        await this.hold(commit);
        const { changes } = await round.diff(commit);
        const needsSetup = changes.some(({ path }) => DEPENDENCIES.test(path) || ((0,locks/* lockOf */.V)(path) === "mixed" && !path.endsWith(".rs")));
        const broken = needsSetup ? await this.setUp(commit) : [];
        if (broken.length > 0)
            return (0,evidence/* failing */.Jr)("green", broken);
        const failures = await this.runTestsAndChecks(commit, checks);
        if (failures.length > 0)
            await this.runProject(commit, () => Promise.resolve());
        return failures;
    }
    async runTestsAndChecks(commit, checks) {
        const { terms } = this.job.round;
        const { dir } = this.checkout;
        if (terms.frozen.length > 0) {
            const files = [...new Set(terms.frozen.map(({ file }) => file))];
            const runs = await (0,project_commands/* runSuites */.$)(this.job, dir, commit, files.includes("") ? undefined : files);
            const suite = await (0,read_runs/* readRuns */.x)(runs);
            const { faults } = (0,green/* frozenResults */.vA)(terms, suite);
            const unloaded = suite.unloaded.map(({ path, message }) => `${path} does not load: ${message}`);
            if (faults.length > 0)
                return (0,green/* firstFaults */.Gi)([...suite.faults, ...unloaded, ...faults], runs.map(({ output }) => output).join("\n"));
        }
        return (0,evidence/* failing */.Jr)("green", (0,evidence/* commandFaults */.nC)(await (0,project_commands/* runCommands */.a)(this.job, dir, checks)));
    }
}
async function buildIn(job, build, checkout) {
    const { terms, store } = job.round;
    const builder = new Builder(job, build, checkout);
    const { calls } = builder;
    const setbacks = [];
    let { feedback } = terms.order;
    let commit = build.carry ? await store.overlay(build.start, build.carry) : build.start;
    const turns = terms.work.shared && feedback.length === 0 ? [...terms.work.units] : [undefined];
    for (let assignment = build;;) {
        const attempt = await builder.attempt(commit, assignment, feedback, turns.shift());
        commit = attempt.commit;
        const claim = claimOf(attempt.asked);
        if (claim)
            return { claim, commit, calls, setbacks };
        if (turns.length > 0)
            continue;
        const failures = attempt.failures.length > 0 ? attempt.failures : await builder.check(commit);
        if (failures.length === 0)
            return { claim: { status: "done" }, commit, calls, setbacks };
        if (!build.fix || setbacks.length >= build.fix.max || Date.now() > job.deadline) {
            return { claim: { status: "failing", failures }, commit, calls, setbacks };
        }
        feedback = failures.map(replay_round/* describeFailure */.Ic);
        job.say(`refused by ${feedback[0]}`);
        setbacks.push(failures);
        assignment = build.fix;
    }
}
const buildChange = (job, build) => job.workshop.withCheckout("build", (checkout) => buildIn(job, build, checkout));

// EXTERNAL MODULE: ./build/stages/gather.js + 1 modules
var gather = __webpack_require__(8914);
// EXTERNAL MODULE: ./build/pipeline/evidence.js
var pipeline_evidence = __webpack_require__(74034);
// EXTERNAL MODULE: ./build/stages/reading-copy.js
var reading_copy = __webpack_require__(82766);
;// CONCATENATED MODULE: ./build/stages/planning.js





const tiesReply = schemas/* object */.Ikc({ scenarios: pipeline_evidence/* tiesSchema */.H });
const draftReply = schemas/* object */.Ikc({ status: schemas/* enum */.k5n(["done", "blocked"]), text: schemas/* string */.YjP().nullish(), question: schemas/* string */.YjP().nullish() })
    .refine(({ status, text, question }) => (status === "done" ? text : question)?.trim(), "done needs text, and blocked a question");
async function askFor(job, order, reply, claimOf) {
    const asked = await job.journal("planning", (0,ask/* askedSchema */.Q)(reply), () => (0,reading_copy/* withReadingCopy */.K)(job, order.commit, (cwd) => (0,ask/* ask */.k)(job, { assignment: order.assignment, cwd, brief: (0,briefs/* planningBrief */._8)(job.round, order), reply, access: "read" }, [])));
    const claim = "stop" in asked ? { status: "stopped", stop: asked.stop } : claimOf(asked.reply);
    return { claim, calls: asked.call ? [asked.call] : [], setbacks: [] };
}
/** The stages that read the code and answer in words: the spec, the plan, and the ties of scenarios to units. */
function plan(job, order) {
    if (order.kind === "scenarios")
        return askFor(job, order, tiesReply, ({ scenarios }) => ({ status: "tied", ties: scenarios }));
    return askFor(job, order, draftReply, ({ status, text, question }) => status === "done" ? { status: "drafted", text: text ?? "" } : { status, question: question ?? "" });
}

// EXTERNAL MODULE: ./build/stages/prove.js
var prove = __webpack_require__(95460);
// EXTERNAL MODULE: ./build/stages/review.js + 1 modules
var review = __webpack_require__(91534);
;// CONCATENATED MODULE: ./build/stages/jobs.js







/** Undefined for a round with no agent that builds or plans. */
async function build(job) {
    const { order } = job.round;
    if (order.kind === "change")
        return order.build && buildChange(job, order.build);
    return "assignment" in order ? plan(job, order) : undefined;
}
/** All the jobs of one round in one process, in the order that the workflow has them. */
async function runJobs(job) {
    let stop;
    const stopAt = (error) => {
        if (!(error instanceof outcome/* SetupError */.w3))
            throw error;
        stop = (0,outcome/* resultOfError */.LD)(error);
        return undefined;
    };
    const jobs = (0,order/* jobsOf */.a)(job.round.order);
    const built = await build(job).catch(stopAt);
    const commit = (0,gather/* commitToJudge */.eS)(job.round, built);
    const [proved, reviewed] = await Promise.all([
        commit && jobs.prove ? (0,prove/* prove */.z)(job, commit).catch(stopAt) : undefined,
        commit && jobs.reviews.length > 0 ? (0,review/* review */.N)(job, commit, built?.calls ?? []).catch(stopAt) : undefined,
    ]);
    return { build: built, prove: proved, reviews: reviewed ? [reviewed] : [], stop };
}


/***/ }),

/***/ 92287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ runCommands),
  $: () => (/* binding */ runSuites)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/process/run.js
var run = __webpack_require__(81767);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/runners/adapters/index.js + 20 modules
var adapters = __webpack_require__(73354);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
;// CONCATENATED MODULE: ./build/runners/checkout.js




const MAX_SOURCE_BYTES = 16 * 1024 * 1024;
const INSTALLED = ["**/node_modules/**", "**/.git/**", "**/.venv/**", "**/vendor/bundle/**", "**/target/debug/**"];
class TooLarge extends Error {
}
/** The text of a regular file that no symlink leads to. The project's code may have planted anything at `path`. */
async function readPlain(path, mostBytes) {
    if ((await (0,promises_.realpath)(path).catch(() => undefined)) !== path || !(await (0,promises_.lstat)(path)).isFile())
        return undefined;
    const file = await (0,promises_.open)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK);
    try {
        const stats = await file.stat();
        if (stats.size > mostBytes)
            throw new TooLarge();
        return stats.isFile() ? await file.readFile("utf8") : undefined;
    }
    finally {
        await file.close();
    }
}
const findFiles = (cwd, pattern) => (0,dist/* glob */.TI)(pattern, { cwd, dot: true, followSymbolicLinks: false, expandDirectories: false, ignore: INSTALLED });
/** The files on disk under `root`, a real path, without installed packages. */
function checkoutTree(root) {
    let paths;
    return {
        paths: () => (paths ??= findFiles(root, "**").then((found) => found.sort())),
        has: (path) => (0,promises_.lstat)((0,external_node_path_.join)(root, path)).then(Boolean, () => false),
        read: (path) => readPlain((0,external_node_path_.join)(root, path), MAX_SOURCE_BYTES).catch(() => undefined),
    };
}

// EXTERNAL MODULE: ./build/runners/folder.js
var runners_folder = __webpack_require__(46302);
// EXTERNAL MODULE: ./build/runners/locks/paths.js
var paths = __webpack_require__(78303);
;// CONCATENATED MODULE: ./build/runners/run-suite.js









const MAX_REPORT_MB = 128;
const MAX_REPORT_BYTES = MAX_REPORT_MB * 1024 * 1024;
const OUTPUT_KEPT = 20_000;
// The install step puts Python's packages here.
const USE_VENV = 'if [ -d .venv/bin ]; then PATH="$PWD/.venv/bin:$PATH"; fi';
/** Runs one suite in a checkout, and collects the reports that this run wrote. */
async function runSuite(suite, options) {
    const { sandbox, timeoutMs, signal } = options;
    const root = await (0,promises_.realpath)(options.root);
    const cwd = (0,external_node_path_.resolve)(root, suite.dir);
    const folder = new runners_folder/* Folder */.vd(checkoutTree(root), suite.dir);
    const nothing = { suite, root, exitCode: 0, output: "", reports: [] };
    if ((await (0,promises_.realpath)(cwd).catch(() => undefined)) !== cwd)
        return { ...nothing, fault: `The suite's folder ${suite.dir} does not exist, or is a symlink.` };
    const adapter = suite.command ? undefined : (0,adapters/* adapterOf */.n)(suite.runner);
    if (!suite.command && !adapter)
        return { ...nothing, fault: `No test runner was found in ${suite.dir}. Give its suite a command in the settings.` };
    const scratch = await (0,promises_.realpath)(await sandbox.folder("tests"));
    const out = (0,external_node_path_.join)(scratch, "out");
    await (0,promises_.mkdir)(out);
    await (0,promises_.chmod)(out, 0o777);
    const only = (0,runners_folder/* within */.ux)(suite.dir, options.only ?? []);
    const reporter = (name) => (0,external_node_path_.join)(scratch, "reporters", name);
    if (adapter)
        await (0,promises_.cp)((0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), "reporters"), reporter("."), { recursive: true });
    const start = { folder, only: only.length ? only : undefined, reporter, out };
    const script = `${USE_VENV}\n${suite.command ?? (await adapter?.script(start))}`;
    const place = adapter ? adapter.report : suite.report;
    const others = await clearReports(place ? await reportsIn(cwd, place, root) : []);
    const files = (await folder.tree.paths()).filter(paths/* isTestPath */.M);
    const homes = await adapter?.homes?.(folder);
    // With CI set, runners neither watch, nor write snapshots, nor honour a forgotten `.only`.
    const env = { CI: "true", NO_COLOR: "1", ...options.env, SLICEGATE_REPORT: (0,external_node_path_.join)(out, "report.xml") };
    const ran = await sandbox.run({ who: "project", argv: (0,run/* shell */.vf)(script), cwd, env, timeoutMs, signal });
    const found = await (place ? reportsIn(cwd, place, root) : reportsIn(out, "**", out));
    const left = adapter?.printed ? { reports: [ran.stdout] } : await collect(found.filter((path) => !others.has(path)));
    await (0,promises_.rm)(scratch, { recursive: true, force: true }).catch(() => undefined);
    const output = (0,plain/* tail */.RT)(`${adapter?.printed?.(ran.stdout) ?? ran.stdout}${ran.stderr}`, OUTPUT_KEPT);
    return { suite, root, exitCode: ran.exitCode, ended: ran.ended, output, files, homes, ...left };
}
/** Matches that lie in `inside`, with no symlink on the way. */
async function reportsIn(cwd, pattern, inside) {
    const found = [];
    for (const name of (await findFiles(cwd, pattern)).sort()) {
        const path = (0,external_node_path_.resolve)(cwd, name);
        if (path.startsWith(`${inside}/`) && (await (0,promises_.realpath)(path).catch(() => undefined)) === path)
            found.push(path);
    }
    return found;
}
/** Deletes older reports, and returns the other files that a wide glob takes in, such as pom.xml. */
async function clearReports(paths) {
    const others = new Set();
    for (const path of paths) {
        const text = await readPlain(path, MAX_REPORT_BYTES).catch(() => "");
        if (text && !text.includes("<testsuite"))
            others.add(path);
        else
            await (0,promises_.rm)(path, { force: true });
    }
    return others;
}
async function collect(paths) {
    const reports = [];
    let room = MAX_REPORT_BYTES;
    try {
        for (const path of paths) {
            const text = await readPlain(path, room);
            if (text === undefined)
                continue;
            reports.push(text);
            room -= Buffer.byteLength(text);
        }
    }
    catch (error) {
        if (!(error instanceof TooLarge))
            throw error;
        return {
            reports: [],
            fault: `The test reports are larger than ${MAX_REPORT_MB} MB. Keep printed output out of them.`,
        };
    }
    return { reports };
}

;// CONCATENATED MODULE: ./build/stages/project-commands.js




const project_commands_OUTPUT_KEPT = 4000;
/** Runs commands in order, up to the first that fails. */
async function runCommands(job, root, commands) {
    const { testing, timeouts } = job.round.state.approved.rules;
    const results = [];
    for (const each of commands) {
        const { dir, command } = typeof each === "string" ? { dir: ".", command: each } : each;
        job.say(`running ${command}`);
        const { exitCode, ended, stdout, stderr } = await job.workshop.sandbox.run({
            who: "project",
            argv: (0,run/* shell */.vf)(command),
            cwd: (0,external_node_path_.join)(root, dir),
            env: { CI: "true", NO_COLOR: "1", ...testing.env },
            timeoutMs: timeouts.commandMs,
        });
        const limit = ended === "flood"
            ? `${run/* MAX_OUTPUT_BYTES */.$q / 2 ** 20} MB of output`
            : `${timeouts.commandMs / 60_000} minutes (test.timeout-minutes)`;
        const how = ended ? `was ended at the limit of ${limit}` : `exited with status ${exitCode}`;
        const passed = exitCode === 0 && !ended;
        results.push({
            command,
            passed,
            output: passed ? "" : `${how}. ${(0,plain/* tail */.RT)(`${stdout}${stderr}`.trim(), project_commands_OUTPUT_KEPT)}`.trim(),
        });
        if (!passed)
            break;
    }
    return results;
}
/** `only` narrows the run to some test files, where the runner allows. */
async function runSuites(job, root, commit, only) {
    const { testing, timeouts } = job.round.state.approved.rules;
    const { suites } = await job.round.project(commit);
    const holdsOne = ({ dir }) => dir === "." || !only || only.some((path) => path.startsWith(`${dir}/`));
    job.say(only ? "running the unit's tests" : "running the suite");
    const runs = [];
    for (const suite of suites.filter(holdsOne)) {
        runs.push(await runSuite(suite, {
            sandbox: job.workshop.sandbox,
            root,
            env: testing.env,
            timeoutMs: timeouts.commandMs,
            only,
        }));
    }
    return runs;
}


/***/ }),

/***/ 95460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ prove)
/* harmony export */ });
/* harmony import */ var _floors_green_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44985);
/* harmony import */ var _pipeline_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95865);
/* harmony import */ var _runners_locks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94354);
/* harmony import */ var _project_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92287);
/* harmony import */ var _gather_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8914);





async function proveIn(job, commit, checkout) {
    const { round } = job;
    const { order, state, store } = round;
    const output = { commit, setup: [], runs: [], commands: [], altered: [] };
    /** Each run gets a clean checkout, so that none can leave anything for the next. */
    const afresh = async (tree, run) => {
        await checkout.reset(tree, commit);
        output.setup = await (0,_project_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .runCommands */ .a)(job, checkout.dir, (await round.project(commit)).setup);
        if (output.setup.some(({ passed }) => !passed))
            return [];
        const results = await run();
        if (order.kind === "change")
            output.altered.push(...(await checkout.altered()).filter((path) => (0,_runners_locks_js__WEBPACK_IMPORTED_MODULE_2__/* .lockOf */ .V)(path) === "test"));
        return results;
    };
    const suite = () => (0,_project_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .runSuites */ .$)(job, checkout.dir, commit);
    if (order.kind === "assemble") {
        output.commands = await afresh(commit, () => (0,_project_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .runCommands */ .a)(job, checkout.dir, (0,_pipeline_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .assemblyCommands */ .J)(state)));
        return output;
    }
    output.runs = await afresh(commit, suite);
    const isGreenDue = order.kind !== "change" || order.duty === "code" || order.last;
    if (!isGreenDue || output.setup.some(({ passed }) => !passed))
        return output;
    output.commands = await (0,_project_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .runCommands */ .a)(job, checkout.dir, state.approved.rules.testing.checks);
    if (order.kind !== "change")
        return output;
    const { terms } = round;
    const first = await (0,_gather_js__WEBPACK_IMPORTED_MODULE_4__/* .parsed */ .Yz)(output.runs);
    if ((0,_floors_green_js__WEBPACK_IMPORTED_MODULE_0__/* .frozenResults */ .vA)(terms, first).faults.length > 0)
        return output;
    if ((0,_floors_green_js__WEBPACK_IMPORTED_MODULE_0__/* .olderFailures */ .Ue)(terms, first).length > 0)
        output.again = await afresh(commit, suite);
    const added = (0,_floors_green_js__WEBPACK_IMPORTED_MODULE_0__/* .newTestFiles */ .uK)(terms, await round.diff(commit), first);
    if (added.length > 0)
        output.withoutNewTests = await afresh(await store.without(commit, added), suite);
    return output;
}
/** Runs the project's code in a clean checkout of one commit, and hands on what it left. It judges nothing. */
const prove = (job, commit) => job.workshop.withCheckout("prove", (checkout) => proveIn(job, commit, checkout));


/***/ })

};
