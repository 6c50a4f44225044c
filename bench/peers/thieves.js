// This server's protocol. A table replays a recorded game from its seed, so the generator needs no
// rules and parses no views. SCRIPTS names a JSON file: {game, seats, games: [{seed, moves}]}.
const fs = require("node:fs");

const { game, seats, games } = JSON.parse(fs.readFileSync(process.env.SCRIPTS, "utf8"));
let guests;

/** @param {string} host @param {string} path @param {object} headers @param {object} body */
async function post(host, path, headers, body = {}) {
  const response = await fetch(`http://${host}/api/v1${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

/** @param {string} host @param {number} seat */
async function newGuest(host, seat) {
  const { token } = await post(host, "/guests", {}, { name: `Player ${seat}` });
  return { authorization: `Bearer ${token}` };
}

const TYPES = { patc: "update", snap: "state", erro: "refusal" };

module.exports = {
  seats,
  async open(host, table) {
    guests ??= Promise.all(Array.from({ length: seats }, (_, seat) => newGuest(host, seat)));
    table.headers = await guests;
    const { seed, moves } = games[table.id % games.length];
    const [first, ...rest] = table.headers;
    table.script = moves;
    table.length = moves.length;
    table.path = `/tables/${(await post(host, "/tables", first, { game, seed })).id}`;
    for (const guest of rest) await post(host, `${table.path}/seats`, guest);
    await post(host, `${table.path}/start`, first);
  },
  url: (host, table) => `ws://${host}/api/v1${table.path}/ws`,
  read: (_socket, buf) => TYPES[buf.latin1Slice(buf[8] === 32 ? 10 : 9, 14).slice(0, 4)],
  mover: (table) => table.script[table.seq][0],
  move: (table) => table.script[table.seq][1],
};
