/** @import { Grid, Point } from "./grid.js" */
import { distance } from "./grid.js";

/** A finger enters a cell only this near its centre on both axes, so that brushing a corner or an edge picks nothing. */
const REACH = 0.42;
/**
 * Where diagonals are allowed, a cell's corners are cut off too: a finger enters it only if its distances from the centre on
 * the two axes add up to less than this. On a true diagonal they add up to 1 for the cells on either side.
 */
const DIAGONAL_REACH = 0.55;
/** A fast finger's events are far apart, so the way between two is followed in steps of this length. */
const STRIDE = 0.1;
/** A finger that passes this near a corner cell's centre has cut the corner. A true diagonal passes at 0.71. */
const CUT_CORNER = 0.56;
/** A finger that turns back this far short of a cell's centre had only overshot into it. */
const OVERSHOT = 0.25;

/** Turns the movement of one finger into a path. */
export class Drag {
	/** The points passed since the path last changed. */
	#trail;

	/**
	 * @param {number[]} path ends at the cell under the finger
	 * @param {Point} point
	 */
	constructor(path, point) {
		this.path = path;
		this.#trail = [point];
		/** Until the path changes, the gesture is a tap. */
		this.moved = false;
	}

	/**
	 * @param {Grid} grid
	 * @param {Point} to
	 */
	moveTo(grid, to) {
		const from = this.#trail[this.#trail.length - 1];
		if (grid.straight) {
			// A finger that rolls a little as it taps has not begun a line.
			if (this.moved || distance(this.#trail[0], to) > REACH) this.#change(grid.snap(this.path[0], to));
			return;
		}
		const strides = Math.ceil(distance(from, to) / STRIDE);
		for (let i = 1; i <= strides; i++) {
			const point = { x: from.x + ((to.x - from.x) * i) / strides, y: from.y + ((to.y - from.y) * i) / strides };
			this.#trail.push(point);
			const cell = grid.cellAt(point);
			const [dx, dy] = [point.x, point.y].map((at) => Math.abs(at - Math.round(at)));
			const isWellInside = Math.max(dx, dy) < REACH && (!grid.diagonal || dx + dy < DIAGONAL_REACH);
			if (grid.isFree(cell) && isWellInside && this.#change(this.#entering(grid, cell))) this.#trail = [point];
		}
	}

	/**
	 * A finger often lifts just short of the last letter's centre, so the whole cell counts then.
	 * @param {Grid} grid
	 * @param {Point} point
	 */
	lift(grid, point) {
		this.moveTo(grid, point);
		const cell = grid.cellAt(point);
		const last = this.path[this.path.length - 1];
		if (!this.moved || grid.straight || !grid.isFree(cell) || this.path.includes(cell)) return;
		const [here, there] = [grid.centre(cell), grid.centre(last)];
		const isHeadingThere = grid.diagonal ? grid.snap(last, point)[1] === cell : distance(here, there) === 1;
		if (isHeadingThere && distance(point, there) > distance(point, here) + 0.1) this.path = [...this.path, cell];
	}

	/**
	 * Gives the path once the finger has entered a cell.
	 * @param {Grid} grid
	 * @param {number} cell
	 */
	#entering(grid, cell) {
		const { path } = this;
		const at = path.indexOf(cell);
		if (grid.diagonal) return this.#enteringAnyWay(grid, cell);
		// Backing up may cut a corner too. Touching an older part of the path changes nothing.
		if (at >= 0) return at >= path.length - 3 ? path.slice(0, at + 1) : path;
		const [last, next] = [grid.centre(path[path.length - 1]), grid.centre(cell)];
		if (last.x === next.x || last.y === next.y) {
			// A finger that ran along an edge has passed some cells without entering them.
			const run = grid.snap(path[path.length - 1], next).slice(1);
			return run.at(-1) === cell && !run.some((passed) => path.includes(passed)) ? [...path, ...run] : path;
		}
		if (distance(last, next) >= 2) return path;
		const nearness = (/** @type {number} */ passed) => this.#nearness(grid, passed);
		// If the finger has cut a corner, it meant whichever of the two cells between it passed nearer.
		const [corner] = [grid.cellAt({ x: last.x, y: next.y }), grid.cellAt({ x: next.x, y: last.y })]
			.filter((between) => grid.isFree(between) && (!path.includes(between) || between === path.at(-2)))
			.sort((a, b) => nearness(a) - nearness(b));
		const isCut = corner !== undefined && nearness(corner) < CUT_CORNER;
		const hasOvershot = nearness(path[path.length - 1]) > OVERSHOT;
		if (corner !== undefined && corner === path.at(-2) && (isCut || hasOvershot)) return [...path.slice(0, -1), cell];
		// A true diagonal is drawn as it was made, and refused when the finger lifts.
		return isCut ? [...path, corner, cell] : [...path, cell];
	}

	/**
	 * Gives the path once the finger has entered a cell, on a board that allows diagonals.
	 * @param {Grid} grid
	 * @param {number} cell
	 */
	#enteringAnyWay(grid, cell) {
		const { path } = this;
		const last = path[path.length - 1];
		// A path often winds close by itself, so only the step before the last takes a letter back.
		if (path.includes(cell)) return cell === path.at(-2) ? path.slice(0, -1) : path;
		const steps = grid.neighbours(last);
		if (steps.includes(cell)) return [...path, cell];
		// The finger has passed a cell without entering it, and meant the one that it came nearest to.
		const [passed] = grid
			.neighbours(cell)
			.filter((between) => steps.includes(between))
			.sort((a, b) => this.#nearness(grid, a) - this.#nearness(grid, b));
		const run = passed === undefined ? grid.snap(last, grid.centre(cell)).slice(1) : [passed, cell];
		return run.at(-1) === cell && !run.some((step) => path.includes(step)) ? [...path, ...run] : path;
	}

	/**
	 * Gives how near the finger has come to a cell's centre since the path last changed, or 1 if no nearer.
	 * @param {Grid} grid
	 * @param {number} cell
	 */
	#nearness(grid, cell) {
		return this.#trail.reduce((least, point) => Math.min(least, distance(point, grid.centre(cell))), 1);
	}

	/** @param {number[]} path */
	#change(path) {
		if (path.at(-1) === this.path.at(-1)) return false;
		this.path = path;
		this.moved = true;
		return true;
	}
}
