import type { Adapter } from "../adapter.js";
import { ava } from "./ava.js";
import { borp } from "./borp.js";
import { bun } from "./bun.js";
import { cargoTest } from "./cargo-test.js";
import { django } from "./django.js";
import { goTest } from "./go-test.js";
import { gradle } from "./gradle.js";
import { jest } from "./jest.js";
import { maven } from "./maven.js";
import { minitest } from "./minitest.js";
import { mocha } from "./mocha.js";
import { nodeTest } from "./node-test.js";
import { playwright } from "./playwright.js";
import { pytest } from "./pytest.js";
import { rspec } from "./rspec.js";
import { tap } from "./tap.js";
import { tape } from "./tape.js";
import { vitest } from "./vitest.js";

/** Of two rivals for a folder, the earlier one wins. */
export const adapters: readonly Adapter[] = [
  vitest,
  jest,
  nodeTest,
  mocha,
  ava,
  borp,
  bun,
  tape,
  tap,
  playwright,
  django,
  pytest,
  rspec,
  minitest,
  goTest,
  cargoTest,
  maven,
  gradle,
];

export const adapterOf = (name: string | undefined): Adapter | undefined => adapters.find((one) => one.name === name);
