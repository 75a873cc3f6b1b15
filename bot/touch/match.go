package touch

// Match is several rounds, each on a new board. The View's Contest has the match's ID and its total standings.
// The View has a Game only while the player, having joined, is in a round.
type Match struct {
	Phase Phase `json:"phase"`
	// Round is the one that is open, or else the next, or at the end the last that was played. It counts from 1 up to Rounds.
	Round  int `json:"round"`
	Rounds int `json:"rounds"`
	// Board says what that round's board is, as "4 × 4 all-words hunt", and Seconds how long a round lasts.
	Board   string `json:"board"`
	Seconds int    `json:"seconds"`
	// Opens is when the next round begins, in Unix milliseconds. It is 0 during a round, and in a lobby that waits to be started.
	Opens int64 `json:"opens,omitempty"`
	// Players has the first who joined, and only in the Lobby. Joined counts them all.
	Players []Member `json:"players,omitempty"`
	Joined  int      `json:"joined"`
	// Teams is in the order of their places.
	Teams []Team `json:"teams,omitempty"`
}

// Phase is how far a Match has come.
type Phase string

// The phases. A Countdown comes before each round, and a Break with the standings after each but the last.
const (
	Lobby     Phase = "lobby"
	Countdown Phase = "countdown"
	Playing   Phase = "playing"
	Break     Phase = "break"
	Over      Phase = "over"
)

// Member is a player who has joined a match. Team is 0 in a match without teams.
type Member struct {
	Person
	Team int `json:"team,omitempty"`
}

// Team is one side of a match. Its Number gives its colour: from 1, red, blue, green, yellow, purple, orange, brown and white.
type Team struct {
	Number  int    `json:"number"`
	Name    string `json:"name"`
	Place   int    `json:"place"`
	Size    int    `json:"size"`
	Average int    `json:"average"`
}

// Results close a match on every page, and any game or race on a shared screen.
type Results struct {
	// Headline names the winners, or says why there are none. Lines has a few things worth saying.
	Headline string   `json:"headline"`
	Lines    []string `json:"lines,omitempty"`
	// Won is whether the page's player, or their team, has won. Share is their result as text to copy.
	Won   bool   `json:"won,omitempty"`
	Share string `json:"share,omitempty"`
}
