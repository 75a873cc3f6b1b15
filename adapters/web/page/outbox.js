// The note that names the words which are waiting, and then what became of each. No other message replaces it.

/** @import { Result } from "../protocol" */
import { element, updateChildren } from "./dom.js";
import { onWording, say } from "./wording.js";

/** How long a word that counted stays in the note. One that did not stays until the note is closed. */
const PLAYED_SHOWN_MS = 6_000;

export class Outbox {
	#lines = element("div", { role: "log", tabindex: "0" });
	#close = element("button", { type: "button", class: "icon", "data-label": "page.close" }, "×");
	#note = element("aside", { id: "outbox", hidden: "" }, this.#lines, this.#close);
	/** @type {string[]} */
	#waiting = [];
	/** @type {{word: string, result: Result}[]} */
	#answered = [];

	constructor() {
		document.body.append(this.#note);
		this.#close.onclick = () => {
			this.#answered = [];
			this.#draw();
		};
		onWording(() => this.#draw());
	}

	/** @param {string[]} words */
	showWaiting(words) {
		this.#waiting = words;
		this.#draw();
	}

	/**
	 * @param {string} word
	 * @param {Result} result
	 */
	showAnswer(word, result) {
		const answer = { word, result };
		this.#answered.push(answer);
		this.#draw();
		if (result.refused) return;
		setTimeout(() => {
			this.#answered = this.#answered.filter((other) => other !== answer);
			this.#draw();
		}, PLAYED_SHOWN_MS);
	}

	#draw() {
		// Words that fared alike share a line.
		/** @type {Map<string, {tone: string, words: string[]}>} */
		const lines = new Map();
		if (this.#waiting.length) lines.set(say("page.moves_waiting"), { tone: "waiting", words: this.#waiting });
		for (const { word, result } of this.#answered) {
			const text = result.refused ? (result.lines?.[0] ?? say("page.moves_not_played")) : say("page.moves_played");
			lines.set(text, { tone: result.refused ? "refused" : "played", words: [...(lines.get(text)?.words ?? []), word] });
		}
		this.#note.hidden = lines.size === 0;
		this.#close.hidden = this.#answered.length === 0;
		updateChildren(
			this.#lines,
			[...lines].map(([text, { tone, words }]) =>
				element("p", { class: tone }, element("span", {}, text), " ", element("b", { dir: "auto", translate: "no" }, words.join(", "))),
			),
		);
	}
}
