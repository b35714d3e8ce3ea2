// After a game: whether it was luck.

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["../../table/advice.css", "review.css"],
  routes: {
    review: { gate: "beside", load: async () => (await import("./review.js")).reviewScreen },
  },
};
