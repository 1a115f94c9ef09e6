export const id = 800;
export const ids = [800];
export const modules = {

/***/ 800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/agents/names.js
var names = __webpack_require__(24687);
// EXTERNAL MODULE: ./build/git/bundle.js
var bundle = __webpack_require__(33779);
// EXTERNAL MODULE: ./build/github/artifacts.js
var artifacts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/floors/review.js
var floors_review = __webpack_require__(23444);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/order.js
var pipeline_order = __webpack_require__(42995);
// EXTERNAL MODULE: ./build/stages/gather.js + 1 modules
var gather = __webpack_require__(8914);
// EXTERNAL MODULE: ./build/stages/outputs.js + 1 modules
var outputs = __webpack_require__(33461);
// EXTERNAL MODULE: ./build/github/ticket.js
var github_ticket = __webpack_require__(58100);
;// CONCATENATED MODULE: ./build/github/closing.js







/** Collects what the jobs of a round handed on. An artifact that is gone or was swapped counts as a job that died. */
const closing = (ticket, receipts) => async ({ store, repository: { refs }, log }) => {
    const round = await (0,github_ticket/* roundOf */.O7)(store, ticket, refs);
    await refs.fetch([...round.commits, round.state.head]);
    const orNothing = async (receipt, read) => receipt
        ? read().catch((error) => void log(`A job's output was not used: ${(0,outcome/* messageOf */.bD)(error)}`))
        : undefined;
    const receive = (receipt, schema) => orNothing(receipt, async () => (0,github_ticket/* handedOn */.Uz)(schema).parse((await (0,artifacts/* download */.R)(store, receipt)).value));
    const [build, prove, ...reviews] = await Promise.all([
        orNothing(receipts.build, () => (0,github_ticket/* receiveBuild */.I6)(store, receipts.build)),
        receive(receipts.prove, outputs/* proveOutputSchema */.L4),
        ...receipts.reviews.map((receipt) => receive(receipt, outputs/* reviewOutputSchema */.Zb)),
    ]);
    const stop = [build, prove, ...reviews].find((handed) => handed?.stop)?.stop;
    const evidence = await (0,gather/* gather */.kg)(round, {
        build: build?.output,
        prove: prove?.output,
        reviews: reviews.flatMap((each) => each?.output ?? []),
        stop,
    });
    const { order } = round;
    const jobs = (0,pipeline_order/* jobsOf */.a)(order);
    const { diff, verdicts, pathsSince } = evidence;
    const wasJudged = (0,gather/* commitToJudge */.eS)(round, build?.output) !== undefined;
    const due = order.kind === "change" && diff && wasJudged ? (0,floors_review/* reviewsDue */.kZ)(order, diff, pathsSince) : [];
    const lost = evidence.stop
        ? undefined
        : ((build ? undefined : jobs.build) ??
            due.find(({ stage }) => !verdicts.some((verdict) => verdict.stage === stage)));
    if (lost)
        evidence.calls.push({ duty: "lost", role: lost.role });
    const crashed = lost !== undefined || (wasJudged && jobs.prove && !prove);
    return { type: "close", lease: ticket.lease, holder: ticket.holder, evidence: { ...evidence, crashed } };
};

// EXTERNAL MODULE: ./build/driver/wake.js + 2 modules
var wake = __webpack_require__(99029);
// EXTERNAL MODULE: ./build/pipeline/replay.js
var replay = __webpack_require__(49640);
// EXTERNAL MODULE: ./build/views/narrate.js
var narrate = __webpack_require__(62758);
// EXTERNAL MODULE: ./build/github/acts.js
var acts = __webpack_require__(94709);
// EXTERNAL MODULE: ./build/github/campaign.js
var github_campaign = __webpack_require__(42946);
// EXTERNAL MODULE: ./build/pipeline/documents.js
var documents = __webpack_require__(92709);
// EXTERNAL MODULE: ./build/pipeline/gate.js
var pipeline_gate = __webpack_require__(59104);
// EXTERNAL MODULE: ./build/pipeline/record.js
var record = __webpack_require__(8562);
// EXTERNAL MODULE: ./build/pipeline/settings.js
var pipeline_settings = __webpack_require__(57882);
// EXTERNAL MODULE: ./build/github/ingest-issue.js
var ingest_issue = __webpack_require__(22634);
// EXTERNAL MODULE: ./build/github/issue-text.js + 1 modules
var issue_text = __webpack_require__(40440);
// EXTERNAL MODULE: ./build/github/locate.js
var locate = __webpack_require__(85714);
// EXTERNAL MODULE: ./build/github/site.js
var github_site = __webpack_require__(12395);
;// CONCATENATED MODULE: ./build/github/hear.js











/** The labels that start a pipeline. The settings cost a fetch, so a running issue reads them only for a new label. */
async function triggersFor(site, state) {
    const known = [...(0,pipeline_settings/* labelRules */.u2)({}).keys(), state?.approved.label?.toLowerCase(), site.event?.label?.toLowerCase()];
    const builtIn = known.slice(0, -1).filter((label) => label !== undefined);
    const added = known.at(-1);
    if (state && (!added || builtIn.includes(added)))
        return builtIn;
    // With broken settings, the label that woke us is heard, and answered with what is broken.
    const settings = await (0,ingest_issue/* trackerSettings */.OV)(site).catch(() => undefined);
    return [...builtIn, ...(settings ? (0,pipeline_settings/* labelRules */.u2)(settings.value.labels).keys() : added ? [added] : [])];
}
async function referTo(site, repository) {
    const { repositories } = (await (0,ingest_issue/* trackerSettings */.OV)(site)).value;
    const allowed = repositories.find((name) => name.toLowerCase() === repository.toLowerCase());
    if (!allowed)
        throw new outcome/* SetupError */.w3(`${repository} is not among the \`repositories\` in the settings. Add it there, then add the label again.`);
    const { octokit, at } = (0,locate/* targetOf */.$r)(site, allowed);
    const there = await octokit.rest.repos.get(at).catch(() => undefined);
    if (!there)
        throw new outcome/* SetupError */.w3(`The App's token cannot reach ${allowed}. Install the App there, and list it in \`app-repositories\`.`);
    const here = await site.tracker.octokit.rest.repos.get(site.tracker.at);
    if (there.data.private && !here.data.private) {
        throw new outcome/* SetupError */.w3(`${allowed} is private, and its code would show in this public repository's runs. Use a private tracker.`);
    }
    return { type: "refer", repository: allowed };
}
async function freeze(site, act, state) {
    const label = act.what === "label" ? act.label : state?.approved.label;
    if (state?.approved.campaign)
        throw new outcome/* SetupError */.w3("A piece of a campaign keeps its campaign's plan. Use `/slicegate fix` or `/slicegate retry`.");
    if (!label)
        throw new outcome/* SetupError */.w3("Nothing has started here. Add a label such as ai-planned, or take it off and add it again.");
    const sources = await (0,issue_text/* sourcesAt */.w)(site, act);
    const wanted = sources.repository ?? site.tracker.name;
    if (wanted.toLowerCase() !== site.target.name.toLowerCase()) {
        if ((0,github_site/* isElsewhere */.l5)(site))
            throw new outcome/* SetupError */.w3(`This issue targets ${site.target.name}. Open a new issue for ${wanted}.`);
        return referTo(site, wanted);
    }
    const approved = await (0,ingest_issue/* ingestIssue */.eM)(site, sources, label, state);
    if (!state && (await site.repository.tipOf(approved.branch))) {
        throw new outcome/* SetupError */.w3(`The branch ${approved.branch} exists, and has no record. Rename or delete it, then add the label again.`);
    }
    return { type: "freeze", source: act.source, approved };
}
/** Whoever approves may be looking at an edit that is not what would run. */
async function checkPlanStands(site, act, { approved }) {
    const now = await (0,ingest_issue/* documentsIn */.aV)(site, await (0,issue_text/* sourcesAt */.w)(site, act), await (0,ingest_issue/* tipOf */.nM)(site, site.target));
    if (["spec", "plan"].some((name) => now[name] && (0,documents/* normalised */.Z7)(now[name].text) !== approved[name]?.text)) {
        throw new outcome/* SetupError */.w3("The spec or the plan has changed since it was frozen. Comment `/slicegate replan` to take the new one.");
    }
}
async function requestedChanges({ target: { octokit, at } }, { review, on }) {
    const where = { ...at, pull_number: on.number, review_id: review.databaseId, per_page: 100 };
    const comments = await octokit.paginate(octokit.rest.pulls.listCommentsForReview, where);
    const findings = comments.map(({ path, line, body }) => (0,floors_review/* describeFinding */.jb)({ severity: "blocking", path, line, message: body }));
    return [review.body, ...findings].join("\n").trim();
}
async function moveFor(site, act, state) {
    const { source } = act;
    if (!(await site.mayWrite(act.actor))) {
        const again = act.what === "label" ? `take ${act.label} off and add it again` : "do that";
        throw new outcome/* SetupError */.w3(`@${source.by} is not a person with write access, so this does not count. Ask a maintainer to ${again}.`);
    }
    if (act.what === "label")
        return freeze(site, act, state);
    if (act.what === "review")
        return { type: "command", source, command: "fix", text: await requestedChanges(site, act) };
    const { word: command, text, comment } = act;
    if (!(0,acts/* isCommand */.y9)(command))
        throw new outcome/* SetupError */.w3(`The commands are ${record/* commandNames */.oQ.join(", ")}. Write one after \`/slicegate\`.`);
    if (comment.lastEditedAt)
        throw new outcome/* SetupError */.w3("An edited comment does not count as a command. Post a new one.");
    if (command === "replan")
        return freeze(site, act, state);
    const gate = command === "approve" && state ? (0,pipeline_gate/* planGate */.f)(state) : undefined;
    if (gate && state)
        await checkPlanStands(site, act, state);
    return {
        type: "command",
        source,
        command,
        text: command === "pause" ? `Paused by @${source.by}.` : text,
        digest: gate?.digest,
    };
}
/**
 * Hears each new label, command and review, in order. This comes before the wake-up closes its round, so an approval
 * that was written before the gate showed its plan meets no gate, and counts for nothing.
 */
async function hearPeople(site, draft, triggers) {
    for (const act of (0,acts/* unheard */.yt)(draft.record, (0,acts/* actsOn */.Rm)(site.issue, site.pulls, triggers))) {
        if ((0,locate/* referralIn */.tp)(draft.record))
            return;
        const isStranger = act.what !== "label" && draft.record.entries.length === 0 && !(await site.mayWrite(act.actor));
        if (!isStranger)
            await draft.hear(act.source, () => moveFor(site, act, draft.state));
    }
}

// EXTERNAL MODULE: ./build/github/issue-page.js
var issue_page = __webpack_require__(75349);
// EXTERNAL MODULE: ./build/github/observe.js
var observe = __webpack_require__(29946);
// EXTERNAL MODULE: ./build/github/publish.js + 1 modules
var publish = __webpack_require__(11168);
// EXTERNAL MODULE: ./build/github/records.js
var records = __webpack_require__(58316);
// EXTERNAL MODULE: ./build/github/snapshot.js
var snapshot = __webpack_require__(42444);
;// CONCATENATED MODULE: ./build/github/drive.js













async function wakeOthers(site, { sealed: { record }, first, due }, begun) {
    const state = (0,replay/* replay */.e)(record);
    if (!state)
        return;
    if (due?.do === "lease")
        await (0,github_site/* dispatch */.JD)(site, site.issue.number);
    if (state.pieces.size > 0 && due?.do === "idle")
        await (0,github_campaign/* beginPieces */.Dv)(site, state, begun);
    const letsGo = (state.delivered ?? state.paused) !== undefined && record.entries.length > first;
    const { campaign } = state.approved;
    if (letsGo && campaign)
        await (0,github_site/* dispatch */.JD)(site, (0,github_site/* numberOf */.rl)(campaign.issue));
    if (!letsGo || campaign)
        return;
    await (0,publish/* comfort */.vw)(site, "The turn of the waiting issues", async () => {
        for (const { number } of await (0,snapshot/* readOpenIssues */.F8)(site.tracker, [(0,issue_page/* stepLabel */.vO)("queued")]))
            await (0,github_site/* dispatch */.JD)(site, number);
    });
}
/** One wake-up for one issue, whatever the event was. */
async function drive(host, number, purpose) {
    const { site, sealed } = await (0,locate/* locate */.x5)(host, number);
    const triggers = await triggersFor(site, (0,replay/* replay */.e)(sealed.record));
    const close = purpose.job === "close" ? await purpose.closing?.(site) : undefined;
    let begun = [];
    const woken = await (0,wake/* wake */.r)({
        repository: site.repository,
        now: () => new Date().toISOString(),
        known: sealed,
        lease: purpose.job === "open" ? { holder: (0,github_site/* holderOf */.Kd)(host), most: 1 } : undefined,
        split: (0,github_campaign/* splitter */.Uo)(site),
        waitsFor: (record) => (0,records/* waitsFor */.i)(site, record),
        observe: async (draft) => {
            await (0,observe/* endDeadLeases */.DC)(site, draft, close?.lease);
            await hearPeople(site, draft, triggers);
            const refusal = close && draft.attempt(close);
            if (refusal)
                host.log(refusal);
            await (0,observe/* watchPulls */.OQ)(site, draft);
            (0,observe/* pauseIfTold */.vk)(site, draft);
            await (0,observe/* watchQueue */.Bh)(site, draft);
            begun = await (0,github_campaign/* receivePieces */.tU)(site, draft);
        },
    });
    for (const { text } of (0,narrate/* narrate */.s)(woken.sealed.record, woken.first))
        host.log(text);
    if ((0,locate/* referralIn */.tp)(woken.sealed.record))
        return drive(host, number, purpose);
    // A round is leased by now, and a failure here must not strand it.
    const merged = await (0,publish/* publish */.mk)(site, woken, (0,acts/* actsOn */.Rm)(site.issue, site.pulls, triggers)).catch((error) => {
        if (woken.leased.length === 0 && woken.due?.do !== "lease")
            throw error;
        host.log(`The pull request was not brought up to date: ${error.message}`);
        return false;
    });
    await wakeOthers(site, woken, begun);
    // A merge by GITHUB_TOKEN starts no run, so this one goes on to delivery.
    return merged ? drive(host, number, { job: "close" }) : { site, woken };
}

// EXTERNAL MODULE: ./build/github/event.js + 3 modules
var github_event = __webpack_require__(54184);
// EXTERNAL MODULE: ./build/stages/round.js + 2 modules
var stages_round = __webpack_require__(12283);
// EXTERNAL MODULE: ./build/actions/host.js + 1 modules
var actions_host = __webpack_require__(81447);
// EXTERNAL MODULE: ./build/actions/with-store.js
var with_store = __webpack_require__(22178);
;// CONCATENATED MODULE: ./build/actions/driver.js















/** Tells the workflow which jobs the leased round needs, and which secret each gets. */
async function outputsOf({ site, woken: { sealed, leased } }) {
    const [{ lease } = { lease: undefined }] = leased;
    if (lease === undefined || !sealed.seal)
        return {};
    const round = new stages_round/* Round */.h(sealed.record, lease, site.store);
    const { agents, setupAction } = round.state.approved.rules;
    const ticket = {
        issue: site.issue.number,
        key: sealed.record.issue,
        seal: sealed.seal,
        lease,
        holder: (0,github_site/* holderOf */.Kd)(site),
    };
    if ((0,github_site/* isElsewhere */.l5)(site)) {
        const commits = [...round.commits, round.state.base];
        await site.repository.refs.fetch(commits);
        const all = [...new Set([sealed.seal, ...commits])];
        ticket.source = await (0,artifacts/* upload */.S)(site.store, "source", all, { "commits.pack": await (0,bundle/* packOf */.FM)(site.store, all) });
    }
    const { build, prove, reviews } = (0,pipeline_order/* jobsOf */.a)(round.order);
    const keyOf = (job) => job ? ((0,names/* keyNameOf */.a)((agents[job.role] ?? agents.builder).use) ?? "command") : "";
    return {
        ticket: JSON.stringify(ticket),
        build: keyOf(build),
        prove: String(prove),
        review: keyOf(reviews[0]),
        setup: String(setupAction && prove),
    };
}
function run() {
    return (0,with_store/* withStore */.a)(async (store) => {
        const event = (0,github_event/* readEvent */.j_)();
        const host = (0,actions_host/* hostOf */.w)(store, event);
        const ticket = core.getInput("ticket") ? (0,github_ticket/* parseTicket */.sH)(core.getInput("ticket")) : undefined;
        const issue = ticket?.issue ?? (await (0,github_event/* route */.wE)(host, event));
        if (issue === undefined)
            return outcome/* pass */.IX;
        const receipts = {
            build: core.getInput("build"),
            prove: core.getInput("prove"),
            reviews: core.getInput("review").split(/\s+/).filter(Boolean),
        };
        const driven = await drive(host, issue, ticket ? { job: "close", closing: closing(ticket, receipts) } : { job: "open" });
        const { sealed, first, leased } = driven.woken;
        const { record } = sealed;
        if (record.entries.length > first) {
            await (0,publish/* comfort */.vw)(host, "The record's artifact", () => (0,artifacts/* upload */.S)(store, `record-${record.issue}-${record.entries.length}`, record));
        }
        // A wait is no failure of the job, and nor is a stop that an earlier run has reported.
        const due = leased.length === 0 && record.entries.length > first ? (0,publish/* standingOf */.YP)(driven.woken) : undefined;
        const stop = due?.do === "halt" && due.halt.outcome !== "wait" ? due.halt : undefined;
        return { ...(stop ? { outcome: stop.outcome, reason: stop.reason } : outcome/* pass */.IX), outputs: await outputsOf(driven) };
    });
}


/***/ }),

/***/ 33779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FM: () => (/* binding */ packOf),
/* harmony export */   cj: () => (/* binding */ bundleOf),
/* harmony export */   kk: () => (/* binding */ unbundle),
/* harmony export */   l1: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


const REF = "refs/handed-on";
/** One commit, for a store that has its parents. Its hash stays the same, so verdicts on it stay valid. */
async function bundleOf(store, commit) {
    await store.git.text(["update-ref", REF, commit]);
    return store.git.bytes(["bundle", "create", "--quiet", "-", REF, "--not", `${commit}^@`]);
}
async function unbundle(store, path) {
    await store.git.text(["bundle", "unbundle", path]);
}
/** Commits with all their files and none of their history, for a job that has no token to fetch them with. */
async function packOf(store, commits) {
    const objects = await store.git.text(["rev-list", "--objects", "--no-walk", ...commits]);
    return store.git.bytes(["pack-objects", "--quiet", "--stdout"], { input: `${objects}\n` });
}
async function unpack(store, path, commits) {
    await store.git.text(["index-pack", "--stdin"], { input: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path) });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store.dir, "shallow"), commits.map((commit) => `${commit}\n`).join(""));
}


/***/ }),

/***/ 40273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ download),
/* harmony export */   S: () => (/* binding */ upload)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const client = async () => (await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(9645)]).then(__webpack_require__.bind(__webpack_require__, 9645))).default;
const sha256 = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(bytes).digest("hex");
const MAIN = "output.json";
/**
 * Returns a receipt to pass on as the job's output. Any job of a run can replace its artifacts, and none can
 * replace another's outputs. `value` names commits by hash, which vouches for a bundle among the `files`.
 */
async function upload(store, name, value, files = {}) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store.dir, "upload-"));
    const all = Object.entries({ ...files, [MAIN]: JSON.stringify(value) });
    for (const [path, content] of all) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path)), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path), content);
    }
    const unique = `slicegate-${name}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}`;
    const { id } = await (await client()).uploadArtifact(unique, all.map(([path]) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path)), folder);
    return `${id}:${sha256(JSON.stringify(value))}`;
}
/** Rejects unless the artifact is the one that the receipt is for. */
async function download(store, receipt) {
    const [id, digest] = receipt.split(":");
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store.dir, "download-"));
    await (await client()).downloadArtifact(Number(id), { path: folder });
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, MAIN));
    if (sha256(bytes) !== digest)
        throw new Error(`Artifact ${id} is not what its job uploaded.`);
    return { value: JSON.parse(bytes.toString()), folder };
}


/***/ }),

/***/ 58100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ receiveBuild),
/* harmony export */   O7: () => (/* binding */ roundOf),
/* harmony export */   Uz: () => (/* binding */ handedOn),
/* harmony export */   sH: () => (/* binding */ parseTicket),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42047);
/* harmony import */ var _git_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33779);
/* harmony import */ var _git_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84614);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97072);
/* harmony import */ var _pipeline_approved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92296);
/* harmony import */ var _pipeline_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21813);
/* harmony import */ var _stages_outputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33461);
/* harmony import */ var _stages_round_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12283);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40273);










/** What the open job tells the others: which round, in which seal of which record. */
const ticketSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    issue: zod__WEBPACK_IMPORTED_MODULE_9__/* .int */ .Whr(),
    key: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    seal: _pipeline_approved_js__WEBPACK_IMPORTED_MODULE_4__/* .hash */ .tW,
    lease: zod__WEBPACK_IMPORTED_MODULE_9__/* .int */ .Whr(),
    holder: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    /** The receipt of the commits, where the target is a repository that the jobs' token cannot read. */
    source: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
});
function parseTicket(text) {
    try {
        return ticketSchema.parse(JSON.parse(text));
    }
    catch {
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3("The input `ticket` is not one. Pass on the output `ticket` of the open job.");
    }
}
/** Where a job gets commits: from the open job's artifact if there is one, else from the repository. */
async function sourceOf(store, { source }, remote) {
    if (!source)
        return remote;
    const { value, folder } = await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_8__/* .download */ .R)(store, source);
    await (0,_git_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .unpack */ .l1)(store, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "commits.pack"), zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(_pipeline_approved_js__WEBPACK_IMPORTED_MODULE_4__/* .hash */ .tW).parse(value));
    return { fetch: () => Promise.resolve() };
}
async function roundOf(store, { key, seal, lease }, source) {
    await source.fetch([seal]);
    return new _stages_round_js__WEBPACK_IMPORTED_MODULE_7__/* .Round */ .h(await (0,_git_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .readSeal */ .K)(store, key, seal), lease, store);
}
/** What a job hands on: its output, or why it could not work. */
const handedOn = (output) => zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ output: output.optional(), stop: _pipeline_results_js__WEBPACK_IMPORTED_MODULE_5__/* .stoppedSchema */ .r$.optional() });
/** The build job's output, with its commit in the store. The round's own commits must be there already. */
async function receiveBuild(store, receipt) {
    const { value, folder } = await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_8__/* .download */ .R)(store, receipt);
    const handed = handedOn(_stages_outputs_js__WEBPACK_IMPORTED_MODULE_6__/* .buildOutputSchema */ .t0).parse(value);
    const commit = handed.output?.commit;
    if (commit && !(await store.commit(commit))) {
        await (0,_git_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .unbundle */ .kk)(store, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "commit.bundle"));
        if (!(await store.commit(commit)))
            throw new Error("The bundle does not hold the commit that the build job named.");
    }
    return handed;
}


/***/ }),

/***/ 33461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t0: () => (/* binding */ buildOutputSchema),
  L4: () => (/* binding */ proveOutputSchema),
  Zb: () => (/* binding */ reviewOutputSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/pipeline/approved.js
var approved = __webpack_require__(92296);
// EXTERNAL MODULE: ./build/pipeline/evidence.js
var evidence = __webpack_require__(74034);
// EXTERNAL MODULE: ./build/pipeline/results.js
var results = __webpack_require__(21813);
;// CONCATENATED MODULE: ./build/runners/raw-run.js

const rawRunSchema = schemas/* object */.Ikc({
    suite: schemas/* object */.Ikc({
        dir: schemas/* string */.YjP(),
        runner: schemas/* string */.YjP().optional(),
        command: schemas/* string */.YjP().optional(),
        report: schemas/* string */.YjP().optional(),
    }),
    root: schemas/* string */.YjP(),
    exitCode: schemas/* number */.aig().int().nullable(),
    ended: schemas/* enum */.k5n(["timeout", "flood", "aborted"]).optional(),
    output: schemas/* string */.YjP(),
    reports: schemas/* array */.YOg(schemas/* string */.YjP()),
    fault: schemas/* string */.YjP().optional(),
    files: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    homes: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional(),
});

;// CONCATENATED MODULE: ./build/stages/outputs.js





// What one job hands to the next. On GitHub it travels as an artifact.
const buildOutputSchema = schemas/* object */.Ikc({
    claim: evidence/* claimSchema */.q,
    commit: approved/* hash */.tW.optional(),
    calls: schemas/* array */.YOg(results/* callSchema */.af),
    setbacks: schemas/* array */.YOg(schemas/* array */.YOg(results/* failureSchema */.Ig)),
});
const commandResults = schemas/* array */.YOg(schemas/* object */.Ikc({ command: schemas/* string */.YjP(), passed: schemas/* boolean */.zMY(), output: schemas/* string */.YjP() }));
const runs = schemas/* array */.YOg(rawRunSchema);
const proveOutputSchema = schemas/* object */.Ikc({
    commit: approved/* hash */.tW,
    setup: commandResults,
    runs,
    again: runs.optional(),
    withoutNewTests: runs.optional(),
    commands: commandResults,
    altered: approved/* strings */.P$,
});
const reviewOutputSchema = schemas/* object */.Ikc({
    verdicts: schemas/* array */.YOg(results/* verdictSchema */.$D),
    calls: schemas/* array */.YOg(results/* callSchema */.af),
    stop: results/* stoppedSchema */.r$.optional(),
});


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


/***/ })

};
