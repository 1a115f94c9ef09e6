import { z } from "zod";
import type { Api } from "./api.js";

const actor = z.object({ __typename: z.string(), login: z.string() }).nullable();
export type Actor = z.infer<typeof actor>;

const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.object({ nodes: z.array(item) }).transform(({ nodes }) => nodes);

const written = {
  body: z.string(),
  createdAt: z.string(),
  lastEditedAt: z.string().nullable(),
  author: actor,
  editor: actor,
};
const commentSchema = z.object({ id: z.string(), databaseId: z.number(), viewerDidAuthor: z.boolean(), ...written });
export type Comment = z.infer<typeof commentSchema>;

const labellingSchema = z.object({
  id: z.string(),
  createdAt: z.string(),
  actor,
  label: z.object({ name: z.string() }),
});
export type Labelling = z.infer<typeof labellingSchema>;

const issueSchema = z.object({
  number: z.int(),
  title: z.string(),
  state: z.enum(["OPEN", "CLOSED"]),
  ...written,
  labels: listOf(z.object({ name: z.string() }).transform(({ name }) => name)),
  comments: listOf(commentSchema),
  timelineItems: listOf(labellingSchema),
});
export type Issue = z.infer<typeof issueSchema>;

const reviewSchema = z.object({
  id: z.string(),
  state: z.string(),
  body: z.string(),
  submittedAt: z.string().nullable(),
  author: actor,
  databaseId: z.number(),
});
export type PullReview = z.infer<typeof reviewSchema>;

const pullSchema = z.object({
  id: z.string(),
  number: z.int(),
  url: z.string(),
  state: z.enum(["OPEN", "CLOSED", "MERGED"]),
  isDraft: z.boolean(),
  isCrossRepository: z.boolean(),
  headRefName: z.string(),
  headRefOid: z.string(),
  baseRefName: z.string(),
  mergeCommit: z.object({ oid: z.string() }).nullable(),
  body: z.string(),
  comments: listOf(commentSchema),
  reviews: listOf(reviewSchema),
  /** The last commit, with one of our statuses if it has them. */
  commits: listOf(
    z.object({
      commit: z.object({ status: z.object({ context: z.object({ state: z.string() }).nullable() }).nullable() }),
    }),
  ),
});
export type Pull = z.infer<typeof pullSchema>;

const ACTOR = "{ __typename login }";
const WRITTEN = `body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;
const PAGE = "pageInfo { hasNextPage endCursor }";

/** The lists inside an issue or a pull request: their arguments, and their items' fields. */
const LISTS = {
  labels: ["", "name"],
  comments: ["", `id databaseId viewerDidAuthor ${WRITTEN}`],
  timelineItems: ["itemTypes: [LABELED_EVENT]", `... on LabeledEvent { id createdAt actor ${ACTOR} label { name } }`],
  reviews: ["", `id databaseId state body submittedAt author ${ACTOR}`],
} as const;
type ListName = keyof typeof LISTS;

const list = (name: ListName, after = ""): string =>
  `${name}(first: 100 ${after} ${LISTS[name][0]}) { ${PAGE} nodes { ${LISTS[name][1]} } }`;
const ISSUE = `number title state ${WRITTEN} ${list("labels")} ${list("comments")} ${list("timelineItems")}`;
const PULL = `id number url state isDraft isCrossRepository headRefName headRefOid baseRefName mergeCommit { oid } body ${list("comments")} ${list("reviews")}
  commits(last: 1) { nodes { commit { status { context(name: "slicegate/scenarios") { state } } } } }`;

/** The state of the status that is posted last. */
export const lastStatusOf = ({ commits }: Pull): string | undefined => commits[0]?.commit.status?.context?.state;

interface Page<Item = unknown> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: Item[];
}
type Raw = { number: number } & Partial<Record<ListName, Page>>;

async function query<Answer>({ octokit, at }: Api, fields: string): Promise<Answer> {
  const text = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
  return (await octokit.graphql<{ repository: Answer }>(text, at)).repository;
}

const afterOf = ({ pageInfo }: Page): string => `after: ${JSON.stringify(pageInfo.endCursor)}`;

async function allOf<Item>(first: Page<Item>, more: (after: string) => Promise<Page<Item>>): Promise<Item[]> {
  const items = [...first.nodes];
  for (let page = first; page.pageInfo.hasNextPage; items.push(...page.nodes)) page = await more(afterOf(page));
  return items;
}

/** Follows each list inside to its end. */
async function whole<Value>(
  api: Api,
  kind: "issue" | "pullRequest",
  raw: Raw,
  schema: z.ZodType<Value>,
): Promise<Value> {
  for (const name of Object.keys(LISTS) as ListName[]) {
    const more = async (after: string): Promise<Page> =>
      (await query<Record<string, Raw>>(api, `${kind}(number: ${raw.number}) { ${list(name, after)} }`))[kind]![name]!;
    if (raw[name]) raw[name].nodes = await allOf(raw[name], more);
  }
  return schema.parse(raw);
}

async function wholeList<Value>(
  api: Api,
  [kind, schema]: ["issue" | "pullRequest", z.ZodType<Value>],
  fields: (after: string) => string,
  first?: Page<Raw>,
): Promise<Value[]> {
  const more = async (after: string): Promise<Page<Raw>> =>
    (await query<{ found: Page<Raw> }>(api, fields(after))).found;
  return Promise.all((await allOf(first ?? (await more("")), more)).map((raw) => whole(api, kind, raw, schema)));
}

const pullsWhere =
  (filter: string) =>
  (after: string): string =>
    `found: pullRequests(first: 50 ${after} ${filter}) { ${PAGE} nodes { ${PULL} } }`;
const pullsFrom = (branch: string): ((after: string) => string) => pullsWhere(`headRefName: ${JSON.stringify(branch)}`);
// A fork may have a branch of the same name.
const ours = (pulls: Pull[]): Pull[] => pulls.filter(({ isCrossRepository }) => !isCrossRepository);

/** An issue with the pull requests from its branch, in one request as a rule. */
export async function readIssue(api: Api, number: number, branch: string): Promise<{ issue: Issue; pulls: Pull[] }> {
  const { issue, found } = await query<{ issue: Raw; found: Page<Raw> }>(
    api,
    `issue(number: ${number}) { ${ISSUE} } ${pullsFrom(branch)("")}`,
  );
  return {
    issue: await whole(api, "issue", issue, issueSchema),
    pulls: ours(await wholeList(api, ["pullRequest", pullSchema], pullsFrom(branch), found)),
  };
}

export const readPulls = async (api: Api, branch: string): Promise<Pull[]> =>
  ours(await wholeList(api, ["pullRequest", pullSchema], pullsFrom(branch)));

export const readOpenPulls = (api: Api): Promise<Pull[]> =>
  wholeList(api, ["pullRequest", pullSchema], pullsWhere("states: [OPEN]"));

export const readOpenIssues = (api: Api, labels: readonly string[]): Promise<Issue[]> =>
  wholeList(
    api,
    ["issue", issueSchema],
    (after) =>
      `found: issues(first: 100 ${after} states: [OPEN] labels: ${JSON.stringify(labels)}) { ${PAGE} nodes { ${ISSUE} } }`,
  );
