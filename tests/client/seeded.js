/** In place of `Math.random`. */
export function seeded(state = 1) {
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
