import { z } from "zod";
import { found, Refusal } from "../http/errors.js";
import { page, paged, Reply, route } from "../http/route.js";
import { runJson } from "../model/json.js";
import { findRun } from "./workflows.js";

const listing = { needs: "actions:read", input: { ...paged, name: z.string().optional() } };

export const blobUrl = ({ run, key }) => `${run.repo.github.apiUrl}/blobs/artifacts/${key}`;

function artifactJson({ id, name, bytes, digest, createdAt, run }) {
  const { head_sha, head_branch, repository, head_repository } = runJson(run);
  const repositories = { repository_id: repository.id, head_repository_id: head_repository.id };
  const workflow_run = { id: run.id, head_sha, head_branch, ...repositories };
  return { id, name, size_in_bytes: bytes.length, digest, expired: false, created_at: createdAt, workflow_run };
}

function list(request, artifacts) {
  const named = artifacts.filter(({ name }) => name === (request.input.name ?? name));
  return page(request, named.map(artifactJson).reverse(), "artifacts");
}

const findArtifact = ({ repo, params }) => found(repo.artifacts.find(({ id }) => id === Number(params.id)));

export default [
  route("GET ~/actions/artifacts", listing, (request) => list(request, request.repo.artifacts)),

  route("GET ~/actions/runs/{run}/artifacts", listing, (request) => list(request, findRun(request).artifacts)),

  route("GET ~/actions/artifacts/{id}/zip", { needs: "actions:read" }, (request) => {
    if (!request.by) throw new Refusal(401, "Requires authentication");
    return new Reply(302, undefined, { location: blobUrl(findArtifact(request)) });
  }),

  route("DELETE ~/actions/artifacts/{id}", { needs: "actions:write" }, (request) => {
    request.repo.artifacts.splice(request.repo.artifacts.indexOf(findArtifact(request)), 1);
    return new Reply(204);
  }),
];
