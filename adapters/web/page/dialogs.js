/** @import { Action, Ranking, Result } from "../protocol" */
import { byId, element, typedById } from "./dom.js";
import { standingRows } from "./standings.js";
import { say } from "./wording.js";

/** @typedef {(action: Action) => Promise<Result>} Act */

/**
 * The sides of a small, a medium and a large board.
 * @type {Record<string, number[]>}
 */
const SIDES = { themed: [5, 6, 8], hunt: [4, 5, 7], wordfind: [8, 10, 13] };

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

/** @param {Act} act */
export async function openNewGame(act) {
	const form = typedById("new-game-form", HTMLFormElement);
	const themes = typedById("theme", HTMLSelectElement);
	const submit = typedById("start", HTMLButtonElement);
	const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name) ?? "");
	const showChoices = () => {
		themes.disabled = chosen("kind") === "hunt";
		themes.options[0].text = say(chosen("kind") === "themed" ? "page.theme_random" : "page.theme_none");
		form.querySelectorAll(".side").forEach((label, size) => {
			const side = SIDES[chosen("kind")][size];
			label.textContent = `${side} × ${side}`;
		});
	};
	form.onchange = showChoices;
	form.onsubmit = async (event) => {
		event.preventDefault();
		submit.disabled = true;
		const kind = chosen("kind");
		const newGame = { kind, side: SIDES[kind][Number(chosen("size"))], theme: chosen("theme"), raceSeconds: Number(chosen("race")) };
		const result = await act({ verb: "start", tab: "channel", newGame });
		submit.disabled = false;
		if (result.refused) {
			byId("start-refusal").textContent = result.lines?.join(" ") ?? "";
			return;
		}
		dialog("new-game").close();
	};
	byId("start-refusal").textContent = "";
	showChoices();
	dialog("new-game").showModal();

	const listed = (await act({ verb: "themes" })).themes ?? [];
	const kept = themes.value;
	const options = listed.map(({ name, title }) => new Option(name === title ? name : `${name} – ${title}`, name, false, name === kept));
	themes.replaceChildren(themes.options[0], ...options);
}

/**
 * @param {Act} act
 * @param {string} player
 */
export function openRankings(act, player) {
	const form = typedById("periods", HTMLFormElement);
	const [previous, next] = [typedById("previous-page", HTMLButtonElement), typedById("next-page", HTMLButtonElement)];
	const showPage = async (/** @type {number} */ page) => {
		const { rankings = [], lines = [] } = await act({ verb: "rankings", period: String(new FormData(form).get("period")), page });
		const pages = Math.max(1, ...rankings.map((ranking) => ranking.pages));
		byId("tables").replaceChildren(
			...rankings.flatMap((ranking) => table(ranking, player)),
			...lines.map((line) => element("p", {}, line)),
		);
		byId("pager").hidden = pages === 1;
		byId("page-number").textContent = `${page} / ${pages}`;
		[previous.disabled, next.disabled] = [page === 1, page >= pages];
		previous.onclick = () => showPage(page - 1);
		next.onclick = () => showPage(page + 1);
	};
	form.onchange = () => showPage(1);
	dialog("rankings").showModal();
	showPage(1);
}

/**
 * @param {Ranking} ranking
 * @param {string} player
 */
function table({ title, standings }, player) {
	const rows = standings
		? element("ol", { class: "standings" }, ...standingRows(standings, player))
		: element("p", {}, say("page.nobody_yet"));
	return [element("h3", {}, title), rows];
}
