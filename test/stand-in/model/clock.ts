/** GitHub's time, in whole seconds. It runs ahead of the machine's as far as it must. */
export class Clock {
  #ahead = 0;
  #last = 0;

  now() {
    this.#last = Math.max(this.#last, Math.floor(Date.now() / 1000) + this.#ahead);
    return new Date(this.#last * 1000).toISOString().replace(".000", "");
  }

  /** Called before each act of a person, so that it is later than everything before it. */
  tick() {
    this.#last = Date.parse(this.now()) / 1000 + 1;
  }

  advance(seconds) {
    this.#ahead += seconds;
    this.#last += seconds;
  }
}
