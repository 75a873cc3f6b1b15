// Keeps the display awake, where the browser allows it. A browser lets the lock go whenever the page is hidden.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} awake */
export function keepAwake(awake) {
	if (awake === wanted) return;
	wanted = awake;
	renew();
}

function renew() {
	lock?.then((held) => held?.release());
	// A refusal, such as on a low battery, only means that the display may sleep.
	lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

document.addEventListener("visibilitychange", renew);
