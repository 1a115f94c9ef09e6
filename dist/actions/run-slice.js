require("../index.js").action("run-slice");
