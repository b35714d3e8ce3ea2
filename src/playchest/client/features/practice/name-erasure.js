// Erasing a child's name from the tables that had it before she was on the grown-ups' list.

import { childWith, isSameName, listedChildren, UNCONFIRMED } from "../../app/children.js";
import { ownTables } from "../../app/own-tables.js";
import { recall, remember } from "../../app/stored.js";
import { giveAlias } from "../../app/transport.js";

/** @type {Promise<void>} */
let erasing = Promise.resolve();

/** It looks again only once the names have changed, or a record has been opened. */
export function eraseChildrensNames() {
  erasing = erasing.then(erase).catch(() => {}); // the next screen tries again
}

/** @param {import("../../app/types.js").Seat} seat */
function aliasFor({ name, alias }) {
  const known = childWith(alias);
  if (known) return known.isListed ? alias : undefined;
  const namesake = listedChildren().find((child) => isSameName(child.name, name));
  return namesake && UNCONFIRMED + namesake.id;
}

async function erase() {
  const names = listedChildren()
    .map(({ name }) => name)
    .filter(Boolean)
    .join("\n");
  if (names === recall("namesErased")) return;
  for await (const { handle, host, seats = [] } of names ? ownTables() : [])
    for (const [at, seat] of seats.entries()) {
      const alias = host && seat.name && aliasFor(seat);
      if (alias) await giveAlias(handle, at, alias);
    }
  remember("namesErased", names);
}
