export const id = 7237;
export const ids = [7237];
export const modules = {

/***/ 7237:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   testsIn: () => (/* binding */ testsIn),
/* harmony export */   whyUnloaded: () => (/* binding */ whyUnloaded)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46302);
/* harmony import */ var _locks_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78303);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25032);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97727);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88155);






const LEXEMES = new RegExp([
    String.raw `(?<comment>#.*|^=begin\b[^]*?(?:^=end\b.*|(?![^]))|^__END__$[^]*|\n(?<=<<[~-]?["']?(?<tag>[A-Z_]{1,40})\b[^\n]{0,200}\n)[^]*?(?:^[ \t]*\k<tag>$|(?![^])))`,
    String.raw `"(?:\\[^]|#\{[^}\n]{0,200}\}|[^"\\])*"?`,
    String.raw `'(?:\\[^]|[^'\\])*'?`,
    String.raw `%[qQwWir](?:\{[^}]*\}?|\[[^\]]*\]?|\([^)]*\)?)`,
    String.raw `(?<=[(,=~] ?|\b(?:match|when|assert_match) )/(?:\\.|[^/\\\n])*/`,
].join("|"), "gm");
const GROUP = /^(?:RSpec\.)?([xf]?(?:describe|context|feature))\b(?!\s*[=.])/;
const EXAMPLE = /^([xf]?(?:it|specify|example|scenario)|it_behaves_like|test)(?=[ (]\s*[^\s=.]|\s*\{)/;
function testsIn(file, text) {
    const visit = (blocks, scope) => blocks.flatMap((block) => {
        const { head, children } = block;
        const { suite } = scope;
        const call = GROUP.exec(head.code) ?? EXAMPLE.exec(head.code);
        const skipped = scope.skipped ||
            Boolean(call?.[1]?.startsWith("x")) ||
            /,\s*(:(skip|pending)\b|(skip|pending):\s*(true|"))/.test(head.code);
        const test = (name, empty = false) => {
            const stops = /^(skip|pending)\b(?!.*\b(if|unless)\b)/.test(children[0]?.head.code ?? "");
            const dynamic = [...suite, name].some((part) => part.includes(_template_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs));
            return [
                {
                    file,
                    suite,
                    name,
                    dynamic,
                    skipped: skipped || stops || empty,
                    source: (0,_language_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .T)(text.slice(block.from, block.to)),
                },
            ];
        };
        const [, keyword, named = ""] = /^(class|module|def)\s+([\p{L}\p{N}_:?!]+)/u.exec(head.code) ?? [];
        if (keyword === "def")
            return named.startsWith("test_") && scope.open ? test(named) : [];
        if (keyword)
            return visit(children, { suite: [...suite, named], skipped, open: keyword === "class" });
        if (/^(RSpec\.)?shared_/.test(head.code))
            return [];
        if (!call)
            return visit(children, scope);
        const title = titleOf(head, call[0].length);
        // A module around a group is no part of its name, unless it completes the constant that is described.
        const path = scope.open ? [...suite, title] : [suite.length > 0 && /^[A-Z]/.test(title) ? _template_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs + title : title];
        if (GROUP.test(head.code))
            return visit(children, { suite: path, skipped, open: true });
        if (!scope.open)
            return [];
        if (call[1] === "it_behaves_like")
            return test(`behaves like ${title}`);
        return test(call[1] === "test" ? `test_${title.replace(/\s+/g, "_")}` : title, !/\bdo\b|\{/.test(head.code));
    });
    const blocks = (0,_locks_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .M)(file) ? (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .blocksOf */ .SH)((0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .masked */ .Iv)(text, LEXEMES), /[()[\]]/) : undefined;
    return visit(blocks ?? [], { suite: [], skipped: false, open: false });
}
/** The strings and the constant that follow `describe` or `it`. */
function titleOf({ text, code }, from) {
    const found = /^[ (]\s*(?:(" *")|(?:::)?([A-Z][\w:]*)(?=\s*(?:[,){]|do\b)))(?:\s*,\s*(" *"))?/d.exec(code.slice(from));
    if (!found)
        return _template_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs;
    const literal = (group) => {
        const [start, end] = found.indices?.[group] ?? [];
        if (start === undefined || end === undefined)
            return [];
        const raw = text.slice(from + start, from + end);
        if (!/^["']/.test(raw))
            return [_template_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs];
        const inner = raw.slice(1, -1);
        return [
            raw.startsWith("'")
                ? inner.replace(/\\(['\\])/g, "$1")
                : inner.replace(/#\{[^}]*\}|\\[a-z]/g, _template_js__WEBPACK_IMPORTED_MODULE_3__/* .HOLE */ .vs).replace(/\\(.)/g, "$1"),
        ];
    };
    return [...literal(1), ...(found[2] ? [found[2]] : []), ...literal(3)].join(" ");
}
async function whyUnloaded({ path, message }, tree, planned) {
    if (/SyntaxError|syntax error/.test(message))
        return { other: `it has a syntax error: ${message.split("\n")[0]}` };
    const constant = /uninitialized constant ([\w:]+)/.exec(message)?.[1];
    if (constant)
        return /(^|::)(RSpec|Minitest|\w*Helpers?|\w*TestCase)$/.test(constant)
            ? { other: `the test helper ${constant} is not loaded` }
            : { missing: [constant] };
    const feature = /cannot load such file -- (\S+)/.exec(message)?.[1];
    if (!feature)
        return { missing: [] };
    const here = (0,_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(tree, path);
    const project = (await here.nearest("Gemfile", "Rakefile", "lib")) ?? new _folder_js__WEBPACK_IMPORTED_MODULE_1__/* .Folder */ .vd(tree, ".");
    const missing = [];
    for (const [, relative, name = ""] of ((await tree.read(path)) ?? "").matchAll(/^[ \t]*require(_relative)?[ (]+["']([^"'\n]+)["']/gm)) {
        const target = `${relative ? here.path(name) : project.path(`lib/${name}`)}`.replace(/(\.rb)?$/, ".rb");
        if ((await tree.has(target)) || (!relative && name !== feature))
            continue;
        if ((0,_locks_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .M)(target) || /helper|^support\//.test(relative ? "" : name))
            return { other: `the test helper ${name} does not exist` };
        const namesake = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(/^test_|_(spec|test)(?=\.)/, "") === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(target);
        if (!relative && !namesake && !planned.includes(target) && !(await project.has(`lib/${name.split("/")[0]}`)))
            return { other: `it requires ${name}, which is neither installed nor in the project. ${_language_js__WEBPACK_IMPORTED_MODULE_4__/* .STUB_ADVICE */ .s}` };
        missing.push(target);
    }
    return missing.some((target) => target.endsWith(`${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(feature, ".rb")}.rb`))
        ? { missing }
        : { missing: [] };
}


/***/ })

};
