import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { GitRepository } from "../driver/git-repository.js";
import type { RecordDraft } from "../driver/record-draft.js";
import type { Sealed } from "../driver/repository.js";
import { wake, type WakeResult } from "../driver/wake.js";
import type { Say, Workshop } from "../executor/workshop.js";
import type { Evidence } from "../pipeline/judge/evidence.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { redactSecrets } from "../secrets/secrets.js";
import { gather } from "../stages/gather.js";
import { runJobs } from "../stages/jobs.js";
import { Round } from "../stages/round.js";
import { journalOf } from "./journal.js";

/** Shows a run as it goes. */
export interface Progress {
  /** The entries from `first` on were sealed. */
  sealed(record: IssueRecord, first: number): void;
  /** What a round is doing now. */
  doing(round: string, line: string, tone?: "bad"): void;
  note(line: string): void;
}

export interface Laptop {
  repository: GitRepository;
  workshop: Workshop;
  holder: string;
  /** A folder inside `.git` for this issue's journal and transcripts. */
  home: string;
  progress: Progress;
}

interface Finished {
  lease: number;
  evidence: Evidence;
  discard: () => void;
}

async function carryOut({ workshop, home, progress }: Laptop, record: IssueRecord, lease: number): Promise<Finished> {
  const round = new Round(record, lease, workshop.store);
  const { journal, discard } = journalOf(home, round);
  const keepTranscript = async (name: string, text: string): Promise<void> => {
    await mkdir(join(home, "transcripts"), { recursive: true });
    await writeFile(join(home, "transcripts", `${name}.txt`), await redactSecrets(text));
  };
  const say: Say = (line, tone) => progress.doing(round.order.title, line, tone);
  const outputs = await runJobs({ round, workshop, journal, deadline: Infinity, say, keepTranscript });
  return { lease, evidence: await gather(round, outputs), discard };
}

/** Wakes the driver after each round, as the workflow does, until nothing is in flight or due. */
export async function runRounds(
  laptop: Laptop,
  begin: (draft: RecordDraft) => Promise<void> | void,
): Promise<WakeResult> {
  const { repository, holder, progress } = laptop;
  const inFlight = new Map<number, Promise<Finished>>();
  let finished: Finished | undefined;
  let known: Sealed | undefined;
  for (;;) {
    const woken = await wake({
      repository,
      now: () => new Date().toISOString(),
      observe: finished ? (draft) => void draft.attempt({ type: "close", holder, ...finished! }) : begin,
      lease: { holder, most: Infinity },
      known,
    });
    known = woken.sealed;
    finished?.discard();
    progress.sealed(known.record, woken.entriesBefore);
    for (const { lease } of woken.leased) {
      const round = carryOut(laptop, known.record, lease);
      // A round may fail while the driver is busy sealing another. The race below still sees it.
      round.catch(() => undefined);
      inFlight.set(lease, round);
    }
    if (inFlight.size === 0) return woken;
    finished = await Promise.race(inFlight.values());
    inFlight.delete(finished.lease);
  }
}
