// What surrounds the board: the heading, the status line, the cards and the countdown.

/** @import { Contest, Ending, Game, Tab, View } from "../protocol" */
import { animate, byId, element, updateChildren } from "./dom.js";
import { showProgress } from "./panel.js";
import { clock, say } from "./wording.js";

const URGENT_SECONDS = 10;
const COPIED_MS = 2_000;

/**
 * @param {View} view
 * @param {Tab} tab
 * @param {boolean} showingSolution
 */
export function showScreen({ game, contest }, tab, showingSolution) {
	const running = Boolean(game && !game.ending);
	const canJoin = Boolean(contest && !contest.closed && !game);
	const canStart = tab === "channel" && !running && (!contest || Boolean(contest.closed));
	document.body.dataset.state = game ? (running ? "running" : "ended") : "lobby";
	document.body.classList.toggle("has-board", Boolean(game));
	for (const name of ["channel", "daily"]) byId(`tab-${name}`).ariaPressed = String(name === tab);

	const title = game?.title || contest?.title || say("page.no_game");
	byId("title").textContent = title;
	document.title = `${title} · Word Hunt`;
	byId("subtitle").textContent = [contest?.title, game?.goal].filter((text) => text && text !== title).join(" · ");
	if (game) showGame(game);

	byId("lobby-text").textContent = say(lobbyMessage(contest, tab));
	byId("join").hidden = !canJoin;
	byId("join").textContent = say(tab === "daily" ? "page.play_daily" : "page.join_race");
	byId("first-game").hidden = byId("next-game").hidden = !canStart;
	byId("quit-race").hidden = tab !== "channel" || canStart;
	showEnding(game?.ending, showingSolution);
}

/**
 * @param {Contest | undefined} contest
 * @param {Tab} tab
 */
function lobbyMessage(contest, tab) {
	if (!contest) return "page.lobby_empty";
	if (tab === "daily") return "page.lobby_daily";
	return contest.closed ? "page.lobby_race_over" : "page.lobby_race";
}

/** @param {Game} game */
function showGame(game) {
	const score = byId("score");
	if (score.textContent !== String(game.score)) animate(score, { scale: ["1.25", "1"] }, { duration: 300, easing: "ease-out" });
	score.textContent = String(game.score);
	byId("score-unit").textContent = say("page.points_unit", { Count: game.score });
	byId("undo").hidden = !game.canUndo;
	byId("undo").ariaDisabled = String(!game.found);
	byId("hint-label").textContent = game.freeHints ? say("page.free_hints", { Count: game.freeHints }) : say("page.hint");
	byId("hint").classList.toggle("free", Boolean(game.freeHints));
	byId("word").setAttribute("placeholder", say(game.straight ? "page.prompt_line" : "page.prompt_path"));
	showProgress(game);
}

/**
 * @param {Ending | undefined} ending
 * @param {boolean} showingSolution
 */
function showEnding(ending, showingSolution) {
	byId("ending").classList.toggle("solved", Boolean(ending?.solved));
	updateChildren(byId("ending-lines"), paragraphs(ending?.lines ?? []));
	byId("share").hidden = byId("copy").hidden = !ending?.share;
	if (byId("share").textContent !== ending?.share) byId("share").textContent = ending?.share ?? "";
	byId("solution").hidden = !ending?.hasSolution;
	byId("solution").textContent = say(showingSolution ? "page.hide_solution" : "page.show_solution");
}

/** @param {string[]} lines */
export function showNotes(lines) {
	updateChildren(byId("notes"), paragraphs(lines));
}

/** @param {string[]} lines */
const paragraphs = (lines) => lines.map((line) => element("p", {}, line));

/**
 * @param {Contest | undefined} contest
 * @param {number} now
 */
export function showCountdown(contest, now) {
	const node = byId("countdown");
	node.hidden = !contest || Boolean(contest.closed);
	if (!contest) return;
	const seconds = Math.max(0, Math.ceil((contest.closes - now) / 1000));
	node.textContent = clock(seconds);
	node.classList.toggle("urgent", seconds <= URGENT_SECONDS);
}

/**
 * Shows lines in the status region, which screen readers announce.
 * @param {string[]} lines
 * @param {"good" | "bad" | "plain"} tone
 */
export function announce(lines, tone) {
	const status = byId("status");
	status.className = tone;
	status.replaceChildren(...lines.flatMap((line) => [element("span", {}, line), " "]));
	if (tone === "bad") animate(status, { translate: ["0", "-6px", "6px", "-3px", "0"] }, { duration: 260 });
	else animate(status, { scale: ["0.92", "1"] }, { duration: 160, easing: "ease-out" });
}

/** Copies the daily's result. Without the clipboard, which needs HTTPS, the text is selected instead. */
export async function copyResult() {
	try {
		await navigator.clipboard.writeText(byId("share").textContent ?? "");
		announce([say("page.copied")], "good");
		byId("copy").textContent = say("page.copied");
		setTimeout(() => byId("copy").replaceChildren(say("page.copy")), COPIED_MS);
	} catch {
		getSelection()?.selectAllChildren(byId("share"));
		byId("share").scrollIntoView({ block: "nearest" });
		announce([say("page.copy_by_hand")], "bad");
	}
}
