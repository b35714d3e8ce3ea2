// What a host asks about her guests.

import { keepCodes } from "../../app/tokens.js";
import { call } from "../../app/transport.js";

/** @import { Operations } from "../../app/api-types.js" */

/**
 * @param {string} table
 * @param {number} seat
 * @param {Operations["reseat"]["request"]["body"]} sitter An empty one is the host.
 */
export async function reseat(table, seat, sitter) {
  const { code } = await call("reseat", { table, parameters: { seat }, body: sitter });
  keepCodes(table, { [seat]: code ?? undefined });
}

/** @param {string} table */
export const invitations = (table) => call("invitations", { table });

/** @param {string} table */
export async function inviteOnlookers(table) {
  keepCodes(table, { onlookers: (await call("invite_onlookers", { table })).code ?? undefined });
}

/** @type {(token: string, member: string) => Promise<unknown>} */
export const removeGuest = (token, member) => call("remove_guest", { token, body: { member } });
