package command

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/read"
)

// fewestThemeWords tells typed words from a theme's name.
const fewestThemeWords = 3

// startReader collects the readings of what follows "start", the likeliest first.
type startReader struct{ action.Start }

var countOption = regexp.MustCompile(`(?i)\+(round|team)s?(?:[ =:]*(-?\d+))?[,;.]?(?: |$)`)

// countWord is a part of such an option, typed without its plus.
var countWord = regexp.MustCompile(`(?i)^(\d+|rounds?|teams?)$`)

// ParseStart reads what follows "start". Only the library knows which names exist, so there may be several readings.
func ParseStart(text string) action.Start {
	var recipe action.Recipe
	var args []string
	options := map[string]*bool{"+hosted": &recipe.Hosted, "+clues": &recipe.Clues, "+easy": &recipe.Easy, "+hard": &recipe.Hard}
	counts := map[string]*int{"rounds": &recipe.Rounds, "teams": &recipe.Teams}
	text = countOption.ReplaceAllStringFunc(text, func(option string) string {
		match := countOption.FindStringSubmatch(option)
		name := strings.ToLower(match[1]) + "s"
		// A missing number, and one that makes no sense, are refused as out of bounds. Teams are two unless told.
		count, _ := strconv.ParseInt(cmp.Or(match[2], map[string]string{"teams": "2"}[name]), 10, 16)
		*counts[name] = cmp.Or(int(count), -1)
		return " "
	})
	for arg := range strings.FieldsSeq(text) {
		if !strings.HasPrefix(arg, "+") {
			args = append(args, arg)
		} else if option := options[strings.ToLower(strings.TrimRight(arg, ",;."))]; option != nil {
			*option = true
		} else {
			return action.Start{Otherwise: refusal.New("start.unknown_option", phrase.Typed(arg))}
		}
	}
	var r startReader
	r.readBoard(recipe, args)
	return r.Start
}

func (r *startReader) add(recipe action.Recipe) { r.Recipes = append(r.Recipes, recipe) }

// readBoard reads which board is wanted.
func (r *startReader) readBoard(recipe action.Recipe, args []string) {
	if rest, found := cutKeyword(args, "find"); found {
		if name, isTheme := cutKeyword(rest, "theme"); isTheme && len(name) == 1 {
			r.readTheme(recipe, []string{"find", name[0]}) // the usual words, the other way round
			return
		}
		recipe.Rules = engine.WordFind
		recipe.Size, rest = cutSize(rest)
		r.readEntries(recipe, rest, recipe.Contest != "")
		return
	}
	if size, rest := cutSize(args); len(rest) < len(args) || len(args) == 0 {
		recipe.Rules, recipe.Size, recipe.Dictionary = engine.Hunt, size, strings.Join(rest, " ")
		r.add(recipe)
		if strings.EqualFold(recipe.Dictionary, "all") {
			recipe.Rules, recipe.Dictionary = engine.AllWords, ""
			r.add(recipe)
		}
		return
	}
	// An upload comes before the words below, which could name one before they meant anything.
	r.readName(recipe, args)
	r.Likely = likelyStart(args)
	first := strings.ToLower(args[0])
	switch day, isDate := dates.ParseDay(first); {
	case contest.Formats[first] != nil && contest.Formats[first].Usual > 0 && recipe.Contest == "":
		r.readContest(recipe, contest.Formats[first], args[1:])
	case first == "theme":
		r.readTheme(recipe, args[1:])
	case first == "all":
		r.readAllWords(recipe, args[1:])
	case isDate && len(args) == 1 && day != 0:
		recipe.Replay = day
		r.add(recipe)
	}
}

// readName reads "NAME [DICTIONARY]". "My Puzzle.txt" may be one name, or a name and a dictionary.
func (r *startReader) readName(recipe action.Recipe, args []string) {
	recipe.Puzzle = strings.Join(args, " ")
	r.add(recipe)
	if last := len(args) - 1; last > 0 {
		recipe.Puzzle, recipe.Dictionary = strings.Join(args[:last], " "), args[last]
		r.add(recipe)
	}
}

// readContest reads "[DURATION] …".
func (r *startReader) readContest(recipe action.Recipe, format *contest.Format, args []string) {
	recipe.Contest, recipe.Length = format.Name, format.Usual
	if length, rest, found := cutDuration(args); found {
		recipe.Length, args = length, rest
	}
	recipe.Mixed = format.Round != nil && len(args) == 0
	r.readBoard(recipe, args)
	if format.Round != nil && slices.ContainsFunc(args, countWord.MatchString) {
		r.Likely = "start match +rounds 3 +teams 2"
	}
}

// readAllWords reads "[SIZE] [DICTIONARY]" or "NAME [DICTIONARY]". One number is the side of a square, unless a puzzle has that name.
func (r *startReader) readAllWords(recipe action.Recipe, args []string) {
	recipe.Rules, r.Likely = engine.AllWords, ""
	size, rest := cutSize(args)
	if len(args) > 0 && len(rest) == len(args) {
		withDictionary := recipe
		withDictionary.Dictionary = strings.Join(args, " ")
		r.add(withDictionary)
		r.readName(recipe, args)
		if level := strings.ToLower(args[0]); level == "easy" || level == "hard" {
			r.Likely = "start all +" + level
		}
		if size, _ = cutSize([]string{args[0], "x", args[0]}); size == (action.Size{}) {
			return
		}
		rest = args[1:]
	}
	recipe.Size, recipe.Dictionary = size, strings.Join(rest, " ")
	r.add(recipe)
}

// readTheme reads "[find] [SIZE] [NAME]" or "[find] [SIZE] WORD WORD WORD …". The size may also come first or last.
func (r *startReader) readTheme(recipe action.Recipe, args []string) {
	recipe.Rules = engine.Themed
	recipe.Size, args = cutSize(args)
	if rest, found := cutKeyword(args, "find"); found {
		recipe.Rules, args = engine.WordFind, rest
	}
	if size, rest := cutSize(args); len(rest) < len(args) {
		recipe.Size, args = size, rest
	} else if size, rest := cutSize(args[max(0, len(args)-1):]); len(args) > 1 && len(rest) == 0 {
		recipe.Size, args = size, args[:len(args)-1]
	}
	text := strings.Join(args, " ")
	isList := strings.ContainsAny(text, ",;:")
	if !isList {
		named := recipe
		named.Theme, named.AnyTheme = text, text == ""
		r.add(named)
		recipe.Phrase = text
	}
	if isList || len(args) >= fewestThemeWords {
		r.readEntries(recipe, args, true)
	}
}

// readEntries reads the words for a board, if there are any. Secret is whether the board will hide them.
func (r *startReader) readEntries(recipe action.Recipe, args []string, secret bool) {
	if len(args) > 0 {
		recipe.Secret = secret
		if recipe, r.Otherwise = WithEntries(recipe, strings.Join(args, " ")); r.Otherwise != nil {
			return
		}
	}
	r.add(recipe)
}

// WithEntries returns a recipe with the words of a typed list. If any has a clue, the board shows clues and hides the words.
func WithEntries(recipe action.Recipe, list string) (_ action.Recipe, err error) {
	recipe.Entries, err = read.Entries(list)
	if slices.ContainsFunc(recipe.Entries, func(entry puzzles.Entry) bool { return entry.Clue != "" }) {
		recipe.Clues, recipe.Secret = true, true
	}
	return recipe, err
}

func cutKeyword(args []string, keyword string) (rest []string, found bool) {
	if len(args) > 0 && strings.EqualFold(args[0], keyword) {
		return args[1:], true
	}
	return args, false
}

var sizeFirst = regexp.MustCompile(`^(\d+) ?[xX×*] ?(\d+)(?: |$)`)

// cutSize reads "6x6" or "6 × 6" at the front of args. The size is zero if there is none.
func cutSize(args []string) (size action.Size, rest []string) {
	text := strings.Join(args, " ")
	match := sizeFirst.FindStringSubmatch(text)
	if match == nil {
		return size, args
	}
	// A number too large comes back clamped, and 0 becomes 1, so that each is refused as out of bounds.
	rows, _ := strconv.ParseInt(match[1], 10, 16)
	cols, _ := strconv.ParseInt(match[2], 10, 16)
	return action.Size{Rows: max(1, int(rows)), Cols: max(1, int(cols))}, strings.Fields(text[len(match[0]):])
}
