export const id = 2453;
export const ids = [2453,4854];
export const modules = {

/***/ 98734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewCode: () => (/* binding */ reviewCode),
/* harmony export */   reviewTests: () => (/* binding */ reviewTests)
/* harmony export */ });
/* harmony import */ var _floors_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23444);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);
/* harmony import */ var _stages_gather_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8914);
/* harmony import */ var _stages_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91534);
/* harmony import */ var _stages_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42426);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14586);
/* harmony import */ var _with_store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22178);







/** The two review actions differ only in which of the round's reviews they take. */
function reviewing(name, isWanted) {
    return (0,_with_store_js__WEBPACK_IMPORTED_MODULE_6__/* .withStore */ .a)(async (store) => {
        const ticketed = await (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .ticketedRound */ .iY)(store);
        const { round } = ticketed;
        const { order } = round;
        if (order.kind !== "change" || !order.reviews.some(isWanted))
            return _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX;
        const built = await (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchWork */ .Ye)(ticketed);
        const commit = (0,_stages_gather_js__WEBPACK_IMPORTED_MODULE_2__/* .commitToJudge */ .eS)(round, built);
        if (!commit)
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3("There is no commit to review. Pass the build job's `receipt` as the input `build`.");
        if (!(0,_floors_review_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewsDue */ .kZ)(order, await round.diff(commit), await round.pathsSince(commit)).some(isWanted))
            return _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX;
        return (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .inSandbox */ .H3)(name, round, async (job) => {
            const output = await (0,_stages_review_js__WEBPACK_IMPORTED_MODULE_3__/* .review */ .N)(job, commit, built?.calls ?? [], isWanted);
            const against = output.verdicts.filter(({ verdict, findings }) => verdict === "reject" || findings.some(({ severity }) => severity === "blocking"));
            const reason = await (0,_stages_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redactSecrets */ .f)(["The reviewer rejects it.", ...against.flatMap(({ findings }) => findings.map(_floors_review_js__WEBPACK_IMPORTED_MODULE_0__/* .describeFinding */ .jb))].join("\n"));
            return { output, result: output.stop ?? (against.length > 0 ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(reason) : _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX) };
        });
    });
}
const reviewTests = () => reviewing("tests-review", ({ duty }) => duty === "review-tests");
const reviewCode = () => reviewing("code-review", ({ duty }) => duty !== "review-tests");


/***/ }),

/***/ 48301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ isAlwaysProtected)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const PROTECTED = /^\.github\/(?:(?:workflows|actions|slicegate)(?:\/|$)|slicegate\.yml$)/i;
/** Workflows, local actions, and Slicegate's settings and prompts: no plan can open these to an agent. */
const isAlwaysProtected = (path) => PROTECTED.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path));


/***/ }),

/***/ 4854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   RT: () => (/* binding */ tail),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   h0: () => (/* binding */ short),
/* harmony export */   plainTable: () => (/* binding */ plainTable),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const short = (commit) => commit.slice(0, 7);
const clip = (text, most) => text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
const tail = (text, most) => (text.length > most ? `…${text.slice(1 - most)}` : text);
/** Foreign text on one line, with nothing that a terminal would act on. */
const oneLine = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
/** "a, b, c and 4 more" */
function some(items, most = 5) {
    const rest = items.length - most;
    return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
/** Columns for a terminal. */
function plainTable(head, rows) {
    const lines = [head, ...rows].map((cells) => cells.map(oneLine));
    const widths = head.map((_, column) => lines.reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 0));
    const pad = (cell, column) => cell.padEnd(widths[column] ?? 0);
    return lines.map((cells) => cells.map(pad).join("  ").trimEnd()).join("\n");
}


/***/ })

};
