/** Where a secret stands in a text. */
export interface Hit {
  rule: string;
  start: number;
  end: number;
}

interface Report {
  message: { messageId: string; data: Record<string, unknown> };
  range: [number, number];
}

/** The part of secretlint's rule interface that the preset's scanners use. */
interface Scanner {
  meta: { id: string };
  create(context: object, options: object): { file(source: object): void | Promise<void> };
}

// `filter-comments` obeys `secretlint-disable`. `gcp` reads the disk, and `privatekey` finds its keys too.
const LEFT_OUT = new Set(["filter-comments", "gcp"]);
const OPTIONS = { enableIDScanRule: true };

// Keys that the preset misses: some of the model vendors', and a private key that is quoted by line, or cut off.
const MORE_RULES = {
  anthropic: /\bsk-ant-[a-z]{3,8}\d\d-[\w-]{80,200}/g,
  openai: /\bsk-(?:proj|svcacct|admin)-[\w-]{80,300}/g,
  openrouter: /\bsk-or-v1-[0-9a-f]{64}\b/g,
  google: /\bAIza[\w-]{35}(?![\w-])/g,
  xai: /\bxai-[A-Za-z0-9]{80}\b/g,
  stripe: /\b[sr]k_live_[A-Za-z0-9]{24,200}/g,
  privatekey:
    /-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:[\s"'`+,>#*-]{1,80}[A-Za-z0-9/][A-Za-z0-9+/=]{59,8000}){1,200}(?:[\s"'`+,>#*-]{1,80}[A-Za-z0-9+/=]{1,80}(?=[\s"'`+,>#*]{0,80}-----END))?/g,
};

// A colour code or a written-out `\n` ends in a letter, and would hide the start of the token after it.
// eslint-disable-next-line no-control-regex
const ESCAPES = /\u001b\[[\d;]{0,40}m|\\[nrt]/g;

/** All that the rules match, in no order. They are called directly, since secretlint's own runner slows with each call. */
export async function ruleHits(text: string, path: string): Promise<Hit[]> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  const content = text.replace(ESCAPES, (escape) => " ".repeat(escape.length));
  const hits: Hit[] = [];

  for (const scanner of rules as unknown as Scanner[]) {
    const rule = scanner.meta.id.replace("@secretlint/secretlint-rule-", "");
    if (LEFT_OUT.has(rule)) continue;
    const createTranslator = () => (messageId: string, data: object) => ({ messageId, data });
    const report = ({ message, range: [from, to] }: Report): void => {
      if (message.messageId === "AWSAccountID") return;
      // Some rules start the range at the key's name, so it stops short of the value's end.
      const value = Object.values(message.data).find((item) => typeof item === "string" && item.length === to - from);
      const start = typeof value === "string" ? Math.max(from, content.indexOf(value, from)) : from;
      hits.push({ rule, start, end: start + to - from });
    };
    await scanner.create({ createTranslator, report }, OPTIONS).file({ content, filePath: path });
  }
  for (const [rule, pattern] of Object.entries(MORE_RULES))
    for (const { 0: match, index } of content.matchAll(pattern))
      hits.push({ rule, start: index, end: index + match.length });
  return hits;
}
