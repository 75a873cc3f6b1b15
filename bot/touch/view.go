package touch

// View is all that one tab shows.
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
	// Turn grows with each change.
	Turn  int    `json:"turn"`
	Title string `json:"title"`
	// Kind is "hunt", "find" or "theme".
	Kind string `json:"kind"`
	// Rows has the letters as at the start, with "_" for a hole. Column 0 is on the left in every script.
	Rows []string `json:"rows"`

	Score int `json:"score"`
	// Goal says what there is to reach, such as the best possible score.
	Goal string `json:"goal,omitempty"`
	// Notes is the host's advice on the position, such as that no word is left.
	Notes []string `json:"notes,omitempty"`

	// Found and Bonus are in the order in which the words were played.
	Found []Word `json:"found,omitempty"`
	Bonus []Word `json:"bonus,omitempty"`
	// Wanted is what is still to find, in a game that lists it.
	Wanted []Wanted `json:"wanted,omitempty"`
	// Hinted has the cells that the hints so far give away.
	Hinted []int `json:"hinted,omitempty"`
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
	Clue   string `json:"clue,omitempty"`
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
	// Solution is left out while others may still play the same board.
	Solution []Word `json:"solution,omitempty"`
	// Share is the daily's result, as text to copy.
	Share string `json:"share,omitempty"`
}

// Person is a player. Name is a user's text.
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
