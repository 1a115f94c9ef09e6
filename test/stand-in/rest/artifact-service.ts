// What @actions/artifact calls within its own run: a Twirp service, and Azure's block storage behind signed addresses.
import { randomInt, randomUUID } from "node:crypto";
import { found, Refusal } from "../http/errors.js";
import { jsonOf, Reply } from "../http/route.js";
import { blobUrl } from "./artifacts.js";

const SERVICE = "/twirp/github.actions.results.api.v1.ArtifactService/";

const rpc = (name, handle) => ({
  matches: ({ method, url }) => method === "POST" && url.pathname === SERVICE + name,
  serve(request) {
    const { by } = request;
    const input = jsonOf(request);
    if (by?.kind !== "runtime") throw new Refusal(401, "A runtime token is needed");
    if (input.workflow_run_backend_id !== String(by.run.id)) throw new Refusal(403, "This token is of another run");
    return new Reply(200, handle(by.run, input, request.github));
  },
});

const blob = (verb, handle) => ({
  matches: ({ method, url }) => method === verb && url.pathname.startsWith("/blobs/artifacts/"),
  serve: (request) => handle(found(request.github.blobs.get(request.url.pathname.split("/").at(-1))), request),
});

const named = (run, name) => run.artifacts.find((artifact) => artifact.name === name);

export default [
  rpc("CreateArtifact", (run, { name, mime_type, expires_at, workflow_job_run_backend_id: job }, github) => {
    if (run.repo.storageIsFull) throw new Refusal(403, "insufficient usage to create artifact");
    if (named(run, name)) throw new Refusal(409, "an artifact with this name already exists on the workflow run");
    const upload = { run, job, name, type: mime_type, expiresAt: expires_at, key: randomUUID(), blocks: new Map() };
    github.blobs.set(upload.key, upload);
    return { ok: true, signed_upload_url: `${blobUrl(upload)}?sig=${randomUUID()}` };
  }),

  rpc("FinalizeArtifact", (run, { name, size, hash }, github) => {
    const upload = found([...github.blobs.values()].findLast((one) => one.run === run && one.name === name));
    if (upload.bytes?.length !== Number(size)) throw new Refusal(400, "The size is not that of the upload");
    if (!upload.id) {
      // Ids are not in time order.
      const id = randomInt(1, 1000) * 1e8 + github.nextId();
      run.repo.artifacts.push(Object.assign(upload, { id, digest: hash, createdAt: github.clock.now() }));
    }
    return { ok: true, artifact_id: String(upload.id) };
  }),

  rpc("ListArtifacts", (run, { name_filter, id_filter }) => ({
    artifacts: run.artifacts
      .filter(({ name, id }) => name === (name_filter ?? name) && id === Number(id_filter ?? id))
      .map(({ id, job, name, bytes, createdAt, digest }) => ({
        workflow_run_backend_id: String(run.id),
        workflow_job_run_backend_id: job,
        database_id: String(id),
        name,
        size: String(bytes.length),
        created_at: createdAt,
        digest,
      })),
  })),

  rpc("GetSignedArtifactURL", (run, { name }) => ({ signed_url: blobUrl(found(named(run, name))) })),

  rpc("DeleteArtifact", (run, { name }) => {
    const artifact = found(named(run, name));
    run.repo.artifacts.splice(run.repo.artifacts.indexOf(artifact), 1);
    return { ok: true, artifact_id: String(artifact.id) };
  }),

  blob("PUT", (upload, { url, bytes }) => {
    if (url.searchParams.get("comp") === "block") upload.blocks.set(url.searchParams.get("blockid"), bytes);
    else {
      const ids = [...bytes.toString().matchAll(/<Latest>([^<]*)</g)];
      upload.bytes = Buffer.concat(ids.map(([, id]) => upload.blocks.get(id)));
    }
    return new Reply(201);
  }),

  blob(
    "GET",
    ({ bytes, type, name }) =>
      new Reply(200, bytes, {
        "content-type": type,
        "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
      }),
  ),
];
