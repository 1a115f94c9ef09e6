import { action } from "../index.js";
await action("tdd-review");
