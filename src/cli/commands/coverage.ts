import type { Register } from "../report.js";

export const coverage: Register = () => undefined;
