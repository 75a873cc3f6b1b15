// The page's own wording, from the "page" topic of the server's catalogue.

/** @type {Record<string, string>} */
let templates = {};
let loaded = "";
/** @type {(() => void)[]} */
const listeners = [];

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;
const FIRST_TIMEOUT_MS = 5_000;

/**
 * Calls back whenever a language has been loaded.
 * @param {() => void} listener
 */
export function onWording(listener) {
	listeners.push(listener);
}

/**
 * Tries until it succeeds, and gives each attempt longer than the last.
 * @param {string} code
 * @returns {Promise<Record<string, string>>}
 */
async function fetchTemplates(code) {
	for (let attempt = 1; ; attempt++) {
		const controller = new AbortController();
		const timer = setTimeout(() => controller.abort(), attempt * FIRST_TIMEOUT_MS);
		try {
			const response = await fetch(`wording/${code}.json`, { signal: controller.signal });
			if (response.ok) return await response.json();
		} catch {
			// The network failed, which is treated like a server's error.
		} finally {
			clearTimeout(timer);
		}
		await new Promise((resume) => setTimeout(resume, Math.min(attempt * FIRST_RETRY_MS, LONGEST_RETRY_MS)));
	}
}

/**
 * Loads a language, and words every element that names a message in data-text or data-label.
 * @param {string} code
 */
export async function useLanguage(code) {
	if (code === loaded) return;
	templates = await fetchTemplates(code);
	loaded = code;
	document.documentElement.lang = code;
	for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.getAttribute("data-text") ?? "");
	for (const node of document.querySelectorAll("[data-label]")) {
		const label = say(node.getAttribute("data-label") ?? "");
		node.setAttribute("aria-label", label);
		if (node instanceof HTMLButtonElement) node.title = label;
	}
	for (const listener of listeners) listener();
}

/**
 * Gives a message with its values filled in. The value Count chooses the plural form.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
	const count = Number(values.Count);
	// Zero has a form of its own, since the plural rules of Portuguese would give "0 ponto".
	const form = count === 0 ? "zero" : new Intl.PluralRules(loaded || "en").select(count);
	const template = templates[id] ?? templates[`${id}.${form}`] ?? templates[`${id}.other`] ?? "";
	return template.replace(/{{\.(\w+)}}/g, (_, name) => String(values[name]));
}

/**
 * Writes a duration as M:SS, or H:MM:SS.
 * @param {number} seconds
 */
export function clock(seconds) {
	const days = Math.floor(seconds / 86400);
	if (days > 1) return new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "day" }).format(days);
	const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
	const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
	return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
