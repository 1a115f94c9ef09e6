import assert from "node:assert/strict";
import { test } from "node:test";
import { label } from "../src/label.mjs";

test("A book shows its title and author", () => {
  assert.equal(label({ title: "Emma", author: "Jane Austen" }), "Emma, by Jane Austen");
});
