// Stands for `undici` in the build. The @actions clients import it at once, and need it only behind an HTTP proxy.
// Without one, Node's own fetch, which is undici too, does the same work and costs less to load.
const undici = () => require("./undici.cjs");

exports.fetch = (url, options) => (options?.dispatcher ? undici().fetch : fetch)(url, options);

exports.ProxyAgent = function ProxyAgent(options) {
  return new (undici().ProxyAgent)(options);
};
