// What surrounds the board: the heading, the status line, the advice, the buttons, the lobby and the countdown.

/** @import { Contest, Game, Tab, Verb, View, You } from "../protocol" */
import { animate, byId, element, typedById, updateChildren } from "./dom.js";
import { clock, say } from "./wording.js";

export const URGENT_SECONDS = 10;

/**
 * The verb that a player must be allowed for each button to show.
 * @type {Record<string, Verb>}
 */
const VERBS = {
	hint: "hint",
	undo: "undo",
	quit: "quit",
	"quit-race": "quit-race",
	join: "join",
	rematch: "rematch",
	"first-game": "start",
	"next-game": "start",
	"fresh-game": "start",
};

/**
 * @param {View} view
 * @param {Tab} tab
 * @param {boolean} onStage whether the stage takes the board's place
 */
export function showScreen(view, tab, onStage) {
	const { game, contest, match, you, channel } = view;
	document.body.dataset.state = onStage ? "stage" : game ? (game.ending ? "ended" : "running") : "lobby";
	document.body.classList.toggle("has-board", Boolean(game) && !onStage);
	document.body.classList.toggle("projector", Boolean(view.screen));
	byId("tab-channel").ariaPressed = String(tab === "channel");
	byId("tab-daily").ariaPressed = String(tab !== "channel");
	for (const [id, verb] of Object.entries(VERBS)) byId(id).hidden = !you.can?.includes(verb);

	const title = game?.title || contest?.title || say("page.no_game");
	byId("title").textContent = byId("title").title = title;
	document.title = [title, channel && `#${channel}`, "Word Hunt"].filter(Boolean).join(" · ");
	byId("tab-channel").replaceChildren(element("span", { dir: "auto" }, channel ? `#${channel}` : say("page.tab_channel")));
	byId("subtitle").textContent = [!match && contest?.title, game?.goal].filter((text) => text && text !== title).join(" · ");
	byId("lobby-text").textContent = say(lobbyMessage(contest, tab));
	byId("join").textContent = say(tab === "channel" ? "page.join_race" : "page.play_daily");
	byId("quit-race").textContent = say(match ? "page.quit_match" : "page.quit_race");
	if (!game) return;
	byId("word").setAttribute("placeholder", say(game.straight ? "page.prompt_line" : "page.prompt_path"));
	showScore(game, you, !contest);
	showButtons(game, you);
	showAdvice(game, you);
}

/**
 * @param {Contest | undefined} contest
 * @param {Tab} tab
 */
function lobbyMessage(contest, tab) {
	if (!contest) return "page.lobby_empty";
	if (tab === "daily") return "page.lobby_daily";
	if (tab !== "channel") return contest.closed ? "page.lobby_challenge_over" : "page.lobby_challenge";
	return contest.closed ? "page.lobby_race_over" : "page.lobby_race";
}

/**
 * Shows the player's points, and under them the team's once others have added to those.
 * @param {Game} game
 * @param {You} you
 * @param {boolean} shared
 */
function showScore(game, { points }, shared) {
	const score = byId("score");
	if (score.textContent !== String(points)) animate(score, { scale: ["1.25", "1"] }, { duration: 300, easing: "ease-out" });
	score.textContent = String(points);
	const hasTeam = shared && game.score !== points;
	byId("score-unit").textContent = hasTeam ? say("page.team", { Points: game.score }) : say("page.points_unit", { Count: points });
}

/**
 * Words Hint and Undo with their costs, and fills the meter.
 * @param {Game} game
 * @param {You} you
 */
function showButtons({ canUndo, found, freeHints, meter }, { hintCost = "", undoCost = "" }) {
	// Undo keeps its place until there is a word to take back, so that the row does not move under a finger.
	const undo = typedById("undo", HTMLButtonElement);
	undo.disabled = Boolean(canUndo && !found);
	if (undo.disabled) undo.hidden = false;
	byId("undo-cost").textContent = undo.disabled ? "" : undoCost;
	byId("hint-cost").textContent = hintCost;
	byId("hint-label").textContent = freeHints ? say("page.free_hints", { Count: freeHints }) : say("page.hint");
	byId("hint").classList.toggle("free", Boolean(freeHints));
	const ring = byId("meter");
	ring.hidden = !meter;
	if (!meter) return;
	ring.style.setProperty("--filled", String(meter.have / meter.need));
	ring.ariaLabel = ring.title = say("page.meter", { Have: meter.have, Need: meter.need });
}

/**
 * Shows the warning, the hint and why the player is unranked, for as long as each holds.
 * @param {Game} game
 * @param {You} you
 */
function showAdvice({ warning, hint, stuck }, { unranked }) {
	const notes = Object.entries({ warning, hint, aside: unranked });
	updateChildren(
		byId("notes"),
		notes.flatMap(([kind, text]) => (text ? [element("p", { class: kind }, text)] : [])),
	);
	if (!stuck) byId("fresh-game").hidden = true;
}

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

/**
 * Shows a game's introduction in the status region, until something else is announced.
 * @param {string} text
 */
export function introduce(text) {
	announce(text ? [text] : [], "plain");
	byId("status").classList.add("introduction");
}

/** Gives the introduction that the status region shows, or "". */
export const shownIntroduction = () => document.querySelector("#status.introduction > span")?.textContent ?? "";
