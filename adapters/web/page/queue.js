// The moves that the server has not answered. They are kept in the browser's storage, so that they outlive the page.

/** @import { Action } from "../protocol" */

/**
 * @typedef {object} QueuedMove
 * @property {string} id stays the same however often the move is sent, so that it counts once
 * @property {Action} action
 * @property {string} word
 * @property {number[]} path
 * @property {number} madeAt in Unix milliseconds
 */

const PREFIX = "wordhunt.move.";
/** No link lasts this long, so an older move can never be sent. */
const KEPT_MS = 24 * 60 * 60 * 1000;

/** One link's moves. Each has a key of its own, so that two tabs never overwrite each other's. */
export class Queue {
	/**
	 * Oldest first.
	 * @type {QueuedMove[]}
	 */
	moves = [];
	#prefix;

	/** @param {string} linkId */
	constructor(linkId) {
		this.#prefix = `${PREFIX}${linkId}.`;
		withStorage((storage) => {
			for (const key of Object.keys(storage).filter((key) => key.startsWith(PREFIX))) {
				const move = JSON.parse(storage[key]);
				if (key.startsWith(this.#prefix)) this.moves.push(move);
				else if (Date.now() - move.madeAt > KEPT_MS) storage.removeItem(key);
			}
		});
		this.moves.sort((a, b) => a.madeAt - b.madeAt);
	}

	/** @param {QueuedMove} move */
	add(move) {
		this.moves.push(move);
		withStorage((storage) => storage.setItem(this.#prefix + move.id, JSON.stringify(move)));
	}

	/** @param {QueuedMove} move */
	remove(move) {
		this.moves = this.moves.filter((other) => other !== move);
		withStorage((storage) => storage.removeItem(this.#prefix + move.id));
	}
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
	try {
		use(localStorage);
	} catch {
		// Where storage is forbidden or full, moves wait for as long as the page stays open.
	}
}
