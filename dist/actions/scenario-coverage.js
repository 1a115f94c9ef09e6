require("../index.js").action("scenario-coverage");
