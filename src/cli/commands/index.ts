import type { Register } from "../report.js";
import { coverage } from "./coverage.js";
import { lint } from "./lint.js";
import { verify } from "./verify.js";

export const commands: Register[] = [lint, coverage, verify];
