import type { Register } from "../report.js";

export const lint: Register = () => undefined;
