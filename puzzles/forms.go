package puzzles

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Form is an entry in its three forms.
type Form struct {
	// Written is the entry as its list has it: "la cuchara (f)".
	Written string
	// Word is what goes on the board, before case and tiles: "cuchara". It has no article, note or second form,
	// but keeps its spaces, hyphens and apostrophes. It is empty if nothing is left.
	Word string
	// Typed has all that a player may type for the entry, Written and Word included.
	Typed []string
}

// articlesByLanguage has what may stand before a word in a vocabulary list without being part of it.
var articlesByLanguage = [][]string{
	strings.Fields("the a an to"),                         // English
	strings.Fields("el la los las un una unos unas"),      // Spanish
	strings.Fields("le la les l' un une des du"),          // French
	strings.Fields("der die das ein eine"),                // German
	strings.Fields("il lo la i gli le l' un uno una un'"), // Italian
	strings.Fields("o a os as um uma uns umas"),           // Portuguese
	strings.Fields("el la els les l' un una"),             // Catalan
	strings.Fields("de het een"),                          // Dutch
	strings.Fields("en ett att"),                          // Swedish
	strings.Fields("en ei et å at"),                       // Norwegian and Danish
	strings.Fields("un o a"),                              // Romanian
	strings.Fields("a az egy"),                            // Hungarian
	strings.Fields("y yr"),                                // Welsh
	strings.Fields("an na"),                               // Irish
	strings.Fields("ο η το οι τα ένας μια μία ένα"),       // Greek
}

// A list has articles if at least fewestWithArticle of its entries start with one, and at least one in articleShare.
const fewestWithArticle, articleShare = 2, 4

// Forms gives the forms of each entry, in order. If a good share of the entries start with one language's articles,
// those stay off the board, and articles lists the ones that were taken off.
func Forms(entries []Entry) (forms []Form, articles []string) {
	variants, counts := make([][]string, len(entries)), map[string]int{}
	for i, entry := range entries {
		variants[i] = variantsOf(entry.Word)
		article, _ := cutArticle(variants[i][0])
		counts[article]++
	}
	optional := commonestArticles(counts, len(entries))
	forms = make([]Form, len(entries))
	for i, entry := range entries {
		form := Form{Written: entry.Word}
		form.accept(entry.Word, openBrackets.Replace(entry.Word))
		for n, variant := range variants[i] {
			article, word := cutArticle(variant)
			if !slices.Contains(optional, article) {
				word = variant
			} else if !slices.Contains(articles, article) {
				articles = append(articles, article)
			}
			if n == 0 {
				form.Word = word
			}
			form.accept(variant, word)
		}
		forms[i] = form
	}
	return forms, articles
}

// accept adds to what may be typed.
func (f *Form) accept(texts ...string) {
	for _, text := range texts {
		if text != "" && !slices.Contains(f.Typed, text) {
			f.Typed = append(f.Typed, text)
		}
	}
}

// commonestArticles gives the articles of the language that most entries start with, or nil if too few do.
func commonestArticles(counts map[string]int, entries int) (commonest []string) {
	most := 0
	for _, articles := range articlesByLanguage {
		count := 0
		for _, article := range articles {
			count += counts[article]
		}
		if count > most {
			most, commonest = count, articles
		}
	}
	if most < fewestWithArticle || most*articleShare < entries {
		return nil
	}
	return commonest
}

// cutArticle splits off a phrase's first word, in lower case, as "la" or "l'". It is empty unless more follows.
func cutArticle(phrase string) (article, rest string) {
	end := strings.IndexAny(phrase, " '’")
	if end < 0 {
		return "", phrase
	}
	_, size := utf8.DecodeRuneInString(phrase[end:])
	if article, rest = strings.ToLower(phrase[:end]), strings.TrimSpace(phrase[end+size:]); rest == "" {
		return "", phrase
	}
	if phrase[end] != ' ' {
		article += "'"
	}
	return article, rest
}

func isArticle(word string) bool {
	return slices.ContainsFunc(articlesByLanguage, func(articles []string) bool { return slices.Contains(articles, strings.ToLower(word)) })
}

var (
	bracketedNote = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|（[^（）]*）`)
	openBrackets  = strings.NewReplacer("(", "", ")", "", "[", "", "]", "")
	// withoutSigns drops what lists put in a word and no board could hold, such as the bar of "auf|stehen".
	withoutSigns = strings.NewReplacer("|", "", "¿", "", "¡", "", "…", " ", ",", " ")
)

// variantsOf gives an entry without its notes, once for each form that a slash sets apart. There is always a first.
func variantsOf(written string) (variants []string) {
	if strings.ContainsAny(written, "([{（") {
		written = bracketedNote.ReplaceAllString(written, "")
	}
	// What follows a comma is grammar, as in "Gabel, -n", unless the entry is a question or an exclamation.
	if end := strings.IndexAny(written, ",;"); end >= 0 && !strings.ContainsAny(written, "?!") {
		written = written[:end]
	}
	for part := range strings.SplitSeq(withoutSigns.Replace(written), "/") {
		part = strings.Join(strings.Fields(part), " ")
		switch article, noun := cutArticle(part); {
		case len(variants) == 1 && isArticle(variants[0]) && isArticle(article):
			variants = []string{variants[0] + " " + noun, part} // "el/la dentista"
		case len(variants) == 0 || !isEnding(part):
			variants = append(variants, part)
		}
	}
	return variants
}

// isEnding says whether what follows a slash is no word of its own, as in "cansado/a" and "Lehrer/-innen".
func isEnding(part string) bool {
	return utf8.RuneCountInString(part) < ShortestThemedWord || strings.HasPrefix(part, "-")
}
