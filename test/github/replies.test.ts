import { expect, test } from "vitest";
import { userActionsOn } from "../../src/github/inbound/user-actions.js";
import { repliesDue } from "../../src/github/outbound/replies.js";
import { commandNames } from "../../src/pipeline/record/record.js";

const text = ".github/CODEOWNERS, says @bob <b>fixes #1";

test.each(commandNames)("/slicegate %s keeps its text whole, and gets a reply that does not repeat it", (command) => {
  const author = { __typename: "User", login: "ann" };
  const comment = { id: "comment-1", author, createdAt: "2026-01-01T00:00:00Z", body: `/slicegate ${command} ${text}` };
  const issue = { labels: [], comments: [comment] };
  const actions = userActionsOn(issue, [], []);
  expect(actions).toMatchObject([{ word: command, text }]);

  const entries = [{ type: "command", source: actions[0].source, command, text }];
  const [{ body }] = repliesDue(issue, { entries }, actions);
  expect(body).toMatch(/\n@ann [A-Z]/);
  expect(body).not.toMatch(/CODEOWNERS|@bob|<b>|#1/);
});
