export const id = 6541;
export const ids = [6541];
export const modules = {

/***/ 86541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/outcome.js
var build_outcome = __webpack_require__(97072);
;// CONCATENATED MODULE: ./build/cli/report.js

const headlines = { refuse: "Refused", escalate: "Cannot go on", wait: "Waiting" };
function print({ outcome, reason, fields, text }, json) {
    process.exitCode = build_outcome/* exitCodes */.hS[outcome];
    if (json) {
        process.stdout.write(`${JSON.stringify({ outcome, reason, ...fields })}\n`);
        return;
    }
    if (text)
        process.stdout.write(`${text}\n`);
    if (outcome !== "pass")
        process.stderr.write(`${headlines[outcome]}: ${reason}\n`);
}
/** Runs a command's work, and prints its answer or its error in the form that the user asked for. */
async function answer(command, work) {
    print(await work().catch(build_outcome/* resultOfError */.LD), command.optsWithGlobals().json === true);
}
const examples = (...lines) => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

;// CONCATENATED MODULE: ./build/cli/commands/coverage.js

const coverage = (program) => {
    program
        .command("coverage")
        .description("show which scenarios of a spec are carried by a test that passed")
        .requiredOption("--spec <file>", "the spec")
        .requiredOption("--report <files...>", "test reports, such as JUnit XML")
        .addHelpText("after", examples("slicegate coverage --spec docs/spec.md --report junit.xml", "slicegate coverage --spec docs/spec.md --report target/surefire-reports/*.xml"))
        .action((options, command) => answer(command, async () => {
        const { cellsOf, checkCoverage, COVERAGE_COLUMNS } = await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(1893), __webpack_require__.e(2492), __webpack_require__.e(5088), __webpack_require__.e(5890), __webpack_require__.e(82)]).then(__webpack_require__.bind(__webpack_require__, 60082));
        const { plainTable } = await __webpack_require__.e(/* import() */ 4854).then(__webpack_require__.bind(__webpack_require__, 4854));
        const { rows, ...result } = await checkCoverage(options.spec, options.report);
        const text = rows.length > 0 ? plainTable(COVERAGE_COLUMNS, rows.map(cellsOf)) : undefined;
        return { ...result, fields: { scenarios: rows }, text };
    }));
};

;// CONCATENATED MODULE: ./build/cli/commands/demo.js

const demo = (program) => {
    program
        .command("demo")
        .description("build a small project with scripted agents, one of which cheats; needs no key or network")
        .addHelpText("after", examples("slicegate demo", "slicegate demo --json"))
        .action((_options, command) => answer(command, async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(1893), __webpack_require__.e(4006), __webpack_require__.e(3969), __webpack_require__.e(2492), __webpack_require__.e(3382), __webpack_require__.e(5088), __webpack_require__.e(5890), __webpack_require__.e(2111), __webpack_require__.e(665), __webpack_require__.e(8618), __webpack_require__.e(5865), __webpack_require__.e(6695), __webpack_require__.e(8041), __webpack_require__.e(9721), __webpack_require__.e(712), __webpack_require__.e(5585), __webpack_require__.e(7106)]).then(__webpack_require__.bind(__webpack_require__, 17106))).demoAnswer()));
};

;// CONCATENATED MODULE: ./build/cli/commands/lint.js

const lint = (program) => {
    program
        .command("lint")
        .description("read a plan, list its units and check how it is cut; needs no repository, settings or model")
        .argument("<plan>", "the plan, a Markdown file")
        .option("--spec <file>", "also list the scenarios of this spec")
        .addHelpText("after", examples("slicegate lint docs/plan.md", "slicegate lint docs/plan.md --spec docs/spec.md --json"))
        .action((plan, options, command) => answer(command, async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(5088), __webpack_require__.e(2111), __webpack_require__.e(2883)]).then(__webpack_require__.bind(__webpack_require__, 2883))).lintAnswer(plan, options.spec)));
};

;// CONCATENATED MODULE: ./build/cli/commands/run.js

const run = (program) => {
    program
        .command("run")
        .description("build a plan in this repository, up to a reviewed branch; running it again resumes")
        .argument("[words]", "a title; without --spec and --plan, the requirement to draft them from")
        .option("--spec <file>", "the approved spec")
        .option("--plan <file>", "the approved plan")
        .option("--pipeline <name>", "the pipeline; planned, or task for a requirement")
        .option("--repo <owner/repo>", "go on to a pull request there, with GH_TOKEN or GITHUB_TOKEN")
        .option("--yes", "approve the plan gate, unless a scenario would go unproved")
        .option("--approve <digest>", "approve the plan that the last run showed")
        .option("--answer <text>", "answer an agent's question")
        .option("--fix <text>", "ask for a change, or guide work that was refused")
        .option("--retry", "give refused work its attempts again")
        .option("--replan", "freeze the settings anew, even if proved units must be built again")
        .addHelpText("after", examples("slicegate run --spec docs/spec.md --plan docs/plan.md", 'slicegate run "Show the total in the cart"', "slicegate run --spec docs/spec.md --plan docs/plan.md --repo OWNER/REPO"))
        .action((words, options, command) => answer(command, async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(1893), __webpack_require__.e(4006), __webpack_require__.e(3969), __webpack_require__.e(2492), __webpack_require__.e(3382), __webpack_require__.e(5088), __webpack_require__.e(5890), __webpack_require__.e(2111), __webpack_require__.e(665), __webpack_require__.e(8618), __webpack_require__.e(5865), __webpack_require__.e(6695), __webpack_require__.e(8041), __webpack_require__.e(9721), __webpack_require__.e(712), __webpack_require__.e(5585), __webpack_require__.e(2211)]).then(__webpack_require__.bind(__webpack_require__, 42211))).runAnswer({ ...options, words, cwd: process.cwd() })));
};

;// CONCATENATED MODULE: ./build/cli/commands/status.js

const status_status = (program) => {
    program
        .command("status")
        .description("show a record: each unit's progress, the scenarios, the spend, and what is awaited")
        .argument("[record]", "an issue's number, or a work branch; by default the latest")
        .addHelpText("after", examples("slicegate status", "git fetch origin '+refs/slicegate/*:refs/slicegate/*' && slicegate status 12"))
        .action((name, _options, command) => answer(command, async () => (await Promise.all(/* import() */[__webpack_require__.e(8806), __webpack_require__.e(4006), __webpack_require__.e(3969), __webpack_require__.e(665), __webpack_require__.e(8041), __webpack_require__.e(3290)]).then(__webpack_require__.bind(__webpack_require__, 11238))).statusAnswer(name)));
};

;// CONCATENATED MODULE: ./build/cli/commands/verify.js

const verify = (program) => {
    program
        .command("verify")
        .description("prove that a commit reached a branch: merged, squashed or rebased")
        .requiredOption("--commit <sha>", "the reviewed commit")
        .requiredOption("--target <branch>", "a local or remote-tracking branch")
        .addHelpText("after", examples("slicegate verify --commit 4f2a9c1 --target main", "slicegate verify --commit HEAD --target origin/main"))
        .action((options, command) => answer(command, async () => {
        const { Git } = await __webpack_require__.e(/* import() */ 75).then(__webpack_require__.bind(__webpack_require__, 40075));
        const { branchesNamed, verifyDelivery } = await __webpack_require__.e(/* import() */ 9962).then(__webpack_require__.bind(__webpack_require__, 99962));
        const git = new Git(process.cwd());
        const branches = await branchesNamed(git, options.target);
        const { facts, proof, ...result } = await verifyDelivery(git, options.commit, branches);
        return { ...result, fields: { ...facts }, text: proof };
    }));
};

;// CONCATENATED MODULE: ./build/cli/commands/index.js






const commands = [demo, lint, run, status_status, coverage, verify];

;// CONCATENATED MODULE: ./build/cli/main.js




async function main(args) {
    const program = new esm/* Command */.uB("slicegate")
        .description("Coding agents build an approved plan slice by slice, and code proves each step.")
        .option("--json", "print one JSON object, and send progress to standard error")
        .configureHelp({ showGlobalOptions: true })
        .configureOutput({ outputError: () => undefined })
        .exitOverride();
    for (const register of commands)
        register(program);
    try {
        await program.parseAsync(args, { from: "user" });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        if (error.exitCode === 0)
            return;
        const cause = error.code === "commander.help" ? "No command was given" : error.message.replace(/^error: /, "");
        print((0,build_outcome/* escalate */.rh)(`${cause}. See \`slicegate --help\`.`), args.includes("--json"));
    }
}


/***/ }),

/***/ 97072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ pass),
/* harmony export */   LD: () => (/* binding */ resultOfError),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   hS: () => (/* binding */ exitCodes),
/* harmony export */   rh: () => (/* binding */ escalate),
/* harmony export */   uk: () => (/* binding */ wait),
/* harmony export */   w3: () => (/* binding */ SetupError)
/* harmony export */ });
const exitCodes = { pass: 0, refuse: 1, escalate: 2, wait: 3 };
const pass = { outcome: "pass" };
const refuse = (reason) => ({ outcome: "refuse", reason });
const escalate = (reason) => ({ outcome: "escalate", reason });
const wait = (reason) => ({ outcome: "wait", reason });
/** Thrown for input or a set-up that a person has to mend. Its message is shown as it stands. */
class SetupError extends Error {
    outcome = "escalate";
}
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
function resultOfError(error) {
    if (error instanceof SetupError)
        return { outcome: error.outcome, reason: error.message };
    return escalate(`Slicegate met an unexpected error: ${messageOf(error)}\nRun it again, and report it if it repeats.`);
}


/***/ })

};
