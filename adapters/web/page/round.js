// The line above a match's board: which round it is, and how the player's team stands.

/** @import { View } from "../protocol" */
import { byId, element, updateChildren } from "./dom.js";
import { teamInk } from "./inks.js";
import { say } from "./wording.js";

/** @param {View} view */
export function showRound({ game, match, you }) {
	byId("round").hidden = !match;
	byId("heading").classList.toggle("in-match", Boolean(match));
	if (!match) return;
	const round = say("page.round_of", { Round: match.round, Rounds: match.rounds });
	// A board without a title of its own goes by its round, which needs saying only once.
	const parts = [element("b", {}, game?.title === round ? match.board : round)];
	const team = match.teams?.find(({ number }) => number === you.team);
	if (team) {
		const place = element("span", { class: "place" }, String(team.place || "–"));
		parts.push(element("span", { class: teamInk(team.number) }, place, element("bdi", {}, team.name)));
	}
	updateChildren(byId("round"), parts);
}
