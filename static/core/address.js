/** The server's addresses. It may be hosted under a path, such as `/games`, and only this module knows. */

/** This file is `ROOT/static/VERSION/core/address.js`. */
const ROOT = new URL("../../..", import.meta.url).pathname.slice(0, -1);

/** Where the browser finds one of the server's paths, such as `/t/ID`. @param {string} path */
export const address = (path) => ROOT + path;

/** The same with scheme and host, to be copied or shared. @param {string} path */
export const fullAddress = (path) => location.origin + address(path);

/** @param {string} path */
export const socketAddress = (path) => fullAddress(path).replace("http", "ws");

/** The site as somebody would type it. @param {string} [origin] */
export const spokenAddress = (origin = location.origin) => new URL(origin).host + ROOT;

/** The server's path for this page, with no query. */
export function here() {
  const { pathname } = location;
  return `${pathname}/`.startsWith(`${ROOT}/`) ? pathname.slice(ROOT.length) || "/" : pathname;
}

/** Leave for another page. @param {string} path */
export const go = (path) => location.assign(address(path));

/** The same, and Back will not return here. @param {string} path */
export const goInstead = (path) => location.replace(address(path));

/** Change what the address bar shows, and stay. @param {string} path */
export const showAddress = (path) => history.replaceState(null, "", address(path));
