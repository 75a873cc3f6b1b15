// Package jsonfile finds a puzzle's grid, words and title in JSON: under the keys that word-search tools
// commonly use, in an ipuz file, or in what "wordhunt generate theme" prints. It checks no rule of a game.
package jsonfile

import (
	"encoding/json"
	"errors"
	"html"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
	"wordhunt/puzzles/textfile"
)

// The usual keys, the likeliest first, as value.object spells them.
var (
	titleKeys = []string{"title", "name", "theme", "topic"}
	gridKeys  = []string{"grid", "puzzle", "board", "rows", "matrix", "letters", "cells", "field"}
	listKeys  = []string{
		"words", "wordlist", "wordbank", "wordstofind", "wordstosearchfor", "placedwords", "hiddenwords",
		"list", "entries", "answers", "solution", "solutions", "key", "clues", "dictionary",
	}
)

var (
	// opening knows an object by its first name, even in a file that is cut short or has a stray comma.
	opening = regexp.MustCompile(`^\[?\s*\{\s*(?:"[^"\n]*"|'[^'\n]*'|\w\w+)\s*:`)
	// preamble is a code fence, or comments.
	preamble = regexp.MustCompile("^(?:\\s*(?:```|//|#).*\n){1,20}")
	htmlTags = regexp.MustCompile(`</?[a-z]+\s*/?>`)
)

// File is what a JSON file holds. It has a grid, a list, or both.
type File struct {
	Title      string
	grid, list value
	// holes has what an ipuz file writes for a cell with no letter.
	holes []string
}

// Entry is an item of the list. A themed hunt's has a Path, from the cell at Row and Col, which are -1 if missing.
type Entry struct {
	Word, Clue string
	Row, Col   int
	Path       string
	// Key marks a theme's key word.
	Key bool
}

// Parse finds the puzzle in a JSON text. It gives nil for text that is not JSON, and for a bare array of rows or words, which
// reads as plain text does. Its error is a *layout.Fault.
func Parse(text string) (*File, error) {
	above, text := unwrap(text)
	trimmed := strings.TrimSpace(text)
	if !strings.HasPrefix(trimmed, "{") && !strings.HasPrefix(trimmed, "[") {
		return nil, nil
	}
	if err := syntaxFault(above, text); err != nil {
		if !opening.MatchString(trimmed) {
			return nil, nil
		}
		return nil, err
	}
	root := value(trimmed)
	switch first := root.first(); {
	case root.isObject():
		return fromObject(root)
	case first.isString(), first.isArray() && strings.ContainsFunc(strings.ReplaceAll(trimmed, "null", ""), unicode.IsLetter):
		return nil, nil
	case entryOf("", first).Word != "" && find(first.object(), gridKeys, isGrid) == nil:
		return &File{list: root}, nil
	}
	return fromArray(root)
}

// ParseList is Parse for a file that should be a list, so that a bare array is its words.
func ParseList(text string) (*File, error) {
	file, err := Parse(text)
	above, text := unwrap(text)
	trimmed := strings.TrimSpace(text)
	if file != nil || err != nil || !strings.HasPrefix(trimmed, "[") {
		return file, err
	}
	if err = syntaxFault(above, text); err == nil {
		return &File{list: value(trimmed)}, nil
	} else if strings.HasPrefix(strings.TrimSpace(trimmed[1:]), `"`) {
		return nil, err
	}
	return nil, nil
}

// unwrap takes off a code fence and comments, and gives the lines that stood above the JSON.
func unwrap(text string) (above, inner string) {
	above = preamble.FindString(text)
	text = strings.TrimRight(text[len(above):], "` \t\n")
	if inner, wrapped := strings.CutPrefix(text, "ipuz("); wrapped { // as the first version of ipuz had it
		text = strings.TrimRight(inner, ");")
	}
	return above, text
}

// maxDepth is the deepest nesting that package json reads.
const maxDepth = 10_000

// syntaxFault refuses damaged JSON, with the line of the fault. It is nil for valid JSON.
func syntaxFault(above, text string) error {
	syntax, faulty := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(byteCount)))
	if !faulty {
		return nil
	}
	if strings.Contains(syntax.Error(), "exceeded max depth") {
		return &layout.Fault{Lines: []locale.Text{locale.New("file.json_too_deep", locale.Int("Limit", maxDepth))}}
	}
	line := 1 + strings.Count(above, "\n") + strings.Count(text[:max(0, syntax.Offset-1)], "\n")
	return layout.Refuse("file.json_damaged", locale.New("file.json_damaged_advice", locale.Int("Line", line)))
}

// fromArray takes the one puzzle of a collection.
func fromArray(root value) (*File, error) {
	count := 0
	for range root.members {
		count++
	}
	file, err := fromObject(root.first())
	if err == nil && count > 1 {
		return nil, layout.Refuse("file.json_several", locale.New("file.json_several_advice"))
	}
	return file, err
}

func fromObject(root value) (*File, error) {
	top := root.object()
	file := &File{Title: top.text(titleKeys...)}
	if kind := top["kind"].first().text(); strings.Contains(kind, "ipuz.org/") {
		return file, file.readIpuz(kind, top)
	}
	file.grid, file.list = find(top, gridKeys, isGrid), find(top, listKeys, isList)
	if file.grid == nil && len(top) == mostMembers { // the names are the words
		return &File{list: root}, nil
	}
	for _, member := range root.members { // a puzzle may be wrapped, as in {"data": {…}}
		if file.grid != nil {
			break
		}
		inner := member.object()
		if file.grid = find(inner, gridKeys, isGrid); file.grid != nil && file.list == nil {
			file.list = find(inner, listKeys, isList)
		}
		if file.grid != nil && file.Title == "" {
			file.Title = inner.text(titleKeys...)
		}
	}
	if file.grid == nil && file.list == nil {
		return nil, layout.Refuse("file.json_other", locale.New("file.json_other_advice"))
	}
	return file, nil
}

func (f *File) readIpuz(kind string, top object) error {
	if !strings.Contains(kind, "ipuz.org/wordsearch") {
		_, name, _ := strings.Cut(kind, "ipuz.org/")
		name, _, _ = strings.Cut(name, "#")
		return layout.Refuse("file.ipuz_other", locale.New("file.ipuz_kind", locale.String("Kind", layout.Clip(name, 40))))
	}
	if string(top["zigzag"]) == "true" {
		return layout.Refuse("file.ipuz_other", locale.New("file.ipuz_zigzag"))
	}
	if f.grid = find(top, []string{"puzzle"}, isGrid); f.grid == nil {
		return layout.Refuse(layout.Empty, locale.New("file.json_other_advice"))
	}
	f.Title = html.UnescapeString(htmlTags.ReplaceAllString(f.Title, " "))
	f.list, f.holes = top["solution"], []string{top.text("block"), top.text("empty"), "0"}
	return nil
}

func find(o object, keys []string, fits func(value) bool) value {
	if at := slices.IndexFunc(keys, func(key string) bool { return fits(o[key]) }); at >= 0 {
		return o[keys[at]]
	}
	return nil
}

func isGrid(v value) bool {
	if v.isString() {
		return strings.Contains(strings.TrimSpace(v.text()), "\n")
	}
	first := v.first()
	return v.isArray() && (first.isArray() || first.isString())
}

func isList(v value) bool {
	for name, member := range v.members {
		return entryOf(name, member).Word != ""
	}
	return strings.ContainsAny(v.text(), ",\n")
}

// HasGrid says whether the file has a grid, and not a list alone.
func (f *File) HasGrid() bool { return f.grid != nil }

// Rows yields each row's cells, without blanks round them. A hole is "". A row of more than side cells may be cut short, but
// still has more than side.
func (f *File) Rows(side int) iter.Seq[[]string] {
	return func(yield func([]string) bool) { f.eachRow(side, yield) }
}

func (f *File) eachRow(side int, yield func([]string) bool) {
	if f.grid.isString() {
		for line := range strings.SplitSeq(strings.Trim(f.grid.text(), "\n"), "\n") {
			if !yield(splitRow(line, side)) {
				return
			}
		}
	}
	for _, row := range f.grid.members {
		cells := splitRow(row.text(), side)
		for _, cell := range row.members {
			if cells = append(cells, f.cellText(cell)); len(cells) > side {
				break
			}
		}
		if !yield(cells) {
			return
		}
	}
}

// splitRow reads "ABC", "A B C" and "A,B,C". A blank in a packed row is a hole.
func splitRow(row string, side int) []string {
	cells := strings.SplitN(row, "", 2*side+3)
	if strings.Contains(row, ",") {
		cells = strings.SplitN(row, ",", side+1)
	} else if len(cells) <= 2*side+2 {
		if fields := strings.Fields(row); len(fields) > 1 && strings.Join(fields, " ") == row && 2*len(fields) >= len(cells)-1 {
			cells = fields
		}
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

func (f *File) cellText(cell value) string {
	text := string(cell)
	switch {
	case cell.isString():
		text = strings.TrimSpace(cell.text())
	case cell.isObject():
		text = cell.object().text("letter", "char", "character", "value", "cell", "text")
	}
	if string(cell) == "null" || slices.Contains(f.holes, text) {
		return ""
	}
	return text
}

// Entries yields the list.
func (f *File) Entries(yield func(Entry) bool) {
	for word := range strings.FieldsFuncSeq(f.list.text(), func(r rune) bool { return r == ',' || r == '\n' }) {
		if !yield(Entry{Word: strings.TrimSpace(word)}) {
			return
		}
	}
	for name, member := range f.list.members {
		if entry := entryOf(name, member); entry.Word != "" && !yield(entry) {
			return
		}
	}
}

// entryOf reads "word", ["word", "clue"] or {"word": …}, and in an object "word": "clue" or "word": {…}.
func entryOf(name string, member value) (entry Entry) {
	switch {
	case member.isObject():
		o := member.object()
		entry = Entry{Word: o.text("word", "answer", "text", "term", "value"), Clue: o.text("clue", "hint", "definition"), Path: o.text("path")}
		entry.Row, entry.Col = o["row"].index(), o["col"].index()
		entry.Key = string(o["key"]) == "true"
	case member.isArray() && name == "":
		var pair [2]string
		_ = json.Unmarshal(member, &pair) // a number in second place is no clue
		entry = Entry{Word: pair[0], Clue: pair[1]}
	case name == "":
		entry.Word = member.text()
	default:
		entry.Clue = member.text()
	}
	if entry.Word == "" {
		entry.Word = name
	}
	entry.Word = textfile.WithSingleSpaces(norm.NFC.String(entry.Word))
	return entry
}
