// Writes a language's common words: those that a player of the all-words hunt is required to find. rebuild.sh
// runs it, with the language's code, after it has written the language's other lists.
import { confirmed } from "./hunspell.mjs";
import { code, folder, label, ranking, readLines, tiles, write } from "./lists.mjs";

const list = (name) => readLines(new URL(`words/${name}`, folder));
const everyday = list("everyday.txt");

// english gives SCOWL's usual words that are frequent, or are an everyday word with a regular ending.
function english() {
  const usual = new Set(readLines("scowl-35"));
  const inflections = (word) => {
    const stems = [word, word.replace(/e$/, ""), word.replace(/y$/, "i"), word + word.at(-1)];
    return [word + "s", ...stems.flatMap((stem) => [stem + "es", stem + "ed", stem + "ing"])];
  };
  return [...ranking().slice(0, 30000), ...everyday.flatMap(inflections)].filter((word) => usual.has(word));
}

// romance gives the frequent words that Hunspell accepts in lower case and with their accents, which leaves out
// most names and foreign words, and the plurals of everyday words.
function romance() {
  const frequent = confirmed(`dictionary-${code}`, ranking().slice(0, 20000));
  return [...frequent.map(tiles), ...everyday.map((word) => word + "s")];
}

const dictionary = new Set(list(code === "en" ? "dictionary.txt" : "dictionary.txt.gz"));
const leftOut = new Set([...list("blocked.txt"), ...list("coarse.txt"), ...label("uncommon")]);
const candidates = [...everyday, ...(code === "en" ? english() : romance())];
write("common.txt.gz", candidates.filter((word) => dictionary.has(word) && !leftOut.has(word)));
