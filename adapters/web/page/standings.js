// Who is ahead: as a table, as a line in the heading, and as a podium.

/** @import { Standing, View } from "../protocol" */
import { byId, element, updateChildren } from "./dom.js";
import { finderInks, teamInk } from "./inks.js";
import { clock, say } from "./wording.js";

const PODIUM_STEPS = 3;

/** @param {View} view */
export const standingsOf = ({ game, contest }) => contest?.standings ?? game?.scores ?? [];

/**
 * Gives the rows of a table.
 * @param {Standing[]} standings
 * @param {string} you
 * @param {Map<string | undefined, string>} [inks]
 */
export function standingRows(standings, you, inks) {
	return standings.map((standing) => {
		const { seconds } = standing;
		return row(standing, you, inks, element("small", {}, seconds ? clock(seconds) : ""));
	});
}

/**
 * Shows the player beside their best rival in the heading, and the first three on the podium. Both need a rival.
 * @param {View} view
 * @param {string} you
 */
export function showRivals(view, you) {
	const standings = standingsOf(view);
	const inks = finderInks(view.game);
	const rival = standings.find(({ player }) => player.id !== you);
	const own = standings.find(({ player }) => player.id === you);
	/** @param {Standing} standing */
	const short = (standing) => row(standing, you, inks);
	const pair = standings.filter((standing) => standing === rival || standing === own);
	if (!own) pair.push({ place: 0, player: { id: you, name: "" }, points: view.you.points });
	updateChildren(byId("rivals"), rival ? pair.map(short) : []);
	updateChildren(byId("podium"), rival ? standings.slice(0, PODIUM_STEPS).map(short) : []);
}

/**
 * @param {Standing} standing whose place is 0 for a player who has none yet
 * @param {string} you
 * @param {Map<string | undefined, string> | undefined} inks
 * @param {...Node} details
 */
function row({ place, player, points, team }, you, inks, ...details) {
	return element(
		"li",
		{ class: `${inks?.get(player.id) ?? teamInk(team)} ${player.id === you ? "you" : ""}`, "data-place": String(place) },
		element("span", { class: "place" }, String(place || "–")),
		element("bdi", {}, player.id === you ? say("page.you_short") : player.name),
		...details,
		element("b", {}, String(points)),
	);
}
