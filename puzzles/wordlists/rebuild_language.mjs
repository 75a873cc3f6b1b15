// Writes the four word lists of Spanish, French or Portuguese. rebuild.sh runs it, with the language's code,
// in the folder where it has unpacked the sources.
import { readdirSync } from "node:fs";
import { confirmed, families } from "./hunspell.mjs";
import { code, folder, frequentWords, keptLetters, label, ranking, readJSON, readLines, refuse, tiles, write } from "./lists.mjs";

// For each language: how far down its ranked words a model has screened, and which Hunspell forms it takes.
const languages = {
  es: {
    screened: 9000,
    wordList: "an-array-of-spanish-words/index.json",
    // Hunspell adds newer words. Entries that do not inflect are mostly abbreviations, and the flags
    // beyond A-Z attach pronouns, as in "dámelo": only the frequent forms with a pronoun are taken.
    frequentForms: /(me|te|se|nos|os|l[aeo]s?)$/,
    formsOf(family) {
      const forms = [...family.forms].filter(([, flag]) => /^[A-Z]?$/.test(flag)).map(([form]) => form);
      return forms.length > 1 ? forms : [];
    },
  },
  fr: {
    screened: 9000,
    formsOf: (family) => family.forms.keys(),
  },
  pt: {
    screened: 12000,
    // Short words of families with no ranked word, such as "oim", would be most of the words on a board.
    shortestUnranked: 6,
    // The rules make 2.7 million forms, so a family with no ranked word keeps only its shorter ones. They cannot
    // be chosen by flag: this dictionary has the noun "percevejo" only as a form of the verb "percevejar".
    formsOf({ stem, forms }, ranked) {
      const all = [...forms.keys()];
      const longest = Math.max(8, Math.min(stem.length + 1, 12));
      return all.some((form) => ranked.has(form)) ? all : all.filter((form) => form.length <= longest);
    },
  },
};

const { screened, wordList, frequentForms, shortestUnranked = 0, formsOf } = languages[code];
const playable = new RegExp(`^[a-z${keptLetters}]{3,}$`);

const ranked = new Set(ranking());
const stems = new Set();
const forms = new Set();
const ofRankedFamilies = new Set(label("added").map(tiles));
for (const family of families(`dictionary-${code}`)) {
  stems.add(family.stem);
  for (const form of formsOf(family, ranked)) forms.add(form);
  const all = [...family.forms.keys()];
  if (all.some((form) => ranked.has(form))) for (const form of all) ofRankedFamilies.add(tiles(form));
}
if (frequentForms) for (const word of frequentWords()) if (frequentForms.test(word)) forms.add(word);
const spellings = [...confirmed(`dictionary-${code}`, forms), ...(wordList ? readJSON(wordList) : []), ...label("added")];
const dictionary = new Set(spellings.map(tiles).filter((word) => playable.test(word)));
for (const word of label("removed")) dictionary.delete(word);

// matching gives a label's plain words, and the dictionary's words that its patterns match.
function matching(name) {
  const whole = (pattern) => new RegExp(`^(?:${pattern})$`);
  const words = label(name).filter((line) => playable.test(line));
  const patterns = label(name).filter((line) => !playable.test(line));
  const anyPattern = whole(patterns.join("|"));
  const matched = [...dictionary].filter((word) => anyPattern.test(word));
  const unmatched = patterns.filter((pattern) => !matched.some((word) => whole(pattern).test(word)));
  refuse(name, unmatched, "these patterns match no word of the dictionary, so write out their words, one a line");
  return [...words, ...matched];
}

const blocked = new Set(matching("offensive"));
// Many players are English speakers who are learning the language. Three letters would rule out too many boards.
const english = readLines(new URL("../en/words/blocked.txt", folder)).filter((word) => word.length > 3 && !dictionary.has(word));
const coarse = new Set([...matching("coarse"), ...english].filter((word) => !blocked.has(word)));

// This comes after the patterns, so that an obscenity stays listed when it leaves the dictionary.
for (const word of dictionary) {
  if (word.length < shortestUnranked && !ofRankedFamilies.has(word)) dictionary.delete(word);
}

const themeWords = readdirSync(new URL("themes/", folder)).flatMap((name) => readLines(new URL(`themes/${name}`, folder)).slice(1));
const rankedThemeWords = themeWords.filter((word) => ranked.has(word.toLowerCase()));
const unplanted = new Set(label("unplanted"));
const frequent = [...ranked].slice(0, screened).filter((word) => stems.has(word)).map(tiles).filter((word) => !unplanted.has(word));
const plantable = (word) => word.length <= 8 && dictionary.has(word) && !blocked.has(word) && !coarse.has(word);
// Hunspell derives some basic words from others, so they are not stems: Portuguese "vida" is one.
const familiar = label("familiar");
refuse("familiar", familiar.filter((word) => !plantable(word)), "these words are too long, blocked, coarse or not in the dictionary");
const everyday = [...frequent, ...familiar, ...rankedThemeWords.map(tiles)].filter(plantable);

write("dictionary.txt.gz", dictionary);
write("blocked.txt", blocked);
write("coarse.txt", coarse);
write("everyday.txt", everyday);
