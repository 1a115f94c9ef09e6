import { action } from "../index.js";
await action("verify-delivery");
