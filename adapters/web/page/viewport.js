/** @import { Point } from "./grid.js" */
import { byId } from "./dom.js";
import { distance } from "./grid.js";

/** Sizes of a cell, in CSS pixels. A board that does not fit at the smallest opens at the panned size. */
const SMALLEST_FITTED = 20;
const PANNED = 32;
const LARGEST = 96;
/** A drag this near the viewport's edge scrolls it. */
const EDGE = 28;
/** A pinch zooms in steps of this much, since laying out a large board again is slow. */
const PINCH_STEP = 0.12;
/** A finger may overshoot the board by this much and still play its word. */
const OVERSHOOT = 32;

/** @param {Map<number, Point>} fingers */
function gripOf(fingers) {
	const [first = { x: 0, y: 0 }, second = first] = fingers.values();
	return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread: distance(first, second) };
}

/** The window onto the board: it fits the board in, or else zooms and pans it. */
export class Viewport {
	#frame = byId("viewport");
	#board = byId("board");
	#rows = 1;
	#cols = 1;
	#size = PANNED;
	#fitted = PANNED;
	#grip = gripOf(new Map());
	#carrying = 0;
	#ended = false;
	/** Whether the board is too large to play at the size that shows all of it. */
	pannable = false;
	/** Called when `pannable` has changed. */
	onPannableChange = () => {};

	constructor() {
		new ResizeObserver(() => this.#fit()).observe(this.#frame);
		this.#frame.onscroll = () => this.#markCuts();
		byId("zoom-in").onclick = () => this.zoom(1.3);
		byId("zoom-out").onclick = () => this.zoom(1 / 1.3);
	}

	/**
	 * @param {number} rows
	 * @param {number} cols
	 */
	setShape(rows, cols) {
		[this.#rows, this.#cols, this.#size, this.#ended] = [rows, cols, PANNED, false];
		byId("play").style.setProperty("--rows", String(rows));
		byId("play").style.setProperty("--cols", String(cols));
		this.#fit();
		this.#frame.scrollTo(0, 0);
	}

	/**
	 * Shows the whole board when its game ends. A large one can then be zoomed again.
	 * @param {boolean} ended
	 */
	setEnded(ended) {
		if (ended === this.#ended) return;
		this.#ended = ended;
		if (ended) this.#resize(this.#fitted);
	}

	#fit() {
		const { width, height, bottom } = this.#frame.getBoundingClientRect();
		if (width === 0) return;
		const staysWhole = this.#ended && this.#size <= this.#fitted;
		this.#fitted = Math.floor(Math.min(width / this.#cols, height / this.#rows, LARGEST));
		const wasPannable = this.pannable;
		// A note under the board shrinks it for a while, but does not change how it is played.
		const note = byId("advice").getBoundingClientRect();
		const wholeHeight = height + (note.top >= bottom - 1 ? note.height : 0);
		this.pannable = Math.min(width / this.#cols, wholeHeight / this.#rows) < SMALLEST_FITTED;
		byId("play").classList.toggle("pannable", this.pannable);
		this.#resize(this.pannable && !staysWhole ? (wasPannable ? this.#size : PANNED) : this.#fitted);
		if (this.pannable !== wasPannable) this.onPannableChange();
	}

	/** @param {number} size */
	#resize(size) {
		this.#size = size;
		this.#board.style.setProperty("--cell", `${size}px`);
		this.#markCuts();
	}

	/** Names the sides on which the board goes on out of sight, for the style sheet to fade. */
	#markCuts() {
		const [frame, board] = [this.#frame.getBoundingClientRect(), this.#board.getBoundingClientRect()];
		const hidden = {
			top: frame.top - board.top,
			left: frame.left - board.left,
			bottom: board.bottom - frame.bottom,
			right: board.right - frame.right,
		};
		for (const [side, pixels] of Object.entries(hidden)) this.#frame.classList.toggle(`cut-${side}`, pixels > 2);
	}

	/**
	 * Reports whether a point of the screen is clearly outside the part of the board that can be seen.
	 * @param {Point} point
	 */
	isOff({ x, y }) {
		return [this.#frame, this.#board].some((node) => {
			const { left, right, top, bottom } = node.getBoundingClientRect();
			return Math.max(left - x, x - right, top - y, y - bottom) > OVERSHOOT;
		});
	}

	/**
	 * Keeps the board still under a point of the screen, by default the viewport's middle.
	 * @param {number} factor
	 * @param {Point} [around]
	 */
	zoom(factor, around) {
		if (!this.pannable) return;
		const frame = this.#frame.getBoundingClientRect();
		const anchor = around ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
		const before = this.locate(anchor);
		this.#resize(Math.max(this.#fitted, Math.min(this.#size * factor, 2 * PANNED)));
		const after = this.locate(anchor);
		this.pan((before.x - after.x) * this.#size, (before.y - after.y) * this.#size);
	}

	/**
	 * @param {number} x
	 * @param {number} y
	 */
	pan(x, y) {
		this.#frame.scrollBy(x, y);
	}

	/**
	 * Notes where the fingers are, as one comes down or lifts.
	 * @param {Map<number, Point>} fingers
	 */
	grab(fingers) {
		this.#grip = gripOf(fingers);
	}

	/**
	 * Pans and zooms with the fingers. It waits for the next frame, by when both have reported.
	 * @param {Map<number, Point>} fingers
	 */
	carry(fingers) {
		cancelAnimationFrame(this.#carrying);
		this.#carrying = requestAnimationFrame(() => {
			const [before, now] = [this.#grip, gripOf(fingers)];
			this.pan(before.x - now.x, before.y - now.y);
			const pinched = before.spread > 0 && Math.abs(now.spread / before.spread - 1) > PINCH_STEP;
			if (pinched) this.zoom(now.spread / before.spread, now);
			this.#grip = pinched ? now : { ...now, spread: before.spread };
		});
	}

	/**
	 * Scrolls a little if a point of the screen is at an edge, so that a word can be dragged out of sight.
	 * @param {Point} point
	 */
	follow({ x, y }) {
		const { left, right, top, bottom } = this.#frame.getBoundingClientRect();
		/** @type {(at: number, low: number, high: number) => number} */
		const speed = (at, low, high) => Math.max(-8, Math.min(8, (Math.max(0, at - high + EDGE) - Math.max(0, low + EDGE - at)) / 6));
		this.pan(Math.trunc(speed(x, left, right)), Math.trunc(speed(y, top, bottom)));
	}

	/**
	 * Gives the place on the board that is under a point of the screen.
	 * @param {Point} point
	 */
	locate({ x, y }) {
		const board = this.#board.getBoundingClientRect();
		return { x: ((x - board.x) / board.width) * this.#cols - 0.5, y: ((y - board.y) / board.height) * this.#rows - 0.5 };
	}
}
