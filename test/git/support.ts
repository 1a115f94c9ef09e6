import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Checkout } from "../../src/git/checkout.js";
import { LocalRepository } from "../../src/git/local-repository.js";
import { Store } from "../../src/git/store.js";
import { git, scratch } from "../support/repo.js";

/** A store over `repo`, or an empty one as on a runner. */
export async function storeOver(repo?: string) {
  const store = await Store.create(repo ? (await LocalRepository.open(repo)).shared : undefined);
  store.onLack = () => {};
  onTestFinished(() => store.close());
  return store;
}

export async function checkOut(store, head) {
  const checkout = new Checkout(store, scratch());
  await checkout.reset(head, head);
  const read = (path) => readFileSync(join(checkout.dir, path), "latin1");
  return { store, head, checkout, dir: checkout.dir, read };
}

export const checkOutHead = async (repo) => checkOut(await storeOver(repo), git(repo, "rev-parse", "HEAD"));

export function addSubmodule(repo, from, path) {
  git(repo, "-c", "protocol.file.allow=always", "submodule", "-q", "add", from, path);
  git(repo, "commit", "-qm", "Add a submodule");
}
