// What the player does: actions go to the server from here, and what became of them is told.

/** @import { Action, Move, Result, View } from "../protocol" */
/** @import { Board } from "./board.js" */
/** @import { Connection } from "./connection.js" */
import { announce } from "./screen.js";

export class Actions {
	#connection;
	/** @type {View | undefined} */
	#view;

	/**
	 * @param {Connection} connection
	 * @param {Board} _board
	 */
	constructor(connection, _board) {
		this.#connection = connection;
	}

	/**
	 * Must be called after each drawing of a view, since an action names the state that the player saw.
	 * @param {View} view
	 */
	drawn(view) {
		this.#view = view;
	}

	/** @param {Action} action */
	act = (action) => {
		const { tab, game, contest } = this.#view ?? {};
		return this.#connection.act({ tab, game: game?.id, contest: contest?.id, turn: game?.turn, hints: game?.hints, ...action });
	};

	/**
	 * @param {Move} move
	 * @param {number[]} _path
	 */
	async playMove(move, _path) {
		const result = await this.act({ verb: "move", ...move });
		if (!result.refused && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(12);
		report(result, "good");
	}
}

/**
 * Shows a result's lines. A stale action did nothing, and the view already shows why.
 * @param {Result} result
 * @param {"good" | "plain"} tone
 */
export function report({ lines, refused, stale }, tone = "plain") {
	if (lines && !stale) announce(lines, refused ? "bad" : tone);
}
