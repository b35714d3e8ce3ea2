import assert from "node:assert/strict";
import { test } from "node:test";
import { shadesOf } from "../../src/playchest/client/games/throttle/skin.js";

/** @param {number} value */
const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

test("a car's symbol has a contrast of 4.5 on any paint", () => {
  const steps = Array.from({ length: 18 }, (_, at) => at * 15);
  const paints = steps.flatMap((r) => steps.flatMap((g) => steps.map((b) => [r, g, b])));
  const contrasts = paints.map((paint) => {
    const [r, g, b] = paint.map((channel) => linear(channel / 255));
    const light = 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    const hex = paint.map((channel) => channel.toString(16).padStart(2, "0")).join("");
    return shadesOf(`#${hex}`).mark === "#fff" ? 1.05 / light : light / 0.05;
  });
  assert.ok(Math.min(...contrasts) >= 4.5);
});
