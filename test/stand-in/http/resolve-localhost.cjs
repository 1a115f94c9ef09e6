// Makes NAME.localhost resolve in Node, as it does by itself in git. Runs load this through NODE_OPTIONS.
const dns = process.getBuiltinModule("node:dns");

for (const api of [dns, dns.promises]) {
  const { lookup } = api;
  const patched = (host, ...rest) => lookup(host?.endsWith(".localhost") ? "127.0.0.1" : host, ...rest);
  api.lookup = Object.defineProperties(patched, Object.getOwnPropertyDescriptors(lookup));
}
