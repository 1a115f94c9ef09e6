import { valueFromASTUntyped } from "graphql";
import { NotImplemented, Refusal } from "../http/errors.js";

const MAX_PAGE = 100;
export const MAX_NODES = 500_000;

const cursorOf = (index) => Buffer.from(`cursor:${index}`).toString("base64");

function indexOf(cursor) {
  const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, "base64").toString())?.[1];
  if (!index) throw new Refusal(400, `\`${cursor}\` does not appear to be a valid cursor.`);
  return Number(index);
}

/** A connection's resolver. `list(args)` gives every item, `show` makes one a node, and `filters` names its arguments. */
export const connection =
  (list, show, filters = []) =>
  (args, _, { fieldName, fieldNodes }) => {
    const known = ["first", "last", "after", "before", ...filters];
    const unknown = fieldNodes[0].arguments.find(({ name }) => !known.includes(name.value));
    if (unknown) throw new NotImplemented(`the argument ${unknown.name.value} of ${fieldName}`);
    const { first, last, after, before } = args;
    const size = first ?? last;
    if (first != null && last != null) throw new Refusal(400, "Passing both `first` and `last` is not supported.");
    if (size > MAX_PAGE || size < 0) {
      throw new Refusal(400, `Requesting ${size} records on the \`${fieldName}\` connection exceeds the limit of 100.`);
    }

    const items = list(args);
    let start = after ? indexOf(after) + 1 : 0;
    let end = before ? indexOf(before) : items.length;
    if (first != null) end = Math.min(end, start + first);
    if (last != null) start = Math.max(start, end - last);
    const edges = () => {
      if (size == null) throw new Refusal(400, `You must provide a \`first\` or \`last\` value for \`${fieldName}\`.`);
      return items.slice(start, end).map((item, index) => ({ node: show(item), cursor: cursorOf(start + index) }));
    };
    return {
      totalCount: items.length,
      edges,
      nodes: () => edges().map(({ node }) => node),
      pageInfo: {
        hasPreviousPage: start > 0,
        hasNextPage: end < items.length,
        startCursor: start < end ? cursorOf(start) : null,
        endCursor: start < end ? cursorOf(end - 1) : null,
      },
    };
  };

/** How many nodes a query could return at most, which GitHub limits before it runs it. */
export function possibleNodes(document, variables) {
  const fragment = ({ name }) => document.definitions.find((definition) => definition.name?.value === name.value);
  const count = (node) => {
    const { selections = [] } = (node.kind === "FragmentSpread" ? fragment(node) : node).selectionSet ?? {};
    const inner = selections.reduce((sum, selection) => sum + count(selection), 0);
    const size = node.arguments?.find(({ name }) => name.value === "first" || name.value === "last");
    return size ? (valueFromASTUntyped(size.value, variables) ?? 0) * (1 + inner) : inner;
  };
  return Math.max(...document.definitions.filter(({ kind }) => kind === "OperationDefinition").map(count));
}
