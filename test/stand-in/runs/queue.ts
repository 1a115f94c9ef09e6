import { runUnderAct } from "./act.js";

export class Queue {
  #waiting = [];
  #going = new Map();
  #added = 0;
  #error;

  constructor({ parallel, maxRuns }) {
    Object.assign(this, { parallel, maxRuns });
  }

  add(run) {
    if (++this.#added > this.maxRuns) {
      this.#error ??= new Error(`More than ${this.maxRuns} runs were started. Do the workflows loop? See maxRuns.`);
    }
    this.#waiting.push(run);
    // Later, so that the request or act that caused the run is whole first.
    queueMicrotask(() => this.#fill());
  }

  #fill() {
    while (!this.#error && this.#going.size < this.parallel && this.#waiting.length > 0) {
      const run = this.#waiting.shift();
      if (run.status !== "queued") continue;
      const going = runUnderAct(run)
        .catch((error) => (this.#error ??= error))
        .finally(() => {
          this.#going.delete(going);
          this.#fill();
        });
      this.#going.set(going, run);
    }
  }

  async #drain() {
    this.#fill();
    while (this.#going.size > 0) await Promise.race(this.#going.keys());
  }

  async idle() {
    await this.#drain();
    if (this.#error) throw this.#error;
  }

  async close() {
    this.#error ??= new Error("The stand-in was closed.");
    for (const run of this.#going.values()) run.kill?.();
    await this.#drain();
  }
}
