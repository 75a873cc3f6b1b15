// The end of a game: its headline, the player's result, the celebration, and the result to copy.

/** @import { Ending, View } from "../protocol" */
import { animate, byId, element, typedById, updateChildren } from "./dom.js";
import { inkOf } from "./inks.js";
import { announce } from "./screen.js";
import { say } from "./wording.js";

const COPIED_MS = 2_000;
const CONFETTI_MS = 3_600;

/**
 * Each mood's emblem, as an SVG path, how that moves, and the number of pieces of confetti.
 * @type {Record<Ending["mood"], {emblem: string, motion: PropertyIndexedKeyframes, confetti: number}>}
 */
const MOODS = {
	won: { emblem: "M5 18 3.5 8l5 3.5L12 5l3.5 6.5 5-3.5L19 18z", motion: { translate: ["0 -60px", "0 4px", "0 -8px", "0"] }, confetti: 90 },
	solved: {
		emblem: "m12 3.5 2.6 5.5 5.9.8-4.3 4.1 1.1 5.9-5.3-2.9-5.3 2.9 1.1-5.9L3.5 9.8 9.4 9z",
		motion: { rotate: ["-216deg", "0deg"], scale: ["0", "1.5", "1"] },
		confetti: 45,
	},
	"time-up": {
		emblem: "M12 6a7.5 7.5 0 1 0 .1 0M12 10v4l2 1M9.5 2.5h5",
		motion: { rotate: ["0deg", "-20deg", "20deg", "-20deg", "20deg", "-10deg", "0deg"] },
		confetti: 0,
	},
	stopped: { emblem: "M6 21V4h13l-3 4.5 3 4.5H6", motion: { scale: ["0.5", "1"] }, confetti: 0 },
};

/**
 * @param {View} view
 * @param {boolean} showingSolution
 */
export function showFinale({ game, match, you }, showingSolution) {
	const ending = game?.ending;
	if (!ending) return;
	byId("ending").dataset.mood = ending.mood;
	typedById("emblem", SVGElement).setAttribute("d", MOODS[ending.mood].emblem);
	byId("headline-text").textContent = ending.headline;
	const lines = new Set([...(ending.lines ?? []), ...(you.unranked ? [you.unranked] : []), ...(match ? [say("page.match_waiting")] : [])]);
	updateChildren(
		byId("ending-lines"),
		[...lines].map((line) => element("span", {}, `${line} `)),
	);
	byId("next-game").classList.toggle("primary", !you.can?.includes("rematch"));
	byId("copy").hidden = !ending.share;
	byId("copy").onclick = () => copyResult(ending.share ?? "", byId("copy-label"));
	byId("solution").hidden = !ending.hasSolution;
	byId("solution").ariaPressed = String(showingSolution);
}

/**
 * Marks the moment at which a game ends. Nothing moves for a user who has asked for less motion.
 * @param {Ending} ending
 */
export function celebrate({ mood }) {
	const { motion, confetti } = MOODS[mood];
	animate(byId("ending"), { opacity: [0, 1], translate: ["0 24px", "0"] }, { duration: 350, easing: "ease-out" });
	animate(byId("headline").children[0], motion, { duration: 800, easing: "ease-out" });
	for (const step of byId("podium").children) animate(step, { scale: ["1 0", "1"] }, { duration: 600, easing: "ease-out" });
	throwConfetti(confetti);
}

/** @param {number} count */
export function throwConfetti(count) {
	const pieces = Array.from({ length: count }, (_, index) => element("i", { class: inkOf(index) }));
	byId("confetti").replaceChildren(...pieces);
	setTimeout(() => byId("confetti").replaceChildren(), CONFETTI_MS);
	for (const piece of pieces) {
		const [from, drift] = [Math.random() * 100, Math.random() * 30 - 15];
		animate(
			piece,
			{ translate: [`${from}vw 0`, `${from + drift}vw 110vh`], rotate: ["1 1 1 0turn", `1 1 1 ${2 + Math.random() * 4}turn`] },
			{ duration: 1600 + Math.random() * 1400, delay: Math.random() * 600, easing: "ease-in" },
		);
	}
}

/**
 * Copies the result. Without the clipboard, which needs HTTPS, it is shown and selected instead.
 * @param {string} text
 * @param {HTMLElement} label says for a moment that it was copied
 */
export async function copyResult(text, label) {
	try {
		await navigator.clipboard.writeText(text);
		announce([say("page.copied")], "good");
		label.textContent = say("page.copied");
		setTimeout(() => label.replaceChildren(say("page.copy")), COPIED_MS);
	} catch {
		byId("share").textContent = text;
		typedById("sharing", HTMLDialogElement).showModal();
		getSelection()?.selectAllChildren(byId("share"));
	}
}
