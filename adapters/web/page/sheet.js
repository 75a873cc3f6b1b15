// The lists on a small screen: one clue at a time under the board, and a sheet that gives them the whole screen.

/** @import { Wanted } from "../protocol" */
import { byId, element, typedById, updateChildren } from "./dom.js";

const sheet = typedById("sheet", HTMLDialogElement);
/** @type {Wanted[]} */
let clues = [];
let shown = 0;

export function setUpSheet() {
	byId("open-sheet").onclick = () => {
		byId("sheet-body").append(byId("lists"));
		sheet.showModal();
	};
	sheet.addEventListener("close", () => byId("panel").append(byId("lists")));
	byId("next-clue").onclick = () => {
		shown++;
		showClues(clues);
	};
}

/** Closes the sheet, and reports whether it was open. */
export function closeSheet() {
	const wasOpen = sheet.open;
	sheet.close();
	return wasOpen;
}

/** Closes the sheet, and goes back to the top of the lists and to the first clue. */
export function resetSheet() {
	sheet.close();
	byId("lists").scrollTo(0, 0);
	[clues, shown] = [[], 0];
}

/**
 * Shows one of the clues that are left. The same one stays until it is solved, or the player asks for the next.
 * @param {Wanted[]} left
 */
export function showClues(left) {
	const kept = left === clues ? -1 : left.findIndex((clue) => clue.text === clues[shown]?.text);
	shown = kept >= 0 ? kept : shown % (left.length || 1);
	clues = left;
	const clue = clues[shown];
	for (const [index, chip] of [...byId("words").querySelectorAll(".clue")].entries()) chip.classList.toggle("in-turn", index === shown);
	byId("clue").hidden = !clue;
	byId("next-clue").hidden = clues.length < 2;
	updateChildren(
		byId("clue-text"),
		clue ? [element("bdi", {}, clue.text ?? ""), element("small", {}, ` (${clue.lengths || clue.length || "?"})`)] : [],
	);
}
