// One bounded run against a server on loopback: connect the tables, warm up, saturate, pace, check.
// bench/speed.py starts the server and reads the one JSON line that this prints. Linux only.
const assert = require("node:assert");
const fs = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const { parseArgs } = require("node:util");
const WebSocket = require("ws");
const game = require("./game");

const names = ["proto", "port", "pid", "pg-pid", "tables", "spares", "rate", "saturate", "pace"];
const { values: opt } = parseArgs({
  options: Object.fromEntries(names.map((name) => [name, { type: "string", default: "0" }])),
});
const toy = { seats: game.SEATS, mover: (table) => table.seq % game.SEATS };
const proto =
  opt.proto === "thieves" ? require("./thieves") : { ...toy, ...require("./protocols")[opt.proto] };
const host = `127.0.0.1:${Number(opt.port)}`;

const read = (path) => fs.readFileSync(path, "utf8");
const rssKb = (pid) => Number(/VmRSS:\s+(\d+)/.exec(read(`/proc/${pid}/status`))[1]);

/** User and system time of all threads, with living and reaped children. @param {string} pid */
function cpuUs(pid) {
  try {
    const ticks = read(`/proc/${pid}/stat`).split(") ")[1].split(" ").slice(11, 15);
    const children = read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean);
    return children.reduce(
      (sum, child) => sum + cpuUs(child),
      ticks.reduce((a, b) => a + +b, 0) * 1e4,
    );
  } catch {
    return 0; // There is no such process, or it exited between two reads.
  }
}

const tables = [];
/** The tables in play. A spare takes the place of one whose game has ended. */
let active = [];
let nextSpare = Number(opt.tables);
let latencies = [];
let inFlight = 0;
let closedLoop = false;
let derailed = 0;

function move(table) {
  if (table.retired || table.waiting) return;
  const seat = proto.mover(table);
  table.waiting = proto.seats;
  table.sentAt = performance.now();
  inFlight++;
  table.sockets[seat].send(proto.move(table, seat, table.seq % game.HAND));
}

function retire(table) {
  if (table.retired) return;
  if (table.waiting) inFlight--;
  table.retired = true;
  const spare = tables[nextSpare++];
  active = active.flatMap((other) => (other === table ? (spare ?? []) : other));
  if (spare && closedLoop) move(spare);
}

function onMessage(table, kind) {
  if (!active.length && !table.waiting) return; // Colyseus patches as each seat joins.
  if (table.retired) return;
  if (kind === "refusal" || !table.waiting) {
    derailed++; // A timed window closed by itself, so the recorded game no longer fits.
    retire(table);
  } else if (--table.waiting === 0) {
    latencies.push(performance.now() - table.sentAt);
    inFlight--;
    if (++table.seq === table.length) retire(table);
    else if (closedLoop) move(table);
  }
}

async function join(table) {
  await proto.open?.(host, table);
  for (let seat = 0; seat < proto.seats; seat++) {
    // Offers deflate as a browser does; the server decides.
    const options = { perMessageDeflate: { concurrencyLimit: 64 }, headers: table.headers?.[seat] };
    const socket = new WebSocket(await proto.url(host, table, seat), options);
    table.sockets.push(socket);
    table.frames.push([]);
    socket.on("close", (code) => assert.fail(`table ${table.id} seat ${seat} closed: ${code}`));
    await new Promise((ready) =>
      socket.on("message", (buf) => {
        if (table.id === 0) table.frames[seat].push(Buffer.from(buf));
        const kind = proto.read(socket, buf, table, seat);
        if (kind === "state") ready();
        else if (kind) onMessage(table, kind);
      }),
    );
  }
}

/** Every table always has one move in flight. @param {number} seconds */
async function saturate(seconds) {
  const end = performance.now() + seconds * 1000;
  closedLoop = true;
  active.forEach(move);
  // Stop early rather than run out of games: some must be left for the paced phase.
  const ample = () => !proto.open || nextSpare < tables.length;
  while (performance.now() < end && ample()) await sleep(20);
  closedLoop = false;
}

/** Seeded Poisson arrivals, tables in rotation; a busy table skips its go. @param {number} seconds */
async function pace(seconds) {
  const start = performance.now();
  for (let due = 0, turn = 0, seed = 12345; due < seconds * 1000 && active.length; turn++) {
    const wait = start + due - performance.now();
    if (wait > 0) await sleep(wait);
    if (active.length) move(active[turn % active.length]);
    seed = (seed * 48271) % 2147483647;
    due -= (Math.log(seed / 2147483647) * 1000) / Number(opt.rate);
  }
}

async function measure(phase, seconds) {
  const sample = () => ({
    us: performance.now() * 1000,
    server: cpuUs(opt.pid),
    pg: cpuUs(opt["pg-pid"]),
    generator: process.cpuUsage().user + process.cpuUsage().system,
    bytes: tables
      .flatMap((table) => table.sockets)
      .reduce((sum, socket) => sum + socket._socket.bytesRead, 0),
  });
  const before = sample();
  latencies = [];
  await phase(seconds);
  while (inFlight) await sleep(2);
  const after = sample();
  const used = (key) => after[key] - before[key];
  const sorted = Float64Array.from(latencies).sort();
  const moves = sorted.length;
  await sleep(200); // Let write-behind stores settle before the next phase.
  return {
    moves,
    began: (performance.timeOrigin + before.us / 1000) / 1000,
    per_second: (moves / used("us")) * 1e6,
    server_us: used("server") / moves,
    database_us: used("pg") / moves,
    generator_busy: used("generator") / used("us"),
    p50: sorted[Math.floor(moves * 0.5)],
    p99: sorted[Math.floor(moves * 0.99)],
    worst: sorted[moves - 1],
    bytes: used("bytes") / moves / proto.seats,
  };
}

/** Each seat of the toy game must end with exactly its own view. */
function check(table) {
  const state = game.setup();
  for (let seq = 0; seq < table.seq; seq++) game.play(state, seq % game.SEATS, seq % game.HAND);
  table.frames.forEach((frames, seat) => {
    assert.deepStrictEqual(proto.replay(frames, seat), game.view(state, seat));
  });
}

async function main() {
  const count = Number(opt.tables) + Number(opt.spares);
  setTimeout(
    () => assert.fail("the run timed out"),
    (90 + count / 5 + 2 * opt.saturate + +opt.pace) * 1000,
  );
  const idle = rssKb(opt.pid);
  for (let id = 0; id < count; id++)
    tables.push({ id, seq: 0, waiting: 0, sockets: [], frames: [] });
  for (let id = 0; id < count; id += 25) await Promise.all(tables.slice(id, id + 25).map(join));
  active = tables.slice(0, Number(opt.tables));

  if (+opt.saturate) await measure(saturate, opt.saturate / 2);
  const saturated = +opt.saturate ? await measure(saturate, +opt.saturate) : null;
  const paced = await measure(pace, +opt.pace);
  if (proto.replay) check(tables[0]);
  const connectionKb = (rssKb(opt.pid) - idle) / (count * proto.seats);
  console.log(JSON.stringify({ saturated, paced, derailed, connection_kb: connectionKb }));
  process.exit(0);
}

main();
