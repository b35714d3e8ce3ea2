// Where other devices find this playchest.

/** @import { Network } from "./types.js" */

const isOnLoopback = () => /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const here = () => location.origin + location.pathname;

/**
 * Where links should lead: the best address for another device, or else this page's own.
 * @param {Network} network
 */
export const addressForOthers = (network) =>
  ((network.public || isOnLoopback()) && network.urls[0]) || here();

/** @param {Network} network */
export const isReachable = (network) => !isOnLoopback() || network.urls.length > 0;
