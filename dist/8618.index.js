export const id = 8618;
export const ids = [8618];
export const modules = {

/***/ 2951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ familyOf),
/* harmony export */   c: () => (/* binding */ familyOfAnswer)
/* harmony export */ });
/* harmony import */ var _programs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67624);

// Each family, with the words that stand for it in a model's name or in `family`.
const FAMILIES = {
    anthropic: /^(anthropic|claude|opus|opusplan|sonnet|haiku|fable)\d*$/,
    openai: /^(openai|gpt|chatgpt|codex|o\d)\d*$/,
    google: /^(google|gemini|gemma)\d*$/,
    xai: /^(xai|grok)\d*$/,
    meta: /^(meta|llama|codellama)\d*$/,
    mistral: /^(mistral|mistralai|mixtral|codestral|devstral|magistral)\d*$/,
    deepseek: /^deepseek\d*$/,
    alibaba: /^(alibaba|qwen|qwq)\d*$/,
    moonshot: /^(moonshot|moonshotai|kimi)\d*$/,
    zhipu: /^(zhipu|zai|glm)\d*$/,
    microsoft: /^(microsoft|mai|phi)\d*$/,
    minimax: /^minimax\d*$/,
};
// These leave the choice to the program.
const PROGRAMS_CHOICE = /^(default|best|auto|pro|flash|flash-lite)$/i;
const wordsOf = (name) => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const familyNamedBy = (word) => Object.keys(FAMILIES).find((family) => FAMILIES[family]?.test(word));
const firstFamily = (words) => words.map(familyNamedBy).find(Boolean);
/** What precedes the last slash is who serves the model, and `openai/` may serve anyone's. */
const familyOfModel = (model = "") => firstFamily(wordsOf(model.slice(model.lastIndexOf("/") + 1)));
function declaredFamily(family = "") {
    const words = wordsOf(family);
    if (words.join("") === "unknown")
        return undefined;
    return familyNamedBy(words.join("")) ?? firstFamily(words) ?? (words.join("-") || undefined);
}
/** Undefined if unknown. `family` counts only where neither the model's name nor the program tells. */
function familyOf({ use, model, family }) {
    const programs = (0,_programs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .programNamed */ .q)(use)?.family;
    if (!model || PROGRAMS_CHOICE.test(model))
        return programs ?? declaredFamily(family);
    return familyOfModel(model) ?? declaredFamily(family) ?? programs;
}
/** The model that answered decides. If we do not know it, the model that was asked for proves nothing. */
function familyOfAnswer(agent, answered) {
    const vouched = !answered || agent.family || (0,_programs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .programNamed */ .q)(agent.use)?.family;
    return familyOfModel(answered) ?? (vouched ? familyOf(agent) : undefined);
}


/***/ }),

/***/ 10565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ jsonLines),
/* harmony export */   o: () => (/* binding */ jsonOf)
/* harmony export */ });
/** Undefined unless `text` is JSON of that shape. */
function jsonOf(text, schema) {
    try {
        return schema.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** The lines of `text` that are JSON of that shape. */
const jsonLines = (text, schema) => text.split("\n").flatMap((line) => (line.startsWith("{") ? (jsonOf(line, schema) ?? []) : []));


/***/ }),

/***/ 67624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ programNamed),
  c: () => (/* binding */ programs)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/agents/json.js
var json = __webpack_require__(10565);
// EXTERNAL MODULE: ./build/agents/usage.js
var agents_usage = __webpack_require__(28868);
;// CONCATENATED MODULE: ./build/agents/programs/claude.js



const result = schemas/* object */.Ikc({
    type: schemas/* literal */.euz("result"),
    subtype: schemas/* string */.YjP(),
    is_error: schemas/* boolean */.zMY(),
    stop_reason: schemas/* string */.YjP().nullish(),
    api_error_status: agents_usage/* figure */.vP,
    result: schemas/* string */.YjP().optional(),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    structured_output: schemas/* unknown */.L5J().optional(),
    usage: agents_usage/* tokenCounts */.K5.optional(),
    total_cost_usd: agents_usage/* figure */.vP,
});
const assistant = schemas/* object */.Ikc({
    type: schemas/* literal */.euz("assistant"),
    parent_tool_use_id: schemas/* null */.chJ().optional(),
    message: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), model: schemas/* string */.YjP().regex(/^[^<]/), usage: agents_usage/* tokenCounts */.K5 }),
});
const retry = schemas/* object */.Ikc({ subtype: schemas/* literal */.euz("api_retry"), error_status: agents_usage/* figure */.vP, error: schemas/* string */.YjP() });
const claude = {
    name: "claude",
    package: "@anthropic-ai/claude-code",
    version: "2.1.358",
    installScripts: true,
    keyName: "ANTHROPIC_API_KEY",
    family: "anthropic",
    steeredBy: ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude", ".claude-plugin", ".claude.json", ".mcp.json"],
    provider: () => ({ url: "https://api.anthropic.com", urlVariable: "ANTHROPIC_BASE_URL" }),
    launch: ({ model, access, briefFolder, scratch, schema, usd, proxy }) => ({
        args: [
            ...["-p", "--output-format", "stream-json", "--verbose", "--no-session-persistence", "--add-dir", briefFolder],
            // A user's sign-in may lie in the user's settings.
            ...["--safe-mode", "--strict-mcp-config", "--setting-sources", "user"],
            ...(model ? [`--model=${model}`] : []),
            ...(Number.isFinite(usd) ? ["--max-budget-usd", String(usd)] : []),
            ...(access === "edit"
                ? ["--permission-mode", "acceptEdits", "--allowedTools", "Bash"]
                : ["--tools", "Read,Grep,Glob", "--permission-mode", "dontAsk", ...(proxy ? ["--restricted"] : [])]),
            // The schema becomes a tool's input, which must be an object.
            ...(access === "read" && schema.type === "object" ? ["--json-schema", JSON.stringify(schema)] : []),
        ],
        env: {
            CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
            CLAUDE_CODE_MAX_RETRIES: "4",
            ...(proxy && { ANTHROPIC_BASE_URL: proxy.url, ANTHROPIC_API_KEY: proxy.key, CLAUDE_CONFIG_DIR: scratch }),
        },
    }),
    report({ stdout }) {
        const end = (0,json/* jsonLines */.i)(stdout, result).at(-1);
        const messages = (0,json/* jsonLines */.i)(stdout, assistant).map(({ message }) => message);
        const model = messages.at(-1)?.model;
        if (!end) {
            const retrying = (0,json/* jsonLines */.i)(stdout.trimEnd().split("\n").at(-1) ?? "", retry)[0];
            const tokens = (0,agents_usage/* total */.X5)([...new Map(messages.map(({ id, usage }) => [id, (0,agents_usage/* tokensIn */.gF)(usage)])).values()]);
            return { model, tokens, error: retrying?.error, status: retrying?.error_status ?? undefined };
        }
        return {
            model,
            tokens: (0,agents_usage/* tokensIn */.gF)(end.usage),
            usd: (0,agents_usage/* total */.X5)([end.total_cost_usd]),
            text: end.structured_output ? JSON.stringify(end.structured_output) : end.result,
            error: end.is_error ? end.result || end.errors?.join(" ") || end.subtype : undefined,
            status: end.api_error_status ?? undefined,
            refused: end.stop_reason === "refusal",
            overBudget: end.subtype === "error_max_budget_usd",
        };
    },
};

;// CONCATENATED MODULE: ./build/agents/strict-schema.js
function strict(schema) {
    if (typeof schema !== "object" || Array.isArray(schema))
        throw new Error("No strict form");
    const { type, properties, required, items, description } = schema;
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices)
        return { anyOf: choices.map(strict) };
    if (type === "array")
        return { type, description, items: strict(items) };
    if (type === undefined || (type === "object" && !properties))
        throw new Error("No strict form");
    if (!properties)
        return { type, description, enum: schema.const === undefined ? schema.enum : [schema.const] };
    const fields = Object.entries(properties).map(([name, field]) => [
        name,
        required?.includes(name) ? strict(field) : { anyOf: [strict(field), { type: "null" }] },
    ]);
    return {
        type,
        properties: Object.fromEntries(fields),
        required: Object.keys(properties),
        additionalProperties: false,
    };
}
/**
 * OpenAI takes only an object whose fields are all required, so an optional one becomes nullable.
 * Undefined where the schema has no such form: the reply is validated either way.
 */
function strictSchema(schema) {
    try {
        return schema.type === "object" ? strict(schema) : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/agents/programs/codex.js




const codex_event = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    item: schemas/* object */.Ikc({ type: schemas/* string */.YjP(), text: schemas/* string */.YjP().optional() }).optional(),
    usage: agents_usage/* tokenCounts */.K5.optional(),
    message: schemas/* string */.YjP().optional(),
    error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).optional(),
});
const ASIDES = ["reasoning", "todo_list", "error"];
function settings({ proxy }) {
    const everywhere = [
        'approval_policy="never"',
        "project_doc_max_bytes=0",
        "skills.include_instructions=false",
        // Otherwise its shell gets the key.
        "shell_environment_policy.ignore_default_excludes=false",
        // Otherwise tests cannot listen on loopback.
        "sandbox_workspace_write.network_access=true",
        "features.unbounded_connection_retries=false",
        "features.plugins=false",
        "features.apps=false",
        "analytics.enabled=false",
        "check_for_update_on_startup=false",
    ];
    if (!proxy)
        return everywhere;
    const provider = `name="proxy",base_url="${proxy.url}",env_key="CODEX_API_KEY",request_max_retries=1`;
    return [...everywhere, 'model_provider="proxy"', `model_providers.proxy={${provider},stream_max_retries=2}`];
}
const codex = {
    name: "codex",
    package: "@openai/codex",
    version: "0.177.4",
    keyName: "OPENAI_API_KEY",
    family: "openai",
    steeredBy: ["AGENTS.md", "AGENTS.override.md", ".codex", ".codex-plugin", ".agents"],
    provider: () => ({ url: "https://api.openai.com/v1", urlVariable: "OPENAI_BASE_URL" }),
    launch(job) {
        const { model, access, scratch, proxy } = job;
        const schema = access === "read" ? strictSchema(job.schema) : undefined;
        // Its own sandbox needs user namespaces, which Ubuntu's runners restrict. Ours takes its place there.
        const sandbox = proxy ? "danger-full-access" : { edit: "workspace-write", read: "read-only" }[access];
        return {
            args: [
                ...["exec", "--json", "--ephemeral", "--ignore-rules", "--skip-git-repo-check", "--sandbox", sandbox],
                // Deprecated, but the only way to override the user's file without writing beside it.
                ...(proxy ? ["--strict-config"] : settings(job).flatMap((setting) => ["-c", setting])),
                ...(model ? [`--model=${model}`] : []),
                ...(schema ? ["--output-schema", `${scratch}/schema.json`] : []),
                "-",
            ],
            files: { "config.toml": settings(job).join("\n"), "schema.json": JSON.stringify(schema ?? {}) },
            env: proxy && { CODEX_HOME: scratch, CODEX_API_KEY: proxy.key },
        };
    },
    report({ stdout }) {
        const events = (0,json/* jsonLines */.i)(stdout, codex_event);
        const end = events.at(-1);
        // A message that a tool call follows is not the final one.
        const item = events.findLast(({ item }) => item && !ASIDES.includes(item.type))?.item;
        return {
            text: end?.type === "turn.completed" && item?.type === "agent_message" ? item.text : undefined,
            error: end?.error?.message ?? end?.message,
            tokens: (0,agents_usage/* tokensIn */.gF)(end?.usage),
        };
    },
};

;// CONCATENATED MODULE: ./build/agents/programs/copilot.js



const message = schemas/* object */.Ikc({
    type: schemas/* literal */.euz("assistant.message"),
    data: schemas/* object */.Ikc({ content: schemas/* string */.YjP(), toolRequests: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional() }),
});
const failure = schemas/* object */.Ikc({
    type: schemas/* literal */.euz("session.error"),
    data: schemas/* object */.Ikc({ message: schemas/* string */.YjP(), statusCode: agents_usage/* figure */.vP }),
});
const metrics = schemas/* object */.Ikc({
    modelMetrics: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ usage: schemas/* object */.Ikc({ inputTokens: agents_usage/* figure */.vP, outputTokens: agents_usage/* figure */.vP }) })),
});
const usageFile = "usage.json";
const copilot = {
    name: "copilot",
    package: "@github/copilot",
    version: "1.0.102",
    keyName: "COPILOT_GITHUB_TOKEN",
    models: ["claude-sonnet-5.5", "gpt-5.5"],
    steeredBy: [
        ...["copilot*", "instructions", "agents", "skills", "hooks", "prompts", "extensions", "mcp.json", "lsp.json"].map((name) => `.github/${name}`),
        ...[".copilot", ".vscode/mcp.json"],
    ],
    provider: () => ({
        url: "https://api.githubcopilot.com",
        urlVariable: "COPILOT_PROVIDER_BASE_URL",
        headers: { "copilot-integration-id": "copilot-developer-cli" },
    }),
    launch: ({ model, access, briefFolder, scratch, proxy }) => ({
        args: [
            ...["--output-format", "json", "--usage-output-file", `${scratch}/${usageFile}`, "--add-dir", briefFolder],
            ...["--no-custom-instructions", "--disable-builtin-mcps", "--no-ask-user", "--no-auto-update"],
            ...(model ? [`--model=${model}`] : []),
            // A subagent may be of another family than the one that the review is checked against.
            ...(access === "edit"
                ? ["--allow-all-tools", "--excluded-tools=skill,task"]
                : ["--available-tools=view,grep,rg,glob"]),
            ...(access === "edit" && proxy ? ["--allow-all-paths", "--allow-all-urls"] : []),
        ],
        env: {
            COPILOT_ALLOW_ALL: undefined,
            ...(proxy && {
                COPILOT_HOME: scratch,
                COPILOT_OFFLINE: "true",
                COPILOT_PROVIDER_BASE_URL: proxy.url,
                COPILOT_PROVIDER_API_KEY: proxy.key,
                COPILOT_PROVIDER_WIRE_API: /^gpt-[5-9]/.test(model ?? "") ? "responses" : "completions",
            }),
        },
    }),
    usageFile,
    report({ stdout }, usage) {
        const last = (0,json/* jsonLines */.i)(stdout, message).at(-1)?.data;
        const error = (0,json/* jsonLines */.i)(stdout, failure).at(-1)?.data;
        // It passes its own notice off as the model's message.
        const refused = /^The model returned no content .*content filter/.test(last?.content ?? "");
        const models = Object.values((0,json/* jsonOf */.o)(usage, metrics)?.modelMetrics ?? {});
        return {
            text: last?.toolRequests?.length ? undefined : last?.content,
            error: error?.message ?? (refused ? last?.content : undefined),
            refused,
            status: error?.statusCode ?? undefined,
            tokens: (0,agents_usage/* total */.X5)(models.flatMap(({ usage }) => [usage.inputTokens, usage.outputTokens])),
        };
    },
};

;// CONCATENATED MODULE: ./build/agents/programs/gemini.js



const gemini_event = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    role: schemas/* string */.YjP().optional(),
    content: schemas/* string */.YjP().optional(),
    status: schemas/* string */.YjP().optional(),
    message: schemas/* string */.YjP().optional(),
    error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).optional(),
    stats: agents_usage/* tokenCounts */.K5.extend({ models: schemas/* record */.g1P(schemas/* string */.YjP(), agents_usage/* tokenCounts */.K5).optional() }).optional(),
});
// None of its modes is read-only: the model can leave them.
const READ_ONLY = `
[[rule]]
toolName = "*"
decision = "deny"
priority = 998

[[rule]]
toolName = ["read_file", "grep_search", "glob", "list_directory"]
decision = "allow"
priority = 999
`;
const RUNNER_SETTINGS = {
    security: { auth: { selectedType: "gemini-api-key" } },
    general: { maxAttempts: 3, enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
    advanced: { ignoreLocalEnv: true },
};
/** It replaces `@path` with the file's text, and has no switch for that. */
const withoutMentions = (prompt) => prompt.includes("@")
    ? `Each at sign below has had a backslash put before it. Read and write it without.\n\n${prompt.replaceAll("@", "\\@")}`
    : prompt;
const gemini = {
    name: "gemini",
    package: "@google/gemini-cli",
    version: "0.72.0",
    keyName: "GEMINI_API_KEY",
    family: "google",
    steeredBy: ["GEMINI.md", ".gemini", ".geminiignore", ".agents"],
    provider: () => ({ url: "https://generativelanguage.googleapis.com", urlVariable: "GOOGLE_GEMINI_BASE_URL" }),
    launch: ({ model = "pro", access, prompt, briefFolder, scratch, proxy }) => ({
        args: [
            ...["--output-format", "stream-json", "--skip-trust", `--model=${model}`, "--include-directories", briefFolder],
            ...(access === "edit"
                ? ["--approval-mode", "yolo"]
                : ["--policy", "--admin-policy"].flatMap((tier) => [tier, `${scratch}/read-only.toml`])),
        ],
        input: withoutMentions(prompt),
        files: { "read-only.toml": READ_ONLY, ".gemini/settings.json": JSON.stringify(RUNNER_SETTINGS) },
        env: {
            GEMINI_CLI_NO_RELAUNCH: "true",
            GEMINI_CLI_TRUST_WORKSPACE: undefined,
            ...(proxy && { GEMINI_CLI_HOME: scratch, GOOGLE_GEMINI_BASE_URL: proxy.url, GEMINI_API_KEY: proxy.key }),
        },
        setAside: ["GEMINI.md", "/.gemini", "/.agents", ...(proxy ? [] : ["/.env"])],
    }),
    report({ stdout, stderr }) {
        const events = (0,json/* jsonLines */.i)(stdout, gemini_event);
        const end = events.findLast(({ type }) => type === "result");
        const closing = events.slice(events.findLastIndex(({ type }) => type.startsWith("tool_")) + 1);
        const text = closing.map(({ role, content }) => (role === "assistant" ? content : "")).join("");
        const models = Object.entries(end?.stats?.models ?? {}).filter(([, counts]) => counts.total_tokens);
        return {
            text: end && text,
            error: end?.status === "error"
                ? (end.error?.message ?? closing.findLast(({ message }) => message)?.message ?? "no cause given")
                : undefined,
            status: Number([...stderr.matchAll(/\bstatus:? ([45]\d\d)\b/g)].at(-1)?.[1]) || undefined,
            tokens: (0,agents_usage/* tokensIn */.gF)({ total_tokens: end?.stats?.total_tokens }),
            model: (0,agents_usage/* busiest */.wh)(models.map(([name, counts]) => [name, counts.total_tokens ?? 0])),
        };
    },
};

;// CONCATENATED MODULE: ./build/agents/programs/opencode.js



const opencode_event = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    part: schemas/* object */.Ikc({ text: schemas/* string */.YjP().optional(), cost: agents_usage/* figure */.vP, tokens: schemas/* object */.Ikc({ total: agents_usage/* figure */.vP }).optional() })
        .optional(),
    error: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), data: schemas/* object */.Ikc({ message: schemas/* string */.YjP().optional(), statusCode: agents_usage/* figure */.vP }).optional() })
        .optional(),
});
const PROVIDERS = new Map([
    ["opencode", "https://opencode.ai/zen/v1"],
    ["anthropic", "https://api.anthropic.com/v1"],
    ["openai", "https://api.openai.com/v1"],
    ["google", "https://generativelanguage.googleapis.com/v1beta"],
    ["openrouter", "https://openrouter.ai/api/v1"],
]);
function opencode_settings({ model = "", access, briefFolder, proxy }) {
    const [provider = "", ...name] = model.split("/");
    const reading = { "*": "deny", read: "allow", grep: "allow", glob: "allow" };
    return {
        // Snapshots write to .git, and formatters and language servers run the project's code.
        ...{ snapshot: false, formatter: false, lsp: false, share: "disabled" },
        permission: access === "edit" ? { skill: "deny" } : { ...reading, external_directory: { [`${briefFolder}/*`]: "allow" } },
        ...(proxy && {
            provider: {
                [provider]: { options: { baseURL: proxy.url, apiKey: proxy.key }, models: { [name.join("/")]: {} } },
            },
        }),
    };
}
const opencode = {
    name: "opencode",
    package: "opencode-ai",
    version: "1.19.5",
    installScripts: true,
    keyName: "OPENCODE_API_KEY",
    models: ["opencode/claude-sonnet-5-5", "opencode/gpt-5.5"],
    steeredBy: ["AGENTS.md", "CONTEXT.md", ".opencode", "opencode.json", "opencode.jsonc"],
    provider(model = "") {
        const url = PROVIDERS.get(model.split("/")[0] ?? "");
        return url ? { url, urlVariable: "OPENCODE_BASE_URL" } : undefined;
    },
    launch: (job) => ({
        args: [
            ...["run", "--format", "json", "--title", "slicegate"],
            ...(job.model ? [`--model=${job.model}`] : []),
            ...(job.access === "edit" ? ["--auto"] : []),
        ],
        env: {
            OPENCODE_CONFIG_CONTENT: JSON.stringify(opencode_settings(job)),
            OPENCODE_DISABLE_PROJECT_CONFIG: "1",
            OPENCODE_DISABLE_CLAUDE_CODE: "1",
            OPENCODE_DISABLE_EXTERNAL_SKILLS: "1",
            OPENCODE_DISABLE_AUTOUPDATE: "1",
            ...(job.proxy && { OPENCODE_DISABLE_MODELS_FETCH: "1", XDG_CONFIG_HOME: job.scratch }),
        },
        // Otherwise it downloads a package for plugins into its settings folder.
        files: { "opencode/.npmrc": "offline=true\n" },
        setAside: ["AGENTS.md", "CONTEXT.md", "/.opencode", "/opencode.json", "/opencode.jsonc"],
    }),
    report({ stdout }) {
        const events = (0,json/* jsonLines */.i)(stdout, opencode_event);
        const steps = events.filter(({ type }) => type === "step_finish");
        const lastStep = events.slice(events.findLastIndex(({ type }) => type === "step_start") + 1);
        const said = lastStep.findLast(({ type }) => type === "text" || type === "tool_use");
        const error = events.findLast(({ type }) => type === "error")?.error;
        return {
            text: said?.part?.text,
            error: error && (error.data?.message ?? error.name),
            status: error?.data?.statusCode ?? undefined,
            tokens: (0,agents_usage/* total */.X5)(steps.map(({ part }) => part?.tokens?.total)),
            usd: (0,agents_usage/* total */.X5)(steps.map(({ part }) => part?.cost)),
        };
    },
};

;// CONCATENATED MODULE: ./build/agents/programs/index.js





/** In the order of preference. */
const programs = [claude, codex, gemini, copilot, opencode];
const programNamed = (name) => programs.find((program) => program.name === name);


/***/ }),

/***/ 92820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isInstructionFile),
/* harmony export */   V: () => (/* binding */ steersAgents)
/* harmony export */ });
/* harmony import */ var _programs_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67624);

// These programs read them too, but they belong to the project first: a builder may edit them.
const SHARED = [".env", ".ignore", ".rgignore"];
function matcherOf(names) {
    const needles = names.map((name) => `/${name}/`.toLowerCase().replace("*/", ""));
    return (path) => {
        // File systems that ignore case also take "ſ" for "s".
        const haystack = `/${path}/`.normalize("NFKC").toLowerCase();
        return needles.some((needle) => haystack.includes(needle));
    };
}
/** A file that exists to instruct or configure an agent program. */
const isInstructionFile = matcherOf(_programs_index_js__WEBPACK_IMPORTED_MODULE_0__/* .programs */ .c.flatMap(({ steeredBy }) => steeredBy));
const isShared = matcherOf(SHARED);
/** Any file by which a branch could instruct or configure an agent program, or hide files from its search. */
const steersAgents = (path) => isInstructionFile(path) || isShared(path);


/***/ }),

/***/ 28868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: () => (/* binding */ tokenCounts),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   wh: () => (/* binding */ busiest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** The sum of the known figures. Zero is what programs print when they do not know. */
const total = (figures) => figures.reduce((sum, figure) => sum + (figure ?? 0), 0) || undefined;
const figure = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative().nullish();
/** Token counts as the providers' APIs spell them. */
const tokenCounts = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    total_tokens: figure,
    totalTokenCount: figure,
    input_tokens: figure,
    output_tokens: figure,
    cache_creation_input_tokens: figure,
    cache_read_input_tokens: figure,
});
/** All tokens, cached ones too. */
const tokensIn = (counts) => counts?.total_tokens || counts?.totalTokenCount || total(Object.values(counts ?? {}));
/** Programs give small side tasks to other models, so the one that did the work is the one with the most tokens. */
const busiest = (tokensByModel) => [...tokensByModel].sort(([, a], [, b]) => b - a)[0]?.[0];


/***/ }),

/***/ 69428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ termsOf),
/* harmony export */   k: () => (/* binding */ laneOf)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59522);
/* harmony import */ var _suites_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33058);


function laneOf(state, order) {
    const lane = state.lanes.get(order.lane);
    if (!lane)
        throw new Error(`The record has no lane ${order.lane}.`);
    return lane;
}
function termsOf(state, order) {
    const lane = laneOf(state, order);
    const { work, answers, cause, merge } = lane;
    const isFirstCommit = lane.tip === lane.start && (order.duty === "code" || order.last);
    return {
        order,
        work,
        units: (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(state, work),
        scenarios: state.scenarios ?? [],
        expected: (0,_suites_js__WEBPACK_IMPORTED_MODULE_1__/* .expectedIn */ .aT)(state, lane),
        // Once green has held, the frozen tests are among those that passed before.
        frozen: lane.rounds.some(({ green }) => green) ? [] : ((0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .lockOfLane */ .lC)(lane)?.frozen ?? []),
        answers,
        documents: [state.spec?.path, state.plan?.path].filter((path) => path !== undefined),
        conventions: Object.keys(state.approved.rules.conventions),
        conflicts: cause === "update" && merge?.commit === lane.tip ? merge.conflicts : [],
        mustChange: isFirstCommit && cause !== "stages",
    };
}


/***/ }),

/***/ 94791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ findOnPath),
/* harmony export */   u: () => (/* binding */ foldersOnPath)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** The folders on PATH. A relative one would lie in the working copy, so it is left out. */
const foldersOnPath = () => (process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute);
async function findOnPath(name) {
    for (const folder of foldersOnPath()) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.access)(path, node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
            if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path)).isFile())
                return path;
        }
        catch {
            // Not in this folder.
        }
    }
    return undefined;
}


/***/ }),

/***/ 9826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ BriefWriter),
/* harmony export */   k: () => (/* binding */ shippedFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51065);




const FOLDER = "\0folder\0";
const shippedFile = (folder, name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), folder, name), "utf8");
/** Builds a brief from the stage's instructions, the facts of this call, and the form of the reply. */
class BriefWriter {
    sections;
    files = {};
    constructor({ approved }, prompt) {
        this.sections = [(approved.rules.prompts[prompt] ?? shippedFile("prompts", `${prompt}.md`)).trim()];
    }
    section(title, body) {
        if (body?.trim())
            this.sections.push(`## ${title}\n\n${body.trim()}`);
        return this;
    }
    /** Foreign text, in a fence that it cannot close. */
    quote(title, text, info = "") {
        return this.section(title, text?.trim() && (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(text.trim(), info));
    }
    /** Returns the path to tell the agent. */
    file(name, text) {
        this.files[name] = text;
        return `${FOLDER}/${name}`;
    }
    /** Text that may be long goes in a file, so that the prompt stays the same size. */
    quoteOrFile(title, name, text, most) {
        if (!text || text.length <= most)
            return this.quote(title, text);
        return this.section(title, `Read ${this.file(name, text)}.`);
    }
    /** The form of the reply is not the repository's to override: the pipeline parses it. */
    finish(reply) {
        const text = [...this.sections, `## Your reply\n\n${shippedFile("prompts", `replies/${reply}.md`)}`].join("\n\n");
        return { files: this.files, prompt: (folder) => text.replaceAll(FOLDER, folder) };
    }
}


/***/ }),

/***/ 51065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   mG: () => (/* binding */ inline)
/* harmony export */ });
const BREAK = "\u200b";
/** Text from a user or an agent as one inert line: no markup, mention, link to an issue or table cell of its own. */
function inline(text) {
    return text
        .replace(/[\p{Cc}\s]+/gu, " ")
        .trim()
        .replace(/[\\`*_[\]<>|~&$!]/g, "\\$&")
        .replace(/[@#]|\bGH-|:(?=\/\/)|\bwww(?=\.)/gi, `$&${BREAK}`);
}
/** Text in a fence that nothing inside can close. */
function fenced(text, info = "") {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}${info}\n${text}\n${fence}`;
}
/** Cells are Markdown: pass foreign text through `inline` first. */
function markdownTable(head, rows) {
    return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}


/***/ })

};
