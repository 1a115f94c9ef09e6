// A password has no form to know it by. So those that commands can read are looked for by their value.
import { unescape } from "node:querystring";
import { maskOf, SHORTEST } from "./spellings.js";

const SECRET_NAME =
  /pass(?:word|wd|phrase)|secret|(?:token|api_?key)$|(?:^|[_.-])(?:pass|key|auth|credentials?|salt)$|[_.-]pwd?$|_bearer_/i;
const IN_ADDRESS = /:\/\/[^:/\s]{0,256}:([^/\s]{1,256})@|\b(?:password|pwd)=([^;&\s"']{1,256})/gi;
const ASSIGNMENT = /([\w.-]{1,100})["']?[ \t]*[=:][ \t]*(?=("[^"\n]+"|'[^'\n]+'|[^\n]+))/g;
/** A line of a key file, such as Rails' master.key. */
const BARE_KEY = /^(?=.*\d)[\w+/-]{16,}=*$/gm;
// V8 refuses a pattern for a value of many thousand characters.
const PIECES = /.{1,200}/gu;

const fromFiles = new Set<string>();

/** Those in URLs and connection strings, as written and with their escapes undone. */
const passwordsIn = (text: string): string[] =>
  Array.from(text.matchAll(IN_ADDRESS), ([, login, parameter]) => (login ?? parameter)!).flatMap((password) => [
    password,
    unescape(password),
  ]);

/** Makes the secrets in a file that is carried into checkouts known, for as long as this process lives. */
export function learnSecrets(text: string): void {
  const assigned = Array.from(text.matchAll(ASSIGNMENT))
    .filter(([, name]) => SECRET_NAME.test(name!))
    .map(([, , value]) => value!.replace(/^(["'])(.*)\1$|\s+#.*/, "$2"));
  for (const value of [...assigned, ...passwordsIn(text), ...(text.match(BARE_KEY) ?? [])]) fromFiles.add(value);
}

/** Longest first, so that one which holds another is replaced whole. */
export function knownSecrets(environment: NodeJS.ProcessEnv = process.env): string[] {
  const fromEnvironment = Object.entries(environment).flatMap(([name, value = ""]) => [
    // A path says where a secret is kept.
    ...(SECRET_NAME.test(name) && !/_(FILE|PATH|DIR)$/.test(name) ? value.split("\n") : []),
    ...passwordsIn(value),
  ]);
  const values = [...fromEnvironment, ...fromFiles].flatMap((value) => value.trim().match(PIECES) ?? []);
  return [...new Set(values)].filter((value) => value.length >= SHORTEST).sort((a, b) => b.length - a.length);
}

const masks = new Map<string, (text: string) => string>();

/** A function that replaces the secrets in a text. */
export function maskFor(secrets: readonly string[]): (text: string) => string {
  for (const secret of secrets) if (!masks.has(secret)) masks.set(secret, maskOf(secret));
  return (text) => secrets.reduce((masked, secret) => masks.get(secret)!(masked), text);
}
