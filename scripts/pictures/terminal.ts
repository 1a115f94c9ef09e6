import { escaped, MONOSPACE, svg } from "./svg.js";

const COLUMNS = 112;
const [CHAR, LINE, MARGIN] = [7.8, 19, 18];
const COLOURS: Record<string, string> = { "✓": "#3fb950", "✗": "#ff7b72", "·": "#8b949e", $: "#79c0ff" };

export function terminalPicture(title: string, output: string): string {
  const lines = output.split("\n").flatMap((line) => {
    const rows = line.match(new RegExp(`.{1,${COLUMNS}}(?= |$)`, "g")) ?? [""];
    return rows.map((text, at) => ({ text: at > 0 ? ` ${text}` : text, mark: line[0] ?? "", isFirst: at === 0 }));
  });

  const drawn = lines.map(({ text, mark, isFirst }, row) => {
    const colour = COLOURS[mark];
    const coloured = mark === "✓" && isFirst ? 1 : colour && mark !== "✓" ? text.length : 0;
    const start = coloured > 0 ? `<tspan fill="${colour}">${escaped(text.slice(0, coloured))}</tspan>` : "";
    return `<text x="${MARGIN}" y="${MARGIN + LINE * row + 14}" xml:space="preserve">${start}${escaped(text.slice(coloured))}</text>`;
  });
  const [width, height] = [Math.ceil((COLUMNS + 2) * CHAR) + 2 * MARGIN, lines.length * LINE + 2 * MARGIN];
  return svg(
    title,
    width,
    height,
    `<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g fill="#e6edf3" font-family="${MONOSPACE}" font-size="13">
${drawn.join("\n")}
</g>`,
  );
}
