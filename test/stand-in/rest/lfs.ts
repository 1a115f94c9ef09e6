// Git LFS: the batch API, and the basic transfer of each object.
import { createHash } from "node:crypto";
import { found, Refusal } from "../http/errors.js";
import { jsonOf, Reply } from "../http/route.js";
import { demand } from "../model/access.js";

const PATH = /^\/([^/]+\/[^/]+)\.git\/info\/lfs\/objects\/(\w+)$/;
const oidOf = (content) => createHash("sha256").update(content).digest("hex");

/** Keeps `content` as a person's push would, and returns the pointer to commit. */
export function lfsPointer(repo, content) {
  repo.lfs.set(oidOf(content), Buffer.from(content));
  return `version https://git-lfs.github.com/spec/v1\noid sha256:${oidOf(content)}\nsize ${Buffer.byteLength(content)}\n`;
}

function batch(request, repo) {
  const { operation, objects } = jsonOf(request);
  demand(request.by, repo, operation === "upload" ? "contents:write" : "contents:read");
  const answer = ({ oid, size }) =>
    operation === "download" && !repo.lfs.has(oid)
      ? { oid, size, error: { code: 404, message: "Object does not exist on the server" } }
      : { oid, size, actions: { [operation]: { href: `${repo.url}.git/info/lfs/objects/${oid}` } } };
  return new Reply(200, { objects: objects.map(answer) }, { "content-type": "application/vnd.git-lfs+json" });
}

export default {
  matches: ({ url }) => PATH.test(url.pathname),
  serve(request) {
    const { github, url, method, by, bytes } = request;
    const [, name, oid] = PATH.exec(url.pathname);
    const repo = found(github.findRepo(name));
    if (oid === "batch") return batch(request, repo);
    demand(by, repo, method === "PUT" ? "contents:write" : "contents:read");
    if (method === "GET") return new Reply(200, found(repo.lfs.get(oid)));
    if (oidOf(bytes) !== oid) throw new Refusal(422, "The content is not that of the id");
    repo.lfs.set(oid, bytes);
    return new Reply(200);
  },
};
