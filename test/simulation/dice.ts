/** Seeded chance, so that a schedule is its seed. */
export class Dice {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** From 0 up to, but not including, `sides`. */
  roll(sides) {
    let mixed = (this.state = (this.state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % sides;
  }

  oneIn(sides) {
    return this.roll(sides) === 0;
  }

  pick(choices) {
    return choices[this.roll(choices.length)];
  }
}
