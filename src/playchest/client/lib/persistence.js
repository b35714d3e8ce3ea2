/** Ask the browser not to clear this site's storage by itself. Gives whether it has promised that. */
export async function askToPersist() {
  // eslint-disable-next-line compat/compat -- an older browser is not asked
  return Boolean(await navigator.storage?.persist?.().catch(() => false));
}
