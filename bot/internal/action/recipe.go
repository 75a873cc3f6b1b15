package action

import (
	"time"

	"wordhunt/bot/internal/dates"
	"wordhunt/engine"
	"wordhunt/puzzles"
)

// Recipe is a game that has been asked for: a saved Puzzle, a closed daily to Replay, or else a new board under some Rules.
// It is stored with the game as JSON, for playing again, so its fields' JSON names never change.
type Recipe struct {
	// Contest is the name of a contest's format, or empty for a shared game. Length is how long the contest is open.
	Contest string        `json:"contest,omitempty"`
	Length  time.Duration `json:"length,omitempty"`
	// Rounds and Teams are a match's, or 0 for the usual rounds and no teams. Mixed has the games take turns.
	Rounds int  `json:"rounds,omitempty"`
	Teams  int  `json:"teams,omitempty"`
	Mixed  bool `json:"mixed,omitempty"`

	Puzzle string    `json:"puzzle,omitempty"`
	Replay dates.Day `json:"replay,omitempty"`
	// Dictionary is empty for the channel's own.
	Dictionary string `json:"dictionary,omitempty"`

	// Rules are a new board's. With a Puzzle, they replace its own.
	Rules engine.Rules `json:"rules,omitempty"`
	Size  Size         `json:"size,omitzero"`
	// A new board's words are a named Theme's, those of AnyTheme, the Entries, or else the dictionary's.
	Theme    string          `json:"theme,omitempty"`
	AnyTheme bool            `json:"anyTheme,omitempty"`
	Entries  []puzzles.Entry `json:"entries,omitempty"`
	// WholeTheme gives a word-find of an uploaded Theme all of the entries that fit. Size is then the largest board allowed.
	WholeTheme bool `json:"wholeTheme,omitempty"`

	Hosted bool `json:"hosted,omitempty"`
	Clues  bool `json:"clues,omitempty"`
	Easy   bool `json:"easy,omitempty"`
	Hard   bool `json:"hard,omitempty"`
	// Phrase is the text of the Entries, if only spaces part them. It may then be a theme's name and a remark.
	Phrase string `json:"-"`
	// Secret is whether the request holds answers that the board will not show.
	Secret bool `json:"-"`
}

// Size is a board's. It is zero where the generator should choose.
type Size struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}
