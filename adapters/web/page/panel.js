// The lists beside the board: missed words, words, bonus words and scores.

/** @import { Game, View, Word } from "../protocol" */
/** @import { InkedWord } from "./inks.js" */
import { wantedChip, wordChip } from "./chips.js";
import { byId, element, updateChildren } from "./dom.js";
import { isTangled } from "./grid.js";
import { finderInks, foundWords, MISSED } from "./inks.js";
import { groupByLength, groupItems, showTally } from "./lengths.js";
import { showClues } from "./sheet.js";
import { standingRows, standingsOf } from "./standings.js";
import { say } from "./wording.js";

/** @param {(text: string) => void} choose is called with a word that is pressed to see its path */
export function setUpPanel(choose) {
	byId("lists").onclick = ({ target }) => {
		const text = target instanceof Element && target.closest("button")?.value;
		if (text) choose(text);
	};
}

/**
 * @param {View} view
 * @param {InkedWord[] | undefined} solution which is listed in place of the found words while it is shown
 * @param {string} player
 * @param {string} chosen the word whose path is shown, or ""
 */
export function showPanel(view, solution, player, chosen) {
	const { game, contest } = view;
	const words = solution ?? foundWords(game);
	const wanted = game?.ending ? [] : (game?.wanted ?? []);
	const missed = game && !solution ? missedWords(game) : [];
	const language = game?.language ?? "";
	const bonus = game?.bonus ?? [];
	const standings = standingsOf(view);
	const style = { language, chosen: isTangled(game) ? chosen : undefined };
	const groups = isTangled(game) ? groupByLength(words, wanted, language) : undefined;
	const focused = byId("lists").querySelector("button:focus");
	byId("play").classList.toggle("grouped", Boolean(groups));

	byId("missed-section").hidden = missed.length === 0;
	byId("missed-count").textContent = String(missed.length);
	updateChildren(
		byId("missed"),
		missed.map((word) => wordChip(word, MISSED, style, (word.finders ?? 0) > 1 ? undefined : word.finder?.name)),
	);

	const foundCount = game?.found?.length ?? 0;
	const wordsHeading = say(solution ? "page.solution" : "page.words");
	byId("words-section").hidden = !game || (Boolean(game.ending) && words.length === 0);
	byId("words-heading").textContent = wordsHeading;
	const Total = foundCount + (groups ? missed.length : 0) + wanted.length;
	byId("words-count").textContent = Total > foundCount ? say("page.found_of", { Found: foundCount, Total }) : String(words.length || "");
	byId("no-words").hidden = words.length + wanted.length > 0;
	// A phone shows only the first rows, so what is still to find comes first, and then the newest word.
	const newestFirst = () => [...wanted.map(wantedChip), ...words.map((word) => wordChip(word, word.ink, style)).reverse()];
	updateChildren(byId("words"), groups?.flatMap((group) => groupItems(group, style)) ?? newestFirst());
	showTally(groups ?? []);
	showClues(wanted.filter((word) => word.isClue));

	const first = missed.length ? "missed" : "words";
	for (const name of ["missed", "words"]) byId(`${name}-section`).classList.toggle("first", name === first);
	byId("sheet-label").textContent = missed.length ? say("page.missed") : wordsHeading;
	byId("sheet-count").textContent = byId(`${first}-count`).textContent;

	byId("bonus-section").hidden = bonus.length === 0;
	byId("bonus-count").textContent = String(bonus.length);
	updateChildren(byId("bonus"), bonus.map((text) => wordChip({ text, cells: [], points: 1 }, "bonus", { language })).reverse());

	byId("scores-section").hidden = standings.length === 0;
	byId("scores-heading").textContent = say(contest ? "page.standings" : "page.scores");
	updateChildren(byId("scores"), standingRows(standings, player, finderInks(game)));
	byId("panel").hidden = Boolean(game) && !byId("lists").querySelector(":scope > :not([hidden])");
	if (game) showProgress(game);
	// A word that is pressed is drawn anew, and must keep the focus.
	if (focused instanceof HTMLButtonElement && !focused.isConnected) {
		[...byId("lists").querySelectorAll("button")].find((button) => button.value === focused.value)?.focus();
	}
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
 * Fills the bar under the title with a segment for each found word.
 * @param {Game} game
 */
function showProgress(game) {
	const { wanted = [], wordsCross, rows, ending } = game;
	const found = foundWords(game);
	if (isTangled(game)) found.sort((a, b) => a.ink.localeCompare(b.ink));
	const lengths = found.map((word) => word.cells.length);
	const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, n) => total + n, 0);
	const left = wordsCross ? sum(wanted.map((word) => word.length)) : [...rows.join("").replaceAll("_", "")].length - sum(lengths);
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
