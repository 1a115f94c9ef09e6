/** A node of a syntax tree. It is a plain copy of tree-sitter's, so there is nothing to free. */
export class Syntax {
  /** Everything in it, with keywords, punctuation and comments. */
  parts: readonly Syntax[] = NONE;
  /** The parts that the grammar names, without comments. */
  children: readonly Syntax[] = NONE;
  /** Whether the grammar could not read all of it. Grammars misread some sound code, so this alone proves nothing. */
  hasError = false;

  constructor(
    readonly type: string,
    /** Its role in its parent, such as `name` or `body`. */
    readonly field: string | undefined,
    readonly parent: Syntax | undefined,
    readonly fileText: string,
    readonly from: number,
    readonly to: number,
    /** From 1. */
    readonly line: number,
  ) {}

  get text(): string {
    return this.fileText.slice(this.from, this.to);
  }

  get endLine(): number {
    return this.line + this.text.trimEnd().split("\n").length - 1;
  }

  get isComment(): boolean {
    return this.type.endsWith("comment");
  }

  child(field: string): Syntax | undefined {
    return this.parts.find((part) => part.field === field);
  }

  childrenAs(field: string): Syntax[] {
    return this.children.filter((child) => child.field === field);
  }

  /** Its first part of that type. A keyword's type is the keyword. */
  part(type: string): Syntax | undefined {
    return this.parts.find((part) => part.type === type);
  }

  /** Itself and the named nodes below it, in source order; with `types`, only those. */
  find(...types: string[]): Syntax[] {
    const found: Syntax[] = [];
    walk(this, true, (node) => {
      if (types.length === 0 || types.includes(node.type)) found.push(node);
      return true;
    });
    return found;
  }

  /** Its words and signs, without comments. */
  tokens(): Syntax[] {
    if (this.isComment) return [];
    return this.parts.length === 0 ? [this] : this.parts.flatMap((part) => part.tokens());
  }
}

const NONE: readonly Syntax[] = [];

/** Visits each named node in source order. `visit` returns the state for its children, or undefined to skip them. */
export function walk<State>(
  node: Syntax,
  state: State,
  visit: (node: Syntax, state: State) => State | undefined,
): void {
  const inner = visit(node, state);
  if (inner !== undefined) for (const child of node.children) walk(child, inner, visit);
}

export const textsOf = (nodes: readonly (Syntax | undefined)[]): string[] => nodes.flatMap((node) => node?.text ?? []);

export const folded = (source: string): string => source.replace(/\s+/g, " ").trim();

const CONTROLS: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", v: "\v", 0: "\0", "\n": "" };

/** What an escape such as `\n` or `\u{e9}` stands for. */
export function unescaped(escape: string): string {
  const code = parseInt(/^\\[xuU]\{?([\da-fA-F]+)/.exec(escape)?.[1] ?? "", 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : (CONTROLS[escape.slice(1)] ?? escape.slice(1));
}
