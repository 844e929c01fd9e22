// node server.js DATABASE_URL PORT
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const { game } = require("./game");

const [url, port] = process.argv.slice(2);
const db = new PostgresStore(url, { logging: false, pool: { max: 16 } });
const { app } = Server({ games: [game], db, origins: [] });

// Its own `run` listens on every address.
app.context.db.connect().then(() => app.listen(Number(port), "127.0.0.1", () => console.log("ready")));
