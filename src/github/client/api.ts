import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import pRetry from "p-retry";

export type Octokit = ReturnType<typeof getOctokit>;

/** One repository, and a token for it. */
export interface Api {
  octokit: Octokit;
  /** Spread into a REST call. */
  repo: { owner: string; repo: string };
  name: string;
  url: string;
  token: string;
}

interface RequestError {
  status?: number;
  message: string;
  response?: { headers: Record<string, string | undefined> };
}

// The driver's job ends after 15 minutes.
const MAX_RATE_LIMIT_WAIT_MS = 8 * 60_000;
// Repeating one of these would post a duplicate, or fail because the first request had arrived.
const NOT_IDEMPOTENT = /^(POST .*\/(comments|issues|pulls|reviews|sub_issues|rulesets)|PUT .*\/merge)$/;

export const httpStatusOf = (error: unknown): number | undefined => (error as RequestError).status;
const isServerError = (error: unknown): boolean => (httpStatusOf(error) ?? 0) >= 500;

/** Undefined for a 404. */
export const ifFound = <Value>(request: Promise<Value>): Promise<Value | undefined> =>
  request.catch((error: unknown) => {
    if (httpStatusOf(error) !== 404) throw error;
    return undefined;
  });

/** For work with a request that is not safe to repeat. A repeat must first check whether that request arrived. */
export const retryOnServerError = <Value>(work: (isRepeat: boolean) => Promise<Value>): Promise<Value> =>
  pRetry((attempt) => work(attempt > 1), {
    retries: 2,
    minTimeout: 500,
    shouldRetry: ({ error }) => isServerError(error),
  });

/** How long GitHub asks us to wait. Undefined unless the error is a rate limit. */
function rateLimitWait({ status, message, response }: RequestError): number | undefined {
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return undefined;
  if (headers["retry-after"]) return Number(headers["retry-after"]) * 1000;
  const now = Date.parse(headers.date ?? "") || Date.now();
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - now) + 1000;
  return /rate limit/i.test(message) ? 60_000 : undefined;
}

/** GraphQL reports its rate limit with a status of 200. */
function throwIfLimited<Response extends { data: unknown }>(response: Response): Response {
  const { errors } = (response.data ?? {}) as { errors?: { type?: string; message: string }[] };
  const limit = errors?.find(({ type }) => type?.startsWith("RATE_LIMIT"));
  if (limit) throw Object.assign(new Error(limit.message), { status: 429, response });
  return response;
}

export function connect(name: string, token: string): Api {
  const [owner = "", repo = ""] = name.split("/");
  const { GITHUB_API_URL = "https://api.github.com", GITHUB_SERVER_URL = "https://github.com" } = process.env;
  const octokit = getOctokit(token, { baseUrl: GITHUB_API_URL });
  let waited = 0;
  octokit.hook.wrap("request", (request, options) => {
    // Later API versions drop fields from their answers.
    options.headers["x-github-api-version"] = "2022-11-28";
    return pRetry(async () => throwIfLimited(await request(options)), {
      retries: 3,
      minTimeout: 250,
      shouldRetry: async ({ error }) => {
        const wait = rateLimitWait(error);
        if (wait === undefined) return isServerError(error) && !NOT_IDEMPOTENT.test(`${options.method} ${options.url}`);
        if (waited + wait > MAX_RATE_LIMIT_WAIT_MS) return false;
        waited += wait;
        await sleep(wait);
        return true;
      },
    });
  });
  return { octokit, repo: { owner, repo }, name, url: `${GITHUB_SERVER_URL}/${name}`, token };
}

export const PAGE = "pageInfo { hasNextPage endCursor }";

export interface Page<Item = unknown> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: Item[];
}

/** A GraphQL query for fields of the repository. */
export async function query<Answer>({ octokit, repo }: Api, fields: string): Promise<Answer> {
  const text = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
  return (await octokit.graphql<{ repository: Answer }>(text, repo)).repository;
}

/** `more` gets the argument that asks for the next page, which is empty for the first. */
export async function allPages<Item>(
  more: (after: string) => Promise<Page<Item>>,
  first?: Page<Item>,
): Promise<Item[]> {
  let page = first ?? (await more(""));
  const items = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    page = await more(`after: ${JSON.stringify(page.pageInfo.endCursor)}`);
    items.push(...page.nodes);
  }
  return items;
}
