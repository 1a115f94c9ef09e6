export const id = 7629;
export const ids = [7629];
export const modules = {

/***/ 87629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   testsIn: () => (/* binding */ testsIn),
/* harmony export */   whyUnloaded: () => (/* binding */ whyUnloaded)
/* harmony export */ });
/* harmony import */ var _locks_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78303);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97727);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88155);



const LEXEMES = /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))|"""(?:\\[^]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TEST = /@(?:\w+\.)*(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b/;
const SKIP = /@(?:\w+\.)*(Disabled|Ignore)\b/;
const FORGOTTEN_IMPORT = /^(assert[A-Z]\w*|Assert(ions)?|Test|(Before|After)(Each|All)|(Array)?List|(Hash)?(Map|Set)|Arrays|Optional)$/;
function testsIn(file, text) {
    const visit = (piece, suite, skipping) => ((0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(piece, ";") ?? []).flatMap(({ head, body, text: source }) => {
        const skipped = skipping || SKIP.test(head);
        const type = /(?<![.\w])(?:class|record|enum)\s+([\p{L}\p{N}_$]+)/u.exec(head)?.[1];
        // The tests of an abstract class are reported under its subclasses.
        if (type)
            return body && !/\babstract\b/.test(head) && suite.length < _outline_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1
                ? visit(body, [...suite, type], skipped)
                : [];
        const kind = TEST.exec(head)?.[1];
        const name = kind &&
            /(?<![@.\p{L}\p{N}_$])([\p{L}_$][\p{L}\p{N}_$]*)\s*\(/u.exec(head.replace(/@[\w.]+\s*\((?:[^()]|\([^()]*\))*\)/g, ""))?.[1];
        return name && suite.length > 0
            ? [{ file, suite, name, dynamic: kind !== "Test", skipped, source: (0,_language_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .T)(source) }]
            : [];
    });
    return visit((0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .masked */ .Iv)(text, LEXEMES), [], false);
}
/** `message` holds the compiler's errors, one a line. */
async function whyUnloaded({ path, message }, tree) {
    if (!(0,_locks_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .M)(path))
        return { other: `it is not a test, and does not compile: ${message}` };
    const own = /^\s*package\s+(\w+(?:\.\w+)?)/m.exec((await tree.read(path)) ?? "")?.[1] ?? "";
    const ours = (name) => `${name}.`.startsWith(`${own}.`) || /^[A-Z]/.test(name);
    const missing = [];
    for (const error of message.split("\n").filter((line) => !line.startsWith("static import only"))) {
        const name = /cannot find symbol.*?symbol:\s+\w+ ([\w$]+)|^(?:method|constructor) (\w+) .*cannot be applied|^no suitable \w+ found for (\w+)/
            .exec(error)
            ?.slice(1)
            .find(Boolean);
        const absentPackage = /^package (\S+) does not exist/.exec(error)?.[1];
        const foreign = /location: (?:package|class|variable \w+ of type) (javax?|org\.junit)\./.test(error);
        if (name && !foreign && !FORGOTTEN_IMPORT.test(name))
            missing.push(name);
        else if (absentPackage && ours(absentPackage))
            missing.push(absentPackage);
        else
            return { other: `it does not compile: ${error}` };
    }
    return { missing };
}


/***/ })

};
