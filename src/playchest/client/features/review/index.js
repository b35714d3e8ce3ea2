// After a game: whether it could have gone otherwise.

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["../../table/advice.css", "review.css"],
  routes: {
    review: { gate: "beside", load: async () => (await import("./review.js")).reviewScreen },
  },
};
