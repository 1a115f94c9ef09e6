import { httpStatusOf } from "../github/client/api.js";
import { messageOf, SetupError } from "../outcome.js";

export interface Diagnosis {
  state: "ok" | "failed" | "unknown";
  detail: string;
  /** For a failure, how to mend it. For an unknown, how to let `doctor` see. */
  fix?: string;
}

export interface Check extends Diagnosis {
  name: string;
}

export const ok = (detail: string): Diagnosis => ({ state: "ok", detail });
export const failed = (detail: string, fix?: string): Diagnosis => ({ state: "failed", detail, fix });
export const unknown = (detail: string, fix?: string): Diagnosis => ({ state: "unknown", detail, fix });

export const OR_INIT = "Or run: slicegate init --yes";
export const ADMIN_TOKEN = "Run it with the token of an admin of the repository.";

/** A `SetupError` names its own fix. Any other error only shows that the check could not look. */
export function diagnosisOf(error: unknown): Diagnosis {
  if (error instanceof SetupError) return failed(error.message);
  const isDenied = [401, 403, 404].includes(httpStatusOf(error) ?? 0);
  return unknown(`This could not be read (${messageOf(error)}).`, isDenied ? ADMIN_TOKEN : "Run it again.");
}
