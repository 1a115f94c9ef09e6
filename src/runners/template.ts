// Besides the `HOLE` of a declared test: the `%s` and `$name` of `test.each`.
const HOLES = /\$\{…\}|%[sdifjoOpc#$]|\$(?:#|\w+(?:\.\w+)*)/;

/** The literal text between a template's holes. A hole may be empty, so the spaces beside it are left to the hole. */
export function piecesOf(template: string): string[] {
  return template
    .replaceAll("%%", "\0")
    .split(HOLES)
    .map((piece) => piece.replaceAll("\0", "%").trim());
}

export function matchesTemplate(pieces: readonly string[], text: string): boolean {
  const first = pieces[0] ?? "";
  const last = pieces.at(-1) ?? "";
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}
