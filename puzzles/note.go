package puzzles

import "wordhunt/puzzles/locale"

// HeaderNote is the id of the note that names the headings found in a word list.
const HeaderNote = "themes.header"

// IsWarning says whether a note on a file needs its author's attention. Headings that were recognised need none.
func IsWarning(note locale.Text) bool { return note.ID != HeaderNote }
