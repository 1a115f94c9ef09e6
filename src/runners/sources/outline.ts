/** A piece of source. `code` has the same length as `text`, without comments and with empty strings. */
export interface Piece {
  text: string;
  code: string;
}

/** Blanks what `pattern` matches: its group `comment` wholly, and any other match but for two quotes. */
export function masked(text: string, pattern: RegExp): Piece {
  const code = text.replace(pattern, (match: string, ...rest: unknown[]) => {
    const { comment } = rest.at(-1) as { comment?: string };
    return comment === undefined && match.length > 1 ? `"${" ".repeat(match.length - 2)}"` : " ".repeat(match.length);
  });
  return { text, code };
}

export const slice = ({ text, code }: Piece, from: number, to?: number): Piece => ({
  text: text.slice(from, to),
  code: code.slice(from, to),
});

export interface Item extends Piece {
  /** The code before the braces. */
  head: string;
  body?: Piece;
}

/** The outermost items of a language with braces. Each ends at its closing brace or at `end`. Undefined if brackets do not pair. */
export function itemsOf(piece: Piece, end: ";" | "\n"): Item[] | undefined {
  const items: Item[] = [];
  let depth = 0;
  let from = 0;
  let open = -1;
  for (const { 0: mark, index } of piece.code.matchAll(/[()[\]{};\n]|$/g)) {
    if (mark && "([{".includes(mark) && depth++ === 0 && mark === "{") open = index;
    if (mark && ")]}".includes(mark) && --depth < 0) return undefined;
    if (depth > 0 || !(mark === "" || mark === end || (mark === "}" && end === ";"))) continue;
    const start = from + piece.code.slice(from, index + 1).search(/[^\s;]|$/);
    if (start < index) {
      const body = open < 0 ? undefined : slice(piece, open + 1, piece.code.lastIndexOf("}", index));
      items.push({ ...slice(piece, start, index + 1), head: piece.code.slice(start, open < 0 ? index : open), body });
    }
    from = index + 1;
    open = -1;
  }
  return depth === 0 ? items : undefined;
}

export interface Block {
  /** The first line. */
  head: Piece;
  from: number;
  to: number;
  children: Block[];
}

/** The lines of a language that is indented, each with those below it. Undefined if `brackets` do not pair. */
export function blocksOf(piece: Piece, brackets: RegExp): Block[] | undefined {
  const top: Block[] = [];
  const open: [number, Block][] = [];
  let depth = 0;
  let from = 0;
  for (const { 0: mark, index } of piece.code.matchAll(new RegExp(`${brackets.source}|(?<!\\\\)\\n|$`, "g"))) {
    if (mark.trim()) depth += "([{".includes(mark) ? 1 : -1;
    if (mark.trim() || depth > 0) continue;
    const indent = piece.code.slice(from, index).search(/\S/);
    if (indent >= 0) {
      while ((open.at(-1)?.[0] ?? -1) >= indent) open.pop();
      const block = { head: slice(piece, from + indent, index), from, to: index, children: [] };
      (open.at(-1)?.[1].children ?? top).push(block);
      for (const [, outer] of open) outer.to = index;
      if (open.length < MAX_NESTING) open.push([indent, block]);
    }
    from = index + 1;
  }
  return depth === 0 ? top : undefined;
}

export const MAX_NESTING = 100;

export const wordsOf = (code: string): Set<string> => new Set(code.match(/[\p{L}\p{N}_]+/gu));
