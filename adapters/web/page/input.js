/** @import { Move } from "../protocol" */
/** @import { Board } from "./board.js" */
/** @import { Grid, Point } from "./grid.js" */
import { byId, typedById } from "./dom.js";
import { Drag } from "./drag.js";

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };

const isPanning = () => byId("pan").getAttribute("aria-pressed") === "true";

/** Builds the word in hand from drags, taps and keys, and hands it over when the player has finished it. */
export class Input {
	#board;
	#play;
	#field = typedById("word", HTMLInputElement);
	#frame = byId("viewport");
	#enabled = false;
	/** @type {number[]} */
	#path = [];
	/** Whether the word was typed, in which case the path only illustrates it. */
	#typed = false;
	/** @type {Drag | undefined} */
	#drag;
	/** Whether the drag began on the path's last cell, where a tap plays the word. */
	#onLastCell = false;
	/**
	 * Where on the screen each finger is.
	 * @type {Map<number, Point>}
	 */
	#fingers = new Map();
	/** Called whenever the word in hand changes, and is not empty. */
	onWord = () => {};

	/**
	 * @param {Board} board
	 * @param {(move: Move, shown: number[]) => void} play
	 */
	constructor(board, play) {
		this.#board = board;
		this.#play = play;
		this.#frame.onpointerdown = (event) => this.#press(event);
		this.#frame.onpointermove = (event) => this.#move(event);
		this.#frame.onpointerup = (event) => this.#release(event);
		this.#frame.onpointercancel = (event) => {
			this.#fingers.delete(event.pointerId);
			this.clear();
		};
		// Despite touch-action, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
		this.#frame.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
		this.#frame.oncontextmenu = (event) => event.preventDefault();
		// A screen reader's press is a click that no pointer made.
		this.#frame.onclick = (event) => event.detail === 0 && this.#tap(board.cellOf(event.target));
		byId("grid").addEventListener("focusin", (event) => board.moveCursor(Math.max(0, board.cellOf(event.target)), false));
		document.onkeydown = (event) => this.#key(event);
		this.#field.oninput = () => this.#type(this.#field.value);
		byId("entry").onsubmit = (event) => {
			event.preventDefault();
			this.#submit();
		};
		byId("clear").onclick = () => this.clear();
		byId("pan").onclick = () => {
			byId("pan").setAttribute("aria-pressed", String(!isPanning()));
		};
	}

	/**
	 * Follows a change of the board. The word in hand stays, unless another player has taken one of its letters.
	 * @param {boolean} enabled
	 */
	update(enabled) {
		this.#enabled = enabled;
		if (!enabled) this.clear();
		else if (this.#typed) this.#type(this.#field.value);
		else if (!this.#path.every((cell) => this.#board.grid?.isFree(cell))) this.clear();
	}

	/** Whether a word is being dragged, tapped or typed. */
	get busy() {
		return this.#field.value !== "";
	}

	clear() {
		this.#drag = undefined;
		this.#frame.classList.remove("dropping");
		this.#select([]);
	}

	/** @param {number[]} path */
	#select(path) {
		this.#typed = false;
		this.#show(path, this.#board.grid?.spell(path) ?? "");
	}

	/** @param {string} text */
	#type(text) {
		this.#typed = text !== "";
		this.#show(this.#board.grid?.trace(text.replace(/[\s'’-]/g, ""), this.#board.cursor) ?? [], text);
	}

	/**
	 * @param {number[]} path
	 * @param {string} text
	 */
	#show(path, text) {
		this.#path = path;
		if (this.#field.value !== text) this.#field.value = text;
		byId("play").classList.toggle("busy", text !== "");
		this.#board.showPath(path);
		if (text) this.onWord();
	}

	#submit() {
		const [path, word] = [this.#path, this.#field.value.trim()];
		const { grid, cursor } = this.#board;
		if (!word || !grid) return;
		const byName = this.#typed && !(grid.choosesCells && path.length > 0);
		const move = byName ? { word, from: grid.straight ? grid.coordinates(cursor) : undefined } : grid.moveOf(path);
		this.clear();
		this.#play(move, path);
	}

	/** @param {number} cell */
	#tap(cell) {
		const { grid } = this.#board;
		if (!this.#enabled || !grid?.isFree(cell)) this.clear();
		else if (cell === this.#path.at(-1)) this.#finish();
		else this.#select(grid.tap(this.#path, cell));
	}

	/** A path of one letter is a change of mind, not a word. */
	#finish() {
		if (this.#path.length > 1) this.#submit();
		else this.clear();
	}

	/** @param {PointerEvent} event */
	#press(event) {
		const { grid, viewport } = this.#board;
		const onScrollbar = event.target === this.#frame && viewport.pannable;
		if (!grid || event.button !== 0 || onScrollbar) return;
		this.#frame.setPointerCapture(event.pointerId);
		this.#fingers.set(event.pointerId, { x: event.x, y: event.y });
		viewport.grab(this.#fingers);
		if (this.#fingers.size > 1) {
			this.clear();
			return;
		}
		if (viewport.pannable && isPanning()) return;
		const point = viewport.locate(event);
		const cell = grid.cellAt(point);
		if (!this.#enabled || !grid.isFree(cell)) {
			this.clear();
			return;
		}
		this.#board.moveCursor(cell, false);
		const before = this.#typed ? [] : this.#path;
		this.#onLastCell = cell === before.at(-1);
		this.#select(grid.tap(before, cell));
		this.#drag = new Drag(this.#path, point);
		// Only a drag from the last cell continues a tapped path. Any other begins a new word.
		if (!this.#onLastCell) this.#drag.path = [cell];
		if (viewport.pannable) this.#scrollAtEdges(this.#drag, event.pointerId);
	}

	/** @param {PointerEvent} event */
	#move(event) {
		if (!this.#fingers.has(event.pointerId)) return;
		this.#fingers.set(event.pointerId, { x: event.x, y: event.y });
		if (!this.#drag) this.#board.viewport.carry(this.#fingers);
		// Between two frames a finger may have turned a corner.
		else for (const point of [...(event.getCoalescedEvents?.() ?? []), event]) this.#dragTo(point);
	}

	/** @param {Point} screenPoint */
	#dragTo(screenPoint) {
		const { grid, viewport } = this.#board;
		if (!grid || !this.#drag) return;
		this.#frame.classList.toggle("dropping", viewport.isOff(screenPoint));
		this.#drag.moveTo(grid, viewport.locate(screenPoint));
		if (this.#drag.moved && this.#drag.path !== this.#path) this.#select(this.#drag.path);
	}

	/**
	 * @param {Drag} drag
	 * @param {number} pointerId
	 */
	#scrollAtEdges(drag, pointerId) {
		const finger = this.#fingers.get(pointerId);
		if (drag !== this.#drag || !finger) return;
		if (drag.moved) {
			this.#board.viewport.follow(finger);
			this.#dragTo(finger);
		}
		requestAnimationFrame(() => this.#scrollAtEdges(drag, pointerId));
	}

	/** @param {PointerEvent} event */
	#release(event) {
		const { grid, viewport } = this.#board;
		const drag = this.#drag;
		this.#fingers.delete(event.pointerId);
		viewport.grab(this.#fingers);
		this.#drag = undefined;
		if (!grid || !drag) return;
		if (viewport.isOff(event)) {
			this.clear();
			return;
		}
		this.#frame.classList.remove("dropping");
		drag.lift(grid, viewport.locate(event));
		if (drag.moved) this.#select(drag.path);
		if (drag.moved || this.#onLastCell) this.#finish();
	}

	/** @param {KeyboardEvent} event */
	#key(event) {
		const { grid } = this.#board;
		const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
		if (!grid || isShortcut || document.querySelector("dialog[open]")) return;
		const onBoard = this.#board.cellOf(event.target) >= 0 || event.target === document.body;
		if (event.key === "Escape") this.clear();
		else if (event.target === this.#field) return;
		else if (this.#enabled && /^[\p{L}\p{N}]$/u.test(event.key)) {
			this.#board.moveCursor(this.#board.cursor, true);
			this.#type(this.#field.value + event.key);
		} else if (!onBoard || !this.#boardKey(grid, event)) return;
		event.preventDefault();
	}

	/**
	 * Reports whether the key is one that the board uses.
	 * @param {Grid} grid
	 * @param {KeyboardEvent} event
	 */
	#boardKey(grid, { key, shiftKey, altKey }) {
		const { cursor } = this.#board;
		const { x, y } = grid.centre(cursor);
		const step = ARROWS[key] ?? { Home: { x: -x, y: 0 }, End: { x: grid.cols - 1 - x, y: 0 } }[key];
		if (step && !altKey) {
			const cell = grid.cellAt({ x: x + step.x, y: y + step.y });
			if (cell < 0) return true;
			this.#board.moveCursor(cell, true);
			this.#board.reveal(cell);
			if (this.#typed) this.#type(this.#field.value);
			else if (shiftKey && this.#enabled && grid.isFree(cursor) && grid.isFree(cell)) {
				const path = this.#path.length ? this.#path : [cursor];
				this.#select(grid.straight ? grid.snap(path[0], grid.centre(cell)) : grid.tap(path, cell));
			}
		} else if (key === "Backspace") {
			if (this.#typed) this.#type([...this.#field.value].slice(0, -1).join(""));
			else this.#select(this.#path.slice(0, -1));
		} else if (key === "Enter" && this.#typed) this.#submit();
		else if (key === " " && this.#typed) this.#type(`${this.#field.value} `);
		else if (key === "Enter" || key === " ") this.#tap(cursor);
		else return false;
		return true;
	}
}
