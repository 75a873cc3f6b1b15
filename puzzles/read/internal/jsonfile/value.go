package jsonfile

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// value is a piece of JSON that is known to be valid. Tools differ too much for one struct to describe their files,
// so each method gives its zero result for a value of another type.
type value json.RawMessage

func (v value) is(opening byte) bool { return len(v) > 0 && v[0] == opening }
func (v value) isObject() bool       { return v.is('{') }
func (v value) isArray() bool        { return v.is('[') }
func (v value) isString() bool       { return v.is('"') }

// members yields an object's members in the file's order, or an array's items with no name. It holds one at a time.
func (v value) members(yield func(name string, member value) bool) {
	if !v.isObject() && !v.isArray() {
		return
	}
	decoder := json.NewDecoder(bytes.NewReader(v))
	_, _ = decoder.Token() // the opening bracket
	for decoder.More() {
		var name string
		if v.isObject() {
			token, _ := decoder.Token()
			name, _ = token.(string)
		}
		var size byteCount
		if decoder.Decode(&size) != nil {
			return
		}
		if end := decoder.InputOffset(); !yield(name, v[end-int64(size):end]) {
			return
		}
	}
}

// byteCount decodes a value as its length, so that a large one is not copied.
type byteCount int

func (n *byteCount) UnmarshalJSON(raw []byte) error {
	*n = byteCount(len(raw))
	return nil
}

func (v value) first() value {
	for _, member := range v.members {
		return member
	}
	return nil
}

// text is a string's content in NFC, which an escape may have hidden from the reader of the file.
func (v value) text() string {
	if !v.isString() {
		return ""
	}
	var text string
	_ = json.Unmarshal(v, &text)
	return norm.NFC.String(text)
}

// index is a row's or column's number, however it is written, or else -1.
func (v value) index() int {
	n, err := strconv.Atoi(strings.TrimSuffix(strings.Trim(string(v), `"`), ".0"))
	if err != nil {
		return -1
	}
	return n
}

// object has an object's members by their names in lower case, without "_", "-" or spaces.
type object map[string]value

var withoutJoiners = strings.NewReplacer("_", "", "-", "", " ", "")

// mostMembers is more than a puzzle or an entry has.
const mostMembers = 50

// object gives the value as an object, with only its first mostMembers.
func (v value) object() object {
	o := object{}
	if v.isObject() {
		for name, member := range v.members {
			if o[withoutJoiners.Replace(strings.ToLower(name))] = member; len(o) == mostMembers {
				break
			}
		}
	}
	return o
}

// text is the first of the named members that is a string.
func (o object) text(names ...string) string {
	for _, name := range names {
		if o[name].isString() {
			return o[name].text()
		}
	}
	return ""
}
