package touch

// View is all that one tab shows. In it, a cell is its index in reading order.
type View struct {
	// Language is the code of the channel's language.
	Language string `json:"language"`
	// Game is the running game, or else the last one. It is nil if there is none, or the player has yet to join.
	Game *Game `json:"game,omitempty"`
	// Contest is set for the daily, a race and a match.
	Contest *Contest `json:"contest,omitempty"`
	Match   *Match   `json:"match,omitempty"`
	// Solution is the board of the round that has just closed, with its answers as Found, longest first. A Screen gets a closed race's too.
	Solution *Game    `json:"solution,omitempty"`
	Results  *Results `json:"results,omitempty"`
	// Screen is set for a link that only watches. It gets no action, and a Game only for a channel's shared one.
	Screen bool `json:"screen,omitempty"`
	// You is what holds for this player alone.
	You You `json:"you"`
	// RaceOpen is whether the channel has a race or a match that can be joined or played. It is set on every tab.
	RaceOpen bool `json:"raceOpen,omitempty"`
}

// You is what a player may do now, and how they stand.
type You struct {
	// Can has the verbs that would not be refused to this player, of Hint, Undo, Quit, QuitRace, Join, Leave, Begin, Start and Rematch.
	Can []Verb `json:"can,omitempty"`
	// HintCost and UndoCost say in a few words what the next one would cost. They are empty where it costs nothing.
	HintCost string `json:"hintCost,omitempty"`
	UndoCost string `json:"undoCost,omitempty"`
	// Points is the score that counts: the player's own in a shared game, and after hints and undos in a contest.
	Points int `json:"points"`
	// Joined is whether the player is in the match, and Team their team's number.
	Joined bool `json:"joined,omitempty"`
	Team   int  `json:"team,omitempty"`
	// Unranked says why the player's points do not count in the rankings, if they do not.
	Unranked string `json:"unranked,omitempty"`
}

// Contest is a board of which each player has a private copy.
type Contest struct {
	// ID is empty for a daily that nobody has begun.
	ID    string `json:"id,omitempty"`
	Title string `json:"title"`
	// Closes is in Unix milliseconds. In a match it is when the round ends, or a lobby that waits to be started.
	Closes int64 `json:"closes"`
	Closed bool  `json:"closed,omitempty"`
	// Standings holds the leaders and the player's own place, without any word.
	Standings []Standing `json:"standings,omitempty"`
}

// Game is a board and what has been played on it.
type Game struct {
	ID string `json:"id"`
	// Turn counts the words and undos.
	Turn int `json:"turn"`
	// Hints counts the hints that have been given.
	Hints int    `json:"hints,omitempty"`
	Title string `json:"title"`
	// Kind is "hunt", "wordfind", "themed" or "all".
	Kind string `json:"kind"`
	// Straight is whether words run in straight lines, Diagonal whether they may take diagonal steps, and WordsCross whether they may share cells.
	Straight   bool `json:"straight,omitempty"`
	Diagonal   bool `json:"diagonal,omitempty"`
	WordsCross bool `json:"wordsCross,omitempty"`
	CanUndo    bool `json:"canUndo,omitempty"`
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
	// Wanted is what is still to find, in a game that lists it. After the end it has only listed words that Ending.Missed may not show.
	Wanted []Wanted `json:"wanted,omitempty"`
	// Faded has the cells that no word still to find needs. Starts, once it is told, has for each cell how many such words start there.
	Faded  []int `json:"faded,omitempty"`
	Starts []int `json:"starts,omitempty"`
	// Hint describes the hint that stands until its word is found, and Hinted has the cells that it gives away.
	Hint   string `json:"hint,omitempty"`
	Hinted []int  `json:"hinted,omitempty"`
	// FreeHints counts the hints that bonus words have earned and nobody has used.
	FreeHints int `json:"freeHints,omitempty"`
	// Meter is set in a game in which bonus words earn hints.
	Meter *Meter `json:"meter,omitempty"`
	// Warning says that the board is stuck or can no longer be cleared, and Stuck that no word is left.
	Warning string `json:"warning,omitempty"`
	Stuck   bool   `json:"stuck,omitempty"`
	// Last is the latest hint or undo, until a word follows it.
	Last *Deed `json:"last,omitempty"`
	// Scores is by player, best first.
	Scores []Standing `json:"scores,omitempty"`
	// Ending is nil while the game runs.
	Ending *Ending `json:"ending,omitempty"`
}

// Meter counts the bonus words that have been found towards the next free hint.
type Meter struct {
	Have int `json:"have"`
	Need int `json:"need"`
}

// Deed is something that a player did. Text tells of it, with their name.
type Deed struct {
	By   Person `json:"by"`
	Text string `json:"text"`
}

// Word is a word on the board.
type Word struct {
	Text   string `json:"text"`
	Cells  []int  `json:"cells"`
	Points int    `json:"points"`
	Finder Person `json:"finder,omitzero"`
	// Finders counts the players who found the word, in a contest that is over.
	Finders int `json:"finders,omitempty"`
	// Key marks the word that gives a theme's twist away.
	Key bool `json:"key,omitempty"`
}

// Wanted is a word still to find. Text is the word, its clue, or empty where only the length is told. Length is 0 where even that is hidden.
type Wanted struct {
	Text   string `json:"text,omitempty"`
	IsClue bool   `json:"isClue,omitempty"`
	Length int    `json:"length"`
	// Lengths goes with a clue, as "5" or "3, 5".
	Lengths string `json:"lengths,omitempty"`
}

// Ending closes a game.
type Ending struct {
	// Mood is how the game went for this player, and Headline says so in a few words.
	Mood     Mood   `json:"mood"`
	Headline string `json:"headline"`
	Solved   bool   `json:"solved,omitempty"`
	// Lines has the player's own result first, and then the rest: who ended the game, and who won.
	Lines []string `json:"lines"`
	// Missed has the words of the solution that the player did not find, longest first, where those may be shown.
	// A word's Finder is someone who did find it.
	Missed []Word `json:"missed,omitempty"`
	// HasSolution is whether ShowSolution gives this board's. It does not while others may still play it.
	HasSolution bool `json:"hasSolution,omitempty"`
	// Share is the player's result as text to copy. It has no word of the board.
	Share string `json:"share,omitempty"`
}

// Mood is the kind of an Ending.
type Mood string

// The moods. Won is for the best of several players, and Solved for anyone else whose board was finished.
const (
	Won     Mood = "won"
	Solved  Mood = "solved"
	TimeUp  Mood = "time-up"
	Stopped Mood = "stopped"
)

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
	// In a match, Team is the player's, and Gain their points in the latest round.
	Team int `json:"team,omitempty"`
	Gain int `json:"gain,omitempty"`
}

// Ranking is one page of a table.
type Ranking struct {
	Title     string     `json:"title"`
	Standings []Standing `json:"standings,omitempty"`
	Pages     int        `json:"pages"`
}
