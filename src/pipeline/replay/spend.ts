import { count } from "../../text/plain.js";
import type { Rules } from "../record/approved.js";
import type { Call } from "../record/results.js";

export interface Spend {
  calls: number;
  tokens: number;
  usd: number;
  /** Calls that the sum above says nothing of. */
  unknownTokens: number;
  unknownUsd: number;
}

export function spendOf(calls: readonly Call[]): Spend {
  const spend = { calls: calls.length, tokens: 0, usd: 0, unknownTokens: 0, unknownUsd: 0 };
  for (const { tokens, usd } of calls) {
    if (tokens === undefined) spend.unknownTokens++;
    else spend.tokens += tokens;
    if (usd === undefined) spend.unknownUsd++;
    else spend.usd += usd;
  }
  return spend;
}

export function describeSpend({ calls, tokens, usd, unknownTokens, unknownUsd }: Spend): string {
  const figure = (text: string, unknown: number): string[] =>
    unknown === calls ? [] : [unknown > 0 ? `at least ${text}` : text];
  const known = [
    ...figure(`${tokens.toLocaleString("en-US")} tokens`, unknownTokens),
    ...figure(`$${usd.toFixed(2)}`, unknownUsd),
  ];
  return [count(calls, "agent call"), ...known, ...(calls > 0 && unknownUsd === calls ? ["cost unknown"] : [])].join(
    ", ",
  );
}

/** Why no further call may be made, if so. */
export function budgetReached(budget: Rules["budget"], calls: readonly Call[]): string | undefined {
  const spend = spendOf(calls);
  const key = (["calls", "tokens", "usd"] as const).find((figure) => spend[figure] >= budget[figure]);
  if (!key) return undefined;
  return `The budget of ${budget[key]} ${key} is reached (${describeSpend(spend)}). The work is kept. Raise budget.${key} in the settings.`;
}
