package engine

import "slices"

// Puzzle is a board, the rules by which it is played, and what those rules need.
type Puzzle struct {
	Rules Rules
	Board *Board
	// Words is a word-find's list, each word once and spelled as on the board.
	Words []string
	// Hidden has a themed hunt's words, which together cover the board's letters.
	Hidden []Move
	// Title is the theme's title, if the words have one.
	Title string
	// Clues has what may be shown in place of a word, by the word as the board spells it.
	Clues map[string]string
}

// IsBonus says whether a word that was played is a bonus word: in a themed hunt, any but the Hidden ones.
func (p Puzzle) IsBonus(word string) bool {
	return games[p.Rules].bonusWords && !slices.ContainsFunc(p.Hidden, func(hidden Move) bool { return hidden.Word == word })
}
