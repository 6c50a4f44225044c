/**
 * Apply the server's RFC 6902 operations to a copy of a view.
 * @template T @param {T} view @param {{ op: string, path: string, value?: unknown }[]} ops
 */
export function patched(view, ops) {
  const copy = structuredClone(view);
  for (const { op, path, value } of ops) {
    const parts = path.split("/").map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
    const key = /** @type {string} */ (parts.pop());
    const target = parts.slice(1).reduce((/** @type {any} */ node, part) => node[part], copy);
    if (Array.isArray(target) && op === "add") target.splice(Number(key), 0, value);
    else if (Array.isArray(target) && op === "remove") target.splice(Number(key), 1);
    else if (op === "remove") delete target[key];
    else target[key] = value;
  }
  return copy;
}
