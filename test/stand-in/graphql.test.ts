import { expect, test } from "vitest";
import { at, shop } from "./shop.js";

const ask = async (octokit, fields) =>
  (await octokit.graphql(`{ repository(owner: "acme", name: "shop") { ${fields} } }`)).repository;

test("an issue is read with its comments and timeline, page by page", async () => {
  const { repo, octokit, api, admin } = await shop();
  const issue = admin.openIssue({ body: "Plan", labels: ["go"] });
  admin.editComment(admin.comment(issue, "First"), "Edited");
  await api.issues.createComment({ ...at, issue_number: 1, body: "Second" });
  admin.close(issue);
  const comments = (paging) => `comments(${paging}) {
    pageInfo { hasNextPage endCursor } nodes { body viewerDidAuthor author { __typename login } editor { login } } }`;

  const first = await ask(
    octokit,
    `defaultBranchRef { name target { oid } } ref(qualifiedName: "refs/heads/none") { name }
     issue(number: 1) { state stateReason lastEditedAt parent { number } ${comments("first: 1")}
       timelineItems(last: 9, itemTypes: [LABELED_EVENT, CLOSED_EVENT]) {
         nodes { __typename ... on LabeledEvent { id createdAt actor { login } label { name } } } } }`,
  );
  expect(first).toMatchObject({
    defaultBranchRef: { name: "main", target: { oid: repo.git.tip("main") } },
    ref: null,
    issue: {
      state: "CLOSED",
      stateReason: "COMPLETED",
      lastEditedAt: null,
      parent: null,
      comments: { pageInfo: { hasNextPage: true }, nodes: [{ body: "Edited", editor: { login: "admin" } }] },
      timelineItems: { nodes: [{ actor: { login: "admin" }, label: { name: "go" } }, { __typename: "ClosedEvent" }] },
    },
  });
  const after = first.issue.comments.pageInfo.endCursor;
  const second = await ask(octokit, `issue(number: 1) { ${comments(`first: 1, after: "${after}"`)} }`);
  expect(second.issue.comments).toMatchObject({
    pageInfo: { hasNextPage: false },
    nodes: [{ viewerDidAuthor: false, author: { __typename: "Bot", login: "github-actions" } }],
  });
});

test("a pull request is read with its reviews, and made ready", async () => {
  const { octokit, api, repo, admin } = await shop();
  const oid = admin.push("work", { "b.txt": "b\n" });
  const { data } = await api.pulls.create({ ...at, title: "Work", head: "work", base: "main", draft: true });
  const comments = [{ path: "b.txt", line: 1, body: "Why?" }];
  admin.review(repo.pull(1), "REQUEST_CHANGES", { comments });
  await octokit.graphql(
    "mutation ($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }",
    { id: data.node_id },
  );

  const { pullRequests } = await ask(
    octokit,
    `pullRequests(headRefName: "work", states: [OPEN], first: 5) { nodes { isDraft headRefOid mergeCommit { oid }
       reviews(last: 9) { nodes { state commit { oid } comments(first: 9) { nodes { path line body } } } } } }`,
  );
  const review = { state: "CHANGES_REQUESTED", commit: { oid }, comments: { nodes: comments } };
  expect(pullRequests.nodes).toEqual([
    { isDraft: false, headRefOid: oid, mergeCommit: null, reviews: { nodes: [review] } },
  ]);
});

test("a query that GitHub refuses, or that the stand-in cannot answer, is an error", async () => {
  const { github, octokit, job, admin } = await shop();
  admin.openIssue();
  const refused = (fields, client = octokit) => expect(ask(client, fields)).rejects;

  await refused("nonsense").toThrow("Cannot query field");
  await refused("issue(number: 2) { id }").toMatchObject({ errors: [{ type: "NOT_FOUND" }] });
  await refused("issue(number: 1) { id }", job({})).toMatchObject({ errors: [{ type: "FORBIDDEN" }] });
  await refused("issues { nodes { id } }").toThrow("`first` or `last`");
  await refused("issues(first: 101) { nodes { id } }").toThrow("limit of 100");
  await refused(
    "pullRequests(first: 100) { nodes { reviews(first: 100) { nodes { comments(first: 100) { totalCount } } } } }",
  ).toThrow("500,000");
  expect(github.unknown).toEqual([]);
  await refused("issue(number: 1) { milestone { id } }").toThrow("does not implement Issue.milestone");
  expect(github.unknown).toHaveLength(1);
});
