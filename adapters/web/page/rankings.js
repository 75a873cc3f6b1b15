// The rankings dialog.

/** @import { Action, Ranking, Result } from "../protocol" */
import { byId, element, typedById } from "./dom.js";
import { standingRows } from "./standings.js";
import { say } from "./wording.js";

/** Counts the requests, so that only the latest one's answer is shown. */
let requests = 0;

/**
 * @param {(action: Action) => Promise<Result>} act
 * @param {string} player
 */
export function openRankings(act, player) {
	const form = typedById("periods", HTMLFormElement);
	const showPage = async (/** @type {number} */ page) => {
		const request = ++requests;
		byId("tables").replaceChildren(element("p", {}, say("page.loading")));
		const { rankings = [], lines = [] } = await act({ verb: "rankings", period: String(new FormData(form).get("period")), page });
		if (request !== requests) return;
		const pages = Math.max(1, ...rankings.map((ranking) => ranking.pages));
		byId("tables").replaceChildren(
			...rankings.flatMap((ranking) => table(ranking, player)),
			...lines.map((line) => element("p", {}, line)),
		);
		byId("pager").hidden = pages === 1;
		byId("page-number").textContent = `${page} / ${pages}`;
		for (const [id, to] of Object.entries({ "previous-page": page - 1, "next-page": page + 1 })) {
			// A disabled button would drop the keyboard's focus.
			const exists = to >= 1 && to <= pages;
			byId(id).setAttribute("aria-disabled", String(!exists));
			byId(id).onclick = () => exists && showPage(to);
		}
	};
	const showPeriod = () => {
		byId("pager").hidden = true;
		showPage(1);
	};
	form.onchange = showPeriod;
	showPeriod();
	typedById("rankings", HTMLDialogElement).showModal();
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
