import * as core from "@actions/core";
import { keyAmong } from "../agents/keys.js";
import { secretOfRole } from "../agents/names.js";
import { Workshop } from "../executor/workshop.js";
import { serverOrigin } from "../git/origin.js";
import type { Store } from "../git/store.js";
import { handOn, STORAGE_FULL } from "../github/client/artifacts.js";
import { Remote } from "../github/client/remote.js";
import { isBooked, readEvent } from "../github/inbound/event.js";
import { fetchRecord, receiveBuild, receiveSource, roundOf, type RoundInputs } from "../github/round-inputs.js";
import { parseBooking, parseTicket, ticketFor, type Ticket } from "../github/ticket.js";
import { resultOfError, SetupError, type Result } from "../outcome.js";
import { jobsOf } from "../pipeline/record/order.js";
import { runnerSandbox } from "../sandbox/runner.js";
import { redactSecrets, withoutKnownSecrets } from "../secrets/secrets.js";
import type { BuildOutput } from "../stages/outputs.js";
import { noJournal, type Job, type Round } from "../stages/round.js";
import { log } from "./log.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

// The job may last six hours. This leaves time for the set-up before, and for a last test run and the upload after.
const WORK_MS = 5 * 3_600_000;

export interface TicketedRound extends RoundInputs {
  ticket: Ticket;
  /** The repository that the workflow runs in. */
  remote: Remote;
}

const ownRepository = (store: Store): Remote =>
  new Remote(store, `${process.env.GITHUB_SERVER_URL}/${process.env.GITHUB_REPOSITORY}`, core.getInput("token"));

/** Agents can read the objects of `store`, and the record holds the blind tests. So it is fetched into `aside`. */
async function readTicket(store: Store, aside: Store, text: string): Promise<TicketedRound> {
  const ticket = isBooked(readEvent())
    ? await ticketFor(aside, ownRepository(aside), parseBooking(text), Number(process.env.GITHUB_RUN_ID))
    : parseTicket(text);
  if (!ticket)
    throw new SetupError(
      "This run has no work: it started twice, or another run took the round. Its close job starts whatever is due.",
    );
  const remote = ownRepository(store);
  if (ticket.source) return { ticket, remote, ...(await receiveSource(store, ticket, ticket.source)) };
  const record = await fetchRecord(aside, ownRepository(aside), ticket);
  return { ticket, remote, round: roundOf(store, ticket, record), source: remote };
}

/** The round that the input `ticket` names. Nothing of the agent's work is fetched yet. */
export async function ticketedRound(store: Store): Promise<TicketedRound> {
  const text = core.getInput("ticket", { required: true });
  const ticketed = await withStore((aside) => readTicket(store, aside, text));
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  const target = ticketed.round.state.approved.repository ?? GITHUB_REPOSITORY;
  store.origin = serverOrigin(`${GITHUB_SERVER_URL}/${target}`, core.getInput("token"));
  store.onLack = (line) => core.warning(line);
  return ticketed;
}

/** Fetches the round's commits, and the build job's if the input `build` has its receipt. */
export async function fetchWork({ round, source }: TicketedRound): Promise<BuildOutput | undefined> {
  await source.fetch(round.commits);
  const receipt = core.getInput("build");
  return receipt ? (await receiveBuild(round.store, receipt)).output : undefined;
}

export interface JobResult {
  output: unknown;
  result: Result;
  files?: Record<string, Buffer>;
  outputs?: Record<string, string>;
  /** The receipt of the install that it saved. */
  install?: string;
}

/** The key of the role that this job plays, and no other. */
function modelKeyOf(job: string, { order, state }: Round): string | undefined {
  const { build, reviews } = jobsOf(order);
  const role = job === "build" ? build?.role : reviews[0]?.role;
  const secret = role && secretOfRole(state.approved.rules.agents, role);
  return core.getInput("model-key") || (secret && keyAmong(core.getMultilineInput("model-keys"), secret));
}

/** Does one job's work in the sandbox, and uploads its output, or the set-up error that stopped it. */
export async function inSandbox(
  name: string,
  round: Round,
  work: (job: Job) => Promise<JobResult>,
): Promise<ActionAnswer> {
  const { store } = round;
  const transcripts: Record<string, string> = {};
  const keepTranscript = async (title: string, text: string): Promise<void> => {
    transcripts[`transcripts/${title}.txt`] = await redactSecrets(text);
  };
  // The agents' proxy reads the key from here. No command in the sandbox inherits it.
  const key = modelKeyOf(name, round);
  if (key) process.env.SLICEGATE_MODEL_KEY = key;
  const run = async (): Promise<JobResult> => {
    const sandbox = await runnerSandbox([store.objects]);
    const job = {
      round,
      workshop: new Workshop(store, sandbox),
      journal: noJournal,
      deadline: Date.now() + WORK_MS,
      say: log,
      keepTranscript,
    };
    return work(job).finally(() => sandbox.close());
  };
  let answer: ActionAnswer = STORAGE_FULL;
  const { receipt, isFull } = await handOn(store, name, async () => {
    try {
      const { output, result, files, outputs, install } = await run();
      answer = { ...result, outputs };
      const value = await withoutKnownSecrets({ output, install }, (secret) => store.holdsText(round.commits, secret));
      return { value, files: { ...transcripts, ...files } };
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      answer = resultOfError(error);
      return { value: { stop: answer }, files: transcripts };
    }
  });
  return isFull ? { ...STORAGE_FULL, outputs: { receipt } } : { ...answer, outputs: { ...answer.outputs, receipt } };
}
