// What a link brings along: the owner key from the launcher, an invitation, or a teacher's settings.

import { confirmed, tell } from "../screens/dialogs.js";
import { t, useLanguage } from "./language.js";
import { changeSettings, unpackSettings, wouldReplace } from "./settings.js";
import { holdOwnerKey } from "./tokens.js";
import { join } from "./transport.js";

/** Takes it out of the address, so that it is not bookmarked or passed on. */
export async function receiveLink() {
  const [, kind, value] = location.hash.match(/^#(owner|join|settings)=(.*)$/) ?? [];
  if (!kind) return;
  // Until joining has worked the code stays in the address, so trying again or reloading retries.
  if (kind === "join") return history.replaceState(null, "", `#/table/${await join(value)}`);
  history.replaceState(null, "", "#/");
  if (kind === "owner") {
    if (/^[\w-]+$/.test(value)) holdOwnerKey(value);
    return;
  }
  const incoming = unpackSettings(value);
  if (!incoming) return tell(t("link.damaged"));
  if (wouldReplace(incoming) && !(await confirmed(t("link.replace"), t("link.use")))) return;
  changeSettings(incoming);
  await useLanguage(incoming.language);
}
