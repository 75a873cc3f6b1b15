// Elements are built from text nodes, never from markup, so that users' text stays text.

/** @param {string} id */
export function byId(id) {
	return typedById(id, HTMLElement);
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typedById(id, type) {
	const found = document.getElementById(id);
	if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
	return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
	return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 */
export function shape(tag, attributes) {
	return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, []);
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function build(node, attributes, children) {
	for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
	node.append(...children);
	return node;
}

/**
 * Gives a parent new children, but keeps those that have not changed, with their focus and finished animations.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function updateChildren(parent, children) {
	const old = new Map([...parent.children].map((child) => [child.outerHTML, child]));
	const wanted = children.map((child) => {
		const kept = old.get(child.outerHTML);
		old.delete(child.outerHTML);
		return kept ?? child;
	});
	const staying = new Set(wanted);
	for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
	let next = parent.firstElementChild;
	for (const child of wanted) {
		if (child === next) next = next.nextElementSibling;
		else parent.insertBefore(child, next);
	}
}

/**
 * Plays an animation, unless the user has asked for less motion.
 * @param {Element} target
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} options
 */
export function animate(target, keyframes, options) {
	if (!matchMedia("(prefers-reduced-motion: reduce)").matches) target.animate(keyframes, options);
}
