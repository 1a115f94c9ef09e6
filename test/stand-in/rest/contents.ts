import { basename } from "node:path";
import { z } from "zod";
import { found } from "../http/errors.js";
import { Reply, route } from "../http/route.js";

const MAX_INLINE_BYTES = 1024 * 1024;

const entryJson = ({ type, sha, path }) => ({
  type: type === "tree" ? "dir" : "file",
  name: basename(path),
  path,
  sha,
});

export default [
  route("GET ~/contents/{+path}", { needs: "contents:read", input: { ref: z.string().optional() } }, (request) => {
    const { repo, params, input, headers } = request;
    const commit = found(repo.git.commit(input.ref ?? "HEAD"));
    const path = params.path.replace(/\/$/, "");
    const entry = path ? found(repo.git.entries(commit, path)[0]) : { type: "tree" };
    if (entry.type === "tree") return repo.git.entries(commit, `${path || "."}/`).map(entryJson);

    const bytes = repo.git.bytes(commit, path);
    if (headers.accept?.includes(".raw")) {
      return new Reply(200, bytes, { "content-type": "application/vnd.github.raw; charset=utf-8" });
    }
    const inline =
      bytes.length > MAX_INLINE_BYTES
        ? { encoding: "none", content: "" }
        : { encoding: "base64", content: bytes.toString("base64").replace(/.{1,60}/g, "$&\n") };
    return { ...entryJson(entry), size: bytes.length, ...inline };
  }),
];
