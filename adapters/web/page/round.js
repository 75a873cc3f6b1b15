// The line above a match's board: which round it is, and how the player's team stands.

/** @import { View } from "../protocol" */
import { byId, element, updateChildren } from "./dom.js";
import { teamInk } from "./inks.js";
import { say } from "./wording.js";

/** @param {View} view */
export function showRound({ match, you }) {
	byId("round").hidden = !match;
	byId("heading").classList.toggle("in-match", Boolean(match));
	if (!match) return;
	const parts = [element("b", {}, say("page.round_of", { Round: match.round, Rounds: match.rounds }))];
	const team = match.teams?.find(({ number }) => number === you.team);
	if (team) {
		const place = element("span", { class: "place" }, String(team.place || "–"));
		parts.push(element("span", { class: teamInk(team.number) }, place, element("bdi", {}, team.name)));
	}
	updateChildren(byId("round"), parts);
}
