// The stage's standings: players and teams whose rows slide as places change, and the podium.

/** @import { Standing, Team } from "../protocol" */
import { animate, byId, element, updateChildren } from "./dom.js";
import { teamInk } from "./inks.js";
import { say } from "./wording.js";

const PODIUM_STEPS = 3;

/**
 * @param {Standing[]} standings
 * @param {string} you
 * @param {boolean} withGains
 * @param {Map<string | undefined, string>} inks the players' own colours, in a shared game
 */
export function showLeaders(standings, you, withGains, inks) {
	const best = Math.max(1, standings[0]?.points ?? 0);
	const rows = standings.map((standing) => {
		const row = playerRow(standing, you, inks.get(standing.player.id));
		if (withGains && standing.gain) row.lastElementChild?.before(element("small", {}, `+${standing.gain}`));
		row.style.setProperty("--share", String(Math.max(0, standing.points) / best));
		return row;
	});
	slideInto(byId("leaders"), rows);
}

/**
 * @param {Standing[]} standings
 * @param {string} you
 */
export function showPodium(standings, you) {
	updateChildren(
		byId("winners"),
		standings.slice(0, PODIUM_STEPS).map((standing) => playerRow(standing, you)),
	);
}

/**
 * @param {Team[]} teams
 * @param {number | undefined} yours
 */
export function showTeamPlaces(teams, yours) {
	const cards = teams.map(({ number, name, place, average }) =>
		element(
			"li",
			{ class: `${teamInk(number)}${number === yours ? " you" : ""}`, "data-key": String(number) },
			element("span", { class: "place" }, String(place || "–")),
			element("bdi", {}, name),
			element("span", {}, element("b", {}, String(average)), " ", element("small", {}, say("page.team_average"))),
		),
	);
	byId("team-places").classList.toggle("many", teams.length > 4);
	slideInto(byId("team-places"), cards);
}

/**
 * @param {Standing} standing
 * @param {string} you
 */
function playerRow({ place, player, points, team }, you, ink = teamInk(team)) {
	return element(
		"li",
		{ class: `${ink}${player.id === you ? " you" : ""}`, "data-key": player.id, "data-place": String(place) },
		element("span", { class: "place" }, String(place || "–")),
		element("bdi", {}, player.id === you ? say("page.you_short") : player.name),
		element("b", {}, String(points)),
	);
}

/**
 * Gives a list new items. One with the data-key of an old item takes that one's element, and slides from where it was.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} items
 */
function slideInto(list, items) {
	const children = /** @type {HTMLElement[]} */ ([...list.children]);
	const old = new Map(children.map((node) => [node.dataset.key, node]));
	const before = new Map(children.map((node) => [node, node.getBoundingClientRect()]));
	const nodes = items.map((item) => {
		const node = old.get(item.dataset.key);
		if (!node) return item;
		node.className = item.className;
		node.style.cssText = item.style.cssText;
		Object.assign(node.dataset, item.dataset);
		node.replaceChildren(...item.childNodes);
		return node;
	});
	if (nodes.length === children.length && nodes.every((node, index) => node === children[index])) return;
	for (const node of children) for (const animation of node.getAnimations()) animation.cancel();
	list.replaceChildren(...nodes);
	for (const node of nodes) {
		const [from, to] = [before.get(node), node.getBoundingClientRect()];
		const keyframes = from?.width ? { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] } : { opacity: [0, 1] };
		animate(node, keyframes, { duration: 550, easing: "cubic-bezier(.3, 0, .2, 1)" });
	}
}
