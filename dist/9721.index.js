export const id = 9721;
export const ids = [9721];
export const modules = {

/***/ 1464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ programsWithKeys),
/* harmony export */   i: () => (/* binding */ programsOnPath)
/* harmony export */ });
/* harmony import */ var _process_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94791);
/* harmony import */ var _programs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67624);


async function programsOnPath() {
    const found = await Promise.all(_programs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .programs */ .c.map(({ name }) => (0,_process_path_js__WEBPACK_IMPORTED_MODULE_0__/* .findOnPath */ .a)(name)));
    return _programs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .programs */ .c.filter((_, index) => found[index]).map(({ name }) => name);
}
/** GitHub ignores the case of a secret's name. */
function programsWithKeys(secretNames) {
    const names = secretNames.map((name) => name.toUpperCase());
    return _programs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .programs */ .c.filter(({ keyName }) => names.includes(keyName)).map(({ name }) => name);
}


/***/ }),

/***/ 24687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ agentNames),
/* harmony export */   a: () => (/* binding */ keyNameOf)
/* harmony export */ });
/* harmony import */ var _programs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67624);

/** Every value of `use`. */
const agentNames = [..._programs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .programs */ .c.map(({ name }) => name), "command"];
/** The repository secret that a program needs. */
const keyNameOf = (use) => (0,_programs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .programNamed */ .q)(use)?.keyName;


/***/ }),

/***/ 99029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ wake)
});

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/next.js + 1 modules
var next = __webpack_require__(26761);
// EXTERNAL MODULE: ./build/pipeline/outside.js
var pipeline_outside = __webpack_require__(72568);
// EXTERNAL MODULE: ./build/pipeline/replay.js
var replay = __webpack_require__(49640);
// EXTERNAL MODULE: ./build/pipeline/step.js
var step = __webpack_require__(10769);
// EXTERNAL MODULE: ./build/floors/delivery.js
var delivery = __webpack_require__(94276);
// EXTERNAL MODULE: ./build/pipeline/gate.js
var pipeline_gate = __webpack_require__(59104);
// EXTERNAL MODULE: ./build/pipeline/judge.js + 2 modules
var judge = __webpack_require__(95865);
// EXTERNAL MODULE: ./build/pipeline/order.js
var pipeline_order = __webpack_require__(42995);
// EXTERNAL MODULE: ./build/pipeline/replan.js
var replan = __webpack_require__(76429);
// EXTERNAL MODULE: ./build/pipeline/replay-command.js
var replay_command = __webpack_require__(96352);
// EXTERNAL MODULE: ./build/pipeline/state.js
var pipeline_state = __webpack_require__(59522);
;// CONCATENATED MODULE: ./build/pipeline/transition.js










/** The move is not due, or the evidence does not support it. Its message is fit to show. */
class RefusedMove extends Error {
}
function demand(holds, otherwise) {
    if (!holds)
        throw new RefusedMove(otherwise);
}
const wasHeard = ({ entries }, id) => entries.some((entry) => "source" in entry && entry.source.id === id);
function checkCommand(state, { command, text, digest }) {
    demand(command !== "replan", "A new plan is a freeze.");
    if (command === "approve") {
        const gate = (0,pipeline_gate/* planGate */.f)(state);
        demand(gate, "No plan waits for approval.");
        demand(gate.digest === digest, "The plan has changed since that approval. Read it again, then approve.");
    }
    if (command === "answer" || command === "fix")
        demand(text.trim(), `Say what to ${command}, after the command.`);
    if (command === "answer")
        demand((0,replay_command/* addressee */.NC)(state), "No question is open.");
    if (command === "fix" && !(0,replay_command/* addressee */.NC)(state) && !(0,replay_command/* canRedraft */.pp)(state)) {
        demand(state.landings.length + state.lanes.size > 0, "Nothing is built yet. Edit the plan, and replan.");
    }
}
function stepEntry(record, move) {
    const due = (0,next/* dueIn */.M_)(record);
    if (move.type === "open" && due.do === "open")
        return { type: "opened", opening: due.opening };
    if (move.type === "ready" && due.do === "ready")
        return { type: "ready", commit: due.commit };
    if (move.type === "lease" && due.do === "lease")
        return { type: "leased", order: due.order, holder: move.holder };
    if (move.type === "split" && due.do === "split")
        return { type: "split", unit: due.unit, issue: move.issue };
    demand(move.type === "merge" && due.do === "merge", `"${move.type}" is not due.`);
    return { type: "merged", lane: due.lane, onto: due.onto, commit: move.commit, conflicts: move.conflicts };
}
function leaseEntry(state, move) {
    const { lease } = move;
    const held = state.leases.get(lease);
    demand(held, "That round has ended already.");
    const { order } = held;
    if (move.type === "lapse") {
        const { build, reviews } = (0,pipeline_order/* jobsOf */.a)(order);
        const role = (build ?? reviews[0])?.role;
        return { type: "lapsed", lease, calls: role ? [{ duty: "lost", role }] : [] };
    }
    demand(held.holder === move.holder, "That round is leased to another run.");
    const { calls, setbacks } = move.evidence;
    // A push or a new plan has overtaken the round. What it cost still counts.
    if ((0,pipeline_state/* attemptsOf */.Or)(state, order.lane)?.lease !== lease)
        return { type: "lapsed", lease, calls };
    const result = (0,judge/* judge */.S)(state, order, move.evidence);
    if (result.kind === "stopped" && move.evidence.crashed)
        result.crashed = true;
    return { type: "closed", lease, result, calls, setbacks };
}
function pieceEntry(record, state, piece) {
    const theirs = (0,replay/* stateOf */.L)(piece);
    const { issue, work } = theirs.approved.campaign ?? {};
    const unit = work?.units[0] ?? 0;
    demand(issue === record.issue && state.pieces.get(unit) === piece.issue, "That issue is no piece of this campaign.");
    demand(theirs.delivered, "That piece is not delivered.");
    demand(!state.landings.some((landing) => landing.work.units.includes(unit)), "That piece has landed already.");
    const tests = theirs.landings.flatMap((landing) => landing.tests);
    const sameFamily = theirs.landings.some((landing) => landing.sameFamily);
    return { type: "piece-delivered", unit, tests, authors: (0,pipeline_state/* authorsOf */.EK)(theirs), sameFamily };
}
function entryFor(record, move) {
    const state = (0,replay/* replay */.e)(record);
    if ("source" in move)
        demand(!wasHeard(record, move.source.id), "That was heard already.");
    if (move.type === "decline")
        return { type: "declined", source: move.source, stop: move.stop };
    if (move.type === "refer") {
        demand(!state, "Work has begun in this repository. Open a new issue for another.");
        return { type: "referred", repository: move.repository };
    }
    if (move.type === "freeze") {
        const { source, approved } = move;
        demand(!state?.delivered, "This work is delivered. Open a new issue for more.");
        const kept = state && (0,replan/* keptBy */.mA)(state, approved);
        demand(kept === "all" || !state?.pieces.size, "The campaign is split already. Change its pieces, or open a new one.");
        return { type: "frozen", source, approved, kept };
    }
    demand(state, "Nothing has started here. Add a label such as ai-planned.");
    if (move.type === "lapse" || move.type === "close")
        return leaseEntry(state, move);
    demand(!state.delivered, "This work is delivered. Open a new issue for more.");
    switch (move.type) {
        case "command":
            checkCommand(state, move);
            return move;
        case "notice": {
            const { outside } = move;
            if (outside.what === "update" && outside.overlaps && (0,pipeline_outside/* wantsFreshBase */.zX)(record))
                return { type: "rebased", base: outside.base };
            const opening = (0,pipeline_outside/* openingFor */.aH)(record, outside);
            demand(opening, "That changes nothing.");
            return { type: "opened", opening };
        }
        case "receive":
            return pieceEntry(record, state, move.piece);
        case "deliver": {
            const { facts } = move;
            const isProved = record.entries.some((entry) => entry.type === "ready" && entry.commit === facts.commit);
            demand(isProved && facts.targetName === state.approved.target, "That commit was not proved for that branch.");
            const { reason } = (0,delivery/* delivery */.x)(facts);
            demand(!reason, reason ?? "");
            return { type: "delivered", commit: facts.commit, target: facts.target };
        }
        default:
            return stepEntry(record, move);
    }
}
/** The only writer of a record. It returns a longer one, or throws `RefusedMove`. */
function transition(record, move, at) {
    return { ...record, entries: [...record.entries, { ...entryFor(record, move), at }] };
}

;// CONCATENATED MODULE: ./build/driver/draft.js



/** A record with the moves of one wake-up on top. None of them counts until it is sealed. */
class Draft {
    record;
    now;
    constructor(record, now) {
        this.record = record;
        this.now = now;
    }
    get state() {
        return (0,replay/* replay */.e)(this.record);
    }
    apply(move) {
        this.record = transition(this.record, move, this.now());
    }
    /** Returns why the move was refused, if it was. */
    attempt(move) {
        try {
            this.apply(move);
            return undefined;
        }
        catch (error) {
            if (error instanceof RefusedMove)
                return error.message;
            throw error;
        }
    }
    /** Carries out what a person asked for, or records why not, so that it is answered once either way. */
    async hear(source, moveFor) {
        try {
            this.apply(await moveFor());
        }
        catch (error) {
            if (!(error instanceof RefusedMove || error instanceof outcome/* SetupError */.w3))
                throw error;
            this.apply({
                type: "decline",
                source,
                stop: error instanceof outcome/* SetupError */.w3 ? (0,outcome/* resultOfError */.LD)(error) : (0,outcome/* escalate */.rh)(error.message),
            });
        }
    }
}

;// CONCATENATED MODULE: ./build/driver/wake.js






const MAX_RACES = 20;
/** Takes each step that needs no round, and leases those that do. */
async function advance(draft, { repository, lease, split, waitsFor }) {
    const leased = [];
    for (let state = draft.state; state; state = draft.state) {
        const turn = (0,pipeline_outside/* isAboutToBegin */.Qt)(draft.record) ? await waitsFor?.(draft.record) : undefined;
        if (turn)
            return { leased, due: (0,step/* halt */.yj)((0,outcome/* wait */.uk)(turn), "none") };
        const mindsTarget = (0,pipeline_outside/* wantsUpdate */.lo)(draft.record, true) || (0,pipeline_outside/* wantsFreshBase */.zX)(draft.record);
        const outside = mindsTarget ? await repository.update(state) : undefined;
        if (outside && !draft.attempt({ type: "notice", outside }))
            continue;
        const due = (0,next/* dueIn */.M_)(draft.record);
        if (due.do === "open" || due.do === "ready")
            draft.apply({ type: due.do });
        else if (due.do === "merge") {
            const title = state.lanes.get(due.lane)?.work.title ?? "";
            draft.apply({ type: "merge", ...(await repository.merge(due.onto, due.other, title)) });
        }
        else if (due.do === "split" && split)
            draft.apply({ type: "split", issue: await split(draft, due.unit) });
        else if (due.do === "lease" && lease && leased.length < lease.most) {
            leased.push({ lease: draft.record.entries.length, order: due.order });
            draft.apply({ type: "lease", holder: lease.holder });
        }
        else
            return { leased, due };
    }
    return { leased };
}
/** The branch follows the record's head. It is made early, since GitHub may refuse a branch cut before a workflow changed. */
function headToPush(before, was, state) {
    if (!state || state.delivered || state.head === before.branchHead)
        return undefined;
    return state.head !== was?.head || (!before.branchHead && !state.paused) ? state.head : undefined;
}
/** Reads the facts, does what is due, and seals it all at once. Calling it once too often is harmless. */
async function wake(wakeup) {
    const { repository, now, observe, known } = wakeup;
    for (let race = 0; race < MAX_RACES; race++) {
        const before = race === 0 && known ? known : await repository.load();
        const was = (0,replay/* replay */.e)(before.record);
        const draft = new Draft(before.record, now);
        const noticePush = async () => {
            const { state } = draft;
            const { branchHead } = before;
            if (!state || state.delivered || !branchHead || state.head !== was?.head || branchHead === state.head)
                return;
            draft.attempt({ type: "notice", outside: await repository.push(state, branchHead) });
        };
        // A push goes on record before anything else can move the branch, so that it is never lost.
        await noticePush();
        await observe(draft);
        // A campaign's branch counts only once its last piece is in.
        await noticePush();
        const { leased, due } = await advance(draft, wakeup);
        const head = headToPush(before, was, draft.state);
        const sealed = draft.record === before.record && !head ? before : await repository.seal(before, draft.record, head);
        if (sealed)
            return { sealed, first: before.record.entries.length, leased, due };
    }
    throw new Error(`Other writers kept changing the record, ${MAX_RACES} times in a row.`);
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

/***/ 72568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qt: () => (/* binding */ isAboutToBegin),
/* harmony export */   aH: () => (/* binding */ openingFor),
/* harmony export */   by: () => (/* binding */ mergesItself),
/* harmony export */   lo: () => (/* binding */ wantsUpdate),
/* harmony export */   zX: () => (/* binding */ wantsFreshBase)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);
/* harmony import */ var _next_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26761);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49640);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87418);
/* harmony import */ var _schedule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99386);





const MAX_UPDATES = 3;
const mergesItself = ({ approved, landings }) => approved.rules.autonomy === "autonomous" && !landings.some(({ sameFamily }) => sameFamily);
/**
 * Every merge of the target costs a proof and a review, and a busy target never stands still. So it is merged once
 * before the branch is first ready, and later only where files overlap or Slicegate itself is about to merge.
 */
function wantsUpdate(record, overlaps) {
    const state = (0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L)(record);
    const due = (0,_next_js__WEBPACK_IMPORTED_MODULE_1__/* .dueIn */ .M_)(record);
    const isAssembling = due.do === "lease" ? due.order.kind === "assemble" : due.do === "open" && due.opening.cause === "stages";
    if (state.lanes.size > 0 || !(isAssembling || due.do === "ready" || due.do === "deliver"))
        return false;
    const lastWork = state.landings.findLastIndex(({ cause }) => cause === "unit" || cause === "fix");
    const updates = state.landings.slice(lastWork + 1).filter(({ cause }) => cause === "update").length;
    return overlaps || (mergesItself(state) ? updates < MAX_UPDATES : updates === 0 && due.do !== "deliver");
}
/** The first unit is about to begin, so nothing is lost by starting from a newer commit. */
function isAboutToBegin(record) {
    const { lanes, landings, pieces } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L)(record);
    const due = (0,_next_js__WEBPACK_IMPORTED_MODULE_1__/* .dueIn */ .M_)(record);
    return lanes.size + landings.length + pieces.size === 0 && (due.do === "open" || due.do === "split");
}
const wantsFreshBase = (record) => isAboutToBegin(record) && (0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L)(record).bases.size <= MAX_UPDATES;
/** The lane that answers it, if it needs one now. */
function openingFor(record, outside) {
    const state = (0,_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L)(record);
    const { what: cause, base } = outside;
    const lane = `${cause}-${record.entries.length}`;
    if (outside.what === "update") {
        if (base === state.base || !wantsUpdate(record, outside.overlaps))
            return undefined;
        return { lane, cause, base, work: (0,_next_js__WEBPACK_IMPORTED_MODULE_1__/* .branchWork */ ._Q)(`Merge ${state.approved.target}`) };
    }
    const { commit: given } = outside;
    if (outside.what === "queue") {
        const isKnown = state.queued.has(given) || [...state.lanes.values()].some((each) => each.given === given);
        return isKnown ? undefined : { lane, cause, base, given, work: (0,_next_js__WEBPACK_IMPORTED_MODULE_1__/* .branchWork */ ._Q)(`Merge queue commit ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .short */ .h0)(given)}`) };
    }
    // A campaign's branch moves with each piece, and is judged once they are all in.
    const isCampaign = (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .routeOf */ .L)(state.approved.manifest).campaign;
    if (given === state.head || (isCampaign && (!state.scenarios || (0,_schedule_js__WEBPACK_IMPORTED_MODULE_4__/* .worksLeft */ .c3)(state).length > 0)))
        return undefined;
    const title = isCampaign ? "The assembled campaign" : `The push of ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .short */ .h0)(given)}`;
    return { lane, cause, base, given, follows: outside.follows && base === state.base, work: (0,_next_js__WEBPACK_IMPORTED_MODULE_1__/* .branchWork */ ._Q)(title) };
}


/***/ }),

/***/ 76429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ same),
/* harmony export */   NT: () => (/* binding */ sameDocuments),
/* harmony export */   mA: () => (/* binding */ keptBy)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59104);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59522);



/** Equal as the record stores them, where an undefined key is an absent one. */
const same = (a, b) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(JSON.parse(JSON.stringify([a])), JSON.parse(JSON.stringify([b])));
/** A unit's number is not part of what it says. */
const contentOf = ({ text, kind }) => (0,_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([
    kind,
    text
        .trim()
        .replace(/^(.*?)\d+/, "$1")
        .replace(/^.*Depends on:.*$/im, ""),
]);
const sameDocuments = (state, { spec, plan, requirement }) => (spec ? spec.text === state.spec?.text : !state.approved.spec) &&
    (plan ? plan.text === state.plan?.text : !state.approved.plan) &&
    (spec && plan ? true : requirement === state.approved.requirement);
/** What stays proved when `approved` takes the place of what is frozen. */
function keptBy(state, approved) {
    const before = state.approved;
    const testedAlike = same(before.rules.testing, approved.rules.testing) && before.target === approved.target;
    if (!testedAlike || before.repository !== approved.repository || !state.suites.has(state.base))
        return undefined;
    if (sameDocuments(state, approved) && same(before.manifest, approved.manifest))
        return "all";
    const candidates = new Map();
    for (const unit of approved.plan?.reading.units ?? []) {
        candidates.set(contentOf(unit), [...(candidates.get(contentOf(unit)) ?? []), unit.position]);
    }
    const stated = new Map(approved.spec?.reading.scenarios.map((scenario) => [scenario.id, scenario]));
    const positions = new Map();
    let landings = 0;
    // Each landing was proved on top of those before it, so the first that must go takes the rest with it.
    for (const { work, head, base } of state.landings) {
        if (head === base)
            break;
        const scenariosHold = (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .scenariosOf */ .vh)(state, work).every(({ id, name, detail, drafted }) => drafted
            ? approved.spec?.text === state.spec?.text
            : same([name, detail], [stated.get(id)?.name, stated.get(id)?.detail]));
        const pairs = (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .unitsOf */ .$J)(state, work).map((unit) => [
            unit.position,
            positions.get(unit.position) ?? candidates.get(contentOf(unit))?.shift(),
        ]);
        if (!scenariosHold || pairs.some(([, position]) => position === undefined))
            break;
        for (const [old, position] of pairs)
            positions.set(old, position);
        landings++;
    }
    return landings > 0 ? { landings, positions: [...positions] } : undefined;
}


/***/ }),

/***/ 57882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aJ: () => (/* binding */ SETTINGS_PATH),
/* harmony export */   dP: () => (/* binding */ settingsSchema),
/* harmony export */   u2: () => (/* binding */ labelRules)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _agents_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24687);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42002);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31381);
/* harmony import */ var _yaml_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83483);





const SETTINGS_PATH = ".github/slicegate.yml";
const command = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1);
const minutes = zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().positive().max(300);
const report = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional().describe("A glob for the JUnit files, if not $SLICEGATE_REPORT.");
const autonomy = (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["supervised", "standard", "autonomous"]);
const agent = (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({
    use: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(_agents_names_js__WEBPACK_IMPORTED_MODULE_0__/* .agentNames */ .Q).describe("The agent program."),
    model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1).optional(),
    run: command.optional().describe("With `use: command`, the shell command."),
    family: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1).optional().describe("The model's family, where its name does not tell."),
})
    .refine(({ use, run }) => (use === "command") === (run !== undefined), {
    error: "`use: command` and `run` come together. Add or remove `run`.",
})
    .optional();
const suite = (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({
    dir: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        .refine((dir) => !/^\/|(^|\/)\.\.(\/|$)/.test(dir), "Give a folder inside the repository, from its root.")
        .optional(),
    command: command.optional(),
    report,
});
const settingsSchema = (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({
    setup: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({ command }).optional().describe("Installs dependencies in each checkout. Detected when absent."),
    test: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({
        command: command.optional().describe("Writes JUnit XML to $SLICEGATE_REPORT. Detected when absent."),
        report,
        suites: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(suite).min(1).optional().describe("Several suites, in place of `command`."),
        "timeout-minutes": minutes.default(30).describe("For each run of a suite, check, set-up or smoke command."),
    })
        .refine(({ command, report, suites }) => !suites || !(command ?? report), "Give `command` or `suites`, not both.")
        .prefault({}),
    checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(command).default([]).describe("Lint, type and build commands that must pass with the suite."),
    smoke: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({ command }).optional().describe("Runs on the assembled branch."),
    env: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[A-Za-z_]\w*$/, "Use letters, digits and _ in a variable's name."), zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()]).transform(String))
        .default({})
        .describe("Variables for the project's commands."),
    conventions: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional().describe("Globs. By default AGENTS.md, or else CLAUDE.md."),
    agents: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({
        builder: agent,
        junior: agent,
        reviewer: agent,
        "timeout-minutes": minutes.default(45).describe("For each agent call."),
        "allow-same-family": zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().default(false).describe("Lets the builder's family review. A person must merge."),
    }).prefault({}),
    budget: (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({
        usd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().positive().default(20),
        tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive().default(50_000_000),
        calls: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive().default(200),
    })
        .prefault({})
        .describe("For each issue. Reaching any one means wait."),
    "max-parallel": zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1).max(32).default(4).describe("Units at once, where the plan allows it."),
    autonomy: autonomy.default("standard"),
    labels: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().max(50), (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .strict */ .O2)({ pipeline: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), autonomy: autonomy.optional() }))
        .default({})
        .describe("Labels that start a pipeline, besides ai-planned, ai-task and ai-campaign."),
    stages: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[a-z][\w-]*$/i, "Use letters, digits, _ and - in a stage's name."), _stage_js__WEBPACK_IMPORTED_MODULE_2__/* .ownStageSchema */ .Ur)
        .default({})
        .describe("The repository's own stages."),
    pipelines: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .pipelineSchema */ .wr).default({}).describe("The repository's own pipelines."),
    repositories: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[\w.-]+\/[\w.-]+$/, "Write it as OWNER/REPO."))
        .default([])
        .describe("Other repositories that an issue here may target."),
});
const builtInLabels = {
    "ai-planned": { pipeline: "planned" },
    "ai-task": { pipeline: "task" },
    "ai-campaign": { pipeline: "campaign" },
};
/** GitHub ignores the letter case of labels, so the keys are in lower case. */
const labelRules = (labels) => new Map(Object.entries({ ...builtInLabels, ...labels }).map(([name, rule]) => [name.toLowerCase(), rule]));


/***/ }),

/***/ 43620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ ingest)
});

// UNUSED EXPORTS: RefusedPlan

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/documents.js
var documents = __webpack_require__(92709);
// EXTERNAL MODULE: ./build/pipeline/route.js
var route = __webpack_require__(87418);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/stages/load-settings.js
var load_settings = __webpack_require__(75480);
// EXTERNAL MODULE: ./build/agents/family.js
var agents_family = __webpack_require__(2951);
// EXTERNAL MODULE: ./build/agents/programs/index.js + 6 modules
var programs = __webpack_require__(67624);
;// CONCATENATED MODULE: ./build/agents/choose.js



function unlike(others, candidates) {
    const taken = others.flatMap((agent) => (agent ? [(0,agents_family/* familyOf */.A)(agent)] : []));
    const chosen = candidates.find((agent) => !taken.includes((0,agents_family/* familyOf */.A)(agent))) ?? candidates[0];
    if (chosen)
        return chosen;
    const ways = programs/* programs */.c.map((program) => `${program.package} (${program.keyName})`).join(", ");
    throw new outcome/* SetupError */.w3("No agent program is available. On a laptop, install two of these with `npm install -g` and sign in; " +
        `on GitHub, add their keys as repository secrets: ${ways}. Copilot alone can fill both roles. ` +
        "Or name your own under `agents` in .github/slicegate.yml.");
}
/** Fills the roles that the settings leave open, so that builders and reviewer differ in family where they can. */
function chooseAgents(given, available) {
    const candidates = programs/* programs */.c
        .filter(({ name }) => available.includes(name))
        .flatMap(({ name, models }) => models?.map((model) => ({ use: name, model })) ?? [{ use: name }]);
    // A builder of the junior's family leaves the most families free to review.
    const { junior } = given;
    const juniorsKin = junior && !given.reviewer && candidates.find((agent) => (0,agents_family/* familyOf */.A)(agent) === (0,agents_family/* familyOf */.A)(junior));
    const builder = given.builder ?? (juniorsKin || unlike([given.reviewer], candidates));
    return { ...given, builder, reviewer: given.reviewer ?? unlike([builder, junior], candidates) };
}

// EXTERNAL MODULE: ./build/pipeline/manifest.js
var pipeline_manifest = __webpack_require__(42002);
// EXTERNAL MODULE: ./build/pipeline/stage.js
var stage = __webpack_require__(31381);
;// CONCATENATED MODULE: ./build/stages/rules.js







const SKILL_FOLDERS = [".claude/skills", ".agents/skills", ".github/skills", "skills"];
const MAX_CONVENTION_CHARS = 1_000_000;
/** Of the paths given for each key, the text of the first that exists. */
async function firstTexts(tree, places) {
    const found = await Promise.all(places.map(async ([key, paths]) => {
        const text = (await Promise.all(paths.map((path) => tree.read(path)))).find((each) => each?.trim());
        return text === undefined ? [] : [[key, text]];
    }));
    return Object.fromEntries(found.flat());
}
async function conventionsIn(tree, { value, errorAt }, plan) {
    const matching = async (glob) => {
        const pattern = glob.replace(/^\.?\/|\/$/g, "");
        const isMatch = picomatch([pattern, `${pattern}/**/*.md`], { dot: true });
        return (await tree.paths()).filter((path) => isMatch(path));
    };
    const paths = [];
    for (const [index, glob] of (value.conventions ?? []).entries()) {
        const found = await matching(glob);
        if (found.length === 0)
            throw errorAt(["conventions", index], `No file on the target branch matches "${glob}". Mend or remove it.`);
        paths.push(...found);
    }
    // One of these is often only a link to the other, which git stores as the other's name.
    const usual = Object.entries(await firstTexts(tree, ["AGENTS.md", "CLAUDE.md"].map((path) => [path, [path]])));
    if (!value.conventions)
        paths.push(...usual
            .filter(([, text]) => !/^@?[\w./-]+\.md\s*$/.test(text))
            .map(([path]) => path)
            .slice(0, 1));
    for (const glob of plan?.conventions ?? [])
        paths.push(...(await matching(glob)));
    const conventions = await firstTexts(tree, paths.map((path) => [path, [path]]));
    if (Object.values(conventions).join("").length <= MAX_CONVENTION_CHARS)
        return conventions;
    throw errorAt(["conventions"], `The conventions come to over ${MAX_CONVENTION_CHARS} characters. Name fewer files.`);
}
async function promptsIn(tree, manifest, { value, errorAt }) {
    const names = new Set(Object.values(stage/* builtInStages */.Jd).flatMap(({ prompt }) => prompt ?? []));
    const prompts = await firstTexts(tree, [...names].map((name) => [name, [`${load_settings/* OWN_FILES */.z2}/prompts/${name}.md`]]));
    const used = new Set(manifest.steps.flatMap(pipeline_manifest/* stagesOf */.ZL).map(({ name }) => name));
    for (const [name, { prompt }] of Object.entries(value.stages).filter(([each]) => used.has(each))) {
        const text = /^\S+\.md$/.test(prompt) ? await tree.read(prompt.replace(/^\.?\//, "")) : prompt;
        if (!text)
            throw errorAt(["stages", name, "prompt"], `${prompt} is not on the target branch. Commit it, or mend the path.`);
        prompts[name] = text;
    }
    return prompts;
}
function teamOf({ agents }, available) {
    const { builder, junior, reviewer } = agents;
    const team = chooseAgents({ builder, junior, reviewer }, available);
    for (const [role, agent] of Object.entries(team)) {
        if (agent && !(0,agents_family/* familyOf */.A)(agent)) {
            throw new outcome/* SetupError */.w3(`The ${role}'s model family is unknown. Set agents.${role}.model to a known model, or agents.${role}.family.`);
        }
    }
    const family = (0,agents_family/* familyOf */.A)(team.reviewer);
    if (!agents["allow-same-family"] &&
        [team.builder, team.junior].some((agent) => agent && (0,agents_family/* familyOf */.A)(agent) === family)) {
        throw new outcome/* SetupError */.w3(`The ${family} family would both write and review the code. Add an agent of another family as agents.reviewer, ` +
            "or set agents.allow-same-family: true and merge by hand.");
    }
    return team;
}
/** Settles, from the base, everything that the settings leave open. */
async function rulesOf(tree, settings, manifest, available, plan) {
    const { setup, test, checks, env, smoke, agents, budget, autonomy } = settings.value;
    const { command, report } = test;
    const skillPaths = (name) => SKILL_FOLDERS.map((folder) => `${folder}/${name.replace(/^.*:/, "")}/SKILL.md`);
    return {
        testing: {
            setup: setup?.command,
            suites: test.suites ?? (command ? [{ command, report }] : undefined),
            checks,
            env,
        },
        smoke: smoke?.command,
        setupAction: await tree.has(".github/actions/slicegate-setup"),
        agents: teamOf(settings.value, available),
        allowSameFamily: agents["allow-same-family"],
        timeouts: { commandMs: test["timeout-minutes"] * 60_000, agentMs: agents["timeout-minutes"] * 60_000 },
        budget,
        maxParallel: settings.value["max-parallel"],
        autonomy,
        prompts: await promptsIn(tree, manifest, settings),
        conventions: await conventionsIn(tree, settings, plan),
        skills: await firstTexts(tree, (plan?.skills ?? []).map((name) => [name, skillPaths(name)])),
    };
}

;// CONCATENATED MODULE: ./build/stages/ingest.js







/** The plan is read, but not fit to build. */
class RefusedPlan extends outcome/* SetupError */.w3 {
    outcome = "refuse";
}
/** Says so when the files that the spec expects to touch have changed since it was written. */
async function driftSince({ reading: { header } }, store, refs, base) {
    if (!header.commit || header.files.length === 0)
        return [];
    await refs.fetch([base], "all");
    const written = await store.git.commitOf(header.commit);
    if (!written)
        return [`The spec was written against ${header.commit}, which this repository does not have.`];
    const isExpected = picomatch(header.files.flatMap((path) => [path, `${path.replace(/\/$/, "")}/**`]), { dot: true });
    const changed = (await store.changes(written, base)).map(({ path }) => path).filter((path) => isExpected(path));
    return changed.length > 0
        ? [`These files have changed since the spec was written against ${(0,plain/* short */.h0)(written)}: ${(0,plain/* some */.zN)(changed, 20)}.`]
        : [];
}
/** Reads, lints and settles all that is to be frozen. It calls no agent, and throws `SetupError` for bad input. */
async function ingest(store, refs, settings, request) {
    const { target, base, branch, repository, requirement, available } = request;
    const tree = store.tree(base);
    const manifest = await (0,load_settings/* loadManifest */.eY)(tree, settings, request.pipeline);
    const { drafts } = (0,route/* routeOf */.L)(manifest);
    const missing = ["spec", "plan"].filter((name) => !request[name] && !drafts[name]);
    if (missing.length > 0)
        throw new outcome/* SetupError */.w3(`No ${missing.join(" and no ")} was found. ${request.howToSupply}`);
    const spec = request.spec && (0,documents/* freezeSpec */.F4)(request.spec);
    const { plan, errors = [] } = request.plan ? (0,documents/* freezePlan */.t8)(request.plan, spec) : {};
    if (errors.length > 0)
        throw new RefusedPlan(`The plan is refused. Mend these, then start again.\n- ${errors.join("\n- ")}`);
    const rules = await rulesOf(tree, settings, manifest, available, plan?.reading);
    return {
        title: request.title || (plan?.reading.title ?? "") || "Untitled",
        repository,
        label: request.label,
        target,
        base,
        branch,
        rules: { ...rules, autonomy: request.autonomy ?? rules.autonomy },
        manifest,
        requirement: spec && plan ? undefined : requirement,
        spec,
        plan,
        notices: spec ? await driftSince(spec, store, refs, base) : [],
    };
}


/***/ }),

/***/ 75480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ loadSettings),
/* harmony export */   eY: () => (/* binding */ loadManifest),
/* harmony export */   z2: () => (/* binding */ OWN_FILES)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42002);
/* harmony import */ var _pipeline_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57882);
/* harmony import */ var _pipeline_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83483);
/* harmony import */ var _brief_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9826);





const OWN_FILES = ".github/slicegate";
const SHIPPED = ["planned", "task", "campaign"];
const ownStagesOf = ({ value, errorAt }) => Object.entries(value.stages).map(([name, given]) => (0,_pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .ownStage */ .P0)(name, given, (path, message) => errorAt(["stages", name, ...path], message)));
/** The repository's own pipeline of that name, from its settings or a file, or else the shipped one. */
async function loadManifest(tree, settings, name) {
    const { pipelines } = settings.value;
    const own = ownStagesOf(settings);
    if (Object.hasOwn(pipelines, name)) {
        return (0,_pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveManifest */ .K9)(name, pipelines[name], own, (path, message) => settings.errorAt(["pipelines", name, ...path], message));
    }
    const path = `${OWN_FILES}/pipelines/${name}.yml`;
    const text = (await tree.read(path)) ?? (SHIPPED.includes(name) ? (0,_brief_js__WEBPACK_IMPORTED_MODULE_4__/* .shippedFile */ .k)("pipelines", `${name}.yml`) : undefined);
    if (text === undefined) {
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`Unknown pipeline "${name}". ${(0,_pipeline_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .ZA)(name, [...SHIPPED, ...Object.keys(pipelines)])}`);
    }
    const { value, errorAt } = (0,_pipeline_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readYaml */ .gM)(path, text, _pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .pipelineSchema */ .wr);
    return (0,_pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveManifest */ .K9)(name, value, own, errorAt);
}
/** Reads the settings of a commit. Every pipeline that they name is checked now, not when it is first used. */
async function loadSettings(tree) {
    const text = await tree.read(_pipeline_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_PATH */ .aJ);
    if (text === undefined && (await tree.has(".github/slicegate.yaml"))) {
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`Slicegate reads ${_pipeline_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_PATH */ .aJ}. Rename .github/slicegate.yaml to that.`);
    }
    const settings = (0,_pipeline_yaml_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readYaml */ .gM)(_pipeline_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_PATH */ .aJ, text ?? "", _pipeline_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsSchema */ .dP);
    ownStagesOf(settings);
    for (const name of Object.keys(settings.value.pipelines))
        await loadManifest(tree, settings, name);
    for (const [label, { pipeline }] of Object.entries(settings.value.labels)) {
        await loadManifest(tree, settings, pipeline).catch((error) => {
            throw error.message.startsWith("Unknown pipeline")
                ? settings.errorAt(["labels", label, "pipeline"], error.message)
                : error;
        });
    }
    return settings;
}


/***/ })

};
