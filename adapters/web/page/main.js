// The touch board. The server sends whole views, and the page draws the newest; it keeps no rules of its own.

/** @import { Action, Game, Tab, View, Word } from "../protocol" */
import { Actions, report } from "./actions.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { closeDialogs, confirmQuit, openNewGame, openRankings, setUpDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { celebrate, showFinale } from "./finale.js";
import { focusEnding, keepFocus, setUpFocus } from "./focus.js";
import { isTangled } from "./grid.js";
import { boardWords, foundWords, solutionWords } from "./inks.js";
import { Input } from "./input.js";
import { followStart } from "./new_game.js";
import { setUpPanel, showPanel } from "./panel.js";
import { setUpRaceSign, showRaceSign } from "./race-sign.js";
import { showRound } from "./round.js";
import { sceneOf } from "./scenes.js";
import { announce, introduce, showCountdown, shownIntroduction, showScreen } from "./screen.js";
import { closeSheet, resetSheet, setUpSheet } from "./sheet.js";
import { setUpStage, showStage, showStageClocks } from "./stage.js";
import { showRivals } from "./standings.js";
import { keepAwake } from "./wake-lock.js";
import { say, useLanguage } from "./wording.js";

// A link ends in #SECRET, #SECRET/daily, #SECRET/challenge-2 or #SECRET/screen. It is the secret that makes a link a screen's.
const [secret, linkedTab] = location.hash.slice(1).split("/");
// A challenge's link has that in the daily's place.
const ownTab = /** @type {Tab} */ (/^challenge-\d+$/.test(linkedTab ?? "") ? linkedTab : "daily");
/** @type {Tab} */
let tab = linkedTab === ownTab ? ownTab : "channel";
if (ownTab !== "daily") byId("tab-daily").dataset.text = "page.tab_challenge";
/** @type {View | undefined} */
let view;
/**
 * The ended game's solution, while it is shown.
 * @type {Word[] | undefined}
 */
let solution;
/** The word of the lists whose path a tangled board shows, or "". */
let chosen = "";
/** Wording may have to be fetched first, so whatever needs it waits its turn here. */
let worded = useLanguage("en");

const board = new Board();
const input = new Input(board, (move, path) => actions.playMove(move, path));
const connection = new Connection(secret, tab, {
	view: (next) => inLanguage(next.language, () => receive(next)),
	online: (online) => {
		// A view may still be waiting for its wording, so this keeps whichever language is loaded by then.
		worded = worded.catch(reportError).then(() => {
			byId("offline").textContent = online ? "" : say("page.offline");
		});
	},
	badLink: (badLink) =>
		inLanguage(badLink.language, () => {
			view = undefined;
			closeDialogs();
			keepAwake(false);
			document.body.dataset.state = "locked";
			document.body.classList.remove("has-board", "projector");
			byId("offline").textContent = "";
			byId("title").textContent = say("page.bad_link");
			byId("lobby-text").textContent = badLink.advice;
			announce([badLink.advice], "plain");
		}),
});
const actions = new Actions(connection, board);
const { act } = actions;

/**
 * @param {string} language
 * @param {() => void} draw
 */
function inLanguage(language, draw) {
	// If the wording cannot be fetched now, the last language serves until the next view.
	worded = worded.catch(reportError).then(() => useLanguage(language).finally(draw));
}

/** @param {View} next */
function receive(next) {
	// A match's next board must not open behind a dialog, nor on a display that has gone to sleep.
	if (next.you.joined && next.match?.phase !== view?.match?.phase && /countdown|playing/.test(next.match?.phase ?? "")) closeDialogs();
	keepAwake(Boolean(next.screen || (next.you.joined && next.match?.phase !== "over")));
	const before = view?.game;
	const { game } = next;
	const isNewGame = game?.id !== before?.id;
	if (isNewGame) {
		input.clear();
		resetSheet();
		solution = undefined;
	}
	// An ending opens on the best word that was missed, which a race tells only once it is over for all.
	const bestMissed = game?.ending?.missed?.[0]?.text;
	if (isNewGame || bestMissed !== before?.ending?.missed?.[0]?.text) chosen = bestMissed ?? "";
	const raceBegan = view && !next.match && next.raceOpen && !view.raceOpen;
	view = next;
	draw();
	if (next.screen) return;
	if (isNewGame && !sceneOf(next)) introduce(introduction(game));
	else if (game && before) announceChanges(before, game);
	reviseIntroduction();
	if (raceBegan) announce([say("page.race_open")], "plain");
	followStart(next);
}

function draw() {
	if (!view) return;
	const { game } = view;
	const solved = solution && solutionWords(game, solution);
	const scene = sceneOf(view);
	showScreen(view, view.tab, Boolean(scene));
	showStage(scene, view, connection.player, connection.now());
	if (view.screen) return;
	showRound(view);
	showRaceSign(view, view.tab);
	showCountdown(view.contest, connection.now());
	showRivals(view, connection.player);
	showFinale(view, Boolean(solution));
	showPanel(view, solved, connection.player, chosen);
	if (game) {
		const words = solved ?? boardWords(game);
		board.show(game, isTangled(game) ? words.filter((word) => word.text === chosen) : words);
	}
	input.update(Boolean(game && !game.ending));
	actions.drawn(view);
	keepFocus();
}

/**
 * Shows the path of a word of the lists, or of none.
 * @param {string} text
 */
function choose(text) {
	if (text === chosen) return;
	chosen = text;
	draw();
}

/**
 * Says how to play a running game, unless its warning has more to say.
 * @param {Game | undefined} game
 */
function introduction(game) {
	if (!game || game.ending || game.warning) return "";
	if (board.viewport.pannable) return say("page.intro_large");
	return say({ hunt: "page.intro_hunt", wordfind: "page.intro_find", themed: "page.intro_theme", all: "page.intro_all" }[game.kind]);
}

/** Keeps the introduction true for as long as the status line shows it. */
function reviseIntroduction() {
	const text = introduction(view?.game);
	if (shownIntroduction() && shownIntroduction() !== text) introduce(text);
}

/**
 * Tells of what other players did. The player's own actions are told by their results.
 * @param {Game} before
 * @param {Game} game
 */
function announceChanges(before, game) {
	/** @type {(words?: Word[], others?: Word[]) => Word[]} */
	const without = (words = [], others = []) => {
		const texts = new Set(others.map((word) => word.text));
		return words.filter((word) => !texts.has(word.text));
	};
	const added = without(game.found, before.found);
	for (const word of added) board.celebrate(word.cells);
	const newest = foundWords(game).at(-1);
	if (added.length && newest) board.flash(newest);
	const theirs = added.filter((word) => word.finder?.id !== connection.player).at(-1);
	const isNewDeed = game.turn !== before.turn || game.hints !== before.hints;
	if (game.hinted && game.hint !== before.hint && !input.busy) {
		board.moveCursor(game.hinted[0], false);
		board.reveal(game.hinted[0]);
	}

	if (game.ending && !before.ending) {
		announce([game.ending.headline, ...game.ending.lines], "plain");
		resetSheet();
		focusEnding();
		celebrate(game.ending);
		if (game.ending.solved) board.celebrate([...new Set(game.found?.flatMap((word) => word.cells))]);
	} else if (theirs?.finder) {
		const Word = theirs.text.toLocaleUpperCase(game.language);
		announce([say("page.found_by", { Name: theirs.finder.name, Word, Points: theirs.points })], "plain");
	} else if (isNewDeed && game.last && game.last.by.id !== connection.player) announce([game.last.text], "plain");
}

/** @param {Action} action */
async function send(action) {
	report(await act(action));
}

function quitContest() {
	const contest = view?.contest?.id;
	confirmQuit(say(view?.match ? "page.quit_match_question" : "page.quit_race_question"), () => send({ verb: "quit-race", contest }));
}

/** @param {Tab} next */
function switchTab(next) {
	tab = next;
	history.replaceState(null, "", tab === "daily" || ownTab !== "daily" ? `#${secret}/${ownTab}` : `#${secret}`);
	connection.watch(tab);
}

for (const verb of /** @type {const} */ (["hint", "undo", "join", "rematch"])) {
	byId(verb).onclick = () => {
		input.clear();
		send({ verb });
	};
}
for (const id of ["first-game", "next-game", "fresh-game"]) byId(id).onclick = () => openNewGame(act);
byId("quit").onclick = () => {
	const game = view?.game?.id;
	const question = view?.match ? "page.quit_round" : view?.contest ? "page.quit_attempt" : "page.quit_shared";
	confirmQuit(say(question), () => send({ verb: "quit", game }));
};
byId("quit-race").onclick = quitContest;
byId("solution").onclick = async () => {
	const asked = view?.game?.id;
	const result = solution ? undefined : await act({ verb: "solution" });
	if (result) report(result);
	if (view?.game?.id === asked) solution = result?.solution;
	draw();
};
byId("open-rankings").onclick = () => openRankings(act, connection.player);
byId("tab-channel").onclick = () => switchTab("channel");
byId("tab-daily").onclick = () => switchTab(ownTab);
board.viewport.onPannableChange = reviseIntroduction;
setUpDialogs();
setUpSheet();
setUpStage(send, { start: () => openNewGame(act), "quit-race": quitContest });
setUpPanel((text) => {
	input.clear();
	const wasCovered = closeSheet();
	choose(text === chosen && !wasCovered ? "" : text);
});
input.onWord = () => choose("");
setUpFocus();
setUpRaceSign(() => switchTab("channel"));
setInterval(() => {
	showCountdown(view?.contest, connection.now());
	showStageClocks(connection.now());
}, 250);
// Another link, opened in this same tab, changes only the fragment.
addEventListener("hashchange", () => location.reload());
