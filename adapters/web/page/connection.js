/** @import { Action, BadLink, Result, Tab, Update, View } from "../protocol" */

/** The server's heartbeat comes every 20 s. */
const LONGEST_SILENCE_MS = 45_000;
const ANSWER_TIMEOUT_MS = 6_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {(online: boolean) => void} online
 * @property {(badLink: BadLink) => void} badLink
 */

/** The link to the server. It reconnects by itself, and sends again whatever was not answered. */
export class Connection {
	/** The id of the player for whom the link acts. */
	player = "";
	#clockOffset = 0;
	#secret;
	#tab;
	#listener;
	/** @type {WebSocket | undefined} */
	#socket;
	/** @type {Map<string, {action: Action, resolve: (result: Result) => void}>} */
	#unanswered = new Map();
	#retryMs = FIRST_RETRY_MS;
	/** Either gives up on a silent socket, or opens the next one. */
	#timer = 0;
	#refused = false;

	/**
	 * @param {string} secret
	 * @param {Tab} tab
	 * @param {Listener} listener
	 */
	constructor(secret, tab, listener) {
		this.#secret = secret;
		this.#tab = tab;
		this.#listener = listener;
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
	}

	/**
	 * Resolves once the server has answered, however many connections that takes.
	 * @param {Action} action
	 * @returns {Promise<Result>}
	 */
	act(action) {
		const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
		return new Promise((resolve) => {
			this.#unanswered.set(id, { action, resolve });
			this.#send({ action: { ...action, id } });
		});
	}

	/** @param {{secret?: string, watch?: Tab, action?: Action & {id: string}}} request */
	#send(request) {
		if (this.#socket?.readyState !== WebSocket.OPEN) return;
		this.#socket.send(JSON.stringify(request));
		this.#after(ANSWER_TIMEOUT_MS, () => this.#lose());
	}

	#open() {
		if (this.#refused) return;
		this.#close();
		const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
		this.#socket = socket;
		socket.onopen = () => {
			this.#send({ secret: this.#secret, watch: this.#tab });
			for (const [id, { action }] of this.#unanswered) this.#send({ action: { ...action, id } });
		};
		socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
		socket.onclose = () => this.#lose();
		this.#after(ANSWER_TIMEOUT_MS, () => this.#lose());
	}

	/** @param {Update} update */
	#receive({ welcome, tab, view, result, badLink }) {
		if (badLink) {
			this.#refused = true;
			this.#close();
			this.#listener.badLink(badLink);
			return;
		}
		if (welcome) {
			this.player = welcome.player;
			this.#clockOffset = welcome.now - Date.now();
		}
		if (view && tab === this.#tab) {
			this.#retryMs = FIRST_RETRY_MS;
			this.#listener.online(true);
			this.#listener.view({ ...view, tab });
		}
		if (result) {
			this.#unanswered.get(result.id)?.resolve(result);
			this.#unanswered.delete(result.id);
		}
		this.#after(this.#unanswered.size ? ANSWER_TIMEOUT_MS : LONGEST_SILENCE_MS, () => this.#lose());
	}

	#lose() {
		if (this.#refused) return;
		this.#close();
		this.#listener.online(false);
		// The random part keeps all pages from returning at the same instant after a restart.
		this.#after(this.#retryMs * (0.5 + Math.random() / 2), () => this.#open());
		this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
	}

	#close() {
		clearTimeout(this.#timer);
		if (!this.#socket) return;
		this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
		this.#socket.close();
		this.#socket = undefined;
	}

	/**
	 * @param {number} delayMs
	 * @param {() => void} callback
	 */
	#after(delayMs, callback) {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(callback, delayMs);
	}
}
