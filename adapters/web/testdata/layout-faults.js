// Lists the visible controls and pictures that are off screen or oversized. With a dialog open, only its own count.
function layoutFaults() {
	const MAX_CONTROL_HEIGHT = 120;
	const CONTROLS = "button, input, select, textarea, summary, label, a[href]";
	const scope = document.querySelector("dialog:modal") ?? document.body;

	// What is in a scrolled list can be reached if the list can. A dialog may scroll down, but not sideways.
	const scrolls = (box, overflow) => ["auto", "scroll"].includes(getComputedStyle(box)[overflow]);
	const scrollsDown = (box) => scrolls(box, "overflowY") && box.scrollHeight > box.clientHeight;
	const scrollsSideways = (box) => box !== scope && scrolls(box, "overflowX") && box.scrollWidth > box.clientWidth;
	const outermost = (element, isScrolled) => {
		let found = element;
		for (let box = element; scope.contains(box); box = box.parentElement) if (isScrolled(box)) found = box;
		return found.getBoundingClientRect();
	};

	const faults = [];
	for (const element of scope.querySelectorAll(`${CONTROLS}, svg`)) {
		if (!element.checkVisibility({ visibilityProperty: true }) || element.closest("#board")) continue;
		const { x, y, width, height } = element.getBoundingClientRect();
		const { left, right } = outermost(element, scrollsSideways);
		const { top, bottom } = outermost(element, scrollsDown);
		const [w, h, atX, atY] = [width, height, x, y].map(Math.round);
		const name = `${element.localName} in #${element.closest("[id]")?.id} (${w} × ${h} at ${atX}, ${atY})`;
		if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) faults.push(`off screen: ${name}`);
		if (element.closest(CONTROLS) && height > MAX_CONTROL_HEIGHT) faults.push(`oversized: ${name}`);
	}
	return faults;
}
