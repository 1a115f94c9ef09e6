export const id = 8041;
export const ids = [8041];
export const modules = {

/***/ 19440:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   l4: () => (/* binding */ BRANCHES),
/* harmony export */   xr: () => (/* binding */ GitRepository)
/* harmony export */ });
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86643);
/* harmony import */ var _git_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84614);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26713);
/* harmony import */ var _pipeline_schedule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99386);
/* harmony import */ var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42106);
/* harmony import */ var _stages_commit_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5831);






const BRANCHES = "slicegate/";
const branchOf = (issue) => `${BRANCHES}${issue}`;
/** One issue's record and branch, in the user's repository or on GitHub. */
class GitRepository {
    store;
    refs;
    issue;
    constructor(store, refs, issue) {
        this.store = store;
        this.refs = refs;
        this.issue = issue;
    }
    async load() {
        const [ledger, branch] = [(0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .recordRef */ .Ji)(this.issue), (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .branchRef */ .Mi)(branchOf(this.issue))];
        const found = await this.refs.list([ledger, branch]);
        const seal = found.get(ledger);
        if (seal)
            await this.refs.fetch([seal]);
        return { record: await (0,_git_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .readSeal */ .K)(this.store, this.issue, seal), seal, branchHead: found.get(branch) };
    }
    async seal(before, record, head) {
        const first = before.record.entries.length;
        const isLonger = record.entries.length > first;
        if (head)
            await this.refs.fetch([head]);
        const seal = isLonger || !before.seal ? await (0,_git_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .writeSeal */ .H)(this.store, record, first, before.seal) : before.seal;
        const updates = [{ ref: (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .recordRef */ .Ji)(this.issue), from: before.seal, to: seal }];
        if (head)
            updates.push({ ref: (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .branchRef */ .Mi)(branchOf(this.issue)), from: before.branchHead, to: head });
        return (await this.refs.swap(updates)) ? { record, seal, branchHead: head ?? before.branchHead } : undefined;
    }
    async merge(onto, other, title) {
        await this.refs.fetch([onto, other], "shared");
        return this.store.merge(onto, other, (0,_stages_commit_message_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(title.startsWith("Merge ") ? title : `Merge ${title}`));
    }
    async tipOf(branch) {
        return (await this.refs.list([(0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .branchRef */ .Mi)(branch)])).get((0,_git_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .branchRef */ .Mi)(branch));
    }
    async push(state, commit) {
        const tip = (await this.tipOf(state.approved.target)) ?? state.base;
        await this.refs.fetch([commit, tip, state.proved], "shared");
        const { git } = this.store;
        const shared = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeBase */ .wu)(git, commit, tip);
        // Once the branch itself is in the target, what they share is no base.
        const base = shared && shared !== commit && !state.reviewed.has(shared) ? shared : state.base;
        return { what: "push", commit, base, follows: await git.isAncestor(state.proved, commit) };
    }
    async update(state) {
        const { approved, base, head } = state;
        const tip = await this.tipOf(approved.target);
        if (!tip || tip === base)
            return undefined;
        await this.refs.fetch([tip, head, base], "shared");
        const { git } = this.store;
        if ((await git.isAncestor(tip, head)) || (head !== base && (await git.isAncestor(head, tip))))
            return undefined;
        const changedIn = async (commit) => (await this.store.changes(base, commit)).map(({ path }) => path);
        const ours = head === base ? (0,_pipeline_schedule_js__WEBPACK_IMPORTED_MODULE_4__/* .allClaimsOf */ .OU)(state) : await changedIn(head);
        return { what: "update", base: tip, overlaps: (0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_5__/* .overlap */ .EF)(ours, await changedIn(tip)).length > 0 };
    }
}


/***/ }),

/***/ 70399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ scenariosOnHead),
/* harmony export */   n_: () => (/* binding */ isProved),
/* harmony export */   uO: () => (/* binding */ assembledFailures)
/* harmony export */ });
/* harmony import */ var _floors_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23444);
/* harmony import */ var _floors_scenarios_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59613);
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9360);
/* harmony import */ var _suites_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33058);




/** Each scenario with what proves it on the proved head. */
function scenariosOnHead(state) {
    const passed = (0,_suites_js__WEBPACK_IMPORTED_MODULE_2__/* .passedAt */ ._K)(state, state.proved);
    const tests = state.landings.flatMap(({ work, tests }) => tests.map((id) => ({ ...(0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .testOf */ .kT)(id), units: work.units, status: passed.has(id) ? "passed" : "skipped" })));
    return (0,_floors_scenarios_js__WEBPACK_IMPORTED_MODULE_1__/* .scenarioRows */ .k2)(state.scenarios ?? [], tests, state.assembled === state.proved);
}
/** The floors that judge the branch as a whole. Green needs no second look: every landed head has passed it. */
const assembledFailures = (state) => [
    ...(0,_floors_scenarios_js__WEBPACK_IMPORTED_MODULE_1__/* .scenarioFailures */ .SS)(scenariosOnHead(state)),
    ...(0,_floors_review_js__WEBPACK_IMPORTED_MODULE_0__/* .unreviewed */ .tj)(state.head, state.bases, state.reviewed),
];
/** Every floor but delivery holds for the head, and nobody has asked for more. */
const isProved = ({ ready, head, requests, lanes }) => ready === head && requests.length === 0 && [...lanes.values()].every(({ cause }) => cause === "queue");


/***/ }),

/***/ 59104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ planGate),
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4854);


const digestOf = (value) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(value)).digest("hex");
function unprovable({ scenarios = [] }) {
    if (scenarios.length === 0)
        return "The plan has no scenario, so no test would show that it does what the spec asks.";
    const proposed = scenarios.filter((scenario) => scenario.proposed).map(({ name, proof }) => `"${name}" (${proof})`);
    return proposed.length > 0 ? `The planner would leave these scenarios unproved: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(proposed, 20)}.` : undefined;
}
/** The plan gate, while it is shut. */
function planGate(state) {
    const { approved, spec, plan, scenarios } = state;
    if (!scenarios || approved.campaign)
        return undefined;
    const { autonomy } = approved.rules;
    const drafted = spec?.drafted === true || plan?.drafted === true;
    const unproved = unprovable(state);
    if (!unproved && (autonomy === "autonomous" || (autonomy === "standard" && !drafted)))
        return undefined;
    const ties = scenarios.map(({ id, name, unit, proof }) => [id, name, unit, proof]);
    const digest = digestOf([spec?.text, plan?.text, ties]).slice(0, 12);
    if (state.approvals.has(digest))
        return undefined;
    const reason = unproved ?? `The ${drafted ? "drafted " : ""}plan waits for a person's approval.`;
    return { digest, reason, mustBeSeen: unproved !== undefined };
}


/***/ }),

/***/ 26761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _Q: () => (/* binding */ branchWork),
  M_: () => (/* binding */ dueIn)
});

// UNUSED EXPORTS: next

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/assembled.js
var assembled = __webpack_require__(70399);
// EXTERNAL MODULE: ./build/pipeline/gate.js
var pipeline_gate = __webpack_require__(59104);
// EXTERNAL MODULE: ./build/plan/protected-paths.js
var protected_paths = __webpack_require__(48301);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/pipeline/stage.js
var pipeline_stage = __webpack_require__(31381);
// EXTERNAL MODULE: ./build/pipeline/state.js
var pipeline_state = __webpack_require__(59522);
// EXTERNAL MODULE: ./build/pipeline/step.js
var step = __webpack_require__(10769);
// EXTERNAL MODULE: ./build/pipeline/work.js
var work = __webpack_require__(42106);
;// CONCATENATED MODULE: ./build/pipeline/next-in-lane.js







const MAX_DISPUTES = 2;
const MAX_JUNIOR_FIXES = 2;
const SIMPLE_UNIT = { files: 3, chars: 3000 };
const next_in_lane_assign = ({ name, agent, duty, prompt }, role) => ({
    stage: name,
    role: role ?? (agent === "reviewer" ? "reviewer" : "builder"),
    duty: duty ?? name,
    prompt: prompt ?? name,
});
function phasesLeft(route, state, lane) {
    const isOwn = lane.cause === "stages";
    const applies = (index) => {
        if (isOwn)
            return true;
        if (index === 0)
            return lane.work.tests !== "none" || lane.disputed === true;
        return lane.work.code && (index === 1 || lane.cause === "unit");
    };
    return (isOwn ? route.branch : route.unit)
        .map((phase, index) => ({
        ...phase,
        index,
        fix: phase.fix ?? (index > 0 || isOwn ? route.unit[1]?.fix : undefined),
    }))
        .map((phase) => (isOwn && state.polished ? { ...phase, writer: undefined } : phase))
        .filter(({ index }) => index >= lane.phase && applies(index));
}
function isSimple(state, lane) {
    const units = (0,pipeline_state/* unitsOf */.$J)(state, lane.work);
    const files = new Set(units.flatMap(work/* pathsOf */.wG)).size;
    const chars = units.reduce((sum, { text }) => sum + text.length, 0);
    return files > 0 && files <= SIMPLE_UNIT.files && chars <= SIMPLE_UNIT.chars && !lane.disputed && !lane.asked;
}
/** The loop that answers the lane's last refusal. */
function loopFor(lane, phase) {
    const stages = (lane.refusal ?? []).map(({ stage }) => stage);
    const byFloor = stages.includes(undefined);
    if (byFloor && lane.role === "junior")
        return { counts: "takeover", max: Infinity, stage: phase.writer };
    if (byFloor && phase.fix)
        return { counts: `fix:${phase.index}`, ...phase.fix };
    const objector = phase.loops.findIndex(({ reviews }) => reviews.some(({ name }) => stages.includes(name)));
    const index = Math.max(0, objector);
    const { fixer, max = 0 } = phase.loops[index] ?? {};
    return { counts: `review:${phase.index}:${index}`, max, stage: fixer };
}
function giveUp(lane, title, tried) {
    const { refusal = [], feedback, draft } = lane;
    const reason = `${title} ${tried}.\n${feedback.map((line) => `- ${line}`).join("\n")}`;
    // When only a reviewer objects, two models disagree, and a person decides.
    const stop = refusal.every(({ stage }) => stage) || lane.merge?.conflicts.length ? (0,outcome/* wait */.uk)(reason) : (0,outcome/* refuse */.TR)(reason);
    return (0,step/* halt */.yj)(stop, "fix", { lane: lane.lane, failures: refusal, commit: draft ?? lane.tip });
}
/** Where the lane's own difference begins. */
const sinceOf = (lane) => (lane.follows ? lane.start : (lane.base ?? lane.start));
function reviewsOf(state, lane, phase, changes, last) {
    const from = sinceOf(lane);
    const review = (stage, when) => ({
        ...next_in_lane_assign(stage),
        from: stage.scope === "branch" ? state.base : from,
        paths: stage.paths,
        when,
    });
    const { tdd_review, reviewer, conventions_review } = pipeline_stage/* builtInStages */.Jd;
    const hasConventions = Object.keys(state.approved.rules.conventions).length > 0;
    const standard = phase.duty === "tests" ? [tdd_review] : [reviewer, conventions_review];
    const listed = phase.loops.flatMap(({ reviews }) => reviews);
    const stages = [...new Map([...(changes ? standard : []), ...listed].map((stage) => [stage.name, stage])).values()];
    const reviews = stages.filter(({ name }) => name !== conventions_review.name || hasConventions).map((s) => review(s));
    if (phase.duty === "tests" && last)
        reviews.push(review(reviewer, "unlocked"));
    if (phase.duty === "code" && changes && lane.work.tests === "none")
        reviews.push(review(tdd_review, "locked"));
    return reviews;
}
function buildOf(state, lane, phase, stage, counts) {
    const { junior } = state.approved.rules.agents;
    const isFirst = counts === undefined && lane.role !== "builder";
    const byJunior = isFirst && junior && phase.junior && isSimple(state, lane) ? phase.junior : undefined;
    const role = byJunior ? "junior" : "builder";
    const counter = `fix:${phase.index}`;
    const used = counts?.startsWith("review") ? 0 : (lane.used[counter] ?? 0) + (counts === counter ? 1 : 0);
    const max = Math.min(byJunior ? MAX_JUNIOR_FIXES : Infinity, (phase.fix?.max ?? 0) - used);
    const { merge, base } = lane;
    return {
        ...next_in_lane_assign(byJunior ?? stage, role),
        start: lane.draft ?? lane.tip,
        carry: phase.duty === "code" && !lane.draft ? lane.carry : undefined,
        parents: merge?.conflicts.length && base && lane.tip === merge.commit ? [merge.onto, base] : [lane.tip],
        fix: phase.fix && max > 0 ? { ...next_in_lane_assign(phase.fix.stage, role), max } : undefined,
    };
}
function changeStep(route, state, lane) {
    const [phase, ...later] = phasesLeft(route, state, lane);
    if (!phase)
        throw new Error(`${lane.lane} has no phase left, yet has not finished.`);
    const title = `${lane.work.title} (${phase.index > 1 ? phase.writer?.name : phase.duty})`;
    const conflicts = lane.merge?.conflicts ?? [];
    const loop = lane.refusal && loopFor(lane, phase);
    if (conflicts.some(protected_paths/* isAlwaysProtected */.I)) {
        const reason = `The target conflicts with this branch in ${(0,plain/* some */.zN)(conflicts)}, which no agent may edit. Merge it by hand and push.`;
        return (0,step/* halt */.yj)((0,outcome/* wait */.uk)(reason), "retry", { lane: lane.lane });
    }
    if ((lane.used.dispute ?? 0) > MAX_DISPUTES)
        return giveUp(lane, title, "is still in dispute");
    if (loop && lane.cause === "push" && !lane.asked)
        return giveUp(lane, lane.work.title, "was refused");
    if (loop && conflicts.length > 0)
        return giveUp(lane, lane.work.title, "has conflicts that the agent did not resolve");
    if (loop && (lane.used[loop.counts] ?? 0) >= loop.max) {
        return giveUp(lane, title, `was still refused after ${(0,plain/* count */.U9)(loop.max + 1, "attempt")}`);
    }
    const fallback = lane.feedback.length > 0 || lane.asked ? pipeline_stage/* builtInStages */.Jd.senior_engineer : undefined;
    const stage = lane.built ? undefined : (loop?.stage ?? phase.writer ?? fallback);
    const commit = stage ? undefined : (lane.built ?? lane.tip);
    const author = commit === lane.tip ? (commit === lane.given ? "person" : "nobody") : "agent";
    const changes = stage !== undefined || lane.built !== undefined;
    return (0,step/* lease */.dm)(state, {
        kind: "change",
        lane: lane.lane,
        title,
        counts: loop?.counts,
        feedback: lane.feedback,
        phase: phase.index,
        last: later.length === 0,
        duty: phase.duty,
        from: author === "person" ? sinceOf(lane) : lane.tip,
        since: sinceOf(lane),
        build: stage && buildOf(state, lane, phase, stage, loop?.counts),
        commit,
        author,
        prove: changes,
        reviews: reviewsOf(state, lane, phase, changes, later.length === 0),
    });
}
/** A finished lane is merged with what landed meanwhile, and that merge is proved. Unchanged work is not reviewed twice. */
function joinStep(state, lane) {
    const joining = [...state.lanes.values()].some(({ finished, lease }) => finished && lease !== undefined);
    if (joining || state.head !== state.proved)
        return step/* idle */.N7;
    if (lane.merge?.onto !== state.proved)
        return { do: "merge", lane: lane.lane, onto: state.proved, other: lane.tip };
    const { commit } = lane.merge;
    const order = {
        kind: "change",
        lane: lane.lane,
        title: `${lane.work.title} (merge)`,
        feedback: [],
        phase: lane.phase,
        last: true,
        duty: "code",
        from: commit,
        since: commit,
        commit,
        author: "nobody",
        prove: true,
        reviews: [],
    };
    return (0,step/* lease */.dm)(state, order);
}
function nextInLane(route, state, lane) {
    const { lane: id, base, cause, work } = lane;
    const held = (0,step/* holdUp */.nt)(lane, id, work.title);
    if (held)
        return held;
    if (base && !state.suites.has(base)) {
        return (0,step/* lease */.dm)(state, {
            kind: "baseline",
            lane: id,
            title: `The suite on ${(0,plain/* short */.h0)(base)}`,
            feedback: [],
            commit: base,
        });
    }
    if (lane.finished)
        return joinStep(state, lane);
    if (cause === "update" && base && !lane.merge)
        return { do: "merge", lane: id, onto: lane.start, other: base };
    return changeStep(route, state, lane);
}

// EXTERNAL MODULE: ./build/pipeline/replay-round.js
var replay_round = __webpack_require__(17925);
// EXTERNAL MODULE: ./build/pipeline/replay.js
var replay = __webpack_require__(49640);
// EXTERNAL MODULE: ./build/pipeline/route.js
var pipeline_route = __webpack_require__(87418);
// EXTERNAL MODULE: ./build/pipeline/schedule.js
var schedule = __webpack_require__(99386);
;// CONCATENATED MODULE: ./build/pipeline/next.js










const MAX_PLANNER_FIXES = 1;
const planning = {
    spec: { title: "Drafting the spec", stage: pipeline_stage/* builtInStages */.Jd.product },
    plan: { title: "Drafting the plan", stage: pipeline_stage/* builtInStages */.Jd.architect },
    scenarios: { title: "Tying scenarios to units", stage: pipeline_stage/* builtInStages */.Jd.qa_planner },
};
const listed = (lines) => lines.map((line) => `\n- ${line}`).join("");
function planningStep(state, kind, maxFixes) {
    const { title, stage } = planning[kind];
    const attempts = state.tasks[kind];
    const { refusal, feedback, used } = attempts;
    const held = (0,step/* holdUp */.nt)(attempts, kind, title);
    if (held)
        return held;
    if (refusal && (used.fix ?? 0) >= maxFixes) {
        const remedy = kind === "scenarios" ? "replan" : "fix";
        return (0,step/* halt */.yj)((0,outcome/* refuse */.TR)(`${title} failed.${listed(feedback)}`), remedy, { lane: kind, failures: refusal });
    }
    const counts = refusal && "fix";
    return (0,step/* lease */.dm)(state, { kind, lane: kind, title, counts, feedback, commit: state.proved, assignment: next_in_lane_assign(stage) });
}
function beforeUnits(route, state) {
    if (!state.suites.has(state.base)) {
        const order = { kind: "baseline", lane: "baseline", title: "The suite on the base", commit: state.base };
        return (0,step/* holdUp */.nt)(state.tasks.baseline, order.lane, order.title) ?? (0,step/* lease */.dm)(state, { ...order, feedback: [] });
    }
    if (!state.spec)
        return planningStep(state, "spec", route.drafts.maxFixes);
    if (!state.plan)
        return planningStep(state, "plan", route.drafts.maxFixes);
    if (!state.scenarios)
        return planningStep(state, "scenarios", MAX_PLANNER_FIXES);
    const gate = (0,pipeline_gate/* planGate */.f)(state);
    return gate && (0,step/* halt */.yj)((0,outcome/* wait */.uk)(gate.reason), "approve");
}
const branchWork = (title, request) => ({
    title,
    units: [],
    tests: "none",
    code: true,
    request,
});
const next_open = (record, cause, work) => ({
    do: "open",
    opening: { lane: `${cause}-${record.entries.length}`, cause, work },
});
function campaignStep(state) {
    const left = (0,schedule/* worksLeft */.c3)(state);
    const unit = left.map(({ units }) => units[0]).find((position) => !state.pieces.has(position));
    if (unit !== undefined)
        return { do: "split", unit };
    return left.length > 0 ? step/* idle */.N7 : undefined;
}
/** Whatever is due in any lane. One lane's stop shows only when no other can move. */
function laneStep(route, record, state) {
    const lanes = [...state.lanes.values()];
    const steps = lanes.map((lane) => nextInLane(route, state, lane));
    const due = steps.find((step) => step.do !== "idle" && step.do !== "halt");
    if (due)
        return due;
    const begun = lanes.filter(({ cause }) => cause === "unit").map(({ work }) => work);
    const moving = steps.filter((step) => step.do === "idle").length;
    const mayBegin = !route.campaign && begun.length === lanes.length;
    const work = mayBegin ? (0,schedule/* workDue */.Ob)(state, begun, moving) : undefined;
    if (work)
        return next_open(record, "unit", work);
    if (lanes.some((lane) => lane.lease !== undefined))
        return step/* idle */.N7;
    return steps.find((step) => step.do === "halt") ?? steps[0];
}
function assembleStep(route, record, state) {
    const { approved, head, scenarios = [], tasks } = state;
    const hasCommands = approved.rules.smoke !== undefined || scenarios.some(({ command }) => command);
    if (!hasCommands || state.assembled === head)
        return undefined;
    const title = "The assembled branch";
    const { refusal, feedback } = tasks.assemble;
    const held = (0,step/* holdUp */.nt)(tasks.assemble, "assemble", title);
    if (held)
        return held;
    if (!refusal)
        return (0,step/* lease */.dm)(state, { kind: "assemble", lane: "assemble", title, feedback: [], commit: head });
    if (state.smokeFixes < route.smokeFixes)
        return next_open(record, "smoke", branchWork("Mend the assembled branch", feedback.join("\n")));
    return (0,step/* halt */.yj)((0,outcome/* refuse */.TR)(`${title} fails.${listed(feedback)}`), "fix", {
        lane: "assemble",
        failures: refusal,
        commit: head,
    });
}
function afterUnits(route, record, state) {
    const { head, requests } = state;
    if (head === state.base) {
        return (0,step/* halt */.yj)((0,outcome/* refuse */.TR)("No unit of the plan changes anything that Slicegate may change."), "replan");
    }
    if (requests.length > 0)
        return next_open(record, "fix", branchWork("Make the requested changes", requests.join("\n\n")));
    if (route.branch.length > 0 && state.polished !== head)
        return next_open(record, "stages", branchWork("The whole branch"));
    const assembling = assembleStep(route, record, state);
    if (assembling)
        return assembling;
    if (state.ready === head)
        return { do: "deliver", commit: head };
    const failures = (0,assembled/* assembledFailures */.uO)(state);
    if (failures.length === 0)
        return { do: "ready", commit: head };
    const reason = `The assembled branch is not proved.${listed(failures.map(replay_round/* describeFailure */.Ic))}`;
    return (0,step/* halt */.yj)((0,outcome/* refuse */.TR)(reason), "fix", { failures, commit: head });
}
/** What is due for an issue. It depends on nothing but its arguments. */
function next(manifest, record) {
    const state = (0,replay/* stateOf */.L)(record);
    const route = (0,pipeline_route/* routeOf */.L)(manifest);
    if (state.delivered)
        return { do: "done" };
    if (state.paused)
        return (0,step/* halt */.yj)((0,outcome/* wait */.uk)(state.paused), "retry");
    return (beforeUnits(route, state) ??
        laneStep(route, record, state) ??
        (route.campaign ? campaignStep(state) : undefined) ??
        afterUnits(route, record, state));
}
/** `next`, under the manifest that the record froze. */
const dueIn = (record) => next((0,replay/* stateOf */.L)(record).approved.manifest, record);


/***/ }),

/***/ 87418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ routeOf)
/* harmony export */ });
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42002);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31381);


function phasesOf(steps, hasTiers) {
    const phases = [];
    const begin = (duty) => {
        phases.push({ duty: duty === "tests" ? "tests" : "code", loops: [] });
        return phases.at(-1);
    };
    for (const step of steps) {
        const stages = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .stagesOf */ .ZL)(step);
        const reviews = stages.filter(({ job }) => job === "review");
        const last = phases.at(-1);
        if ("stages" in step) {
            const fixer = stages.at(-1);
            const phase = last ?? begin("code");
            if (step.until === "TESTS_PASS")
                phase.fix = { stage: fixer, max: step.max };
            else
                phase.loops.push({ reviews, fixer, max: step.max });
        }
        else if (step.job === "review") {
            (last ?? begin("code")).loops.push({ reviews, max: 0 });
        }
        else if (step.job === "build") {
            const takesOver = last?.writer?.when === "simple" && step.name === "senior_engineer";
            const phase = takesOver ? last : begin(step.duty);
            if (takesOver && hasTiers)
                phase.junior = phase.writer;
            phase.writer = step;
        }
    }
    return phases;
}
function routeOf({ steps }) {
    const stepWith = (name) => steps.filter((step) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .stagesOf */ .ZL)(step).some((stage) => stage.name === name));
    const capOf = (name) => Math.max(0, ...stepWith(name).map((step) => ("max" in step ? step.max : 0)));
    const has = (name) => stepWith(name).length > 0;
    const inScope = (scope) => steps.filter((step) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .stagesOf */ .ZL)(step)[0]?.scope === scope && !stepWith("deploy_fix").includes(step));
    const unit = phasesOf(inScope("unit"), has("tier_review"));
    // Red cannot hold without a tests round, and floors apply whether a pipeline lists them or not.
    if (unit[0]?.duty !== "tests")
        unit.unshift({ duty: "tests", writer: _stage_js__WEBPACK_IMPORTED_MODULE_1__/* .builtInStages */ .Jd.qa_write, loops: [] });
    return {
        drafts: { spec: has("product"), plan: has("architect"), maxFixes: capOf("architect") },
        campaign: has("campaign_split"),
        unit,
        branch: phasesOf(inScope("branch"), false),
        smokeFixes: stepWith("deploy_fix").reduce((sum, step) => sum + ("max" in step ? step.max : 1), 0),
    };
}


/***/ }),

/***/ 99386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OU: () => (/* binding */ allClaimsOf),
/* harmony export */   Ob: () => (/* binding */ workDue),
/* harmony export */   c3: () => (/* binding */ worksLeft)
/* harmony export */ });
/* unused harmony export claimsOf */
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59522);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42106);


/** The works that have yet to land. One that a new plan kept comes back, tests first, only if it gained a scenario. */
function worksLeft(state) {
    const landings = new Map();
    for (const { work } of state.landings)
        for (const unit of work.units)
            landings.set(unit, (landings.get(unit) ?? 0) + 1);
    const kept = new Set(state.keptScenarios.map(({ id }) => id));
    return state.works.filter(_work_js__WEBPACK_IMPORTED_MODULE_0__/* .needsAgent */ .Rd).flatMap((work) => {
        const times = Math.min(...work.units.map((unit) => landings.get(unit) ?? 0));
        if (times === 0)
            return [work];
        const wasKept = work.units.some((unit) => state.keptUnits.has(unit));
        const gained = wasKept && times === 1 && (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .scenariosOf */ .vh)(state, work).some(({ id }) => !kept.has(id));
        return gained ? [{ ...work, tests: "plain", code: true }] : [];
    });
}
const claimsOf = (state, work) => (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOf */ .$J)(state, work).flatMap(_work_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG);
/** All the files that the issue means to change. */
const allClaimsOf = (state) => [
    ...new Set(state.works.flatMap((work) => claimsOf(state, work))),
];
/** A unit that needs no agent passes its dependencies on. */
function dependsOnAny(state, work, unfinished) {
    const seen = new Set(work.units);
    for (const position of seen) {
        for (const needed of state.plan?.reading.units[position - 1]?.dependsOn ?? []) {
            if (unfinished.has(needed) && !work.units.includes(needed))
                return true;
            seen.add(needed);
        }
    }
    return false;
}
/** The first work that may begin beside those in `begun`: its dependencies have landed, and its files are its own. */
function workDue(state, begun, busy) {
    const left = worksLeft(state);
    const unfinished = new Set(left.flatMap(({ units }) => units));
    const isBegun = (work) => begun.some(({ units }) => units[0] === work.units[0]);
    const mustBeAlone = (work) => work.units.some((unit) => state.inOrder.has(unit));
    if (busy >= state.approved.rules.maxParallel || begun.some(mustBeAlone))
        return undefined;
    // A new project has no test set-up to share until its first unit lands.
    if (busy > 0 && state.pieces.size === 0 && state.suites.get(state.proved)?.bare)
        return undefined;
    return left.find((work, index) => {
        if (isBegun(work) || (mustBeAlone(work) && busy > 0) || dependsOnAny(state, work, unfinished))
            return false;
        const claims = claimsOf(state, work);
        const ahead = [...begun, ...left.slice(0, index).filter((other) => !dependsOnAny(state, other, unfinished))];
        return ahead.every((other) => (0,_work_js__WEBPACK_IMPORTED_MODULE_0__/* .overlap */ .EF)(claims, claimsOf(state, other)).length === 0);
    });
}


/***/ }),

/***/ 10769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N7: () => (/* binding */ idle),
/* harmony export */   dm: () => (/* binding */ lease),
/* harmony export */   nt: () => (/* binding */ holdUp),
/* harmony export */   yj: () => (/* binding */ halt)
/* harmony export */ });
/* unused harmony export MAX_LOST_ROUNDS */
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42995);
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13411);



const MAX_LOST_ROUNDS = 3;
const idle = { do: "idle" };
const halt = (stop, remedy, more) => ({
    do: "halt",
    halt: { ...stop, remedy, ...more },
});
/** Why a task can have no new round, if so. */
function holdUp(attempts, lane, title) {
    const { lease, stop, question, lost } = attempts;
    if (lease !== undefined)
        return idle;
    if (question)
        return halt((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .wait */ .uk)(`${title}: the agent asks: ${question}`), "answer", { lane });
    if (stop) {
        // A budget or a broken base is mended on the target, which only a new freeze reads.
        const remedy = stop.outcome === "wait" || lane === "baseline" ? "replan" : "retry";
        return halt({ ...stop, reason: `${title}: ${stop.reason}` }, remedy, { lane });
    }
    if (lost < MAX_LOST_ROUNDS)
        return undefined;
    const reason = `${title}: ${lost} rounds in a row crashed or timed out. Look for the cause in their logs.`;
    return halt((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .escalate */ .rh)(reason), "retry", { lane });
}
function lease(state, order) {
    const { build, reviews } = (0,_order_js__WEBPACK_IMPORTED_MODULE_1__/* .jobsOf */ .a)(order);
    const reached = (build ?? reviews[0]) && (0,_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .budgetReached */ .CF)(state.approved.rules.budget, state.calls);
    return reached ? halt((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .wait */ .uk)(reached), "replan", { lane: order.lane }) : { do: "lease", order };
}


/***/ }),

/***/ 91224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ nextMove)
/* harmony export */ });
/* harmony import */ var _pipeline_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59104);

const byComment = {
    approve: "To approve what is shown, comment `/slicegate approve`.",
    answer: "To go on, comment `/slicegate answer` and your answer.",
    fix: "To try again with your guidance, comment `/slicegate fix` and what to do.",
    none: "It goes on by itself when that is done.",
    retry: "To go on, comment `/slicegate retry`.",
    replan: "When that is done, comment `/slicegate replan`.",
};
/** The one thing to do next: a comment on GitHub, or on a laptop the command `again` with what it lacks. */
function nextMove({ remedy }, state, again) {
    if (again === undefined)
        return byComment[remedy];
    const byCommand = {
        approve: `To approve what is shown, run: ${again} --approve ${(0,_pipeline_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .planGate */ .f)(state)?.digest}`,
        answer: `To go on, run: ${again} --answer "your answer"`,
        fix: `To try again with your guidance, run: ${again} --fix "what to do"`,
        none: `When that is done, run: ${again}`,
        retry: `When that is mended, run: ${again}`,
        replan: `Commit the change, then run: ${again}`,
    };
    return byCommand[remedy];
}


/***/ }),

/***/ 98415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ pictureOf)
/* harmony export */ });
/* harmony import */ var _pipeline_assembled_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70399);
/* harmony import */ var _pipeline_next_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26761);
/* harmony import */ var _pipeline_replay_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49640);
/* harmony import */ var _pipeline_spend_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13411);
/* harmony import */ var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59522);
/* harmony import */ var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42106);
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9360);







function progressOf(lane) {
    if (lane.lease === undefined && (lane.stop ?? lane.question ?? lane.refusal))
        return "stopped";
    if (lane.finished)
        return "merging";
    return lane.phase === 0 && (lane.work.tests !== "none" || lane.disputed) ? "tests" : "code";
}
function rowOf(state, work) {
    const [first = 0] = work.units;
    const holdsIt = (other) => other.work.units.includes(first);
    const lane = [...state.lanes.values()].find(holdsIt);
    const landing = state.landings.findLast(holdsIt);
    const issue = state.pieces.get(first);
    const idle = !(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_4__/* .needsAgent */ .Rd)(work) ? "no agent needed" : issue ? "sub-issue" : "waiting";
    return {
        work,
        progress: lane ? progressOf(lane) : landing ? "proved" : idle,
        after: (0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_5__/* .unitsOf */ .$J)(state, work).flatMap(({ dependsOn }) => dependsOn.filter((unit) => !work.units.includes(unit))),
        rounds: (lane ?? landing)?.rounds ?? [],
        tests: landing?.tests.length ?? 0,
        issue,
        spend: (0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .spendOf */ .Ii)(state.calls.filter(({ unit }) => work.units.includes(unit ?? 0))),
    };
}
function forPersonIn(state, scenarios) {
    const { approved, landings, works } = state;
    const rounds = landings.flatMap((landing) => landing.rounds);
    const distinct = (items) => [...new Set(items)];
    const titles = (ids) => distinct(ids).map((id) => (0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .titleOf */ .Gg)((0,_runners_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .testOf */ .kT)(id)));
    return [
        ...(landings.some(({ sameFamily }) => sameFamily)
            ? ["The builder's own model family did the review, so a person must merge."]
            : []),
        ...(state.scenarios?.length === 0 && !approved.campaign ? ["The plan has no scenario, so none is proved."] : []),
        ...scenarios.flatMap(({ scenario, result }) => (scenario.proof ? `Not proved (${result}): ${scenario.name}` : [])),
        ...works.flatMap((work) => (0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_5__/* .unitsOf */ .$J)(state, work).flatMap((unit) => unit.forPerson.map((step) => `Unit ${unit.position}: ${step}`))),
        ...distinct(rounds.flatMap(({ olderChanged }) => olderChanged)).map((path) => `An older test or a runner setting changed: ${path}`),
        ...titles(rounds.flatMap(({ locked }) => locked?.retired ?? [])).map((title) => `An older test was removed or renamed: ${title}`),
        ...titles(rounds.flatMap(({ green }) => green?.flaky ?? [])).map((title) => `Flaky, and passed on a second run: ${title}`),
        ...titles(state.suites.get(state.proved)?.failing ?? []).map((title) => `Fails on the base too: ${title}`),
        ...approved.notices,
    ];
}
function pictureOf(record) {
    const state = (0,_pipeline_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L)(record);
    const scenarios = (0,_pipeline_assembled_js__WEBPACK_IMPORTED_MODULE_0__/* .scenariosOnHead */ .L6)(state);
    const planned = state.plan?.reading.units.map(({ title, position }) => ({
        title,
        units: [position],
        tests: "none",
        code: true,
    }));
    return {
        issue: record.issue,
        state,
        due: (0,_pipeline_next_js__WEBPACK_IMPORTED_MODULE_1__/* .dueIn */ .M_)(record),
        rows: (state.scenarios ? state.works : (planned ?? [])).map((work) => rowOf(state, work)),
        scenarios,
        forPerson: forPersonIn(state, scenarios),
        spend: (0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .spendOf */ .Ii)(state.calls),
    };
}


/***/ })

};
