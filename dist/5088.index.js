export const id = 5088;
export const ids = [5088,4854];
export const modules = {

/***/ 72816:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ checkSize),
/* harmony export */   ab: () => (/* binding */ checkLimit),
/* harmony export */   bi: () => (/* binding */ MAX_DOCUMENT_BYTES)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);

const MAX_DOCUMENT_BYTES = 2 * 2 ** 20;
const limits = {
    lines: 200_000,
    "levels of nesting": 32,
    "fence lines": 20_000,
    units: 1000,
    scenarios: 2000,
};
function checkSize(text, what) {
    if (Buffer.byteLength(text) > MAX_DOCUMENT_BYTES)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The ${what} is larger than the limit of 2 MB. Shorten or split it.`);
}
function checkLimit(what, of, found, line) {
    if (found <= limits[of])
        return;
    const place = line ? ` at line ${line}` : "";
    throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The ${what} has more than ${limits[of]} ${of}${place}. Simplify or split it.`);
}


/***/ }),

/***/ 12994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kw: () => (/* binding */ rivals),
/* harmony export */   Xh: () => (/* binding */ findMarkers),
/* harmony export */   _6: () => (/* binding */ pairMarkers)
/* harmony export */ });
const MARKER = /^( *(?:(?:[-*+]|\d{1,3}[.)]) +)?)(`{3,}(?!`)|~{3,}(?!~))(.*)$/s;
const HOLDS_FENCES = /^(?:markdown|mdx?)\b/i;
function findMarkers(rows) {
    return rows.flatMap((row, index) => {
        const [, lead = "", run, info = ""] = MARKER.exec(row) ?? [];
        if (!run || info.includes("`"))
            return [];
        const leads = /(?:^|[:：]\*{0,2})$/.test(rows[index - 1]?.slice(-3) ?? "") && /^(?! *<\/details>)./.test(rows[index + 1] ?? "");
        return [{ index, indent: lead.length, run, info: info.trim(), leads }];
    });
}
/** Whether `inner` is of the sort that could end `outer`. */
const rivals = (outer, inner) => inner.run[0] === outer.run[0] && inner.run.length >= outer.run.length && inner.indent < outer.indent + 4;
/**
 * Where each marker's fence would end, if it opened one. Authors nest fences of equal length, so an inner
 * marker with a language opens a fence of its own, as long as the outer one still closes after it.
 */
function pairMarkers(markers) {
    const strict = new Array(markers.length);
    const meant = new Array(markers.length);
    const nextRival = (open, from) => {
        for (let at = from; at < markers.length; at++)
            if (rivals(open, markers[at]))
                return at;
        return undefined;
    };
    const opensInner = (open, at) => {
        const inner = markers[at];
        return (inner.info !== "" ||
            (inner.leads && HOLDS_FENCES.test(open.info) && markers[nextRival(open, at + 1) ?? -1]?.info === ""));
    };
    const meantClose = (open, first) => {
        let at = first;
        while (at !== undefined && opensInner(open, at)) {
            const end = meant[at];
            at = end === undefined ? undefined : nextRival(open, end + 1);
        }
        return at;
    };
    const pairs = new Map();
    for (let at = markers.length - 1; at >= 0; at--) {
        const open = markers[at];
        const first = nextRival(open, at + 1);
        strict[at] = first !== undefined && markers[first].info ? strict[first] : first;
        meant[at] = open.info ? meantClose(open, first) : strict[at];
        const close = meant[at] ?? strict[at];
        const nested = close !== first;
        pairs.set(open.index, { open, close: close === undefined ? undefined : markers[close], nested });
    }
    return pairs;
}


/***/ }),

/***/ 97129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ unbold),
/* harmony export */   w: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var mdast_util_to_string__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31869);
/* harmony import */ var remark_parse__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53029);
/* harmony import */ var unified__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39337);



// remark takes quadratic time on some runs of markup, so longer text is only stripped of its marks.
const MOST_PARSED = 400;
const markdown = (0,unified__WEBPACK_IMPORTED_MODULE_0__/* .unified */ .l)().use(remark_parse__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A);
/** Text without bold marks, for matching. Code spans keep their backticks. */
const unbold = (text) => text.replace(/(`[^`]*`)|(?<!\/)\*\*(?!\/)|^__(?=[^_]{1,60}(?::__|__:))|(?<=:)__|__(?=:)/g, "$1");
/** One line of Markdown as its reader sees it. */
function plainText(source) {
    if (!/[*_`[\\&]/.test(source))
        return source.trim();
    if (source.length > MOST_PARSED)
        return unbold(source).replaceAll("`", "").trim();
    // The leading word keeps "1." or "#" from starting a block. Bold that ends in a colon is often left unspaced.
    return (0,mdast_util_to_string__WEBPACK_IMPORTED_MODULE_2__/* .toString */ .d)(markdown.parse(`x ${unbold(source)}`))
        .slice(1)
        .trim();
}


/***/ }),

/***/ 68885:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   SQ: () => (/* binding */ scan),
/* harmony export */   Wm: () => (/* binding */ headingOf),
/* harmony export */   aN: () => (/* binding */ splitRows),
/* harmony export */   fx: () => (/* binding */ withoutComments)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72816);
/* harmony import */ var _fences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12994);




const HEADING = /^ {0,3}(#{1,6})(?: +|(?=[^\s#!-~])|(?<=##)(?=[A-Z]))(.*)$/s;
const ITEM = /^([-*+•–—]|\d{1,9}[.)]) +(\[[ xX~\-✓✅]?\](?![([])(?:\\?\*(?= ))? *)?(.*)$/s;
const RULE = /^(?:-{3,}|\*{3,}|_{3,}|={3,})$/;
function splitRows(text, what) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkSize */ .C1)(text, what);
    if (text.includes("\0"))
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The ${what} is not UTF-8 text. Save it as UTF-8 Markdown.`);
    const rows = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLimit */ .ab)(what, "lines", rows.length);
    return rows;
}
/** Evens out the spaces and invisible characters that editors put in. */
function tidy(row) {
    if (!/[^ -~]/.test(row))
        return row.trimEnd();
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(row)
        .replace(/[\u200b\u2060\uFEFF\u00ad]/g, "")
        .replaceAll("\t", "    ")
        .replace(/[^\S ]/g, " ")
        .trimEnd();
}
function headingOf(row) {
    const [, marks, text = ""] = HEADING.exec(row) ?? [];
    return marks ? { depth: marks.length, text: text.replace(/ #{1,6}$/, "").trim() } : undefined;
}
function frontMatterEnd(rows) {
    const start = rows.findIndex(Boolean);
    const rule = rows[start];
    if ((rule !== "---" && rule !== "+++") || !/^[\w"'-]+ ?[:=]/.test(rows[start + 1] ?? ""))
        return 0;
    return rows.indexOf(rule, start + 1) + 1;
}
function classify(line, row, before) {
    const heading = headingOf(row);
    const item = ITEM.exec(line.text);
    if (heading)
        Object.assign(line, heading, { role: "heading" });
    else if (RULE.test(line.text)) {
        line.role = "hidden";
        const above = before.at(-1);
        const standsAlone = above?.role === "prose" && above.indent === 0 && before.at(-2)?.role !== "prose";
        if (standsAlone && before.at(-2)?.role !== "item" && /^[-=]/.test(row) && !/^[*|>]|[.。]$/.test(above.text))
            Object.assign(above, { role: "heading", depth: row.startsWith("=") ? 1 : 2 });
    }
    else if (item)
        Object.assign(line, { role: "item", marker: item[1], checkbox: !!item[2], text: item[3] });
    else
        line.role = line.text ? "prose" : "blank";
}
/** Refuses lists and quotes nested past the limit. `open` holds the indents of the items around this line. */
function checkNesting({ role, indent, raw, number }, open, what) {
    if (role === "heading")
        open.length = 0;
    if (role !== "item" && role !== "prose")
        return;
    while (open.length > 0 && open.at(-1) >= indent)
        open.pop();
    const onLine = /^(?:> {0,3}|(?:[-*+]|\d{1,9}[.)]) {1,4}){0,40}/.exec(raw.trimStart())[0];
    const levels = /[^\s>*_-]/.test(raw) || raw.includes(">") ? (onLine.match(/[>*+.)-]/g)?.length ?? 0) : 0;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLimit */ .ab)(what, "levels of nesting", open.length + levels, number);
    if (role === "item")
        open.push(indent);
}
/** Gives each line its role, in one pass. remark would follow a wrongly nested fence, and is not linear in time. */
function scan(text, what, rescuer) {
    const raws = splitRows(text, what);
    const rows = raws.map(tidy);
    const markers = (0,_fences_js__WEBPACK_IMPORTED_MODULE_3__/* .findMarkers */ .Xh)(rows);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLimit */ .ab)(what, "fence lines", markers.length);
    const fences = (0,_fences_js__WEBPACK_IMPORTED_MODULE_3__/* .pairMarkers */ ._6)(markers);
    const rescue = rescuer?.(rows);
    const lastCommentEnd = rows.findLastIndex((row) => row.includes("-->"));
    const document = { lines: [], broken: [] };
    const { lines } = document;
    const openItems = [];
    const lineAt = (index, role, row = rows[index], language) => {
        const text = row.trimStart();
        return { number: index + 1, raw: raws[index], role, text, indent: row.length - text.length, language };
    };
    const takeUpTo = (end, role, language) => {
        while (lines.length < end)
            lines.push(lineAt(lines.length, role, undefined, language));
    };
    takeUpTo(frontMatterEnd(rows), "hidden");
    while (lines.length < rows.length) {
        const index = lines.length;
        const row = rows[index];
        const fence = fences.get(index);
        if (fence) {
            const language = fence.open.info.split(" ", 1)[0].toLowerCase();
            const end = fence.close?.index ?? rows.length;
            const cut = rescue?.(index, end, fence.nested || (fence.close?.leads ?? true));
            takeUpTo(index + 1, "fence", language);
            takeUpTo(cut ?? end, "code", language);
            if (cut === undefined && fence.close)
                takeUpTo(end + 1, "fence", language);
            else if (cut !== undefined || lines.slice(index + 1).some(({ text }) => text !== ""))
                document.broken.push(index + 1);
            continue;
        }
        const visible = withoutComments(row);
        const line = lineAt(index, "prose", visible.text);
        classify(line, visible.text, lines);
        checkNesting(line, openItems, what);
        lines.push(line);
        if (!visible.open)
            continue;
        if (lastCommentEnd <= index)
            document.broken.push(index + 1);
        else
            while (!rows[lines.length - 1].includes("-->") || lines.length === index + 1)
                takeUpTo(lines.length + 1, "hidden");
    }
    return document;
}
/** `open` says that a comment starts the line and runs on past it. */
function withoutComments(row) {
    if (!row.includes("<!--"))
        return { text: row, open: false };
    let open = false;
    const text = row.replace(/`[^`]*`|<!--.*?(-->|$)/gs, (match, end, at) => {
        if (end === undefined)
            return match;
        if (end === "" && row.slice(0, at).trim() !== "")
            return match;
        open = end === "";
        return "";
    });
    return { text: text.trimEnd(), open };
}


/***/ }),

/***/ 40304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   cW: () => (/* binding */ unnumbered),
/* harmony export */   rj: () => (/* binding */ outline)
/* harmony export */ });
/* harmony import */ var _inline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97129);

/** Text from its first letter, digit or code span on, without bold marks. */
const bare = (text) => (0,_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .unbold */ .t)(text)
    .replaceAll("~~", "")
    .replace(/^(?:\[[ x]\]|[^\w`.~/$(（[【À-\u1fff\u3040-\ud7ff\uff10-\uff5a]|_(?=[A-Z]))+/, "");
function outline(lines) {
    const sections = [];
    let open;
    for (const heading of lines) {
        if (heading.depth === undefined)
            continue;
        for (; open && open.depth >= heading.depth; open = open.parent)
            open.end = heading.number - 1;
        const name = bare(heading.text.slice(0, 400));
        const section = { heading, depth: heading.depth, name, end: lines.length, parent: open, children: [] };
        open?.children.push(section);
        sections.push((open = section));
    }
    return sections;
}
const ancestors = ({ parent }) => (parent ? [parent, ...ancestors(parent)] : []);
/** Those of the sections that lie in none of the others. */
function outermost(sections) {
    const all = new Set(sections);
    return sections.filter((section) => !ancestors(section).some((outer) => all.has(outer)));
}
const bodyOf = (section, lines) => lines.slice(section.heading.number, section.end);
/** A heading's name without its number, as in "3.1 Steps". */
const unnumbered = (name) => name.replace(/^(?:\d[\d.]{0,8}[)、]?|[一二三四五六七八九十]{1,3}、) */, "");


/***/ }),

/***/ 64934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   OF: () => (/* binding */ withChildren),
/* harmony export */   Xz: () => (/* binding */ fieldValues)
/* harmony export */ });
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40304);

const LEAD = /^(?:(?:step|paso|passo|krok|步骤|ステップ) ?\d[\w.]{0,5} ?[:：.)–—-]?|T\d{2,4}[a-z]?:?|\d{1,3}(?:\.\d{1,3})+\.?|\d{1,3}\.(?= )|\[(?:P|US ?\d+)\]|\(P\)) */i;
const LABEL = /^([^:：`(（]{1,40})(?:[(（][^)）]{0,80}[)）] ?)?(?::(?!\/\/|:)|：)_? */;
function withoutLead(source) {
    let text = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(source);
    for (let tags = 0; tags < 4; tags++)
        text = text.replace(LEAD, "");
    return text;
}
function begin(line) {
    const text = withoutLead(line.text);
    const [lead = "", label = ""] = LABEL.exec(text) ?? [];
    const isTitle = !lead && (line.role === "heading" || /^\*\*[^*]{1,40}\*\*$/.test(line.text));
    const parts = isTitle
        ? { label: (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .unnumbered */ .cW)(text.slice(0, 80)), value: "" }
        : { label: label.trim(), value: text.slice(lead.length) };
    return { line, source: line.text, text, ...parts, children: [], code: [] };
}
/** Whether a line of prose is a table row or a field, rather than the rest of the line above. */
const standsAlone = ({ line, label }) => /^(?:\||\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])|(?:CREATE|MODIFY|UPDATE|DELETE) )/.test(line.text) ||
    /^(?:[A-Z][\w -]{1,24}|depends on|delivers|touches|files|produces|[\u3040-\ud7ff]{2,6})$/.test(label);
/** How far out a statement stands: headings hold paragraphs, which hold the lists below them. */
const level = ({ role, depth, indent }) => depth ?? 10 + Math.min(indent, 40) * 2 + (role === "item" ? 1 : 0);
function statementsOf(lines) {
    const statements = [];
    let previous;
    for (const line of lines) {
        const last = statements.at(-1);
        const follows = previous?.role === "prose" || previous?.role === "item";
        previous = line;
        if (line.role === "fence" && !last)
            statements.push(begin({ ...line, text: "" }));
        if (line.role === "code")
            last?.code.push(line);
        if (line.role !== "prose" && line.role !== "item" && line.role !== "heading")
            continue;
        const statement = begin(line);
        if (last && follows && line.role === "prose" && !standsAlone(statement)) {
            const more = ` ${line.text.replaceAll("**", "")}`;
            last.source += ` ${line.text}`;
            last.text += more;
            last.value += last.value ? more : more.slice(1);
            continue;
        }
        // A checkbox under a label such as "Files:" starts the steps, unless it is the label's first item.
        const holds = (outer) => level(outer.line) < level(line) &&
            !(outer.line.role === "prose" &&
                line.checkbox &&
                (outer.value !== "" || outer.children[0]?.line.checkbox === false));
        let parent = last;
        while (parent && !holds(parent))
            parent = parent.parent;
        statement.parent = parent;
        parent?.children.push(statement);
        statements.push(statement);
    }
    return statements;
}
/** A statement and all that stand under it. */
const withChildren = (statement) => [
    statement,
    ...statement.children.flatMap(withChildren),
];
/** The values of the fields with such a label, and of the items under them. */
function fieldValues(statements, label) {
    return statements
        .filter((statement) => label.test(statement.label))
        .flatMap((field) => withChildren(field).map((part) => (part === field ? part.value : part.text)))
        .filter(Boolean);
}
const isUnder = ({ parent }, label) => parent !== undefined && (label.test(parent.label) || isUnder(parent, label));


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

/***/ 12690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ isDocsPath),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   TV: () => (/* binding */ mentionsIn),
/* harmony export */   _K: () => (/* binding */ isOutside),
/* harmony export */   pL: () => (/* binding */ isSourcePath),
/* harmony export */   s8: () => (/* binding */ isOffLimits),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   zW: () => (/* binding */ mayBeInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _protected_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48301);


const SOURCE = "[cm]?[jt]sx?|pyi?|rb|go|rs|java|kts?|swift|dart|cs|php|exs?|scala|c|h|cc|cpp|hpp|lua|zig|vue|svelte|astro|erb|html?|s?css|sql|prisma|proto|graphql|sh|ps1|rake|tf|tt";
const DOCS = "mdx?|rst|adoc|txt";
const OTHER = "jsonc?|ya?ml|toml|xml|ini|cfg|conf|lock|gradle|properties|csproj|gemspec|mod|sum|csv|svg|png|snap|feature|example|plist";
const FILE_NAME = new RegExp(`(?:[^/.]\\.(?:${SOURCE}|${DOCS}|${OTHER})|(?:^|/)(?:(?:Make|Docker|Gem|Rake|Proc|Just)file|LICENSE|CODEOWNERS|\\.(?:\\w+(?:ignore|rc)|env|editorconfig|gitattributes)))$`, "i");
const SOURCE_FILE = new RegExp(`\\.(?:${SOURCE})$`, "i");
const DOCS_FILE = new RegExp(`\\.(?:${DOCS})$|^docs?/`, "i");
const TOKEN = /`([^`]+)`|\[([^\][]{1,300})\]\([^()\s]{0,300}\)|[\w.~$@/\\<{*][\w.~$@/\\<>{}*[\]:#+À-ž-]*/g;
function clean(token, quoted) {
    if (token.length > 300 || token.includes("://"))
        return undefined;
    const path = token
        .trim()
        .replace(/(?:::[\w:[\]-]+|:~?L?\d[\d,+ L~–-]{0,40}|#L\d[\dL-]{0,20}|:[a-z_]\w+(?:\(\))?)?[.:]{0,3}$/i, "")
        .replaceAll("\\_", "_")
        .replaceAll("\\", "/")
        .replace(/^\.\/|^\/(?=(?:src|lib|tests?|docs|packages|\.github)\/)/, "");
    if (/[\s"'=|;]|^[@-]/.test(path) || !/\w/.test(path))
        return undefined;
    if (FILE_NAME.test(path))
        return quoted || !/^(?:node|next|nuxt|vue|react|express|three|chart|d3|nest)\.js$/i.test(path) ? path : undefined;
    // Without a file name, "/api/users" is a route and an unquoted "read/write" is prose.
    if (!path.includes("/") || /^\/(?!(?:etc|usr|var|opt|home|Users|tmp)\/)/.test(path))
        return undefined;
    return quoted || /\/$|\/\*|\.\w{1,10}$|^(?:\.\w|~\/|(?:src|app|lib|tests?|docs|bin|packages)\/)/.test(path)
        ? path
        : undefined;
}
function mentionsIn(text) {
    const mentions = [];
    let from = 0;
    for (const { 0: token, 1: code, 2: link, index } of text.matchAll(TOKEN)) {
        const inner = code ?? link?.replaceAll("`", "");
        const path = /[./\\]|file|LICENSE|CODEOWNERS/.test(token) ? clean(inner ?? token, inner !== undefined) : undefined;
        if (!path)
            continue;
        const before = text.slice(from, index);
        if (mentions.length > 0)
            mentions.at(-1).after = before;
        from = index + token.length;
        mentions.push({ path, before, after: "" });
    }
    if (mentions.length > 0)
        mentions.at(-1).after = text.slice(from);
    return mentions;
}
const pathsIn = (text) => mentionsIn(text).map(({ path }) => path);
/** One file, with no glob, placeholder, ellipsis or timestamp still to be filled in. */
const isExact = (path) => !/[*?{}<>$…,]|\.\.|\/$|YYYY|XX|NNN|(?:^|\/)(?:path\/to|your|my_?app)[/_-]|\[(?:\w+[ -]|name|feature|date|entity|service|file|location)/.test(path) &&
    !/timestamp|xxx|yyyymm|migrat.*\/(?:\d{8}|\w*0{3}[xn]_)|(?:^|\/)\.env(?:\.local)?$/i.test(path) &&
    /\.\w+$|file$|LICENSE$/.test(path);
const isOutside = (path) => /^(?:[/~]|\$\{?HOME|[a-z]:\/|\.\.\/)/i.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path));
/** Plans often reach their own repository by its path on the author's machine, or from the plan's folder. */
const mayBeInside = (path) => isOutside(path) &&
    !/^(?:(?:~|\$\{?HOME\}?|\/(?:home|Users)\/[^/]+)\/(?:\.|Library\/)|\/(?:etc|usr)\/|\.\.\/(?!\.\.|src\/|lib\/|tests?\/|docs\/)[^/]+\/)/.test(path);
/** Whether only a person may change it. */
const isOffLimits = (path) => isOutside(path) || (0,_protected_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isAlwaysProtected */ .I)(path);
const isTestPath = (path) => !/\.(?:md|rst)$/i.test(path) &&
    /(?:^|\/)(?:[Tt]ests?|__tests__|spec|e2e|testdata|cypress|\w+Test|[\w.]+\.Tests)\/|[._-](?:test|spec|cy)\.\w+$|(?:^|\/)(?:test[_-][^/]+|conftest\.py|tests\.\w+)$|[a-z](?:Tests?|IT)\.\w+$/.test(path);
const isDocsPath = (path) => DOCS_FILE.test(path);
/** Product code, or a folder that may hold some. */
const isSourcePath = (path) => !isTestPath(path) &&
    !isDocsPath(path) &&
    !/\.config\.\w+$|\.gradle\.kts$|^\.github\//.test(path) &&
    (SOURCE_FILE.test(path) || !FILE_NAME.test(path));


/***/ }),

/***/ 83847:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   pV: () => (/* binding */ exactly),
/* harmony export */   w1: () => (/* binding */ startsWith)
/* harmony export */ });
/**
 * A pattern for any of the alternatives, in any letter case. Latin words match whole;
 * Chinese, Japanese and Korean ones match anywhere, since those scripts do not set words apart.
 */
const anyOf = (...alternatives) => new RegExp(`${EDGE}(?:${alternatives.join("|")})${EDGE}`, "i");
/** The same, at the start of the text. */
const startsWith = (...alternatives) => new RegExp(`^(?:${alternatives.join("|")})${EDGE}`, "i");
/** The same, as all of the text. */
const exactly = (...alternatives) => new RegExp(`^(?:${alternatives.join("|")})$`, "i");
// Not between two Latin letters. Unicode property classes would do, but each takes a millisecond to compile.
const EDGE = "(?:(?<![\\wÀ-ž])|(?![\\wÀ-ž]))";
const unique = (items) => [...new Set(items)];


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
