// Keeps the keyboard's focus from being lost when the control that has it goes away.

import { byId } from "./dom.js";

/** Where the focus goes: the first of these that is shown. */
const HOMES = ["#headline", "#grid [tabindex='0']", "#join", "#first-game", "#stage-title", "#title"];

/**
 * What last had the focus, outside the dialogs.
 * @type {HTMLElement | undefined}
 */
let last;

/** @param {HTMLElement} node */
const isUsable = (node) =>
	node.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible" && !node.matches(":disabled");

export function setUpFocus() {
	addEventListener("focusin", ({ target }) => {
		if (target instanceof HTMLElement && !target.closest("dialog")) last = target;
	});
	// These are what hide a control between two views. A dialog's close does not bubble.
	for (const type of ["click", "keyup", "close"]) addEventListener(type, () => setTimeout(keepFocus), true);
}

/** Moves the focus to the ending, the board or the lobby's button, if what had it is gone. */
export function keepFocus() {
	if (!last || isUsable(last) || document.querySelector("dialog[open]")) return;
	const homes = HOMES.map((selector) => document.querySelector(selector));
	homes.find(/** @returns {node is HTMLElement} */ (node) => node instanceof HTMLElement && isUsable(node))?.focus({ preventScroll: true });
}

/** Takes the focus from the game to its ending. */
export function focusEnding() {
	if (last && byId("play").contains(last)) byId("headline").focus({ preventScroll: true });
}
