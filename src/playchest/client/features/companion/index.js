// Help beside the real box.

/** @type {(name: string, gate?: "behind" | "beside") => import("../../app/features.js").Route} */
const route = (name, gate) => ({
  gate,
  load: async () => (await import("./screens.js")).screenNamed(name),
});

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["../../table/advice.css", "companion.css", "stand-in.css", "print.css"],
  routes: {
    companion: route("companion", "beside"),
    copy: route("copy", "beside"),
    print: route("print", "beside"),
    "my-box": route("my-box", "behind"),
    follow: route("follow"),
    "stand-in": route("stand-in"),
  },
  tasks: [{ name: "companion", icon: "flag", rank: 10, hasRoute: true }],
};
