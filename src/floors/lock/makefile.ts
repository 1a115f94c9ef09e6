/** The rules that `goals` reach and the variables that those use, each with its lines. */
export function makeParts(text: string, goals: readonly string[]): Record<string, string[]> {
  const blocks = new Map<string, string[]>();
  const always: string[] = [];
  let first: string | undefined;
  let open: string[] = [];
  for (const line of text.replaceAll("\\\n", " ").split("\n")) {
    if (/^\s*(#|$)/.test(line)) continue;
    if (!line.startsWith("\t")) {
      const variable = /^(?:export |override )*([\w.-]+)\s*[:?+!]*=/.exec(line)?.[1];
      const targets = variable ? [] : (/^([^:=]+):/.exec(line)?.[1]?.trim().split(/\s+/) ?? []);
      first ??= targets.find((target) => !target.startsWith("."));
      open = variable ? [variable] : targets.length > 0 ? targets : ["directives"];
      if (/^(export|-?include|if|SHELL|MAKEFLAGS|\.(SHELLFLAGS|IGNORE|ONESHELL|DEFAULT_GOAL))/.test(line))
        always.push(...open);
    }
    for (const name of open) blocks.set(name, [...(blocks.get(name) ?? []), line.trimEnd()]);
  }
  const reached = new Set([...goals.map((goal) => goal || (first ?? "")), ...always]);
  for (const name of reached)
    for (const line of blocks.get(name) ?? []) {
      const names =
        !line.startsWith("\t") || /\bmake\b/i.test(line)
          ? line.split(/[^\w./-]+/)
          : [...line.matchAll(/\$[({]([\w.-]+)/g)].map((use) => use[1] ?? "");
      for (const used of names) if (blocks.has(used)) reached.add(used);
    }
  return Object.fromEntries([...blocks].filter(([name]) => reached.has(name)));
}
