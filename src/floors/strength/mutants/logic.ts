import { swapping } from "./kind.js";

/** `paid && packed` becomes `paid || packed`. It survives where no test has just one of the two. */
export const logic = swapping({ "&&": "||", "||": "&&", and: "or", or: "and" });
