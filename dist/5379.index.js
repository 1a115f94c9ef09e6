export const id = 5379;
export const ids = [5379];
export const modules = {

/***/ 75379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  callProgram: () => (/* binding */ callProgram)
});

// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./build/outcome.js
var outcome = __webpack_require__(97072);
// EXTERNAL MODULE: ./build/process/path.js
var process_path = __webpack_require__(94791);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./build/agents/faults.js
var faults = __webpack_require__(9446);
// EXTERNAL MODULE: ./build/agents/keys.js
var keys = __webpack_require__(89299);
;// CONCATENATED MODULE: ./node_modules/eventsource-parser/dist/index.js
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    return terminated ? !0 : maxBufferSize === void 0 || pendingFragmentsLength + (data === void 0 ? 0 : data.length - 1) <= maxBufferSize ? !1 : (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = void 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    ), !0);
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          data !== void 0 && onEvent({
            id,
            event: eventType,
            data: maxBufferSize === void 0 ? data : data.slice(0, -1)
          }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (data === void 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          appendData(value);
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        if (maxBufferSize !== void 0 && checkBufferSize()) return "";
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      if (parseLine(chunk, searchIndex, lineEnd), maxBufferSize !== void 0 && checkBufferSize()) return "";
      searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      appendData(value2);
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function appendData(value) {
    if (maxBufferSize === void 0) {
      data = data === void 0 ? value : data + `
` + value;
      return;
    }
    const prefix = data != null ? data : "";
    data = prefix + (prefix.length + value.length <= maxBufferSize ? [value, `
`].join("") : value + `
`);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        appendData(value);
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    data !== void 0 && onEvent({
      id,
      event: eventType,
      data: maxBufferSize === void 0 ? data : data.slice(0, -1)
    }), id = void 0, data = void 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = void 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/agents/json.js
var agents_json = __webpack_require__(10565);
// EXTERNAL MODULE: ./build/agents/usage.js
var usage = __webpack_require__(28868);
;// CONCATENATED MODULE: ./build/agents/meter.js



const facts = schemas/* object */.Ikc({
    model: schemas/* string */.YjP().optional(),
    modelVersion: schemas/* string */.YjP().optional(),
    usage: usage/* tokenCounts */.K5.nullish(),
    usageMetadata: usage/* tokenCounts */.K5.optional(),
});
const meter_event = facts.extend({ message: facts.optional(), response: facts.optional() });
const BYTES_PER_TOKEN = 4;
/** Reads tokens and models off the answers of any of the providers' APIs. */
class Meter {
    exchanges = [];
    /** Returns the function that takes each JSON event of the answer. */
    begin(requestBytes) {
        const exchange = { counts: {}, bytes: requestBytes };
        this.exchanges.push(exchange);
        return (json) => {
            const outer = (0,agents_json/* jsonOf */.o)(json, meter_event);
            const { model, modelVersion, usage, usageMetadata } = outer?.message ?? outer?.response ?? outer ?? {};
            exchange.model = model || modelVersion || exchange.model;
            // Later events repeat or raise the counts of earlier ones.
            const counts = Object.entries(usage ?? usageMetadata ?? {}).filter(([, count]) => count);
            Object.assign(exchange.counts, Object.fromEntries(counts));
        };
    }
    get tokens() {
        return (0,usage/* total */.X5)(this.exchanges.map(({ counts }) => (0,usage/* tokensIn */.gF)(counts)));
    }
    /** With an estimate for answers that state no usage, so that the allowance bounds those too. */
    get charged() {
        return (0,usage/* total */.X5)(this.exchanges.map(({ counts, bytes }) => (0,usage/* tokensIn */.gF)(counts) ?? bytes / BYTES_PER_TOKEN)) ?? 0;
    }
    get model() {
        const tokens = new Map();
        for (const { model, counts } of this.exchanges) {
            if (model)
                tokens.set(model, (tokens.get(model) ?? 0) + ((0,usage/* tokensIn */.gF)(counts) ?? 0));
        }
        return (0,usage/* busiest */.wh)(tokens);
    }
}

;// CONCATENATED MODULE: ./build/agents/proxy.js








const MODEL_ROUTES = /^(\/v1|\/v1beta)?\/(messages|responses(\/compact)?|chat\/completions|models\/[\w.-]+:(streamG|g)enerateContent)$/;
const COUNTING_ROUTES = /^(\/v1|\/v1beta)?\/(messages\/count_tokens|models\/[\w.-]+:countTokens)$/;
const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key"];
const NOT_FORWARDED = /^(host|connection|keep-alive|upgrade|expect|transfer-encoding|content-length|accept-encoding)$/;
const NOT_RETURNED = /^(connection|keep-alive|transfer-encoding|content-(length|encoding)|location|set-cookie)$/;
const MAX_FAILURES_IN_A_ROW = 6;
const MAX_REQUEST_BYTES = 64 * 1024 * 1024;
function decline(response, status, message) {
    if (response.headersSent)
        response.destroy();
    else
        response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error: { message } }));
}
/** Text that ends at a line end, so that a key is never split between two pieces. */
async function* wholeLines(answer) {
    let rest = "";
    for await (const text of answer.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        const end = text.lastIndexOf("\n") + 1;
        if (end > 0)
            yield rest + text.slice(0, end);
        rest = (end > 0 ? "" : rest) + text.slice(end);
    }
    yield rest;
}
/** Holds the real key for one run of a program, and lets it spend up to `tokens` on the model routes alone. */
async function startProxy(upstream, tokens) {
    const stop = new AbortController();
    const closed = new AbortController();
    let failures = 0;
    function fail(failure) {
        proxy.failure = failure;
        if (failure.status === 401 || ++failures >= MAX_FAILURES_IN_A_ROW)
            stop.abort();
    }
    function headersFor({ headers }) {
        const forwarded = Object.entries(headers)
            .filter(([name]) => !NOT_FORWARDED.test(name))
            .map(([name, value]) => [name, String(value)])
            .map(([name, value]) => [
            name,
            KEY_HEADERS.includes(name) ? value.replace(proxy.key, () => upstream.key) : value,
        ]);
        return { ...Object.fromEntries(forwarded), ...upstream.headers };
    }
    async function forward(request, response) {
        const { pathname, search } = new URL(request.url ?? "", proxy.url);
        const paid = MODEL_ROUTES.test(pathname);
        if (request.method !== "POST" || !(paid || COUNTING_ROUTES.test(pathname))) {
            return decline(response, 404, "Slicegate forwards only requests to the model.");
        }
        if (!KEY_HEADERS.some((name) => request.headers[name]?.includes(proxy.key))) {
            return decline(response, 401, "This is not the key that Slicegate gave out.");
        }
        if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES)
            return decline(response, 413, "Too large.");
        if (proxy.meter.charged >= tokens) {
            proxy.overBudget = true;
            stop.abort();
            return decline(response, 402, "The budget is spent.");
        }
        const body = await (0,consumers_.buffer)(request);
        const answer = await fetch(upstream.url + pathname + search, {
            method: "POST",
            headers: headersFor(request),
            body,
            redirect: "manual",
            signal: closed.signal,
        });
        const take = paid && answer.ok ? proxy.meter.begin(body.length) : undefined;
        if (take)
            [proxy.failure, failures] = [undefined, 0];
        const events = createParser({ onEvent: ({ data }) => take?.(data) });
        const streamed = answer.ok && answer.headers.get("content-type")?.includes("event-stream");
        const headers = [...answer.headers].filter(([name]) => !NOT_RETURNED.test(name));
        response.writeHead(answer.status, headers.flat().map((text) => (0,keys/* redact */.E$)(text, upstream.key)));
        let whole = "";
        for await (const lines of wholeLines(answer)) {
            const text = (0,keys/* redact */.E$)(lines, upstream.key);
            if (streamed)
                events.feed(text);
            else
                whole += text;
            response.write(text);
        }
        if (!streamed)
            take?.(whole);
        if (paid && !answer.ok)
            fail({ status: answer.status, error: whole });
        response.end();
    }
    const server = (0,external_node_http_.createServer)((request, response) => {
        forward(request, response).catch((error) => {
            const cause = (0,keys/* redact */.E$)((0,outcome/* messageOf */.bD)(error.cause ?? error), upstream.key);
            if (!closed.signal.aborted)
                fail({ error: `the connection failed: ${cause}` });
            decline(response, 502, `The provider could not be reached: ${cause}`);
        });
    });
    await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
    const proxy = {
        url: `http://127.0.0.1:${server.address().port}`,
        key: `dummy-${(0,external_node_crypto_.randomUUID)()}`,
        meter: new Meter(),
        overBudget: false,
        stopped: stop.signal,
        close() {
            closed.abort();
            server.close().closeAllConnections();
        },
    };
    return proxy;
}

// EXTERNAL MODULE: ./build/agents/reply.js
var reply = __webpack_require__(52147);
;// CONCATENATED MODULE: ./build/agents/set-aside.js


const NOT_SEARCHED = [".git", "node_modules"];
async function find(root, names, folder = "") {
    const entries = await (0,promises_.readdir)((0,external_node_path_.join)(root, folder), { withFileTypes: true });
    const found = entries.map(async (entry) => {
        const path = `${folder}/${entry.name}`;
        if (names.has(entry.name.toLowerCase()) || names.has(path.toLowerCase()))
            return [path];
        return entry.isDirectory() && !NOT_SEARCHED.includes(entry.name) ? find(root, names, path) : [];
    });
    return (await Promise.all(found)).flat();
}
/**
 * Moves files out of the working copy into the folder `aside`, and returns the function that puts them back.
 * A file that was written in the meantime stays.
 */
async function setAside(cwd, names, aside) {
    const paths = names.length > 0 ? await find(cwd, new Set(names.map((name) => name.toLowerCase()))) : [];
    const moves = paths.map((path, index) => ({ home: (0,external_node_path_.join)(cwd, path), away: (0,external_node_path_.join)(aside, String(index)) }));
    for (const { home, away } of moves)
        await (0,promises_.rename)(home, away);
    return async () => {
        for (const { home, away } of moves) {
            // This fails only where the agent put something else in the way, and the diff then shows that.
            await (0,promises_.cp)(away, home, { recursive: true, force: false, verbatimSymlinks: true }).catch(() => undefined);
        }
    };
}

;// CONCATENATED MODULE: ./build/agents/attempt.js








function judge(ready, finished, report, schema) {
    const { name, keyName } = ready.program;
    const signIn = ready.upstream ? `Check the secret ${keyName}, and retry.` : `Run \`${name}\` to sign in, and retry.`;
    if (report.overBudget)
        return { fault: (0,faults/* budgetFault */.kx)(name) };
    // This comes before the deadline, which a program may reach while it retries a failure.
    if (report.error !== undefined)
        return { fault: (0,faults/* faultOfError */.qc)(name, report, signIn) };
    if (finished.ended === "timeout")
        return { fault: (0,faults/* deadlineFault */.XQ)(name) };
    const error = (0,faults/* badExit */.QD)(finished);
    if (error)
        return { fault: (0,faults/* faultOfError */.qc)(name, { error }, signIn) };
    const parsed = (0,reply/* parseMessage */.v)(report.text ?? "", schema);
    if (parsed.problem === undefined)
        return parsed;
    const problem = report.text?.trim() ? parsed.problem : "gave no reply, which may be a refusal by the model";
    return { fault: (0,faults/* providerFault */.o$)(`${name} ${problem}. Retry, or choose another model.`, "reply") };
}
/** A builder keeps a file that its task names, since it may have to edit it. */
const toSetAside = ({ setAside = [] }, { access, prompt }) => setAside.filter((name) => !(access === "edit" && name.endsWith(".md") && prompt.toLowerCase().includes(name.toLowerCase())));
/** Runs the program once. */
async function attempt(ready, call, sandbox) {
    const { program, model, upstream } = ready;
    const scratch = await sandbox.folder(program.name);
    const schema = { ...json_schema_processors/* toJSONSchema */.bl(call.reply, { io: "input", unrepresentable: "any" }), $schema: undefined };
    const proxy = upstream && (await startProxy(upstream, call.allowance.tokens));
    let putBack;
    try {
        const launch = program.launch({ ...call, model, scratch, schema, usd: call.allowance.usd, proxy });
        for (const [name, text] of Object.entries(launch.files ?? {})) {
            await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(scratch, name)), { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(scratch, name), text);
        }
        putBack = await setAside(call.cwd, toSetAside(launch, call), scratch);
        const raw = await sandbox.run({
            who: "agent",
            argv: [...ready.argv, ...launch.args],
            cwd: call.cwd,
            readOnly: call.access === "read",
            // Some programs take PWD for the working folder.
            env: { ...call.env, ...launch.env, PWD: call.cwd },
            input: launch.input ?? call.prompt,
            timeoutMs: call.timeoutMs,
            signal: proxy?.stopped,
        });
        const finished = { ...raw, stdout: (0,keys/* withoutSecrets */.cT)(raw.stdout), stderr: (0,keys/* withoutSecrets */.cT)(raw.stderr) };
        const usage = program.usageFile ? await (0,promises_.readFile)((0,external_node_path_.join)(scratch, program.usageFile), "utf8").catch(() => "") : "";
        const said = program.report(finished, usage);
        // The proxy saw every request, also those of a program that was stopped, or of its shell.
        const report = {
            ...said,
            ...(finished.exitCode === 0 && said.text ? undefined : proxy?.failure),
            tokens: proxy?.meter.tokens ?? said.tokens,
            model: proxy?.meter.model ?? said.model,
            overBudget: proxy?.overBudget || said.overBudget,
        };
        return { report, transcript: finished.stdout + finished.stderr, ...judge(ready, finished, report, call.reply) };
    }
    finally {
        proxy?.close();
        await putBack?.();
        await (0,promises_.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
}

// EXTERNAL MODULE: ./build/agents/family.js
var family = __webpack_require__(2951);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/process/run.js
var run = __webpack_require__(81767);
// EXTERNAL MODULE: ./build/sandbox/environment.js
var environment = __webpack_require__(16113);
// EXTERNAL MODULE: ./build/sandbox/view.js
var view = __webpack_require__(70267);
// EXTERNAL MODULE: ./build/text/plain.js
var plain = __webpack_require__(4854);
;// CONCATENATED MODULE: ./build/agents/install.js








const INSTALL_MS = 300_000;
const executableIn = (folder, { name }) => (0,external_node_path_.join)(folder, "node_modules/.bin", name);
async function install(program, folder) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(folder), { recursive: true });
    const draft = await (0,promises_.mkdtemp)(`${folder}-`);
    const spec = `${program.package}@${program.version}`;
    const flags = ["--no-audit", "--no-fund", "--include=optional", `--ignore-scripts=${!program.installScripts}`];
    try {
        // Newer versions of npm run a package's scripts only where the project allows them.
        await (0,promises_.writeFile)((0,external_node_path_.join)(draft, "package.json"), JSON.stringify({ allowScripts: { [program.package]: true } }));
        const { exitCode, stderr } = await (0,run/* runProcess */.R3)({
            argv: ["npm", "install", "--prefix", draft, ...flags, spec],
            cwd: draft,
            env: (0,environment/* inheritedEnvironment */.a)({ modelKeys: false }),
            timeoutMs: INSTALL_MS,
        });
        if (exitCode !== 0) {
            const cause = (0,plain/* tail */.RT)((0,plain/* oneLine */.TN)(stderr), 300);
            throw new outcome/* SetupError */.w3(`${spec} could not be installed (${cause}). Check that the runner has npm, and retry.`);
        }
        await (0,promises_.chmod)(draft, 0o755);
        // The folder appears whole or not at all, and another job on this machine may have been quicker.
        await (0,promises_.rename)(draft, folder).catch((error) => {
            if (!(0,external_node_fs_.existsSync)(executableIn(folder, program)))
                throw error;
        });
    }
    finally {
        await (0,promises_.rm)(draft, { recursive: true, force: true });
    }
}
/** Installs the pinned version unless the tool cache has it, and returns the words that start it. */
async function installed(program) {
    const folder = (0,external_node_path_.join)((0,view/* toolCache */.XW)(), `slicegate-${program.name}`, program.version);
    if (!(0,external_node_fs_.existsSync)(executableIn(folder, program)))
        await install(program, folder);
    const executable = await (0,promises_.realpath)(executableIn(folder, program));
    // The Node on PATH is the project's, and may be too old.
    return executable.endsWith(".js") ? [process.execPath, executable] : [executable];
}

;// CONCATENATED MODULE: ./build/agents/call-program.js









const ATTEMPTS = { passing: 3, reply: 2 };
const PAUSES = { minTimeout: 1000, factor: 10 };
const OWN_RETRIES_MS = 60_000;
const REMINDER = "\n\nAn earlier try ended without a valid reply. Any edits that it made are still there. " +
    "End your final message with the one JSON object asked for above.";
class TryAgain extends Error {
}
async function prepare(program, { model }, { isolated }) {
    const { name, keyName } = program;
    if (!isolated) {
        const path = await (0,process_path/* findOnPath */.a)(name);
        if (path)
            return { program, model, argv: [path] };
        throw new outcome/* SetupError */.w3(`${name} is not on PATH. Install it with \`npm install -g ${program.package}\`, and sign in.`);
    }
    const key = (0,keys/* modelKey */.B0)(keyName);
    if (!key)
        throw new outcome/* SetupError */.w3(`${name} has no key. Add the repository secret ${keyName}, and retry.`);
    const provider = program.provider(model);
    if (!provider || (program.models && !model)) {
        throw new outcome/* SetupError */.w3(`${name} needs a \`model\` whose provider Slicegate knows, such as ${program.models?.[0]}.`);
    }
    const url = (process.env[provider.urlVariable]?.trim() || provider.url).replace(/\/$/, "");
    return { program, model, argv: await installed(program), upstream: { url, key, headers: provider.headers } };
}
function spentBy(attempts) {
    const tokens = (0,usage/* total */.X5)(attempts.map(({ report }) => report.tokens));
    const usd = (0,usage/* total */.X5)(attempts.map(({ report }) => report.usd));
    return { ...(tokens && { tokens }), ...(usd && { usd }) };
}
async function attemptsAt(ready, call, sandbox) {
    const attempts = [];
    const deadline = Date.now() + call.timeoutMs;
    async function once(number) {
        const { tokens = 0, usd = 0 } = spentBy(attempts);
        const allowance = { tokens: call.allowance.tokens - tokens, usd: call.allowance.usd - usd };
        if (allowance.tokens <= 0 || allowance.usd <= 0) {
            attempts.push({ report: {}, transcript: "", fault: (0,faults/* budgetFault */.kx)(ready.program.name) });
            return;
        }
        const earlier = attempts.at(-1)?.fault;
        const prompt = call.prompt + (earlier?.retry === "reply" ? REMINDER : "");
        const start = Date.now();
        const timeoutMs = Math.max(deadline - start, 0);
        const tried = await attempt(ready, { ...call, prompt, allowance, timeoutMs }, sandbox);
        // Where the deadline cut a retry short before it got anywhere, the first cause still stands.
        attempts.push(earlier && tried.fault?.kind === "deadline" && !tried.report.tokens ? { ...tried, fault: earlier } : tried);
        const retriedByItself = !tried.report.tokens && Date.now() - start > OWN_RETRIES_MS;
        if (tried.fault?.retry && !retriedByItself && number < ATTEMPTS[tried.fault.retry])
            throw new TryAgain();
    }
    const shouldRetry = ({ error }) => error instanceof TryAgain;
    await (0,p_retry/* default */.Ay)(once, { ...PAUSES, maxRetryTime: Math.max(call.timeoutMs, 0), shouldRetry }).catch((error) => {
        if (!(error instanceof TryAgain))
            throw error;
    });
    return attempts;
}
async function callProgram(program, agent, call, sandbox) {
    const attempts = await prepare(program, agent, sandbox).then((ready) => attemptsAt(ready, call, sandbox), (error) => {
        if (error instanceof outcome/* SetupError */.w3)
            return [{ report: {}, transcript: "", fault: (0,faults/* providerFault */.o$)(error.message) }];
        throw error;
    });
    const last = attempts.at(-1);
    const model = attempts.findLast(({ report }) => report.model)?.report.model;
    const facts = {
        model,
        family: (0,family/* familyOfAnswer */.c)(agent, model),
        usage: spentBy(attempts),
        transcript: attempts.map(({ transcript }) => transcript).join("\n"),
    };
    const publicPart = ({ kind, message }) => ({ kind, message });
    return last.fault ? { ...facts, fault: publicPart(last.fault) } : { ...facts, reply: last.reply };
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
