// The stage, which takes the board's place: a match between a player's rounds, and all that the shared screen shows.

/** @import { Action, Verb, View } from "../protocol" */
/** @import { Scene } from "./scenes.js" */
import { animate, byId, element, updateChildren } from "./dom.js";
import { copyResult, throwConfetti } from "./finale.js";
import { finderInks } from "./inks.js";
import { showLeaders, showPodium, showTeamPlaces } from "./leaders.js";
import { showPicture } from "./picture.js";
import { showRoster } from "./roster.js";
import { announce, URGENT_SECONDS } from "./screen.js";
import { standingsOf } from "./standings.js";
import { clock, say } from "./wording.js";

/** The rows that can be read from the back of a room. */
const SCREEN_ROWS = 8;
const CONFETTI = 90;

const buttons = [...byId("stage-buttons").querySelectorAll("button")].filter((button) => button.value);
/** @type {Scene | undefined} */
let shown;
/** When the large clock was first seen to run towards its present end. */
let dialBegan = 0;

/**
 * @param {(action: Action) => void} send
 * @param {Partial<Record<Verb, () => void>>} dialogs opens a dialog in place of sending a verb
 */
export function setUpStage(send, dialogs) {
	for (const button of buttons) {
		const verb = /** @type {Verb} */ (button.value);
		// The second half of a double tap on Join would land on the button that has taken its place.
		button.onclick = dialogs[verb] ?? (({ detail }) => detail < 2 && send({ verb }));
	}
	byId("roster").onclick = ({ target }) => {
		const team = target instanceof Element && target.closest("button")?.value;
		if (team) send({ verb: "join", team: Number(team) });
	};
}

/**
 * @param {Scene | undefined} scene
 * @param {View} view
 * @param {string} player
 * @param {number} now
 */
export function showStage(scene, view, player, now) {
	const before = shown;
	shown = scene;
	if (!scene) return;
	const { match, game, solution, results, screen, you } = view;
	const { name, title, subtitle = "", call = "", note = "" } = scene;
	const self = screen ? "" : player;
	byId("stage").dataset.scene = name;
	const texts = { title, subtitle: subtitle === title ? "" : subtitle, call, note };
	for (const [part, text] of Object.entries(texts)) byId(`stage-${part}`).textContent = text;
	if (scene.dial?.until !== before?.dial?.until) dialBegan = now;
	showStageClocks(now);

	const hasScores = name !== "lobby" && name !== "countdown";
	const standings = hasScores ? standingsOf(view).slice(0, screen ? SCREEN_ROWS : undefined) : [];
	const isOver = name === "over";
	showRoster(view, self);
	showPicture(solution ?? game, Boolean(solution));
	showTeamPlaces(hasScores ? (match?.teams ?? []) : [], you.team);
	showPodium(isOver ? standings.filter(({ points }) => points > 0) : [], self);
	byId("ranks").hidden = !hasScores || name === "idle" || (isOver && (!standings.length || Boolean(screen && (solution ?? game))));
	showLeaders(standings, self, name === "break", finderInks(game));
	const Count = (match?.joined ?? 0) - standings.length;
	byId("others").textContent = standings.length ? (Count > 0 ? say("page.and_more", { Count }) : "") : say("page.nobody_yet");
	updateChildren(
		byId("stage-lines"),
		[...(results?.lines ?? []), ...(you.unranked ? [you.unranked] : [])].map((line) => element("li", {}, line)),
	);
	showButtons(view);
	if (name !== before?.name) enter(scene, view);
}

/** @param {View} view */
function showButtons({ you, results }) {
	for (const button of buttons) button.hidden = !you.can?.includes(/** @type {Verb} */ (button.value));
	// A player who is in may still join another team, which its card offers.
	if (you.joined) byId("join-match").hidden = true;
	byId("begin").classList.toggle("primary", Boolean(byId("join-match").hidden));
	byId("copy-match").hidden = !results?.share;
	byId("copy-match").onclick = () => copyResult(results?.share ?? "", byId("copy-match"));
}

/**
 * Marks the moment at which a scene begins.
 * @param {Scene} scene
 * @param {View} view
 */
function enter({ name, title, call }, { results, screen }) {
	byId("stage-body").scrollTo(0, 0);
	announce(call ? [title, call] : [title], "plain");
	animate(byId("stage-body"), { opacity: [0, 1] }, { duration: 350, easing: "ease-out" });
	if (name !== "over") return;
	const steps = [...byId("winners").children].reverse();
	steps.forEach((step, index) => {
		animate(
			step,
			{ opacity: [0, 1], translate: ["0 40%", "0"] },
			{ duration: 500, delay: 450 * index, easing: "ease-out", fill: "backwards" },
		);
	});
	if (screen ? steps.length : results?.won) throwConfetti(CONFETTI);
}

/** @param {number} now */
export function showStageClocks(now) {
	const { name, timer, dial } = shown ?? {};
	const secondsTo = (/** @type {number} */ until) => Math.max(0, Math.ceil((until - now) / 1000));
	byId("timer").hidden = !timer;
	byId("dial").hidden = !dial;
	if (timer) {
		byId("timer-label").textContent = timer.label;
		byId("timer-time").textContent = clock(secondsTo(timer.until));
	}
	if (!dial) return;
	const [seconds, figure, isCountdown] = [secondsTo(dial.until), byId("dial-time"), name === "countdown"];
	const text = isCountdown ? String(Math.max(1, seconds)) : clock(seconds);
	if (isCountdown && text !== figure.textContent) animate(figure, { scale: ["1.4", "1"] }, { duration: 350, easing: "ease-out" });
	figure.textContent = text;
	const whole = dial.seconds ? 1000 * dial.seconds : dial.until - dialBegan;
	byId("dial").style.setProperty("--left", String(Math.max(0, Math.min(1, (dial.until - now) / Math.max(1, whole)))));
	byId("dial").classList.toggle("urgent", !isCountdown && seconds <= URGENT_SECONDS);
}
