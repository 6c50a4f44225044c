/**
 * Runs the client's modules. The server sends most in one file, and the rest in one for each folder.
 * @typedef {(own: ((path: string) => Promise<object>) & { meta: object }) => Promise<object>} Linked
 */

const base = new URL(".", import.meta.url);
/** @type {Map<string, Promise<{ default: Record<string, Linked> }>>} */
const folders = new Map();
/** @type {Map<string, Promise<object>>} */
const modules = new Map();

/** What fails is forgotten, so that it can be tried again.
 * @template T @param {Map<string, Promise<T>>} kept @param {string} key @param {() => Promise<T>} make */
function once(kept, key, make) {
  const made = kept.get(key) ?? make();
  kept.set(key, made);
  made.catch(() => kept.delete(key));
  return made;
}

/** @param {string} name @param {string} query */
async function find(name, query) {
  for (const folder of ["site", name.match(/^(games\/)?[^/]+(?=\/)/)?.[0] ?? "site"]) {
    const all = await once(folders, folder, () => import(`${base}linked/${folder}.js${query}`));
    if (all.default[name]) return all.default[name];
  }
}

/** A module's exports. @param {string} address @returns {Promise<object>} */
export function need(address) {
  const { pathname, search } = new URL(address);
  const name = pathname.slice(base.pathname.length);
  return once(modules, name, async () => {
    const linked = await find(name, search);
    const own = (/** @type {string} */ path) => need(new URL(path, address).href);
    // A plug-in's modules are served as they were written.
    return linked?.(Object.assign(own, { meta: { url: address } })) ?? import(address);
  });
}

if (!document.documentElement.hasAttribute("data-too-old")) need(`${base}main.js`);
