import type { Register } from "../report.js";
import { check } from "./check.js";
import { coverage } from "./coverage.js";
import { demo } from "./demo.js";
import { doctor } from "./doctor.js";
import { init } from "./init.js";
import { lint } from "./lint.js";
import { run } from "./run.js";
import { status } from "./status.js";
import { verify } from "./verify.js";

export const commands: Register[] = [demo, check, init, doctor, lint, run, status, coverage, verify];
