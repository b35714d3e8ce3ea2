// What `make site` noted about this build.

/**
 * @typedef {object} Build
 * @property {object} catalogue The answer to /api/games.
 * @property {string} wheel The package that installs the server, beside index.html.
 * @property {number} bytes The size of Python's two files together.
 * @property {object} pyodide The `info` of its lock file, without which it does not start.
 */

/** @returns {Promise<Build>} */
export const readBuild = async () => (await fetch(new URL("build.json", import.meta.url))).json();
