// Lays out the few kinds of Markdown that a pull request's description has.
import type { Nodes } from "mdast";
import { toString } from "mdast-util-to-string";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { escaped, MONOSPACE, svg } from "./svg.js";

const [WIDTH, MARGIN, CHAR, LINE, ROW] = [920, 24, 7.2, 21, 32];
const INNER = WIDTH - 2 * MARGIN;
const RULE = "#d1d9e0";
const STYLES: Record<string, string> = {
  strong: 'font-weight="600"',
  link: 'fill="#0969da"',
  inlineCode: `font-family="${MONOSPACE}" font-size="12"`,
};

const parsed = (markdown: string): Nodes => unified().use(remarkParse).parse(markdown);

function spans(node: Nodes): string {
  if (node.type === "html") return "";
  const inner = "children" in node ? node.children.map(spans).join("") : escaped(toString(node));
  return STYLES[node.type] ? `<tspan ${STYLES[node.type]}>${inner}</tspan>` : inner;
}

class Page {
  y = MARGIN;
  readonly shapes: string[] = [];

  text(x: number, content: string, style = ""): void {
    this.shapes.push(`<text x="${x}" y="${this.y + 15}" xml:space="preserve" ${style}>${content}</text>`);
  }

  box(x: number, y: number, width: number, height: number, style: string): void {
    this.shapes.push(`<rect x="${x}" y="${y}" width="${width}" height="${height}" ${style}/>`);
  }

  heading(markdown: string): void {
    this.y += 8;
    this.text(MARGIN, spans(parsed(markdown)), 'font-size="20" font-weight="600"');
    this.y += 26;
    this.box(MARGIN, this.y, INNER, 1, `fill="${RULE}"`);
  }

  paragraph(markdown: string): void {
    const rows = [""];
    for (const word of markdown.replace(/^- /, "• ").split(" ")) {
      const longer = `${rows.at(-1)} ${word}`;
      if (toString(parsed(longer)).length * CHAR > INNER) rows.push(word);
      else rows[rows.length - 1] = longer;
    }
    for (const row of rows) {
      this.text(MARGIN, spans(parsed(row)));
      this.y += LINE;
    }
  }

  table([head, , ...body]: string[]): void {
    const rows = [head, ...body].map((line) => line.split("|").slice(1, -1).map(parsed));
    const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => toString(row[at]).length)) * CHAR + 32);
    for (const row of rows) {
      let x = MARGIN;
      this.y += 6;
      for (const [at, cell] of row.entries()) {
        this.box(x, this.y - 6, widths[at], ROW, `fill="none" stroke="${RULE}"`);
        this.text(x + 12, spans(cell), row === rows[0] ? STYLES.strong : "");
        x += widths[at];
      }
      this.y += ROW - 6;
    }
  }

  diff(lines: string[]): void {
    for (const line of lines) {
      this.box(MARGIN, this.y, INNER, LINE, `fill="${line.startsWith("-") ? "#ffebe9" : "#dafbe1"}"`);
      this.text(MARGIN + 12, escaped(line), STYLES.inlineCode);
      this.y += LINE;
    }
  }
}

export function pullRequestPicture(title: string, markdown: string): string {
  const page = new Page();
  for (const block of markdown.trim().split("\n\n")) {
    const lines = block.split("\n").filter((line) => spans(parsed(line)) !== "" || line.startsWith("```"));
    if (lines.length === 0) continue;
    if (block.startsWith("#")) page.heading(block);
    else if (block.startsWith("|")) page.table(lines);
    else if (block.startsWith("```")) page.diff(lines.slice(1, -1));
    else for (const line of lines) page.paragraph(line);
    page.y += 12;
  }
  const frame = `<rect x="0.5" y="0.5" width="${WIDTH - 1}" height="${page.y + 11}" rx="8" fill="#fff" stroke="${RULE}"/>`;
  const font = `fill="#1f2328" font-family="-apple-system, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="14"`;
  return svg(title, WIDTH, page.y + 12, `${frame}\n<g ${font}>\n${page.shapes.join("\n")}\n</g>`);
}
