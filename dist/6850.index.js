export const id = 6850;
export const ids = [6850];
export const modules = {

/***/ 12137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ importsOf),
  $: () => (/* binding */ whyUnloaded)
});

// EXTERNAL MODULE: ./build/runners/locks/paths.js
var paths = __webpack_require__(78303);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
// EXTERNAL MODULE: ./build/runners/folder.js
var folder = __webpack_require__(46302);
// EXTERNAL MODULE: ./build/runners/package-scripts.js
var package_scripts = __webpack_require__(6041);
// EXTERNAL MODULE: ./build/runners/sources/javascript-syntax.js
var javascript_syntax = __webpack_require__(98660);
;// CONCATENATED MODULE: ./build/runners/sources/javascript-modules.js






const EXTENSIONS = ["", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".json", ".vue"];
const DEPENDENCIES = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
// These come with a runner, without being named in package.json.
const BUNDLED = /^(@jest\/|@vitest\/|bun:|virtual:)/;
async function fileAt(tree, path) {
    if (path.startsWith(".."))
        return undefined;
    const typed = [path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), path.replace(/\.js$/, ".tsx")];
    const candidates = [
        ...EXTENSIONS.map((end) => path + end),
        ...typed,
        ...EXTENSIONS.slice(1).map((end) => external_node_path_.posix.join(path, `index${end}`)),
    ];
    for (const candidate of candidates)
        if ((await tree.read(candidate)) !== undefined)
            return candidate;
    return undefined;
}
async function resolveModule(specifier, from, tree) {
    const name = specifier.replace(/\?.*/s, "");
    const here = (0,folder/* folderOf */.yS)(tree, from);
    const first = async (paths) => {
        for (const path of paths) {
            const file = await fileAt(tree, path);
            if (file)
                return { file };
        }
        return { absent: paths[0] ?? name };
    };
    if (/^\.\.?(\/|$)/.test(name))
        return first([here.path(name)]);
    if ((0,external_node_module_.isBuiltin)(name) || BUNDLED.test(name))
        return "package";
    const packageName = /^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? name;
    const aliased = [];
    for (const folder of here.upwards()) {
        const manifest = (0,package_scripts/* jsonOf */.o_)(await folder.read("package.json")) ?? {};
        if (DEPENDENCIES.some((group) => packageName in (0,package_scripts/* objectOf */.Xy)(manifest[group])))
            return "package";
        if (manifest.name === packageName) {
            const subpath = `.${name.slice(packageName.length)}`;
            const entry = (0,package_scripts/* objectOf */.Xy)(manifest.exports)[subpath] ?? (subpath === "." ? (manifest.exports ?? manifest.main) : subpath);
            const target = (0,package_scripts/* objectOf */.Xy)(entry).import ?? (0,package_scripts/* objectOf */.Xy)(entry).default ?? entry;
            return typeof target === "string" ? first([folder.path(target)]) : "package";
        }
        const aliases = [...(await pathAliases(folder)), ...Object.entries((0,package_scripts/* objectOf */.Xy)(manifest.imports))];
        for (const [pattern, target] of aliases) {
            const [start = "", end] = pattern.split("*");
            const fits = end === undefined ? name === start : start !== "" && name.startsWith(start) && name.endsWith(end);
            const middle = name.slice(start.length, name.length - (end?.length ?? 0));
            if (fits && typeof target === "string")
                aliased.push(folder.path(target.replace("*", () => middle)));
        }
    }
    if (aliased.length > 0)
        return first(aliased);
    // Aliases in a bundler's settings are code. These are the usual ones, and none is a valid name of a package.
    const project = (await here.nearest("package.json")) ?? new folder/* Folder */.vd(tree, ".");
    const bare = name.replace(/^([@~#]\/|[~#$/])/, "");
    const homes = [project.path(`src/${bare}`), project.path(bare)];
    const inFolder = bare.includes("/") &&
        (await Promise.all([`src/${packageName}`, packageName].map((dir) => project.has(dir)))).includes(true);
    return bare !== name || inFolder ? first(homes) : "unknown";
}
/** `compilerOptions.paths`. These files may hold comments, so they are read as JavaScript. */
async function pathAliases(folder) {
    const aliases = [];
    for (const name of ["tsconfig.json", "tsconfig.base.json", "tsconfig.app.json", "jsconfig.json"]) {
        const text = await folder.read(name);
        const base = /"baseUrl"\s*:\s*"([^"]*)"/.exec(text)?.[1] ?? ".";
        try {
            (0,javascript_syntax/* walk */.GG)((0,lib/* parseExpression */.YK)(text), "", (node, parent) => {
                if (node.type !== "ObjectProperty")
                    return parent;
                const key = (0,javascript_syntax/* keyOf */.TN)(node.key) ?? "";
                if (parent === "paths" && node.value.type === "ArrayExpression")
                    for (const target of node.value.elements)
                        if (target?.type === "StringLiteral")
                            aliases.push([key, external_node_path_.posix.join(base, target.value)]);
                return key;
            });
        }
        catch {
            // Absent or broken, so it declares no alias.
        }
    }
    return aliases;
}

;// CONCATENATED MODULE: ./build/runners/sources/javascript-imports.js



const SCRIPT = /\.[cm]?[jt]sx?$/;
/** Judged from the source, since some reports say only that the file failed. */
async function whyUnloaded({ path, message }, tree) {
    const missing = [];
    const files = new Set([path]);
    for (const file of files) {
        const program = (0,javascript_syntax/* parseScript */.tl)(file, (await tree.read(file)) ?? "");
        if (program instanceof Error)
            return { other: `${file} has a syntax error: ${program.message}` };
        if (program.body.some(({ type }) => type === "ThrowStatement"))
            return { other: `${file} throws as it loads` };
        for (const { specifier, names } of importsOf(program)) {
            const found = await resolveModule(specifier, file, tree);
            if (found === "package" &&
                ["package", "module"].some((kind) => message.includes(`Cannot find ${kind} '${specifier}'`)))
                return { other: `the package ${specifier} is not installed` };
            if (found === "package")
                continue;
            if (found === "unknown")
                return { other: `${file} imports the package ${specifier}, which package.json does not list` };
            const target = "file" in found ? found.file : found.absent;
            const helper = (0,paths/* isTestPath */.M)(target) || (0,paths/* isTestPath */.M)(`${target}.js`);
            if ("absent" in found) {
                if (helper || target.startsWith(".."))
                    return { other: `${file} imports ${specifier}, which does not exist and is not project code` };
                missing.push(target);
            }
            else if (SCRIPT.test(target)) {
                const exported = await exportsOf(target, tree, new Set());
                if (exported instanceof Error)
                    return { other: `${target} has a syntax error: ${exported.message}` };
                const absent = names.filter((name) => exported && !exported.has(name));
                if (helper && absent.length > 0)
                    return { other: `the test helper ${target} does not export ${absent.join(", ")}` };
                if (helper)
                    files.add(target);
                missing.push(...absent.map((name) => `${name} in ${target}`));
            }
        }
    }
    return { missing };
}
function importsOf(program) {
    const imports = [];
    (0,javascript_syntax/* walk */.GG)(program, [], (node, names) => {
        if (node.type === "ImportDeclaration") {
            const imported = node.specifiers.flatMap((one) => one.type === "ImportSpecifier"
                ? ((0,javascript_syntax/* keyOf */.TN)(one.imported) ?? [])
                : one.type === "ImportDefaultSpecifier"
                    ? "default"
                    : []);
            imports.push({ specifier: node.source.value, names: imported });
        }
        else if ((node.type === "ExportAllDeclaration" || node.type === "ExportNamedDeclaration") && node.source) {
            imports.push({ specifier: node.source.value, names: [] });
        }
        else if (node.type === "CallExpression" && node.arguments[0]?.type === "StringLiteral") {
            const loads = node.callee.type === "Import" || (0,javascript_syntax/* keyOf */.TN)(node.callee) === "require";
            if (loads || /^(jest|vi)\.mock$/.test((0,javascript_syntax/* chainOf */.dR)(node.callee).join(".")))
                imports.push({ specifier: node.arguments[0].value, names: loads ? names : [] });
        }
        if (node.type === "VariableDeclarator")
            return node.id.type === "ObjectPattern" ? keysOf(node.id) : [];
        return node.type === "AwaitExpression" ? names : [];
    });
    return imports;
}
const keysOf = (node) => "properties" in node ? node.properties.flatMap((one) => ("key" in one ? ((0,javascript_syntax/* keyOf */.TN)(one.key) ?? []) : [])) : [];
/** Undefined where the names cannot be told without running the module. */
async function exportsOf(file, tree, seen) {
    const names = new Set();
    if (seen.has(file))
        return names;
    seen.add(file);
    const text = (await tree.read(file)) ?? "";
    const program = (0,javascript_syntax/* parseScript */.tl)(file, text);
    if (program instanceof Error)
        return program;
    // In CommonJS a name may be exported in many ways, but hardly without being written.
    if (program.sourceType === "script" && /\bexports\b/.test(text))
        return /\.\.\.|Object\.assign|exports\s*=\s*require/.test(text)
            ? undefined
            : new Set(["default", ...text.split(/[^\w$]+/)]);
    for (const statement of program.body) {
        if (statement.type === "ExportDefaultDeclaration")
            names.add("default");
        if (statement.type === "ExportNamedDeclaration") {
            for (const one of statement.specifiers)
                names.add((0,javascript_syntax/* keyOf */.TN)(one.exported) ?? "");
            const { declaration } = statement;
            const ids = declaration?.type === "VariableDeclaration"
                ? declaration.declarations.map(({ id }) => id)
                : declaration && "id" in declaration
                    ? [declaration.id]
                    : [];
            for (const id of ids)
                if (id)
                    (0,javascript_syntax/* walk */.GG)(id, true, (node) => (node.type === "Identifier" ? void names.add(node.name) : true));
        }
        if (statement.type === "ExportAllDeclaration") {
            const found = await resolveModule(statement.source.value, file, tree);
            const inner = typeof found === "object" && "file" in found ? await exportsOf(found.file, tree, seen) : undefined;
            if (!(inner instanceof Set))
                return inner;
            for (const name of inner)
                names.add(name);
        }
    }
    return names;
}


/***/ }),

/***/ 98660:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   tl: () => (/* binding */ parseScript),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);

/** The program, or the syntax error. */
function parseScript(path, text) {
    const dialect = /\.[cm]?ts$/.test(path)
        ? ["typescript"]
        : path.endsWith(".tsx")
            ? ["typescript", "jsx"]
            : ["jsx", "flow"];
    try {
        return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, {
            sourceType: "unambiguous",
            allowReturnOutsideFunction: true,
            allowAwaitOutsideFunction: true,
            allowUndeclaredExports: true,
            attachComment: false,
            plugins: [...dialect, "decorators-legacy", "deprecatedImportAssert", "explicitResourceManagement"],
        }).program;
    }
    catch (error) {
        return error;
    }
}
const isNode = (value) => typeof value?.type === "string";
/** Visits each node in source order. `visit` returns the state for the node's children, or undefined to skip them. */
function walk(root, first, visit) {
    const stack = [[root, first]];
    for (let top = stack.pop(); top; top = stack.pop()) {
        const inner = visit(...top);
        if (inner === undefined)
            continue;
        for (const child of Object.values(top[0]).flat().filter(isNode).reverse())
            stack.push([child, inner]);
    }
}
const keyOf = (node) => node.type === "Identifier" ? node.name : node.type === "StringLiteral" ? node.value : undefined;
const sourceOf = (node, text) => text.slice(node.start ?? 0, node.end ?? 0);
/** `test.skip.each(rows)` gives test, skip, each. */
function chainOf(callee) {
    const chain = [];
    for (let node = callee;;) {
        if (node.type === "Identifier")
            return [node.name, ...chain];
        if (node.type === "MemberExpression") {
            chain.unshift(keyOf(node.property) ?? "");
            node = node.object;
        }
        else if (node.type === "CallExpression")
            node = node.callee;
        else if (node.type === "TaggedTemplateExpression")
            node = node.tag;
        else
            return [];
    }
}


/***/ }),

/***/ 46850:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   testsIn: () => (/* binding */ testsIn),
/* harmony export */   whyUnloaded: () => (/* reexport safe */ _javascript_imports_js__WEBPACK_IMPORTED_MODULE_1__.$)
/* harmony export */ });
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25032);
/* harmony import */ var _javascript_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98660);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97727);
/* harmony import */ var _javascript_imports_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12137);




const TEST = /^([xf]?it|x?test|x?specify)$/;
const GROUP = /^([xf]?describe|suite|x?context)$/;
const SKIP = /^(skip|todo|fails|failing|fixme|expectFailure|x(it|test|specify|describe|context))$/;
const MODIFIER = /^(only|each|for|concurrent|sequential|serial|parallel|shuffle|skipIf|runIf|prop|effect)$/;
function testsIn(file, text) {
    const program = (0,_javascript_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parseScript */ .tl)(file, text);
    if (program instanceof Error)
        return [];
    const { aliases, constants } = bindingsOf(program);
    const tests = [];
    const bodies = new Set();
    (0,_javascript_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(program, { suite: [], dynamic: false, skipped: false }, (node, scope) => {
        // A named function may be called from any group.
        if (isNamedFunction(node))
            return { ...scope, suite: [...scope.suite, _template_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs], dynamic: true };
        if (node.type !== "CallExpression" || bodies.has(node))
            return scope;
        const [root = "", ...rest] = (0,_javascript_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(node.callee);
        const chain = [aliases.get(root) ?? root, ...rest];
        const [title] = node.arguments;
        const known = (word) => [TEST, GROUP, SKIP, MODIFIER].some((words) => words.test(word));
        const group = chain.some((word) => GROUP.test(word));
        if (!title || !chain.every(known) || !(group || chain.some((word) => TEST.test(word))))
            return scope;
        if (node.callee.type === "CallExpression")
            bodies.add(node.callee);
        const table = chain.includes("each") || chain.includes("for");
        const name = nameOf(title, constants);
        const dynamic = scope.dynamic || table || name.includes(_template_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs);
        const skipped = scope.skipped || chain.some((word) => SKIP.test(word)) || hasSkipOption(node);
        if (group)
            return { suite: [...scope.suite, name], dynamic, skipped };
        if (node.arguments.length === 1 && name === _template_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs)
            return scope;
        const source = (0,_language_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .T)((0,_javascript_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceOf */ .vz)(node, text));
        tests.push({ file, suite: scope.suite, name, dynamic, skipped: skipped || node.arguments.length === 1, source });
        return undefined;
    });
    return tests;
}
const isNamedFunction = (node) => node.type === "FunctionDeclaration" ||
    (node.type === "VariableDeclarator" && /FunctionExpression$/.test(node.init?.type ?? ""));
/** Other names for `test` and its kin, and the file's string constants. */
function bindingsOf(program) {
    const aliases = new Map();
    const constants = new Map();
    for (const statement of program.body) {
        if (statement.type === "ImportDeclaration") {
            for (const one of statement.specifiers) {
                if (one.type === "ImportSpecifier")
                    aliases.set(one.local.name, (0,_javascript_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(one.imported) ?? "");
                else if (/^(node:test|vitest|ava|tape)$/.test(statement.source.value))
                    aliases.set(one.local.name, "test");
            }
        }
        else if (statement.type === "VariableDeclaration" && statement.kind === "const") {
            for (const { id, init } of statement.declarations) {
                if (id.type !== "Identifier" || !init)
                    continue;
                if (init.type === "StringLiteral")
                    constants.set(id.name, init.value);
                if (init.type === "CallExpression" && (0,_javascript_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(init.callee).at(-1) === "extend")
                    aliases.set(id.name, "test");
            }
        }
    }
    return { aliases, constants };
}
function nameOf(node, constants) {
    if (node.type === "StringLiteral")
        return node.value;
    if (node.type === "Identifier")
        return constants.get(node.name) ?? _template_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs;
    if (node.type === "BinaryExpression" && node.operator === "+")
        return nameOf(node.left, constants) + nameOf(node.right, constants);
    if (node.type !== "TemplateLiteral")
        return _template_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs;
    const holes = node.expressions.map((expression) => nameOf(expression, constants));
    return node.quasis.map((quasi, at) => `${quasi.value.cooked ?? ""}${holes[at] ?? ""}`).join("");
}
/** `{ skip: true }` or `{ todo: "why" }`. A computed value may turn out false, so the report decides that. */
function hasSkipOption({ arguments: [, options] }) {
    if (options?.type !== "ObjectExpression")
        return false;
    return options.properties.some((one) => one.type === "ObjectProperty" &&
        SKIP.test((0,_javascript_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(one.key) ?? "") &&
        (one.value.type === "BooleanLiteral" || one.value.type === "StringLiteral") &&
        Boolean(one.value.value));
}


/***/ })

};
