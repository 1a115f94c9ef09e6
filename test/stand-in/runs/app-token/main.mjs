import { appendFileSync } from "node:fs";

const { env } = process;
const owner = env.INPUT_OWNER || env.GITHUB_REPOSITORY_OWNER;
const named = (env.INPUT_REPOSITORIES ?? "").split(/[\s,]+/).filter(Boolean);
// An owner alone means all of its repositories, and neither means this one.
const repositories =
  named.length > 0 || env.INPUT_OWNER ? named.map((name) => `${owner}/${name}`) : [env.GITHUB_REPOSITORY];
const permissions = Object.entries(env)
  .filter(([name, level]) => name.startsWith("INPUT_PERMISSION-") && level)
  .map(([name, level]) => [name.replace("INPUT_PERMISSION-", "").toLowerCase(), level]);

const response = await fetch(`${env.GITHUB_API_URL}/stand-in/app-token`, {
  method: "POST",
  body: JSON.stringify({
    clientId: env["INPUT_CLIENT-ID"],
    privateKey: env["INPUT_PRIVATE-KEY"],
    repositories,
    permissions: Object.fromEntries(permissions),
  }),
});
const { token, slug, message } = await response.json();
if (!response.ok) throw new Error(message);
console.log(`::add-mask::${token}`);
appendFileSync(env.GITHUB_OUTPUT, `token=${token}\napp-slug=${slug}\n`);
