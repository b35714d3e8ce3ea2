// Erasing a child's name from the tables that had it before this device knew her as a child.

import { practice, withoutChildsName } from "../../app/children.js";
import { ownTables } from "../../app/own-tables.js";
import { recall, remember } from "../../app/stored.js";
import { giveAlias } from "../../app/transport.js";

/** @type {Promise<void>} */
let erasing = Promise.resolve();

/** It looks again only once the names have changed, or a record has been opened. */
export function eraseChildrensNames() {
  erasing = erasing.then(erase).catch(() => {}); // the next screen tries again
}

async function erase() {
  const names = practice()
    .children.map(({ name }) => name)
    .filter(Boolean)
    .join("\n");
  if (names === recall("namesErased")) return;
  for await (const { handle, host, seats = [] } of names ? ownTables() : [])
    for (const [at, seat] of seats.entries()) {
      const { alias } = withoutChildsName(seat);
      if (host && seat.name && alias) await giveAlias(handle, at, alias);
    }
  remember("namesErased", names);
}
