import { z } from "zod";
import { allPages, PAGE, query, type Api, type Page } from "./api.js";

const actor = z.object({ __typename: z.string(), login: z.string() }).nullable();
export type Actor = z.infer<typeof actor>;

const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.object({ nodes: z.array(item) }).transform(({ nodes }) => nodes);

const authoredFields = {
  body: z.string(),
  createdAt: z.string(),
  lastEditedAt: z.string().nullable(),
  author: actor,
  editor: actor,
};
// The ids that REST takes have outgrown `databaseId`.
const ids = { id: z.string(), fullDatabaseId: z.coerce.number() };
const commentSchema = z.object({ ...ids, viewerDidAuthor: z.boolean(), ...authoredFields });
export type Comment = z.infer<typeof commentSchema>;

const labellingSchema = z.object({
  id: z.string(),
  createdAt: z.string(),
  actor,
  label: z.object({ name: z.string() }),
});

const issueSchema = z.object({
  number: z.int(),
  title: z.string(),
  state: z.enum(["OPEN", "CLOSED"]),
  ...authoredFields,
  labels: listOf(z.object({ name: z.string() }).transform(({ name }) => name)),
  comments: listOf(commentSchema),
  timelineItems: listOf(labellingSchema),
  /** The last change of title, which `lastEditedAt` does not cover. */
  renames: listOf(z.object({ createdAt: z.string() })),
});
export type Issue = z.infer<typeof issueSchema>;

const reviewSchema = z.object({
  ...ids,
  state: z.string(),
  body: z.string(),
  submittedAt: z.string().nullable(),
  author: actor,
});
export type PullReview = z.infer<typeof reviewSchema>;

const pullSchema = z.object({
  id: z.string(),
  number: z.int(),
  url: z.string(),
  state: z.enum(["OPEN", "CLOSED", "MERGED"]),
  closedAt: z.string().nullable(),
  isDraft: z.boolean(),
  isCrossRepository: z.boolean(),
  headRefName: z.string(),
  headRefOid: z.string(),
  baseRefName: z.string(),
  mergeCommit: z.object({ oid: z.string() }).nullable(),
  body: z.string(),
  comments: listOf(commentSchema),
  reviews: listOf(reviewSchema),
});
export type Pull = z.infer<typeof pullSchema>;

/** The few fields that the sweep reads of every open pull request. */
const headSchema = pullSchema
  .pick({ number: true, isCrossRepository: true, headRefName: true, headRefOid: true })
  .extend({
    commits: listOf(
      z.object({
        commit: z.object({ status: z.object({ context: z.object({ state: z.string() }).nullable() }).nullable() }),
      }),
    ),
  });
export type PullHead = z.infer<typeof headSchema>;

/** The state of `slicegate/scenarios`. It is posted last, so a commit that has it has all four statuses. */
export const lastStatusOf = ({ commits }: PullHead): string | undefined => commits[0]?.commit.status?.context?.state;

const ACTOR = "{ __typename login }";
const AUTHORED_FIELDS = `body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;

/** The lists inside an issue or a pull request: their arguments, and their items' fields. */
const LISTS = {
  labels: ["", "name"],
  comments: ["", `id fullDatabaseId viewerDidAuthor ${AUTHORED_FIELDS}`],
  timelineItems: ["itemTypes: [LABELED_EVENT]", `... on LabeledEvent { id createdAt actor ${ACTOR} label { name } }`],
  reviews: ["", `id fullDatabaseId state body submittedAt author ${ACTOR}`],
} as const;
type ListName = keyof typeof LISTS;
type Raw = { number: number } & Partial<Record<ListName, Page>>;

const list = (name: ListName, after = ""): string =>
  `${name}(first: 100 ${after} ${LISTS[name][0]}) { ${PAGE} nodes { ${LISTS[name][1]} } }`;
const ISSUE = `number title state ${AUTHORED_FIELDS} ${list("labels")} ${list("comments")} ${list("timelineItems")}
  renames: timelineItems(last: 1 itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt } } }`;
const HEAD = "number isCrossRepository headRefName headRefOid";
const PULL = `${HEAD} id url state closedAt isDraft baseRefName mergeCommit { oid } body ${list("comments")} ${list("reviews")}`;
const LAST_STATUS =
  'commits(last: 1) { nodes { commit { status { context(name: "slicegate/scenarios") { state } } } } }';
const PULLS_PER_REQUEST = 50;

/** Fetches the remaining pages of each nested list, such as the comments. */
async function withAllPages(api: Api, kind: "issue" | "pullRequest", raw: Raw): Promise<Raw> {
  for (const name of Object.keys(LISTS) as ListName[]) {
    const more = async (after: string): Promise<Page> =>
      (await query<Record<string, Raw>>(api, `${kind}(number: ${raw.number}) { ${list(name, after)} }`))[kind]![name]!;
    if (raw[name]) raw[name].nodes = await allPages(more, raw[name]);
  }
  return raw;
}

const parseIssue = async (api: Api, raw: Raw): Promise<Issue> =>
  issueSchema.parse(await withAllPages(api, "issue", raw));
const parsePull = async (api: Api, raw: Raw): Promise<Pull> =>
  pullSchema.parse(await withAllPages(api, "pullRequest", raw));

type Search = (after: string) => string;
const search =
  (kind: "issues" | "pullRequests", filter: string, fields: string): Search =>
  (after) =>
    `found: ${kind}(${filter} ${after}) { ${PAGE} nodes { ${fields} } }`;
const findAll = (api: Api, fields: Search, first?: Page<Raw>): Promise<Raw[]> =>
  allPages(async (after) => (await query<{ found: Page<Raw> }>(api, fields(after))).found, first);

const pullsFrom = (branch: string): Search =>
  search("pullRequests", `first: 10 headRefName: ${JSON.stringify(branch)}`, PULL);

export async function readPulls(api: Api, branch: string, first?: Page<Raw>): Promise<Pull[]> {
  const pulls = await Promise.all((await findAll(api, pullsFrom(branch), first)).map((raw) => parsePull(api, raw)));
  // A fork may have a branch of the same name.
  return pulls.filter(({ isCrossRepository }) => !isCrossRepository);
}

/** An issue, with the pull requests from its branch if that is given, usually in one request. */
export async function readIssue(api: Api, number: number, branch?: string): Promise<{ issue: Issue; pulls: Pull[] }> {
  const fields = `issue(number: ${number}) { ${ISSUE} } ${branch ? pullsFrom(branch)("") : ""}`;
  const { issue, found } = await query<{ issue: Raw; found?: Page<Raw> }>(api, fields);
  return { issue: await parseIssue(api, issue), pulls: branch ? await readPulls(api, branch, found) : [] };
}

export async function readPullsNumbered(api: Api, numbers: readonly number[]): Promise<Pull[]> {
  const raws: Raw[] = [];
  for (let start = 0; start < numbers.length; start += PULLS_PER_REQUEST) {
    const fields = numbers
      .slice(start, start + PULLS_PER_REQUEST)
      .map((number) => `pull${number}: pullRequest(number: ${number}) { ${PULL} }`);
    raws.push(...Object.values(await query<Record<string, Raw>>(api, fields.join(" "))));
  }
  return Promise.all(raws.map((raw) => parsePull(api, raw)));
}

export const readOpenHeads = async (api: Api): Promise<PullHead[]> =>
  z
    .array(headSchema)
    .parse(await findAll(api, search("pullRequests", "first: 100 states: [OPEN]", `${HEAD} ${LAST_STATUS}`)));

/** The open issues that have any of the labels. */
export async function readOpenIssues(api: Api, labels: readonly string[]): Promise<Issue[]> {
  const raws = await findAll(
    api,
    search("issues", `first: 100 states: [OPEN] labels: ${JSON.stringify(labels)}`, ISSUE),
  );
  return Promise.all(raws.map((raw) => parseIssue(api, raw)));
}

const threadSchema = z.object({
  id: z.string(),
  isResolved: z.boolean(),
  comments: listOf(z.object({ author: actor, pullRequestReview: z.object({ body: z.string() }).nullable() })),
});

/** A pull request's review threads, each with its first comments. */
export async function readThreads(api: Api, number: number): Promise<z.infer<typeof threadSchema>[]> {
  const fields = `id isResolved comments(first: 20) { nodes { author ${ACTOR} pullRequestReview { body } } }`;
  const more = async (after: string): Promise<Page> => {
    const text = `pullRequest(number: ${number}) { reviewThreads(first: 100 ${after}) { ${PAGE} nodes { ${fields} } } }`;
    return (await query<{ pullRequest: { reviewThreads: Page } }>(api, text)).pullRequest.reviewThreads;
  };
  return z.array(threadSchema).parse(await allPages(more));
}
