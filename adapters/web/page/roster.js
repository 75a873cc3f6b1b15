// Who is in a match's lobby: one card of names, or a card for each team, whose heading joins it.

/** @import { Match, Member, Team, View } from "../protocol" */
import { byId, element, updateChildren } from "./dom.js";
import { teamInk } from "./inks.js";
import { say } from "./wording.js";

/** The cards share this many places for names. */
const NAMES = 32;

/**
 * @param {View} view
 * @param {string} player
 */
export function showRoster({ match, you, screen }, player) {
	const roster = byId("roster");
	roster.hidden = match?.phase !== "lobby";
	if (!match || roster.hidden) return;
	const teams = [...(match.teams ?? [])].sort((a, b) => a.number - b.number);
	// The cards stand in a grid of 1, 2, 4 or 8.
	const slots = 2 ** Math.ceil(Math.log2(teams.length || 1));
	const sides = teams.length ? teams : [{ number: 0, name: "", size: match.joined, place: 0, average: 0 }];
	const focused = roster.querySelector("button:focus")?.getAttribute("value");
	roster.dataset.slots = String(slots);
	roster.classList.toggle("few", match.joined <= NAMES / 4);
	while (roster.children.length > sides.length) roster.lastElementChild?.remove();
	sides.forEach((team, index) => {
		const card = roster.children[index] ?? roster.appendChild(element("li", {}, element("h3", {}), element("ul", {})));
		card.className = teamInk(team.number);
		updateChildren(card.children[0], [heading(team, !screen && team.number > 0, team.number === you.team)]);
		updateChildren(card.children[1], names(match, team, player, NAMES / slots));
	});
	// A heading whose count has changed is drawn anew, and must keep the focus.
	if (focused) [...roster.querySelectorAll("button")].find((button) => button.value === focused)?.focus();
}

/**
 * @param {Team} team
 * @param {boolean} canChoose
 * @param {boolean} isYours
 */
function heading({ number, name, size }, canChoose, isYours) {
	if (!number) return element("span", {}, size ? say("page.players", { Count: size }) : say("page.nobody_joined"));
	const content = [element("bdi", {}, name), " ", element("b", {}, String(size))];
	if (!canChoose) return element("span", {}, ...content);
	const title = say("page.join_team", { Name: name });
	return element("button", { type: "button", value: String(number), title, "aria-pressed": String(isYours) }, ...content);
}

/**
 * Lists a team's members, the player first. Where there are too many, the last place counts the rest.
 * @param {Match} match
 * @param {Team} team
 * @param {string} player
 * @param {number} places
 */
function names({ players = [] }, { number, size }, player, places) {
	const isYou = (/** @type {Member} */ member) => member.id === player;
	const members = players.filter(({ team = 0 }) => team === number).sort((a, b) => Number(isYou(b)) - Number(isYou(a)));
	const shown = members.slice(0, size > places ? places - 1 : places);
	const items = shown.map((member) =>
		element("li", { class: isYou(member) ? "you" : "", dir: "auto" }, isYou(member) ? say("page.you_short") : member.name),
	);
	if (size > shown.length) items.push(element("li", { class: "more" }, say("page.and_more", { Count: size - shown.length })));
	return items;
}
