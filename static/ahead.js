/** Opens a table's socket while the rest of the page is still on its way. */

const { socket: path } = document.documentElement.dataset;
// A code in the address may be about to sign somebody in.
let socket =
  path && !location.hash ? new WebSocket(location.origin.replace("http", "ws") + path) : null;
/** @type {MessageEvent[]} */
const heard = [];
if (socket) socket.onmessage = (message) => heard.push(message);

/** That socket and what it has heard, for the first who asks. @param {string} address */
export function takeOver(address) {
  const taken = socket;
  socket = null;
  if (taken?.url === address && taken.readyState <= WebSocket.OPEN) return { socket: taken, heard };
  taken?.close();
  return { socket: new WebSocket(address), heard: [] };
}
