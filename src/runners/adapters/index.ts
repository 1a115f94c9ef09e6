import type { Adapter } from "../adapter.js";
import { cargoTest } from "./cargo-test.js";
import { goTest } from "./go-test.js";
import { jest } from "./jest.js";
import { maven } from "./maven.js";
import { minitest } from "./minitest.js";
import { nodeTest } from "./node-test.js";
import { pytest } from "./pytest.js";
import { rspec } from "./rspec.js";
import { vitest } from "./vitest.js";

/** Of two rivals for a folder, the earlier one wins. */
export const adapters: readonly Adapter[] = [vitest, jest, nodeTest, pytest, rspec, minitest, goTest, cargoTest, maven];

export const adapterOf = (name: string | undefined): Adapter | undefined => adapters.find((one) => one.name === name);
