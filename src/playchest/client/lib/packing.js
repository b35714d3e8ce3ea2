// A value as text that fits in a link.

/** Room for the longest list that can be pasted, in any script. */
const MAX_LENGTH = 250_000;

/** @param {unknown} value */
export function pack(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} packed
 * @returns {Record<string, any> | null} Null if it is no object, or was damaged on its way.
 */
export function unpack(packed) {
  if (packed.length > MAX_LENGTH) return null;
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    const found = JSON.parse(new TextDecoder().decode(bytes));
    return found?.constructor === Object ? found : null;
  } catch {
    return null;
  }
}
