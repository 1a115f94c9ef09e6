import type { Register } from "../report.js";

export const verify: Register = () => undefined;
