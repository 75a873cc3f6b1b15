package jsonfile

import (
	"encoding/json"
	"slices"
	"strings"
)

// Table is an array of objects, with a column for each name that has text.
type Table struct {
	Title string
	Names []string
	Rows  [][]string
	// KeyRows has the indexes of the rows with "key": true.
	KeyRows []int
}

// ParseTable reads an array of objects, or the arrays of objects that an object holds. It gives nil for any other text, and stops
// when it is past mostRows.
func ParseTable(text string, mostRows, mostColumns int) *Table {
	_, text = unwrap(text)
	root := value(strings.TrimSpace(text))
	if !root.isArray() && !root.isObject() || !json.Valid(root) {
		return nil
	}
	table, arrays := &Table{}, []value{root}
	if root.isObject() {
		top := root.object()
		table.Title, arrays = top.text(titleKeys...), []value{find(top, listKeys, value.isArray)}
		if arrays[0] == nil {
			for _, member := range root.members {
				arrays = append(arrays, member)
			}
		}
	}
	for _, array := range arrays {
		if !array.isArray() || !array.first().isObject() {
			continue
		}
		for _, item := range array.members {
			if !item.isObject() {
				return nil
			}
			if table.addRow(item, mostColumns); len(table.Rows) > mostRows {
				return table
			}
		}
	}
	if len(table.Names) == 0 {
		return nil
	}
	return table
}

// addRow adds an object's strings. A list of strings, such as several translations, makes one cell.
func (t *Table) addRow(item value, mostColumns int) {
	row := make([]string, len(t.Names))
	for name, member := range item.members {
		text := member.text()
		var texts []string
		if member.isArray() && json.Unmarshal(member, &texts) == nil {
			text = strings.Join(texts, ", ")
		}
		switch at := slices.Index(t.Names, name); {
		case string(member) == "true" && strings.EqualFold(name, "key"):
			t.KeyRows = append(t.KeyRows, len(t.Rows))
		case at >= 0:
			row[at] = text
		case text != "" && len(t.Names) < mostColumns:
			t.Names, row = append(t.Names, name), append(row, text)
		}
	}
	t.Rows = append(t.Rows, row)
}
