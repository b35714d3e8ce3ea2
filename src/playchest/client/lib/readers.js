// Readers of values that may be anything at all. Each gives undefined for what does not fit.

/**
 * @template Value
 * @typedef {(found: any) => Value | undefined} Reader
 */

/** @type {Reader<string>} */
export const text = (found) => (typeof found === "string" ? found : undefined);

/** @type {Reader<boolean>} */
export const flag = (found) => (typeof found === "boolean" ? found : undefined);

/** @type {Reader<number>} */
export const number = (found) => (typeof found === "number" ? found : undefined);

/** @type {Reader<number>} In milliseconds since 1970. */
export const moment = (found) =>
  new Date(number(found) ?? NaN).getTime() >= 0 ? found : undefined;

/** @type {Reader<number>} */
export const count = (found) => (Number.isInteger(found) && found >= 0 ? found : undefined);

/** @type {Reader<Record<string, any>>} */
export const object = (found) => (found?.constructor === Object ? found : undefined);

/** @type {<Value, const Usual>(read: Reader<Value>, usual: Usual) => (found: any) => Value | Usual} */
export const or = (read, usual) => (found) => read(found) ?? usual;

/**
 * Items that do not fit are left out.
 * @type {<Item>(read: Reader<Item>) => (found: any) => Item[]}
 */
export const listOf = (read) => (found) =>
  (Array.isArray(found) ? found : []).map(read).filter((item) => item !== undefined);

/**
 * Likewise.
 * @type {<Value>(read: Reader<Value>) => (found: any) => Record<string, Value | undefined>}
 */
export const mapOf = (read) => (found) => {
  const entries = Object.entries(object(found) ?? {}).map(([key, value]) => [key, read(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
};

/**
 * It fits only if every field does.
 * @type {<Fields>(fields: { [Name in keyof Fields]: Reader<Fields[Name]> }) => Reader<Fields>}
 */
export const shape = (fields) => (found) => {
  if (!object(found)) return undefined;
  const readers = Object.entries(/** @type {Record<string, Reader<unknown>>} */ (fields));
  const entries = readers.map(([name, read]) => [name, read(found[name])]);
  return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
};
