/**
 * As `text.normalize(form)`, whose time is quadratic in a run of accents. So a run that no language
 * has is taken in pieces.
 * @param {string} text
 */
export const normalized = (text, form = "NFC") =>
  text.replace(/.*?\p{M}{30}|.+/gsu, (piece) => piece.normalize(form));
