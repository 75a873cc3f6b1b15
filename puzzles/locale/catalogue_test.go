package locale

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var (
	sourceFile = regexp.MustCompile(`\.(go|js|html)$`)
	idLiteral  = regexp.MustCompile(`["']([a-z]+)(\.[a-z0-9_]+)+["']`)
	fileName   = regexp.MustCompile(`\.(txt|csv|json|js|css|html|png|svg|pdf|xlsx|toml|gz|db|dic)$`)
	valueName  = regexp.MustCompile(`{{\.\w+}}`)
	firstWord  = regexp.MustCompile("`/[a-z]+")
)

// idsInSource finds every string literal that has the form of an id under one of the catalogue's topics.
func idsInSource(t *testing.T, topics map[string]bool) map[string]string {
	ids, root := map[string]string{}, os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || !sourceFile.MatchString(path) || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, path)
		for _, match := range idLiteral.FindAllStringSubmatch(string(source), -1) {
			if id := strings.Trim(match[0], `"'`); topics[match[1]] && !fileName.MatchString(id) {
				ids[id] = path
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return ids
}

func TestNoMessageIsMissingOrUnused(t *testing.T) {
	messages, topics := catalogues[English]().messages, map[string]bool{}
	for id := range messages {
		topic, _, _ := strings.Cut(id, ".")
		topics[topic] = true
	}
	used := idsInSource(t, topics)
	used["file.read_as_1252"] = "the stored notes of an upload"
	for id, path := range used {
		if messages[id] == nil {
			t.Errorf("%s uses %s, which the catalogue lacks", path, id)
		}
	}
	for id := range messages {
		if used[id] == "" {
			t.Errorf("nothing uses %s", id)
		}
	}
}

func distinct(pattern *regexp.Regexp, text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(pattern.FindAllString(text, -1))))
}

func forms(message *i18n.Message) []string {
	return slices.DeleteFunc([]string{message.Zero, message.One, message.Two, message.Few, message.Many, message.Other},
		func(form string) bool { return form == "" })
}

func TestEveryLanguageHasEveryMessageWithItsValuesAndCommands(t *testing.T) {
	english := catalogues[English]().messages
	for _, code := range Codes() {
		messages := catalogues[code]().messages
		for _, id := range slices.Sorted(maps.Keys(english)) {
			if messages[id] == nil || messages[id].Other == "" || english[id].One != "" && messages[id].One == "" {
				t.Errorf("%s lacks %s, or a plural form of it", code, id)
				continue
			}
			patterns := []*regexp.Regexp{valueName, firstWord}
			if id == "help.bare_word" || id == "help.find_word" { // these start with a word to play, not a command
				patterns = patterns[:1]
			}
			for _, pattern := range patterns {
				if got, want := distinct(pattern, messages[id].Other), distinct(pattern, english[id].Other); !slices.Equal(got, want) {
					t.Errorf("%s %s has %v, but English has %v", code, id, got, want)
				}
			}
		}
	}
}

func TestNoLanguageHasAMalformedOrExtraMessage(t *testing.T) {
	english := catalogues[English]().messages
	for _, code := range Codes() {
		for id, message := range catalogues[code]().messages {
			if english[id] == nil {
				t.Errorf("%s has %s, which English lacks", code, id)
			}
			for _, form := range forms(message) {
				if strings.Count(form, "`")%2 != 0 || strings.Count(form, "**")%2 != 0 || strings.Count(form, "{{") != len(valueName.FindAllString(form, -1)) {
					t.Errorf("%s %s is malformed: %s", code, id, form)
				}
			}
		}
	}
}

func TestAValueIsNeverMarkup(t *testing.T) {
	const typed = "**a** `/quit` {{.Count}}"
	got := New("common.and_more", String("Items", typed), Count(2)).Parts("no such language")
	want := []Part{{Plain, typed, "Items"}, {Plain, " and ", ""}, {Plain, "2", "Count"}, {Plain, " more", ""}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachGameHasOneNameInEachLanguage(t *testing.T) {
	for _, code := range Codes() {
		for _, ids := range [][]string{
			{"page.kind_find", "button.word_find", "sheet.word_find", "help.find_title", "help.start_find", "game.shape_wordfind"},
			{"page.kind_hunt", "button.hunt", "sheet.hunt", "help.hunt_title", "game.shape_hunt", "set.kind_hunt"},
			{"page.kind_theme", "button.themed", "help.theme_title", "game.shape_themed", "set.kind_themed"},
			{"page.kind_all", "button.all_words", "sheet.all_words", "help.all_title", "all.shape", "set.kind_all"},
		} {
			name := strings.ToLower(New(ids[0]).In(code))
			for _, id := range ids[1:] {
				if text := New(id).In(code); !strings.Contains(strings.ToLower(text), name) {
					t.Errorf("%s %s is %q, without %q", code, id, text, name)
				}
			}
		}
	}
	for id, message := range catalogues[English]().messages {
		if strings.Contains(strings.ToLower(message.Other), "word-find") {
			t.Errorf("%s says word-find", id)
		}
	}
}
