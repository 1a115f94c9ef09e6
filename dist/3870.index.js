export const id = 3870;
export const ids = [3870];
export const modules = {

/***/ 40654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61351);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74995);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97072);




const MAX_RATE_LIMIT_WAIT_MS = 10 * 60_000;
// A second one of these would make a second thing. The next wake-up looks whether the first arrived.
const CREATES = /\/(comments|issues|pulls|reviews|sub_issues|rulesets)$/;
const statusOf = (error) => error.status;
/** How long GitHub asks for, if this is a rate limit. */
function rateLimitWait({ status, message, response }) {
    const headers = response?.headers ?? {};
    if (status !== 403 && status !== 429)
        return undefined;
    if (headers["retry-after"])
        return Number(headers["retry-after"]) * 1000;
    const now = Date.parse(headers.date ?? "") || Date.now();
    if (headers["x-ratelimit-remaining"] === "0")
        return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - now) + 1000;
    return /rate limit/i.test(message) ? 60_000 : undefined;
}
function connect(name, token) {
    const [owner = "", repo = ""] = name.split("/");
    const { GITHUB_API_URL = "https://api.github.com", GITHUB_SERVER_URL = "https://github.com" } = process.env;
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(token, { baseUrl: GITHUB_API_URL });
    octokit.hook.wrap("request", (request, options) => {
        // Later versions drop `merge_commit_sha`.
        options.headers["x-github-api-version"] = "2022-11-28";
        const isRepeatable = options.method !== "POST" || !CREATES.test(options.url);
        return (0,p_retry__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .Ay)(() => request(options), {
            retries: 3,
            minTimeout: 500,
            shouldRetry: async ({ error }) => {
                const wait = rateLimitWait(error);
                if (wait === undefined)
                    return isRepeatable && (statusOf(error) ?? 0) >= 500;
                if (wait > MAX_RATE_LIMIT_WAIT_MS)
                    throw new _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3("GitHub's rate limit is used up. Nothing is lost: the next sweep goes on.");
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
                return true;
            },
        });
    });
    return { octokit, at: { owner, repo }, name, url: `${GITHUB_SERVER_URL}/${name}`, token };
}


/***/ }),

/***/ 90038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kv: () => (/* binding */ mergePull),
  AG: () => (/* binding */ showFindings),
  $o: () => (/* binding */ showPull),
  Kz: () => (/* binding */ showStatuses)
});

// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/pipeline/assembled.js
var assembled = __webpack_require__(70399);
// EXTERNAL MODULE: ./build/text/markdown.js
var markdown = __webpack_require__(51065);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
// EXTERNAL MODULE: ./build/pipeline/spend.js
var pipeline_spend = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/views/markdown-parts.js
var markdown_parts = __webpack_require__(3507);
;// CONCATENATED MODULE: ./build/views/pull-body.js





function cellsOf({ work, progress, rounds, tests }, repositoryUrl) {
    const commits = [rounds.find(({ locked }) => locked?.red), rounds.findLast(({ green }) => green)];
    const verdict = rounds.at(-1)?.verdicts[0];
    return [
        work.units.join(", "),
        (0,markdown/* inline */.mG)((0,plain/* clip */.$Q)(work.title, 100)),
        ...commits.map((round) => (round && progress === "proved" ? (0,markdown_parts/* commitLink */.wn)(repositoryUrl, round.commit) : "")),
        progress === "proved" ? String(tests) : "",
        progress === "proved" && verdict ? `approved by ${(0,markdown/* inline */.mG)(verdict.model ?? verdict.family ?? "")}` : progress,
    ];
}
/** The pull request reads as a proof, and begins with what was not proved. */
function pullBody(picture, { repositoryUrl, issue, unrequired = [] }) {
    const { state, rows, forPerson, spend } = picture;
    const untested = rows.filter(({ work }) => work.tests === "none").flatMap(({ work }) => work.units).length;
    const unenforced = unrequired.length > 0
        ? [`${state.approved.target} does not require ${unrequired.join(", ")}, so nothing stops an unproved merge.`]
        : [];
    const needs = [...unenforced, ...forPerson].map((line) => `- ${(0,markdown/* inline */.mG)((0,plain/* clip */.$Q)(line, 400))}`);
    const head = (0,markdown_parts/* commitLink */.wn)(repositoryUrl, state.head);
    return (0,markdown_parts/* paragraphs */.qN)(needs.length > 0 && `## Needs a person\n\n${(0,markdown_parts/* fitted */.$5)(needs.join("\n"), 10_000)}`, "## Proof", `${(0,assembled/* isProved */.n_)(state) ? `The head ${head} is proved` : "The head is not proved yet"}${issue ? `, for ${issue}` : ""}.`, (0,markdown_parts/* fitted */.$5)((0,markdown/* markdownTable */.Qj)(["#", "Unit", "Red", "Green", "Tests", "Review"], rows.map((row) => cellsOf(row, repositoryUrl))), 28_000), untested > 0 && `${(0,plain/* count */.U9)(untested, "unit")} without a test of its own.`, (0,markdown_parts/* scenarioTable */.po)(picture) && `## Scenarios\n\n${(0,markdown_parts/* scenarioTable */.po)(picture)}`, `${(0,pipeline_spend/* describeSpend */.EJ)(spend)}.`);
}

// EXTERNAL MODULE: ./build/github/api.js
var api = __webpack_require__(40654);
// EXTERNAL MODULE: ./build/github/statuses.js
var statuses = __webpack_require__(51446);
;// CONCATENATED MODULE: ./build/github/pull-request.js







const MAX_LINE_COMMENTS = 30;
async function create({ octokit, at }, { state: { approved } }, body, draft) {
    const title = (0,plain/* clip */.$Q)((0,plain/* oneLine */.TN)(approved.title), 200);
    try {
        const { data } = await octokit.rest.pulls.create({
            ...at,
            title,
            body,
            draft,
            head: approved.branch,
            base: approved.target,
        });
        return {
            id: data.node_id,
            number: data.number,
            url: data.html_url,
            isDraft: draft,
            body,
            baseRefName: approved.target,
            reviews: [],
        };
    }
    catch (error) {
        if ((0,api/* statusOf */.c)(error) !== 403)
            throw error;
        throw new outcome/* SetupError */.w3('GitHub did not let Slicegate open the pull request. Under Settings, Actions, General, turn on "Allow GitHub Actions to ' +
            `create and approve pull requests", or open one from ${approved.branch} yourself. The work goes on meanwhile.`);
    }
}
/** The head's statuses, those of a refused attempt, and those of merge queue commits. None carries over to another commit. */
async function showStatuses(api, picture, link) {
    const { state, due } = picture;
    if (state.head !== state.base)
        await (0,statuses/* postStatuses */.xq)(api, state.head, (0,statuses/* statusesOf */.CB)(picture), link);
    const refused = due.do === "halt" ? due.halt : undefined;
    if (refused?.commit && refused.commit !== state.head && !state.bases.has(refused.commit)) {
        await (0,statuses/* postStatuses */.xq)(api, refused.commit, (0,statuses/* haltedStatuses */.FM)(state, refused), link);
    }
    for (const [commit, result] of state.queued) {
        await (0,statuses/* postStatuses */.xq)(api, commit, result === "proved" ? (0,statuses/* provedStatuses */.rZ)(picture) : (0,statuses/* allOf */.bn)("failure", result.reason, state), link);
    }
}
/** Opens the pull request as a draft, keeps its body true, and marks it ready once its head is proved. */
async function showPull(api, picture, open, issue) {
    const { octokit, at } = api;
    const { state } = picture;
    const proved = (0,assembled/* isProved */.n_)(state);
    const unrequired = proved && !state.approved.campaign ? await (0,statuses/* notRequired */.Py)(api, state.approved.target) : undefined;
    const body = pullBody(picture, { repositoryUrl: api.url, issue, unrequired });
    // Not every plan of GitHub has drafts. The pending statuses hold the merge all the same.
    const pull = open ??
        (await create(api, picture, body, !proved).catch((error) => {
            if (!/draft/i.test(error.message))
                throw error;
            return create(api, picture, body, false);
        }));
    if (pull.body !== body)
        await octokit.rest.pulls.update({ ...at, pull_number: pull.number, body });
    if (proved && pull.isDraft) {
        await octokit.graphql("mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }", { id: pull.id });
    }
    return pull;
}
/** Puts each verdict's findings on the lines of its commit, once. */
async function showFindings({ octokit, at }, pull, verdicts) {
    for (const { stage, commit, model, family, findings } of verdicts.filter((verdict) => verdict.findings.length > 0)) {
        const marker = `<!-- slicegate findings ${stage} ${commit} -->`;
        if (pull.reviews.some(({ body }) => body.startsWith(marker)))
            continue;
        const shown = findings
            .slice(0, MAX_LINE_COMMENTS)
            .map((finding) => ({ ...finding, body: `**${finding.severity}**: ${(0,markdown/* inline */.mG)((0,plain/* clip */.$Q)(finding.message, 900))}` }));
        const post = (onLines) => {
            const rest = shown
                .filter((each) => !onLines.includes(each))
                .map(({ path, line, body }) => `- ${(0,markdown/* inline */.mG)((0,plain/* clip */.$Q)([path, line].filter(Boolean).join(":"), 100))} ${body}`);
            return octokit.rest.pulls.createReview({
                ...at,
                pull_number: pull.number,
                commit_id: commit,
                event: "COMMENT",
                body: [
                    marker,
                    `What ${(0,markdown/* inline */.mG)(stage)} (${(0,markdown/* inline */.mG)(model ?? family ?? "")}) found in ${(0,plain/* short */.h0)(commit)}:`,
                    "",
                    ...rest,
                ].join("\n"),
                comments: onLines.map(({ path, line, body }) => ({ path: path, line: line, body })),
            });
        };
        // GitHub refuses the whole review if one line is not in the diff.
        await post(shown.filter(({ path, line }) => path && line)).catch((error) => {
            if ((0,api/* statusOf */.c)(error) !== 422)
                throw error;
            return post([]);
        });
    }
}
/** Merges exactly the proved head, by the first method that the repository allows. Returns why not, if GitHub refuses. */
async function mergePull({ octokit, at }, pull, sha) {
    let refusal = "";
    for (const merge_method of ["merge", "squash", "rebase"]) {
        try {
            await octokit.rest.pulls.merge({ ...at, pull_number: pull.number, sha, merge_method });
            return undefined;
        }
        catch (error) {
            if ((0,api/* statusOf */.c)(error) !== 405 && (0,api/* statusOf */.c)(error) !== 409)
                throw error;
            refusal ||= error.message;
        }
    }
    return `GitHub did not let Slicegate merge (${refusal}). A person has to merge it.`;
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

/***/ 42444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ readPulls),
/* harmony export */   F8: () => (/* binding */ readOpenIssues),
/* harmony export */   MU: () => (/* binding */ lastStatusOf),
/* harmony export */   OS: () => (/* binding */ readIssue),
/* harmony export */   vY: () => (/* binding */ readOpenPulls)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const actor = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).nullable();
const listOf = (item) => zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item) }).transform(({ nodes }) => nodes);
const written = {
    body: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    createdAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    author: actor,
    editor: actor,
};
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), databaseId: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), ...written });
const labellingSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    createdAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    actor,
    label: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
});
const issueSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["OPEN", "CLOSED"]),
    ...written,
    labels: listOf(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).transform(({ name }) => name)),
    comments: listOf(commentSchema),
    timelineItems: listOf(labellingSchema),
});
const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    submittedAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    author: actor,
    databaseId: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["OPEN", "CLOSED", "MERGED"]),
    isDraft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    headRefName: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    headRefOid: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    baseRefName: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    mergeCommit: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).nullable(),
    body: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    comments: listOf(commentSchema),
    reviews: listOf(reviewSchema),
    /** The last commit, with one of our statuses if it has them. */
    commits: listOf(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).nullable() }).nullable() }),
    })),
});
const ACTOR = "{ __typename login }";
const WRITTEN = `body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;
const PAGE = "pageInfo { hasNextPage endCursor }";
/** The lists inside an issue or a pull request: their arguments, and their items' fields. */
const LISTS = {
    labels: ["", "name"],
    comments: ["", `id databaseId viewerDidAuthor ${WRITTEN}`],
    timelineItems: ["itemTypes: [LABELED_EVENT]", `... on LabeledEvent { id createdAt actor ${ACTOR} label { name } }`],
    reviews: ["", `id databaseId state body submittedAt author ${ACTOR}`],
};
const list = (name, after = "") => `${name}(first: 100 ${after} ${LISTS[name][0]}) { ${PAGE} nodes { ${LISTS[name][1]} } }`;
const ISSUE = `number title state ${WRITTEN} ${list("labels")} ${list("comments")} ${list("timelineItems")}`;
const PULL = `id number url state isDraft isCrossRepository headRefName headRefOid baseRefName mergeCommit { oid } body ${list("comments")} ${list("reviews")}
  commits(last: 1) { nodes { commit { status { context(name: "slicegate/scenarios") { state } } } } }`;
/** The state of the status that is posted last. */
const lastStatusOf = ({ commits }) => commits[0]?.commit.status?.context?.state;
async function query({ octokit, at }, fields) {
    const text = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
    return (await octokit.graphql(text, at)).repository;
}
const afterOf = ({ pageInfo }) => `after: ${JSON.stringify(pageInfo.endCursor)}`;
async function allOf(first, more) {
    const items = [...first.nodes];
    for (let page = first; page.pageInfo.hasNextPage; items.push(...page.nodes))
        page = await more(afterOf(page));
    return items;
}
/** Follows each list inside to its end. */
async function whole(api, kind, raw, schema) {
    for (const name of Object.keys(LISTS)) {
        const more = async (after) => (await query(api, `${kind}(number: ${raw.number}) { ${list(name, after)} }`))[kind][name];
        if (raw[name])
            raw[name].nodes = await allOf(raw[name], more);
    }
    return schema.parse(raw);
}
async function wholeList(api, [kind, schema], fields, first) {
    const more = async (after) => (await query(api, fields(after))).found;
    return Promise.all((await allOf(first ?? (await more("")), more)).map((raw) => whole(api, kind, raw, schema)));
}
const pullsWhere = (filter) => (after) => `found: pullRequests(first: 50 ${after} ${filter}) { ${PAGE} nodes { ${PULL} } }`;
const pullsFrom = (branch) => pullsWhere(`headRefName: ${JSON.stringify(branch)}`);
// A fork may have a branch of the same name.
const ours = (pulls) => pulls.filter(({ isCrossRepository }) => !isCrossRepository);
/** An issue with the pull requests from its branch, in one request as a rule. */
async function readIssue(api, number, branch) {
    const { issue, found } = await query(api, `issue(number: ${number}) { ${ISSUE} } ${pullsFrom(branch)("")}`);
    return {
        issue: await whole(api, "issue", issue, issueSchema),
        pulls: ours(await wholeList(api, ["pullRequest", pullSchema], pullsFrom(branch), found)),
    };
}
const readPulls = async (api, branch) => ours(await wholeList(api, ["pullRequest", pullSchema], pullsFrom(branch)));
const readOpenPulls = (api) => wholeList(api, ["pullRequest", pullSchema], pullsWhere("states: [OPEN]"));
const readOpenIssues = (api, labels) => wholeList(api, ["issue", issueSchema], (after) => `found: issues(first: 100 ${after} states: [OPEN] labels: ${JSON.stringify(labels)}) { ${PAGE} nodes { ${ISSUE} } }`);


/***/ }),

/***/ 51446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ statusesOf),
/* harmony export */   FM: () => (/* binding */ haltedStatuses),
/* harmony export */   Py: () => (/* binding */ notRequired),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   rZ: () => (/* binding */ provedStatuses),
/* harmony export */   xq: () => (/* binding */ postStatuses)
/* harmony export */ });
/* unused harmony export STATUS_CONTEXTS */
/* harmony import */ var _agents_family_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2951);
/* harmony import */ var _pipeline_assembled_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70399);
/* harmony import */ var _pipeline_replay_round_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17925);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4854);




const CHECKS = ["plan", "tests", "review", "scenarios"];
const STATUS_CONTEXTS = CHECKS.map((check) => `slicegate/${check}`);
const checkOfFloor = {
    red: "tests",
    lock: "tests",
    green: "tests",
    contract: "plan",
    scope: "plan",
    delivery: "plan",
    review: "review",
    scenarios: "scenarios",
};
function reviewsOwnFamily({ approved: { rules }, landings }) {
    const { builder, junior, reviewer } = rules.agents;
    const isPlanned = [builder, junior].some((agent) => agent && (0,_agents_family_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .A)(agent) === (0,_agents_family_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .A)(reviewer));
    return isPlanned || landings.some(({ sameFamily }) => sameFamily);
}
function statusesBy(state, statusOf) {
    const suffix = state && reviewsOwnFamily(state) ? "-same-family" : "";
    return CHECKS.map((check) => ({
        context: `slicegate/${check}${check === "review" ? suffix : ""}`,
        ...statusOf(check),
    }));
}
const allOf = (state, description, of) => statusesBy(of, () => ({ state, description }));
function provedStatuses({ state, rows, scenarios }) {
    const passed = scenarios.filter(({ result }) => result === "passed").length;
    const tested = rows.filter(({ tests }) => tests > 0);
    const reviewers = new Set(state.landings.flatMap(({ rounds }) => rounds.flatMap(({ verdicts }) => verdicts.map(({ family }) => family))));
    const descriptions = {
        plan: `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(rows.length, "unit")} built from the frozen plan, within its scope`,
        tests: `The suite is green, with locked tests for ${tested.length} of ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(rows.length, "unit")}`,
        review: `Every commit approved by ${[...reviewers].join(" and ")}`,
        scenarios: `${passed} of ${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(scenarios.length, "scenario")} proved${passed < scenarios.length ? "; a person must check the rest" : ""}`,
    };
    return statusesBy(state, (check) => ({ state: "success", description: descriptions[check] }));
}
function haltedStatuses(state, { outcome, reason, failures = [] }) {
    return statusesBy(state, (check) => {
        const failure = failures.find(({ floor }) => checkOfFloor[floor] === check);
        if (failure)
            return { state: "failure", description: (0,_pipeline_replay_round_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .Ic)(failure) };
        if (failures.length > 0)
            return { state: "pending", description: "Not proved, since another check failed" };
        return {
            state: { wait: "pending", escalate: "error", refuse: "failure" }[outcome],
            description: reason,
        };
    });
}
/** For the branch's head. They are pending until the assembled head is proved. */
function statusesOf(picture) {
    const { state, due } = picture;
    if ((0,_pipeline_assembled_js__WEBPACK_IMPORTED_MODULE_1__/* .isProved */ .n_)(state))
        return provedStatuses(picture);
    return due.do === "halt" ? haltedStatuses(state, due.halt) : allOf("pending", "Being built and proved", state);
}
/** Posts those that differ from what the commit shows. */
async function postStatuses({ octokit, at }, sha, statuses, link) {
    const all = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...at, ref: sha, per_page: 100 });
    for (const { context, state, description: text } of statuses) {
        // GitHub takes 140 characters, none of them of four bytes.
        const description = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(text).replace(/[\u{10000}-\u{10FFFF}]/gu, "?"), 140);
        const shown = all.find((status) => status.context === context);
        if (shown?.state === state && shown.description === description)
            continue;
        await octokit.rest.repos.createCommitStatus({ ...at, sha, context, state, description, target_url: link });
    }
}
/** Those of the four that the branch's rules do not require. Undefined where the token cannot tell. */
async function notRequired({ octokit, at }, branch) {
    try {
        const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, { ...at, branch, per_page: 100 });
        const byRule = rules.flatMap((rule) => rule.type === "required_status_checks" ? (rule.parameters?.required_status_checks ?? []) : []);
        const missing = STATUS_CONTEXTS.filter((context) => !byRule.some((check) => check.context === context));
        if (missing.length === 0)
            return [];
        const { protection } = (await octokit.rest.repos.getBranch({ ...at, branch })).data;
        return missing.filter((context) => !protection.required_status_checks?.contexts.includes(context));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 3507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   po: () => (/* binding */ scenarioTable),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   wn: () => (/* binding */ commitLink)
/* harmony export */ });
/* unused harmony export MAX_BODY_CHARS */
/* harmony import */ var _runners_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9360);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51065);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4854);



/** GitHub takes 65,536 characters. */
const MAX_BODY_CHARS = 60_000;
const commitLink = (repositoryUrl, commit) => `[\`${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .short */ .h0)(commit)}\`](${repositoryUrl}/commit/${commit})`;
/** A message that may quote an agent or a test: its first line as inert text with its code spans, the rest in a fence. */
function prose(message) {
    const [first = "", ...rest] = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(message, 8000).split("\n");
    const line = first.split(/(`[^`]+`)/).map((part, index) => (index % 2 ? part : part.replace(/\S(.*\S)?/, _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)));
    return [line.join(""), ...(rest.length > 0 ? [(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)(rest.join("\n"), "text")] : [])].join("\n\n");
}
/** As many of the lines as fit in `most` characters, and a word on the rest. */
function fitted(text, most) {
    if (text.length <= most)
        return text;
    const kept = text.slice(0, text.lastIndexOf("\n", most));
    return `${kept}\n\n${text.slice(kept.length + 1).split("\n").length} more lines do not fit here. \`slicegate status\` shows them all.`;
}
function scenarioTable({ scenarios, state }) {
    const rows = scenarios.map(({ scenario, tests, result }) => [
        (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(scenario.name, 160)) + (scenario.drafted ? " *(drafted)*" : ""),
        String(scenario.unit ?? ""),
        (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(scenario.command ?? (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(tests.map(_runners_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg), 1), 160)),
        {
            passed: "✅ passed",
            missing: state.ready ? "❌ no test" : "not yet",
            manual: "⚠️ manual",
            outside: "⚠️ outside this plan",
        }[result],
    ]);
    return rows.length > 0 ? fitted((0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownTable */ .Qj)(["Scenario", "Unit", "Test", "Result"], rows), 18_000) : "";
}
const paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");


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
