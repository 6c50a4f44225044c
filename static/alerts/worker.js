/** The service worker: it shows what is pushed, and a tap on that opens the table. It caches nothing. */

const { clients, registration, skipWaiting } = /** @type {any} */ (globalThis);

/** How soon after a page has announced a move the server's alert of the same one arrives. */
const ECHO_MS = 30_000;

const within = (/** @type {string} */ path) => new URL(path, registration.scope).href;

addEventListener("install", () => skipWaiting.call(globalThis));

// Every push must show something, or Safari ends the subscription.
addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data?.json())));

/** @param {{ title?: string, body?: string, path?: string, tag?: string, id?: number }} [alert] */
async function show({ title = "Thieves' Table", body, path = "", tag = "news", id } = {}) {
  const [shown] = await registration.getNotifications({ tag });
  const repeated = shown && (shown.data.id === id || Date.now() - shown.data.at < ECHO_MS);
  await registration.showNotification(title, {
    body,
    tag,
    renotify: !repeated,
    icon: within("static/latest/icons/icon-192.png"),
    badge: within("static/latest/icons/badge.png"),
    data: { url: within(path), id },
  });
}

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data.url));
});

/** @param {string} url */
async function bringForward(url) {
  /** @type {any[]} */
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  return tabs.find((tab) => tab.url.split(/[?#]/)[0] === url)?.focus() ?? clients.openWindow(url);
}
