// Reads the labels and writes the word lists, for the scripts that rebuild.sh runs.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

// code is the language that the script was asked to rebuild, and folder is that language's.
export const code = process.argv[2];
export const folder = new URL(`../locale/${code}/`, import.meta.url);

export const readJSON = (path) => JSON.parse(readFileSync(path, "utf8"));

// readLines gives the lines of a file, which may be gzipped, less the empty ones.
export function readLines(path) {
  const bytes = readFileSync(path);
  return String(String(path).endsWith(".gz") ? gunzipSync(bytes) : bytes).split("\n").filter((line) => line !== "");
}

// label gives the lines of one of the language's labels.
export const label = (name) => readLines(new URL(`labels/${code}/${name}.txt`, import.meta.url));

const rankings = `zxcvbn-ts-language-${{ es: "es-es", pt: "pt-br" }[code] ?? code}/src`;

// ranking gives the words of film subtitles with their accents, commonest first.
export const ranking = () => readJSON(`${rankings}/commonWords.json`);

// frequentWords gives the start of the ranking: the words that any speaker knows, unless they are names or noise.
export const frequentWords = () => ranking().slice(0, code === "en" ? 30000 : 20000);

export const keptLetters = code === "es" ? "ñ" : "";

// tiles spells a word as the language's dictionary does.
export const tiles = (word) =>
  word.replace(/[^a-z]/gu, (letter) => (keptLetters.includes(letter) ? letter : ({ œ: "oe", æ: "ae" }[letter] ?? letter.normalize("NFD")[0])));

// write saves one of the language's lists, sorted, and prints its length.
export function write(name, words) {
  const sorted = [...new Set(words)].sort();
  const text = sorted.join("\n") + "\n";
  writeFileSync(new URL(`words/${name}`, folder), name.endsWith(".gz") ? execFileSync("gzip", ["-9n"], { input: text, maxBuffer: Infinity }) : text);
  console.log(sorted.length, `${code}/words/${name}`);
}

// refuse stops the script if any lines of a label would have no effect.
export function refuse(name, lines, reason) {
  if (lines.length === 0) return;
  console.error(`labels/${code}/${name}.txt: ${reason}:\n${lines.join("\n")}`);
  process.exit(1);
}
