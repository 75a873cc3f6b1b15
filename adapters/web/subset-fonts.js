// Rebuilds page/lexend-*.woff2 with only the letters of the catalogue's languages, to keep the page small.
// The system's font draws any other. Run `npm ci && node subset-fonts.js` in this folder.

import { readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

const range = (first, last) => String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
const characters = `${range(0x20, 0x7e)}${range(0xbf, 0xff)}\u00a0¡«»·ºªŒœ–‘’“”•…`;

for (const weight of [400, 600]) {
	const whole = await readFile(`node_modules/@fontsource/lexend/files/lexend-latin-${weight}-normal.woff2`);
	const subset = await subsetFont(whole, characters, { targetFormat: "woff2", noLayoutClosure: true, noHinting: true });
	await writeFile(`page/lexend-${weight}.woff2`, subset);
}
