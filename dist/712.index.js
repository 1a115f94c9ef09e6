export const id = 712;
export const ids = [712];
export const modules = {

/***/ 9446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QD: () => (/* binding */ badExit),
/* harmony export */   XQ: () => (/* binding */ deadlineFault),
/* harmony export */   kx: () => (/* binding */ budgetFault),
/* harmony export */   o$: () => (/* binding */ providerFault),
/* harmony export */   qc: () => (/* binding */ faultOfError)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);

const STATUS = /\b(?:status|code|error|HTTP)\W{0,4}([45]\d\d)\b/i;
const BAD_KEY = /api.key|unauthori[sz]ed|authenticat|auth method|not logged in|\/login/i;
const NO_CREDIT = /insufficient_quota|credit balance|billing/i;
const REFUSAL = /refusal|usage policy|content.?filter|safety/i;
const OUTAGE = /connect|network|fetch failed|overloaded|high demand|timed? ?out|unavailable|server.error/i;
const budgetFault = (name) => ({
    kind: "budget",
    message: `${name} reached the budget. Raise \`budget\` in .github/slicegate.yml, and retry.`,
});
const deadlineFault = (name) => ({
    kind: "deadline",
    message: `${name} did not finish before its deadline, and was stopped. Retry, or split the unit.`,
});
const providerFault = (message, retry) => ({ kind: "provider", message, retry });
/** Completes a sentence that starts with the agent's name. Undefined after a clean exit. */
function badExit({ exitCode, stderr, ended }) {
    if (ended === "flood")
        return "printed more than Slicegate keeps, and was stopped";
    if (exitCode === 0)
        return undefined;
    const said = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .tail */ .RT)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(stderr), 300);
    return (exitCode === null ? "was ended by a signal" : `exited with status ${exitCode}`) + (said && ` (${said})`);
}
/** Names the cause of an error that a program or its provider reported. `signIn` says how to mend the key. */
function faultOfError(name, { error = "", status, refused }, signIn) {
    const code = status ?? Number(STATUS.exec(error)?.[1] ?? 0);
    const fault = (cause, next, retry) => providerFault(`${name} ${cause} (${status ? `HTTP ${status}: ` : ""}${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(error), 400)}). ${next}`, retry);
    if (refused || (!code && REFUSAL.test(error))) {
        return fault("met a refusal by the model", "Reword the plan, or choose another model.");
    }
    if (code === 402 || (code !== 429 && NO_CREDIT.test(error)) || error.includes("insufficient_quota")) {
        return fault("has no credit left with its provider", "Add some, and retry.");
    }
    if (code === 429 || /rate.?limit/i.test(error))
        return fault("met a rate limit", "Retry later.", "passing");
    if (code >= 500)
        return fault("met an outage of its provider", "Retry later.", "passing");
    if (code === 401 || code === 403 || BAD_KEY.test(error))
        return fault("has no key that its provider accepts", signIn);
    if (!code && OUTAGE.test(error))
        return fault("met an outage of its provider", "Retry later.", "passing");
    return fault("failed", "Check `agents` in .github/slicegate.yml, and retry.");
}


/***/ }),

/***/ 89299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ modelKey),
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   cT: () => (/* binding */ withoutSecrets)
/* harmony export */ });
/* harmony import */ var _sandbox_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16113);

const REDACTED = "[redacted]";
/** A secret that is not set reaches a job as an empty variable, and a pasted one often ends in a line break. */
const modelKey = (keyName = "SLICEGATE_MODEL_KEY") => process.env[keyName]?.trim() || process.env.SLICEGATE_MODEL_KEY?.trim() || undefined;
const redact = (text, secret) => text.replaceAll(secret, REDACTED);
// On a laptop a key may lie in a program's own files, where we do not look.
const KEY_SHAPES = /\b(sk-[\w-]{32,300}|AIza[\w-]{35}|gh[opsur]_\w{36,300}|github_pat_\w{36,300})/g;
const withoutSecrets = (text) => (0,_sandbox_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsInEnvironment */ .W)().reduce(redact, text).replace(KEY_SHAPES, REDACTED);


/***/ }),

/***/ 52147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ parseReply),
/* harmony export */   v: () => (/* binding */ parseMessage)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37428);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);


const MAX_REPLY_CHARACTERS = 1_000_000;
const FENCE = "```";
/** JSON.parse keeps the last of two fields with one name, which could turn a rejection into an approval. */
function repeatsField(json) {
    const colons = (text) => text.replace(/\\./g, "").replace(/"[^"]*"|[^:"]+/g, "").length;
    return colons(json) !== colons(JSON.stringify(JSON.parse(json)));
}
/** `text` must be exactly one JSON value of the right shape. */
function parseReply(text, schema, nulls) {
    const json = text.trim();
    if (!json)
        return { problem: "gave no reply" };
    if (json.length > MAX_REPLY_CHARACTERS)
        return { problem: "gave a reply of more than a million characters" };
    let value;
    try {
        value = JSON.parse(json, (_, field) => (nulls === "absent" ? (field ?? undefined) : field));
        if (repeatsField(json))
            return { problem: "replied with JSON that gives one field twice" };
    }
    catch {
        return { problem: `did not reply with one JSON value, but with "${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(json), 200)}"` };
    }
    const { success, data, error } = schema.safeParse(value);
    if (success)
        return { reply: data };
    return { problem: `replied with JSON of the wrong shape (${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(zod__WEBPACK_IMPORTED_MODULE_1__/* .prettifyError */ .S1(error)), 300)})` };
}
/** Where the block that ends `message` starts, and what it holds. A JSON string cannot hold a line end. */
function closingBlock(message) {
    if (!message.endsWith(FENCE)) {
        const start = message.lastIndexOf("\n{") + 1;
        return { start, json: message.slice(start) };
    }
    const opening = [...message.matchAll(/^ {0,3}```(?:json)?[ \t]*\r?\n/gim)].at(-1);
    const start = opening?.index ?? 0;
    return { start, json: opening ? message.slice(start + opening[0].length, -FENCE.length) : message };
}
/** A model's final message: JSON, or prose that holds no other reply and then one closing block of JSON. */
function parseMessage(text, schema) {
    const message = text.trim();
    const whole = parseReply(message, schema, "absent");
    const { start, json } = closingBlock(message);
    if (whole.problem === undefined || json === message)
        return whole;
    const closing = parseReply(json, schema, "absent");
    if (closing.problem !== undefined)
        return closing;
    const earlier = new Set(Array.from(message.slice(0, start).matchAll(/["'](\w{1,64})["']\s{0,8}:/g), ([, name]) => name));
    const ambiguous = Object.keys(closing.reply ?? {}).some((name) => earlier.has(name));
    return ambiguous ? { problem: "gave more than one reply" } : closing;
}


/***/ }),

/***/ 82223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Checkout)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _scratch_merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50752);



/**
 * A folder of files for an agent or the tests. Its index lies in the store. Its own `.git` is there for their use,
 * is made anew with each reset, and is never read back, so nothing done to it changes what is committed.
 */
class Checkout {
    store;
    dir;
    index;
    constructor(store, dir) {
        this.store = store;
        this.dir = dir;
        this.index = store.newIndex();
    }
    git(args) {
        return this.store.git.text(this.arguments(args), { env: this.env });
    }
    arguments(args) {
        return ["-C", this.dir, "-c", `core.excludesFile=${this.index}.exclude`, ...args];
    }
    get env() {
        return { GIT_INDEX_FILE: this.index, GIT_WORK_TREE: this.dir };
    }
    /** Leaves exactly the files of `tree`, with nothing installed. `head` is the commit that `git log` starts from. */
    async reset(tree, head) {
        const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, ".git");
        await Promise.all([gitDir, `${this.index}.exclude`].map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { recursive: true, force: true })));
        await this.restore(tree);
        await this.git(["clean", "-ffdxq"]);
        await this.store.layOut(gitDir, head, "bare = false");
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "objects/info/alternates"), `${this.store.objects}\n`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(this.index, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "index"));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.store.dir, "shallow"), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "shallow")).catch(() => undefined);
    }
    /** Puts the tracked files back to those of `tree`, and leaves the rest. */
    async restore(tree) {
        await this.git(["read-tree", "--reset", "-u", tree]);
    }
    /** Keeps what the set-up or the tests just wrote out of later snapshots. */
    async disown(tree, except) {
        await this.restore(tree);
        const leftovers = (0,_scratch_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(await this.git(["ls-files", "-z", "--others", "--exclude-standard"]));
        const lines = leftovers
            .filter((path) => !except(path))
            .map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/\n/g, "?")}\n`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(`${this.index}.exclude`, lines.join(""), { flag: "a" });
    }
    /** The tree of what is in the folder now. */
    async snapshot() {
        // git cannot add a socket or an empty nested repository. The floors judge the tree without them.
        await this.store.git.attempt(this.arguments(["add", "--all", "--ignore-errors"]), { env: this.env });
        return this.git(["write-tree"]);
    }
    /** Tracked files that are no longer as they were checked out. */
    async altered() {
        return (0,_scratch_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(await this.git(["diff", "-z", "--name-only", "--no-renames", "--ignore-submodules"]));
    }
}


/***/ }),

/***/ 16113:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ secretsInEnvironment),
/* harmony export */   a: () => (/* binding */ inheritedEnvironment)
/* harmony export */ });
const NEVER_PASSED = /^(GITHUB_|COPILOT_GITHUB_TOKEN$|GH_|GIT_|SSH_|ACTIONS_|INPUT_|SLICEGATE_|NODE_TEST_CONTEXT$)/;
const MODEL_KEYS = /^(ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|COPILOT|OPENCODE|OPENROUTER)_|_API_KEY$/;
const SECRET_NAME = /TOKEN$|KEY$|SECRET$/;
const GITHUB_TOKEN = /\b(gh[opsur]|github_pat)_\w{20}/;
// Anything shorter is a placeholder, and could be found in any text.
const SHORTEST_SECRET = 8;
/** The values of our variables that hold a GitHub token or a model key. */
function secretsInEnvironment(isOurs = (name) => withheld(name, false)) {
    return Object.entries(process.env)
        .filter(([name]) => isOurs(name) && SECRET_NAME.test(name))
        .map(([, value = ""]) => value.trim())
        .filter((value) => value.length >= SHORTEST_SECRET);
}
const withheld = (name, modelKeys) => NEVER_PASSED.test(name) || (!modelKeys && MODEL_KEYS.test(name));
/** Our environment without the secrets, under whatever name they were copied. */
function inheritedEnvironment({ modelKeys }) {
    const secrets = secretsInEnvironment((name) => withheld(name, modelKeys));
    const passes = (name, value) => {
        if (withheld(name, modelKeys))
            return false;
        if (MODEL_KEYS.test(name))
            return true;
        return !GITHUB_TOKEN.test(value) && !secrets.some((secret) => value.includes(secret));
    };
    const variables = Object.entries(process.env).map(([name, value = ""]) => [name, value]);
    return Object.fromEntries(variables.filter(([name, value]) => passes(name, value)));
}


/***/ }),

/***/ 22787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ ask),
  Q: () => (/* binding */ askedSchema)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/process/run.js
var run = __webpack_require__(81767);
// EXTERNAL MODULE: ./build/agents/faults.js
var faults = __webpack_require__(9446);
// EXTERNAL MODULE: ./build/agents/family.js
var family = __webpack_require__(2951);
// EXTERNAL MODULE: ./build/agents/keys.js
var keys = __webpack_require__(89299);
// EXTERNAL MODULE: ./build/agents/reply.js
var reply = __webpack_require__(52147);
;// CONCATENATED MODULE: ./build/agents/command.js





const NAME = "The agent command";
async function callCommand(agent, call, sandbox) {
    const finished = await sandbox.run({
        who: "agent",
        argv: (0,run/* shell */.vf)(agent.run ?? ""),
        cwd: call.cwd,
        readOnly: call.access === "read",
        input: call.prompt,
        timeoutMs: call.timeoutMs,
        env: {
            ...call.env,
            SLICEGATE_DUTY: call.duty,
            SLICEGATE_UNIT: String(call.unit ?? ""),
            SLICEGATE_ROUND: String(call.round),
            SLICEGATE_MODEL_KEY: (0,keys/* modelKey */.B0)(),
        },
    });
    const stdout = (0,keys/* withoutSecrets */.cT)(finished.stdout);
    const stderr = (0,keys/* withoutSecrets */.cT)(finished.stderr);
    const facts = { family: (0,family/* familyOf */.A)(agent), usage: {}, transcript: stdout + stderr };
    if (finished.ended === "timeout")
        return { ...facts, fault: (0,faults/* deadlineFault */.XQ)(NAME) };
    const problem = (0,faults/* badExit */.QD)({ ...finished, stderr });
    const parsed = problem === undefined ? (0,reply/* parseReply */.U)(stdout, call.reply, "kept") : { problem };
    if (parsed.problem === undefined)
        return { ...facts, reply: parsed.reply };
    return { ...facts, fault: (0,faults/* providerFault */.o$)(`${NAME} ${parsed.problem}. Mend it, and retry.`) };
}

// EXTERNAL MODULE: ./build/agents/programs/index.js + 6 modules
var programs = __webpack_require__(67624);
;// CONCATENATED MODULE: ./build/agents/call.js


/** Never throws for an agent's failure: that is the answer's `fault`. */
async function callAgent(agent, call, sandbox) {
    const program = (0,programs/* programNamed */.q)(agent.use);
    if (!program)
        return callCommand(agent, call, sandbox);
    const { callProgram } = await __webpack_require__.e(/* import() */ 5379).then(__webpack_require__.bind(__webpack_require__, 75379));
    return callProgram(program, agent, call, sandbox);
}

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/results.js
var results = __webpack_require__(21813);
// EXTERNAL MODULE: ./build/pipeline/spend.js
var spend = __webpack_require__(13411);
;// CONCATENATED MODULE: ./build/stages/ask.js







/** Either a reply, or why there is none. `call` is absent where no call was made. */
const askedSchema = (reply) => schemas/* union */.KCZ([schemas/* object */.Ikc({ reply, call: results/* callSchema */.af }), schemas/* object */.Ikc({ stop: results/* stoppedSchema */.r$, call: results/* callSchema */.af.optional() })]);
/** One agent call, within the budget. `earlier` are the round's calls so far, which the record does not know yet. */
async function ask(job, question, earlier) {
    const { assignment, unit, cwd, brief, reply, access } = question;
    const { duty, role, stage } = assignment;
    const { sandbox } = job.workshop;
    const { approved, calls: recorded } = job.round.state;
    const { agents, budget, timeouts, testing } = approved.rules;
    const calls = [...recorded, ...earlier];
    const reached = (0,spend/* budgetReached */.CF)(budget, calls);
    if (reached)
        return { stop: (0,outcome/* wait */.uk)(reached) };
    const spent = (0,spend/* spendOf */.Ii)(calls);
    const round = calls.filter((call) => call.duty === duty && call.unit === unit).length + 1;
    const briefFolder = await sandbox.folder("brief");
    for (const [name, text] of Object.entries(brief.files))
        await (0,promises_.writeFile)((0,external_node_path_.join)(briefFolder, name), text);
    job.say(`${stage}: asking the ${role}`);
    const answer = await callAgent(agents[role] ?? agents.builder, {
        duty,
        unit,
        round,
        prompt: brief.prompt(briefFolder),
        cwd,
        briefFolder,
        access,
        reply,
        env: { ...testing.env, SLICEGATE_REPORT: (0,external_node_path_.join)(briefFolder, "report.xml") },
        timeoutMs: Math.max(1000, Math.min(timeouts.agentMs, job.deadline - Date.now())),
        allowance: { tokens: budget.tokens - spent.tokens, usd: budget.usd - spent.usd },
    }, sandbox);
    await (0,promises_.rm)(briefFolder, { recursive: true, force: true }).catch(() => undefined);
    await job.keepTranscript(`${stage}-${unit ?? "plan"}-${round}`, answer.transcript);
    const call = { duty, unit, role, model: answer.model, family: answer.family, ...answer.usage };
    if (!answer.fault)
        return { reply: answer.reply, call };
    return { stop: (answer.fault.kind === "budget" ? outcome/* wait */.uk : outcome/* escalate */.rh)(answer.fault.message), call };
}


/***/ }),

/***/ 33153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ reviewBrief),
/* harmony export */   _8: () => (/* binding */ planningBrief),
/* harmony export */   dk: () => (/* binding */ buildBrief)
/* harmony export */ });
/* harmony import */ var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59522);
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9360);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);
/* harmony import */ var _brief_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9826);




const MAX_INLINE = { header: 8000, conventions: 40_000, outline: 1500, names: 400, feedback: 40_000 };
const bullets = (lines) => lines.map((line) => `- ${line}`).join("\n");
function withSpec(writer, { spec }) {
    return writer.section("The spec", spec && `Read ${writer.file("spec.md", spec.text)}. It is approved, and it is what counts.`);
}
function withConventions(writer, { approved }, skills) {
    const { conventions, skills: named } = approved.rules;
    const texts = [
        ...Object.entries(conventions).map(([path, text]) => [`Conventions: ${path}`, text]),
        ...Object.entries(skills ? named : {}).map(([name, text]) => [`Skill: ${name}`, text]),
    ];
    const most = MAX_INLINE.conventions / Math.max(1, texts.length);
    texts.forEach(([title, text], index) => writer.quoteOrFile(title, `conventions-${index + 1}.md`, text, most));
    return writer;
}
/** The plan's header and this work's own part of the plan. Never the rest. */
function withUnit(writer, { state, terms }, only) {
    const { work, units, answers } = terms;
    const own = units.filter(({ position }) => only === undefined || position === only);
    const landed = new Set(state.landings.flatMap((landing) => landing.work.units));
    const earlier = (state.plan?.reading.units ?? []).filter(({ position }) => landed.has(position));
    const names = earlier.flatMap(({ produces, files }) => [...produces, ...files.create]);
    const scenarios = (0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_2__/* .scenariosOf */ .vh)(state, work).map(({ id, name, detail }) => `${name} (id: ${id})${detail ? `\n  ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(detail)}` : ""}`);
    withSpec(writer, state).quoteOrFile("The plan's header", "plan-header.md", state.plan?.reading.header, MAX_INLINE.header);
    return writer
        .quote("The unit", own.map(({ text }) => text).join("\n\n"), "markdown")
        .quote("The task", work.units.length === 0 ? (work.request ?? work.title) : undefined)
        .section("Its scenarios", bullets(scenarios))
        .section("Left to a person, so not for you", bullets(own.flatMap(({ forPerson }) => forPerson)))
        .quoteOrFile("What earlier units made", "earlier-names.md", [...new Set(names)].join(", "), MAX_INLINE.names)
        .quote("What the maintainers have said", answers.join("\n\n"));
}
function roundNote({ terms: { order, work, conflicts } }) {
    if (conflicts.length > 0)
        return `A merge of the target left conflicts. Resolve them, keeping what both sides meant, in:\n${bullets(conflicts)}`;
    if (order.duty === "code")
        return undefined;
    if (work.tests === "red")
        return "At least one of the unit's tests must fail now, for want of the unit's code.";
    return work.code
        ? "No test has to fail. Only the tests, fixtures and runner settings that the unit calls for change now; its code comes in a later round."
        : "This unit only adds tests. They must pass on the code as it is.";
}
function buildBrief(round, { prompt, duty }, feedback, only) {
    const { frozen } = round.terms;
    const { testing } = round.state.approved.rules;
    const commands = [...(testing.suites ?? []).flatMap(({ command }) => command ?? []), ...testing.checks];
    return withConventions(withUnit(new _brief_js__WEBPACK_IMPORTED_MODULE_1__/* .BriefWriter */ .Q(round.state, prompt), round, only), round.state, true)
        .section("This round", roundNote(round))
        .quoteOrFile("Locked tests that must pass", "locked-tests.md", frozen.map(_runners_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg).join("\n"), MAX_INLINE.outline)
        .quote("Commands that will judge the work", commands.join("\n"))
        .quoteOrFile("Why the last attempt was sent back", "feedback.md", feedback.join("\n\n"), MAX_INLINE.feedback)
        .finish(duty);
}
function reviewBrief(round, { prompt, duty }, { text, note, generated }) {
    const writer = new _brief_js__WEBPACK_IMPORTED_MODULE_1__/* .BriefWriter */ .Q(round.state, prompt);
    if (duty === "review-conventions")
        withConventions(writer, round.state, false);
    else
        withUnit(writer, round).section("This round", roundNote(round));
    return writer
        .section("About this diff", note)
        .section("Lock files", generated && `These changed too. Their diff is in ${writer.file("lock-files.diff", generated)}.`)
        .quote("The diff", text, "diff")
        .finish("review");
}
function planningBrief({ state }, { kind, lane, assignment, feedback }) {
    const { spec, plan, approved } = state;
    const { draft, answers = [] } = (0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_2__/* .attemptsOf */ .Or)(state, lane) ?? {};
    const writer = withSpec(new _brief_js__WEBPACK_IMPORTED_MODULE_1__/* .BriefWriter */ .Q(state, assignment.prompt), state);
    if (kind === "scenarios" && plan) {
        const open = spec?.reading.scenarios.filter(({ proof, command }) => !proof && !command) ?? [];
        writer
            .section("The plan", `Read ${writer.file("plan.md", plan.text)}.`)
            .quoteOrFile("Its units", "units.md", plan.reading.units.map((unit) => `${unit.position}. ${unit.title}`).join("\n"), MAX_INLINE.outline)
            .quoteOrFile("The spec's scenarios", "scenarios.md", bullets(open.map(({ id, name }) => `${name} (id: ${id})`)) || "None to tie.", MAX_INLINE.outline);
    }
    else {
        withConventions(writer, state, false)
            .quote("The requirement", `${approved.title}\n\n${approved.requirement ?? ""}`)
            .section("The commit that you are reading", state.proved)
            .quote("Your last draft", draft, "markdown");
    }
    return writer
        .quote("What the maintainers have said", answers.join("\n\n"))
        .quote("Why the last attempt was sent back", feedback.join("\n"))
        .finish(kind === "scenarios" ? "plan" : "draft");
}


/***/ }),

/***/ 82766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ withReadingCopy)
/* harmony export */ });
/* harmony import */ var _agents_steering_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92820);

/** A throwaway copy of a commit, without the files by which a branch could instruct or configure its reader. */
function withReadingCopy({ round: { store }, workshop }, commit, read) {
    return workshop.withCheckout("review", async (checkout) => {
        const steering = (await store.tree(commit).paths()).filter(_agents_steering_js__WEBPACK_IMPORTED_MODULE_0__/* .steersAgents */ .V);
        await checkout.reset(await store.without(commit, steering), commit);
        return read(checkout.dir);
    });
}


/***/ }),

/***/ 91534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ review_review)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/floors/review.js
var review = __webpack_require__(23444);
// EXTERNAL MODULE: ./build/pipeline/results.js
var results = __webpack_require__(21813);
// EXTERNAL MODULE: ./build/stages/ask.js + 2 modules
var ask = __webpack_require__(22787);
// EXTERNAL MODULE: ./build/stages/briefs.js
var briefs = __webpack_require__(33153);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
;// CONCATENATED MODULE: ./build/stages/diff-parts.js

const MAX_PART_CHARS = 200_000;
const MAX_PARTS = 10;
const LOCK_FILE = /^diff --git .*\/(package-lock\.json|pnpm-lock\.yaml|go\.sum|[^/]+\.lock)"?$/;
/** Packs pieces, in order, into as few texts as fit the limit. */
function packed(pieces) {
    const parts = [""];
    for (const piece of pieces) {
        if (parts.at(-1) !== "" && parts.at(-1).length + piece.length > MAX_PART_CHARS)
            parts.push("");
        parts[parts.length - 1] += piece;
    }
    return parts;
}
const headerOf = (file) => file.slice(0, `${file}\n`.indexOf("\n"));
/** Cuts a patch between files, and between lines where one file is too long. Nothing is left out. */
function partsOf(patch) {
    const files = patch.split(/(?<=\n)(?=diff --git )/);
    const isLockFile = (file) => LOCK_FILE.test(headerOf(file));
    const pieces = files
        .filter((file) => !isLockFile(file))
        .flatMap((file) => packed(file.split(/(?<=\n)/)).map((piece, index) => (index ? `${headerOf(file)} (continued)\n${piece}` : piece)));
    const texts = packed(pieces);
    if (texts.length > MAX_PARTS || texts.some(({ length }) => length > 2 * MAX_PART_CHARS)) {
        throw new outcome/* SetupError */.w3(`The diff has ${patch.length} characters, too many to review in ${MAX_PARTS} parts of ${MAX_PART_CHARS}. ` +
            "Split the unit, or keep generated files out of it.");
    }
    const generated = files.filter(isLockFile).join("");
    return texts.map((text, index) => ({
        text,
        generated: index === 0 ? generated : undefined,
        note: texts.length > 1
            ? `This is part ${index + 1} of ${texts.length}. The other parts get a review of their own, and the working copy holds them all.`
            : undefined,
    }));
}

// EXTERNAL MODULE: ./build/stages/reading-copy.js
var reading_copy = __webpack_require__(82766);
;// CONCATENATED MODULE: ./build/stages/review.js







const reply = schemas/* object */.Ikc({ verdict: schemas/* enum */.k5n(["approve", "reject"]), findings: schemas/* array */.YOg(results/* reviewFindingSchema */.$R) });
/** Has each review that is due, and that `isWanted`, judge the commit. `earlier` are the round's calls so far. */
async function review_review(job, commit, earlier, isWanted = () => true) {
    const { round, journal } = job;
    const { order, work } = round.terms;
    const due = (0,review/* reviewsDue */.kZ)(order, await round.diff(commit), await round.pathsSince(commit)).filter(isWanted);
    const calls = [];
    const verdicts = [];
    for (const assignment of due) {
        const { stage, from } = assignment;
        const verdict = { stage, from, commit, verdict: "approve", findings: [] };
        const families = new Set();
        for (const [index, part] of partsOf(await round.store.patch(from, commit)).entries()) {
            const brief = (0,briefs/* reviewBrief */.$U)(round, assignment, part);
            // Each call gets a fresh copy, so that one reviewer's edits cannot mislead the next.
            const asked = await journal(`${stage}-${commit}-${index}`, (0,ask/* askedSchema */.Q)(reply), () => (0,reading_copy/* withReadingCopy */.K)(job, commit, (cwd) => (0,ask/* ask */.k)(job, { assignment, unit: work.units[0], cwd, brief, reply, access: "read" }, [...earlier, ...calls])));
            if (asked.call)
                calls.push(asked.call);
            if ("stop" in asked)
                return { verdicts, calls, stop: asked.stop };
            families.add(asked.call.family);
            verdict.model = asked.call.model;
            verdict.findings.push(...asked.reply.findings);
            if (asked.reply.verdict === "reject")
                verdict.verdict = "reject";
        }
        // Parts that different families answered have no one family to vouch for them.
        verdicts.push({ ...verdict, family: families.size === 1 ? [...families][0] : undefined });
    }
    return { verdicts, calls };
}


/***/ }),

/***/ 16561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ Workshop),
/* harmony export */   v: () => (/* binding */ noJournal)
/* harmony export */ });
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82223);

const noJournal = (_name, _schema, make) => make();
/** Where the jobs of rounds do their work. */
class Workshop {
    store;
    sandbox;
    free = new Map();
    constructor(store, sandbox) {
        this.store = store;
        this.sandbox = sandbox;
    }
    /** A folder is used again by later rounds of the same job, since a reset costs less than a checkout. */
    async withCheckout(job, use) {
        const checkout = this.free.get(job)?.pop() ?? new _git_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .Checkout */ .R(this.store, await this.sandbox.folder(job));
        const value = await use(checkout);
        this.free.set(job, [...(this.free.get(job) ?? []), checkout]);
        return value;
    }
}


/***/ })

};
