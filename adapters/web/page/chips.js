// The items of the word lists.

/** @import { Wanted, Word } from "../protocol" */
import { element } from "./dom.js";
import { say } from "./wording.js";

/**
 * @typedef {object} ChipStyle
 * @property {string} language the code of the words' language
 * @property {string} [chosen] is set where pressing a word shows its path: the word whose path is shown, or ""
 */

/**
 * Makes a link to a word's definition, or else a button that shows its path, with that link beside it while it is pressed.
 * @param {Word} word
 * @param {string} className
 * @param {ChipStyle} style
 * @param {string} [note] shown in place of the points
 */
export function wordChip(word, className, { language, chosen }, note = pointsNote(word)) {
	const { text, finder, key } = word;
	const entry = text.toLocaleLowerCase(language);
	const lookUp = {
		// A search goes straight to the entry, even one whose title has accents or capitals that the tiles lack.
		href: `https://${language}.wiktionary.org/wiki/Special:Search/${encodeURIComponent(entry)}`,
		target: "_blank",
		rel: "noopener noreferrer",
		title: finder ? say("page.look_up_found_by", { Word: entry, Name: finder.name }) : say("page.look_up", { Word: entry }),
	};
	const content = [element("bdi", { class: "letters" }, text), " ", element("small", { dir: "auto" }, note)];
	if (key) content.unshift(element("span", { class: "star", role: "img", "aria-label": say("page.key_word") }));
	const chip = element("li", { class: `chip ${className}` });
	if (chosen === undefined) {
		chip.append(element("a", lookUp, ...content));
		return chip;
	}
	chip.append(element("button", { type: "button", value: text, "aria-pressed": String(text === chosen) }, ...content));
	if (text === chosen) chip.append(element("a", { ...lookUp, class: "look-up", "aria-label": lookUp.title }, "?"));
	return chip;
}

/**
 * Says how many players found a word, where that is known, and otherwise what it scores.
 * @param {Word} word
 */
function pointsNote({ points, finders }) {
	if (finders) return say("page.finders", { Count: finders });
	return points ? `+${points}` : "";
}

/** @param {Wanted} wanted */
export function wantedChip({ text, isClue, length, lengths }) {
	if (text && !isClue) return element("li", { class: "chip wanted" }, element("bdi", { class: "letters" }, text));
	if (text)
		return element(
			"li",
			{ class: "chip wanted clue" },
			element("bdi", {}, text),
			" ",
			element("small", {}, `(${lengths || length || "?"})`),
		);
	const dots = element("span", { class: "dots", "aria-hidden": "true" }, "•".repeat(length));
	const name = length ? say("page.letters", { Count: length }) : say("page.hidden_length");
	const label = element("small", { role: "img", "aria-label": name }, String(length || "?"));
	return element("li", { class: `chip wanted${length ? "" : " unknown"}` }, dots, label);
}
