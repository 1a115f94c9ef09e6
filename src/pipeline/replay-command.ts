import type { EntryOf } from "./record.js";
import { noAttempts, type Attempts, type State } from "./state.js";

type Command = Pick<EntryOf<"command">, "command" | "text" | "digest" | "at">;

const idle = (state: State): Attempts[] =>
  [...Object.values(state.tasks), ...state.lanes.values()].filter(({ lease }) => lease === undefined);

/** What a person's words are for: an open question first, then whatever else has stopped. */
export const addressee = (state: State): Attempts | undefined =>
  idle(state).find(({ question }) => question) ?? idle(state).find(({ stop, refusal }) => stop ?? refusal);

function renew(attempts: Attempts): void {
  Object.assign(attempts, { used: {}, lost: 0, stop: undefined, question: undefined, refusal: undefined });
}

function tell(state: State, attempts: Attempts, text: string): void {
  const { question } = attempts;
  attempts.answers.push(question ? `Question: ${question}\nAnswer: ${text}` : text);
  renew(attempts);
  for (const lane of state.lanes.values()) {
    if (lane === attempts) Object.assign(lane, { asked: true, draft: lane.built ?? lane.draft, built: undefined });
  }
}

/** Before anything is built, a request for changes is about the drafts. */
export const canRedraft = (state: State): boolean =>
  state.plan?.drafted === true && state.lanes.size + state.landings.length + state.pieces.size === 0;

function redraft(state: State, { text, at }: Command): void {
  for (const name of ["spec", "plan"] as const) {
    if (!state[name]?.drafted) continue;
    state.tasks[name] = { ...noAttempts(), draft: state[name].text, answers: [...state.tasks[name].answers, text] };
    state[name] = undefined;
  }
  state.tasks.scenarios = noAttempts();
  Object.assign(state, { scenarios: undefined, works: [], plannedAt: at });
}

export function applyCommand(state: State, entry: Command): void {
  const { command, text, digest } = entry;
  state.paused = command === "pause" ? text : undefined;
  if (command === "approve" && digest) state.approvals.add(digest);
  if (command === "retry") {
    state.smokeFixes = 0;
    for (const attempts of idle(state)) renew(attempts);
    // A person's push is judged again as it stands, unless they asked for a fix.
    for (const lane of state.lanes.values()) if (lane.given && !lane.asked) lane.built = lane.given;
  }
  if (command !== "answer" && command !== "fix") return;

  const stopped = addressee(state);
  if (stopped && stopped !== state.tasks.assemble) tell(state, stopped, text);
  else if (canRedraft(state)) redraft(state, entry);
  else state.requests.push([text, ...state.tasks.assemble.feedback].join("\n\n"));
}
