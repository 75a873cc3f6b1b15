// The geometry of a board, and of paths on it. Only the server judges a move.

/** @import { Game, Move } from "../protocol" */

/**
 * A place on the board, in cells. The centre of the top left cell is (0, 0).
 * @typedef {{x: number, y: number}} Point
 */

export const HOLE = "_";

/** @param {string} text */
const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Reports whether a game's words both bend and share cells. They are then too many and too entwined to be drawn together.
 * @param {Game | undefined} game
 */
export const isTangled = (game) => Boolean(game?.wordsCross && !game.straight);

export class Grid {
	/** @param {Game} game */
	constructor(game) {
		this.letters = [...game.rows.join("")];
		this.rows = game.rows.length;
		this.cols = this.letters.length / this.rows;
		/** Whether words run in straight lines. Otherwise they may bend. */
		this.straight = Boolean(game.straight);
		/** Whether a word may step to a cell that touches only at a corner. */
		this.diagonal = Boolean(game.diagonal);
		this.tangled = isTangled(game);
		/** In a hunt the player chooses which cells a word uses. In the other kinds the puzzle has fixed them. */
		this.choosesCells = game.kind === "hunt";
		this.used = new Set(game.wordsCross ? [] : game.found?.flatMap((word) => word.cells));
	}

	/** @param {number} cell */
	centre(cell) {
		return { x: cell % this.cols, y: Math.floor(cell / this.cols) };
	}

	/**
	 * Gives the cell under a point, or -1 off the board.
	 * @param {Point} point
	 */
	cellAt(point) {
		const [x, y] = [Math.round(point.x), Math.round(point.y)];
		return x >= 0 && x < this.cols && y >= 0 && y < this.rows ? y * this.cols + x : -1;
	}

	/** @param {number} cell */
	isFree(cell) {
		return cell >= 0 && this.letters[cell] !== HOLE && !this.used.has(cell);
	}

	/**
	 * Gives the free cells that a word may step to from a cell.
	 * @param {number} cell
	 */
	neighbours(cell) {
		const eighths = this.diagonal ? [0, 2, 4, 6, 1, 3, 5, 7] : [0, 2, 4, 6];
		return eighths.flatMap((eighth) => this.line(cell, direction(eighth), 2).slice(1));
	}

	/** @param {number[]} path */
	spell(path) {
		return path.map((cell) => this.letters[cell]).join("");
	}

	/** @param {number[]} path */
	hasForbiddenDiagonal(path) {
		return !this.diagonal && path.slice(1).some((cell, i) => distance(this.centre(cell), this.centre(path[i])) > 1);
	}

	/**
	 * Reports whether two paths are the same move. A word-find's may be drawn from either end.
	 * @param {number[]} a
	 * @param {number[]} b
	 */
	isSamePath(a, b) {
		return a.join() === b.join() || (this.straight && a.join() === [...b].reverse().join());
	}

	/** @param {number} cell */
	coordinates(cell) {
		const { x, y } = this.centre(cell);
		return { row: y, col: x };
	}

	/**
	 * Gives a path as the server takes it.
	 * @param {number[]} path
	 * @returns {Move}
	 */
	moveOf(path) {
		return { cells: path.map((cell) => this.coordinates(cell)) };
	}

	/**
	 * Gives up to `length` cells in a row, stopping before an edge or a cell that is not free.
	 * @param {number} start
	 * @param {Point} step
	 * @param {number} length
	 */
	line(start, step, length) {
		const from = this.centre(start);
		const cells = [];
		for (let i = 0; i < length; i++) {
			const cell = this.cellAt({ x: from.x + i * step.x, y: from.y + i * step.y });
			if (!this.isFree(cell)) break;
			cells.push(cell);
		}
		return cells;
	}

	/**
	 * Gives the line from a cell that ends nearest to a point, in one of the eight directions.
	 * @param {number} start
	 * @param {Point} point
	 */
	snap(start, point) {
		const from = this.centre(start);
		const [dx, dy] = [point.x - from.x, point.y - from.y];
		const step = direction(Math.round(Math.atan2(dy, dx) / (Math.PI / 4)));
		const steps = (dx * step.x + dy * step.y) / (step.x ** 2 + step.y ** 2);
		return this.line(start, step, Math.round(steps) + 1);
	}

	/**
	 * Gives the path after a tap on a free cell: shortened to it, extended to it, or begun again there.
	 * @param {number[]} path
	 * @param {number} cell
	 */
	tap(path, cell) {
		if (path.includes(cell)) return path.slice(0, path.indexOf(cell) + 1);
		if (path.length === 0) return [cell];
		const kept = this.straight ? [] : path.slice(0, -1);
		const run = this.snap(path[kept.length], this.centre(cell));
		const reaches = run.at(-1) === cell && (this.straight || this.neighbours(run[0]).includes(cell));
		return reaches ? [...kept, ...run] : [cell];
	}

	/**
	 * Finds a path that spells typed text, to show while it is typed. A word-find's must begin at `preferred`,
	 * since searching the whole board is the player's job.
	 * @param {string} text
	 * @param {number} preferred
	 */
	trace(text, preferred) {
		const wanted = [...text].map(withoutAccents);
		const letters = this.letters.map(withoutAccents);
		if (this.straight) {
			const lines = Array.from({ length: 8 }, (_, eighth) => this.line(preferred, direction(eighth), wanted.length));
			return lines.find((line) => wanted.every((letter, i) => letters[line[i]] === letter)) ?? [];
		}
		// A board of one repeated letter has more paths than can be tried.
		let budget = 20_000;
		/** @type {number[]} */
		const path = [];
		/** @type {(cell: number) => boolean} */
		const extend = (cell) => {
			if (budget-- < 0 || !this.isFree(cell) || letters[cell] !== wanted[path.length] || path.includes(cell)) return false;
			path.push(cell);
			if (path.length === wanted.length || this.neighbours(cell).some(extend)) return true;
			path.pop();
			return false;
		};
		[preferred, ...letters.keys()].some(extend);
		return path;
	}
}

/**
 * Gives the step that is a number of eighths of a turn clockwise from rightwards.
 * @param {number} eighths
 */
function direction(eighths) {
	const angle = (eighths * Math.PI) / 4;
	return { x: Math.round(Math.cos(angle)), y: Math.round(Math.sin(angle)) };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
	return Math.hypot(a.x - b.x, a.y - b.y);
}
