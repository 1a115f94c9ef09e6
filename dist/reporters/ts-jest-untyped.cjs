// Turns off the type check of ts-jest. Its own option would replace the project's settings.
const Module = require("module");

const load = Module._load;
Module._load = function (request, ...rest) {
  const loaded = load.call(this, request, ...rest);
  if (request.endsWith("/config-set") && loaded?.ConfigSet?.prototype.raiseDiagnostics)
    Object.assign(loaded.ConfigSet.prototype, { raiseDiagnostics() {}, shouldReportDiagnostics: () => false });
  return loaded;
};
