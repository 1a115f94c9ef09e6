import { swapping } from "./kind.js";

/** `id === wanted` becomes `id !== wanted`. */
export const equality = swapping({ "==": "!=", "!=": "==", "===": "!==", "!==": "===" });
