package touch

// NewGame asks for a generated board.
type NewGame struct {
	// Kind is "hunt", "wordfind" or "themed".
	Kind string `json:"kind"`
	// Side is the square board's number of rows.
	Side int `json:"side"`
	// Theme is a Theme's name. If it is empty, a themed hunt gets a random one and a word-find none.
	Theme string `json:"theme,omitempty"`
	// RaceSeconds makes it a race of that length.
	RaceSeconds int `json:"raceSeconds,omitempty"`
}

// Theme is one that a game can be started with.
type Theme struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}
