export const id = 7087;
export const ids = [7087];
export const modules = {

/***/ 27087:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handOverTo: () => (/* binding */ handOverTo)
/* harmony export */ });
/* harmony import */ var _git_refs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26713);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40654);
/* harmony import */ var _github_pull_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90038);
/* harmony import */ var _github_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97606);
/* harmony import */ var _github_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42444);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97072);
/* harmony import */ var _pipeline_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8562);
/* harmony import */ var _views_picture_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98415);








/** Checks the token at once, so that a bad one costs no agent call. */
async function handOverTo(repo) {
    const token = process.env.GH_TOKEN || process.env.GITHUB_TOKEN;
    if (!/^[\w.-]+\/[\w.-]+$/.test(repo))
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3("Give --repo as OWNER/REPO.");
    if (!token)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3('--repo needs a token. Set GH_TOKEN, for example with GH_TOKEN="$(gh auth token)".');
    const api = (0,_github_api_js__WEBPACK_IMPORTED_MODULE_0__/* .connect */ .N)(repo, token);
    const { data } = await api.octokit.rest.repos.get(api.at).catch((error) => {
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`The token cannot read ${repo} (${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}). Check the name and the token.`);
    });
    if (data.permissions?.push === false)
        throw new _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`The token cannot push to ${repo}. Use one with write access.`);
    let url;
    const finish = async ({ store, issue }, { sealed: { record, seal } }) => {
        const picture = (0,_views_picture_js__WEBPACK_IMPORTED_MODULE_6__/* .pictureOf */ .C)(record);
        const { approved, head, base } = picture.state;
        if (head === base || !seal)
            return;
        const remote = new _github_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .Remote */ .V(store, api.url, token);
        const [ledger, branch, target] = [(0,_git_refs_js__WEBPACK_IMPORTED_MODULE_7__/* .recordRef */ .Ji)(issue), (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_7__/* .branchRef */ .Mi)(approved.branch), (0,_git_refs_js__WEBPACK_IMPORTED_MODULE_7__/* .branchRef */ .Mi)(approved.target)];
        const there = await remote.list([ledger, branch, target]);
        const tip = there.get(target);
        if (tip)
            await remote.fetchOnto(tip, base);
        // Otherwise the pull request would hold commits that no verdict covers.
        if (!tip || !(await store.git.isAncestor(base, tip))) {
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`${repo} lacks commits of your ${approved.target}. Push it, and run again.`);
        }
        const pushed = there.get(branch);
        if (pushed && !record.entries.flatMap(_pipeline_record_js__WEBPACK_IMPORTED_MODULE_5__/* .commitsIn */ .kS).includes(pushed)) {
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`Someone has pushed to ${approved.branch} on GitHub. Fetch it into your branch of that name, and run again.`);
        }
        const updates = [
            { ref: ledger, from: there.get(ledger), to: seal },
            { ref: branch, from: pushed, to: head },
        ];
        const pulls = await (0,_github_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .readPulls */ .$i)(api, approved.branch);
        url = pulls.find((pull) => pull.state === "MERGED" && pull.headRefOid === head)?.url;
        if (url)
            return;
        if (!(await remote.swap(updates)))
            throw new _outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`${approved.branch} changed on GitHub just now. Run again.`);
        await (0,_github_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .showStatuses */ .Kz)(api, picture);
        url = (await (0,_github_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .showPull */ .$o)(api, picture, pulls.find((pull) => pull.state === "OPEN"))).url;
    };
    return { finish, url: () => url };
}


/***/ })

};
