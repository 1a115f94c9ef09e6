require("../index.js").action("tdd-review");
