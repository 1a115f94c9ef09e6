// The head with a change's behaviour taken out, and what to try where that does not compile or load.
import { isCode, isDocument } from "../../../paths/code-paths.js";
import { importsOf, namesOf } from "../../../source/declarations.js";
import type { Source } from "../../../source/read.js";
import { edited, replace, type Defined, type Edit } from "../../../source/strength-table.js";
import { textsOf, walk, type Syntax } from "../../../source/syntax.js";
import type { ChangedFile } from "../../types.js";
import type { HollowTree } from "../facts.js";
import { changesBody, liesIn, productNodes, trimmedLines, type ChangedSource, type Touched } from "./changed-source.js";
import { addsOnlyPlaceholders } from "./placeholders.js";

const ASSET = /\.(s?css|less|svg|png|jpe?g|gif|webp|ico|woff2?|csv)$/;

export interface Product {
  since: string;
  sources: readonly ChangedSource[];
  /** Removed files, data, and code in a language with no table. They can only be put back whole. */
  others: readonly ChangedFile[];
  /** A list of dependencies or a runner's settings changed too. Those stay as they are. */
  changesSetup: boolean;
  /** No file may go back whole, since the tests use names that only the change has. */
  keepsNames?: true;
}

interface Recipe {
  /** Added files go too, so that nothing of the change is left. */
  allBack?: true;
  /** Changed functions are emptied, not put back. */
  emptyAll?: true;
  abort?: true;
  /** Values that the emptied functions make at load are left unset, and added files with no table are emptied. */
  unset?: "by name" | "by callback too";
  /** Leaves what may be needed to load: generated files, added files with no table, and functions called at load. */
  spare?: true;
}

const wordsIn = (node: Syntax): string[] => textsOf(node.tokens()).filter((text) => /^[\p{L}_$@]/u.test(text));

const wordsOutsideFunctions = (source: Source, { table }: ChangedSource): Set<string> =>
  new Set(
    productNodes(source, table, true)
      .filter(({ parts, parent }) => parts.length === 0 && !/parameter/.test(`${parent?.type} ${parent?.parent?.type}`))
      .flatMap(({ text }) => text.split("/")),
  );

/** Whether older code can stand in the newer file: all that it names is still imported or declared. */
function fitting(sources: readonly ChangedSource[]): (file: ChangedSource) => (older: Syntax) => boolean {
  const declared = new Set(sources.flatMap(({ now }) => [...namesOf(now)]));
  const gone = new Set(
    sources.flatMap(({ then }) => (then ? [...namesOf(then)] : [])).filter((name) => !declared.has(name)),
  );
  return (file) => {
    const [now, then] = [wordsOutsideFunctions(file.now, file), wordsOutsideFunctions(file.then ?? file.now, file)];
    return (older) => wordsIn(older).every((word) => !gone.has(word) && (now.has(word) || !then.has(word)));
  };
}

const parametersOf = ({ node }: Defined): readonly Syntax[] =>
  node.child("parameters")?.children ?? node.childrenAs("parameter");

/** `days = 14` goes back to `days = 21`. */
function olderDefaults({ fn, older }: Required<Touched>, fits: (older: Syntax) => boolean): Edit[] {
  const before = new Map(parametersOf(older).map((parameter) => [wordsIn(parameter)[0], parameter]));
  return parametersOf(fn).flatMap((parameter) => {
    const old = before.get(wordsIn(parameter)[0]);
    return old?.text.includes("=") && old.text !== parameter.text && fits(old) ? replace(parameter, old.text) : [];
  });
}

/** The older body fits unless it uses a parameter that is gone, or only one of the two is async or a generator. */
function takesOlderBody({ fn, older }: Required<Touched>): boolean {
  const wordsOf = (each: Defined): string[] =>
    [...parametersOf(each), ...each.node.childrenAs("receiver")].flatMap(wordsIn);
  const [kept, used] = [new Set(wordsOf(fn)), new Set(wordsIn(older.block))];
  const isSameKind = fn.isAsync === older.isAsync && fn.isGenerator === older.isGenerator;
  return isSameKind && wordsOf(older).every((word) => kept.has(word) || !used.has(word));
}

const CALL = /^(call|call_expression|new_expression|method_invocation|object_creation_expression|decorator)$/;

/** The names of the functions that run while the product loads, as far as the changed files show. */
function calledAtLoad(sources: readonly ChangedSource[]): Set<string> {
  const names = new Set(["init"]);
  for (const { now, table } of sources)
    for (const node of productNodes(now, table, true))
      if (CALL.test(node.type))
        for (const word of wordsIn(node.child("function") ?? node.child("constructor") ?? node)) names.add(word);
  const touched = sources.flatMap((file) => file.touched.map(({ fn }) => fn));
  for (const name of names)
    for (const fn of touched) if (lastNameOf(fn) === name) for (const word of wordsIn(fn.block)) names.add(word);
  return names;
}

/** A constructor goes by the name of its class. */
const lastNameOf = ({ name, isConstructor }: Touched["fn"]): string =>
  name.split(".").at(isConstructor ? -2 : -1) ?? "";

/** `RATES = load()["rates"]` becomes `RATES = None`, and so does a value that is made from `RATES`. */
function unsetValues({ now, table, touched }: ChangedSource, emptied: ReadonlySet<string>, { unset }: Recipe): Edit[] {
  const [names, edits] = [new Set(emptied), [] as Edit[]];
  const callbacks = new Set(
    touched.flatMap(({ fn }) => (unset !== "by name" && fn.node.parent?.field === "arguments" ? fn.node : [])),
  );
  walk(now.root, true, (node) => {
    if (node.type in now.language.functions) return undefined;
    const [name, value] = table.values[node.type]?.(node) ?? [];
    const isComputed = name && value && /^(call|member|subscript|attribute|element|binary|await)/.test(value.type);
    if (
      !isComputed ||
      !table.unset ||
      !value.find().some((one) => callbacks.has(one) || (one.parts.length === 0 && names.has(one.text)))
    )
      return true;
    for (const word of wordsIn(name)) names.add(word);
    edits.push(replace(value, table.unset(name)));
    return undefined;
  });
  return edits;
}

function editsOf(
  file: ChangedSource,
  recipe: Recipe,
  fits: (older: Syntax) => boolean,
  spared: ReadonlySet<string>,
): Edit[] {
  const { table, path } = file;
  const edits: Edit[] = [];
  let last: Syntax | undefined;
  for (const { fn, older } of file.touched) {
    // What lies in an edited function has gone with it.
    if (last && liesIn(fn.node, last)) continue;
    const back =
      older && !recipe.emptyAll && takesOlderBody({ fn, older }) && fits(older.block) && table.putBack(fn, older);
    const isCalledAtOnce = /^(parenthesized|call)_expression$/.test(fn.node.parent?.type ?? "");
    if (!back && recipe.spare && (spared.has(lastNameOf(fn)) || isCalledAtOnce)) continue;
    const emptied = table.empty(fn, path);
    edits.push(...(back || (emptied && recipe.abort && table.abort?.(fn)) || emptied || []));
    if (back) edits.push(...olderDefaults({ fn, older }, fits));
    last = fn.node;
  }
  for (const { value, older } of recipe.emptyAll ? [] : file.values) {
    if ((last && liesIn(value, last)) || !fits(older)) continue;
    if (edits.every(({ from, to }) => to <= value.from || value.to <= from)) edits.push(replace(value, older.text));
  }
  return edits;
}

/** A file that changes statements outside functions, and brings no new name or import, is data like any other. */
function onlyRewrites({ now, then, touched, addsNames }: ChangedSource): boolean {
  if (!then || touched.length > 0 || addsNames) return false;
  const imported = (source: Source): string =>
    JSON.stringify(importsOf(source).map(({ module, names }) => [module, names]));
  const lines = trimmedLines(now);
  // A line that is only added, such as a new route, declares something, and stays.
  return (
    imported(now) === imported(then) &&
    then.root.fileText.split("\n").some((line) => line.trim() && !lines.has(line.trim()))
  );
}

export const withEdits = ({ table, path, now }: ChangedSource, edits: readonly Edit[]): Edit[] => [
  ...(table.unchecked?.(path, now.root.fileText) ?? []),
  ...edits,
];

export function hollowTrees({ since, sources, others, changesSetup, keepsNames }: Product): HollowTree[] {
  if (others.every(isDocument) && !changesSetup && addsOnlyPlaceholders(sources))
    return [{ tree: {}, isPartial: false }];
  const touched = sources.flatMap((file) => file.touched);
  const fitsIn = fitting(sources);
  const spared = calledAtLoad(sources);
  const emptied = new Set(touched.flatMap(({ fn, older }) => (older ? [] : lastNameOf(fn))));
  // With no function's body changed, the behaviour may lie in what stays or is not run: a dependency, an attribute, a type.
  const liesElsewhere =
    !touched.some(changesBody) &&
    (changesSetup || sources.some((file) => file.holdsTests || withEdits(file, []).length > 0));

  const treeFor = (recipe: Recipe): HollowTree => {
    const [paths, remove, write]: [string[], string[], Record<string, string>] = [[], [], {}];
    for (const { path, change } of others) {
      const mayBehave = isCode(path) && !ASSET.test(path);
      if (change !== "added") paths.push(path);
      else if (mayBehave && recipe.unset) write[path] = "";
      else if (recipe.allBack || (mayBehave && !recipe.spare)) remove.push(path);
    }
    for (const file of sources.filter(({ isGenerated }) => !(isGenerated && recipe.spare))) {
      const keepsShape = file.touched.every(
        ({ fn, older }) => older && parametersOf(fn).length <= parametersOf(older).length,
      );
      const isWhole = !file.holdsTests && keepsShape && !recipe.emptyAll && (recipe.allBack || onlyRewrites(file));
      const unset = recipe.unset ? unsetValues(file, emptied, recipe) : [];
      const isLeft = (edit: Edit): boolean => unset.every(({ from, to }) => edit.to <= from || to <= edit.from);
      const edits = isWhole ? [] : [...editsOf(file, recipe, fitsIn(file), spared).filter(isLeft), ...unset];
      // Written and not restored, so that the run needs no checkout of its own.
      if (isWhole && file.then) write[file.path] = file.then.root.fileText;
      else if (isWhole) remove.push(file.path);
      else if (edits.length > 0) write[file.path] = edited(file.now.root.fileText, withEdits(file, edits));
    }
    const tree = {
      ...(paths.length > 0 && { restore: { from: since, paths } }),
      ...(remove.length > 0 && { remove }),
      ...(Object.keys(write).length > 0 && { write }),
    };
    return { tree, isPartial: recipe.spare ?? liesElsewhere };
  };

  const recipes: Recipe[] = !keepsNames && touched.every(({ older }) => older) ? [{ allBack: true }] : [];
  if (touched.length > 0 || keepsNames)
    recipes.push(
      {},
      { emptyAll: true },
      { emptyAll: true, abort: true },
      { unset: "by name" },
      { unset: "by callback too" },
      { spare: true },
    );
  const trees = recipes.map(treeFor);
  const keys = trees.map(({ tree }) => JSON.stringify(tree));
  // A recipe may edit nothing, or give the same tree as an earlier one.
  return trees.filter((_, at) => keys[at] !== "{}" && keys.indexOf(keys[at]!) === at);
}
