import { familyOf, reviewsOwnFamily } from "../agents/family.js";
import type { Team } from "../agents/types.js";
import { byHand } from "../init/by-hand.js";
import { mayOpenPulls, missingLabels, type Hosted, type Secrets } from "../init/hosted.js";
import { secretsOf } from "../init/team.js";
import { labelsInput, passesSecret, secretLine, unusualLabels, usesApp, type Caller } from "../init/workflows.js";
import { labelRules, type Settings } from "../pipeline/config/settings.js";
import { nameOfAgent } from "../views/narrate.js";
import { ADMIN_TOKEN, failed, ok, OR_INIT, unknown, type Diagnosis } from "./check.js";

export function checkFamilies(team: Team): Diagnosis {
  const { builder, reviewer } = team;
  if (!reviewsOwnFamily(team)) return ok(`${nameOfAgent(builder)} builds, and ${nameOfAgent(reviewer)} reviews.`);
  return failed(
    `The ${familyOf(reviewer)} family reviews its own code. The settings allow it, but slicegate/review is never posted.`,
    "Set agents.reviewer to an agent of another family.",
  );
}

export async function checkActions({ api }: Hosted, caller?: Caller): Promise<Diagnosis> {
  const { enabled } = (await api.octokit.rest.actions.getGithubActionsPermissionsRepository(api.repo)).data;
  if (!enabled) return failed("GitHub Actions is turned off.", "Turn it on under Settings, Actions, General.");
  if (usesApp(caller)) return ok("Actions is on, and a GitHub App opens the pull requests.");
  if (await mayOpenPulls(api)) return ok("Actions is on, and may open pull requests.");
  return failed("Actions may not open pull requests.", `${byHand.pulls} ${OR_INIT}`);
}

export function checkSecrets({ names, complete }: Secrets, team: Team, caller?: Caller): Diagnosis {
  const wanted = secretsOf(team).flatMap(({ name, needed }) => (needed || names.includes(name) ? name : []));
  const withheld = wanted.filter((name) => caller && !passesSecret(caller, name));
  if (withheld.length > 0) {
    return failed(
      `${caller?.workflow.path} does not pass on ${withheld.join(" and ")}.`,
      `Add under its \`secrets:\` ${withheld.map(secretLine).join(" and ")}`,
    );
  }
  const missing = wanted.filter((name) => !names.includes(name));
  if (missing.length > 0) {
    return complete
      ? failed(`Not set: ${missing.join(", ")}.`, byHand.secrets(missing))
      : unknown(`The token may not list the secrets, so ${missing.join(" and ")} may be missing.`, ADMIN_TOKEN);
  }
  return ok(wanted.length > 0 ? `Set: ${wanted.join(", ")}. Their values cannot be checked.` : "The agents need none.");
}

export async function checkLabels({ api }: Hosted, settings: Settings, caller?: Caller): Promise<Diagnosis> {
  // The input is itself a JSON list in a string, so here the quotes around each name are escaped.
  const input = JSON.stringify(caller?.job.with?.labels ?? "").toLowerCase();
  const ignored = unusualLabels(settings).filter(
    (name) => caller?.job.uses && !input.includes(`"${name.toLowerCase()}\\"`),
  );
  if (ignored.length > 0) {
    return failed(
      `${caller?.workflow.path} starts nothing for ${ignored.join(", ")}.`,
      `Add under its \`with:\` ${labelsInput(unusualLabels(settings))}`,
    );
  }
  const wanted = [...labelRules(settings.labels).keys()];
  const missing = await missingLabels(api, wanted);
  if (missing.length === 0) return ok(`${wanted.join(", ")} exist.`);
  return failed(`Missing: ${missing.join(", ")}.`, `${byHand.labels(missing)} ${OR_INIT}`);
}
