// A grown-up's note on a session. It is stored as it is typed.

import { changeSession, childWith, nameOf, session } from "../../app/children.js";
import { t } from "../../app/language.js";
import { h } from "../../lib/dom.js";
import { notesOf, storeNote } from "./store.js";

/** @import { Note } from "./store.js" */

const MAX_LENGTH = 2000;

/** @type {(child: string, session: string, at: number) => Note} */
export const blankNote = (child, session, at) => ({
  id: `${child} ${session}`,
  child,
  session,
  at,
  text: "",
});

/** @type {(label: string, note: Note, onChange?: () => void) => HTMLElement} It changes the note. */
export function noteField(label, note, onChange) {
  const oninput = () => {
    note.text = area.value.trim();
    storeNote({ ...note });
    onChange?.();
  };
  const area = h("textarea", { rows: 2, maxlength: MAX_LENGTH, dir: "auto", oninput });
  area.value = note.text;
  return h("label", { class: "stacked" }, label, area);
}

/** One for each child in the session that is going on. */
export function runningNoteFields() {
  const { id = "", began = 0, children = [] } = session() ?? {};
  const fields = children
    .flatMap((each) => childWith(each) ?? [])
    .map(async (child) => {
      const stored = (await notesOf(child.id)).find((note) => note.session === id);
      const label = t("session.note", { name: nameOf(child) });
      return noteField(label, stored ?? blankNote(child.id, id, began), changeSession);
    });
  return Promise.all(fields);
}
