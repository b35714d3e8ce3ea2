// The question at the grown-ups' gate.

export const DIGITS = 5;

/** A number to tap. No digit follows itself, so that a double tap can count once. */
export class GateQuestion {
  /** @type {number[]} */
  digits = [];
  /** @type {number[]} */
  tapped = [];

  constructor(random = Math.random) {
    while (this.digits.length < DIGITS) append(this.digits, 1 + Math.floor(random() * 9));
  }

  /**
   * Nothing tells right from wrong before the last digit.
   * @param {number} digit
   * @returns {"more" | "right" | "wrong"}
   */
  tap(digit) {
    append(this.tapped, digit);
    if (this.tapped.length < DIGITS) return "more";
    return this.tapped.join() === this.digits.join() ? "right" : "wrong";
  }
}

/**
 * @param {number[]} digits
 * @param {number} digit
 */
function append(digits, digit) {
  if (digit !== digits[digits.length - 1]) digits.push(digit);
}
