export const id = 8224;
export const ids = [8224];
export const modules = {

/***/ 18224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/outcome.js
var build_outcome = __webpack_require__(97072);
;// CONCATENATED MODULE: ./build/actions/report.js


const MAX_SUMMARY_CHARS = 250_000;
/** Sets `outcome` and `reason`, and fails the step unless the action passed. */
async function report(action) {
    const { outcome, reason, outputs, summary } = await action().catch(build_outcome/* resultOfError */.LD);
    for (const [name, value] of Object.entries({ ...outputs, outcome, reason: reason ?? "" }))
        core.setOutput(name, value);
    if (outcome !== "pass")
        core.setFailed(`${outcome}: ${reason}`);
    if (!summary)
        return;
    await core.summary
        .addRaw(summary.slice(0, MAX_SUMMARY_CHARS))
        .write()
        .catch(() => core.info("The job summary could not be written."));
}

;// CONCATENATED MODULE: ./build/actions/index.js

const actions = {
    "cross-model-review": async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(4006), __webpack_require__.e(3969), __webpack_require__.e(2492), __webpack_require__.e(5890), __webpack_require__.e(665), __webpack_require__.e(8618), __webpack_require__.e(6695), __webpack_require__.e(712), __webpack_require__.e(7405), __webpack_require__.e(2453)]).then(__webpack_require__.bind(__webpack_require__, 98734))).reviewCode(),
    driver: async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(1893), __webpack_require__.e(4006), __webpack_require__.e(3969), __webpack_require__.e(2492), __webpack_require__.e(1351), __webpack_require__.e(5088), __webpack_require__.e(5890), __webpack_require__.e(2111), __webpack_require__.e(665), __webpack_require__.e(8618), __webpack_require__.e(5865), __webpack_require__.e(6695), __webpack_require__.e(8041), __webpack_require__.e(9721), __webpack_require__.e(3870), __webpack_require__.e(8133), __webpack_require__.e(800)]).then(__webpack_require__.bind(__webpack_require__, 800))).run(),
    "ingest-superpowers": async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(1893), __webpack_require__.e(4006), __webpack_require__.e(3969), __webpack_require__.e(1351), __webpack_require__.e(5088), __webpack_require__.e(2111), __webpack_require__.e(665), __webpack_require__.e(8618), __webpack_require__.e(5865), __webpack_require__.e(8041), __webpack_require__.e(9721), __webpack_require__.e(3870), __webpack_require__.e(8133), __webpack_require__.e(9147)]).then(__webpack_require__.bind(__webpack_require__, 42898))).run(),
    "lint-slices": async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(5088), __webpack_require__.e(2111), __webpack_require__.e(9379)]).then(__webpack_require__.bind(__webpack_require__, 79379))).run(),
    "run-slice": async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(1893), __webpack_require__.e(4006), __webpack_require__.e(3969), __webpack_require__.e(2492), __webpack_require__.e(3382), __webpack_require__.e(5088), __webpack_require__.e(5890), __webpack_require__.e(2111), __webpack_require__.e(665), __webpack_require__.e(8618), __webpack_require__.e(5865), __webpack_require__.e(6695), __webpack_require__.e(712), __webpack_require__.e(5585), __webpack_require__.e(7405), __webpack_require__.e(9726)]).then(__webpack_require__.bind(__webpack_require__, 49726))).run(),
    "scenario-coverage": async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(1893), __webpack_require__.e(4006), __webpack_require__.e(2492), __webpack_require__.e(3382), __webpack_require__.e(5088), __webpack_require__.e(5890), __webpack_require__.e(5911)]).then(__webpack_require__.bind(__webpack_require__, 15911))).run(),
    "tdd-review": async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(4006), __webpack_require__.e(3969), __webpack_require__.e(2492), __webpack_require__.e(5890), __webpack_require__.e(665), __webpack_require__.e(8618), __webpack_require__.e(6695), __webpack_require__.e(712), __webpack_require__.e(7405), __webpack_require__.e(2453)]).then(__webpack_require__.bind(__webpack_require__, 98734))).reviewTests(),
    "verify-delivery": async () => (await __webpack_require__.e(/* import() */ 7900).then(__webpack_require__.bind(__webpack_require__, 77900))).run(),
};
const runAction = (name) => report(actions[name]);


/***/ }),

/***/ 97072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ pass),
/* harmony export */   LD: () => (/* binding */ resultOfError),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   rh: () => (/* binding */ escalate),
/* harmony export */   uk: () => (/* binding */ wait),
/* harmony export */   w3: () => (/* binding */ SetupError)
/* harmony export */ });
const exitCodes = { pass: 0, refuse: 1, escalate: 2, wait: 3 };
const pass = { outcome: "pass" };
const refuse = (reason) => ({ outcome: "refuse", reason });
const escalate = (reason) => ({ outcome: "escalate", reason });
const wait = (reason) => ({ outcome: "wait", reason });
/** Thrown for input or a set-up that a person has to mend. Its message is shown as it stands. */
class SetupError extends Error {
    outcome = "escalate";
}
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
function resultOfError(error) {
    if (error instanceof SetupError)
        return { outcome: error.outcome, reason: error.message };
    return escalate(`Slicegate met an unexpected error: ${messageOf(error)}\nRun it again, and report it if it repeats.`);
}


/***/ })

};
