import { action } from "../index.js";
await action("ingest-superpowers");
