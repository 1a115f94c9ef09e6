export const id = 7405;
export const ids = [7405];
export const modules = {

/***/ 14586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ye: () => (/* binding */ fetchWork),
  H3: () => (/* binding */ inSandbox),
  iY: () => (/* binding */ ticketedRound)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/github/artifacts.js
var artifacts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/github/remote.js
var remote = __webpack_require__(97606);
// EXTERNAL MODULE: ./build/github/ticket.js
var github_ticket = __webpack_require__(58100);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/process/run.js
var process_run = __webpack_require__(81767);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/process/path.js
var path = __webpack_require__(94791);
// EXTERNAL MODULE: ./build/sandbox/environment.js
var environment = __webpack_require__(16113);
;// CONCATENATED MODULE: ./build/sandbox/runner-environment.js





const OF_THE_JOB = /^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/;
// Tools write where these point. Without them they use the user's own home.
const WRITTEN_TO = /^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/;
const CACHE = /CACHE(_DIR|_FOLDER)?$/i;
// Tools look for these under HOME, which changes.
const FOUND_BY_HOME = { RUSTUP_HOME: ".rustup", PLAYWRIGHT_BROWSERS_PATH: ".cache/ms-playwright" };
/** What the job's set-up exported, for another user. */
function environmentOf({ name, home }) {
    const found = Object.entries(FOUND_BY_HOME)
        .map(([variable, folder]) => [variable, (0,external_node_path_.join)((0,external_node_os_.homedir)(), folder)])
        .filter(([, path]) => (0,external_node_fs_.existsSync)(path));
    const exported = Object.entries((0,environment/* inheritedEnvironment */.a)({ modelKeys: false })).filter(([variable, value]) => !OF_THE_JOB.test(variable) && !WRITTEN_TO.test(variable) && !(CACHE.test(variable) && value.startsWith("/")));
    const { GEM_HOME, GEM_PATH } = process.env;
    return {
        ...Object.fromEntries([...found, ...exported]),
        HOME: home,
        USER: name,
        LOGNAME: name,
        PATH: [(0,external_node_path_.join)(home, ".local/bin"), ...(0,path/* foldersOnPath */.u)(), (0,external_node_path_.join)(home, ".gem/bin")].join(external_node_path_.delimiter),
        GEM_HOME: (0,external_node_path_.join)(home, ".gem"),
        // The closing delimiter keeps Ruby's own folders on the path.
        GEM_PATH: [GEM_HOME, GEM_PATH].filter(Boolean).join(external_node_path_.delimiter) + external_node_path_.delimiter,
    };
}
/** Lets Python find, from `home`, what the set-up installed with `pip install --user`. */
function lendPythonPackages(home) {
    const lib = (0,external_node_path_.join)((0,external_node_os_.homedir)(), ".local/lib");
    for (const python of (0,external_node_fs_.existsSync)(lib) ? (0,external_node_fs_.readdirSync)(lib).filter((name) => name.startsWith("python")) : []) {
        const site = (0,external_node_path_.join)(home, ".local/lib", python, "site-packages");
        (0,external_node_fs_.mkdirSync)(site, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(site, "runner.pth"), `${(0,external_node_path_.join)(lib, python, "site-packages")}\n`);
    }
}

// EXTERNAL MODULE: ./build/sandbox/view.js
var view = __webpack_require__(70267);
;// CONCATENATED MODULE: ./build/sandbox/scripts.js
// The bash scripts that the runner's sandbox runs as root. `base` is its private folder.



const quote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
// Root must not run anything from a folder that others can write, as /usr/local/bin is on a hosted runner.
const prelude = (base) => `
  set -eu
  umask 022
  PATH=/usr/sbin:/usr/bin:/sbin:/bin
  export LIBMOUNT_FORCE_MOUNT2=always
  base=${quote(base)}`;
/**
 * Outside the sandbox the kernel follows no link in the shared folders, so a planted one leads nowhere.
 * Standard input closes with the sandbox or with Slicegate, however that ends.
 */
const keeperScript = (base) => `${prelude(base)}
  trap 'flock "$base/busy" umount --lazy "$base/folders" || true; rm -rf "$base"' EXIT
  mount --bind "$base/folders" "$base/folders"
  mount -o remount,bind,nosuid,nodev,nosymfollow "$base/folders"
  findmnt -O nosymfollow "$base/folders" >/dev/null || { echo "it needs Linux 5.10 or newer" >&2; exit 1; }
  echo ready
  read -r _ || true`;
function mounts(base, { home }, { hidden, shown }) {
    const writable = "rw,nosuid,nodev,symfollow";
    const binds = [
        ...shown.map((path) => ({ from: path, to: path, options: "ro" })),
        { from: `${base}/folders`, to: `${base}/folders`, options: writable },
        { from: `${base}/home`, to: home, options: writable },
    ];
    return [
        ...["passwd", "group"].map((file) => `mount --bind -o ro "$base/${file}" /etc/${file}`),
        // Descriptors keep the sources within reach once they are covered.
        ...binds.map(({ from }, index) => `exec {from${index}}<${quote(from)}`),
        ...hidden.map((path) => `mount -t tmpfs -o mode=${view/* SCRATCH */.Zc.includes(path) ? 1777 : 755} hidden ${quote(path)}`),
        ...binds.flatMap(({ from, to, options }, index) => [
            (0,external_node_fs_.statSync)(from).isDirectory() ? `mkdir -p ${quote(to)}` : `mkdir -p ${quote((0,external_node_path_.dirname)(to))}; : >${quote(to)}`,
            `mount --no-canonicalize --bind -o ${options} /proc/self/fd/$from${index} ${quote(to)}`,
            `exec {from${index}}<&-`,
        ]),
    ];
}
/**
 * The first process of new mount and process namespaces: when it exits, the kernel ends all the others.
 * Its arguments are the working folder and `ro` or `rw`. It overwrites the file `command` with "started".
 */
const enterScript = (base, user, view) => `${prelude(base)}
  mapfile -d '' command <"$base/command"
  # A file that is open for writing would keep its mount from becoming read-only.
  mount --bind "$base/command" "$base/command"
  exec {alive}<"$base/alive" {started}>"$base/command"
  chown -hR ${user.id}:${user.id} "$base/folders"
  chown 0:0 "$base/folders"
  [ "$(stat -c %u "$base/home")" = ${user.id} ] || chown -hR ${user.id}:${user.id} "$base/home"
  findmnt -rn -o TARGET -O rw | while read -r escaped; do
    printf -v target %b "$escaped"
    case "$target/" in
      /proc/* | /sys/* | /dev/* ${view.hidden.map((path) => `| ${quote(path)}/*`).join(" ")}) ;;
      *) mount -o remount,bind,ro "$target" || ! mountpoint -q "$target" ;;
    esac
  done
  ${mounts(base, user, view).join("\n")}
  if [ "$2" = ro ]; then mount --bind -o ro "$1" "$1"; fi
  cd "$1"
  echo started >&$started
  exec {started}>&-
  # Slicegate cannot signal root's processes. It holds this lock for as long as the command may run.
  (flock $alive; kill -TERM 1) &
  trap 'exit 137' TERM
  (
    # Descriptors that we or the job left open would reach past the mounts.
    for path in /proc/self/fd/*; do fd=\${path##*/}; [ "$fd" -le 2 ] || exec {fd}<&-; done
    exec setpriv --reuid ${user.id} --regid ${user.id} --clear-groups --no-new-privs --inh-caps -all \\
      --bounding-set -all env -i --default-signal -- "\${command[@]}"
  ) <&0 &
  wait $!`;
/** Waits until the user has no process left, and gives its files to the owner of `base`. */
const reclaimScript = (base, { id }) => `${prelude(base)}
  exec {busy}<"$base/busy"
  flock $busy
  while [ -n "$(find /proc -maxdepth 1 -uid ${id} -print -quit 2>/dev/null)" ]; do sleep 0.02; done
  chown -hR --reference="$base" "$base/folders"
  # Reading a named pipe would never end.
  find "$base/folders" -type p -delete -o \\( -type d ! -perm -700 -o -type f ! -perm -400 \\) -exec chmod u+rwX {} +`;

;// CONCATENATED MODULE: ./build/sandbox/runner.js












const AS_ROOT = process.getuid?.() === 0 ? [] : ["sudo", "-n", "--"];
const OUTSIDE = { cwd: "/", env: { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" } };
const NAMESPACES = ["unshare", "--mount", "--pid", "--ipc", "--fork", "--kill-child", "--mount-proc"];
const UPKEEP_MS = 300_000;
// Given a socket for standard input, bash would otherwise read the user's start-up file.
const bash = (script) => ["bash", "--norc", "-c", script, "sandbox"];
const cannotContain = (cause) => new outcome/* SetupError */.w3(`Slicegate cannot contain agents and tests on this runner (${(0,plain/* oneLine */.TN)(cause)}). ` +
    "Use a Linux runner with passwordless sudo, such as ubuntu-latest. " +
    "In a container, run as root with `options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined`.");
/** The user exists only in the sandbox's own copy of the account files, so nothing of it is left behind. */
async function prepare(base) {
    // Above the ids that systems give out, and within what a tar header holds.
    const id = (0,external_node_crypto_.randomInt)(2 ** 20, 2 ** 21);
    const name = `slicegate-${id}`;
    const home = `/home/${name}`;
    const accounts = { passwd: `${name}:x:${id}:${id}::${home}:/bin/bash`, group: `${name}:x:${id}:` };
    for (const [file, line] of Object.entries(accounts)) {
        await (0,promises_.writeFile)((0,external_node_path_.join)(base, file), `${line}\n${await (0,promises_.readFile)(`/etc/${file}`, "utf8")}`);
    }
    for (const lock of ["alive", "busy"])
        await (0,promises_.writeFile)((0,external_node_path_.join)(base, lock), "");
    for (const folder of ["folders", "home"])
        await (0,promises_.mkdir)((0,external_node_path_.join)(base, folder));
    lendPythonPackages((0,external_node_path_.join)(base, "home"));
    return { name, id, home };
}
/** Returns the function that deletes `base`. */
async function startKeeper(base) {
    const keeper = (0,external_node_child_process_.spawn)("/usr/bin/env", [...AS_ROOT, ...bash(keeperScript(base))], { ...OUTSIDE, detached: true });
    const exited = (0,external_node_events_.once)(keeper, "exit");
    if (!(await Promise.race([(0,external_node_events_.once)(keeper.stdout, "data"), (0,external_node_events_.once)(keeper.stdout, "end").then(() => false)]))) {
        const cause = await (0,consumers_.text)(keeper.stderr);
        await (0,promises_.rm)(base, { recursive: true, force: true });
        throw cannotContain(cause);
    }
    for (const handle of [keeper, ...keeper.stdio])
        handle.unref();
    return async () => {
        keeper.ref();
        keeper.stdin.destroy();
        await exited;
    };
}
/**
 * Runs commands as a new user, who sees no other process, an empty /tmp and no home or file of the job, and who
 * can write only in the sandbox's folders and a home of its own. Toolchains on PATH, and paths that exported
 * variables name, stay readable. So does `readable`, which is for the git objects that a working copy borrows.
 * While a command runs, the folders are the user's alone.
 */
async function runnerSandbox(readable = []) {
    if (process.platform !== "linux")
        throw cannotContain(`it runs ${process.platform}`);
    const base = await (0,promises_.realpath)(await (0,promises_.mkdtemp)("/var/tmp/slicegate-"));
    const user = await prepare(base);
    const environment = environmentOf(user);
    const enter = bash(enterScript(base, user, (0,view/* viewFor */.De)(environment, readable)));
    const release = await startKeeper(base);
    const closing = new AbortController();
    const at = (name) => (0,external_node_path_.join)(base, name);
    async function run({ argv, cwd, env, readOnly, input, timeoutMs, signal }) {
        const variables = Object.entries({ ...environment, ...env }).filter(([, value]) => value !== undefined);
        // In a file, since sudo logs its arguments. The shell keeps env from taking a program's name for a variable.
        const words = [...variables.map((pair) => pair.join("=")), "/bin/sh", "-c", 'exec "$@"', "sh", ...argv];
        await (0,promises_.writeFile)(at("command"), words.map((word) => `${word}\0`).join(""));
        const holding = (lock) => ["flock", "--close", at(lock)];
        const finished = await (0,process_run/* runProcess */.R3)({
            ...OUTSIDE,
            argv: [...holding("alive"), ...AS_ROOT, ...holding("busy"), ...NAMESPACES, ...enter, cwd, readOnly ? "ro" : "rw"],
            input,
            timeoutMs,
            signal: AbortSignal.any([closing.signal, ...(signal ? [signal] : [])]),
        });
        const reclaim = [...AS_ROOT, ...bash(reclaimScript(base, user))];
        const reclaimed = await (0,process_run/* runProcess */.R3)({ ...OUTSIDE, argv: reclaim, timeoutMs: UPKEEP_MS });
        if (reclaimed.exitCode !== 0)
            throw cannotContain(reclaimed.stderr);
        const started = (await (0,promises_.readFile)(at("command"), "utf8")) === "started\n";
        if (!started && !finished.ended)
            throw cannotContain(finished.stderr);
        return finished;
    }
    let last = Promise.resolve();
    function inTurn(step) {
        const result = last.then(step);
        last = result.catch(() => undefined);
        return result;
    }
    return {
        isolated: true,
        folder: (name) => inTurn(() => (0,promises_.mkdtemp)((0,external_node_path_.join)(at("folders"), `${name}-`))),
        run: (command) => inTurn(() => run(command)),
        close: () => {
            closing.abort();
            return inTurn(release);
        },
    };
}

// EXTERNAL MODULE: ./build/stages/secrets.js + 1 modules
var secrets = __webpack_require__(42426);
// EXTERNAL MODULE: ./build/stages/workshop.js
var workshop = __webpack_require__(16561);
// EXTERNAL MODULE: ./build/actions/log.js
var log = __webpack_require__(90622);
;// CONCATENATED MODULE: ./build/actions/job.js









// The job may last six hours. This leaves time for the set-up before, and for a last test run and the upload after.
const WORK_MS = 5 * 3_600_000;
/** The round that the input `ticket` names. Nothing of the agent's work is fetched yet. */
async function ticketedRound(store) {
    const ticket = (0,github_ticket/* parseTicket */.sH)(core.getInput("ticket", { required: true }));
    const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
    const source = await (0,github_ticket/* sourceOf */.vz)(store, ticket, new remote/* Remote */.V(store, `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`, core.getInput("token")));
    return { round: await (0,github_ticket/* roundOf */.O7)(store, ticket, source), source };
}
/** Fetches the round's commits, and the build job's if the input `build` has its receipt. */
async function fetchWork({ round, source }) {
    await source.fetch(round.commits);
    const receipt = core.getInput("build");
    return receipt ? (await (0,github_ticket/* receiveBuild */.I6)(round.store, receipt)).output : undefined;
}
/** Does one job's work in the sandbox, and uploads what came of it, a faulty set-up included. */
async function inSandbox(name, round, work) {
    const { store } = round;
    const transcripts = {};
    const keepTranscript = async (title, text) => {
        transcripts[`transcripts/${title}.txt`] = await (0,secrets/* redactSecrets */.f)(text);
    };
    // The agents' proxy reads the key from here. No command in the sandbox inherits it.
    if (core.getInput("model-key"))
        process.env.SLICEGATE_MODEL_KEY = core.getInput("model-key");
    try {
        const sandbox = await runnerSandbox([store.objects]);
        const job = {
            round,
            workshop: new workshop/* Workshop */.c(store, sandbox),
            journal: workshop/* noJournal */.v,
            deadline: Date.now() + WORK_MS,
            say: log/* log */.R,
            keepTranscript,
        };
        const { output, result, files, outputs } = await work(job).finally(() => sandbox.close());
        return {
            ...result,
            outputs: { ...outputs, receipt: await (0,artifacts/* upload */.S)(store, name, { output }, { ...transcripts, ...files }) },
        };
    }
    catch (error) {
        if (!(error instanceof outcome/* SetupError */.w3))
            throw error;
        const stop = (0,outcome/* resultOfError */.LD)(error);
        return { ...stop, outputs: { receipt: await (0,artifacts/* upload */.S)(store, name, { stop }, transcripts) } };
    }
}


/***/ }),

/***/ 90622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ log)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);

/** The runner acts on `::` at the start of a line and on `##[` anywhere, so foreign text gets neither. */
function log(line) {
    process.stdout.write(`slicegate: ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line), 2000).replaceAll("##[", "## [")}\n`);
}


/***/ }),

/***/ 22178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withStore)
/* harmony export */ });
/* harmony import */ var _git_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29579);

async function withStore(use) {
    const store = await _git_store_js__WEBPACK_IMPORTED_MODULE_0__/* .Store */ .i.create();
    return use(store).finally(() => store.close());
}


/***/ }),

/***/ 33779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FM: () => (/* binding */ packOf),
/* harmony export */   cj: () => (/* binding */ bundleOf),
/* harmony export */   kk: () => (/* binding */ unbundle),
/* harmony export */   l1: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


const REF = "refs/handed-on";
/** One commit, for a store that has its parents. Its hash stays the same, so verdicts on it stay valid. */
async function bundleOf(store, commit) {
    await store.git.text(["update-ref", REF, commit]);
    return store.git.bytes(["bundle", "create", "--quiet", "-", REF, "--not", `${commit}^@`]);
}
async function unbundle(store, path) {
    await store.git.text(["bundle", "unbundle", path]);
}
/** Commits with all their files and none of their history, for a job that has no token to fetch them with. */
async function packOf(store, commits) {
    const objects = await store.git.text(["rev-list", "--objects", "--no-walk", ...commits]);
    return store.git.bytes(["pack-objects", "--quiet", "--stdout"], { input: `${objects}\n` });
}
async function unpack(store, path, commits) {
    await store.git.text(["index-pack", "--stdin"], { input: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path) });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store.dir, "shallow"), commits.map((commit) => `${commit}\n`).join(""));
}


/***/ }),

/***/ 40273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ download),
/* harmony export */   S: () => (/* binding */ upload)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const client = async () => (await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(9645)]).then(__webpack_require__.bind(__webpack_require__, 9645))).default;
const sha256 = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(bytes).digest("hex");
const MAIN = "output.json";
/**
 * Returns a receipt to pass on as the job's output. Any job of a run can replace its artifacts, and none can
 * replace another's outputs. `value` names commits by hash, which vouches for a bundle among the `files`.
 */
async function upload(store, name, value, files = {}) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store.dir, "upload-"));
    const all = Object.entries({ ...files, [MAIN]: JSON.stringify(value) });
    for (const [path, content] of all) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path)), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path), content);
    }
    const unique = `slicegate-${name}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}`;
    const { id } = await (await client()).uploadArtifact(unique, all.map(([path]) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path)), folder);
    return `${id}:${sha256(JSON.stringify(value))}`;
}
/** Rejects unless the artifact is the one that the receipt is for. */
async function download(store, receipt) {
    const [id, digest] = receipt.split(":");
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store.dir, "download-"));
    await (await client()).downloadArtifact(Number(id), { path: folder });
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, MAIN));
    if (sha256(bytes) !== digest)
        throw new Error(`Artifact ${id} is not what its job uploaded.`);
    return { value: JSON.parse(bytes.toString()), folder };
}


/***/ }),

/***/ 97606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Remote)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74995);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86643);
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26713);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97072);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4854);







const ALL = 2 ** 31 - 1;
const DEPTHS = [50, 1000, ALL];
const FETCH = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
const RETRIES = { retries: 2, minTimeout: 500 };
/** A repository on GitHub, reached by git. The token goes in a header for one process, and never to disk. */
class Remote {
    store;
    url;
    env;
    constructor(store, url, token) {
        this.store = store;
        this.url = url;
        const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
        this.env = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: `http.${url}.extraHeader`, GIT_CONFIG_VALUE_0: header };
    }
    git(args, input) {
        return this.store.git.attempt(args, { env: this.env, input });
    }
    read(args, input) {
        return (0,p_retry__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .Ay)(async () => {
            const { exitCode, stdout, stderr } = await this.git(args, input);
            if (exitCode === 0)
                return stdout.toString();
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`git could not read ${this.url} (${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(stderr)}). Check that the token may read its contents.`);
        }, RETRIES);
    }
    async list(names) {
        const patterns = names.map((name) => (name.endsWith("/") ? `${name}*` : name));
        const found = (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRefs */ .Y4)(await this.read(["ls-remote", this.url, ...patterns]));
        // A pattern also matches the end of a longer name.
        return new Map([...found].filter(([ref]) => names.some((name) => (name.endsWith("/") ? ref.startsWith(name) : ref === name))));
    }
    async download(commits, depth) {
        // A ref for each tells the server what we have, so that later fetches bring only the difference.
        await this.read(["fetch", ...FETCH, `--depth=${depth}`, "--stdin", this.url], commits.map((commit) => `+${commit}:refs/have/${commit}\n`).join(""));
    }
    /** For a store that shares a user's objects, where a cut in the history would leave commits without parents. */
    async fetchOnto(commit, known) {
        if (await this.store.commit(commit))
            return;
        await this.store.git.text(["update-ref", `refs/have/${known}`, known]);
        await this.read(["fetch", ...FETCH, this.url, commit]);
    }
    /** True once no cut in the history lies between the commits and where they meet. */
    async meet(commits) {
        const { git, dir } = this.store;
        const cuts = new Set((0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .linesOf */ .Dx)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, "shallow"), "utf8").catch(() => "")));
        const bases = (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .linesOf */ .Dx)((await git.attempt(["merge-base", "--octopus", ...commits])).stdout.toString());
        return !(0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .linesOf */ .Dx)(await git.text(["rev-list", ...commits, "--not", ...bases])).some((commit) => cuts.has(commit));
    }
    async fetch(commits, history) {
        const wanted = [...new Set(commits)];
        const held = await Promise.all(wanted.map((commit) => this.store.commit(commit)));
        const missing = wanted.filter((_, index) => !held[index]);
        if (missing.length > 0)
            await this.download(missing, history ? DEPTHS[0] : 1);
        for (const depth of history === "all" ? [ALL] : history ? DEPTHS : []) {
            if (history === "shared" && (await this.meet(wanted)))
                return;
            await this.download(await this.fetchedAmong(wanted), depth);
        }
    }
    /** A commit that was made here is unknown to the server, so its fetched ancestors stand in for it. */
    async fetchedAmong(commits) {
        const { git } = this.store;
        const fetched = new Set((0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRefs */ .Y4)(await git.text(["for-each-ref", "--format=%(objectname) %(refname)", "refs/have"])).values());
        const reached = (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .linesOf */ .Dx)(await git.text(["rev-list", ...commits]));
        return reached.filter((commit) => fetched.has(commit));
    }
    async swap(updates) {
        const leases = updates.map(({ ref, from }) => `--force-with-lease=${ref}:${from ?? ""}`);
        const push = [
            "push",
            "--quiet",
            "--atomic",
            "--no-verify",
            ...leases,
            this.url,
            ...updates.map(({ ref, to }) => `${to}:${ref}`),
        ];
        return (0,p_retry__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .Ay)(async () => {
            const { exitCode, stderr } = await this.git(push);
            // A push can arrive although its answer was lost.
            if (exitCode === 0 ||
                !(await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .hasMoved */ .Q2)(this, updates.map(({ ref, to }) => ({ ref, from: to, to })))))
                return true;
            if (await (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_5__/* .hasMoved */ .Q2)(this, updates))
                return false;
            const remedy = /workflow/i.test(stderr)
                ? "GITHUB_TOKEN may not push a change of workflows. Merge the target into the branch by hand, or set up the App token."
                : "Check that the token may write contents, and that no rule protects slicegate/* branches.";
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`GitHub refused the push (${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(stderr)}). ${remedy}`);
        }, RETRIES);
    }
}


/***/ }),

/***/ 58100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ receiveBuild),
/* harmony export */   O7: () => (/* binding */ roundOf),
/* harmony export */   Uz: () => (/* binding */ handedOn),
/* harmony export */   sH: () => (/* binding */ parseTicket),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42047);
/* harmony import */ var _git_bundle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33779);
/* harmony import */ var _git_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84614);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97072);
/* harmony import */ var _pipeline_approved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92296);
/* harmony import */ var _pipeline_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21813);
/* harmony import */ var _stages_outputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33461);
/* harmony import */ var _stages_round_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12283);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40273);










/** What the open job tells the others: which round, in which seal of which record. */
const ticketSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    issue: zod__WEBPACK_IMPORTED_MODULE_9__/* .int */ .Whr(),
    key: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    seal: _pipeline_approved_js__WEBPACK_IMPORTED_MODULE_4__/* .hash */ .tW,
    lease: zod__WEBPACK_IMPORTED_MODULE_9__/* .int */ .Whr(),
    holder: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    /** The receipt of the commits, where the target is a repository that the jobs' token cannot read. */
    source: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
});
function parseTicket(text) {
    try {
        return ticketSchema.parse(JSON.parse(text));
    }
    catch {
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3("The input `ticket` is not one. Pass on the output `ticket` of the open job.");
    }
}
/** Where a job gets commits: from the open job's artifact if there is one, else from the repository. */
async function sourceOf(store, { source }, remote) {
    if (!source)
        return remote;
    const { value, folder } = await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_8__/* .download */ .R)(store, source);
    await (0,_git_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .unpack */ .l1)(store, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "commits.pack"), zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(_pipeline_approved_js__WEBPACK_IMPORTED_MODULE_4__/* .hash */ .tW).parse(value));
    return { fetch: () => Promise.resolve() };
}
async function roundOf(store, { key, seal, lease }, source) {
    await source.fetch([seal]);
    return new _stages_round_js__WEBPACK_IMPORTED_MODULE_7__/* .Round */ .h(await (0,_git_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .readSeal */ .K)(store, key, seal), lease, store);
}
/** What a job hands on: its output, or why it could not work. */
const handedOn = (output) => zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ output: output.optional(), stop: _pipeline_results_js__WEBPACK_IMPORTED_MODULE_5__/* .stoppedSchema */ .r$.optional() });
/** The build job's output, with its commit in the store. The round's own commits must be there already. */
async function receiveBuild(store, receipt) {
    const { value, folder } = await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_8__/* .download */ .R)(store, receipt);
    const handed = handedOn(_stages_outputs_js__WEBPACK_IMPORTED_MODULE_6__/* .buildOutputSchema */ .t0).parse(value);
    const commit = handed.output?.commit;
    if (commit && !(await store.commit(commit))) {
        await (0,_git_bundle_js__WEBPACK_IMPORTED_MODULE_1__/* .unbundle */ .kk)(store, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "commit.bundle"));
        if (!(await store.commit(commit)))
            throw new Error("The bundle does not hold the commit that the build job named.");
    }
    return handed;
}


/***/ }),

/***/ 70267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   De: () => (/* binding */ viewFor),
/* harmony export */   XW: () => (/* binding */ toolCache),
/* harmony export */   Zc: () => (/* binding */ SCRATCH)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _process_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94791);




const SCRATCH = ["/tmp", "/var/tmp", "/dev/shm"];
// Homes, service sockets such as Docker's, and the agents that provision a hosted runner.
const PRIVATE = ["/home", "/root", "/run", "/github", "/opt/hca", "/opt/runner"];
const JOB_FOLDERS = ["RUNNER_TEMP", "RUNNER_WORKSPACE", "GITHUB_WORKSPACE"];
const JOB_FILES = ["OUTPUT", "ENV", "PATH", "STATE", "STEP_SUMMARY", "EVENT_PATH"].map((name) => `GITHUB_${name}`);
const SERVICES = ["/etc/resolv.conf", "/run/postgresql", "/run/mysqld", "/run/redis", "/tmp/.X11-unix"];
const PROGRAM_FOLDER = /^(\.?bin|sbin|shims|condabin)$/;
const within = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const exists = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path);
const real = (path) => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
const valuesOf = (names) => names.flatMap((name) => process.env[name] ?? []);
/** A closed folder would only cover what is shown beneath it, and a socket could be Docker's. */
function isOpenToOthers(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    return (stats.isDirectory() || stats.isFile()) && (stats.mode & 0o004) !== 0;
}
function outermost(paths) {
    const distinct = [...new Set(paths)];
    return distinct.filter((path) => !distinct.some((other) => other !== path && within(path, other)));
}
/** Where programs are installed that commands may run but not change. */
function toolCache() {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(process.env.RUNNER_TOOL_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".cache/slicegate"));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    return folder;
}
function privatePlaces() {
    const files = valuesOf(JOB_FILES);
    // A self-hosted runner keeps its credentials two folders above its temporary one.
    const runner = valuesOf(["RUNNER_TEMP"])
        .map((temp) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(temp, "../.."))
        .filter((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, ".runner")));
    return [...SCRATCH, ...PRIVATE, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), ...runner, ...valuesOf(JOB_FOLDERS), ...files]
        .concat(files.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file)))
        .filter(exists)
        .map(real)
        .filter((path) => path !== "/");
}
/** The folders on PATH, and those that their links lead to. */
function programFolders() {
    const folders = (0,_process_path_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersOnPath */ .u)().filter((path) => exists(path) && isOpenToOthers(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory());
    const linked = [...new Set(folders.map(real))].flatMap((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((entry) => entry.isSymbolicLink())
        .map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name))
        .filter(exists)
        .map((link) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(real(link))));
    return [...new Set([...folders, ...linked, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(process.execPath)])];
}
/** A program needs what lies beside its folder: `lib`, `versions`, or the rest of `node_modules`. */
function toolchainOf(folder) {
    const modules = folder.indexOf("/node_modules/");
    if (modules >= 0)
        return [folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder.slice(0, modules), "node_modules")];
    return PROGRAM_FOLDER.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)) ? [folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "../lib")] : [folder];
}
/** Shows the toolchains on PATH, whatever a variable of `environment` names, and `readable`. */
function viewFor(environment, readable) {
    const places = privatePlaces();
    const hidden = outermost(places);
    const named = Object.values(environment).flatMap((value) => value.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter));
    const shown = [...programFolders().flatMap(toolchainOf), ...named, ...readable, toolCache(), ...SERVICES]
        .filter(exists)
        .filter((path) => !places.some((place) => within(place, real(path))) && real(path) !== "/")
        .filter(isOpenToOthers)
        .flatMap((path) => [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path), real(path)])
        .filter((path) => hidden.some((folder) => within(path, folder)));
    return { hidden, shown: outermost(shown) };
}


/***/ }),

/***/ 33461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t0: () => (/* binding */ buildOutputSchema),
  L4: () => (/* binding */ proveOutputSchema),
  Zb: () => (/* binding */ reviewOutputSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/pipeline/approved.js
var approved = __webpack_require__(92296);
// EXTERNAL MODULE: ./build/pipeline/evidence.js
var evidence = __webpack_require__(74034);
// EXTERNAL MODULE: ./build/pipeline/results.js
var results = __webpack_require__(21813);
;// CONCATENATED MODULE: ./build/runners/raw-run.js

const rawRunSchema = schemas/* object */.Ikc({
    suite: schemas/* object */.Ikc({
        dir: schemas/* string */.YjP(),
        runner: schemas/* string */.YjP().optional(),
        command: schemas/* string */.YjP().optional(),
        report: schemas/* string */.YjP().optional(),
    }),
    root: schemas/* string */.YjP(),
    exitCode: schemas/* number */.aig().int().nullable(),
    ended: schemas/* enum */.k5n(["timeout", "flood", "aborted"]).optional(),
    output: schemas/* string */.YjP(),
    reports: schemas/* array */.YOg(schemas/* string */.YjP()),
    fault: schemas/* string */.YjP().optional(),
    files: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    homes: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional(),
});

;// CONCATENATED MODULE: ./build/stages/outputs.js





// What one job hands to the next. On GitHub it travels as an artifact.
const buildOutputSchema = schemas/* object */.Ikc({
    claim: evidence/* claimSchema */.q,
    commit: approved/* hash */.tW.optional(),
    calls: schemas/* array */.YOg(results/* callSchema */.af),
    setbacks: schemas/* array */.YOg(schemas/* array */.YOg(results/* failureSchema */.Ig)),
});
const commandResults = schemas/* array */.YOg(schemas/* object */.Ikc({ command: schemas/* string */.YjP(), passed: schemas/* boolean */.zMY(), output: schemas/* string */.YjP() }));
const runs = schemas/* array */.YOg(rawRunSchema);
const proveOutputSchema = schemas/* object */.Ikc({
    commit: approved/* hash */.tW,
    setup: commandResults,
    runs,
    again: runs.optional(),
    withoutNewTests: runs.optional(),
    commands: commandResults,
    altered: approved/* strings */.P$,
});
const reviewOutputSchema = schemas/* object */.Ikc({
    verdicts: schemas/* array */.YOg(results/* verdictSchema */.$D),
    calls: schemas/* array */.YOg(results/* callSchema */.af),
    stop: results/* stoppedSchema */.r$.optional(),
});


/***/ }),

/***/ 74995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ay: () => (/* binding */ pRetry)
});

// UNUSED EXPORTS: AbortError, makeRetriable

;// CONCATENATED MODULE: ./node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString;

const isError = value => objectToString.call(value) === '[object Error]';

const errorMessages = new Set([
	'network error', // Chrome
	'NetworkError when attempting to fetch resource.', // Firefox
	'The Internet connection appears to be offline.', // Safari 16
	'Network request failed', // `cross-fetch`
	'fetch failed', // Undici (Node.js)
	'terminated', // Undici (Node.js)
	' A network error occurred.', // Bun (WebKit)
	'Network connection lost', // Cloudflare Workers (fetch)
]);

function isNetworkError(error) {
	const isValid = error
		&& isError(error)
		&& error.name === 'TypeError'
		&& typeof error.message === 'string';

	if (!isValid) {
		return false;
	}

	const {message, stack} = error;

	// Safari 17+ has generic message but no stack for network errors
	if (message === 'Load failed' || (message.startsWith('Load failed (') && message.endsWith(')'))) {
		return stack === undefined
			// Sentry adds its own stack trace to the fetch error, so also check for that
			|| '__sentry_captured__' in error;
	}

	// Deno network errors start with specific text
	if (message.startsWith('error sending request for url')) {
		return true;
	}

	// Chrome: exact "Failed to fetch" or with hostname: "Failed to fetch (example.com)"
	if (message === 'Failed to fetch' || (message.startsWith('Failed to fetch (') && message.endsWith(')'))) {
		return true;
	}

	// Standard network error messages
	return errorMessages.has(message);
}

;// CONCATENATED MODULE: ./node_modules/p-retry/index.js


function validateRetries(retries) {
	if (typeof retries === 'number') {
		if (retries < 0) {
			throw new TypeError('Expected `retries` to be a non-negative number.');
		}

		if (Number.isNaN(retries)) {
			throw new TypeError('Expected `retries` to be a valid number or Infinity, got NaN.');
		}
	} else if (retries !== undefined) {
		throw new TypeError('Expected `retries` to be a number or Infinity.');
	}
}

function validateNumberOption(name, value, {min = 0, allowInfinity = false} = {}) {
	if (value === undefined) {
		return;
	}

	if (typeof value !== 'number' || Number.isNaN(value)) {
		throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? ' or Infinity' : ''}.`);
	}

	if (!allowInfinity && !Number.isFinite(value)) {
		throw new TypeError(`Expected \`${name}\` to be a finite number.`);
	}

	if (value < min) {
		throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
	}
}

class AbortError extends Error {
	constructor(message) {
		super();

		if (message instanceof Error) {
			this.originalError = message;
			({message} = message);
		} else {
			this.originalError = new Error(message);
			this.originalError.stack = this.stack;
		}

		this.name = 'AbortError';
		this.message = message;
	}
}

function calculateDelay(retriesConsumed, options) {
	const attempt = Math.max(1, retriesConsumed + 1);
	const random = options.randomize ? (Math.random() + 1) : 1;

	let timeout = Math.round(random * options.minTimeout * (options.factor ** (attempt - 1)));
	timeout = Math.min(timeout, options.maxTimeout);

	return timeout;
}

function calculateRemainingTime(start, max) {
	if (!Number.isFinite(max)) {
		return max;
	}

	return max - (performance.now() - start);
}

async function onAttemptFailure({error, attemptNumber, retriesConsumed, startTime, options}) {
	const normalizedError = error instanceof Error
		? error
		: new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);

	if (normalizedError instanceof AbortError) {
		throw normalizedError.originalError;
	}

	const retriesLeft = Number.isFinite(options.retries)
		? Math.max(0, options.retries - retriesConsumed)
		: options.retries;

	const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;

	const context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
	});

	await options.onFailedAttempt(context);

	if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
		throw normalizedError;
	}

	const consumeRetry = await options.shouldConsumeRetry(context);

	const remainingTime = calculateRemainingTime(startTime, maxRetryTime);

	if (remainingTime <= 0 || retriesLeft <= 0) {
		throw normalizedError;
	}

	if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
		if (consumeRetry) {
			throw normalizedError;
		}

		options.signal?.throwIfAborted();
		return false;
	}

	if (!await options.shouldRetry(context)) {
		throw normalizedError;
	}

	if (!consumeRetry) {
		options.signal?.throwIfAborted();
		return false;
	}

	const delayTime = calculateDelay(retriesConsumed, options);
	const finalDelay = Math.min(delayTime, remainingTime);

	options.signal?.throwIfAborted();

	if (finalDelay > 0) {
		await new Promise((resolve, reject) => {
			const onAbort = () => {
				clearTimeout(timeoutToken);
				options.signal?.removeEventListener('abort', onAbort);
				reject(options.signal.reason);
			};

			const timeoutToken = setTimeout(() => {
				options.signal?.removeEventListener('abort', onAbort);
				resolve();
			}, finalDelay);

			if (options.unref) {
				timeoutToken.unref?.();
			}

			options.signal?.addEventListener('abort', onAbort, {once: true});
		});
	}

	options.signal?.throwIfAborted();

	return true;
}

async function pRetry(input, options = {}) {
	options = {...options};

	validateRetries(options.retries);

	if (Object.hasOwn(options, 'forever')) {
		throw new Error('The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.');
	}

	options.retries ??= 10;
	options.factor ??= 2;
	options.minTimeout ??= 1000;
	options.maxTimeout ??= Number.POSITIVE_INFINITY;
	options.maxRetryTime ??= Number.POSITIVE_INFINITY;
	options.randomize ??= false;
	options.onFailedAttempt ??= () => {};
	options.shouldRetry ??= () => true;
	options.shouldConsumeRetry ??= () => true;

	// Validate numeric options and normalize edge cases
	validateNumberOption('factor', options.factor, {min: 0, allowInfinity: false});
	validateNumberOption('minTimeout', options.minTimeout, {min: 0, allowInfinity: false});
	validateNumberOption('maxTimeout', options.maxTimeout, {min: 0, allowInfinity: true});
	validateNumberOption('maxRetryTime', options.maxRetryTime, {min: 0, allowInfinity: true});

	// Treat non-positive factor as 1 to avoid zero backoff or negative behavior
	if (!(options.factor > 0)) {
		options.factor = 1;
	}

	options.signal?.throwIfAborted();

	let attemptNumber = 0;
	let retriesConsumed = 0;
	const startTime = performance.now();

	while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
		attemptNumber++;

		try {
			options.signal?.throwIfAborted();

			const result = await input(attemptNumber);

			options.signal?.throwIfAborted();

			return result;
		} catch (error) {
			if (await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options,
			})) {
				retriesConsumed++;
			}
		}
	}

	// Should not reach here, but in case it does, throw an error
	throw new Error('Retry attempts exhausted without throwing an error.');
}

function makeRetriable(function_, options) {
	return function (...arguments_) {
		return pRetry(() => function_.apply(this, arguments_), options);
	};
}


/***/ })

};
