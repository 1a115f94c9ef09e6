import type { Adapter } from "../adapter.js";
import { jest } from "./jest.js";
import { nodeTest } from "./node-test.js";
import { vitest } from "./vitest.js";

/** Of two rivals for a folder, the earlier one wins. */
export const adapters: readonly Adapter[] = [vitest, jest, nodeTest];

export const adapterOf = (name: string | undefined): Adapter | undefined => adapters.find((one) => one.name === name);
