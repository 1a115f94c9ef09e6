#!/usr/bin/env node
const { main } = await import("./cli/main.js");
await main(process.argv.slice(2));
