import { headingOf, type FindSwallowedUnit } from "../markdown/lines.js";
import { bare } from "../markdown/outline.js";

export type Family = "slice" | "task" | "phase" | "step" | "code" | "number";

/** The start of a unit's heading, such as "Task 2b:". */
export interface Label {
  family: Family;
  /** The word or prefix before the number, in lower case. */
  word: string;
  /** As written, in lower case: "2", "2b", "1.3", "h-1". */
  id: string;
  /** What follows. */
  title: string;
}

const words = {
  slice: "(?:vertical )?slice|切片|スライス|슬라이스|rebanada|corte|fatia|wycinek|plaster",
  task: "(?:implementation )?task(?: group)?|任务|任務|タスク|작업|태스크|과제|tarea|tarefa|zadanie|aufgabe|tâche|задача",
  phase:
    "phase|stage|milestone|chunk|part|sprint|wave|batch|iteration|increment|(?:implementation )?unit|work ?(?:stream|package|item)|track|commit|pr|day|week" +
    "|阶段|階段|フェーズ|段階|단계|페이즈|fase|etapa|hito|faza|etap|этап|фаза",
  step: "step|步骤|步驟|步|ステップ|手順|스텝|paso|passo|krok|schritt|étape|шаг",
} as const;

export const UNIT_WORD = Object.values(words).join("|");
const HAN = "一二三四五六七八九十";
const ID = `(?:[a-z]{1,3}[-.]?|[a-z]{4,5}-)?\\d{1,4}(?:[a-z]|bis|pre)?(?:[.-](?:\\d{1,3}[a-z]?|[a-z]))*(?![a-z\\d])|[${HAN}]{1,3}(?![一-鿿])|(?<= )(?:[a-z]|[ivx]{2,4}|final|n\\+\\d|one|two|three|four|five|six|seven|eight|nine|ten)(?= ?(?:[:.)(]|- |$))`;
const TAG = "[([]?(?:optional|bonus|extra|done|new|backend|frontend)[)\\]:]? ";
const WORD_FIRST = new RegExp(`^(?:${TAG})?\\[?(${UNIT_WORD})(?:s(?= \\d))?[ _-]{0,3}#?(${ID})\\]?`, "i");
const NUMBER_FIRST = new RegExp(`^(?:第|제)? ?(\\d{1,3}|[${HAN}]{1,3}) ?(阶段|階段|段階|步|단계)`);
const UNNUMBERED =
  /^(?:(?:final|last|bonus) (phase|task|step|slice)|(task|slice))(?=(?: \([^()]{1,30}\))?(?: ?:| - ))/i;
const CODE = /^\[?([A-Z]{1,4})-?(\d{1,3}[a-z]?(?:\.\d{1,3})?)\]?(?=[ :.]|$)/i;
const NUMBER = /^(\d{1,3}[a-z]?(?:\.\d{1,3})*)(?:[.):、](?!\d)|(?= ))/;
const families = Object.entries(words).map(
  ([family, list]) => [family as Family, new RegExp(`^(?:${list})$`)] as const,
);

/** Full-width forms and every dash as their plain ones. Both keep the text's length. */
const withPlainSigns = (text: string): string =>
  text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0)).replace(/[‐-―−]/g, "-");

function hanNumber(id: string): string {
  if (!id || !HAN.includes(id[0]!)) return id;
  const digit = (sign = ""): number => (sign ? HAN.indexOf(sign) + 1 : 0);
  const [tens, ones] = id.split("十");
  return String(ones === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(ones));
}

export function labelOf(name: string): Label | undefined {
  const text = name.slice(0, 400).replace(/ {2,}/g, " ");
  const plain = withPlainSigns(text);
  const label = (lead: string, family: Family, word: string, id: string): Label => {
    const title = text.slice(lead.length).replace(/^[\s:：.、)‐-―−|·-]+/, "");
    return { family, word: word.toLowerCase(), id: hanNumber(id.toLowerCase()), title };
  };
  const worded = (lead: string, word: string, id: string): Label =>
    label(lead, families.find(([, list]) => list.test(word.toLowerCase()))?.[0] ?? "phase", word, id);

  let match;
  if ((match = WORD_FIRST.exec(plain))) return worded(match[0], match[1]!, match[2]!);
  if ((match = NUMBER_FIRST.exec(plain))) return worded(match[0], match[2]!, match[1]!);
  if ((match = UNNUMBERED.exec(plain))) return worded(match[0], match[1] ?? match[2]!, "");
  // "T1" is short for "Task 1", but spec-kit's "T001" is only an item of a phase.
  if ((match = CODE.exec(plain)))
    return label(match[0], /^T-?[1-9]\d?(?!\d)/.test(match[0]) ? "task" : "code", match[1]!, match[2]!);
  if (!(match = NUMBER.exec(plain))) return undefined;
  const numbered = label(match[0], "number", "", match[1]!);
  const inner = WORD_FIRST.test(withPlainSigns(numbered.title)) ? labelOf(numbered.title) : undefined;
  return inner ?? numbered;
}

/**
 * Finds the unit heading that a fence has swallowed: one that goes on from the heading before the fence, is
 * not repeated later, and stands either in a fence that is itself suspect or in a gap of the numbering.
 */
export function swallowedUnitFinder(rows: readonly string[]): FindSwallowedUnit {
  const headings = rows.flatMap((row, index) => {
    const heading = headingOf(row);
    const label = heading && heading.depth > 1 ? labelOf(bare(heading.text)) : undefined;
    if (!heading || !label || label.family === "code") return [];
    return [
      { index, series: `${heading.depth} ${label.word}`, id: label.id, order: Number(/\d+/.exec(label.id)?.[0]) },
    ];
  });
  const lastAt = new Map(headings.map(({ series, id, index }) => [`${series} ${id}`, index]));
  const reached = new Map<string, { id: string; order: number }>();
  let next = 0;

  return (from, to, suspect) => {
    for (let heading; (heading = headings[next]) && heading.index < to; next++) {
      const { index, series, id, order } = heading;
      const before = reached.get(series);
      if (index < from) reached.set(series, heading);
      else if (lastAt.get(`${series} ${id}`) === index) {
        const goesOn = before ? before.id !== id && [0, 1].includes(order - before.order) : order <= 1;
        const fillsGap = (lastAt.get(`${series} ${order + 1}`) ?? 0) > to;
        if (goesOn && (before ? suspect || fillsGap : suspect && (fillsGap || to === rows.length))) return index;
      }
    }
    return undefined;
  };
}
