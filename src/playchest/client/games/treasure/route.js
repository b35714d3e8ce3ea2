// The way along the laid cards.

/** @type {Record<string, [number, number, string]>} A side's step, and the side that it meets. */
const STEPS = { N: [0, -100, "S"], E: [100, 0, "W"], S: [0, 100, "N"], W: [-100, 0, "E"] };

/**
 * The shortest from START to END. It is empty if there is none.
 * @param {import("./map.js").TreasureMap} map
 * @param {Record<string, string>} paths
 */
export function routeToEnd(map, paths) {
  const routes = new Map([[map.start, [map.start]]]);
  for (const [square, route] of routes) {
    const { x, y } = map.cornerOf(square);
    for (const [across, down, meets] of [...(paths[square] ?? "")].map((side) => STEPS[side])) {
      const next = Object.keys(paths).find(
        (other) => map.cornerOf(other).x === x + across && map.cornerOf(other).y === y + down,
      );
      if (next && paths[next].includes(meets) && !routes.has(next))
        routes.set(next, [...route, next]);
    }
  }
  return routes.get(map.end) ?? [];
}
