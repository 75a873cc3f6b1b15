// A long list of words, grouped by length, and the table of how many are left of each length.

/** @import { Wanted } from "../protocol" */
/** @import { ChipStyle } from "./chips.js" */
/** @import { InkedWord } from "./inks.js" */
import { wordChip } from "./chips.js";
import { byId, element, updateChildren } from "./dom.js";
import { say } from "./wording.js";

/** @typedef {{length: number, words: InkedWord[], left: number}} LengthGroup */

/**
 * Gives a group for each length, shortest first, with its words in alphabetical order.
 * @param {InkedWord[]} words
 * @param {Wanted[]} wanted
 * @param {string} language
 * @returns {LengthGroup[]}
 */
export function groupByLength(words, wanted, language) {
	const { compare } = new Intl.Collator(language);
	const lengths = new Set([...words.map((word) => word.cells.length), ...wanted.map((word) => word.length)]);
	return [...lengths]
		.sort((a, b) => a - b)
		.map((length) => ({
			length,
			words: words.filter((word) => word.cells.length === length).sort((a, b) => compare(a.text, b.text)),
			left: wanted.filter((word) => word.length === length).length,
		}));
}

/**
 * Gives a group's heading and its words. The words of one length all score the same, so they show no points.
 * @param {LengthGroup} group
 * @param {ChipStyle} style
 */
export function groupItems({ length, words, left }, style) {
	const heading = element("li", { class: "length" }, element("b", {}, say("page.letters", { Count: length })));
	if (left) heading.append(" ", element("span", {}, say("page.left", { Count: left })));
	return [heading, ...words.map((word) => wordChip({ ...word, points: 0 }, word.ink, style))];
}

/** @param {LengthGroup[]} groups */
export function showTally(groups) {
	byId("tally").hidden = !groups.some((group) => group.left);
	updateChildren(byId("tally-lengths"), [
		element("th", { scope: "row" }, say("page.tally_length")),
		...groups.map(({ length }) => element("th", { scope: "col" }, String(length))),
	]);
	updateChildren(byId("tally-left"), [
		element("th", { scope: "row" }, say("page.tally_left")),
		...groups.map(({ left }) => element("td", left ? {} : { class: "done" }, String(left))),
	]);
}
