// A board that is only looked at, with a list of its words: a solution, or a shared game on the shared screen.

/** @import { Game } from "../protocol" */
/** @import { InkedWord } from "./inks.js" */
import { wantedChip } from "./chips.js";
import { byId, element, shape, typedById, updateChildren } from "./dom.js";
import { Grid, HOLE } from "./grid.js";
import { foundWords } from "./inks.js";
import { say } from "./wording.js";

const LISTED_WORDS = 24;

/**
 * Draws a board and its words, or with no game removes every letter.
 * @param {Game | undefined} game
 * @param {boolean} isSolution
 */
export function showPicture(game, isSolution) {
	const picture = typedById("picture", SVGElement);
	const found = foundWords(game);
	const words = isSolution ? found : [...found].reverse();
	const chips = [...(game?.wanted ?? []).filter(({ text }) => text).map(wantedChip), ...words.map(plainChip)];
	const Count = chips.length - LISTED_WORDS;
	if (Count > 0) chips.splice(LISTED_WORDS, Count, element("li", { class: "chip wanted" }, say("page.and_more", { Count })));
	byId("answers").hidden = !game;
	byId("answers-heading").textContent = say(isSolution ? "page.solution" : "page.words");
	updateChildren(byId("answer-words"), chips);
	if (!game) {
		picture.replaceChildren();
		return;
	}
	const grid = new Grid(game);
	// Tangled words would hide each other, so only the first of the list is drawn.
	const drawn = grid.tangled ? words.slice(0, 1) : found;
	picture.setAttribute("viewBox", `-0.5 -0.5 ${grid.cols} ${grid.rows}`);
	picture.setAttribute("class", grid.straight ? "straight" : "");
	updateChildren(picture, [tiles(grid), ...drawn.map((word) => stroke(grid, word)), letters(grid, drawn)]);
}

/** @param {InkedWord} word */
function plainChip({ text, ink }) {
	return element("li", { class: `chip wanted ${ink}` }, element("bdi", { class: "letters" }, text));
}

/** @param {Grid} grid */
function tiles(grid) {
	const centres = grid.letters.flatMap((letter, cell) => (letter === HOLE ? [] : [grid.centre(cell)]));
	return shape("path", { class: "tiles", d: centres.map(({ x, y }) => `M${x - 0.25} ${y - 0.25}h.5v.5h-.5z`).join("") });
}

/**
 * @param {Grid} grid
 * @param {InkedWord} word
 */
function stroke(grid, { cells, ink }) {
	const places = cells.map((cell) => grid.centre(cell)).map(({ x, y }) => `${x} ${y}`);
	const group = shape("g", {});
	group.append(
		shape("path", { class: `${ink}${grid.tangled ? " link" : ""}`, d: `M${places.join("L")}` }),
		shape("path", { class: ink, d: places.map((place) => `M${place}h0`).join("") }),
	);
	return group;
}

/**
 * Sets the letters at a hundred times the board's scale, since browsers round very small type.
 * @param {Grid} grid
 * @param {InkedWord[]} drawn
 */
function letters(grid, drawn) {
	const inked = new Set(drawn.flatMap((word) => word.cells));
	const group = shape("g", { transform: "scale(.01)" });
	grid.letters.forEach((letter, cell) => {
		if (letter === HOLE) return;
		const { x, y } = grid.centre(cell);
		const text = shape("text", { x: String(100 * x), y: String(100 * y + 17), class: inked.has(cell) ? "found" : "" });
		// A letter such as ß has no single capital.
		text.textContent = [...letter.toUpperCase()].length > 1 ? letter : letter.toUpperCase();
		group.append(text);
	});
	return group;
}
