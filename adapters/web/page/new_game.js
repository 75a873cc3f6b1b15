// The New game dialog. It keeps its choices from one game to the next.

/** @import { Action, NewGame, Result, Source, View } from "../protocol" */
import { byId, element, typedById } from "./dom.js";
import { announce } from "./screen.js";
import { say } from "./wording.js";

/**
 * The sides that are offered for each kind, smallest first.
 * @type {Record<string, number[]>}
 */
const SIDES = { themed: [5, 6, 8], hunt: [4, 5, 7], wordfind: [8, 10, 13], all: [3, 4, 5, 6] };
const KIND_NAMES = { themed: "page.kind_theme", hunt: "page.kind_hunt", wordfind: "page.kind_find", all: "page.kind_all" };

/** @typedef {Source & {type: "any" | "words" | "replay" | "theme" | "puzzle"}} Choice Where the board's words come from. */
/** @type {Choice[]} */
const STANDING_CHOICES = [
	{ type: "any", name: "" },
	{ type: "words", name: "" },
	{ type: "replay", name: "" },
];
const [ANY] = STANDING_CHOICES;

const dialog = typedById("new-game", HTMLDialogElement);
const form = typedById("new-game-form", HTMLFormElement);
const picker = typedById("sources", HTMLDetailsElement);
const search = typedById("source-search", HTMLInputElement);

let choices = STANDING_CHOICES;
let chosen = ANY;
/** Until the player has chosen a kind, a match is mixed. */
let hasChosenKind = false;
/** The id of the game or contest on the screen. */
let shown = "";
/**
 * A start whose board has yet to be drawn.
 * @type {{after: string, notes: string[]} | undefined}
 */
let started;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const hasOwnBoard = () => chosen.type === "puzzle" || chosen.type === "replay";
/** @param {string} kind */
const takesWords = (kind) => kind === "themed" || kind === "wordfind";
/**
 * Reports whether a choice can be played as a kind. A hunt's board also serves for an all-words hunt.
 * @param {Choice} choice
 * @param {string} kind
 */
function suits(choice, kind) {
	if (choice.kind) return choice.kind === kind || (choice.kind === "hunt" && kind === "all");
	return choice === ANY || (choice.type === "replay" && kind !== "mixed") || takesWords(kind);
}

/** @param {(action: Action) => Promise<Result>} act */
export async function openNewGame(act) {
	form.onsubmit = (event) => {
		event.preventDefault();
		if (byId("start").getAttribute("aria-disabled") !== "true") start(act);
	};
	byId("start-refusal").textContent = search.value = "";
	picker.open = false;
	showForm();
	listChoices(say("page.loading"));
	dialog.showModal();

	const { library, lines } = await act({ verb: "themes" });
	if (library) {
		choices = STANDING_CHOICES.concat(library.sources.map((source) => ({ ...source, type: source.kind ? "puzzle" : "theme" })));
		const select = typedById("dictionaries", HTMLSelectElement);
		const options = (library.dictionaries ?? []).map((name) => new Option(name, name, false, name === select.value));
		select.replaceChildren(select.options[0], ...options);
	}
	listChoices(lines?.join(" "));
}

/**
 * Must be called after each view has been drawn and announced.
 * @param {View} view
 */
export function followStart({ game, contest }) {
	shown = contest?.id ?? game?.id ?? "";
	enterGame();
}

/** Moves the focus to a game that was started here, and tells its notes. The answer and the view may come in either order. */
function enterGame() {
	if (!started || started.after === shown) return;
	const targets = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('#grid [tabindex="0"], #join, #stage-title'));
	[...targets].find((target) => target.offsetParent)?.focus({ preventScroll: true });
	if (started.notes.length) announce(started.notes, "plain");
	started = undefined;
}

/** @param {(action: Action) => Promise<Result>} act */
async function start(act) {
	const missing = (chosen.type === "words" || chosen.type === "replay") && field(chosen.type);
	if (missing && !missing.value.trim()) {
		byId("start-refusal").textContent = say(chosen.type === "words" ? "page.need_words" : "page.need_date");
		missing.focus();
		return;
	}
	const after = shown;
	byId("start-refusal").textContent = "";
	byId("start").setAttribute("aria-disabled", "true");
	const { refused, lines = [] } = await act({ verb: "start", tab: "channel", newGame: wantedGame() });
	byId("start").removeAttribute("aria-disabled");
	if (!refused) {
		dialog.close();
		started = { after, notes: lines };
		enterGame();
	} else if (dialog.open) byId("start-refusal").textContent = lines.join(" ");
	else announce(lines, "bad");
}

/**
 * Reads the form, leaving out the fields that do not apply.
 * @returns {NewGame}
 */
function wantedGame() {
	const data = new FormData(form);
	// A group of radio buttons applies even if some of them are hidden.
	const isHidden = (/** @type {string} */ name) => !form.querySelector(`[name=${name}]:not([hidden] *)`);
	const text = (/** @type {string} */ name) => (isHidden(name) ? "" : String(data.get(name) ?? ""));
	// The server says what is out of bounds, but can read only whole numbers of a modest size.
	const whole = (/** @type {number} */ number) => Math.max(1, Math.min(Math.round(number), 1e6));
	const side = text("size") ? SIDES[text("kind")][Number(text("size"))] : text("rows");
	const mode = text("race");
	const seconds = mode === "match" ? Number(text("round-seconds")) : 60 * Number(text("minutes")) + Number(text("seconds"));
	return {
		kind: text("kind") === "mixed" ? "" : text("kind"),
		side: side ? whole(Number(side)) : 0,
		cols: text("cols") ? whole(Number(text("cols"))) : 0,
		theme: chosen.type === "theme" ? chosen.name : "",
		puzzle: chosen.type === "puzzle" ? chosen.name : "",
		words: text("words"),
		replay: text("replay"),
		dictionary: text("dictionary"),
		clues: Boolean(text("clues")),
		easy: Boolean(text("easy")) || text("level") === "easy",
		hard: Boolean(text("hard")) || text("level") === "hard",
		hosted: Boolean(text("hosted")),
		raceSeconds: mode ? whole(seconds) : 0,
		rounds: mode === "match" ? whole(Number(text("rounds"))) : 0,
		teams: Number(text("teams")),
	};
}

/** Shows the fields that apply to what has been chosen. */
function showForm() {
	const kind = field("kind").value;
	const isMatch = field("race").value === "match";
	const hasSize = !hasOwnBoard() && kind !== "mixed";
	const applies = {
		mixed: isMatch,
		sources: kind !== "mixed",
		kinds: chosen.type !== "replay",
		"own-words": chosen.type === "words",
		replay: chosen.type === "replay",
		sizes: hasSize && chosen.type !== "words",
		"any-size": hasSize,
		"race-length": field("race").value === "yes",
		"match-options": isMatch,
		dictionary: chosen.type === "puzzle" ? kind !== "wordfind" : chosen === ANY && kind === "hunt",
		clues: chosen.type === "theme" || (chosen.type === "puzzle" ? takesWords(kind) : chosen === ANY && kind === "themed"),
		easy: kind === "wordfind" && !hasOwnBoard(),
		hard: kind === "themed" && !hasOwnBoard(),
		levels: kind === "all" && !hasOwnBoard(),
	};
	for (const [id, shows] of Object.entries(applies)) byId(id).hidden = !shows;
	byId("source").textContent = nameOf(chosen);
	const sides = SIDES[kind];
	if (!sides) return;
	if (Number(field("size").value) >= sides.length) field("size").value = String(sides.length - 1);
	form.querySelectorAll(".side").forEach((label, size) => {
		label.textContent = `${sides[size]} × ${sides[size]}`;
		label.parentElement?.toggleAttribute("hidden", size >= sides.length);
	});
}

/** @param {Choice} choice */
function nameOf({ type, name, title }) {
	const any = field("kind").value === "themed" ? "page.theme_random" : "page.theme_none";
	return title || name || say(type === "any" ? any : type === "words" ? "page.own_words" : "page.replay");
}

/** @param {Choice} choice */
function describe({ name, uploaded, kind, rows, cols }) {
	return [uploaded && say("page.uploaded"), kind ? `${say(KIND_NAMES[kind])}, ${rows} × ${cols}` : name].filter(Boolean).join(" · ");
}

/**
 * Splits a text into words without case or accents, for searching.
 * @param {string} text
 */
const searchWords = (text) =>
	text
		.normalize("NFD")
		.replace(/\p{M}/gu, "")
		.toUpperCase()
		.split(/[^\p{L}\p{N}]+/u);

/**
 * Lists the choices in which every word of the search starts a word.
 * @param {string} [status]
 */
function listChoices(status) {
	const terms = searchWords(search.value);
	const buttons = choices.flatMap((choice) => {
		const [name, description] = [nameOf(choice), describe(choice)];
		const words = searchWords(`${name} ${description}`);
		if (!terms.every((term) => words.some((word) => word.startsWith(term)))) return [];
		const pressed = choice.type === chosen.type && choice.name === chosen.name;
		const button = element("button", { type: "button", "aria-pressed": String(pressed), dir: "auto" }, name);
		if (description) button.append(" ", element("small", {}, description));
		button.onclick = () => choose(choice);
		return [button];
	});
	byId("source-list").replaceChildren(...buttons);
	byId("source-list").scrollTop = 0;
	byId("source-status").textContent = status ?? (buttons.length ? "" : say("page.no_match"));
	search.placeholder = say("page.source_search");
}

/** @param {Choice} choice */
function choose(choice) {
	chosen = choice;
	if (!suits(choice, field("kind").value)) field("kind").value = choice.kind ?? "themed";
	picker.open = false;
	search.value = "";
	showForm();
	(choice.type === "words" || choice.type === "replay" ? field(choice.type) : picker.querySelector("summary"))?.focus();
	listChoices();
}

form.oninput = ({ target }) => {
	const { name, value } = /** @type {HTMLInputElement} */ (target);
	if (name === "kind") hasChosenKind = true;
	if (name === "race" && value === "match" && !hasChosenKind && chosen === ANY) field("kind").value = "mixed";
	if (name === "race" && value !== "match" && field("kind").value === "mixed") field("kind").value = "themed";
	if (name === "kind" && !suits(chosen, value)) chosen = ANY;
	if (name === "size") field("rows").value = field("cols").value = "";
	if (name === "rows" || name === "cols") for (const size of byId("sizes").querySelectorAll("input")) size.checked = false;
	if (name === "kind" || target === search) listChoices();
	showForm();
};
search.onkeydown = (event) => {
	if (event.key !== "Enter" || event.isComposing) return;
	event.preventDefault();
	byId("source-list").querySelector("button")?.click();
};
for (const details of form.querySelectorAll("details")) {
	details.ontoggle = () => details.open && details.scrollIntoView({ block: "nearest" });
}
