// What the stage says in each of its scenes.

/** @import { Match, Phase, View } from "../protocol" */
import { clock, say } from "./wording.js";

/**
 * @typedef {object} Scene
 * @property {Phase | "idle" | "shared"} name a match's phase, which a race also goes by, no game at all, or a shared game
 * @property {string} title
 * @property {string} [subtitle]
 * @property {string} [call] a few large words
 * @property {string} [note] a sentence under them
 * @property {{label: string, until: number}} [timer] the small clock
 * @property {{until: number, seconds?: number}} [dial] the large clock, and how long it runs in all where that is known
 */

/**
 * Gives the scene for a view, or none if the view is one for the board.
 * @param {View} view
 * @returns {Scene | undefined}
 */
export function sceneOf(view) {
	const { match, game, contest, results, screen } = view;
	if (match) return game && !screen ? undefined : matchScene(view, match);
	if (!screen) return undefined;
	const title = contest?.title ?? game?.title ?? "Word Hunt";
	if (contest && !contest.closed) return { name: "playing", title, note: tell("page.screen_late", view), dial: { until: contest.closes } };
	if (game && !game.ending) return { name: "shared", title, subtitle: game.goal };
	if (contest || game) return { name: "over", title: results?.headline ?? game?.ending?.headline ?? title, subtitle: title };
	return { name: "idle", title, call: say("page.no_game"), note: tell("page.screen_idle", view) };
}

/**
 * @param {View} view
 * @param {Match} match
 * @returns {Scene}
 */
function matchScene(view, { phase: name, round: Round, rounds: Rounds, board, seconds, opens = 0 }) {
	const { contest, results, screen, you } = view;
	const { title = "", closes = 0 } = contest ?? {};
	const round = say("page.round_of", { Round, Rounds });
	const late = screen ? tell("page.screen_late", view) : you.can?.includes("join") && !you.joined ? say("page.match_late") : "";
	switch (name) {
		case "lobby":
			return {
				name,
				title,
				subtitle: say("page.match_length", { Count: Rounds, Time: clock(seconds) }),
				call: say(you.joined ? "page.match_joined" : "page.match_invitation"),
				note: tell(screen ? "page.screen_join" : you.joined ? "page.match_stay" : "page.match_rules", view),
				timer: { label: say(opens ? "page.starts_in" : "page.closes_in"), until: opens || closes },
			};
		case "countdown":
			return { name, title: round, subtitle: title, call: say("page.get_ready"), note: board, dial: { until: opens } };
		case "playing":
			return { name, title: round, subtitle: board, note: late, dial: { until: closes, seconds } };
		case "break":
			return {
				name,
				title: say("page.after_round", { Round: Round - 1, Rounds }),
				subtitle: say("page.next_board", { Board: board }),
				timer: { label: say("page.next_round_in"), until: opens },
			};
		case "over":
			return { name, title: results?.headline ?? title, subtitle: title };
	}
}

/**
 * Gives a message that may name the view's channel.
 * @param {string} id
 * @param {View} view
 */
const tell = (id, { channel }) => say(id, { Channel: channel ? `#${channel}` : say("page.this_channel") });
