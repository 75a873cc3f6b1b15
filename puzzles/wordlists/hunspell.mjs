// Lists the forms of a Hunspell dictionary's words. Hunspell's own unmunch cannot: it misreads the long and
// UTF-8 flags that these dictionaries use.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const lines = (path) => readFileSync(path, "utf8").split(/\r?\n/);
const lowerCaseWord = /^\p{Ll}+$/u;

// readAffixes gives the rules by flag, less those that would add a hyphen, an apostrophe or a capital.
function readAffixes(path) {
  const rows = lines(path).map((line) => line.trim().split(/\s+/));
  const setting = (name) => rows.find((row) => row[0] === name)?.[1];
  const flagPattern = setting("FLAG") === "long" ? /../gu : /./gu;
  const splitFlags = (text = "") => text.match(flagPattern) ?? [];
  const rules = new Map();
  for (const [kind, flag, strip, addition, condition] of rows) {
    if (kind !== "PFX" && kind !== "SFX") continue;
    if (!rules.has(flag)) {
      rules.set(flag, []); // a flag's first line is its header
      continue;
    }
    const [add, flags] = addition.split("/");
    if (add !== "0" && !lowerCaseWord.test(add)) continue;
    rules.get(flag).push({
      flag,
      prefix: kind === "PFX",
      strip: strip === "0" ? "" : strip,
      add: add === "0" ? "" : add,
      flags: splitFlags(flags),
      condition: new RegExp(kind === "PFX" ? `^${condition}` : `${condition}$`),
    });
  }
  // KEEPCASE marks symbols such as "kcal".
  return { rules, splitFlags, excluded: [setting("FORBIDDENWORD"), setting("KEEPCASE")] };
}

// families yields each lower-case entry, and so no name, and then the entry under each of its prefixes.
// A family's forms map each word to the flag of the suffix that made it. The stem's own flag is "".
export function* families(folder) {
  const { rules, splitFlags, excluded } = readAffixes(`${folder}/index.aff`);
  const rulesOf = (flags) => flags.flatMap((flag) => rules.get(flag) ?? []);
  const formsOf = (stem, stemRules) => {
    const forms = new Map([[stem, ""]]);
    for (const rule of stemRules) {
      if (rule.prefix || !stem.endsWith(rule.strip) || !rule.condition.test(stem)) continue;
      const form = stem.slice(0, stem.length - rule.strip.length) + rule.add;
      if (!forms.has(form)) forms.set(form, rule.flag);
      // Spanish makes "gatas" by a second suffix on "gata".
      for (const [further] of formsOf(form, rulesOf(rule.flags))) {
        if (!forms.has(further)) forms.set(further, rule.flag);
      }
    }
    return forms;
  };
  for (const line of lines(`${folder}/index.dic`)) {
    const [stem, flagText] = line.split("\t")[0].trim().split("/");
    const flags = splitFlags(flagText);
    if (!lowerCaseWord.test(stem) || flags.some((flag) => excluded.includes(flag))) continue;
    const own = rulesOf(flags);
    yield { stem, forms: formsOf(stem, own) };
    for (const rule of own) {
      if (!rule.prefix || !stem.startsWith(rule.strip) || !rule.condition.test(stem)) continue;
      const prefixed = rule.add + stem.slice(rule.strip.length);
      yield { stem: prefixed, forms: formsOf(prefixed, [...own, ...rulesOf(rule.flags)]) };
    }
  }
}

// confirmed gives the words that the hunspell program itself accepts.
export function confirmed(folder, words) {
  const options = { input: [...words].join("\n"), encoding: "utf8", maxBuffer: Infinity, env: { ...process.env, LC_ALL: "C.UTF-8" } };
  const refused = new Set(execFileSync("hunspell", ["-i", "utf-8", "-d", `${folder}/index`, "-l"], options).split("\n"));
  return [...words].filter((word) => !refused.has(word));
}
