package command

import (
	"strconv"
	"strings"

	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
)

// cutChallenge reads "challenge [NUMBER]" at the front of args.
func cutChallenge(args []string) (target action.Target, rest []string, found bool) {
	if rest, found = cutKeyword(args, contest.Challenge.Name); !found {
		return target, args, false
	}
	target.Contest = contest.Challenge
	if len(rest) > 0 {
		if number, err := strconv.ParseUint(strings.TrimPrefix(rest[0], "#"), 10, 31); err == nil {
			target.Number, rest = int(number), rest[1:]
		}
	}
	return target, rest, true
}

// cutPrefix reads what Prefix writes, if words start with that.
func cutPrefix(words []string) (target action.Target, rest []string) {
	if rest, found := cutKeyword(words, contest.Daily.Name); found {
		return action.Target{Contest: contest.Daily}, rest
	}
	if rest, found := cutKeyword(words, "board"); found {
		if target, rest, found := cutChallenge(rest); found {
			return target, rest
		}
	}
	return target, words
}

// parseTopChallenge reads "[NUMBER] [PAGE]" or "[NUMBER] csv".
func parseTopChallenge(target action.Target, args []string) Action {
	switch word, page, ok := cutPage(input{args: args}); {
	case len(args) > 1:
	case word == "csv":
		return ExportChallenge{target.Number}
	case ok && word == "":
		return TopChallenge{target.Number, page}
	}
	return nil
}
