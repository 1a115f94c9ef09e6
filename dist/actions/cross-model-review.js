require("../index.js").action("cross-model-review");
