import type { TestRef } from "../../source/types.js";

export interface Word {
  /** Lower case, without accents. */
  text: string;
  /** True where the word only goes on from the one before, as in `JavaScript` or `1.2`: no name ends or starts there. */
  joined: boolean;
  /** True for the first word of a suite's or a test's own name. */
  first: boolean;
}

// Scripts that put no space between words, so that a name may start or end at any character.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(
  String.raw`\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{Lo}\p{Lm}\p{M}])+`,
  "gu",
);
const ASCII_WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const UNSPACED_WORD = new RegExp(`^[${UNSPACED}]`, "u");
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ς: "σ" };

const isDigit = (character = ""): boolean => character >= "0" && character <= "9";

/** The words of a name, the same whether it is written as prose or in snake, kebab or camel case. */
export function wordsOf(name: string): Word[] {
  const ascii = /^[ -~]*$/.test(name);
  const text = (ascii ? name : name.normalize("NFKD")).replace(/[\u0300-\u036f\ufe0f'’‘ʼ\u00ad\u200b-\u200d]/gu, "");
  // In prose a capital inside a word starts no new word. Arguments after a method's name do not make it prose.
  const prose = /^[^([\s]*\s+[^([\s]/.test(text.trim());
  const words: Word[] = [];
  let end = 0;
  for (const raw of text.match(ascii ? ASCII_WORD : WORD) ?? []) {
    const index = text.indexOf(raw, end);
    const before = words.at(-1);
    let word = raw.toLowerCase();
    if (!ascii) word = word.replace(/[ßøłđıæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
    let joined = false;
    if (before && isDigit(raw[0]) && isDigit(before.text.at(-1))) {
      joined = /^[._,\p{Pd}]$/u.test(text.slice(end, index));
      // Keeps 1.2 apart from 12.
      word = `.${word}`;
    } else if (before && index === end) {
      // The A of `FR1A` is part of the id, and that of `FR1AShopper` is not.
      const suffix = isDigit(before.text.at(-1)) && !/^\p{L}{2}/u.test(text.slice(index, index + 2));
      const hump = !prose && !suffix && /^\p{Lu}/u.test(raw);
      const afterPrefix = before.first && before.text === "test";
      joined = !hump && !afterPrefix && (ascii || !(UNSPACED_WORD.test(raw) || UNSPACED_WORD.test(before.text)));
    }
    words.push({ text: word, joined, first: !before });
    end = index + raw.length;
  }
  return words;
}

const SOURCE_FILE = /^\S+\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|php|exs|swift|dart)$/;
const PYTHON_MODULE = /^(?:\w+\.)*(?:test_\w+|\w+_test)(?:\.|$)/;

/** The suite path and name, without the file or module that some reports put in front. */
export function namesOf({ file, suite, name }: TestRef): string[] {
  const [outer, ...inner] = suite;
  if (outer === undefined) return [name];
  if (outer === file || SOURCE_FILE.test(outer)) return [...inner, name];
  return [file === "" || file.endsWith(".py") ? outer.replace(PYTHON_MODULE, "") : outer, ...inner, name];
}

/** The words of a test's suite path and name. Unlike `flatMap`, this is quick enough for a very large report. */
export const wordsOfTest = (test: TestRef): Word[] => ([] as Word[]).concat(...namesOf(test).map(wordsOf));

/** A name without its case, spaces and punctuation. */
export const lettersOf = (name: string): string =>
  wordsOf(name)
    .map((word) => word.text)
    .join("");
