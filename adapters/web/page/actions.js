// What the player does: actions go to the server from here, and what became of them is told.

/** @import { Action, Move, Result, View } from "../protocol" */
/** @import { Board } from "./board.js" */
/** @import { Connection } from "./connection.js" */
/** @import { QueuedMove } from "./queue.js" */
import { newActionId } from "./connection.js";
import { Outbox } from "./outbox.js";
import { Queue } from "./queue.js";
import { announce } from "./screen.js";
import { say } from "./wording.js";

/** The verbs for which a second tap could cost something. */
const COSTLY = new Set(["hint", "undo", "join", "rematch"]);
const DOUBLE_TAP_MS = 600;
/** A move that has had no answer for this long is named in the outbox. */
const OVERDUE_MS = 1_000;

export class Actions {
	#connection;
	#board;
	#queue;
	#outbox = new Outbox();
	/** @type {View | undefined} */
	#view;
	/** @type {Set<QueuedMove>} */
	#overdue;
	/** The costly buttons whose tap is unanswered. */
	#unanswered = new Set();
	/** The costly buttons that were tapped a moment ago. */
	#justTapped = new Set();
	/**
	 * The refusals of the last moment that only the status line has told of.
	 * @type {Map<QueuedMove, Result>}
	 */
	#justRefused = new Map();

	/**
	 * Sends the moves that an earlier page of this link left waiting.
	 * @param {Connection} connection
	 * @param {Board} board
	 */
	constructor(connection, board) {
		this.#connection = connection;
		this.#board = board;
		this.#queue = new Queue(connection.linkId);
		this.#overdue = new Set(this.#queue.moves);
		for (const move of this.#queue.moves) this.#send(move);
	}

	/**
	 * Must be called after each drawing of a view, since an action names the state that the player saw.
	 * @param {View} view
	 */
	drawn(view) {
		this.#view = view;
		this.#showWaiting();
		// The end of the game or round that caused a refusal may arrive just after it.
		if (view.game && !view.game.ending) return;
		for (const [move, result] of this.#justRefused) this.#outbox.showAnswer(move.word, result);
		this.#justRefused.clear();
	}

	/**
	 * Sends an action other than a move. The second half of a double tap is not sent, and its result is stale.
	 * @param {Action} action
	 * @returns {Promise<Result>}
	 */
	act = async (action) => {
		const button = `${action.verb} ${this.#view?.tab} ${action.team}`;
		if (this.#unanswered.has(button) || this.#justTapped.has(button)) return { id: "", refused: true, stale: true };
		if (COSTLY.has(action.verb)) {
			this.#unanswered.add(button);
			this.#justTapped.add(button);
			setTimeout(() => this.#justTapped.delete(button), DOUBLE_TAP_MS);
		}
		const result = await this.#connection.act(this.#onDrawnView(action));
		this.#unanswered.delete(button);
		return result;
	};

	/**
	 * Queues a move, which is shown as waiting until the server has judged it.
	 * @param {Move} move
	 * @param {number[]} path the cells that were lit
	 */
	playMove(move, path) {
		const { grid } = this.#board;
		if (!grid) return;
		if (grid.hasForbiddenDiagonal(path)) {
			announce([say("page.no_diagonals")], "bad");
			return;
		}
		const word = move.word ?? grid.spell(path);
		const isSame = (/** @type {QueuedMove} */ other) => (path.length ? grid.isSamePath(path, other.path) : word === other.word);
		if (this.#waitingOnBoard().some(isSame)) {
			announce([say("page.still_waiting", { Word: word })], "plain");
			return;
		}
		this.#justTapped.clear();
		const queued = { id: newActionId(), action: this.#onDrawnView({ verb: "move", ...move }), word, path, madeAt: Date.now() };
		this.#queue.add(queued);
		this.#send(queued);
	}

	/**
	 * @param {Action} action
	 * @returns {Action}
	 */
	#onDrawnView(action) {
		const { tab, game, contest } = this.#view ?? {};
		return { tab, game: game?.id, contest: contest?.id, turn: game?.turn, hints: game?.hints, ...action };
	}

	/** @param {QueuedMove} move */
	async #send(move) {
		this.#showWaiting();
		const timer = setTimeout(() => {
			this.#overdue.add(move);
			this.#showWaiting();
		}, OVERDUE_MS);
		const result = await this.#connection.act(move.action, move.id);
		clearTimeout(timer);
		this.#queue.remove(move);
		const wasOverdue = this.#overdue.delete(move);
		this.#showWaiting();

		const isPlaying = this.#isPlaying(move.action.game);
		// The status line holds one message, which the next answer or the game's ending would replace.
		if (wasOverdue || result.stale || (result.refused && !isPlaying)) this.#outbox.showAnswer(move.word, result);
		else if (result.refused) {
			this.#justRefused.set(move, result);
			setTimeout(() => this.#justRefused.delete(move), OVERDUE_MS);
		}
		if (isPlaying) report(result, "good");
		if (!result.refused && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(12);
	}

	/**
	 * Reports whether a game is the one that is drawn, and has neither ended nor run out of time.
	 * @param {string | undefined} id
	 */
	#isPlaying(id) {
		const { game, contest } = this.#view ?? {};
		return game?.id === id && !game?.ending && (!contest || this.#connection.now() < contest.closes);
	}

	#waitingOnBoard() {
		return this.#queue.moves.filter((move) => move.action.game === this.#view?.game?.id);
	}

	#showWaiting() {
		this.#board.showWaiting(this.#waitingOnBoard().map((move) => move.path));
		this.#outbox.showWaiting([...this.#overdue].map((move) => move.word));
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
