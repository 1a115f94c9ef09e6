export const id = 9726;
export const ids = [9726];
export const modules = {

/***/ 49726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var _git_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33779);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82223);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97072);
/* harmony import */ var _pipeline_replay_round_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17925);
/* harmony import */ var _stages_gather_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8914);
/* harmony import */ var _stages_jobs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55585);
/* harmony import */ var _stages_prove_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95460);
/* harmony import */ var _stages_secrets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42426);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14586);
/* harmony import */ var _with_store_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(22178);











async function resultOf(claim) {
    if (claim.status === "stopped")
        return claim.stop;
    if (claim.status === "blocked")
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .wait */ .uk)("The agent has a question.");
    if (claim.status === "dispute")
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)("The builder disputes the locked tests.");
    return claim.status === "failing"
        ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(await (0,_stages_secrets_js__WEBPACK_IMPORTED_MODULE_8__/* .redactSecrets */ .f)(claim.failures.map(_pipeline_replay_round_js__WEBPACK_IMPORTED_MODULE_4__/* .describeFailure */ .Ic).join("\n")))
        : _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .pass */ .IX;
}
async function buildJob(job) {
    const { round } = job;
    const output = await (0,_stages_jobs_js__WEBPACK_IMPORTED_MODULE_6__/* .build */ .j)(job);
    if (!output)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3("This round has nothing to build. Run the build job only if the open job's output `build` is set.");
    const { commit, claim } = output;
    const files = commit && !round.commits.includes(commit) ? { "commit.bundle": await (0,_git_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .bundleOf */ .cj)(round.store, commit) } : undefined;
    return { output, files, result: await resultOf(claim), outputs: { commit: (0,_stages_gather_js__WEBPACK_IMPORTED_MODULE_5__/* .commitToJudge */ .eS)(round, output) ?? "" } };
}
/** The repository's own set-up action runs with the runner's rights, so it comes from the base and never from an agent. */
async function checkOutBase({ round: { store, state }, source }) {
    const { base } = state;
    await source.fetch([base]);
    await new _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .Checkout */ .R(store, process.env.GITHUB_WORKSPACE ?? process.cwd()).restore(base);
    return _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .pass */ .IX;
}
function run() {
    return (0,_with_store_js__WEBPACK_IMPORTED_MODULE_10__/* .withStore */ .a)(async (store) => {
        const step = _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput("step");
        if (!["base", "build", "prove"].includes(step))
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3("Set the input `step` to base, build or prove.");
        const ticketed = await (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .ticketedRound */ .iY)(store);
        if (step === "base")
            return checkOutBase(ticketed);
        const { round } = ticketed;
        const commit = (0,_stages_gather_js__WEBPACK_IMPORTED_MODULE_5__/* .commitToJudge */ .eS)(round, await (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .fetchWork */ .Ye)(ticketed));
        if (step === "build")
            return (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .inSandbox */ .H3)("build", round, buildJob);
        if (!commit)
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3("There is no commit to prove. Pass the build job's `receipt` as the input `build`.");
        return (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .inSandbox */ .H3)("prove", round, async (job) => ({ output: await (0,_stages_prove_js__WEBPACK_IMPORTED_MODULE_7__/* .prove */ .z)(job, commit), result: _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .pass */ .IX }));
    });
}


/***/ })

};
