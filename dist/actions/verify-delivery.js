require("../index.js").action("verify-delivery");
