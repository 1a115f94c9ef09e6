export const id = 75;
export const ids = [75];
export const modules = {

/***/ 40075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97072);


// Nothing that a repository or an agent configured may run, or stand in for another object.
const INERT = [
    "--no-replace-objects",
    "--literal-pathspecs",
    "-c",
    "core.hooksPath=/dev/null",
    "-c",
    "core.fsmonitor=",
];
const REDIRECTS = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX|EXTERNAL_DIFF|DIFF_OPTS)$/;
/** Runs git in one folder. */
class Git {
    cwd;
    env;
    constructor(cwd, env = {}) {
        this.cwd = cwd;
        const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTS.test(name));
        this.env = { ...Object.fromEntries(inherited), LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", ...env };
    }
    /** Resolves whatever the exit code is. */
    attempt(args, { input, env } = {}) {
        return new Promise((resolve, reject) => {
            const options = { cwd: this.cwd, env: { ...this.env, ...env }, encoding: "buffer", maxBuffer: Infinity };
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", [...INERT, ...args], options, (error, stdout, stderr) => {
                if (error?.code === "ENOENT")
                    reject(new _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3("git was not found. Install git 2.38 or newer."));
                else
                    resolve({ exitCode: error ? (child.exitCode ?? 128) : 0, stdout, stderr: stderr.toString() });
            });
            child.stdin?.on("error", () => undefined).end(input);
        });
    }
    async bytes(args, options) {
        const { exitCode, stdout, stderr } = await this.attempt(args, options);
        if (exitCode !== 0)
            throw new Error(`git ${args[0]} failed: ${stderr.trim()}`);
        return stdout;
    }
    /** Standard output without its last line end. Rejects unless git exits 0. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, "");
    }
    /** The full hash of the commit that `revision` names, if it names one. */
    async commitOf(revision) {
        const answer = await this.attempt(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
        return answer.exitCode === 0 ? answer.stdout.toString().trim() : undefined;
    }
    async isAncestor(ancestor, descendant) {
        return (await this.attempt(["merge-base", "--is-ancestor", ancestor, descendant])).exitCode === 0;
    }
    start(args) {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("git", [...INERT, ...args], { cwd: this.cwd, env: this.env });
    }
}


/***/ })

};
