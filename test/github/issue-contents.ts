// What Slicegate shows on an issue of the stand-in.

export const labelsOf = (issue) => issue.labels.map(({ name }) => name).filter((name) => name.startsWith("slicegate:"));

const bodiesOf = (issue, kind) =>
  issue.comments.map(({ body }) => body).filter((body) => body.startsWith(`<!-- slicegate ${kind}`));

/** Without Markdown's escapes. */
const plain = (text) => text.replace(/\\(?=\W|_)|\u200b/g, "");

export const statusOf = (issue) => bodiesOf(issue, "status").map(plain).join("\n");
export const repliesOn = (issue) => bodiesOf(issue, "reply").map((body) => plain(body.slice(body.indexOf("\n") + 1)));

/** The command with which a reply says to confirm a rewind. */
export const commandIn = (reply) => /`(\/slicegate replan \S+)`/.exec(reply)[1];
