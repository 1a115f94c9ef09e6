import { action } from "../index.js";
await action("scenario-coverage");
