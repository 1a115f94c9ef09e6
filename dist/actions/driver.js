require("../index.js").action("driver");
