import { useState } from "preact/hooks";
import { useOneAtATime } from "../lib/hooks.js";
import { sleep } from "../lib/waiting.js";
import { toastError } from "../state/messages.js";
import { sendMove, unsentMoves } from "../state/moves.js";

/** Bots may answer faster than a finger can tap twice, and the second tap must not become the next move. */
const DOUBLE_TAP_MS = 400;

/** @typedef {ReturnType<typeof useMoves>} Moves */

/**
 * What the player can do now. It all comes from `legal_moves`: the client knows no rules.
 * @param {Api.Game} game
 * @param {boolean} isBehind whether a later view is yet to be shown
 */
export function useMoves(game, isBehind) {
  const { isBusy, run } = useOneAtATime();
  const [willCallUno, setWillCallUno] = useState(false);
  const unsent = unsentMoves.value[game.id]?.move;
  const isLocked = isBusy || isBehind || Boolean(unsent);
  const legal = game.you?.legal_moves ?? [];

  /** @template {Api.Move["type"]} Type  @param {Type} type */
  const ofType = (type) =>
    /** @type {Extract<Api.Move, {type: Type}>[]} */ (legal.filter((move) => move.type === type));

  /** @param {Api.Move | undefined} move */
  function make(move) {
    if (!move || isLocked) return;
    const whole = move.type === "play" && willCallUno ? { ...move, uno: true } : move;
    run(async () => {
      await Promise.all([sendMove(game, whole), sleep(DOUBLE_TAP_MS)]);
      if (move.type === "play") setWillCallUno(false);
    }).catch(toastError);
  }

  /** Calls at once if the call is overdue, and otherwise with the next card played. */
  function pressUno() {
    const [lateCall] = ofType("call_uno");
    if (lateCall) make(lateCall);
    else setWillCallUno(!willCallUno);
  }

  /** @param {Api.Card} card */
  const playsOf = (card) => ofType("play").filter((move) => move.card === card);

  return { ofType, playsOf, make, pressUno, willCallUno, isLocked, unsent };
}
