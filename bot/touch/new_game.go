package touch

// NewGame asks for a game. Its board is a saved Puzzle, a daily to Replay, or else a new one of some Kind.
type NewGame struct {
	// Puzzle is the name of a Source that is a puzzle.
	Puzzle string `json:"puzzle,omitempty"`
	// Replay is the date of a closed daily, as 2026-12-24.
	Replay string `json:"replay,omitempty"`

	// Kind is "hunt", "wordfind", "themed" or "all". With a Puzzle, "all" plays that hunt's board as an all-words hunt.
	Kind string `json:"kind,omitempty"`
	// Side is the number of rows, and of columns too unless Cols is set. With neither, the generator chooses.
	Side int `json:"side,omitempty"`
	Cols int `json:"cols,omitempty"`
	// Words are the player's own, with any clues, as they are typed in chat or one to a line.
	Words string `json:"words,omitempty"`
	// Theme is the name of a Source that is a theme. With no Theme or Words, a themed hunt gets a random one and a word-find none.
	Theme string `json:"theme,omitempty"`
	// Dictionary is empty for the channel's own.
	Dictionary string `json:"dictionary,omitempty"`

	// Clues, Easy, Hard and Hosted are the options of chat's "start".
	Clues  bool `json:"clues,omitempty"`
	Easy   bool `json:"easy,omitempty"`
	Hard   bool `json:"hard,omitempty"`
	Hosted bool `json:"hosted,omitempty"`
	// RaceSeconds makes it a race of that length.
	RaceSeconds int `json:"raceSeconds,omitempty"`
	// Rounds makes it a match of up to 10 rounds, each of RaceSeconds, and Teams gives that 2 to 8 teams. With no Kind, the kinds take turns.
	Rounds int `json:"rounds,omitempty"`
	Teams  int `json:"teams,omitempty"`
}

// Library is what a game can be started with.
type Library struct {
	// Sources has the community's uploads first.
	Sources []Source `json:"sources"`
	// Dictionaries names all but the channel's own.
	Dictionaries []string `json:"dictionaries,omitempty"`
}

// Source is a theme, which has a Title, or a saved puzzle, which has a Kind and a size.
type Source struct {
	Name     string `json:"name"`
	Uploaded bool   `json:"uploaded,omitempty"`
	Title    string `json:"title,omitempty"`
	Kind     string `json:"kind,omitempty"`
	Rows     int    `json:"rows,omitempty"`
	Cols     int    `json:"cols,omitempty"`
}
