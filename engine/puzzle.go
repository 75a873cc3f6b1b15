package engine

// Puzzle is a board, the rules by which it is played, and what those rules need.
type Puzzle struct {
	Rules Rules
	Board *Board
	// Words is a word-find's list, each word once and spelled as on the board.
	Words []string
	// Hidden has the words to find, each with one path: a themed hunt's, which together cover the board, or an all-words hunt's common words.
	Hidden []Move
	// KeyWord, unless it is empty, is the Hidden word that gives a theme's twist away.
	KeyWord string
	// HidesLengths is whether players are not told how long the Hidden words are.
	HidesLengths bool
	// Title is the theme's title, if the words have one.
	Title string
	// Clues has what may be shown in place of a word, by the word as the board spells it.
	Clues map[string]string
	// Forms says how the words are shown and typed, where that is not as on the board.
	Forms Forms
}
