// The latest view of each game that this page has seen. Every screen reads from here.

import { computed, signal } from "@preact/signals";
import { api, fetchAll } from "../api/client.js";
import { series } from "../lib/words.js";

export const games = signal(/** @type {Record<string, Api.Game>} */ ({}));
export const areGamesLoaded = signal(false);

/** The player's active games, the nearest deadline first. */
export const activeGames = computed(() =>
  Object.values(games.value)
    .filter((game) => game.status === "active" && game.you && mySeat(game)?.status !== "left")
    .sort((one, other) => deadlineOf(one) - deadlineOf(other)),
);

export const waitingGames = computed(() => activeGames.value.filter(isMyTurn));

/** @param {Api.Game} game */
export const mySeat = (game) => (game.you ? game.seats[game.you.seat] : null);

/** @param {Api.Game} game */
export const isMyTurn = (game) =>
  game.turn !== null && game.turn.seat === game.you?.seat && mySeat(game)?.status === "playing";

/** @param {Api.Game} game */
export const otherSeats = (game) => game.seats.filter(({ seat }) => seat !== game.you?.seat);

/** @param {Api.Game} game */
export function titleOf(game) {
  const names = otherSeats(game).map(({ player }) => player.username);
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  return game.name || `${game.you ? "With " : ""}${series(shown)}`;
}

/** Keeps a view, unless a later one arrived first.
 * @param {Api.Game} game */
export function keepGame(game) {
  const known = games.peek()[game.id];
  if (!known || known.version <= game.version) games.value = { ...games.peek(), [game.id]: game };
  return games.peek()[game.id];
}

/** @param {string} id */
export const loadGame = async (id) =>
  keepGame(await api("GET /games/{game_id}", { params: { game_id: id } }));

export async function loadActiveGames() {
  const active = await fetchAll("GET /games", { status: "active", limit: 100 });
  const endedMeanwhile = activeGames.peek().filter((known) => !active.some(({ id }) => id === known.id));
  active.forEach(keepGame);
  await Promise.all(endedMeanwhile.map(({ id }) => loadGame(id)));
}

export function forgetGames() {
  games.value = {};
  areGamesLoaded.value = false;
}

/** @param {Api.Game} game */
const deadlineOf = (game) => (game.turn?.deadline ? Date.parse(game.turn.deadline) : Number.MAX_SAFE_INTEGER);
