// node players.js DATABASE_URL GAMES IN_FLIGHT SECONDS PORT...: prints the moves stored in a second.
const { PostgresStore } = require("bgio-postgres");
const { createMatch } = require("boardgame.io/internal");
const { io } = require("socket.io-client");

const { game, fits } = require("./game");

const [url, ...numbers] = process.argv.slice(2);
const [games, inFlight, seconds, ...ports] = numbers.map(Number);
const db = new PostgresStore(url, { logging: false });
const secretOf = (id, player) => `${id}-${player}`;

function ask(socket, event, ...message) {
  return new Promise((resolve) => {
    socket.once(event, (id, answer) => resolve(answer));
    socket.emit(event, ...message);
  });
}

async function sitDown(number) {
  const id = `game-${number}`;
  const match = createMatch({ game, numPlayers: 2 });
  for (const player of [0, 1]) match.metadata.players[player].credentials = secretOf(id, player);
  await db.createMatch(id, match);
  const address = `http://127.0.0.1:${ports[number % ports.length]}/${game.name}`;
  const socket = io(address, { transports: ["websocket"], forceNew: true });
  return { id, socket, state: (await ask(socket, "sync", id, "0", secretOf(id, 0), 2)).state };
}

async function move(table) {
  const { G, ctx, _stateID } = table.state;
  const playerID = ctx.currentPlayer;
  const card = G.hand.find((held) => fits(held, G.top));
  const choice = card === undefined ? { type: "draw", args: [] } : { type: "play", args: [card] };
  const action = { type: "MAKE_MOVE", payload: { ...choice, playerID, credentials: secretOf(table.id, playerID) } };
  table.state = await ask(table.socket, "update", action, _stateID, table.id, playerID);
  if (table.state._stateID !== _stateID + 1) throw new Error(`A move in ${table.id} was refused.`);
}

const together = (work) => Promise.all(Array.from({ length: inFlight }, work));

async function play(tables, duration) {
  const stopAt = performance.now() + duration * 1000;
  let moves = 0;
  await together(async () => {
    while (performance.now() < stopAt && tables.length) {
      const table = tables.shift();
      await move(table);
      moves += 1;
      if (table.state.ctx.gameover === undefined) tables.push(table);
    }
  });
  return moves;
}

async function storedMoves() {
  const [[{ moves }]] = await db.sequelize.query(`SELECT sum((state->>'_stateID')::int) AS moves FROM "Games"`);
  return Number(moves);
}

async function main() {
  const tables = [];
  let seated = 0;
  await together(async () => {
    while (seated < games) tables.push(await sitDown(seated++));
  });
  await db.sequelize.query("ANALYZE");
  const warmUp = await play(tables, seconds / 3);
  const started = performance.now();
  const moves = await play(tables, seconds);
  const rate = (moves * 1000) / (performance.now() - started);
  // It answers before it stores. The writes still under way are not timed, but they must arrive.
  while ((await storedMoves()) < warmUp + moves) await new Promise((resolve) => setTimeout(resolve, 100));
  console.log(rate);
  process.exit();
}

main();
