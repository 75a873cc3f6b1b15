// What all dialogs share, and the small ones.

import { byId, typedById } from "./dom.js";

export { openNewGame } from "./new_game.js";
export { openRankings } from "./rankings.js";

/** @param {string} id */
const dialog = (id) => typedById(id, HTMLDialogElement);

export function setUpDialogs() {
	for (const box of document.querySelectorAll("dialog")) {
		// A dialog's content fills it, so a click on the element itself is one on the backdrop.
		box.onclick = ({ target }) => {
			if (target === box || (target instanceof Element && target.closest(".dismiss"))) box.close();
		};
	}
	byId("open-help").onclick = () => dialog("help").showModal();
}

export function closeDialogs() {
	for (const box of document.querySelectorAll("dialog")) box.close();
}

/**
 * Asks before a game is ended.
 * @param {string} question
 * @param {() => void} quit
 */
export function confirmQuit(question, quit) {
	byId("quit-question").textContent = question;
	byId("confirm-quit").onclick = quit;
	dialog("quitting").showModal();
}
