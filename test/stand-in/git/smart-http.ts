import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { allows } from "../model/access.js";
import { refMoved } from "../model/refs.js";
import { protectedRefs, signedRefs } from "../model/rules.js";
import { GIT_ENV } from "./bare.js";

const HOOKS = fileURLToPath(new URL("hooks", import.meta.url));
export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/info\/refs|\/git-upload-pack|\/git-receive-pack)$/;
export const ASK_FOR_TOKEN = { status: 401, headers: { "www-authenticate": 'Basic realm="GitHub"' }, body: "" };

const refusal = (status, text) => ({ status, headers: { "content-type": "text/plain" }, body: Buffer.from(text) });

// In version 2 of the protocol, the first answer to a fetch lists no refs, so it is always the same.
let greeting;

export async function serveGit({ github, by, method, url, headers, bytes }) {
  const [, name, service] = GIT_PATH.exec(url.pathname);
  const repo = github.findRepo(name);
  const pushing = service === "/git-receive-pack" || url.searchParams.get("service") === "git-receive-pack";
  if (!repo || !allows(by, repo, pushing ? "contents:write" : "contents:read")) {
    if (!by) return ASK_FOR_TOKEN;
    if (!repo || !allows(by, repo, "contents:read")) return refusal(404, "Repository not found.");
    return refusal(403, `Permission to ${name}.git denied to ${by.actor.login}.`);
  }

  const isGreeting = method === "GET" && !pushing && headers["git-protocol"] === "version=2";
  if (isGreeting && greeting) return greeting;

  const updates = join(repo.git.path, `updates-${github.nextId()}`);
  const backend = spawn("git", ["-c", `core.hooksPath=${HOOKS}`, "http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      ...GIT_ENV,
      GIT_PROJECT_ROOT: repo.git.path,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: headers["git-protocol"],
      PATH_INFO: service,
      REQUEST_METHOD: method,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers["content-type"],
      CONTENT_LENGTH: String(bytes.length),
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
      UPDATES_FILE: updates,
      MAY_CHANGE_WORKFLOWS: String(allows(by, repo, "workflows:write")),
      SIGNED_REFS: pushing ? signedRefs(repo) : "",
      PROTECTED_REFS: pushing ? protectedRefs(repo).join("\n") : "",
    },
  });
  backend.stdin.on("error", () => undefined).end(bytes);
  const output = await buffer(backend.stdout);

  if (existsSync(updates)) {
    for (const line of readFileSync(updates, "utf8").trim().split("\n")) {
      const [before, after, ref] = line.split(" ");
      refMoved(repo, by, { ref, before, after });
    }
  }
  if (isGreeting) greeting = parseCgi(output);
  return parseCgi(output);
}

function parseCgi(output) {
  const end = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: parseInt(Status), headers, body: output.subarray(end + 4) };
}
