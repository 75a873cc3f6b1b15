// Package touch is what the bot and the touch board say to each other: a player's actions, and views of the
// games that hold only what that player may know. Sentences arrive worded, in the channel's language.
// The types are sent as JSON.
package touch

import (
	"context"
	"iter"
	"strconv"
	"strings"
)

// Path is where the page is served, below the public URL. A link is the public URL, Path, "#" and a secret.
const Path = "/board/"

// Host is the bot, as the touch board uses it.
type Host interface {
	// OpenLink gives the session of the player for whom a link acts.
	// The error is a *BadLinkError if the link is unknown, expired or voided.
	OpenLink(ctx context.Context, secret string) (Session, error)
}

// Session is one player in one channel. It is safe for concurrent use, and needs no closing.
type Session interface {
	// Player is the player's Person.ID.
	Player() string
	// ChannelName is the channel's name when the link was made, or empty if the platform gave none. It is users' text.
	ChannelName() string
	// Do judges an action by the same rules and rate limit as a chat command. What it changes arrives by Watch.
	Do(ctx context.Context, action Action) Result
	// Watch gives a tab's view at once, and again after each change, until ctx ends. A slow reader skips to the
	// newest view. Views may be shared, and must not be changed. An error ends the sequence: it is a *BadLinkError
	// once the link has expired or been voided.
	Watch(ctx context.Context, tab Tab) iter.Seq2[*View, error]
}

// BadLinkError tells the player how to get a link that works.
type BadLinkError struct {
	Language string `json:"language"`
	Advice   string `json:"advice"`
	// Translations has the advice in every language, by code, if the link's channel and so its language are unknown.
	Translations map[string]string `json:"translations,omitempty"`
}

func (e *BadLinkError) Error() string { return e.Advice }

// Tab is one of the games that a player can have open.
type Tab string

// The tabs, besides each ChallengeTab. The channel's is its shared game, or the player's own copy in its race.
const (
	ChannelTab Tab = "channel"
	DailyTab   Tab = "daily"
)

const challengePrefix = "challenge-"

// ChallengeTab is the tab of the channel's challenge with a number.
func ChallengeTab(number int) Tab { return Tab(challengePrefix + strconv.Itoa(number)) }

// Challenge returns the number of a ChallengeTab.
func (t Tab) Challenge() (number int, isChallenge bool) {
	text, isChallenge := strings.CutPrefix(string(t), challengePrefix)
	parsed, err := strconv.ParseUint(text, 10, 31)
	return int(parsed), isChallenge && err == nil
}

// Known says whether t names a tab.
func (t Tab) Known() bool {
	_, isChallenge := t.Challenge()
	return t == ChannelTab || t == DailyTab || isChallenge
}

// Verb is what an Action does.
type Verb string

// The verbs. Join begins the player's attempt at the daily or the race, or joins a match. Leave and Begin are for a match's lobby,
// and QuitRace ends a match too. Rematch starts a game like the channel's last.
const (
	Move         Verb = "move"
	Hint         Verb = "hint"
	Undo         Verb = "undo"
	Quit         Verb = "quit"
	QuitRace     Verb = "quit-race"
	ShowSolution Verb = "solution"
	Join         Verb = "join"
	Leave        Verb = "leave"
	Begin        Verb = "begin"
	Start        Verb = "start"
	Rematch      Verb = "rematch"
	ListThemes   Verb = "themes"
	ShowRankings Verb = "rankings"
)

// Action is one thing that a player does on the page. None of it is trusted.
type Action struct {
	// ID is chosen by the page, and is the same when the action is sent again, so that it counts once.
	ID   string `json:"id"`
	Verb Verb   `json:"verb"`
	Tab  Tab    `json:"tab"`
	// Game, Contest, Turn and Hints are those of the view that the player saw. An action meant for another game
	// or contest is refused, and a hint or an undo from another state does nothing.
	Game    string `json:"game,omitempty"`
	Contest string `json:"contest,omitempty"`
	Turn    int    `json:"turn,omitempty"`
	Hints   int    `json:"hints,omitempty"`

	// A move is the Cells of a drag, or a typed Word. In a word-find a Word comes with the cell that it runs From.
	Cells []Cell `json:"cells,omitempty"`
	Word  string `json:"word,omitempty"`
	From  *Cell  `json:"from,omitempty"`

	// Team, unless it is 0, goes with Join to choose a team in the lobby.
	Team int `json:"team,omitempty"`

	// NewGame goes with Start.
	NewGame NewGame `json:"newGame,omitzero"`

	// Period (empty for 7 days, "all", "today", "month", "race" or "match") and Page, counted from 1, go with ShowRankings.
	Period string `json:"period,omitempty"`
	Page   int    `json:"page,omitempty"`
}

// Cell counts from 0 at the top left.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Result answers an Action, for its sender alone.
type Result struct {
	ID      string `json:"id"`
	Refused bool   `json:"refused,omitempty"`
	// Stale is set, with Refused, if the game had changed before the action came. Nothing was done.
	Stale bool `json:"stale,omitempty"`
	// Lines says what happened, or why not. The first is a few words, and any others add to it.
	Lines    []string  `json:"lines,omitempty"`
	Solution []Word    `json:"solution,omitempty"`
	Library  *Library  `json:"library,omitempty"`
	Rankings []Ranking `json:"rankings,omitempty"`
}
