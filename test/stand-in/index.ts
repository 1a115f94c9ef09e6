import { getOctokit } from "@actions/github";
import { onTestFailed, onTestFinished } from "vitest";
import { startGitHub } from "./github.js";

/** A GitHub for one test. It closes when the test ends, and prints what happened if the test failed. */
export async function testGitHub(options = {}) {
  const github = await startGitHub(options);
  onTestFailed(() => console.error(github.report()));
  onTestFinished(() => github.close());
  return github;
}

export const octokitFor = (github, token) => getOctokit(token, { baseUrl: github.apiUrl });
