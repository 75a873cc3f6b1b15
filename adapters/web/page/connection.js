/** @import { Action, BadLink, Result, Tab, Update, View } from "../protocol" */
import { VERSION } from "./version.js";

/** The player is told after this long without an answer or, when none is due, without the heartbeat that comes every 3 s. */
const SILENCE_MS = 5_000;
const LONGEST_PATIENCE_MS = 20_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;
const RELOADED_KEY = "wordhunt.reloadedFor";

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {(online: boolean) => void} online
 * @property {(badLink: BadLink) => void} badLink
 */

export const newActionId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The link to the server. It reconnects by itself, and sends again whatever was not answered. */
export class Connection {
	/** The id of the player for whom the link acts. */
	player = "";
	#channel = "";
	#clockOffset = 0;
	#secret;
	#tab;
	#listener;
	/** @type {WebSocket | undefined} */
	#socket;
	/** @type {Map<string, {action: Action, resolve: (result: Result) => void}>} */
	#unanswered = new Map();
	#awaitsView = true;
	/** When the first message, and each action by its id, was sent on this socket. */
	#sentAt = new Map();
	/** How long a silent socket is kept. It grows on a slow link, where a new socket would do no better. */
	#patienceMs = SILENCE_MS;
	#retryMs = FIRST_RETRY_MS;
	/** @type {number[]} */
	#timers = [];
	#online = false;
	#stopped = false;

	/**
	 * @param {string} secret
	 * @param {Tab} tab
	 * @param {Listener} listener
	 */
	constructor(secret, tab, listener) {
		this.#secret = secret;
		this.#tab = tab;
		this.#listener = listener;
		/** Tells this link from others. Its 32 bits are too few to give the secret away. */
		this.linkId = ([...secret].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0) >>> 0).toString(36);
		addEventListener("offline", () => this.#lose());
		addEventListener("online", () => this.#open());
		// A phone that has slept may hold a socket that is dead without knowing it.
		document.addEventListener("visibilitychange", () => {
			if (document.hidden) return;
			if (this.#socket) this.watch(this.#tab);
			else this.#open();
		});
		this.#open();
	}

	/** The server's time, in Unix milliseconds. */
	now() {
		return Date.now() + this.#clockOffset;
	}

	/** @param {Tab} tab */
	watch(tab) {
		this.#tab = tab;
		this.#send({ watch: tab });
		this.#awaitsView = true;
	}

	/**
	 * Resolves once the server has answered, however many connections that takes, or the link has proved bad.
	 * @param {Action} action
	 * @param {string} id
	 * @returns {Promise<Result>}
	 */
	act(action, id = newActionId()) {
		return new Promise((resolve) => {
			this.#send({ action: { ...action, id } });
			this.#unanswered.set(id, { action, resolve });
		});
	}

	get #awaitsAnswer() {
		return this.#awaitsView || this.#unanswered.size > 0;
	}

	/** @param {{secret?: string, watch?: Tab, action?: Action & {id: string}}} request */
	#send(request) {
		if (this.#socket?.readyState !== WebSocket.OPEN) return;
		this.#socket.send(JSON.stringify(request));
		if (request.action) this.#sentAt.set(request.action.id, performance.now());
		// The wait is counted from the oldest request, however many follow it.
		if (!this.#awaitsAnswer) this.#restartWait();
	}

	#open() {
		if (this.#stopped) return;
		this.#close();
		const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
		this.#socket = socket;
		this.#awaitsView = true;
		socket.onopen = () => {
			this.#restartWait();
			this.#sentAt = new Map([["welcome", performance.now()]]);
			this.#send({ secret: this.#secret, watch: this.#tab });
			for (const [id, { action }] of this.#unanswered) this.#send({ action: { ...action, id } });
		};
		socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
		socket.onclose = () => this.#lose();
		this.#restartWait();
	}

	/** @param {Update} update */
	#receive({ welcome, tab, view, result, badLink }) {
		if (badLink) {
			this.#stop();
			this.#listener.badLink(inBrowsersLanguage(badLink));
			for (const [id, { resolve }] of this.#unanswered) resolve({ id, refused: true });
			return;
		}
		if (welcome && welcome.version !== VERSION && isFirstReloadFor(welcome.version)) {
			// The answers are left for the new page, which sends the waiting moves again.
			this.#stop();
			location.reload();
			return;
		}
		const isWatched = view && tab === this.#tab;
		// While an answer is due, other players' moves and heartbeats do not show that the server hears this page.
		const isProgress = welcome || result || (isWatched && this.#awaitsView) || !this.#awaitsAnswer;
		if (welcome) {
			this.player = welcome.player;
			this.#channel = welcome.channel ?? "";
			this.#clockOffset = welcome.now - Date.now();
			this.#adaptPatience("welcome");
		}
		if (result) {
			this.#adaptPatience(result.id);
			this.#unanswered.get(result.id)?.resolve(result);
			this.#unanswered.delete(result.id);
		}
		if (isWatched) {
			this.#awaitsView = false;
			this.#retryMs = FIRST_RETRY_MS;
			this.#listener.view({ ...view, tab, channel: this.#channel });
		}
		if (!isProgress) return;
		this.#restartWait();
		if (this.#online || this.#awaitsView) return;
		this.#online = true;
		this.#listener.online(true);
	}

	/**
	 * Allows the next answer twice as long as this one took.
	 * @param {string} id
	 */
	#adaptPatience(id) {
		this.#setPatience(2 * (performance.now() - this.#sentAt.get(id)) || 0);
		this.#sentAt.delete(id);
	}

	/** @param {number} wantedMs */
	#setPatience(wantedMs) {
		this.#patienceMs = Math.max(SILENCE_MS, Math.min(wantedMs, LONGEST_PATIENCE_MS));
	}

	#restartWait() {
		const giveUp = () => {
			this.#setPatience(2 * this.#patienceMs);
			this.#lose();
		};
		this.#replaceTimers(
			setTimeout(() => this.#tellOffline(), SILENCE_MS),
			setTimeout(giveUp, this.#patienceMs),
		);
	}

	#tellOffline() {
		this.#online = false;
		this.#listener.online(false);
	}

	#lose() {
		if (this.#stopped) return;
		this.#close();
		this.#tellOffline();
		// The random part keeps all pages from returning at the same instant after a restart.
		this.#replaceTimers(setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random() / 2)));
		this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
	}

	#stop() {
		this.#stopped = true;
		this.#close();
	}

	#close() {
		this.#replaceTimers();
		if (!this.#socket) return;
		this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
		this.#socket.close();
		this.#socket = undefined;
	}

	/** @param {number[]} timers */
	#replaceTimers(...timers) {
		for (const timer of this.#timers) clearTimeout(timer);
		this.#timers = timers;
	}
}

/**
 * Chooses among the translations that come with a link whose channel is unknown.
 * @param {BadLink} badLink
 */
function inBrowsersLanguage(badLink) {
	const { translations = {} } = badLink;
	const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => translations[code]);
	return language ? { language, advice: translations[language] } : badLink;
}

/**
 * Allows one reload for each version, so that a cache which keeps the old files causes no loop.
 * @param {string} version
 */
function isFirstReloadFor(version) {
	try {
		if (sessionStorage.getItem(RELOADED_KEY) === version) return false;
		sessionStorage.setItem(RELOADED_KEY, version);
		return true;
	} catch {
		return false;
	}
}
