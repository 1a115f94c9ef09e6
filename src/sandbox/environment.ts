const NEVER_PASSED = /^(GITHUB_|COPILOT_GITHUB_TOKEN$|GH_|GIT_|SSH_|ACTIONS_|INPUT_|SLICEGATE_|NODE_TEST_CONTEXT$)/;
// The agent programs' own variables. Any other key, such as MAPS_API_KEY, is the project's.
const OF_AGENTS = /^(ANTHROPIC|CLAUDE|OPENAI|AZURE_OPENAI|CODEX|GEMINI|COPILOT|OPENCODE|OPENROUTER)_/;
const OTHER_VENDORS = [
  ...["AI_GATEWAY", "AZURE", "AZURE_AI", "CEREBRAS", "COHERE", "DASHSCOPE", "DEEPINFRA", "DEEPSEEK", "FIREWORKS"],
  ...["GOOGLE", "GOOGLE_GENERATIVE_AI", "GROQ", "MINIMAX", "MISTRAL", "MOONSHOT", "PERPLEXITY", "TOGETHER", "XAI"],
  ...["ZAI", "ZHIPU"],
];
const VENDOR_KEYS = new Set(["AWS_BEARER_TOKEN_BEDROCK", ...OTHER_VENDORS.map((vendor) => `${vendor}_API_KEY`)]);
const SECRET_NAME = /(TOKEN|KEY|SECRET)$|_BEARER_TOKEN_/;
const GITHUB_TOKEN = /\b(gh[opsur]|github_pat)_\w{20}/;
// Anything shorter is a placeholder, and could be found in any text.
const SHORTEST_SECRET = 8;

const isForModels = (name: string): boolean => OF_AGENTS.test(name) || VENDOR_KEYS.has(name);

/** The values of our variables that hold a GitHub token or a model key. */
export function secretsInEnvironment(isWithheld = (name: string): boolean => withheld(name, false)): string[] {
  return Object.entries(process.env)
    .filter(([name]) => isWithheld(name) && SECRET_NAME.test(name))
    .map(([, value = ""]) => value.trim())
    .filter((value) => value.length >= SHORTEST_SECRET);
}

const withheld = (name: string, modelKeys: boolean): boolean =>
  NEVER_PASSED.test(name) || (!modelKeys && isForModels(name));

/** Our environment without the secrets, under whatever name they were copied. */
export function inheritedEnvironment({ modelKeys }: { modelKeys: boolean }): Record<string, string> {
  const secrets = secretsInEnvironment((name) => withheld(name, modelKeys));
  const passes = (name: string, value: string): boolean => {
    if (withheld(name, modelKeys)) return false;
    if (isForModels(name)) return true;
    return !GITHUB_TOKEN.test(value) && !secrets.some((secret) => value.includes(secret));
  };
  const variables = Object.entries(process.env).map(([name, value = ""]) => [name, value] as const);
  return Object.fromEntries(variables.filter(([name, value]) => passes(name, value)));
}
