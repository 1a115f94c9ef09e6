import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratch, write } from "../support/repo.js";
import { shop } from "./shop.js";

// In a process of its own, because the client fixes the address of the API when it is loaded.
const JOBS = `
import client from "@actions/artifact";
const { folder, later, findBy, weakToken } = JSON.parse(process.argv[1]);
const refusal = (attempt) => attempt.then(() => "accepted", (error) => error.message);
const upload = () => client.uploadArtifact("record", [folder + "/a.txt"], folder);

await client.deleteArtifact((await upload(), "record"));
const { id, digest } = await upload();
const twice = await refusal(upload());
const own = await client.downloadArtifact(id, { path: folder + "/own", expectedHash: "sha256:" + digest });

Object.assign(process.env, later);
const unseen = await refusal(client.getArtifact("record"));
const weak = await refusal(client.getArtifact("record", { findBy: { ...findBy, token: weakToken } }));
const { artifact } = await client.getArtifact("record", { findBy });
await client.downloadArtifact(artifact.id, { path: folder + "/other", findBy });
console.log(JSON.stringify({ twice, mismatch: own.digestMismatch, unseen, weak }));
`;

test("the real client uploads, replaces and downloads, and needs actions: read for another run", async () => {
  const { github, repo, run } = await shop();
  const folder = scratch();
  write(folder, { "a.txt": "kept" });
  const later = repo.startRun();
  const token = later.token("open", { actions: "read" });
  const findBy = { token, workflowRunId: run.id, repositoryOwner: "acme", repositoryName: "shop" };
  const input = { folder, later: later.env("open"), findBy, weakToken: later.token("build", {}) };

  const args = ["--input-type=module", "--eval", JOBS, JSON.stringify(input)];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { ...run.env("close"), HOME: folder } });

  expect(JSON.parse(stdout.trim().split("\n").at(-1))).toEqual({
    twice: expect.stringContaining("already exists"),
    mismatch: false,
    unseen: expect.stringContaining("not found"),
    weak: expect.stringContaining("not accessible"),
  });
  for (const copy of ["own", "other"]) expect(readFileSync(join(folder, copy, "a.txt"), "utf8")).toBe("kept");
  expect(github.unknown).toEqual([]);
});
