package library

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read"
)

const (
	maxPuzzles      = 500
	maxDictionaries = 10
	maxThemes       = 200
	// uploadWait leaves an upload that has waited its turn the time to finish.
	uploadWait = 15 * time.Second
)

// Upload reads and saves a puzzle, a dictionary or a theme, and reports what it read.
func (l *Library) Upload(ctx context.Context, actor access.Actor, upload *chat.Upload) (report Report, err error) {
	save, mostFiles, tooMany := l.uploadPuzzle, 2, "upload.one_puzzle"
	switch {
	case upload.Dictionary:
		save, mostFiles, tooMany = l.uploadDictionary, 1, "upload.one_dictionary"
	case upload.Theme:
		save, mostFiles, tooMany = l.uploadTheme, 1, "upload.one_theme"
	}
	switch {
	case len(upload.Files) == 0:
		return report, refusal.New("upload.no_file")
	case len(upload.Files) > mostFiles:
		return report, refusal.New(tooMany)
	case uploadName(upload) == "":
		return report, refusal.New("upload.no_name")
	}
	switch words, err := l.wordSource(ctx, actor, ""); {
	case err != nil:
		return report, err
	case words.newFilter().refuses(TitleFromName(uploadName(upload))):
		return report, refusal.New("upload.filtered_name")
	}
	waiting, cancel := context.WithTimeout(ctx, uploadWait)
	defer cancel()
	err = l.uploading.Do(waiting, actor.Community, func() (err error) {
		report, err = save(ctx, actor, upload)
		return err
	})
	return report, err
}

// Check gives the report that a puzzle's files would get as an upload. It solves with the English dictionary.
func Check(ctx context.Context, files []chat.File) (Report, error) {
	if len(files) == 0 || len(files) > 2 {
		return Report{}, refusal.New("upload.one_or_two_files")
	}
	puzzle, err := readPuzzle(ctx, &chat.Upload{Files: files})
	if err != nil {
		return Report{}, err
	}
	if !canNamePuzzle(puzzle.Name) {
		puzzle.Notes = append(puzzle.Notes, locale.New("upload.rename_later"))
	}
	return puzzle.inspect(plainEnglish(), search.NewSearchLimiter().Unhurried(ctx, "")), nil
}

// CheckTheme gives the report that a theme's file would get as an upload, in a community that speaks English.
func CheckTheme(ctx context.Context, file chat.File) (Report, error) {
	theme, err := readTheme(ctx, file, typed.Name(file.Name))
	if err != nil {
		return Report{}, err
	}
	return themeReport(&theme, plainEnglish()), nil
}

// plainEnglish is the built-in English dictionary under no rules.
func plainEnglish() *wordSource {
	english := builtInOf(locale.English)
	return &wordSource{dictionary: english.compiled, language: english.language, spoken: english.language}
}

// uploadName chooses the name under which an upload is saved. It passes over "words.txt", whichever of two files came first.
func uploadName(upload *chat.Upload) string {
	name := typed.Name(cmp.Or(strings.TrimSpace(upload.Name), upload.Files[0].Name))
	if name == commonList && upload.Name == "" && len(upload.Files) == 2 {
		return typed.Name(upload.Files[1].Name)
	}
	return name
}

func download(ctx context.Context, file chat.File, limit int) ([]byte, error) {
	var content []byte
	reader, err := file.Open(ctx)
	if err == nil {
		content, err = readCapped(reader, limit)
	}
	if err != nil {
		return nil, notFound("upload.cannot_get", phrase.Typed(typed.Tidy(file.Name)), locale.String("Cause", typed.Tidy(err.Error())))
	}
	return content, nil
}

func readPuzzle(ctx context.Context, upload *chat.Upload) (*Puzzle, error) {
	contents := make([][]byte, 2)
	for i, file := range upload.Files {
		var err error
		if contents[i], err = download(ctx, file, puzzles.ChatLimits().PuzzleBytes); err != nil {
			return nil, err
		}
	}
	reading, err := read.Puzzle(contents[0], contents[1], puzzles.ChatLimits())
	return &Puzzle{Puzzle: store.Puzzle{Name: uploadName(upload), Puzzle: reading.Puzzle, Notes: reading.Notes}}, err
}

func (l *Library) uploadPuzzle(ctx context.Context, actor access.Actor, upload *chat.Upload) (Report, error) {
	if name := uploadName(upload); !canNamePuzzle(name) {
		return Report{}, refusal.New("upload.reserved_name", phrase.Typed(name))
	}
	puzzle, err := readPuzzle(ctx, upload)
	if err != nil {
		return Report{}, err
	}
	report, err := l.report(ctx, actor, puzzle, l.searches.Unhurried(ctx, actor.Community))
	if err != nil {
		return report, err
	}
	err = l.store.Commit(ctx, actor, func(tx *store.Tx) (err error) {
		report.Replaced, err = tx.SavePuzzle(actor.Community, puzzle.Puzzle, maxPuzzles)
		return err
	})
	if errors.Is(err, store.ErrLimit) {
		return report, refusal.New("upload.too_many_puzzles", locale.Count(maxPuzzles))
	}
	_, report.Hides = l.shared[puzzle.Name]
	return report, err
}

func readTheme(ctx context.Context, file chat.File, name string) (store.Theme, error) {
	content, err := download(ctx, file, puzzles.ThemeBytes)
	if err != nil {
		return store.Theme{}, err
	}
	reading, err := read.Theme(content, puzzles.ChatLimits())
	theme := store.Theme{Theme: reading.Theme, Notes: reading.Notes, Table: &reading.Table}
	theme.Name, theme.Title = name, cmp.Or(theme.Title, TitleFromName(name))
	return theme, err
}

func (l *Library) uploadTheme(ctx context.Context, actor access.Actor, upload *chat.Upload) (Report, error) {
	name := uploadName(upload)
	if name == "find" || sizeName.MatchString(name) {
		return Report{}, refusal.New("upload.reserved_theme_name", phrase.Typed(name))
	}
	theme, err := readTheme(ctx, upload.Files[0], name)
	if err != nil {
		return Report{}, err
	}
	theme.Author = actor.User
	words, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return Report{}, err
	}
	report := themeReport(&theme, words)
	err = l.store.Commit(ctx, actor, func(tx *store.Tx) (err error) {
		report.Replaced, err = tx.SaveTheme(actor.Community, theme, maxThemes)
		return err
	})
	if errors.Is(err, store.ErrLimit) {
		return Report{}, refusal.New("upload.too_many_themes", locale.Count(maxThemes))
	}
	report.Hides = slices.ContainsFunc(puzzles.Themes(actor.Language), func(builtIn puzzles.Theme) bool { return builtIn.Name == name })
	return report, err
}

func (l *Library) uploadDictionary(ctx context.Context, actor access.Actor, upload *chat.Upload) (Report, error) {
	tag, err := parseLanguage(upload.Language)
	if err != nil {
		return Report{}, refusal.New("upload.unknown_language", phrase.Typed(typed.Tidy(upload.Language)))
	}
	content, err := download(ctx, upload.Files[0], puzzles.ChatLimits().DictionaryBytes)
	if err != nil {
		return Report{}, err
	}
	entry := store.Dictionary{Name: uploadName(upload), Language: tag.String()}
	var list store.WordList
	var report Report
	err = l.compiling.Do(ctx, actor.Community, func() error {
		parsed, err := read.Dictionary(content, tag, puzzles.ChatLimits())
		if err != nil {
			return err
		}
		text := strings.Join(parsed.Words, "\n")
		entry.Digest, entry.Size = game.Digest(text), len(parsed.Words)
		list = store.PackWordList(entry.Digest, text)
		report.Dictionary = &DictionaryReport{entry, parsed.Sample, parsed.Skipped, parsed.Notes}
		return nil
	})
	if err != nil {
		return Report{}, err
	}
	err = l.store.Commit(ctx, actor, func(tx *store.Tx) (err error) {
		if err := tx.DropUnusedWordLists(actor.Community, actor.Now); err != nil {
			return err
		}
		if report.Replaced, err = tx.SaveDictionary(actor.Community, entry, maxDictionaries); err != nil {
			return err
		}
		return tx.AddWordList(actor.Community, list)
	})
	if errors.Is(err, store.ErrLimit) {
		return Report{}, refusal.New("upload.too_many_dictionaries", locale.Count(maxDictionaries))
	}
	report.Hides = slices.ContainsFunc(puzzles.Languages(), func(builtIn *puzzles.Language) bool { return builtIn.Name == entry.Name })
	return report, err
}

// languageNames has the languages with case rules of their own, and those most likely to be typed out.
var languageNames = map[string]string{
	"": "und", "turkish": "tr", "türkçe": "tr", "azerbaijani": "az", "lithuanian": "lt", "greek": "el", "english": "en", "german": "de",
	"french": "fr", "spanish": "es", "italian": "it", "portuguese": "pt", "dutch": "nl", "polish": "pl", "russian": "ru", "swedish": "sv",
}

func parseLanguage(text string) (language.Tag, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	return language.Parse(cmp.Or(languageNames[text], text))
}
