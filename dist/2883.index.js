export const id = 2883;
export const ids = [2883];
export const modules = {

/***/ 2883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lintAnswer: () => (/* binding */ lintAnswer)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);
/* harmony import */ var _lint_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96598);


function describe(linted, path) {
    const { plan, spec, findings } = linted;
    const scenarios = spec?.scenarios.map(({ id, name, proof, command }) => [
        id,
        proof ?? (command ? "command" : "test"),
        command ? `${name} (${command})` : name,
    ]) ?? [];
    const steps = plan.units.flatMap(({ position, forPerson }) => forPerson.map((step) => `  unit ${position}: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(step)}`));
    return [
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(plan.title),
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__.plainTable)(_lint_files_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_COLUMNS */ .TI, plan.units.map((unit) => (0,_lint_files_js__WEBPACK_IMPORTED_MODULE_1__/* .unitRow */ .rL)(unit).map((cell) => (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(cell, 56)))),
        scenarios.length > 0 &&
            (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__.plainTable)(["Scenario", "Proof", "Name"], scenarios.map((row) => row.map((cell) => (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(cell, 300)))),
        steps.length > 0 && ["Left to a person:", ...steps].join("\n"),
        findings
            .map(({ line, severity, rule, message, fix }) => `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${path}:${line}: ${severity} ${rule}: ${message}`)}\n  Fix: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(fix)}`)
            .join("\n"),
        (0,_lint_files_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(linted),
    ]
        .filter(Boolean)
        .join("\n\n");
}
async function lintAnswer(planPath, specPath) {
    const linted = await (0,_lint_files_js__WEBPACK_IMPORTED_MODULE_1__/* .lintFiles */ .ji)(planPath, specPath);
    const { result, plan, spec, findings } = linted;
    const units = plan.units.map((unit) => ({ ...unit, text: undefined, mustBeSlice: undefined }));
    return { ...result, fields: { units, scenarios: spec?.scenarios ?? [], findings }, text: describe(linted, planPath) };
}


/***/ }),

/***/ 96598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   TI: () => (/* binding */ UNIT_COLUMNS),
/* harmony export */   ji: () => (/* binding */ lintFiles),
/* harmony export */   rL: () => (/* binding */ unitRow)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _plan_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72816);
/* harmony import */ var _plan_lint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51319);
/* harmony import */ var _plan_read_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79125);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4854);
/* harmony import */ var _text_read_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24903);






async function loadSpec(path) {
    const { readSpec } = await __webpack_require__.e(/* import() */ 3076).then(__webpack_require__.bind(__webpack_require__, 93076));
    return readSpec(await (0,_text_read_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)(path, "spec", _plan_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DOCUMENT_BYTES */ .bi));
}
/** The work of both the `lint` command and the `lint-slices` action. */
async function lintFiles(planPath, specPath) {
    const plan = (0,_plan_read_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .readPlan */ .m)(await (0,_text_read_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)(planPath, "plan", _plan_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DOCUMENT_BYTES */ .bi));
    const spec = specPath === undefined ? undefined : await loadSpec(specPath);
    const findings = (0,_plan_lint_js__WEBPACK_IMPORTED_MODULE_2__/* .lintPlan */ .F)(plan, spec);
    const errors = findings.filter(({ severity }) => severity === "error");
    const [first] = errors;
    const result = first
        ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(`The plan has ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(errors.length, "error")}. Line ${first.line}: ${first.message} ${first.fix}`)
        : _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX;
    return { result, plan, spec, findings };
}
const UNIT_COLUMNS = ["#", "Line", "Unit", "Kind", "Shape", "After", "Files"];
const unitRow = ({ position, line, title, kind, shape, dependsOn, files }) => [
    String(position),
    String(line),
    title,
    kind,
    shape,
    (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)(dependsOn.map(String), 4) || "-",
    (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)([...files.create, ...files.change, ...files.remove].map((path) => /[^/]*\/?$/.exec(path)[0]), 2) || "-",
];
function tally({ plan, spec, findings }) {
    const errors = findings.filter(({ severity }) => severity === "error").length;
    const scenarios = spec ? [(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(spec.scenarios.length, "scenario")] : [];
    return [
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(plan.units.length, "unit"),
        ...scenarios,
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(errors, "error"),
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(findings.length - errors, "warning"),
    ].join(", ");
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


/***/ })

};
