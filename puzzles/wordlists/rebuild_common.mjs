// Writes a language's common words: those that a player of the all-words hunt is required to find. rebuild.sh
// runs it, with the language's code, after it has written the language's other lists.
import { confirmed } from "./hunspell.mjs";
import { code, folder, frequentWords, label, ranking, readLines, tiles, write } from "./lists.mjs";

// A model has read every candidate of up to this many letters, and put the doubtful ones in uncommon.txt.
// A longer inflection has to be a ranked word.
const longestScreened = 5;

const list = (name) => readLines(new URL(`words/${name}`, folder));

// english and romance give a language's dictionary, the words that are usual in it, and a word's regular forms.
function english() {
  const usual = new Set(readLines("scowl-35"));
  function inflections(word) {
    const stems = [word, word.replace(/e$/, ""), word.replace(/y$/, "i"), word + word.at(-1)];
    const forms = [word + "s", ...stems.flatMap((stem) => [stem + "es", stem + "ed", stem + "ing"])];
    return forms.filter((form) => usual.has(form));
  }
  return { dictionary: new Set(list("dictionary.txt")), usual, inflections };
}

function romance() {
  // Hunspell sees the words in lower case and with their accents, so it refuses most names and foreign words.
  const usual = new Set(confirmed(`dictionary-${code}`, frequentWords()));
  return { dictionary: new Set(list("dictionary.txt.gz")), usual, inflections: (word) => [word + "s"] };
}

const { dictionary, usual, inflections } = code === "en" ? english() : romance();
const everyday = list("everyday.txt");
const added = new Set(label("added"));
const ranked = new Set(ranking().map(tiles));

const screened = (word) => word.length <= longestScreened;
const frequent = frequentWords().filter((word) => usual.has(word) || added.has(word)).map(tiles);
const candidates = [
  ...everyday,
  ...frequent,
  ...everyday.flatMap(inflections).filter((word) => screened(word) || ranked.has(word)),
];

const coarse = list("coarse.txt");
const leftOut = new Set([...list("blocked.txt"), ...coarse, ...coarse.flatMap(inflections), ...label("uncommon")]);
write("common.txt.gz", candidates.filter((word) => dictionary.has(word) && !leftOut.has(word)));
