import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import pRetry from "p-retry";
import { SetupError } from "../outcome.js";

export type Octokit = ReturnType<typeof getOctokit>;

/** One repository, and a token for it. */
export interface Api {
  octokit: Octokit;
  /** Spread into a REST call. */
  at: { owner: string; repo: string };
  name: string;
  url: string;
  token: string;
}

interface Failed {
  status?: number;
  message: string;
  response?: { headers: Record<string, string | undefined> };
}

const MAX_RATE_LIMIT_WAIT_MS = 10 * 60_000;
// A second one of these would make a second thing. The next wake-up looks whether the first arrived.
const CREATES = /\/(comments|issues|pulls|reviews|sub_issues|rulesets)$/;

export const statusOf = (error: unknown): number | undefined => (error as Failed).status;

/** How long GitHub asks for, if this is a rate limit. */
function rateLimitWait({ status, message, response }: Failed): number | undefined {
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return undefined;
  if (headers["retry-after"]) return Number(headers["retry-after"]) * 1000;
  const now = Date.parse(headers.date ?? "") || Date.now();
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - now) + 1000;
  return /rate limit/i.test(message) ? 60_000 : undefined;
}

export function connect(name: string, token: string): Api {
  const [owner = "", repo = ""] = name.split("/");
  const { GITHUB_API_URL = "https://api.github.com", GITHUB_SERVER_URL = "https://github.com" } = process.env;
  const octokit = getOctokit(token, { baseUrl: GITHUB_API_URL });
  octokit.hook.wrap("request", (request, options) => {
    // Later versions drop `merge_commit_sha`.
    options.headers["x-github-api-version"] = "2022-11-28";
    const isRepeatable = options.method !== "POST" || !CREATES.test(options.url);
    return pRetry(() => request(options), {
      retries: 3,
      minTimeout: 500,
      shouldRetry: async ({ error }) => {
        const wait = rateLimitWait(error);
        if (wait === undefined) return isRepeatable && (statusOf(error) ?? 0) >= 500;
        if (wait > MAX_RATE_LIMIT_WAIT_MS)
          throw new SetupError("GitHub's rate limit is used up. Nothing is lost: the next sweep goes on.");
        await sleep(wait);
        return true;
      },
    });
  });
  return { octokit, at: { owner, repo }, name, url: `${GITHUB_SERVER_URL}/${name}`, token };
}
