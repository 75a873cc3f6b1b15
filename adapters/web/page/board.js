/** @import { Game } from "../protocol" */
/** @import { InkedWord } from "./inks.js" */
/** @import { Point } from "./grid.js" */
import { animate, byId, element, shape, typedById, updateChildren } from "./dom.js";
import { Grid, HOLE } from "./grid.js";
import { Viewport } from "./viewport.js";
import { say } from "./wording.js";

/** Draws the letters, the strokes of found words, and the path being traced. */
export class Board {
	viewport = new Viewport();
	/** @type {Grid | undefined} */
	grid;
	/** The cell that takes the keyboard's focus. */
	cursor = 0;
	#gameId = "";
	/** @type {HTMLElement[]} */
	#cells = [];
	/** @type {number[]} */
	#path = [];
	#strokes = typedById("strokes", SVGElement);
	#waiting = shape("g", { id: "waiting" });
	#flashes = shape("g", { id: "flashes" });

	constructor() {
		this.#strokes.after(this.#flashes, this.#waiting);
	}

	/**
	 * @param {Game} game
	 * @param {InkedWord[]} words those to draw: the found ones, the solution, or the one chosen in the list
	 */
	show(game, words) {
		const grid = new Grid(game);
		this.grid = grid;
		if (game.id !== this.#gameId) this.#build(game, grid);
		byId("board").className = `${grid.straight ? "straight" : grid.tangled ? "tangled" : "bending"}${game.ending ? " ended" : ""}`;
		this.viewport.setEnded(Boolean(game.ending));

		const wordAt = new Map(words.flatMap((word) => word.cells.map((cell) => [cell, word.text])));
		const keyStarts = words.filter((word) => word.key).map((word) => word.cells[0]);
		const hinted = new Set(game.hinted);
		const [faded, starts] = game.ending ? [] : [game.faded, game.starts];
		this.#cells.forEach((node, cell) => {
			const [Letter, Word, Count] = [grid.letters[cell], wordAt.get(cell), starts?.[cell] ?? 0];
			const isFaded = Boolean(faded?.includes(cell));
			node.classList.toggle("faded", isFaded);
			if (Count) node.dataset.starts = String(Count);
			else delete node.dataset.starts;
			node.classList.toggle("found", Word !== undefined);
			node.classList.toggle("key", keyStarts.includes(cell));
			node.classList.toggle("hinted", hinted.has(cell));
			if (Letter === HOLE) node.setAttribute("aria-label", say("page.cell_blank"));
			else if (hinted.has(cell)) node.setAttribute("aria-label", say("page.cell_hinted", { Letter }));
			else if (Word) node.setAttribute("aria-label", say("page.cell_found", { Letter, Word }));
			else if (isFaded) node.setAttribute("aria-label", say("page.cell_faded", { Letter }));
			else if (Count) node.setAttribute("aria-label", say("page.cell_starts", { Letter, Count }));
			else node.removeAttribute("aria-label");
		});
		this.#layTiles(grid);
		updateChildren(
			this.#strokes,
			words.map((word) => this.#stroke(word.cells, word.ink)),
		);
	}

	/**
	 * @param {Game} game
	 * @param {Grid} grid
	 */
	#build(game, grid) {
		this.#gameId = game.id;
		this.#path = [];
		this.#cells = grid.letters.map((letter) =>
			letter === HOLE
				? element("div", { role: "gridcell", tabindex: "-1", class: "hole" })
				: element("div", { role: "gridcell", tabindex: "-1", "aria-selected": "false" }, letter),
		);
		// A letter such as ß has no single capital.
		grid.letters.forEach((letter, cell) => {
			if ([...letter.toUpperCase()].length > 1) this.#cells[cell].classList.add("keeps-case");
		});
		const hadFocus = byId("grid").contains(document.activeElement);
		const rows = game.rows.map((_, row) => element("div", { role: "row" }, ...this.#cells.slice(row * grid.cols, (row + 1) * grid.cols)));
		byId("grid").replaceChildren(...rows);
		typedById("ink", SVGElement).setAttribute("viewBox", `-0.5 -0.5 ${grid.cols} ${grid.rows}`);
		this.#strokes.replaceChildren();
		this.#flashes.replaceChildren();
		this.viewport.setShape(grid.rows, grid.cols);
		this.cursor = 0;
		const firstLetter = grid.letters.findIndex((letter) => letter !== HOLE);
		this.moveCursor(firstLetter, hadFocus);
	}

	/**
	 * Draws all tiles as one shape, which stays cheap on a board of 2,500.
	 * @param {Grid} grid
	 */
	#layTiles(grid) {
		const isInked = (/** @type {number} */ cell) => this.#cells[cell].matches(".found, [aria-selected=true]");
		const hasTile = (/** @type {number} */ cell) => grid.letters[cell] !== HOLE && (grid.straight || !isInked(cell));
		const side = grid.straight ? 0.6 : grid.tangled ? 0.4 : 0.46;
		const square = (/** @type {number} */ cell) => {
			const { x, y } = grid.centre(cell);
			/** @type {(width: number, height: number) => string} */
			const box = (width, height) => `M${x - side / 2} ${y - side / 2}h${width}v${height}h${-width}z`;
			if (!grid.straight) return box(side, side);
			// A word-find's tiles stretch over their neighbours, and so make one sheet of any shape.
			const reach = (/** @type {Point} */ neighbour) => side + Number(grid.isFree(grid.cellAt(neighbour)));
			return box(reach({ x: x + 1, y }), side) + box(side, reach({ x, y: y + 1 }));
		};
		const tiles = [...grid.letters.keys()].filter(hasTile);
		const isFaded = (/** @type {number} */ cell) => this.#cells[cell].classList.contains("faded");
		const [faded, raised] = [tiles.filter(isFaded), tiles.filter((cell) => !isFaded(cell))].map((cells) => cells.map(square).join(""));
		typedById("faded-tiles", SVGElement).setAttribute("d", faded);
		for (const id of ["tiles", "tile-edges"]) typedById(id, SVGElement).setAttribute("d", raised);
	}

	/**
	 * @param {number[]} cells
	 * @param {string} className
	 */
	#stroke(cells, className) {
		const { grid } = this;
		if (!grid) return shape("g", {});
		const points = cells.map((cell) => grid.centre(cell));
		const group = shape("g", { class: className });
		const places = points.map(({ x, y }) => `${x} ${y}`);
		if (grid.tangled) {
			// A ribbon would cover the cells beside a diagonal, so these are beads on a string. Each link's casing lifts it over earlier ones.
			const links = places.slice(1).map((place, i) => `M${places[i]}L${place}`);
			group.append(...links.flatMap((d) => [shape("path", { class: "casing", d }), shape("path", { class: "link", d })]));
			group.append(shape("path", { d: places.map((place) => `M${place}h0`).join("") }));
		} else group.append(shape("path", { d: `M${places.join("L")}h0` }));
		// The pale disc shows where a bending word begins.
		group.append(shape("circle", { cx: String(points[0].x), cy: String(points[0].y), r: "0.31" }));
		return group;
	}

	/**
	 * Draws the moves that the server has yet to judge.
	 * @param {number[][]} paths
	 */
	showWaiting(paths) {
		updateChildren(
			this.#waiting,
			paths.filter((path) => path.length > 0).map((path) => this.#stroke(path, "")),
		);
	}

	/** @param {number[]} path */
	showPath(path) {
		for (const cell of this.#path) this.#cells[cell].setAttribute("aria-selected", "false");
		for (const cell of path) this.#cells[cell].setAttribute("aria-selected", "true");
		if (path.length > this.#path.length) this.#pop(path.slice(-1));
		this.#path = path;
		if (this.grid && !this.grid.straight) this.#layTiles(this.grid);
		typedById("path", SVGElement).replaceChildren(...(path.length ? [this.#stroke(path, "")] : []));
	}

	/**
	 * @param {number} cell
	 * @param {boolean} focus
	 */
	moveCursor(cell, focus) {
		this.#cells[this.cursor].tabIndex = -1;
		this.cursor = cell;
		this.#cells[cell].tabIndex = 0;
		if (focus) this.#cells[cell].focus({ preventScroll: true });
	}

	/**
	 * Gives the cell that an element is, or -1.
	 * @param {EventTarget | null} target
	 */
	cellOf(target) {
		return target instanceof HTMLElement ? this.#cells.indexOf(target) : -1;
	}

	/** @param {number} cell */
	reveal(cell) {
		if (this.viewport.pannable) this.#cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
	}

	/**
	 * Shows a word for a moment, on a board where it leaves no ink.
	 * @param {InkedWord} word
	 */
	flash({ cells, ink }) {
		if (!this.grid?.tangled) return;
		const stroke = this.#stroke(cells, ink);
		this.#flashes.replaceChildren(stroke);
		animate(stroke, { opacity: [1, 0.8, 0] }, { duration: 550, easing: "ease-in" });
	}

	/** @param {number[]} cells */
	celebrate(cells) {
		this.#pop(cells, Math.min(45, 900 / cells.length));
	}

	/**
	 * @param {number[]} cells
	 * @param {number} staggerMs
	 */
	#pop(cells, staggerMs = 0) {
		cells.forEach((cell, i) => {
			animate(this.#cells[cell], { scale: ["1", "1.28", "1"] }, { duration: 240, delay: i * staggerMs, easing: "ease-out" });
		});
	}
}
