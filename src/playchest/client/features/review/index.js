// After a game: whether it was luck.

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["review.css"],
  words: ["pages"],
  routes: {
    review: { gate: "beside", load: async () => (await import("./review.js")).reviewScreen },
  },
};
