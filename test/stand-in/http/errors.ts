/** An answer with which GitHub refuses a request. */
export class Refusal extends Error {
  constructor(status, message, errors = undefined) {
    super(message);
    Object.assign(this, { status, errors });
  }
}

/** Something that GitHub may offer and the stand-in does not. Clients neither retry a 400 nor take it for "none". */
export class NotImplemented extends Refusal {
  constructor(what) {
    super(400, `The stand-in does not implement ${what}`);
  }
}

export const invalid = (message, details = {}) =>
  new Refusal(422, "Validation Failed", [{ code: "custom", message, ...details }]);

export function found(thing) {
  if (!thing) throw new Refusal(404, "Not Found");
  return thing;
}
