// Runs the demo, and draws what it printed as docs/demo.svg.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const COLUMNS = 112;
const [CHAR, LINE, MARGIN] = [7.8, 19, 18];
const COLOURS: Record<string, string> = { "✓": "#3fb950", "✗": "#ff7b72", "·": "#8b949e", $: "#79c0ff" };

const root = join(import.meta.dirname, "..");
const demo = ["--import", "tsx", "src/index.ts", "demo"];
const { status, stdout, stderr } = spawnSync(process.execPath, demo, {
  cwd: root,
  env: { PATH: process.env.PATH },
  encoding: "utf8",
});
if (status !== 0) throw new Error(`The demo failed:\n${stderr}`);
const [answer = "", repository = ""] = stdout.split("The demo's repository is ");
rmSync(repository.trim(), { recursive: true });

// A terminal shows no time on a line, and erases each "what is under way" line when its step ends.
const progress = stderr
  .replace(/^[\d:]+ · .*: (running|the (builder|reviewer) (?!is )).*\n/gm, "")
  .replace(/^[\d:]+ /gm, "");
const lines = `$ slicegate demo\n${progress}${answer.trimEnd()}`.split("\n").flatMap((line) => {
  const rows = line.match(new RegExp(`.{1,${COLUMNS}}(?= |$)`, "g")) ?? [""];
  return rows.map((text, at) => ({ text: at > 0 ? ` ${text}` : text, mark: line[0] ?? "", isFirst: at === 0 }));
});

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const drawn = lines.map(({ text, mark, isFirst }, row) => {
  const colour = COLOURS[mark];
  const coloured = mark === "✓" && isFirst ? 1 : colour && mark !== "✓" ? text.length : 0;
  const start = coloured > 0 ? `<tspan fill="${colour}">${escaped(text.slice(0, coloured))}</tspan>` : "";
  return `<text x="${MARGIN}" y="${MARGIN + LINE * row + 14}" xml:space="preserve">${start}${escaped(text.slice(coloured))}</text>`;
});
const [width, height] = [Math.ceil((COLUMNS + 2) * CHAR) + 2 * MARGIN, lines.length * LINE + 2 * MARGIN];
writeFileSync(
  join(root, "docs/demo.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>The output of slicegate demo: two slices are proved, and a test that checks nothing is refused</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g fill="#e6edf3" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13">
${drawn.join("\n")}
</g>
</svg>
`,
);
