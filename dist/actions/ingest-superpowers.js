require("../index.js").action("ingest-superpowers");
