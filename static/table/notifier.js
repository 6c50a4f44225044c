/** A service worker with one job: a tap on "Your move" brings the table forward. */

const { clients } = /** @type {any} */ (globalThis);

addEventListener("notificationclick", (/** @type {any} */ event) => {
  const address = event.notification.data;
  const show = (/** @type {any[]} */ tabs) =>
    tabs.find((tab) => tab.url === address)?.focus() ?? clients.openWindow(address);
  event.notification.close();
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then(show));
});
