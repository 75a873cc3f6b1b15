// Package locale holds all that belongs to a language, in one folder each: the catalogue of every
// sentence that a player can see, and the language's words and themes. A language is read on first use.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// English is the language of everyone who has chosen none, and of any message that a language lacks.
const English = "en"

//go:embed ??
var folders embed.FS

// Codes lists the languages, such as "en" and "es", in alphabetical order.
func Codes() []string {
	entries, _ := folders.ReadDir(".") // an embedded folder can always be read
	codes := make([]string, len(entries))
	for i, entry := range entries {
		codes[i] = entry.Name()
	}
	return codes
}

// Folder gives a language's files. It is empty for an unknown code.
func Folder(code string) fs.FS {
	folder, err := fs.Sub(folders, code)
	if err != nil {
		return embed.FS{}
	}
	return folder
}

// catalogue is one language's messages.
type catalogue struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
}

var catalogues = func() map[string]func() *catalogue {
	loaders := map[string]func() *catalogue{}
	for _, code := range Codes() {
		loaders[code] = sync.OnceValue(func() *catalogue { return load(code) })
	}
	return loaders
}()

// load panics on a malformed file: the files are part of the program, and a test loads them all.
func load(code string) *catalogue {
	bundle := i18n.NewBundle(language.Make(code))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	c := &catalogue{localizer: i18n.NewLocalizer(bundle, code), messages: map[string]*i18n.Message{}}
	paths, _ := fs.Glob(folders, code+"/messages/*.toml") // fails only for a malformed pattern
	for _, path := range paths {
		content, _ := folders.ReadFile(path)
		// The library takes the language and the format from a file's name.
		file, err := bundle.ParseMessageFileBytes(content, code+".toml")
		if err != nil {
			panic(fmt.Sprintf("%s: %v", path, err))
		}
		for _, message := range file.Messages {
			c.messages[message.ID] = message
		}
	}
	return c
}

// templateOf gives a message in the plural form for count, with its values not yet filled in.
func templateOf(code, id string, count int) string {
	for _, code := range []string{code, English} {
		open := catalogues[code]
		if open == nil {
			continue
		}
		switch message := open().messages[id]; {
		case message == nil:
		case message.One == "":
			return message.Other
		case count == 0 && message.Zero != "":
			// The plural rules of Portuguese make 0 singular, but people say "0 pontos".
			return message.Zero
		default:
			// Where a rare plural form is missing, the library reports it and gives the "other" form.
			text, _ := open().localizer.Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count, TemplateParser: template.IdentityParser{}})
			return text
		}
	}
	return id
}

// Templates gives every message under a topic, such as "page", unfilled and by id, for a client that fills them itself.
// A message with plural forms is given once for each, as ID.zero, ID.one and ID.other.
func Templates(code, topic string) map[string]string {
	templates := map[string]string{}
	for id, message := range catalogues[English]().messages {
		switch {
		case !strings.HasPrefix(id, topic+"."):
		case message.One == "":
			templates[id] = templateOf(code, id, 0)
		default:
			for count, form := range []string{"zero", "one", "other"} {
				templates[id+"."+form] = templateOf(code, id, count)
			}
		}
	}
	return templates
}
