export const id = 2211;
export const ids = [2211];
export const modules = {

/***/ 42211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAnswer: () => (/* binding */ runAnswer)
});

// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/driver/git-repository.js
var git_repository = __webpack_require__(19440);
// EXTERNAL MODULE: ./build/git/local-repository.js
var local_repository = __webpack_require__(6417);
// EXTERNAL MODULE: ./build/git/store.js + 2 modules
var git_store = __webpack_require__(29579);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/gate.js
var pipeline_gate = __webpack_require__(59104);
// EXTERNAL MODULE: ./build/pipeline/replay.js
var replay = __webpack_require__(49640);
// EXTERNAL MODULE: ./build/pipeline/route.js
var route = __webpack_require__(87418);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/process/run.js
var run = __webpack_require__(81767);
// EXTERNAL MODULE: ./build/sandbox/environment.js
var environment = __webpack_require__(16113);
;// CONCATENATED MODULE: ./build/sandbox/laptop.js





/** Runs commands as the calling user, with the tokens taken out of the environment. */
async function laptopSandbox() {
    const root = await (0,external_node_fs_promises_.realpath)(await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "slicegate-")));
    return {
        isolated: false,
        folder: (name) => (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)(root, `${name}-`)),
        run: (command) => (0,run/* runProcess */.R3)({
            ...command,
            env: { ...(0,environment/* inheritedEnvironment */.a)({ modelKeys: command.who === "agent" }), ...command.env },
        }),
        close: () => (0,external_node_fs_promises_.rm)(root, { recursive: true, force: true }),
    };
}

// EXTERNAL MODULE: ./build/stages/workshop.js
var workshop = __webpack_require__(16561);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/pipeline/next.js + 1 modules
var next = __webpack_require__(26761);
// EXTERNAL MODULE: ./build/pipeline/replan.js
var pipeline_replan = __webpack_require__(76429);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/laptop/holder.js



// Not the system's temporary folder: a socket's path must be short, and the same for every run.
const socketOf = (holder) => `/tmp/slicegate-${holder.replace(/\W/g, "-")}.sock`;
/** A name to lease rounds under. It answers on a socket while this process lives, which a process id cannot prove. */
async function becomeHolder() {
    const holder = `laptop:${(0,external_node_crypto_.randomBytes)(8).toString("hex")}`;
    const server = (0,external_node_net_.createServer)((socket) => socket.destroy()).listen(socketOf(holder));
    await (0,external_node_events_.once)(server.unref(), "listening");
    return { holder, release: () => server.close() };
}
async function isAlive(holder) {
    const socket = (0,external_node_net_.connect)(socketOf(holder));
    const answered = await (0,external_node_events_.once)(socket, "connect").then(() => true, ({ code }) => code !== "ENOENT" && code !== "ECONNREFUSED");
    socket.destroy();
    return answered;
}

;// CONCATENATED MODULE: ./build/laptop/begin.js





class AlreadyRunning extends outcome/* SetupError */.w3 {
    outcome = "wait";
}
const fromUser = () => ({ id: (0,external_node_crypto_.randomUUID)(), by: "the command line" });
function say(draft, command, text = "", digest) {
    const refusal = draft.attempt({ type: "command", source: fromUser(), command, text, digest });
    if (refusal)
        throw new outcome/* SetupError */.w3(refusal);
}
/** Running again with another plan or other settings is a replan, unless that would throw away proved work unasked. */
function toFreeze(state, approved, replan, warn) {
    if (!state || replan || !state.suites.has(state.base) || !(0,pipeline_replan/* sameDocuments */.NT)(state, approved))
        return approved;
    const { rules, manifest } = state.approved;
    const costsWork = !(0,pipeline_replan/* same */.FB)([rules.testing, manifest], [approved.rules.testing, approved.manifest]);
    if (costsWork && state.landings.length > 0) {
        warn("The test settings or the pipeline have changed, and the frozen ones still apply. Add --replan to take the new ones.");
        const kept = { ...approved, rules: { ...approved.rules, testing: rules.testing }, manifest };
        return (0,pipeline_replan/* same */.FB)(rules, kept.rules) ? undefined : kept;
    }
    return costsWork || !(0,pipeline_replan/* same */.FB)(rules, approved.rules) ? approved : undefined;
}
/** Takes over from a dead run, freezes what is new, and passes on what the user said. */
async function begin(draft, approved, says, warn) {
    for (const [lease, { holder }] of draft.state?.leases ?? []) {
        if (await isAlive(holder))
            throw new AlreadyRunning("Another `slicegate run` is building this plan. Let it finish, or stop it and run again.");
        draft.apply({ type: "lapse", lease });
    }
    const fresh = toFreeze(draft.state, approved, says.replan === true, warn);
    const refusal = fresh && draft.attempt({ type: "freeze", source: fromUser(), approved: fresh });
    if (refusal)
        throw new outcome/* SetupError */.w3(refusal);
    if (says.answer !== undefined)
        say(draft, "answer", says.answer);
    if (says.fix !== undefined)
        say(draft, "fix", says.fix);
    if (says.approve !== undefined)
        say(draft, "approve", "", says.approve);
    // After a fault of the set-up or the provider, to run again is to retry. A refusal stands until the user says otherwise.
    const due = (0,next/* dueIn */.M_)(draft.record);
    if (says.retry || (due.do === "halt" && due.halt.outcome === "escalate"))
        say(draft, "retry");
}

// EXTERNAL MODULE: ./build/agents/available.js
var available = __webpack_require__(1464);
// EXTERNAL MODULE: ./build/pipeline/documents.js
var documents = __webpack_require__(92709);
// EXTERNAL MODULE: ./build/pipeline/settings.js
var settings = __webpack_require__(57882);
// EXTERNAL MODULE: ./build/plan/limits.js
var limits = __webpack_require__(72816);
// EXTERNAL MODULE: ./build/stages/ingest.js + 2 modules
var ingest = __webpack_require__(43620);
// EXTERNAL MODULE: ./build/stages/load-settings.js
var load_settings = __webpack_require__(75480);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/text/read-file.js
var read_file = __webpack_require__(24903);
;// CONCATENATED MODULE: ./build/laptop/request.js













async function documentAt(root, path, what) {
    const text = await (0,read_file/* readTextFile */.G)(path, what, limits/* MAX_DOCUMENT_BYTES */.bi);
    const inRepository = (0,external_node_path_.relative)(root, await (0,external_node_fs_promises_.realpath)(path).catch(() => path));
    return { text, path: inRepository.startsWith("../") ? undefined : inRepository, drafted: false };
}
async function suppliedBy({ cwd, spec, plan, words }, root) {
    const keyOf = (name, identity) => {
        const slug = (name.toLowerCase().match(/[a-z0-9]+/g) ?? ["work"]).join("-").slice(0, 40).replace(/-$/, "");
        return `${slug}-${(0,pipeline_gate/* digestOf */.o)(identity).slice(0, 6)}`;
    };
    if (spec === undefined && plan === undefined && words?.trim())
        return { issue: keyOf(words, words.trim()) };
    if (!spec || !plan)
        throw new outcome/* SetupError */.w3("Give both --spec and --plan, or a requirement in quotes. See `slicegate run --help`.");
    const documents = {
        spec: await documentAt(root, (0,external_node_path_.resolve)(cwd, spec), "spec"),
        plan: await documentAt(root, (0,external_node_path_.resolve)(cwd, plan), "plan"),
    };
    return {
        issue: keyOf((0,external_node_path_.basename)(plan).replace(/\.\w+$/, ""), documents.plan.path ?? (0,external_node_path_.resolve)(cwd, plan)),
        ...documents,
    };
}
/** Settings are read from the target's last commit, which surprises someone who has just edited them. */
async function checkSettingsAreCommitted(root, committed, warn) {
    const onDisk = await (0,external_node_fs_promises_.readFile)((0,external_node_path_.join)(root, settings/* SETTINGS_PATH */.aJ), "utf8").catch(() => undefined);
    if (onDisk === undefined)
        return;
    if (committed === undefined)
        throw new outcome/* SetupError */.w3(`${settings/* SETTINGS_PATH */.aJ} is not committed on the target branch, and only what is committed counts. Commit it.`);
    if ((0,documents/* normalised */.Z7)(onDisk) !== (0,documents/* normalised */.Z7)(committed))
        warn(`${settings/* SETTINGS_PATH */.aJ} has changes that are not committed on the target branch. They do not count.`);
}
/** What would be frozen if the work began now. */
async function approvedNow(local, repository, { asked, supplied, state, warn }) {
    const { store, issue } = repository;
    const target = state?.approved.target ?? (await local.currentBranch());
    const base = await repository.tipOf(target);
    if (!base)
        throw new outcome/* SetupError */.w3(`The target branch ${target} has no commit. Commit something there first.`);
    await checkSettingsAreCommitted(local.root, await store.tree(base).read(settings/* SETTINGS_PATH */.aJ), warn);
    const words = asked.words?.trim();
    return (0,ingest/* ingest */.N)(store, local, await (0,load_settings/* loadSettings */.M5)(store.tree(base)), {
        title: words ? (0,plain/* clip */.$Q)((0,plain/* oneLine */.TN)(words), 72) : (state?.approved.title ?? ""),
        requirement: words,
        target,
        base,
        branch: (0,git_repository/* branchOf */.W0)(issue),
        pipeline: asked.pipeline ?? state?.approved.manifest.name ?? (supplied.plan ? "planned" : "task"),
        spec: supplied.spec,
        plan: supplied.plan,
        available: await (0,available/* programsOnPath */.i)(),
        howToSupply: "Give --spec and --plan, or use a pipeline that drafts them.",
    });
}

// EXTERNAL MODULE: ./build/driver/wake.js + 2 modules
var wake = __webpack_require__(99029);
// EXTERNAL MODULE: ./build/stages/gather.js + 1 modules
var gather = __webpack_require__(8914);
// EXTERNAL MODULE: ./build/stages/jobs.js + 2 modules
var jobs = __webpack_require__(55585);
// EXTERNAL MODULE: ./build/stages/round.js + 2 modules
var stages_round = __webpack_require__(12283);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/pipeline/state.js
var pipeline_state = __webpack_require__(59522);
;// CONCATENATED MODULE: ./build/laptop/journal.js




/** A round that is leased again after a crash has the same past, so it finds the same folder. */
function keyOf({ record: { entries }, state, order }) {
    const isOfLane = (lease) => {
        const entry = entries[lease];
        return entry?.type === "leased" && entry.order.lane === order.lane;
    };
    const closed = entries.findLastIndex((entry) => entry.type === "closed" && isOfLane(entry.lease));
    const frozen = entries.findLast(({ type }) => type === "frozen")?.at;
    const from = order.kind === "change" ? order.from : order.commit;
    return (0,pipeline_gate/* digestOf */.o)([frozen, closed, order.lane, from, (0,pipeline_state/* attemptsOf */.Or)(state, order.lane)?.answers]).slice(0, 16);
}
/** Reads once, before the round's agents start, so that none of them can plant an answer for a later call. */
function journalOf(home, round) {
    const folder = (0,external_node_path_.join)(home, "journal", keyOf(round));
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    const hasCrashed = round.record.entries.some(({ type }) => type === "lapsed");
    const earlier = new Map((0,external_node_fs_.readdirSync)(folder).map((name) => [name, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name), "utf8")]));
    const journal = async (name, schema, make) => {
        const text = hasCrashed ? earlier.get(name) : undefined;
        if (text)
            return schema.parse(JSON.parse(text));
        const value = await make();
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, `${name}.part`), JSON.stringify(value));
        (0,external_node_fs_.renameSync)((0,external_node_path_.join)(folder, `${name}.part`), (0,external_node_path_.join)(folder, name));
        return value;
    };
    return { journal, discard: () => (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true }) };
}

;// CONCATENATED MODULE: ./build/laptop/rounds.js







async function carryOut({ workshop, home, progress }, record, lease) {
    const round = new stages_round/* Round */.h(record, lease, workshop.store);
    const { journal, discard } = journalOf(home, round);
    const keepTranscript = async (name, text) => {
        await (0,external_node_fs_promises_.mkdir)((0,external_node_path_.join)(home, "transcripts"), { recursive: true });
        await (0,external_node_fs_promises_.writeFile)((0,external_node_path_.join)(home, "transcripts", `${name}.txt`), text);
    };
    const say = (line) => progress.doing(round.order.title, line);
    const outputs = await (0,jobs/* runJobs */.A)({ round, workshop, journal, deadline: Infinity, say, keepTranscript });
    return { lease, evidence: await (0,gather/* gather */.kg)(round, outputs), discard };
}
/** Wakes the driver after each round, as the workflow does, until nothing is in flight or due. */
async function runRounds(laptop, begin) {
    const { repository, holder, progress } = laptop;
    const inFlight = new Map();
    let finished;
    let known;
    for (;;) {
        const woken = await (0,wake/* wake */.r)({
            repository,
            now: () => new Date().toISOString(),
            observe: finished ? (draft) => void draft.attempt({ type: "close", holder, ...finished }) : begin,
            lease: { holder, most: Infinity },
            known,
        });
        known = woken.sealed;
        finished?.discard();
        progress.sealed(known.record, woken.first);
        for (const { lease } of woken.leased) {
            const round = carryOut(laptop, known.record, lease);
            // A round may fail while the driver is busy sealing another. The race below still sees it.
            round.catch(() => undefined);
            inFlight.set(lease, round);
        }
        if (inFlight.size === 0)
            return woken;
        finished = await Promise.race(inFlight.values());
        inFlight.delete(finished.lease);
    }
}

;// CONCATENATED MODULE: ./build/laptop/run.js














async function throughGates(laptop, run, first) {
    let woken = first;
    while (woken.due?.do === "halt") {
        const { record } = woken.sealed;
        const gate = (0,pipeline_gate/* planGate */.f)((0,replay/* stateOf */.L)(record));
        const says = run.yes && gate && !gate.mustBeSeen ? { approve: gate.digest } : await run.ask?.(record, woken.due.halt);
        if (!says)
            break;
        const command = says.approve ? "approve" : says.answer ? "answer" : "fix";
        woken = await runRounds(laptop, (draft) => say(draft, command, says.answer ?? says.fix, says.approve));
    }
    return woken;
}
/** Builds a plan in the user's repository as far as it will go, with the driver, stages and floors of the workflow. */
async function runLocally(run) {
    const { progress } = run;
    const local = await local_repository/* LocalRepository */.O.open(run.cwd);
    const supplied = await suppliedBy(run, local.root);
    const [store, sandbox, { holder, release }] = await Promise.all([
        git_store/* Store */.i.create(local.shared),
        laptopSandbox(),
        becomeHolder(),
    ]);
    const repository = new git_repository/* GitRepository */.xr(store, local, supplied.issue);
    const warn = (line) => progress.note(line);
    const work = async () => {
        const { record, branchHead } = await repository.load();
        const state = (0,replay/* replay */.e)(record);
        const approved = await approvedNow(local, repository, { asked: run, supplied, state, warn });
        if ((0,route/* routeOf */.L)(approved.manifest).campaign)
            throw new outcome/* SetupError */.w3("A campaign needs sub-issues, so it runs only on GitHub. Use another pipeline.");
        if (!state && branchHead)
            throw new outcome/* SetupError */.w3(`The branch ${approved.branch} exists, and has no record. Rename or delete it.`);
        const home = (0,external_node_path_.join)(local.commonDir, "slicegate", supplied.issue);
        const laptop = { repository, workshop: new workshop/* Workshop */.c(store, sandbox), holder, home, progress };
        const woken = await throughGates(laptop, run, await runRounds(laptop, (draft) => begin(draft, approved, run, warn)));
        await run.finish?.(repository, woken);
        return woken;
    };
    try {
        return await Promise.race([work(), ...(run.interrupted ? [run.interrupted] : [])]);
    }
    finally {
        release();
        await Promise.allSettled([store.close(), sandbox.close()]);
    }
}

// EXTERNAL MODULE: ./build/views/picture.js
var views_picture = __webpack_require__(98415);
// EXTERNAL MODULE: ./build/views/terminal.js
var views_terminal = __webpack_require__(46445);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/views/narrate.js
var narrate = __webpack_require__(62758);
;// CONCATENATED MODULE: ./build/cli/progress.js



const marks = { good: ["✓", "green"], bad: ["✗", "red"], waiting: ["!", "yellow"], plain: ["·", "dim"] };
/** A line for each thing that happens, on standard error. */
function terminalProgress() {
    const { stderr } = process;
    const show = ({ tone, text }) => {
        const [mark, colour] = marks[tone];
        stderr.write(`${(0,external_node_util_.styleText)(colour, mark, { stream: stderr })} ${(0,plain/* clip */.$Q)((0,plain/* oneLine */.TN)(text), 300)}\n`);
    };
    return {
        sealed: (record, first) => (0,narrate/* narrate */.s)(record, first).forEach(show),
        doing: (round, line) => show({ tone: line.startsWith("refused") ? "bad" : "plain", text: `${round}: ${line}` }),
        note: (text) => show({ tone: "waiting", text }),
    };
}

// EXTERNAL MODULE: ./build/cli/standing.js
var standing = __webpack_require__(58661);
;// CONCATENATED MODULE: ./build/cli/run-answer.js









class Interrupted extends outcome/* SetupError */.w3 {
    outcome = "wait";
}
function interruption(again) {
    return new Promise((_, reject) => {
        const stop = () => {
            reject(new Interrupted(`Interrupted. What was accepted is kept. To resume, run: ${again}`));
            // Agents and tests end with this process, so it must not wait for them.
            setInterval(() => process.exitCode !== undefined && process.exit(), 10);
        };
        for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
            process.once(signal, stop);
    });
}
const askAtTerminal = async (record, { remedy, reason }) => {
    if (remedy !== "approve" && remedy !== "answer")
        return undefined;
    const picture = (0,views_picture/* pictureOf */.C)(record);
    const { spec, plan } = picture.state;
    const drafts = [spec, plan].flatMap((document) => (document?.drafted ? document.text : []));
    const changes = drafts.length > 0 ? ", or say what to change" : "";
    const question = remedy === "answer" ? "Your answer (empty to stop): " : `Approve? [y/N${changes}] `;
    process.stderr.write(`\n${remedy === "approve" ? [...drafts, (0,views_terminal/* terminalPicture */.v)(picture), ""].join("\n") : ""}\n${reason}\n`);
    const terminal = (0,promises_.createInterface)({ input: process.stdin, output: process.stderr });
    const said = (await terminal.question(question).catch(() => "")).trim();
    terminal.close();
    if (remedy === "answer")
        return said ? { answer: said } : undefined;
    if (/^y(es)?$/i.test(said))
        return { approve: (0,pipeline_gate/* planGate */.f)(picture.state)?.digest };
    return changes && !/^(no?)?$/i.test(said) ? { fix: said } : undefined;
};
async function runAnswer(options) {
    const { spec, plan, words, repo, yes } = options;
    const flags = Object.entries({ spec, plan, repo }).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
    const again = (0,shell_quote.quote)(["slicegate", "run", ...flags, ...(yes ? ["--yes"] : []), ...(words && !plan ? [words] : [])]);
    const handOver = repo === undefined ? undefined : await (await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(4119), __webpack_require__.e(3870), __webpack_require__.e(7087)]).then(__webpack_require__.bind(__webpack_require__, 27087))).handOverTo(repo);
    const { sealed } = await runLocally({
        ...options,
        progress: terminalProgress(),
        ask: process.stdin.isTTY && process.stderr.isTTY ? askAtTerminal : undefined,
        finish: handOver?.finish,
        interrupted: interruption(again),
    });
    const picture = (0,views_picture/* pictureOf */.C)(sealed.record);
    const answer = (0,standing/* standing */.J)(picture, again);
    const { spec: frozenSpec, plan: frozenPlan } = picture.state;
    // A draft is approved as shown, so it has to be shown.
    const drafts = (0,pipeline_gate/* planGate */.f)(picture.state) ? [frozenSpec, frozenPlan].filter((document) => document?.drafted) : [];
    const pullRequest = handOver?.url();
    return {
        ...answer,
        text: [...drafts.map((document) => document?.text), answer.text, pullRequest].filter(Boolean).join("\n"),
        fields: {
            ...answer.fields,
            pullRequest,
            ...(drafts.length > 0 && { spec: frozenSpec?.text, plan: frozenPlan?.text }),
        },
    };
}


/***/ }),

/***/ 58661:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ standing)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _views_next_move_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91224);
/* harmony import */ var _views_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46445);



function resultOf(picture, again) {
    const { due } = picture;
    if (due.do === "deliver" || due.do === "done")
        return _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX;
    if (due.do !== "halt")
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .wait */ .uk)(`The work is not finished.${again ? ` If no run is going, resume it with: ${again}` : ""}`);
    return { outcome: due.halt.outcome, reason: `${due.halt.reason}\n${(0,_views_next_move_js__WEBPACK_IMPORTED_MODULE_1__/* .nextMove */ .l)(due.halt, picture.state, again)}` };
}
/** Where a record stands, as `run`, `demo` and `status` answer it. `again` is the command that resumes it, on a laptop. */
function standing(picture, again) {
    const { state, rows, scenarios, forPerson, spend } = picture;
    const { branch, target } = state.approved;
    const result = resultOf(picture, again);
    const merge = `\n\nProved. Read it with \`git log -p ${target}..${branch}\`, then merge ${branch}.`;
    return {
        ...result,
        text: (0,_views_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalPicture */ .v)(picture) + (picture.due.do === "deliver" ? merge : ""),
        fields: {
            branch,
            head: state.head,
            units: rows.map(({ work, progress, spend }) => ({ units: work.units, title: work.title, progress, spend })),
            scenarios: scenarios.map(({ scenario: { id, name, drafted }, result }) => ({ id, name, drafted, result })),
            forPerson,
            sameFamily: state.landings.some((landing) => landing.sameFamily),
            spend,
        },
    };
}


/***/ }),

/***/ 6417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ LocalRepository)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40075);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26713);



/** The user's own repository. Slicegate adds objects and moves its own refs there, and touches nothing else. */
class LocalRepository {
    git;
    root;
    commonDir;
    shared;
    constructor(git, root, commonDir, shared) {
        this.git = git;
        this.root = root;
        this.commonDir = commonDir;
        this.shared = shared;
    }
    static async open(cwd) {
        const git = new _git_js__WEBPACK_IMPORTED_MODULE_1__.Git(cwd);
        const paths = ["--show-toplevel", "--git-common-dir", "--git-path", "objects", "--git-path", "shallow"];
        const { exitCode, stdout } = await git.attempt([
            "rev-parse",
            "--path-format=absolute",
            ...paths,
            "--show-object-format",
        ]);
        if (exitCode !== 0)
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("This folder is not in a git checkout. Run Slicegate in the project's repository.");
        const [root = "", commonDir = "", objects = "", shallowFile = "", format = ""] = stdout.toString().split("\n");
        return new LocalRepository(new _git_js__WEBPACK_IMPORTED_MODULE_1__.Git(root), root, commonDir, { objects, shallowFile, format });
    }
    async currentBranch() {
        const branch = await this.git.text(["branch", "--show-current"]);
        if (!branch)
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("No branch is checked out. Switch to the branch that the work is for.");
        return branch;
    }
    async list(names) {
        return (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRefs */ .Y4)(await this.git.text(["for-each-ref", "--format=%(objectname) %(refname)", ...names]));
    }
    /** The store shares this repository's objects. */
    fetch() {
        return Promise.resolve();
    }
    async swap(updates) {
        for (const { ref } of updates.filter((update) => update.ref.startsWith("refs/heads/"))) {
            const checkout = await this.git.text(["for-each-ref", "--format=%(worktreepath)", ref]);
            if (checkout)
                throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${ref.slice(11)} is checked out, so Slicegate cannot move it. Switch to another branch, and run again.`);
        }
        const input = updates.map(({ ref, from, to }) => from ? `update ${ref} ${to} ${from}\n` : `create ${ref} ${to}\n`);
        const { exitCode, stderr } = await this.git.attempt(["-c", "core.filesRefLockTimeout=5000", "update-ref", "--stdin"], { input: input.join("") });
        if (exitCode === 0)
            return true;
        if (await (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMoved */ .Q2)(this, updates))
            return false;
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`git could not save the record (${stderr.trim()}). Mend that, and run again.`);
    }
}


/***/ }),

/***/ 24903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);


/** A file that the user named, as text. `what` names it in errors, as in "plan". */
async function readTextFile(path, what, maxBytes) {
    const unreadable = (error) => {
        const missing = error.code === "ENOENT" || error.code === "ENOTDIR";
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(missing
            ? `The ${what} ${path} does not exist. Check the path.`
            : `The ${what} ${path} cannot be read (${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}). Check its permissions.`);
    };
    const checkSize = (bytes) => {
        if (bytes <= maxBytes)
            return;
        const limit = `${Number((maxBytes / 2 ** 20).toPrecision(3))} MB`;
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The ${what} ${path} is larger than the limit of ${limit}. Shorten or split it.`);
    };
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(unreadable);
    if (stats.isDirectory())
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The ${what} ${path} is a folder. Give the path of a file.`);
    if (stats.isCharacterDevice() || stats.isBlockDevice())
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The ${what} ${path} is a device. Give the path of a file.`);
    checkSize(stats.size);
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(unreadable);
    // A pipe has no size until it has been read.
    checkSize(bytes.length);
    return new TextDecoder().decode(bytes);
}


/***/ }),

/***/ 62758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ narrate)
/* harmony export */ });
/* unused harmony export nameOfAgent */
/* harmony import */ var _agents_family_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2951);
/* harmony import */ var _pipeline_replay_round_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17925);
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9360);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4854);




const nameOfAgent = (agent) => `${agent.model ? `${agent.use} ${agent.model}` : agent.use} (${(0,_agents_family_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .A)(agent)})`;
function provedBy({ commit, locked, green, verdicts }) {
    const reviewers = [...new Set(verdicts.map(({ model, family }) => model ?? family))];
    return [
        locked && `${locked.red ? "red, " : ""}${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(locked.frozen.length, "test")} locked`,
        green && "green",
        green?.flaky.length && (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(green.flaky.length, "flaky older test"),
        reviewers.length > 0 && `approved by ${reviewers.join(" and ")}`,
    ]
        .filter(Boolean)
        .join(", ")
        .concat(` at ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(commit)}`);
}
function closing(title, { result }) {
    const line = (tone, text) => ({ tone, text: `${title}: ${text}` });
    switch (result.kind) {
        case "baseline": {
            const { gained, failing, unloaded, bare } = result.suite;
            const broken = [...failing.map((id) => (0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg)((0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .testOf */ .kT)(id))), ...unloaded];
            const known = broken.length > 0 ? `; already failing: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(broken)}` : "";
            return line("good", bare ? "no tests yet" : `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(gained.length, "test")} passed${known}`);
        }
        case "scenarios":
            return line("good", (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(result.scenarios.length, "scenario"));
        case "accepted":
            return line("good", provedBy(result));
        case "refused":
            return line("bad", `refused by ${result.failures.map(_pipeline_replay_round_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFailure */ .Ic)[0]}`);
        case "disputed":
            return line("bad", `the builder disputes the tests: ${result.reason}`);
        case "blocked":
            return line("waiting", "the agent has a question");
        case "stopped":
            return line("waiting", "stopped");
        default:
            return line("good", "done");
    }
}
/** What the entries from `first` on mean, a line each, for a terminal or a job's log. */
function narrate({ entries }, first) {
    const titleOfLease = (lease) => entries[lease].order.title;
    return entries.slice(first).flatMap((entry) => {
        switch (entry.type) {
            case "frozen": {
                const { title, target, base, rules } = entry.approved;
                const team = Object.entries(rules.agents).flatMap(([role, agent]) => agent ? `${role}: ${nameOfAgent(agent)}` : []);
                const what = entry.kept === "all" ? "The settings are frozen anew" : `Frozen: ${title}, for ${target} at ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(base)}`;
                return [what, team.join("; "), ...entry.approved.notices].map((text) => ({ tone: "plain", text }));
            }
            case "closed":
                return closing(titleOfLease(entry.lease), entry);
            case "lapsed":
                return { tone: "bad", text: `${titleOfLease(entry.lease)}: the round was cut short` };
            case "merged":
                return entry.conflicts.length > 0
                    ? { tone: "bad", text: `The merge conflicts in ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(entry.conflicts)}` }
                    : [];
            case "ready":
                return { tone: "good", text: `The assembled head ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(entry.commit)} is proved` };
            case "delivered":
                return { tone: "good", text: `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(entry.commit)} is delivered` };
            default:
                return [];
        }
    });
}


/***/ }),

/***/ 46445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ terminalPicture)
/* harmony export */ });
/* harmony import */ var _pipeline_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13411);
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9360);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4854);



function cellsOf({ work, progress, rounds, tests }) {
    const red = rounds.find(({ locked }) => locked?.red);
    const green = rounds.findLast((round) => round.green);
    const reviewer = rounds.at(-1)?.verdicts[0];
    const commits = [red, green].map((round) => (round ? (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(round.commit) : "-"));
    return [
        work.units.join(","),
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(work.title, 56),
        progress,
        ...commits,
        String(tests),
        reviewer?.model ?? reviewer?.family ?? "-",
    ];
}
function terminalPicture({ state, rows, scenarios, forPerson, spend }) {
    const { title, branch, target } = state.approved;
    const scenarioRows = scenarios.map(({ scenario, tests, result }) => [
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(scenario.name, 56) + (scenario.drafted ? " (drafted)" : ""),
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(scenario.command ?? (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(tests.map(_runners_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg), 1), 56) || "-",
        result === "missing" ? "not yet proved" : result,
    ]);
    return [
        `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title)}\n${branch} at ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(state.head)}, for ${target}. ${(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .describeSpend */ .EJ)(spend)}.`,
        rows.length > 0 && (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__.plainTable)(["#", "Unit", "Progress", "Red", "Green", "Tests", "Reviewer"], rows.map(cellsOf)),
        scenarioRows.length > 0 && (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__.plainTable)(["Scenario", "Test", "Result"], scenarioRows),
        forPerson.length > 0 && `For a person:\n${forPerson.map((line) => `- ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(line)}`).join("\n")}`,
    ]
        .filter(Boolean)
        .join("\n\n");
}


/***/ })

};
