// A shedding game with the same deck and no action cards, so that it asks less than Lastcard's rules do.
const { INVALID_MOVE } = require("boardgame.io/core");

const DECK = Array.from({ length: 108 }, (_, card) => card);

const fits = (card, top) => card % 4 === top % 4 || card % 13 === top % 13;

function play({ G, playerID }, card) {
  const hand = G.hands[playerID];
  if (!hand.includes(card) || !fits(card, G.top)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.discards.push(G.top);
  G.top = card;
}

function draw({ G, playerID, random }) {
  if (!G.pile.length) [G.pile, G.discards] = [random.Shuffle(G.discards), []];
  G.hands[playerID].push(...G.pile.splice(-1));
}

const game = {
  name: "shed",
  disableUndo: true,
  setup({ random }) {
    const pile = random.Shuffle(DECK);
    return { hands: [pile.splice(-7), pile.splice(-7)], top: pile.pop(), pile, discards: [] };
  },
  moves: { play, draw },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.hands.some((hand) => !hand.length) || undefined,
  // One socket plays both seats, so that a move is answered with one view, as it is by Lastcard.
  playerView: ({ G, ctx }) => ({
    hand: G.hands[ctx.currentPlayer],
    cards: G.hands.map((hand) => hand.length),
    top: G.top,
    pile: G.pile.length,
  }),
};

module.exports = { game, fits };
