package locale

import (
	"slices"
	"strconv"
	"strings"
)

// Text is a message of the catalogue with its values, not yet in any language. It can be stored as JSON.
type Text struct {
	// ID names the message, such as "move.found". It is also the code of a refusal.
	ID     string  `json:"id"`
	Values []Value `json:"values,omitempty"`
}

// Value fills a message's {{.Name}}. It is never read as a template or as markup, so it may be a user's text.
type Value struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// Texts are messages that stand in place of Text, one after the other.
	Texts []Text `json:"texts,omitempty"`
}

const countName = "Count"

// New names a message. The id must be a string literal somewhere in the source, so that a test can check it.
func New(id string, values ...Value) Text { return Text{id, values} }

// Verbatim is text that has no translation, such as a title that a user wrote.
func Verbatim(text string) Text { return New("common.verbatim", String("Text", text)) }

// String is a value that is shown as it is.
func String(name, text string) Value { return Value{Name: name, Text: text} }

// Int is a number.
func Int(name string, n int) Value { return String(name, strconv.Itoa(n)) }

// Count is the number {{.Count}}, which chooses the message's plural form.
// A sentence with several counts takes the others as Nested messages.
func Count(n int) Value { return Int(countName, n) }

// Nested is a value made of other messages.
func Nested(name string, texts ...Text) Value { return Value{Name: name, Texts: texts} }

// List shows items apart by commas, and counts those past the most that is worth showing.
func List(name string, items []string, most int) Value {
	if len(items) <= most {
		return String(name, strings.Join(items, ", "))
	}
	return Nested(name, New("common.and_more", String("Items", strings.Join(items[:most], ", ")), Count(len(items)-most)))
}

// Style is how a message marks a Part.
type Style int

// The styles, written in a message as **bold**, `code`, and `/start` for a command without the bot's own name.
const (
	Plain Style = iota
	Bold
	Code
	Command
)

// Part is a run of a message in one style.
type Part struct {
	Style Style
	Text  string
	// Value is the name of the value that the part shows. It is empty for the message's own words, and inside code.
	Value string
}

// In gives the message in a language, without styles.
func (t Text) In(code string) string {
	var text strings.Builder
	for _, part := range t.Parts(code) {
		text.WriteString(part.Text)
	}
	return text.String()
}

// String gives the message in English.
func (t Text) String() string { return t.In(English) }

// Parts gives the message in a language, with its styles.
func (t Text) Parts(code string) []Part {
	return t.appendParts(make([]Part, 0, 2*len(t.Values)+1), code, Plain)
}

// appendParts finds the markup before it fills in a value, which is why no value can become markup.
func (t Text) appendParts(parts []Part, code string, style Style) []Part {
	var count int
	if text := t.value(countName).Text; text != "" {
		count, _ = strconv.Atoi(text) // Count wrote it
	}
	outer := style
	for rest := templateOf(code, t.ID, count); rest != ""; {
		var text string
		switch {
		case strings.HasPrefix(rest, "{{."):
			text, rest, _ = strings.Cut(rest[len("{{."):], "}}")
			parts = t.value(text).appendParts(parts, code, style)
		case strings.HasPrefix(rest, "**") && style == outer:
			style, rest = Bold, rest[len("**"):]
		case strings.HasPrefix(rest, "**"):
			style, rest = outer, rest[len("**"):]
		case rest[0] == '`':
			text, rest, _ = strings.Cut(rest[1:], "`")
			parts = append(parts, t.codePart(text, code))
		default:
			end := len(rest)
			if next := strings.IndexAny(rest[1:], "{*`"); next >= 0 {
				end = 1 + next
			}
			parts, rest = append(parts, Part{Style: style, Text: rest[:end]}), rest[end:]
		}
	}
	return parts
}

// codePart keeps a command and its values in one piece, so that it can be copied.
func (t Text) codePart(template, code string) Part {
	part := Part{Style: Code}
	if command, isCommand := strings.CutPrefix(template, "/"); isCommand {
		part.Style, template = Command, command
	}
	for template != "" {
		literal, rest, _ := strings.Cut(template, "{{.")
		name, rest, _ := strings.Cut(rest, "}}")
		part.Text, template = part.Text+literal, rest
		for _, filled := range t.value(name).appendParts(nil, code, Plain) {
			part.Text += filled.Text
		}
	}
	return part
}

func (t Text) value(name string) Value {
	if at := slices.IndexFunc(t.Values, func(v Value) bool { return v.Name == name }); at >= 0 {
		return t.Values[at]
	}
	return Value{}
}

func (v Value) appendParts(parts []Part, code string, style Style) []Part {
	for _, text := range v.Texts {
		parts = text.appendParts(parts, code, style)
	}
	if v.Text == "" {
		return parts
	}
	return append(parts, Part{style, v.Text, v.Name})
}
