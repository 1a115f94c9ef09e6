require("../index.js").action("check-change");
