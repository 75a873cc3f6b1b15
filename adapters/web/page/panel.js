// The lists beside the board: words, bonus words and scores.

/** @import { Game, Standing, View, Wanted, Word } from "../protocol" */
import { inkOf } from "./board.js";
import { byId, element, updateChildren } from "./dom.js";
import { clock, say } from "./wording.js";

/**
 * @param {View} view
 * @param {Word[]} words those drawn on the board
 * @param {string} player
 */
export function showPanel({ game, contest }, words, player) {
	const wanted = game?.wanted ?? [];
	const language = game?.language ?? "";
	const bonus = game?.bonus ?? [];
	const standings = contest?.standings ?? game?.scores ?? [];

	byId("words-section").hidden = !game;
	byId("words-count").textContent = game?.wanted ? `${words.length} / ${words.length + wanted.length}` : String(words.length || "");
	byId("no-words").hidden = words.length + wanted.length > 0;
	const found = words.map((word, index) => wordChip(word, inkOf(index), language));
	// A phone shows only the first rows, so what is still to find comes first, and then the newest word.
	updateChildren(byId("words"), [...wanted.map(wantedChip), ...found.reverse()]);

	byId("bonus-section").hidden = bonus.length === 0;
	byId("bonus-count").textContent = String(bonus.length);
	updateChildren(byId("bonus"), bonus.map((text) => wordChip({ text, cells: [], points: 1 }, "bonus", language)).reverse());

	byId("scores-section").hidden = standings.length === 0;
	byId("scores-heading").textContent = say(contest ? "page.standings" : "page.scores");
	updateChildren(byId("scores"), standingRows(standings, player));
}

/**
 * @param {Word} word
 * @param {string} className
 * @param {string} language
 */
function wordChip({ text, points, finder }, className, language) {
	const entry = text.toLocaleLowerCase(language);
	const link = element(
		"a",
		{
			// A search goes straight to the entry, even one whose title has accents or capitals that the tiles lack.
			href: `https://${language}.wiktionary.org/wiki/Special:Search/${encodeURIComponent(entry)}`,
			target: "_blank",
			rel: "noopener noreferrer",
			title: finder ? say("page.look_up_found_by", { Word: entry, Name: finder.name }) : say("page.look_up", { Word: entry }),
		},
		element("bdi", { class: "letters" }, text),
		" ",
		element("small", {}, `+${points}`),
	);
	return element("li", { class: `chip ${className}` }, link);
}

/** @param {Wanted} wanted */
function wantedChip({ text, isClue, length }) {
	if (text && !isClue) return element("li", { class: "chip wanted" }, element("bdi", { class: "letters" }, text));
	if (text) return element("li", { class: "chip wanted" }, element("bdi", {}, text), " ", element("small", {}, `(${length})`));
	const dots = element("span", { class: "dots", "aria-hidden": "true" }, "•".repeat(length));
	const label = element("small", { role: "img", "aria-label": say("page.letters", { Count: length }) }, String(length));
	return element("li", { class: "chip wanted" }, dots, label);
}

/**
 * @param {Standing[]} standings
 * @param {string} you
 */
export function standingRows(standings, you) {
	return standings.map(({ place, player, points, seconds }) =>
		element(
			"li",
			player.id === you ? { class: "you" } : {},
			element("span", { class: "place" }, String(place)),
			element("bdi", {}, player.id === you ? say("page.you", { Name: player.name }) : player.name),
			element("small", {}, seconds ? clock(seconds) : ""),
			element("b", {}, String(points)),
		),
	);
}

/**
 * Fills the bar under the title with a segment for each found word.
 * @param {Game} game
 */
export function showProgress({ found = [], wanted, rows, ending }) {
	const lengths = found.map((word) => word.cells.length);
	const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, n) => total + n, 0);
	const left = wanted ? sum(wanted.map((word) => word.length)) : [...rows.join("").replaceAll("_", "")].length - sum(lengths);
	const segments = lengths.map((length, index) => segment(inkOf(index), length));
	byId("progress").replaceChildren(...segments, ...(left > 0 && !ending?.solved ? [segment("", left)] : []));
}

/**
 * @param {string} className
 * @param {number} length
 */
function segment(className, length) {
	const node = element("span", { class: className });
	node.style.flexGrow = String(length);
	return node;
}
