// Tells a player who is looking elsewhere that the channel has a race: by a dot on its tab, and a bar over any open dialog.

/** @import { Tab, View } from "../protocol" */
import { byId } from "./dom.js";
import { say } from "./wording.js";

const sign = byId("race-sign");

/** @param {() => void} goToRace */
export function setUpRaceSign(goToRace) {
	// All that is outside an open dialog is inert, so the sign moves into it.
	const home = sign.parentElement;
	const follow = () => (document.querySelector("dialog[open]") ?? home)?.prepend(sign);
	new MutationObserver(follow).observe(document.body, { subtree: true, attributeFilter: ["open"] });
	sign.onclick = () => {
		sign.closest("dialog")?.close();
		goToRace();
	};
}

/**
 * @param {View} view
 * @param {Tab} tab
 */
export function showRaceSign({ raceOpen = false, game, you }, tab) {
	const hasJoined = tab === "channel" && Boolean(game || you.joined);
	sign.hidden = !raceOpen || hasJoined;
	document.body.classList.toggle("race-open", raceOpen && !you.joined);
	byId("tab-channel").title = raceOpen ? say("page.race_open") : "";
}
