import { swapping } from "./kind.js";

/** `age >= 18` becomes `age > 18`. It survives where no test stands on the limit. */
export const boundary = swapping({ "<": "<=", "<=": "<", ">": ">=", ">=": ">" });
