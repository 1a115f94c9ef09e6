export const id = 3290;
export const ids = [3290,4854];
export const modules = {

/***/ 26591:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



exports.quote = __webpack_require__(5335);
exports.parse = __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ ((module) => {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');
var BT = /** @type {const} */ ('`');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	r.lastIndex = 0; // `r` is reused across calls, and a throw in `exec` can leave `lastIndex` set

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = 0;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

var chunkerBS = ''; // the escape char `chunker` was built for
var chunker = /(?:)/g;
var continuable = /(?:)/g; // whatever can hold an escaped newline: comments, quotes, and escapes
var escapes = /(?:)/g; // captures any escape but an escaped newline

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	if (BS !== chunkerBS) { // the chunker only depends on the escape char, so reuse it
		var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^ \\t\\n\\r\\v\\f\'"$' + META + '])+';
		var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

		chunker = new RegExp([
			'(' + CONTROL + ')', // control chars
			'#[^\\n]*', // a comment, which runs to the end of its line
			'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
		].join('|'), 'g');
		continuable = new RegExp([
			'(^|[\\n\\r\\v\\f' + META + '])(?:\\' + BS + '\\n)*(#[^\\n]*)', // a comment, only at the start of a word
			'\\$\\$|' + ANSI_C_QUOTE + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE,
			'\\' + BS + '[\\s\\S]'
		].join('|'), 'g');
		escapes = new RegExp('(\\' + BS + '[^\\n])|\\' + BS + '\\n', 'g');
		chunkerBS = BS;
	}

	// like a shell, remove line continuations before looking for words and operators
	if (typeof string === 'string' && string.indexOf(BS + '\n') >= 0) {
		string = string.replace(continuable, function (m, before, comment) {
			if (comment) {
				return before + comment;
			}
			return m.charAt(0) === DQ || m === BS + '\n' ? m.replace(escapes, '$1') : m;
		});
	}

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	return matches.map(function (match) {
		var s = match[0];
		if (s.charAt(0) === '#') {
			return { comment: s.slice(1) };
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    a double quote, a backtick, '$', or another backslash. A
		//    backslash followed by a newline has already been removed.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {(string | GlobPattern)[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		var sawObject = false; // whether the current field already has an object from `env`
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function pushWord() {
			if (out !== '' || !sawObject) {
				words[words.length] = isGlob ? /** @type {GlobPattern} */ ({ op: 'glob', pattern: out }) : out;
			}
			out = '';
			isGlob = false;
			sawObject = false;
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw > 0 || out !== '' || sawObject) {
				pushWord();
			}
			for (var fe = 1; fe < pendingNw; fe += 1) {
				words[words.length] = '';
			}
			pendingNw = null;
		}

		/** @param {string} value */
		function append(value) {
			flushRun();
			if (!startsWithToken.test(value)) {
				out += value;
				return;
			}
			// an object from `env` is never split, and is always its own entry
			if (out !== '') {
				pushWord();
			}
			words[words.length] = value;
			sawObject = true;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!esc && !quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS || c === BT) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						append(parseEnvVar());
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs || startsWithToken.test(value)) {
					append(value);
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		flushRun();
		if (out !== '' || !ifs || (sawQuote && words.length === 0)) {
			pushWord();
		}
		return words;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.map(function (entry) {
		return typeof entry === 'string' && startsWithToken.test(entry) ? JSON.parse(entry.split(TOKEN)[1]) : entry;
	});
};


/***/ }),

/***/ 5335:
/***/ ((module) => {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 58661:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ standing)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _views_next_move_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91224);
/* harmony import */ var _views_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46445);



function resultOf(picture, again) {
    const { due } = picture;
    if (due.do === "deliver" || due.do === "done")
        return _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX;
    if (due.do !== "halt")
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .wait */ .uk)(`The work is not finished.${again ? ` If no run is going, resume it with: ${again}` : ""}`);
    return { outcome: due.halt.outcome, reason: `${due.halt.reason}\n${(0,_views_next_move_js__WEBPACK_IMPORTED_MODULE_1__/* .nextMove */ .l)(due.halt, picture.state, again)}` };
}
/** Where a record stands, as `run`, `demo` and `status` answer it. `again` is the command that resumes it, on a laptop. */
function standing(picture, again) {
    const { state, rows, scenarios, forPerson, spend } = picture;
    const { branch, target } = state.approved;
    const result = resultOf(picture, again);
    const merge = `\n\nProved. Read it with \`git log -p ${target}..${branch}\`, then merge ${branch}.`;
    return {
        ...result,
        text: (0,_views_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalPicture */ .v)(picture) + (picture.due.do === "deliver" ? merge : ""),
        fields: {
            branch,
            head: state.head,
            units: rows.map(({ work, progress, spend }) => ({ units: work.units, title: work.title, progress, spend })),
            scenarios: scenarios.map(({ scenario: { id, name, drafted }, result }) => ({ id, name, drafted, result })),
            forPerson,
            sameFamily: state.landings.some((landing) => landing.sameFamily),
            spend,
        },
    };
}


/***/ }),

/***/ 11238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   statusAnswer: () => (/* binding */ statusAnswer)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26591);
/* harmony import */ var _driver_git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19440);
/* harmony import */ var _git_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84614);
/* harmony import */ var _git_local_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6417);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26713);
/* harmony import */ var _git_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29579);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97072);
/* harmony import */ var _pipeline_replay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49640);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4854);
/* harmony import */ var _views_picture_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98415);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58661);











async function recordNamed(name) {
    const local = await _git_local_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .LocalRepository */ .O.open(process.cwd());
    const listing = await local.git.text([
        "for-each-ref",
        "--sort=-committerdate",
        "--format=%(objectname) %(refname)",
        _git_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .RECORDS */ .ft,
    ]);
    const seals = (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .parseRefs */ .Y4)(listing);
    const issues = [...seals.keys()].map((ref) => ref.slice(_git_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .RECORDS */ .ft.length));
    const issue = name?.replace(_driver_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .BRANCHES */ .l4, "").replace(/^#/, "") ?? issues[0];
    if (!issue || !issues.includes(issue)) {
        const here = issues.length > 0 ? `Those here are ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(issues)}.` : "Start one with `slicegate run`.";
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`There is no record${issue ? ` "${issue}"` : ""} in this repository. ${here} ` +
            "To get those from GitHub, run: git fetch origin '+refs/slicegate/*:refs/slicegate/*'");
    }
    const store = await _git_store_js__WEBPACK_IMPORTED_MODULE_4__/* .Store */ .i.create(local.shared);
    const record = await (0,_git_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .readSeal */ .K)(store, issue, seals.get((0,_git_refs_js__WEBPACK_IMPORTED_MODULE_10__/* .recordRef */ .Ji)(issue))).finally(() => store.close());
    return { record, others: issues.filter((other) => other !== issue) };
}
function commandFor({ approved: { spec, plan, requirement = "" } }) {
    return (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.quote)([
        "slicegate",
        "run",
        ...(plan ? ["--spec", spec?.path ?? "SPEC", "--plan", plan.path ?? "PLAN"] : [requirement]),
    ]);
}
async function statusAnswer(name) {
    const { record, others } = await recordNamed(name);
    const state = (0,_pipeline_replay_js__WEBPACK_IMPORTED_MODULE_6__/* .replay */ .e)(record);
    if (!state)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(record.entries.findLast((entry) => entry.type === "declined")?.stop.reason ?? "The record is empty.");
    const answer = (0,_standing_js__WEBPACK_IMPORTED_MODULE_9__/* .standing */ .J)((0,_views_picture_js__WEBPACK_IMPORTED_MODULE_8__/* .pictureOf */ .C)(record), /^\d+$/.test(record.issue) ? undefined : commandFor(state));
    return { ...answer, text: `${answer.text}${others.length > 0 ? `\n\nOther records: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(others)}` : ""}` };
}


/***/ }),

/***/ 19546:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ coverageOf)
});

// UNUSED EXPORTS: carries

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./build/floors/spelling.js
// Scripts that put no space between words, so that a name may start or end at any character.
const UNSPACED = String.raw `\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw `\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{Lo}\p{Lm}\p{M}])+`, "gu");
const ASCII_WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const UNSPACED_WORD = new RegExp(`^[${UNSPACED}]`, "u");
const PLAIN_LETTERS = { ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ς: "σ" };
const isDigit = (character = "") => character >= "0" && character <= "9";
/** The words of a name, the same whether it is written as prose or in snake, kebab or camel case. */
function wordsOf(name) {
    const ascii = /^[ -~]*$/.test(name);
    const text = (ascii ? name : name.normalize("NFKD")).replace(/[\u0300-\u036f\ufe0f'’‘ʼ\u00ad\u200b-\u200d]/gu, "");
    // In prose a capital inside a word starts no new word. Arguments after a method's name do not make it prose.
    const prose = /^[^([\s]*\s+[^([\s]/.test(text.trim());
    const words = [];
    let end = 0;
    for (const raw of text.match(ascii ? ASCII_WORD : WORD) ?? []) {
        const index = text.indexOf(raw, end);
        const before = words.at(-1);
        let word = raw.toLowerCase();
        if (!ascii)
            word = word.replace(/[ßøłđıæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
        let joined = false;
        if (before && isDigit(raw[0]) && isDigit(before.text.at(-1))) {
            joined = /^[._,\p{Pd}]$/u.test(text.slice(end, index));
            // Keeps 1.2 apart from 12.
            word = `.${word}`;
        }
        else if (before && index === end) {
            // The A of `FR1A` is part of the id, and that of `FR1AShopper` is not.
            const suffix = isDigit(before.text.at(-1)) && !/^\p{L}{2}/u.test(text.slice(index, index + 2));
            const hump = !prose && !suffix && /^\p{Lu}/u.test(raw);
            const afterPrefix = before.first && before.text === "test";
            joined = !hump && !afterPrefix && (ascii || !(UNSPACED_WORD.test(raw) || UNSPACED_WORD.test(before.text)));
        }
        words.push({ text: word, joined, first: !before });
        end = index + raw.length;
    }
    return words;
}
const SOURCE_FILE = /^\S+\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|php|exs|swift|dart)$/;
const PYTHON_MODULE = /^(?:\w+\.)*(?:test_\w+|\w+_test)(?:\.|$)/;
/** The suite path and name, without the file or module that some reports put in front. */
function namesOf({ file, suite, name }) {
    const [outer, ...inner] = suite;
    if (outer === undefined)
        return [name];
    if (outer === file || SOURCE_FILE.test(outer))
        return [...inner, name];
    return [file === "" || file.endsWith(".py") ? outer.replace(PYTHON_MODULE, "") : outer, ...inner, name];
}
/** The words of a test's suite path and name. Unlike `flatMap`, this is quick enough for a very large report. */
const spelling_wordsOfTest = (test) => [].concat(...namesOf(test).map(wordsOf));

;// CONCATENATED MODULE: ./build/floors/nearest-test.js


const MAX_VISITS = 1000;
const SHORTLIST = 30;
const MAX_COMPARED_CHARS = 300;
const textsOf = (name) => wordsOf(name).map((word) => word.text);
const lettersOf = (name) => textsOf(name.slice(0, MAX_COMPARED_CHARS)).join("");
/** For each of `names`, the title of the test most like it. Only tests that share its rarer words are compared. */
function nearestTests(names, tests) {
    if (names.length === 0)
        return [];
    const holders = new Map(names.flatMap(textsOf).map((word) => [word, []]));
    for (const test of tests)
        for (const word of spelling_wordsOfTest(test)) {
            const list = holders.get(word.text);
            if (list && list.at(-1) !== test)
                list.push(test);
        }
    return names.map((name) => {
        const lists = [...new Set(textsOf(name))].map((word) => holders.get(word) ?? []);
        const shared = new Map();
        let visits = MAX_VISITS;
        for (const list of lists.sort((a, b) => a.length - b.length)) {
            for (const test of list.slice(0, visits))
                shared.set(test, (shared.get(test) ?? 0) + 1);
            visits = Math.max(0, visits - list.length);
        }
        const likely = shared.size > 0 ? [...shared].sort((a, b) => b[1] - a[1]).map(([test]) => test) : tests;
        const wanted = lettersOf(name);
        const gap = (title) => {
            const letters = lettersOf(title);
            return (0,mod/* distance */.Io)(wanted, letters) / Math.max(wanted.length, letters.length, 1);
        };
        return likely
            .slice(0, SHORTLIST)
            .map((test) => ({ title: namesOf(test).filter(Boolean).join(" > "), name: test.name }))
            .map(({ title, name }) => ({ title, gap: Math.min(gap(title), gap(name)) }))
            .sort((a, b) => a.gap - b.gap)[0]?.title;
    });
}

;// CONCATENATED MODULE: ./build/floors/scenario-match.js


const NUMBER_LABELS = ["scenario", "requirement", "req", "criterion", "ac"];
const NEGATION = /^(?:not|never|no|cannot|cant|dont|doesnt|wont|isnt|shouldnt)$/;
const scenario_match_lettersOf = (name) => wordsOf(name)
    .map((word) => word.text)
    .join("");
const literally = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s_]/g, "");
function spellingsOf({ id, name }) {
    if (/\p{L}/u.test(id))
        return scenario_match_lettersOf(id) === scenario_match_lettersOf(name)
            ? [[name, "name"]]
            : [
                [name, "name"],
                [id, "id"],
            ];
    if (!/\d/.test(id))
        return [[name, "name"]];
    // A bare number is too common in test names: it needs a label, or must be dotted and lead the name.
    const labelled = NUMBER_LABELS.map((label) => [`${label} ${id}`, "id"]);
    return /\d\.\d/.test(id) ? [[name, "name"], [id, "number"], ...labelled] : [[name, "name"], ...labelled];
}
function trieOf(scenarios) {
    const root = { next: new Map(), keys: [] };
    for (const scenario of scenarios)
        for (const [spelling, by] of spellingsOf(scenario)) {
            let node = root;
            for (const letter of scenario_match_lettersOf(spelling)) {
                const child = node.next.get(letter) ?? { next: new Map(), keys: [] };
                node.next.set(letter, child);
                node = child;
            }
            node.keys.push({ scenario, by });
        }
    return root;
}
/** Whether `word` is a number that follows another across a suite's edge, where `wordsOf` cannot see it. */
const numberAfterNumber = (word, before) => word.first && /^\d/.test(word.text) && /\d$/.test(before?.text ?? "");
/** The keys that whole words of `words` spell. */
function keysIn(root, words) {
    const found = [];
    words.forEach((start, from) => {
        if (start.joined)
            return;
        const before = start.first ? undefined : words[from - 1];
        let node = root;
        for (let at = from, word = words[at]; word && node; word = words[++at]) {
            if (at > from && numberAfterNumber(word, words[at - 1]))
                node = node.next.get(".");
            for (const letter of at === from && word.text[0] === "." ? word.text.slice(1) : word.text)
                if (!(node = node?.next.get(letter)))
                    return;
            if (!node || words[at + 1]?.joined)
                continue;
            for (const key of node.keys) {
                if (key.by === "name" && before && NEGATION.test(before.text))
                    continue;
                if (key.by === "number" && before && !(before.first && before.text === "test"))
                    continue;
                found.push(key);
            }
        }
    });
    return found;
}
/** Whether the test's suite path and name hold the scenario's whole name or id, in any spelling. */
function carries(test, scenario) {
    return keysIn(trieOf([scenario]), wordsOfTest(test)).length > 0;
}
/** Tells which of `scenarios` a test stands for, where the name of one may be part of another's. */
function matcherOf(scenarios) {
    const trie = trieOf(scenarios);
    const partsOf = (scenario) => new Set(keysIn(trie, wordsOf(scenario.name.replace(/\s/g, "_"))).flatMap((key) => key.by === "name" ? [key.scenario] : []));
    const parts = new Map(scenarios.map((scenario) => [scenario, partsOf(scenario)]));
    const holds = (whole, part) => parts.get(whole)?.has(part) === true;
    return (test) => {
        const keys = keysIn(trie, spelling_wordsOfTest(test));
        const outdoes = ({ scenario: other, by }, scenario) => {
            if (other === scenario || !holds(other, scenario))
                return false;
            if (by !== "name" || !holds(scenario, other))
                return true;
            // The same words, as in "total > 5" and "total < 5": only the signs tell them apart.
            const [title, own, others] = [literally(namesOf(test).join("")), literally(scenario.name), literally(other.name)];
            return own !== others && (!title.includes(own) || (others.includes(own) && title.includes(others)));
        };
        const kept = keys.filter(({ scenario, by }) => by !== "name" || !keys.some((key) => outdoes(key, scenario)));
        return new Set(kept.map((key) => key.scenario));
    };
}
/** Each scenario with the tests that carry it. One failure among them outweighs any pass. */
function coverageOf(scenarios, tests) {
    const scenariosOf = matcherOf(scenarios);
    const carriers = new Map(scenarios.map((scenario) => [scenario, []]));
    for (const test of tests)
        for (const scenario of scenariosOf(test))
            carriers.get(scenario)?.push(test);
    const rows = scenarios.map((scenario) => {
        const own = carriers.get(scenario) ?? [];
        const result = ["failed", "passed", "skipped"].find((status) => own.some((t) => t.status === status));
        return { scenario, tests: own, result: result ?? "missing" };
    });
    const gaps = rows.filter((row) => row.result === "missing");
    const nearest = nearestTests(gaps.map((gap) => gap.scenario.name), tests);
    gaps.forEach((gap, index) => (gap.nearest = nearest[index]));
    return rows;
}


/***/ }),

/***/ 59613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SS: () => (/* binding */ scenarioFailures),
/* harmony export */   k2: () => (/* binding */ scenarioRows),
/* harmony export */   rg: () => (/* binding */ scenariosOfUnit)
/* harmony export */ });
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1133);
/* harmony import */ var _scenario_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19546);


function scenarioRows(scenarios, tests, commandsPassed) {
    return (0,_scenario_match_js__WEBPACK_IMPORTED_MODULE_0__/* .coverageOf */ ._)(scenarios, tests).map(({ scenario, tests: carriers, nearest }) => {
        if (scenario.proof)
            return { scenario, tests: [], result: scenario.proof };
        if (scenario.command)
            return { scenario, tests: [], result: commandsPassed ? "passed" : "missing" };
        const passed = carriers.filter(({ status }) => status === "passed");
        const isOwn = ({ units }) => units.includes(scenario.unit ?? 0);
        // Where a later tests round moved or renamed the unit's own test, its successor counts.
        const proving = passed.some(isOwn)
            ? passed.filter(isOwn)
            : carriers.some(isOwn)
                ? passed
                : passed.filter((t) => t.units.length === 0);
        return { scenario, tests: proving, result: proving.length > 0 ? "passed" : "missing", nearest };
    });
}
function scenarioFailures(rows) {
    const explain = ({ scenario: { id, name }, nearest }) => `No test of its unit carries the scenario "${name}" (id ${id}) in its title.` +
        (nearest ? ` The nearest is "${nearest}".` : "");
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .failing */ .Jr)("scenarios", rows.filter(({ result }) => result === "missing").map(explain));
}
/** The same floor for one unit, so that a gap shows before its code is paid for. */
function scenariosOfUnit({ scenarios, work: { units } }, tests) {
    if (!scenarios.some(({ unit }) => units.includes(unit ?? 0)))
        return [];
    const locked = tests.map((test) => ({ ...test, units, status: "passed" }));
    const rows = scenarioRows(scenarios, locked, true);
    return scenarioFailures(rows.filter(({ scenario }) => units.includes(scenario.unit ?? 0)));
}


/***/ }),

/***/ 6417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ LocalRepository)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97072);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40075);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26713);



/** The user's own repository. Slicegate adds objects and moves its own refs there, and touches nothing else. */
class LocalRepository {
    git;
    root;
    commonDir;
    shared;
    constructor(git, root, commonDir, shared) {
        this.git = git;
        this.root = root;
        this.commonDir = commonDir;
        this.shared = shared;
    }
    static async open(cwd) {
        const git = new _git_js__WEBPACK_IMPORTED_MODULE_1__.Git(cwd);
        const paths = ["--show-toplevel", "--git-common-dir", "--git-path", "objects", "--git-path", "shallow"];
        const { exitCode, stdout } = await git.attempt([
            "rev-parse",
            "--path-format=absolute",
            ...paths,
            "--show-object-format",
        ]);
        if (exitCode !== 0)
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("This folder is not in a git checkout. Run Slicegate in the project's repository.");
        const [root = "", commonDir = "", objects = "", shallowFile = "", format = ""] = stdout.toString().split("\n");
        return new LocalRepository(new _git_js__WEBPACK_IMPORTED_MODULE_1__.Git(root), root, commonDir, { objects, shallowFile, format });
    }
    async currentBranch() {
        const branch = await this.git.text(["branch", "--show-current"]);
        if (!branch)
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("No branch is checked out. Switch to the branch that the work is for.");
        return branch;
    }
    async list(names) {
        return (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRefs */ .Y4)(await this.git.text(["for-each-ref", "--format=%(objectname) %(refname)", ...names]));
    }
    /** The store shares this repository's objects. */
    fetch() {
        return Promise.resolve();
    }
    async swap(updates) {
        for (const { ref } of updates.filter((update) => update.ref.startsWith("refs/heads/"))) {
            const checkout = await this.git.text(["for-each-ref", "--format=%(worktreepath)", ref]);
            if (checkout)
                throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${ref.slice(11)} is checked out, so Slicegate cannot move it. Switch to another branch, and run again.`);
        }
        const input = updates.map(({ ref, from, to }) => from ? `update ${ref} ${to} ${from}\n` : `create ${ref} ${to}\n`);
        const { exitCode, stderr } = await this.git.attempt(["-c", "core.filesRefLockTimeout=5000", "update-ref", "--stdin"], { input: input.join("") });
        if (exitCode === 0)
            return true;
        if (await (0,_refs_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMoved */ .Q2)(this, updates))
            return false;
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`git could not save the record (${stderr.trim()}). Mend that, and run again.`);
    }
}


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

/***/ 9360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   kT: () => (/* binding */ testOf),
/* harmony export */   n3: () => (/* binding */ withIds),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* unused harmony export isResultOf */
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25032);

const ORDER = ["passed", "skipped", "failed"];
// In these languages a test's name is a sentence. In the others it is a function's name.
const PROSE = /\.([cm]?[jt]sx?|rb)$/;
const INDEXED_START = 16;
/** Twins are numbered with passes first, so that the id which only the larger count has is never the pass. */
function withIds(entries) {
    const tests = entries.map((entry) => ({ id: JSON.stringify([entry.file, ...entry.suite, entry.name]), ...entry }));
    const seen = new Map();
    for (const status of ORDER) {
        for (const test of tests) {
            if (test.status !== status)
                continue;
            const occurrence = (seen.get(test.id) ?? 0) + 1;
            seen.set(test.id, occurrence);
            if (occurrence > 1)
                test.id += `#${occurrence}`;
        }
    }
    return tests;
}
function testOf(id) {
    const [file = "", ...path] = JSON.parse(id.slice(0, id.lastIndexOf("]") + 1));
    return { file, suite: path.slice(0, -1), name: path.at(-1) ?? "" };
}
const titleOf = ({ file, suite, name }) => [file, ...suite, name].filter(Boolean).join(" > ");
const isResultOf = (declared, result) => resultsOf([declared], [result])[0]?.length === 1;
/** For each declared test, its results: itself, its parameterised cases and its subtests. */
function resultsOf(declared, results) {
    const sentences = new Index();
    const functions = new Index();
    const found = declared.map((test) => {
        const prose = PROSE.test(test.file);
        const path = [...test.suite, test.name].join(" ");
        const key = prose ? sentence(path) : path;
        return (prose ? sentences : functions).add(test.file, test.dynamic && prose ? (0,_template_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .Xe)(key) : [key]);
    });
    for (const result of results) {
        if (sentences.used)
            sentences.offer(result, sentenceKeys(result));
        if (functions.used)
            functions.offer(result, functionKeys(result));
    }
    return found;
}
/** Reporters join a title's parts with a space or a sign, drop line ends, and RSpec puts no space before `#name`. */
const sentence = (text) => text
    .replaceAll("\n", "")
    .replace(/ [>›] |::/g, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[#.])/g, "")
    .trim();
/** A reporter that names no file may put a name of its own before the groups. */
function sentenceKeys({ file, suite, name }) {
    const path = [...suite, name];
    const keys = path.map((_, end) => sentence(path.slice(0, end + 1).join(" ")));
    return file || suite.length === 0 ? keys : [...keys, sentence(path.slice(1).join(" "))];
}
/** Without a file, the package or module before the function is not known, so any start is tried. */
function functionKeys({ file, suite, name }) {
    const head = /^(?:[\p{L}\p{N}_$]|::)+(?=$|[[(/{]| \(| \[)/u.exec(name)?.[0] ?? name;
    const outer = suite.flatMap((part) => part.split(/::|[.$]/));
    const path = [...outer, ...head.split("::")];
    const keys = [];
    for (let from = 0; from < (file ? 1 : path.length); from++)
        for (let end = file ? 1 : Math.max(from, outer.length) + 1; end <= path.length; end++)
            keys.push(path.slice(from, end).join(" "));
    return keys;
}
/** Declared tests by their whole name, and templates by how they start. */
class Index {
    used = false;
    wanted = new Map();
    startLengths = new Set();
    add(file, pieces) {
        const [first = ""] = pieces;
        const start = first.slice(0, INDEXED_START);
        if (pieces.length > 1)
            this.startLengths.add(start.length);
        const wanted = { pieces, found: [] };
        for (const scope of new Set([file, "\0any"])) {
            const key = `${scope}\0${pieces.length > 1 ? `*${start}` : `=${first}`}`;
            const list = this.wanted.get(key);
            if (list)
                list.push(wanted);
            else
                this.wanted.set(key, [wanted]);
        }
        this.used = true;
        return wanted.found;
    }
    offer(result, keys) {
        const matched = new Set();
        for (const scope of result.file ? [result.file, ""] : ["\0any"]) {
            for (const key of keys) {
                for (const wanted of this.wanted.get(`${scope}\0=${key}`) ?? [])
                    matched.add(wanted);
                for (const length of this.startLengths)
                    for (const wanted of this.wanted.get(`${scope}\0*${key.slice(0, length)}`) ?? [])
                        if ((0,_template_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesTemplate */ .MV)(wanted.pieces, key))
                            matched.add(wanted);
            }
        }
        for (const wanted of matched)
            wanted.found.push(result);
    }
}


/***/ }),

/***/ 25032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MV: () => (/* binding */ matchesTemplate),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   vs: () => (/* binding */ HOLE)
/* harmony export */ });
/** Stands in a declared test's name for a part that is computed. */
const HOLE = "${…}";
// Besides our own hole: the `%s` and `$name` of `test.each`.
const HOLES = /\$\{…\}|%[sdifjoOpc#$]|\$(?:#|\w+(?:\.\w+)*)/;
/** The literal text between a template's holes. A hole may be empty, so the spaces beside it are left to the hole. */
function piecesOf(template) {
    return template
        .replaceAll("%%", "\0")
        .split(HOLES)
        .map((piece) => piece.replaceAll("\0", "%").trim());
}
function matchesTemplate(pieces, text) {
    const first = pieces[0] ?? "";
    const last = pieces.at(-1) ?? "";
    if (!text.startsWith(first))
        return false;
    let at = first.length;
    for (const piece of pieces.slice(1, -1)) {
        const found = text.indexOf(piece, at);
        if (found < 0)
            return false;
        at = found + piece.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
}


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


/***/ }),

/***/ 46445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ terminalPicture)
/* harmony export */ });
/* harmony import */ var _pipeline_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13411);
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9360);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4854);



function cellsOf({ work, progress, rounds, tests }) {
    const red = rounds.find(({ locked }) => locked?.red);
    const green = rounds.findLast((round) => round.green);
    const reviewer = rounds.at(-1)?.verdicts[0];
    const commits = [red, green].map((round) => (round ? (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(round.commit) : "-"));
    return [
        work.units.join(","),
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(work.title, 56),
        progress,
        ...commits,
        String(tests),
        reviewer?.model ?? reviewer?.family ?? "-",
    ];
}
function terminalPicture({ state, rows, scenarios, forPerson, spend }) {
    const { title, branch, target } = state.approved;
    const scenarioRows = scenarios.map(({ scenario, tests, result }) => [
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(scenario.name, 56) + (scenario.drafted ? " (drafted)" : ""),
        (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(scenario.command ?? (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(tests.map(_runners_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg), 1), 56) || "-",
        result === "missing" ? "not yet proved" : result,
    ]);
    return [
        `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title)}\n${branch} at ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(state.head)}, for ${target}. ${(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .describeSpend */ .EJ)(spend)}.`,
        rows.length > 0 && (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__.plainTable)(["#", "Unit", "Progress", "Red", "Green", "Tests", "Reviewer"], rows.map(cellsOf)),
        scenarioRows.length > 0 && (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__.plainTable)(["Scenario", "Test", "Result"], scenarioRows),
        forPerson.length > 0 && `For a person:\n${forPerson.map((line) => `- ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(line)}`).join("\n")}`,
    ]
        .filter(Boolean)
        .join("\n\n");
}


/***/ })

};
