export const id = 8133;
export const ids = [8133];
export const modules = {

/***/ 81447:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ hostOf)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/agents/available.js
var available = __webpack_require__(1464);
// EXTERNAL MODULE: ./build/github/api.js
var api = __webpack_require__(40654);
// EXTERNAL MODULE: ./build/github/event.js + 3 modules
var github_event = __webpack_require__(54184);
;// CONCATENATED MODULE: ./build/github/people.js

/** True only for a human account with write access. GitHub reports triage as `read`, and maintain as `write`. */
function writersOf({ octokit, at }) {
    const known = new Map();
    const look = (username) => octokit.rest.repos.getCollaboratorPermissionLevel({ ...at, username }).then(({ data }) => data.permission === "admin" || data.permission === "write", (error) => {
        if ((0,api/* statusOf */.c)(error) !== 404)
            throw error;
        return false;
    });
    return (actor) => {
        if (actor?.__typename !== "User")
            return Promise.resolve(false);
        if (!known.has(actor.login))
            known.set(actor.login, look(actor.login));
        return known.get(actor.login);
    };
}

// EXTERNAL MODULE: ./build/actions/log.js
var log = __webpack_require__(90622);
;// CONCATENATED MODULE: ./build/actions/host.js






function hostOf(store, event) {
    const { GITHUB_REPOSITORY = "", GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT = "1", GITHUB_WORKFLOW_REF = "" } = process.env;
    const tracker = (0,api/* connect */.N)(GITHUB_REPOSITORY, core.getInput("token", { required: true }));
    let defaultBranch = event.repository?.default_branch;
    return {
        store,
        tracker,
        appToken: core.getInput("app-token") || undefined,
        mayWrite: writersOf(tracker),
        available: (0,available/* programsWithKeys */.Q)(core.getInput("keys").split(/\s+/)),
        run: { id: Number(GITHUB_RUN_ID), attempt: Number(GITHUB_RUN_ATTEMPT) },
        workflow: /\/workflows\/([^@]+)@/.exec(GITHUB_WORKFLOW_REF)?.[1] ?? "slicegate.yml",
        // A scheduled run's event does not name it.
        defaultBranch: async () => (defaultBranch ??= (await tracker.octokit.rest.repos.get(tracker.at)).data.default_branch),
        event: (0,github_event/* issueIn */.f0)(event),
        log: log/* log */.R,
    };
}


/***/ }),

/***/ 90622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ log)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);

/** The runner acts on `::` at the start of a line and on `##[` anywhere, so foreign text gets neither. */
function log(line) {
    process.stdout.write(`slicegate: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line), 2000).replaceAll("##[", "## [")}\n`);
}


/***/ }),

/***/ 22178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withStore)
/* harmony export */ });
/* harmony import */ var _git_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29579);

async function withStore(use) {
    const store = await _git_store_js__WEBPACK_IMPORTED_MODULE_0__/* .Store */ .i.create();
    return use(store).finally(() => store.close());
}


/***/ }),

/***/ 94709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rm: () => (/* binding */ actsOn),
/* harmony export */   y9: () => (/* binding */ isCommand),
/* harmony export */   yt: () => (/* binding */ unheard)
/* harmony export */ });
/* harmony import */ var _pipeline_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8562);

const isCommand = (word) => _pipeline_record_js__WEBPACK_IMPORTED_MODULE_0__/* .commandNames */ .oQ.some((name) => name === word);
const by = (id, actor, at) => ({
    source: { id, by: actor?.login ?? "ghost" },
    at,
    actor,
});
function commandsIn(comments, on) {
    return comments.flatMap((comment) => {
        const [, word, text = ""] = /^\/slicegate(?!\S)\s*([^\s:,.!]*)[:,.!]?([^]*)$/i.exec(comment.body.trim()) ?? [];
        // Bots get no reply, so that two of them cannot keep each other busy.
        if (word === undefined || comment.author?.__typename !== "User")
            return [];
        return [
            {
                ...by(comment.id, comment.author, comment.createdAt),
                what: "comment",
                comment,
                word: word.toLowerCase(),
                text: text.trim(),
                on,
            },
        ];
    });
}
/** In the order in which they happened. `labels` are those that start a pipeline, in lower case. */
function actsOn(issue, pulls, labels) {
    const labellings = issue.labels
        .filter((label) => labels.includes(label.toLowerCase()))
        .flatMap((label) => issue.timelineItems.findLast((event) => event.label.name === label) ?? [])
        .map(({ id, actor, createdAt, label }) => ({ ...by(id, actor, createdAt), what: "label", label: label.name }));
    const reviews = pulls.flatMap((on) => on.reviews
        .filter(({ state, author }) => state === "CHANGES_REQUESTED" && author?.__typename === "User")
        .map((review) => ({
        ...by(review.id, review.author, review.submittedAt ?? ""),
        what: "review",
        review,
        on,
    })));
    const commands = [
        ...commandsIn(issue.comments, "issue"),
        ...pulls.flatMap((pull) => commandsIn(pull.comments, pull)),
    ];
    return [...labellings, ...commands, ...reviews].sort((a, b) => a.at.localeCompare(b.at));
}
function unheard({ entries }, acts) {
    const heard = new Set(entries.flatMap((entry) => ("source" in entry ? entry.source.id : [])));
    return acts.filter(({ source }) => !heard.has(source.id));
}


/***/ }),

/***/ 42946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ beginPieces),
/* harmony export */   Uo: () => (/* binding */ splitter),
/* harmony export */   of: () => (/* binding */ PIECE_LABEL),
/* harmony export */   tU: () => (/* binding */ receivePieces)
/* harmony export */ });
/* harmony import */ var _driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19440);
/* harmony import */ var _driver_wake_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99029);
/* harmony import */ var _pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42002);
/* harmony import */ var _pipeline_replay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49640);
/* harmony import */ var _pipeline_schedule_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99386);
/* harmony import */ var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59522);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51065);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4854);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85714);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12395);










const PIECE_LABEL = "slicegate:piece";
/** Makes the sub-issue for a unit, or finds the one that an earlier attempt made. */
function splitter(site) {
    const { octokit, at } = site.tracker;
    let earlier;
    return async (draft, unit) => {
        const state = (0,_pipeline_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L)(draft.record);
        const work = state.works.find(({ units }) => units[0] === unit);
        const marker = `<!-- slicegate piece ${site.issue.number} ${unit} -->`;
        earlier ??= octokit.paginate(octokit.rest.issues.listForRepo, {
            ...at,
            labels: PIECE_LABEL,
            state: "all",
            per_page: 100,
        });
        const text = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__/* .unitsOf */ .$J)(state, work)
            .map((each) => each.text)
            .join("\n\n"), 30_000);
        const body = `${marker}\nA piece of the campaign in #${site.issue.number}. It is built from the plan that was frozen there.\n\n${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .fenced */ .OF)(text, "markdown")}`;
        const piece = (await earlier).find((each) => each.user?.type === "Bot" && each.body?.startsWith(marker)) ??
            (await octokit.rest.issues.create({ ...at, title: (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(work.title, 200), body, labels: [PIECE_LABEL] })).data;
        await octokit.rest.issues
            .addSubIssue({ ...at, issue_number: site.issue.number, sub_issue_id: piece.id })
            .catch((error) => site.log(`#${piece.number} was not linked as a sub-issue: ${error.message}`));
        return (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .keyOf */ .TN)(site, piece.number);
    };
}
/** A piece merges into the campaign's branch, not the target, so only a supervised campaign has a person do that. */
function approvalOfPiece(campaign, state, work, piece, base) {
    const { approved, spec, plan } = state;
    const { rules, manifest } = approved;
    const steps = manifest.steps.filter((step) => (0,_pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .stagesOf */ .ZL)(step)[0]?.scope === "unit");
    return {
        title: work.title,
        repository: approved.repository,
        target: approved.branch,
        base,
        branch: (0,_driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .branchOf */ .W0)(piece),
        rules: { ...rules, smoke: undefined, autonomy: rules.autonomy === "supervised" ? "standard" : "autonomous" },
        manifest: { name: `${manifest.name} piece`, steps },
        spec,
        plan,
        notices: [],
        campaign: { issue: campaign, work, scenarios: (0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__/* .scenariosOf */ .vh)(state, work) },
    };
}
/** Takes in each piece that is delivered. Returns the works whose pieces are under way. */
async function receivePieces(site, draft) {
    const { state } = draft;
    const begun = [];
    for (const work of state ? (0,_pipeline_schedule_js__WEBPACK_IMPORTED_MODULE_9__/* .worksLeft */ .c3)(state) : []) {
        const key = state?.pieces.get(work.units[0]);
        const piece = key === undefined ? undefined : (await (0,_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryOf */ ._M)(site, site.target, key).load()).record;
        const theirs = piece && (0,_pipeline_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .replay */ .e)(piece);
        if (piece && theirs?.delivered)
            draft.attempt({ type: "receive", piece });
        else if (theirs)
            begun.push(work);
    }
    return begun;
}
/** Freezes each piece whose turn has come, on the campaign's branch as it is now, and wakes it. */
async function beginPieces(site, state, begun) {
    const base = await site.repository.tipOf(state.approved.branch);
    for (let work = (0,_pipeline_schedule_js__WEBPACK_IMPORTED_MODULE_9__/* .workDue */ .Ob)(state, begun, begun.length); base && work; work = (0,_pipeline_schedule_js__WEBPACK_IMPORTED_MODULE_9__/* .workDue */ .Ob)(state, begun, begun.length)) {
        const key = state.pieces.get(work.units[0]);
        if (!key)
            return;
        const approved = approvalOfPiece(site.repository.issue, state, work, key, base);
        const source = { id: "campaign", by: `#${site.issue.number}` };
        const now = () => new Date().toISOString();
        if (approved.repository) {
            const { repository } = approved;
            const pointer = (0,_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryOf */ ._M)(site, site.tracker, String((0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .numberOf */ .rl)(key)));
            await (0,_driver_wake_js__WEBPACK_IMPORTED_MODULE_1__/* .wake */ .r)({ repository: pointer, now, observe: (draft) => void draft.attempt({ type: "refer", repository }) });
        }
        await (0,_driver_wake_js__WEBPACK_IMPORTED_MODULE_1__/* .wake */ .r)({
            repository: (0,_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryOf */ ._M)(site, site.target, key),
            now,
            observe: (draft) => void draft.attempt({ type: "freeze", source, approved }),
        });
        await (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .dispatch */ .JD)(site, (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .numberOf */ .rl)(key));
        begun.push(work);
    }
}


/***/ }),

/***/ 54184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f0: () => (/* binding */ issueIn),
  j_: () => (/* binding */ readEvent),
  wE: () => (/* binding */ route)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var classic_schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/coerce.js


function string(params) {
    return api/* _coercedString */.K_(classic_schemas/* ZodString */.NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

// EXTERNAL MODULE: ./build/driver/git-repository.js
var git_repository = __webpack_require__(19440);
// EXTERNAL MODULE: ./build/git/refs.js
var refs = __webpack_require__(26713);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/github/ingest-issue.js
var ingest_issue = __webpack_require__(22634);
// EXTERNAL MODULE: ./build/github/locate.js
var locate = __webpack_require__(85714);
// EXTERNAL MODULE: ./build/git/history.js
var git_history = __webpack_require__(86643);
// EXTERNAL MODULE: ./build/pipeline/record.js
var pipeline_record = __webpack_require__(8562);
// EXTERNAL MODULE: ./build/pipeline/replay.js
var replay = __webpack_require__(49640);
// EXTERNAL MODULE: ./build/stages/commit-message.js
var commit_message = __webpack_require__(5831);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/github/records.js
var github_records = __webpack_require__(58316);
// EXTERNAL MODULE: ./build/github/statuses.js
var github_statuses = __webpack_require__(51446);
;// CONCATENATED MODULE: ./build/github/other-pulls.js








/**
 * Required statuses are needed on every pull request. One that is not Slicegate's gets "not applicable", unless it
 * would bring in a commit that Slicegate has not delivered. A status belongs to the commit and not to the pull request,
 * so `base` is what has landed, never a branch that the author chose.
 */
async function judgeOtherCommit(host, commit, base) {
    const { store, tracker } = host;
    const { refs } = (0,locate/* repositoryOf */._M)(host, tracker, "");
    await refs.fetch([commit, base], "shared");
    const log = await store.git.text(["log", "--format=%H%n%B", "-F", `--grep=${commit_message/* STAMP */.Cq}`, commit, "--not", base, "--"]);
    const lines = (0,git_history/* linesOf */.Dx)(log);
    const keys = lines.filter((line) => line.startsWith(commit_message/* STAMP */.Cq)).map((line) => line.slice(commit_message/* STAMP */.Cq.length));
    let undelivered;
    for (const [key, { record, branchHead }] of keys.length > 0 ? await (0,github_records/* readRecords */.T)(store, refs, keys) : []) {
        const state = (0,replay/* replay */.e)(record);
        // That issue's own driver speaks for this commit.
        if (commit === branchHead || commit === state?.head || state?.queued.has(commit))
            return;
        const delivered = state?.delivered && !state.approved.campaign ? state.reviewed : undefined;
        const landed = new Set(state?.landings.flatMap(({ rounds }) => rounds.map((round) => round.commit)));
        const held = record.entries
            .flatMap(pipeline_record/* commitsIn */.kS)
            .find((each) => lines.includes(each) && !(delivered && landed.has(each)));
        undelivered ??=
            held &&
                `It holds ${(0,plain/* short */.h0)(held)} of Slicegate's issue ${key}, which is not delivered. Merge that first, or drop the commit.`;
    }
    const statuses = undelivered
        ? (0,github_statuses/* allOf */.bn)("failure", undelivered)
        : (0,github_statuses/* allOf */.bn)("success", "Not applicable: no Slicegate commit here");
    await (0,github_statuses/* postStatuses */.xq)(tracker, commit, statuses);
}

// EXTERNAL MODULE: ./build/github/site.js
var site = __webpack_require__(12395);
// EXTERNAL MODULE: ./build/pipeline/next.js + 1 modules
var next = __webpack_require__(26761);
// EXTERNAL MODULE: ./build/pipeline/settings.js
var pipeline_settings = __webpack_require__(57882);
// EXTERNAL MODULE: ./build/pipeline/outside.js
var outside = __webpack_require__(72568);
// EXTERNAL MODULE: ./build/pipeline/turns.js
var turns = __webpack_require__(17671);
// EXTERNAL MODULE: ./build/github/acts.js
var acts = __webpack_require__(94709);
// EXTERNAL MODULE: ./build/github/campaign.js
var campaign = __webpack_require__(42946);
// EXTERNAL MODULE: ./build/github/issue-page.js
var issue_page = __webpack_require__(75349);
// EXTERNAL MODULE: ./build/github/observe.js
var observe = __webpack_require__(29946);
// EXTERNAL MODULE: ./build/github/publish.js + 1 modules
var publish = __webpack_require__(11168);
// EXTERNAL MODULE: ./build/github/snapshot.js
var snapshot = __webpack_require__(42444);
;// CONCATENATED MODULE: ./build/github/sweep.js


















const MAX_OTHER_PULLS = 20;
/** Whether a wake-up could change anything. Most waiting issues cost no request here, and no run. */
async function needsWaking({ host, triggers, pulls, records }, issue) {
    const { record, branchHead } = records.get(String(issue.number)) ?? {
        record: (0,pipeline_record/* emptyRecord */.FR)(String(issue.number)),
    };
    const state = (0,replay/* replay */.e)(record);
    const own = pulls.filter((pull) => !pull.isCrossRepository && pull.headRefName === state?.approved.branch);
    // No event of another repository reaches this one.
    if ((0,locate/* referralIn */.tp)(record))
        return !issue.labels.includes((0,issue_page/* stepLabel */.vO)("delivered"));
    if ((0,acts/* unheard */.yt)(record, (0,acts/* actsOn */.Rm)(issue, own, triggers)).some(({ what }) => what === "label" || record.entries.length > 0))
        return true;
    if (!state)
        return false;
    const due = (0,next/* dueIn */.M_)(record);
    if (due.do === "done")
        return !issue.labels.includes((0,issue_page/* stepLabel */.vO)("delivered"));
    for (const { holder } of state.leases.values())
        if (await (0,observe/* endOf */.pJ)(host, holder))
            return true;
    if ((0,outside/* isAboutToBegin */.Qt)(record)) {
        const others = [...records.values()].map((each) => each.record).filter((each) => (0,replay/* replay */.e)(each)?.approved.label);
        return !(0,turns/* turnBefore */.p)(record, others, Date.now());
    }
    if (due.do === "idle") {
        const pieces = [...state.pieces.values()].map((key) => (0,replay/* replay */.e)(records.get(key)?.record ?? (0,pipeline_record/* emptyRecord */.FR)(key)));
        const received = state.landings.filter(({ rounds }) => rounds.length === 0).length;
        return (pieces.length > 0 &&
            (pieces.filter((piece) => piece?.delivered).length > received ||
                pieces.every((piece) => !piece || piece.delivered)));
    }
    if (due.do !== "halt" && due.do !== "deliver")
        return true;
    const lacksPull = state.head !== state.base && own.length === 0 && !state.paused;
    const isStillDraft = due.do === "deliver" && own.some((pull) => pull.isDraft || (0,snapshot/* lastStatusOf */.MU)(pull) !== "SUCCESS");
    const isUnpaused = !state.paused && (0,observe/* issueSaysWait */.F2)({ issue }, state) !== undefined;
    if (lacksPull ||
        isStillDraft ||
        isUnpaused ||
        (branchHead && branchHead !== state.head) ||
        !issue.labels.includes((0,issue_page/* stepLabelOf */._3)(due, state)))
        return true;
    if (due.do !== "deliver")
        return false;
    return (await (0,locate/* repositoryOf */._M)(host, host.tracker, record.issue).update(state))?.overlaps === true;
}
/** Wakes each issue for which an event was lost or a run died, and gives other pull requests their statuses. */
async function sweep(host) {
    const { store, tracker } = host;
    const settings = await (0,ingest_issue/* trackerSettings */.OV)(host).catch(() => undefined);
    const triggers = [...(0,pipeline_settings/* labelRules */.u2)(settings?.value.labels ?? {}).keys()];
    const [issues, pulls] = await Promise.all([
        (0,snapshot/* readOpenIssues */.F8)(tracker, [...triggers, ...issue_page/* STEP_LABELS */.vG, campaign/* PIECE_LABEL */.of]),
        (0,snapshot/* readOpenPulls */.vY)(tracker),
    ]);
    const records = await (0,github_records/* readRecords */.T)(store, (0,locate/* repositoryOf */._M)(host, tracker, "").refs);
    for (const issue of issues) {
        if (await needsWaking({ host, triggers, pulls, records }, issue))
            await (0,site/* dispatch */.JD)(host, issue.number);
    }
    const { commit: base } = await (0,ingest_issue/* tipOf */.nM)(host, tracker);
    const others = pulls.filter((pull) => (0,snapshot/* lastStatusOf */.MU)(pull) !== "SUCCESS" &&
        (pull.isCrossRepository || !records.has(pull.headRefName.replace(git_repository/* BRANCHES */.l4, ""))));
    for (const { headRefOid, number } of others.slice(-MAX_OTHER_PULLS)) {
        await (0,publish/* comfort */.vw)(host, `The statuses of #${number}`, () => judgeOtherCommit(host, headRefOid, base));
    }
}

;// CONCATENATED MODULE: ./build/github/event.js










const named = classic_schemas/* object */.Ikc({ full_name: classic_schemas/* string */.YjP() }).nullish();
const eventSchema = classic_schemas/* object */.Ikc({
    action: classic_schemas/* string */.YjP().optional(),
    repository: classic_schemas/* object */.Ikc({ default_branch: classic_schemas/* string */.YjP().optional() }).optional(),
    sender: classic_schemas/* object */.Ikc({ login: classic_schemas/* string */.YjP() }).optional(),
    label: classic_schemas/* object */.Ikc({ name: classic_schemas/* string */.YjP() }).optional(),
    inputs: classic_schemas/* object */.Ikc({ issue: string().optional() }).nullish(),
    issue: classic_schemas/* object */.Ikc({
        number: classic_schemas/* int */.Whr(),
        title: classic_schemas/* string */.YjP(),
        body: classic_schemas/* string */.YjP().nullable(),
        updated_at: classic_schemas/* string */.YjP(),
        pull_request: classic_schemas/* unknown */.L5J().optional(),
    })
        .optional(),
    workflow_run: classic_schemas/* object */.Ikc({ head_sha: classic_schemas/* string */.YjP(), head_branch: classic_schemas/* string */.YjP().nullable(), head_repository: named })
        .optional(),
    merge_group: classic_schemas/* object */.Ikc({ head_sha: classic_schemas/* string */.YjP(), base_sha: classic_schemas/* string */.YjP(), head_ref: classic_schemas/* string */.YjP() }).optional(),
});
const readEvent = () => eventSchema.parse(JSON.parse((0,external_node_fs_.readFileSync)(process.env.GITHUB_EVENT_PATH ?? "", "utf8")));
function issueIn({ issue, label, sender, action }) {
    const added = action === "labeled" ? label?.name : undefined;
    return (issue && {
        number: issue.number,
        title: issue.title,
        body: issue.body ?? "",
        label: added,
        sender: sender?.login ?? "",
        updatedAt: issue.updated_at,
    });
}
/** The issue that a branch of this repository is the work of. */
async function issueOfBranch(host, branch, repository) {
    const key = branch?.startsWith(git_repository/* BRANCHES */.l4) ? branch.slice(git_repository/* BRANCHES */.l4.length) : "";
    if (!/^\d+$/.test(key) || repository?.full_name !== host.tracker.name)
        return undefined;
    return (await (0,locate/* repositoryOf */._M)(host, host.tracker, key).refs.list([(0,refs/* recordRef */.Ji)(key)])).size > 0 ? Number(key) : undefined;
}
async function issueOfPull(host, number) {
    const { octokit, at } = host.tracker;
    const { head } = (await octokit.rest.pulls.get({ ...at, pull_number: number })).data;
    return issueOfBranch(host, head.ref, head.repo);
}
/**
 * Returns the issue that this run is to drive. An event about a pull request is passed on by a dispatch, since only a
 * run that names the issue is in the concurrency group that keeps two drivers from posting the same comment.
 */
async function route(host, { issue, inputs, workflow_run: relayed, merge_group: group }) {
    const asked = inputs?.issue?.trim().replace(/^#/, "");
    if (asked && !/^[1-9]\d{0,8}$/.test(asked))
        throw new outcome/* SetupError */.w3("The input `issue` is not a number. Give an issue's number, or nothing to sweep.");
    if (asked)
        return Number(asked);
    if (issue && !issue.pull_request)
        return issue.number;
    const pull = issue?.number ?? Number(/\/pr-(\d+)-\w+$/.exec(group?.head_ref ?? "")?.[1]);
    const own = pull
        ? await issueOfPull(host, pull)
        : relayed && (await issueOfBranch(host, relayed.head_branch, relayed.head_repository));
    if (own)
        await (0,site/* dispatch */.JD)(host, own);
    else if (group)
        await judgeOtherCommit(host, group.head_sha, group.base_sha);
    else if (relayed)
        await judgeOtherCommit(host, relayed.head_sha, (await (0,ingest_issue/* tipOf */.nM)(host, host.tracker)).commit);
    else if (!issue)
        await sweep(host);
    return undefined;
}


/***/ }),

/***/ 22634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ HOW_TO_SUPPLY),
/* harmony export */   OV: () => (/* binding */ trackerSettings),
/* harmony export */   aV: () => (/* binding */ documentsIn),
/* harmony export */   eM: () => (/* binding */ ingestIssue),
/* harmony export */   nM: () => (/* binding */ tipOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _driver_git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19440);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97072);
/* harmony import */ var _pipeline_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57882);
/* harmony import */ var _plan_read_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79125);
/* harmony import */ var _stages_ingest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43620);
/* harmony import */ var _stages_load_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75480);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85714);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12395);









const HOW_TO_SUPPLY = "Put each in a `superpowers-spec` or `superpowers-plan` fence in the issue, or name its file on a line such as " +
    "`Superpowers-Plan: docs/plan.md`. Then take the label off and add it again.";
/** The default branch of a repository, as it is now. */
async function tipOf(host, api) {
    const isTracker = api.name === host.tracker.name;
    const branch = isTracker
        ? await host.defaultBranch()
        : (await api.octokit.rest.repos.get(api.at)).data.default_branch;
    const repository = (0,_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryOf */ ._M)(host, api, "");
    const commit = await repository.tipOf(branch);
    if (!commit)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${api.name} has no commit on ${branch}. Push one first.`);
    await repository.refs.fetch([commit]);
    return { branch, commit, tree: host.store.tree(commit) };
}
const trackerSettings = async (host) => (0,_stages_load_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .loadSettings */ .M5)((await tipOf(host, host.tracker)).tree);
/** A reference is looked up in the target first, then in the tracker. */
async function documentsIn(site, sources, target) {
    const find = async (path) => {
        const text = await target.tree.read(path);
        if (text !== undefined)
            return { text, path, drafted: false };
        const inTracker = (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .isElsewhere */ .l5)(site) ? await (await tipOf(site, site.tracker)).tree.read(path) : undefined;
        return inTracker === undefined ? undefined : { text: inTracker, drafted: false };
    };
    const resolve = async (what) => {
        const source = sources[what];
        if (!source || "text" in source)
            return source && { text: source.text, drafted: false };
        const found = await find(source.path);
        if (found)
            return found;
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`The ${what} ${source.path} is not on ${target.branch}. Commit it there or mend the path, then take the label off and add it again.`);
    };
    const [spec, plan] = [await resolve("spec"), await resolve("plan")];
    const linked = !spec && plan ? (0,_plan_read_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .readPlan */ .m)(plan.text).specPath : undefined;
    if (!linked)
        return { spec, plan };
    const beside = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(plan?.path ?? "."), linked);
    return { spec: (await find(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(linked))) ?? (await find(beside)), plan };
}
/** All that a label, or a replan, freezes. */
async function ingestIssue(site, sources, label, state) {
    const { store, repository, target, available } = site;
    const tip = await tipOf(site, target);
    const settings = await (0,_stages_load_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .loadSettings */ .M5)(tip.tree);
    const rule = (0,_pipeline_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .labelRules */ .u2)(((0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .isElsewhere */ .l5)(site) ? await trackerSettings(site) : settings).value.labels).get(label.toLowerCase());
    if (!rule)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`The settings map the label ${label} to no pipeline. Add it under \`labels\`.`);
    const { spec, plan } = await documentsIn(site, sources, tip);
    // A person who edits only the drafted plan keeps the drafted spec that it was written from.
    const drafted = plan && state?.spec?.drafted ? { text: state.spec.text, drafted: true } : undefined;
    return (0,_stages_ingest_js__WEBPACK_IMPORTED_MODULE_5__/* .ingest */ .N)(store, repository.refs, settings, {
        ...rule,
        label,
        title: sources.title,
        requirement: sources.body,
        repository: (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .isElsewhere */ .l5)(site) ? target.name : undefined,
        target: tip.branch,
        base: tip.commit,
        branch: (0,_driver_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOf */ .W0)(repository.issue),
        spec: spec ?? drafted,
        plan,
        available,
        howToSupply: HOW_TO_SUPPLY,
    });
}


/***/ }),

/***/ 75349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ showComment),
/* harmony export */   _3: () => (/* binding */ stepLabelOf),
/* harmony export */   kR: () => (/* binding */ showStepLabel),
/* harmony export */   oH: () => (/* binding */ showReplies),
/* harmony export */   vG: () => (/* binding */ STEP_LABELS),
/* harmony export */   vO: () => (/* binding */ stepLabel)
/* harmony export */ });
/* unused harmony export STATUS_MARKER */
/* harmony import */ var _views_markdown_parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3507);

const STATUS_MARKER = "<!-- slicegate status -->";
const STEPS = ["planning", "building", "queued", "waiting", "refused", "escalated", "ready", "delivered"];
const stepLabel = (step) => `slicegate:${step}`;
const STEP_LABELS = STEPS.map(stepLabel);
const OUTCOME_STEPS = { wait: "waiting", refuse: "refused", escalate: "escalated" };
function stepLabelOf(due, state) {
    if (due.do === "halt")
        return stepLabel(due.halt.remedy === "none" && state ? "queued" : OUTCOME_STEPS[due.halt.outcome]);
    if (due.do === "done" || due.do === "deliver")
        return stepLabel(due.do === "done" ? "delivered" : "ready");
    return stepLabel(state?.scenarios ? "building" : "planning");
}
/** Leaves the issue with one step label, whatever anyone did to them. */
async function showStepLabel({ tracker: { octokit, at }, issue }, label) {
    const where = { ...at, issue_number: issue.number };
    if (!issue.labels.includes(label))
        await octokit.rest.issues.addLabels({ ...where, labels: [label] });
    for (const name of issue.labels.filter((each) => each !== label && STEP_LABELS.includes(each))) {
        await octokit.rest.issues.removeLabel({ ...where, name });
    }
}
const ownWith = (comments, marker) => comments.find(({ viewerDidAuthor, body }) => viewerDidAuthor && body.startsWith(marker));
/** One comment, edited in place. */
async function showComment({ tracker: { octokit, at }, issue }, text) {
    const body = `${STATUS_MARKER}\n${text}`;
    const shown = ownWith(issue.comments, STATUS_MARKER);
    if (!shown)
        await octokit.rest.issues.createComment({ ...at, issue_number: issue.number, body });
    else if (shown.body !== body)
        await octokit.rest.issues.updateComment({ ...at, comment_id: shown.databaseId, body });
}
const ACKNOWLEDGED = {
    approve: "Approved. The build begins.",
    answer: "The answer goes to the agent.",
    fix: "That goes to the agent. What it changes is proved and reviewed again.",
    retry: "Going on from the last accepted step.",
    replan: "The plan is frozen anew.",
    pause: "Paused. A round that is under way may finish. Comment `/slicegate retry` to go on.",
};
function replyTo(entry) {
    if (entry.type === "declined")
        return (0,_views_markdown_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(entry.stop.reason);
    if (entry.type === "command")
        return ACKNOWLEDGED[entry.command];
    if (entry.type !== "frozen")
        return undefined;
    if (entry.kept === "all")
        return "The settings are frozen anew. The plan is unchanged, so all work is kept.";
    return `${ACKNOWLEDGED.replan} Units kept: ${entry.kept?.positions.map(([, unit]) => unit).join(", ") || "none"}.`;
}
/** Answers each command and review once, where it was written. The status comment answers a label that starts the work. */
async function showReplies(site, { entries }, acts) {
    const firstFrozen = entries.findIndex(({ type }) => type === "frozen");
    for (const act of acts) {
        const index = entries.findIndex((entry) => "source" in entry && entry.source.id === act.source.id);
        const text = entries[index] && replyTo(entries[index]);
        if (!text || (act.what === "label" && (firstFrozen < 0 || index <= firstFrozen)))
            continue;
        const pull = act.what === "label" || act.on === "issue" ? undefined : act.on;
        const { octokit, at } = pull ? site.target : site.tracker;
        const marker = `<!-- slicegate reply ${act.source.id} -->`;
        const { comments, number } = pull ?? site.issue;
        if (comments.some(({ author, body }) => author?.__typename === "Bot" && body.startsWith(marker)))
            continue;
        await octokit.rest.issues.createComment({
            ...at,
            issue_number: number,
            body: `${marker}\n@${act.source.by} ${text}`,
        });
    }
}


/***/ }),

/***/ 40440:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ sourcesAt)
});

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/plan/limits.js
var limits = __webpack_require__(72816);
// EXTERNAL MODULE: ./build/plan/markdown/fences.js
var markdown_fences = __webpack_require__(12994);
// EXTERNAL MODULE: ./build/plan/markdown/lines.js
var lines = __webpack_require__(68885);
;// CONCATENATED MODULE: ./build/plan/from-issue.js





const NAME = "superpowers[ _‐-―-](spec|plan)";
const FENCE_INFO = new RegExp(`^(?:(?:markdown|md) )?${NAME}(?: |$)`, "i");
const REFERENCE = new RegExp(`^ {0,3}(?:(?:[-*+]|\\d{1,3}[.)]) +(?:\\[[ x]\\] )?|#{1,6} )?[*_\`]{0,3}${NAME}[*_\`]{0,3} ?[:：](.*)$`, "is");
const partOf = (match) => match?.[1]?.toLowerCase();
function reference(part, written) {
    const value = written
        .slice(0, 1000)
        .replace(/^[*_`]{1,3}(?= |$)/, "")
        .trim();
    const [, shown, target] = /^\[([^\]]*)\]\(<?([^)>\s]+)[^)]*\)/.exec(value) ?? [];
    const chosen = target ? (target.includes("://") ? shown : target.replaceAll("%20", " ")) : value;
    const quoted = /^[*_]{0,2}[`"'“<]([^`"'”>]+)/.exec(chosen)?.[1];
    const path = (quoted ??
        /^\*{0,2}(.+?\.(?:md|markdown|txt))(?![\w./-]\w)/i.exec(chosen)?.[1] ??
        chosen.replace(/[`*.]{1,3}$/, ""))
        .trim()
        .replaceAll("\\_", "_")
        .replaceAll("\\", "/")
        .replace(/^(?:\.?\/)+/, "");
    const isPath = /\w/.test(path) && /[./]/.test(path) && !path.includes("://") && !path.split("/").includes("..");
    const namesTwo = !target && (value.match(/\.md\b/gi)?.length ?? 0) > 1;
    if (isPath && !namesTwo)
        return { path };
    return {
        problem: `The line for the ${part} must give one path inside the repository, but has "${(0,plain/* clip */.$Q)(value, 80)}". Write it like this: Superpowers-${part === "plan" ? "Plan" : "Spec"}: docs/${part}.md`,
    };
}
/** The end of a spec or plan fence, among the markers up to the next one. Fences inside may have the same length. */
function closeOf(open, later, rows) {
    const markers = later.filter((marker) => (0,markdown_fences/* rivals */.Kw)(open, marker));
    const next = markers.findIndex((marker) => FENCE_INFO.test(marker.info));
    const own = next < 0 ? markers : markers.slice(0, next);
    let depth = 0;
    for (const [at, marker] of own.entries()) {
        if (marker.info)
            depth++;
        else if (depth > 0)
            depth--;
        else if (own[at + 1]?.info !== "")
            return marker;
        // Another bare marker follows, so this one either opens an inner block or is the end. The layout has to tell.
        else if (marker.leads)
            depth++;
        else
            return open.run.length > 3 || /^(?:$| *<\/details>)/.test(rows[marker.index + 1]) ? marker : undefined;
    }
    return undefined;
}
function sourcesIn(text) {
    const raws = (0,lines/* splitRows */.aN)(text, "issue");
    const rows = raws.map(lines/* tidy */.DZ);
    const markers = (0,markdown_fences/* findMarkers */.Xh)(rows);
    (0,limits/* checkLimit */.ab)("issue", "fence lines", markers.length);
    const fences = (0,markdown_fences/* pairMarkers */._6)(markers);
    const found = { spec: [], plan: [] };
    for (let index = 0; index < rows.length; index++) {
        const fence = fences.get(index);
        const part = partOf(FENCE_INFO.exec(fence?.open.info ?? ""));
        if (fence && part) {
            const { open } = fence;
            const close = closeOf(open, markers.slice(markers.indexOf(open) + 1), rows);
            const indent = new RegExp(`^ {0,${open.indent}}`);
            const body = close && raws.slice(index + 1, close.index).map((row) => row.replace(indent, ""));
            const problem = `It is not clear where the superpowers-${part} fence ends. Open and close it with more backticks than any fence inside it has.`;
            found[part].push(body ? { text: `${body.join("\n")}\n` } : { problem });
            index = close?.index ?? rows.length;
        }
        else if (fence)
            index = fence.close?.index ?? rows.length;
        else {
            const visible = (0,lines/* withoutComments */.fx)(rows[index]);
            const match = REFERENCE.exec(visible.text);
            if (match)
                found[partOf(match)].push(reference(partOf(match), match[2]));
            if (visible.open)
                while (index < rows.length && !rows[++index]?.includes("-->"))
                    ;
        }
    }
    return found;
}
/** `texts` are an issue's trusted body and comments, oldest first. The latest to give a spec, or a plan, wins. */
function findSources(texts) {
    const all = texts.filter((text) => /superpowers/i.test(text)).map(sourcesIn);
    const sources = {};
    for (const part of ["spec", "plan"]) {
        const latest = all.findLast((found) => found[part].length > 0)?.[part] ?? [];
        for (const found of latest) {
            if ("problem" in found)
                throw new outcome/* SetupError */.w3(found.problem);
            if (JSON.stringify(found) !== JSON.stringify(latest[0]))
                throw new outcome/* SetupError */.w3(`One text of the issue gives more than one ${part}. Keep one, or add a comment with the right one.`);
            sources[part] = found;
        }
    }
    return sources;
}

;// CONCATENATED MODULE: ./build/github/issue-text.js


const REPOSITORY_LINE = /^[\s*_-]*Slicegate-Repository[*_]*:[\s*_`]*([\w.-]+\/[\w.-]+)/im;
/** What the person approved is no longer there to read. */
class EditedSince extends outcome/* SetupError */.w3 {
    outcome = "wait";
}
// Times have one-second steps, so an edit in the same second may have come after.
const isEditedSince = ({ lastEditedAt }, at) => lastEditedAt !== null && lastEditedAt >= at;
async function trustedComments({ issue, mayWrite }, at) {
    const trusted = [];
    for (const comment of issue.comments) {
        const mayHoldSources = /superpowers|slicegate-repository/i.test(comment.body) || comment.lastEditedAt !== null;
        if (comment.createdAt > at || !mayHoldSources || !(await mayWrite(comment.author)))
            continue;
        if (!comment.editor || (await mayWrite(comment.editor)))
            trusted.push(comment);
    }
    return trusted;
}
/** The spec, the plan and the requirement as they stood when a person acted. */
async function sourcesAt(site, act) {
    const { issue, event } = site;
    // The event holds the text of that very moment, unless it tells of an earlier time that the label was added.
    const isOwnEvent = event?.number === issue.number &&
        event.label !== undefined &&
        event.label === act.label &&
        event.sender === act.source.by &&
        event.updatedAt >= act.at;
    const { title, body } = isOwnEvent ? event : issue;
    const comments = await trustedComments(site, act.at);
    if ([...(isOwnEvent ? [] : [issue]), ...comments].some((each) => isEditedSince(each, act.at))) {
        const again = act.label ? "take the label off and add it again" : "repeat the command";
        throw new EditedSince(`The issue or a comment was edited after @${act.source.by} acted. Read it again, then ${again}.`);
    }
    const texts = [body, ...comments.map((comment) => comment.body)];
    const repository = texts.map((text) => REPOSITORY_LINE.exec(text)?.[1]).findLast(Boolean);
    return { ...findSources(texts), title, body, repository };
}


/***/ }),

/***/ 85714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   tp: () => (/* binding */ referralIn),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* unused harmony export NEEDS_APP */
/* harmony import */ var _driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19440);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40654);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97606);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12395);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42444);






const NEEDS_APP = "Work in another repository needs a GitHub App that is installed there. Pass its `app-client-id`, its " +
    "`SLICEGATE_APP_PRIVATE_KEY` and the `app-repositories` to the Slicegate workflow.";
/** With the App's token where there is one, so that its pushes and pull requests start the project's own CI. */
function targetOf({ tracker, appToken }, name = tracker.name) {
    if (appToken)
        return (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .connect */ .N)(name, appToken);
    if (name !== tracker.name)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(NEEDS_APP);
    return tracker;
}
const repositoryOf = ({ store }, { url, token }, key) => new _driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .GitRepository */ .xr(store, new _remote_js__WEBPACK_IMPORTED_MODULE_3__/* .Remote */ .V(store, url, token), key);
const referralIn = ({ entries }) => entries.findLast((entry) => entry.type === "referred")?.repository;
/** Finds an issue's record, in the tracker or in the repository that it refers to. */
async function locate(host, number) {
    const own = repositoryOf(host, targetOf(host), String(number));
    const [sealed, snapshot] = await Promise.all([own.load(), (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .readIssue */ .OS)(host.tracker, number, (0,_driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .branchOf */ .W0)(String(number)))]);
    const referral = referralIn(sealed.record);
    const target = targetOf(host, referral);
    if (!referral)
        return { site: { ...host, ...snapshot, target, repository: own }, sealed };
    const repository = repositoryOf(host, target, (0,_site_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)({ ...host, target }, number));
    const pulls = await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .readPulls */ .$i)(target, (0,_driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .branchOf */ .W0)(repository.issue));
    return { site: { ...host, issue: snapshot.issue, pulls, target, repository }, sealed: await repository.load() };
}


/***/ }),

/***/ 29946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bh: () => (/* binding */ watchQueue),
/* harmony export */   DC: () => (/* binding */ endDeadLeases),
/* harmony export */   F2: () => (/* binding */ issueSaysWait),
/* harmony export */   OQ: () => (/* binding */ watchPulls),
/* harmony export */   pJ: () => (/* binding */ endOf),
/* harmony export */   vk: () => (/* binding */ pauseIfTold)
/* harmony export */ });
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26713);
/* harmony import */ var _pipeline_assembled_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70399);
/* harmony import */ var _stages_delivery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99962);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40654);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12395);





/** How the run that holds a lease ended; undefined while it goes on. */
async function endOf(host, holder) {
    if (holder === (0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .holderOf */ .Kd)(host))
        return undefined;
    const [, id = 0, attempt = 1] = holder.split(":").map(Number);
    // Whoever runs a run again wants it to go on, even one that they cancelled.
    if (id === host.run.id)
        return "ended";
    const { octokit, at } = host.tracker;
    const run = await octokit.rest.actions
        .getWorkflowRunAttempt({ ...at, run_id: id, attempt_number: attempt })
        .catch((error) => {
        if ((0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c)(error) !== 404)
            throw error;
    });
    if (run && run.data.status !== "completed")
        return undefined;
    return run?.data.conclusion === "cancelled" ? "cancelled" : "ended";
}
function pause(draft, id, text) {
    draft.attempt({ type: "command", source: { id, by: "GitHub" }, command: "pause", text });
}
async function endDeadLeases(site, draft, closing) {
    for (const [lease, { holder }] of draft.state?.leases ?? []) {
        const end = lease === closing ? undefined : await endOf(site, holder);
        if (end)
            draft.apply({ type: "lapse", lease });
        if (end === "cancelled")
            pause(draft, `cancel:${holder}`, "A run was cancelled. What was accepted is kept.");
    }
}
/** Why the issue itself says to wait, if it does. */
function issueSaysWait({ issue }, { approved: { label } }) {
    if (issue.state === "CLOSED")
        return "The issue is closed. Reopen it first.";
    const isLabelled = !label || issue.labels.some((name) => name.toLowerCase() === label.toLowerCase());
    return isLabelled ? undefined : `The label ${label} was taken off. Add it again.`;
}
function pauseIfTold(site, draft) {
    const { state } = draft;
    const why = state && !state.paused && !state.delivered && issueSaysWait(site, state);
    if (why)
        pause(draft, `issue:${draft.record.entries.length}`, why);
}
/** Returns why this is no delivery, if it is not. */
async function attemptDelivery({ repository, store }, draft, state, pull) {
    const { target: targetName } = state.approved;
    const target = await repository.tipOf(targetName);
    if (!target)
        return `The target branch ${targetName} is gone.`;
    const mergeCommit = pull.mergeCommit?.oid;
    const isMerged = pull.state === "MERGED";
    const commit = isMerged ? pull.headRefOid : state.head;
    await repository.refs.fetch([target, commit, ...(isMerged && mergeCommit ? [mergeCommit] : [])], "shared");
    const pullRequest = isMerged ? { head: pull.headRefOid, mergeCommit } : undefined;
    return draft.attempt({
        type: "deliver",
        facts: await (0,_stages_delivery_js__WEBPACK_IMPORTED_MODULE_1__/* .deliveryFacts */ .i)(store.git, { commit, target, targetName, pullRequest }),
    });
}
/** A pull request that is no longer open is either delivery, or a person's wish to stop. */
async function watchPulls(site, draft) {
    const hasOpen = site.pulls.some(({ state }) => state === "OPEN");
    for (const pull of site.pulls.filter(({ state }) => state === "MERGED" || !hasOpen)) {
        const { state } = draft;
        if (!state || state.delivered)
            return;
        const refusal = await attemptDelivery(site, draft, state, pull);
        const what = pull.state === "MERGED" ? `was merged, and that is not delivery: ${refusal}` : "was closed.";
        if (refusal)
            pause(draft, `pull:${pull.number}:${pull.state}`, `Pull request ${pull.number} ${what}`);
    }
}
/** GitHub names a merge queue's branch after the pull request, and after the commit that it goes on. */
async function watchQueue({ repository, pulls }, draft) {
    const { state } = draft;
    const pull = pulls.find((each) => each.state === "OPEN");
    if (!state || !pull || !(0,_pipeline_assembled_js__WEBPACK_IMPORTED_MODULE_0__/* .isProved */ .n_)(state))
        return;
    const folder = (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .branchRef */ .Mi)(`gh-readonly-queue/${state.approved.target}/`);
    for (const [ref, commit] of await repository.refs.list([folder])) {
        const [, number, base] = /^pr-(\d+)-([0-9a-f]{40,64})$/.exec(ref.slice(folder.length)) ?? [];
        if (!base || Number(number) !== pull.number || state.queued.has(commit))
            continue;
        await repository.refs.fetch([commit, base]);
        draft.attempt({ type: "notice", outside: { what: "queue", commit, base } });
    }
}


/***/ }),

/***/ 11168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vw: () => (/* binding */ comfort),
  mk: () => (/* binding */ publish),
  YP: () => (/* binding */ standingOf)
});

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/assembled.js
var assembled = __webpack_require__(70399);
// EXTERNAL MODULE: ./build/pipeline/outside.js
var outside = __webpack_require__(72568);
// EXTERNAL MODULE: ./build/pipeline/replay.js
var replay = __webpack_require__(49640);
// EXTERNAL MODULE: ./build/pipeline/step.js
var step = __webpack_require__(10769);
// EXTERNAL MODULE: ./build/pipeline/spend.js
var pipeline_spend = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/text/markdown.js
var markdown = __webpack_require__(51065);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/views/markdown-parts.js
var markdown_parts = __webpack_require__(3507);
// EXTERNAL MODULE: ./build/views/next-move.js
var next_move = __webpack_require__(91224);
;// CONCATENATED MODULE: ./build/views/issue-comment.js





const HEADLINES = { refuse: "❌ Refused", escalate: "⚠️ Cannot go on", wait: "⏸️ Waiting" };
const declinedComment = ({ outcome, reason }) => (0,markdown_parts/* paragraphs */.qN)(`### Slicegate: ${HEADLINES[outcome]}`, (0,markdown_parts/* prose */.CS)(reason), "No agent was called.");
function headOf({ due, state }, { repositoryUrl, pullUrl }) {
    if (due.do === "done")
        return "### Slicegate: ✅ Delivered";
    if (due.do === "deliver")
        return (0,markdown_parts/* paragraphs */.qN)("### Slicegate: ✅ Proved", `A person has to merge ${pullUrl ?? (0,markdown/* inline */.mG)(state.approved.branch)}.`);
    if (due.do !== "halt")
        return (0,markdown_parts/* paragraphs */.qN)("### Slicegate: working", pullUrl);
    const { outcome, reason, commit } = due.halt;
    return (0,markdown_parts/* paragraphs */.qN)(`### Slicegate: ${HEADLINES[outcome]}`, (0,markdown_parts/* prose */.CS)(reason), commit && `The attempt is ${(0,markdown_parts/* commitLink */.wn)(repositoryUrl, commit)}.`, (0,next_move/* nextMove */.l)(due.halt, state));
}
function issueComment(picture, place) {
    const { rows, spend, due, state } = picture;
    const atGate = due.do === "halt" && due.halt.remedy === "approve";
    const drafts = atGate
        ? [state.spec, state.plan].flatMap((document) => document?.drafted ? (0,markdown/* fenced */.OF)((0,plain/* clip */.$Q)(document.text, 10_000), "markdown") : [])
        : [];
    const table = (0,markdown/* markdownTable */.Qj)(["#", "Unit", "Progress"], rows.map(({ work, progress }) => [work.units.join(", "), (0,markdown/* inline */.mG)((0,plain/* clip */.$Q)(work.title, 100)), progress]));
    return (0,markdown_parts/* paragraphs */.qN)(headOf(picture, place), place.notice && `**${(0,markdown_parts/* prose */.CS)(place.notice)}**`, ...drafts, rows.length > 0 && (0,markdown_parts/* fitted */.$5)(table, 10_000), atGate && (0,markdown_parts/* scenarioTable */.po)(picture), `${(0,pipeline_spend/* describeSpend */.EJ)(spend)}.`);
}

// EXTERNAL MODULE: ./build/views/picture.js
var views_picture = __webpack_require__(98415);
// EXTERNAL MODULE: ./build/github/issue-page.js
var issue_page = __webpack_require__(75349);
// EXTERNAL MODULE: ./build/github/pull-request.js + 1 modules
var pull_request = __webpack_require__(90038);
// EXTERNAL MODULE: ./build/github/site.js
var github_site = __webpack_require__(12395);
;// CONCATENATED MODULE: ./build/github/publish.js










/** A comment, a label or a summary never blocks work. */
async function comfort({ log }, what, show) {
    await show().catch((error) => log(`${what} was not shown: ${(0,outcome/* messageOf */.bD)(error)}`));
}
/** The verdicts on commits that the branch holds. */
function verdictsOnBranch({ entries }, { landings, head }) {
    const onHead = entries.flatMap((entry) => entry.type === "closed" && entry.result.kind === "refused" && entry.result.commit === head
        ? (entry.result.verdicts ?? [])
        : []);
    return [...landings.flatMap(({ rounds }) => rounds.flatMap(({ verdicts }) => verdicts)), ...onHead];
}
async function showOnTarget(site, record, picture) {
    const { target, tracker, issue, pulls } = site;
    const { state, due } = picture;
    const open = pulls.find((pull) => pull.state === "OPEN");
    await (0,pull_request/* showStatuses */.Kz)(target, picture, `${tracker.url}/issues/${issue.number}`);
    if (state.head === state.base || (!open && state.paused))
        return { pull: open };
    let pull;
    try {
        pull = await (0,pull_request/* showPull */.$o)(target, picture, open, `${(0,github_site/* isElsewhere */.l5)(site) ? tracker.name : ""}#${issue.number}`);
    }
    catch (error) {
        if (error instanceof outcome/* SetupError */.w3)
            return { notice: error.message };
        throw error;
    }
    await comfort(site, "A review's findings", () => (0,pull_request/* showFindings */.AG)(target, pull, verdictsOnBranch(record, state)));
    if (due.do !== "deliver" || !(0,assembled/* isProved */.n_)(state) || !(0,outside/* mergesItself */.by)(state))
        return { pull };
    if (pull.baseRefName !== state.approved.target)
        return { pull, notice: `The pull request must go into ${state.approved.target}. Change its base back.` };
    const notice = await (0,pull_request/* mergePull */.kv)(target, pull, due.commit);
    return { pull, notice, merged: !notice };
}
/** What is due, or before anything is frozen, why the last label was declined. */
function standingOf({ sealed, due }) {
    const declined = sealed.record.entries.findLast((entry) => entry.type === "declined");
    return due ?? (declined && (0,step/* halt */.yj)(declined.stop, "none"));
}
/**
 * Makes GitHub show what the record says. It compares before it writes, so it mends whatever an earlier wake-up
 * left undone. Returns true if it merged the pull request.
 */
async function publish(site, woken, acts) {
    const { record } = woken.sealed;
    const state = (0,replay/* replay */.e)(record);
    const due = standingOf(woken);
    await comfort(site, "A reply", () => (0,issue_page/* showReplies */.oH)(site, record, acts));
    if (!due)
        return false;
    if (!state) {
        const labelled = record.entries.findLast((entry) => entry.type === "declined" && acts.some((act) => act.what === "label" && act.source.id === entry.source.id));
        if (labelled?.type !== "declined")
            return false;
        await comfort(site, "The comment", () => (0,issue_page/* showComment */.J8)(site, declinedComment(labelled.stop)));
        await comfort(site, "The step label", () => (0,issue_page/* showStepLabel */.kR)(site, (0,issue_page/* stepLabelOf */._3)((0,step/* halt */.yj)(labelled.stop, "none"))));
        return false;
    }
    const picture = { ...(0,views_picture/* pictureOf */.C)(record), due };
    // A wake-up that only leased a round has changed nothing that the pull request shows.
    const onlyLeased = woken.leased.length > 0 && record.entries.length === woken.first + woken.leased.length;
    const open = site.pulls.find((pull) => pull.state !== "CLOSED");
    const { pull, notice, merged = false, } = state.delivered || (onlyLeased && open) ? { pull: open } : await showOnTarget(site, record, picture);
    if (merged)
        return true;
    await comfort(site, "The comment", () => (0,issue_page/* showComment */.J8)(site, issueComment(picture, { repositoryUrl: site.target.url, pullUrl: pull?.url, notice })));
    // The label comes last and so marks the issue as closed once: a person who reopens it is left alone.
    const label = (0,issue_page/* stepLabelOf */._3)(due, state);
    const isNews = record.entries.slice(woken.first).some(({ type }) => type === "delivered") || !site.issue.labels.includes(label);
    if (state.delivered && isNews && site.issue.state === "OPEN") {
        const { octokit, at } = site.tracker;
        await octokit.rest.issues.update({
            ...at,
            issue_number: site.issue.number,
            state: "closed",
            state_reason: "completed",
        });
    }
    await comfort(site, "The step label", () => (0,issue_page/* showStepLabel */.kR)(site, label));
    return false;
}


/***/ }),

/***/ 58316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readRecords),
/* harmony export */   i: () => (/* binding */ waitsFor)
/* harmony export */ });
/* harmony import */ var _driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19440);
/* harmony import */ var _git_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84614);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26713);
/* harmony import */ var _pipeline_replay_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49640);
/* harmony import */ var _pipeline_turns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17671);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12395);






/** Many records in one fetch, and with no request to the API. One that cannot be read is left out. */
async function readRecords(store, refs, keys) {
    const found = await refs.list([_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .RECORDS */ .ft, (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .branchRef */ .Mi)(_driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .BRANCHES */ .l4)]);
    const stored = [...found.keys()].filter((ref) => ref.startsWith(_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .RECORDS */ .ft)).map((ref) => ref.slice(_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .RECORDS */ .ft.length));
    const wanted = stored.filter((key) => keys?.includes(key) ?? true);
    await refs.fetch(wanted.map((key) => found.get((0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .recordRef */ .Ji)(key))));
    const records = new Map();
    for (const key of wanted) {
        const seal = found.get((0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .recordRef */ .Ji)(key));
        const record = await (0,_git_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .readSeal */ .K)(store, key, seal).catch(() => undefined);
        if (record)
            records.set(key, { record, seal, branchHead: found.get((0,_git_refs_js__WEBPACK_IMPORTED_MODULE_4__/* .branchRef */ .Mi)((0,_driver_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .branchOf */ .W0)(key))) });
    }
    return records;
}
/** Says which issue has its turn at this one's files, if one does. */
async function waitsFor({ store, repository }, own) {
    if ((0,_pipeline_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .replay */ .e)(own)?.approved.campaign)
        return undefined;
    const others = [...(await readRecords(store, repository.refs)).values()].map(({ record }) => record);
    // A record from a laptop has no issue to close, so it would hold its files until it was abandoned.
    const turn = (0,_pipeline_turns_js__WEBPACK_IMPORTED_MODULE_3__/* .turnBefore */ .p)(own, others.filter((record) => (0,_pipeline_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .replay */ .e)(record)?.approved.label), Date.now());
    return (turn &&
        `Issue ${(0,_site_js__WEBPACK_IMPORTED_MODULE_5__/* .numberOf */ .rl)(turn.issue)} has its turn at ${turn.files}, so this one waits until that is delivered or paused.`);
}


/***/ }),

/***/ 12395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ dispatch),
/* harmony export */   Kd: () => (/* binding */ holderOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   l5: () => (/* binding */ isElsewhere),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
const holderOf = ({ run }) => `run:${run.id}:${run.attempt}`;
const isElsewhere = ({ tracker, target }) => tracker.name.toLowerCase() !== target.name.toLowerCase();
/** In another repository, a bare number would be taken for one of its own issues. */
const keyOf = (site, number) => isElsewhere(site) ? `${site.tracker.name.toLowerCase().replace(/\W+/g, "-")}-issue-${number}` : String(number);
const numberOf = (key) => Number(/\d+$/.exec(key)?.[0]);
/** Starts a run that wakes the driver for an issue. */
async function dispatch(host, issue) {
    const { octokit, at } = host.tracker;
    const ref = await host.defaultBranch();
    await octokit.rest.actions.createWorkflowDispatch({
        ...at,
        workflow_id: host.workflow,
        ref,
        inputs: { issue: String(issue) },
    });
}


/***/ }),

/***/ 17671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ turnBefore)
/* harmony export */ });
/* unused harmony export ABANDONED_AFTER_DAYS */
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);
/* harmony import */ var _next_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26761);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49640);
/* harmony import */ var _schedule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99386);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42106);





/** An issue that nobody has touched for this long holds no files. */
const ABANDONED_AFTER_DAYS = 7;
const hasBegun = ({ lanes, landings, pieces }) => lanes.size + landings.length + pieces.size > 0;
const rankOf = ({ entries, issue }) => `${entries.find(({ type }) => type === "frozen")?.at} ${issue.padStart(20)}`;
/**
 * Only an issue that has not begun waits, and only for one that has begun or is older. So the waits form no circle.
 * One that is stopped before its first unit has no claim yet.
 */
function holdsFiles(other, own, now) {
    const theirs = (0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .replay */ .e)(other);
    if (!theirs || theirs.delivered || theirs.paused || theirs.approved.campaign)
        return false;
    const isAbandoned = now - Date.parse(other.entries.at(-1)?.at ?? "") > ABANDONED_AFTER_DAYS * 86_400_000;
    if (isAbandoned || theirs.approved.target !== (0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L)(own).approved.target)
        return false;
    return hasBegun(theirs) || (rankOf(other) < rankOf(own) && (0,_next_js__WEBPACK_IMPORTED_MODULE_1__/* .dueIn */ .M_)(other).do !== "halt");
}
/** The oldest issue whose turn it is at some of this one's files. */
function turnBefore(own, others, now) {
    const claims = (0,_schedule_js__WEBPACK_IMPORTED_MODULE_3__/* .allClaimsOf */ .OU)((0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L)(own));
    const holders = others.filter((other) => other.issue !== own.issue && holdsFiles(other, own, now));
    for (const other of holders.sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1))) {
        const files = (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .overlap */ .EF)(claims, (0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L)(other).plan?.reading.units.flatMap(_work_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG) ?? []);
        if (files.length > 0)
            return { issue: other.issue, files: (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(files) };
    }
    return undefined;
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


/***/ })

};
