import type { Api } from "./api.js";

export const PAGE = "pageInfo { hasNextPage endCursor }";

export interface Page<Item = unknown> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: Item[];
}

/** Asks for fields of the repository. */
export async function query<Answer>({ octokit, at }: Api, fields: string): Promise<Answer> {
  const text = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
  return (await octokit.graphql<{ repository: Answer }>(text, at)).repository;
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
