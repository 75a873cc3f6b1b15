package touch

// View is all that one tab shows. In it, a cell is its index in reading order.
type View struct {
	// Language is the code of the channel's language.
	Language string `json:"language"`
	// Game is the running game, or else the last one. It is nil if there is none, or the player has yet to join.
	Game *Game `json:"game,omitempty"`
	// Contest is set for the daily and for a race.
	Contest *Contest `json:"contest,omitempty"`
}

// Contest is a board of which each player has a private copy.
type Contest struct {
	Title string `json:"title"`
	// Closes is in Unix milliseconds.
	Closes int64 `json:"closes"`
	Closed bool  `json:"closed,omitempty"`
	// Standings holds the leaders and the player's own place, without any word.
	Standings []Standing `json:"standings,omitempty"`
}

// Game is a board and what has been played on it.
type Game struct {
	ID string `json:"id"`
	// Turn counts the words and undos.
	Turn  int    `json:"turn"`
	Title string `json:"title"`
	// Kind is "hunt", "wordfind" or "themed".
	Kind string `json:"kind"`
	// Straight is whether words run in straight lines and may share cells, or else bend and use their cells up.
	Straight bool `json:"straight,omitempty"`
	CanUndo  bool `json:"canUndo,omitempty"`
	// Language is the code of the words' language.
	Language string `json:"language"`
	// Rows has the letters as at the start, with "_" for a hole. Column 0 is on the left in every script.
	Rows []string `json:"rows"`

	Score int `json:"score"`
	// Goal says what there is to reach, such as the best possible score.
	Goal string `json:"goal,omitempty"`

	// Found and Bonus are in the order in which the words were played.
	Found []Word   `json:"found,omitempty"`
	Bonus []string `json:"bonus,omitempty"`
	// Wanted is what is still to find, in a game that lists it.
	Wanted []Wanted `json:"wanted,omitempty"`
	// Hint describes this turn's hint, and Hinted has the cells that it gives away.
	Hint   string `json:"hint,omitempty"`
	Hinted []int  `json:"hinted,omitempty"`
	// FreeHints counts the hints that bonus words have earned and nobody has used.
	FreeHints int `json:"freeHints,omitempty"`
	// Scores is by player, best first.
	Scores []Standing `json:"scores,omitempty"`
	// Ending is nil while the game runs.
	Ending *Ending `json:"ending,omitempty"`
}

// Word is a word on the board.
type Word struct {
	Text   string `json:"text"`
	Cells  []int  `json:"cells"`
	Points int    `json:"points"`
	Finder Person `json:"finder,omitzero"`
}

// Wanted is a word still to find. Text is the word, its clue, or empty where only the length is told.
type Wanted struct {
	Text   string `json:"text,omitempty"`
	IsClue bool   `json:"isClue,omitempty"`
	Length int    `json:"length"`
}

// Ending closes a game.
type Ending struct {
	Solved bool     `json:"solved,omitempty"`
	Lines  []string `json:"lines"`
	// HasSolution is whether ShowSolution gives this board's. It does not while others may still play it.
	HasSolution bool `json:"hasSolution,omitempty"`
	// Share is the daily's result, as text to copy.
	Share string `json:"share,omitempty"`
}

// Person is a player. ID is unique among all communities, and Name is a user's text.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Standing is one row of a ranking.
type Standing struct {
	Place  int    `json:"place"`
	Player Person `json:"player"`
	Points int    `json:"points"`
	// Seconds is the time that breaks a tie, where one does.
	Seconds int `json:"seconds,omitempty"`
}

// Ranking is one page of a table.
type Ranking struct {
	Title     string     `json:"title"`
	Standings []Standing `json:"standings,omitempty"`
	Pages     int        `json:"pages"`
}
