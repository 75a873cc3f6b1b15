// The colour of each word, as a class of theme.css. The board, the lists and the scores all go by these.

/** @import { Game, Word } from "../protocol" */

import { isTangled } from "./grid.js";

/** @typedef {Word & {ink: string}} InkedWord */

const INKS = 8;
const SHORTEST_WORD = 3;
export const MISSED = "ink-missed";
const KEY = "ink-key";

/** @param {number} index */
export const inkOf = (index) => `ink-${index % INKS}`;

/**
 * Gives each finder's ink by their id, in the order of their first words. It is empty unless there are several.
 * @param {Game | undefined} game
 * @returns {Map<string | undefined, string>}
 */
export function finderInks(game) {
	const finders = [...new Set(game?.found?.map((word) => word.finder?.id))];
	return new Map(finders.length > 1 ? finders.map((id, index) => [id, inkOf(index)]) : []);
}

/**
 * Gives the found words, each in its finder's ink, or in one of its own where one player found them all.
 * Tangled words then have their length's ink. A key word always has its own.
 * @param {Game | undefined} game
 * @returns {InkedWord[]}
 */
export function foundWords(game) {
	const inks = finderInks(game);
	/** @type {(word: Word, index: number) => string} */
	const ink = (word, index) => inks.get(word.finder?.id) ?? inkOf(isTangled(game) ? word.cells.length + INKS - SHORTEST_WORD : index);
	return game?.found?.map((word, index) => ({ ...word, ink: word.key ? KEY : ink(word, index) })) ?? [];
}

/**
 * Gives a solution's words in the inks that they were found in, and the rest as missed.
 * @param {Game | undefined} game
 * @param {Word[]} solution
 * @returns {InkedWord[]}
 */
export function solutionWords(game, solution) {
	const inks = new Map(foundWords(game).map((word) => [word.text, word.ink]));
	return solution.map((word) => ({ ...word, ink: inks.get(word.text) ?? MISSED }));
}

/**
 * Gives the found words, and under them the missed ones that the board still has room for.
 * @param {Game} game
 * @returns {InkedWord[]}
 */
export function boardWords(game) {
	const found = foundWords(game);
	const texts = new Set(found.map((word) => word.text));
	const usedUp = new Set(game.wordsCross ? [] : found.flatMap((word) => word.cells));
	const missed = game.ending?.missed?.filter(({ text, cells }) => !texts.has(text) && !cells.some((cell) => usedUp.has(cell))) ?? [];
	return [...missed.map((word) => ({ ...word, ink: MISSED })), ...found];
}

/**
 * Gives a team's ink by its number, or "" for no team.
 * @param {number | undefined} team
 */
export const teamInk = (team) => (team ? `ink-team-${team}` : "");
