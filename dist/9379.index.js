export const id = 9379;
export const ids = [9379];
export const modules = {

/***/ 79379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91659);
/* harmony import */ var _cli_lint_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96598);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97072);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51065);





// GitHub shows no more than this many annotations of each severity for a step.
const MOST_ANNOTATIONS = 10;
function summarise(linted) {
    const { plan, spec, findings } = linted;
    const table = (title, head, rows) => rows.length > 0
        ? [
            `### ${title}`,
            (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .markdownTable */ .Qj)(head, rows.map((row) => row.map(_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG))),
        ]
        : [];
    return [
        `## ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(plan.title)}`,
        (0,_cli_lint_files_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(linted),
        ...table("Findings", ["Line", "Severity", "Rule", "Finding", "Fix"], findings.map(({ line, severity, rule, message, fix }) => [String(line), severity, rule, message, fix])),
        ...table("Units", _cli_lint_files_js__WEBPACK_IMPORTED_MODULE_2__/* .UNIT_COLUMNS */ .TI, plan.units.map(_cli_lint_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unitRow */ .rL)),
        ...table("Scenarios", ["Id", "Name"], spec?.scenarios.map(({ id, name }) => [id, name]) ?? []),
        ...table("Left to a person", ["Unit", "Step"], plan.units.flatMap(({ position, forPerson }) => forPerson.map((step) => [String(position), step]))),
    ].join("\n\n");
}
async function run() {
    const path = _actions_core__WEBPACK_IMPORTED_MODULE_1__.getInput("plan");
    if (!path)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3("The input `plan` is empty. Set it to the path of the plan in the checkout.");
    const linted = await (0,_cli_lint_files_js__WEBPACK_IMPORTED_MODULE_2__/* .lintFiles */ .ji)(path, _actions_core__WEBPACK_IMPORTED_MODULE_1__.getInput("spec") || undefined);
    const file = _actions_core__WEBPACK_IMPORTED_MODULE_1__.toPosixPath((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(process.env.GITHUB_WORKSPACE ?? ".", path));
    for (const severity of ["error", "warning"])
        for (const { rule, line, message, fix } of linted.findings
            .filter((finding) => finding.severity === severity)
            .slice(0, MOST_ANNOTATIONS))
            _actions_core__WEBPACK_IMPORTED_MODULE_1__[severity](`${message}\n${fix}`, { title: rule, file, startLine: line });
    return { ...linted.result, summary: summarise(linted) };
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

/***/ 51065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   mG: () => (/* binding */ inline)
/* harmony export */ });
const BREAK = "\u200b";
/** Text from a user or an agent as one inert line: no markup, mention, link to an issue or table cell of its own. */
function inline(text) {
    return text
        .replace(/[\p{Cc}\s]+/gu, " ")
        .trim()
        .replace(/[\\`*_[\]<>|~&$!]/g, "\\$&")
        .replace(/[@#]|\bGH-|:(?=\/\/)|\bwww(?=\.)/gi, `$&${BREAK}`);
}
/** Text in a fence that nothing inside can close. */
function fenced(text, info = "") {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}${info}\n${text}\n${fence}`;
}
/** Cells are Markdown: pass foreign text through `inline` first. */
function markdownTable(head, rows) {
    return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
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
