import { action } from "../index.js";
await action("cross-model-review");
