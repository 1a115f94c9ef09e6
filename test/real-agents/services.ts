// Who may serve an API, by the first part of the path. Each takes the key only in the way that its docs give.
import { bedrock, completions, generateContent, messages, responses } from "./wire.js";

const bearer = (headers) => /^Bearer (.*)/.exec(headers.authorization)?.[1];
const onlyBearer = (headers) => !headers["x-api-key"] && bearer(headers);
const COPILOT_HEADERS = ["copilot-integration-id", "x-interaction-id", "x-initiator"];

export const services = {
  "": {
    wires: [messages, responses, completions, generateContent],
    key: (headers, wire) =>
      wire === messages ? headers["x-api-key"] : wire === generateContent ? headers["x-goog-api-key"] : bearer(headers),
    // The Gemini key is an unpaid one.
    allows: (model) => !/^gemini.*pro/.test(model),
  },
  "/subscription": {
    wires: [messages],
    key: (headers) => /\boauth-\d/.test(headers["anthropic-beta"]) && onlyBearer(headers),
  },
  "/gateway": { wires: [messages, responses, completions], key: onlyBearer },
  "/bedrock": { wires: [bedrock], key: onlyBearer },
  "/foundry": { wires: [messages], key: (headers) => !headers.authorization && headers["x-api-key"] },
  "/azure": {
    wires: [{ ...responses, route: /^\/openai\/responses\?api-version=preview$/ }],
    key: (headers) => !headers.authorization && headers["api-key"],
  },
  "/copilot": {
    wires: [completions, responses],
    key: (headers) => COPILOT_HEADERS.every((name) => headers[name]) && bearer(headers),
  },
};
