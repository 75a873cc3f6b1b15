// The lists beside the board: missed words, words, bonus words and scores.

/** @import { Game, View, Wanted, Word } from "../protocol" */
/** @import { InkedWord } from "./inks.js" */
import { byId, element, updateChildren } from "./dom.js";
import { finderInks, foundWords, MISSED } from "./inks.js";
import { showClues } from "./sheet.js";
import { standingRows, standingsOf } from "./standings.js";
import { say } from "./wording.js";

/**
 * @param {View} view
 * @param {InkedWord[] | undefined} solution which is listed in place of the found words while it is shown
 * @param {string} player
 */
export function showPanel(view, solution, player) {
	const { game, contest } = view;
	const words = solution ?? foundWords(game);
	const wanted = game?.ending ? [] : (game?.wanted ?? []);
	const missed = game && !solution ? missedWords(game) : [];
	const language = game?.language ?? "";
	const bonus = game?.bonus ?? [];
	const standings = standingsOf(view);

	byId("missed-section").hidden = missed.length === 0;
	byId("missed-count").textContent = String(missed.length);
	updateChildren(
		byId("missed"),
		missed.map((word) => wordChip(word, MISSED, language, word.finder?.name)),
	);

	const foundCount = game?.found?.length ?? 0;
	const wordsHeading = say(solution ? "page.solution" : "page.words");
	byId("words-section").hidden = !game || (Boolean(game.ending) && words.length === 0);
	byId("words-heading").textContent = wordsHeading;
	byId("words-count").textContent = wanted.length ? `${foundCount} / ${foundCount + wanted.length}` : String(words.length || "");
	byId("no-words").hidden = words.length + wanted.length > 0;
	// A phone shows only the first rows, so what is still to find comes first, and then the newest word.
	updateChildren(byId("words"), [...wanted.map(wantedChip), ...words.map((word) => wordChip(word, word.ink, language)).reverse()]);
	showClues(wanted.filter((word) => word.isClue));

	const first = missed.length ? "missed" : "words";
	for (const name of ["missed", "words"]) byId(`${name}-section`).classList.toggle("first", name === first);
	byId("sheet-label").textContent = missed.length ? say("page.missed") : wordsHeading;
	byId("sheet-count").textContent = byId(`${first}-count`).textContent;

	byId("bonus-section").hidden = bonus.length === 0;
	byId("bonus-count").textContent = String(bonus.length);
	updateChildren(byId("bonus"), bonus.map((text) => wordChip({ text, cells: [], points: 1 }, "bonus", language)).reverse());

	byId("scores-section").hidden = standings.length === 0;
	byId("scores-heading").textContent = say(contest ? "page.standings" : "page.scores");
	updateChildren(byId("scores"), standingRows(standings, player, finderInks(game)));
	byId("panel").hidden = Boolean(game) && !byId("lists").querySelector(":scope > :not([hidden])");
	if (game) showProgress(game);
}

/**
 * Gives the words that an ended game's player missed, those with no known place first.
 * @param {Game} game
 * @returns {Word[]}
 */
function missedWords({ ending, wanted = [] }) {
	if (!ending) return [];
	return [...wanted.map(({ text = "" }) => ({ text, cells: [], points: 0 })), ...(ending.missed ?? [])];
}

/**
 * @param {Word} word
 * @param {string} className
 * @param {string} language
 * @param {string} [note] shown in place of the points
 */
function wordChip({ text, points, finder }, className, language, note = points ? `+${points}` : "") {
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
		element("small", { dir: "auto" }, note),
	);
	return element("li", { class: `chip ${className}` }, link);
}

/** @param {Wanted} wanted */
function wantedChip({ text, isClue, length }) {
	if (text && !isClue) return element("li", { class: "chip wanted" }, element("bdi", { class: "letters" }, text));
	if (text) return element("li", { class: "chip wanted clue" }, element("bdi", {}, text), " ", element("small", {}, `(${length})`));
	const dots = element("span", { class: "dots", "aria-hidden": "true" }, "•".repeat(length));
	const label = element("small", { role: "img", "aria-label": say("page.letters", { Count: length }) }, String(length));
	return element("li", { class: "chip wanted" }, dots, label);
}

/**
 * Fills the bar under the title with a segment for each found word.
 * @param {Game} game
 */
function showProgress(game) {
	const { wanted, rows, ending } = game;
	const found = foundWords(game);
	const lengths = found.map((word) => word.cells.length);
	const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, n) => total + n, 0);
	const left = wanted ? sum(wanted.map((word) => word.length)) : [...rows.join("").replaceAll("_", "")].length - sum(lengths);
	const segments = found.map((word) => segment(word.ink, word.cells.length));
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
