// A password has no form to know it by. So those that commands can read are looked for by their value.

const SECRET_NAME =
  /pass(?:word|wd|phrase)|secret|(?:token|api_?key)$|(?:^|[_.-])(?:pass|key|auth|credentials?|salt)$|[_.-]pwd?$|_bearer_/i;
const IN_ADDRESS = /:\/\/[^:/\s]{0,256}:([^/\s]{1,256})@|\b(?:password|pwd)=([^;&\s"']{1,256})/gi;
const ASSIGNMENT = /([\w.-]{1,100})["']?[ \t]*[=:][ \t]*(?=("[^"\n]+"|'[^'\n]+'|[^\n]+))/g;
/** A line of a key file, such as Rails' master.key. */
const BARE_KEY = /^(?=.*\d)[\w+/-]{16,}=*$/gm;
const PLAIN_WORD = /^[a-z]+$/;
// Anything shorter could be found in any text.
const SHORTEST = 6;

const fromFiles = new Set<string>();

const passwordsIn = (text: string): string[] =>
  Array.from(text.matchAll(IN_ADDRESS), ([, login, parameter]) => (login ?? parameter)!);

/** Makes the secrets in a file that is carried into checkouts known, for as long as this process lives. */
export function learnSecrets(text: string): void {
  const assigned = Array.from(text.matchAll(ASSIGNMENT))
    .filter(([, name]) => SECRET_NAME.test(name!))
    .map(([, , value]) => value!.replace(/^(["'])(.*)\1$|\s+#.*/, "$2"));
  for (const value of [...assigned, ...passwordsIn(text), ...(text.match(BARE_KEY) ?? [])]) fromFiles.add(value);
}

/** As it is, and as JSON, a URL and XML spell it. */
function spellingsOf(value: string): string[] {
  const inXml = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const inAttribute = inXml.replaceAll('"', "&quot;");
  const marked = [inXml, inAttribute].flatMap((each) => [each, each.replaceAll(">", "&gt;")]);
  return [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), ...marked];
}

/** A function that replaces them in a text. A password such as `secret` is also a word, so `words` can leave those. */
export function knownSecretsMask({ words }: { words: boolean }): (text: string) => string {
  const fromEnvironment = Object.entries(process.env).flatMap(([name, value = ""]) => [
    // A path says where a secret is kept.
    ...(SECRET_NAME.test(name) && !/_(FILE|PATH|DIR)$/.test(name) ? value.split("\n") : []),
    ...passwordsIn(value),
  ]);
  const values = [...fromEnvironment, ...fromFiles]
    .map((value) => value.trim())
    .filter((value) => value.length >= SHORTEST && (words || !PLAIN_WORD.test(value)));
  const longestFirst = [...new Set(values.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((masked, value) => masked.replaceAll(value, "[redacted]"), text);
}
