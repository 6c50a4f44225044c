/** This device's notifications: the browser's permission, and its subscription at the server. */

import { address, fullAddress, here } from "../core/address.js";
import { api, Refusal } from "../core/api.js";
import { preferences } from "../core/storage.js";
import { t } from "../core/words.js";

/** @typedef {"move" | "whisper" | "vote" | "table" | "result"} Kind */

/** @type {Kind[]} */
const EVERY_KIND = ["move", "whisper", "vote", "table", "result"];
const SUBSCRIPTIONS = "/guests/me/subscriptions";
/** With no internet, a browser can try to reach its push service for ever. */
const PATIENCE_MS = 15_000;

export const canNotify = () => window.isSecureContext && "Notification" in window;

export const isOn = () =>
  canNotify() && Notification.permission === "granted" && preferences.get("notify", false);

/** Alerts come even while the site is closed. */
export const isSubscribed = () => isOn() && preferences.get("subscription", "") !== "";

export const kinds = () => preferences.get("alert kinds", EVERY_KIND);

const ownPath = () => `${SUBSCRIPTIONS}/${preferences.get("subscription", "")}`;

/** Null if the server sends no alerts. @returns {Promise<string | null>} */
export const serverKey = async () => (await api("GET", "/alerts")).push_key;

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
const worker = async () => navigator.serviceWorker?.getRegistration(address("/"));

async function startWorker() {
  await navigator.serviceWorker.register(address("/service-worker.js"));
  return navigator.serviceWorker.ready;
}

/** Call this straight from a tap, or Safari refuses to ask. Without push, an open tab still notifies. */
export async function turnOn() {
  if (!canNotify()) {
    const message = t("This browser offers no notifications here. The chime still works.");
    throw new Refusal("insecure", message);
  }
  if ((await Notification.requestPermission()) !== "granted")
    throw new Refusal(
      "denied",
      t("Notifications are blocked. Allow them in the browser's settings."),
    );
  preferences.set("notify", true);
  await subscribe();
}

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** One change at a time, or a page's renewal could undo a tap. @param {() => Promise<void>} change */
function inTurn(change) {
  latest = latest.then(change, change);
  return latest;
}

const subscribe = () => inTurn(register);

export const turnOff = () =>
  inTurn(async () => {
    if (preferences.get("subscription", "")) await api("DELETE", ownPath());
    await forget();
  });

async function forget() {
  preferences.set("notify", false);
  preferences.set("subscription", null);
  const subscription = await (await worker())?.pushManager?.getSubscription();
  await subscription?.unsubscribe().catch(() => {});
}

async function register() {
  const registration = await startWorker().catch(() => null);
  const key = registration?.pushManager && (await serverKey());
  if (!key) return preferences.set("subscription", null);
  const late = new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const made = await Promise.race([subscriptionFor(registration.pushManager, key), late]).catch(
    () => {
      const message = t(
        "The browser could not reach its push service, so alerts come only while a table's tab is open.",
      );
      throw new Refusal("no_push", message);
    },
  );
  const { id } = await api("POST", SUBSCRIPTIONS, { ...made.toJSON(), kinds: kinds() });
  preferences.set("subscription", id);
}

/** @param {PushManager} manager @param {string} key */
async function subscriptionFor(manager, key) {
  const binary = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  const old = await manager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? []);
  if (old && oldKey.join() === applicationServerKey.join()) return old;
  await old?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** At each visit: the browser may have changed its subscription, or this device its guest. */
export async function renew() {
  try {
    await (isOn() ? subscribe() : turnOff());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "unauthorized") await forget();
  }
}

/** @param {Kind} kind @param {boolean} on */
export async function choose(kind, on) {
  const before = kinds();
  const wanted = (/** @type {Kind} */ one) => (one === kind ? on : before.includes(one));
  preferences.set("alert kinds", EVERY_KIND.filter(wanted));
  await subscribe().catch((error) => {
    preferences.set("alert kinds", before);
    throw error;
  });
}

/** Have the server send an alert. @returns {Promise<string | null>} How that ended, if it has. */
export async function sendTrial() {
  await api("POST", `${ownPath()}/trial`);
  for (let pause = 250; pause < 20_000; pause *= 2) {
    await new Promise((resume) => setTimeout(resume, pause));
    const { outcome } = await api("GET", ownPath()).catch(async (error) => {
      if (error.code === "not_found") await forget();
      throw error;
    });
    if (outcome) return outcome;
  }
  return null;
}

/** Announce a move from the page. The server's alert has the same tag, so only one shows.
 * @param {string} tableId @param {string} body */
export async function notifyOfMove(tableId, body) {
  if (!isOn() || !kinds().includes("move")) return;
  const url = fullAddress(here());
  const options = { body, tag: `move/${tableId}`, data: { url, at: Date.now() } };
  const throughWorker = async () => (await worker())?.showNotification(t("Your move"), options);
  if (isSubscribed()) return throughWorker();
  try {
    new Notification(t("Your move"), options).onclick = () => window.focus();
  } catch {
    await throughWorker(); // Phones have no other way.
  }
}

/** Take a table's alerts off the screen, now that it is in sight. @param {string} tableId */
export async function clearAlerts(tableId) {
  if (!isOn()) return;
  for (const alert of (await (await worker())?.getNotifications()) ?? [])
    if (alert.tag.endsWith(`/${tableId}`)) alert.close();
}
