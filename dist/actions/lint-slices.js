require("../index.js").action("lint-slices");
