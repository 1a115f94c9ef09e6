import { action } from "../index.js";
await action("lint-slices");
