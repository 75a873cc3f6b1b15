package store

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/engine"
)

func intoKind(kind *game.Kind) decoder {
	return func(text string) error {
		if *kind = game.KindNamed(text); *kind == nil {
			return fmt.Errorf("unknown kind of game %q", text)
		}
		return nil
	}
}

func intoMode(mode *game.Mode) decoder {
	return func(text string) error {
		if *mode = game.ModeNamed(text); *mode == nil {
			return fmt.Errorf("unknown mode of game %q", text)
		}
		return nil
	}
}

// intoGameMoves reads the lines that selectGame joins, which come in any order.
func intoGameMoves(g *game.Game) decoder {
	return func(text string) error {
		lines := splitLines(text)
		for _, line := range lines {
			if strings.HasPrefix(line, "-") {
				g.Undone = append(g.Undone, game.Move{})
			} else {
				g.Moves = append(g.Moves, game.Move{})
			}
		}
		g.StoredMoves, g.StoredUndone = len(g.Moves), len(g.Undone)
		for _, line := range lines {
			fields := strings.SplitN(line, ";", 8)
			var numbers [6]int
			for i := range min(len(numbers), len(fields)) {
				numbers[i], _ = strconv.Atoi(fields[i]) // the columns are integers
			}
			moves, number := g.Moves, numbers[0]
			if number < 0 {
				moves, number = g.Undone, -number
			}
			if len(fields) < 8 || number < 1 || number > len(moves) {
				return fmt.Errorf("malformed move %q", line)
			}
			m := &moves[number-1]
			m.Credit, m.Day, m.Clearable, m.Reach = numbers[1], game.Day(numbers[2]), engine.Verdict(numbers[3]), numbers[4]
			m.Overruled, m.Player = numbers[5] == 1, chat.User(fields[7])
			if err := intoMove(&m.Move)(fields[6]); err != nil {
				return err
			}
		}
		return nil
	}
}

// encodeHint writes "LEVEL:TURN:FREE:TOKEN=COST TOKEN=COST:MOVE".
func encodeHint(hint game.Hint) string {
	var costs []string
	for _, token := range slices.Sorted(maps.Keys(hint.Costs)) {
		costs = append(costs, token+"="+strconv.Itoa(hint.Costs[token]))
	}
	return fmt.Sprintf("%d:%d:%d:%s:%s", hint.Level, hint.Turn, hint.Free, strings.Join(costs, " "), encodeMove(hint.Move))
}

// intoHint also reads schema 1's "LEVEL:TURN:MOVE", which costs everyone.
func intoHint(hint *game.Hint) decoder {
	return func(text string) error {
		fields := strings.Split(text, ":")
		if len(fields) == 3 {
			fields = slices.Insert(fields, 2, "0", game.Everyone+"="+fields[0])
		}
		if _, err := fmt.Sscanf(strings.Join(fields, ":"), "%d:%d:%d:", &hint.Level, &hint.Turn, &hint.Free); err != nil || len(fields) != 5 {
			return fmt.Errorf("malformed hint %q", text)
		}
		hint.Costs = map[string]int{}
		for cost := range strings.FieldsSeq(fields[3]) {
			token, times, _ := strings.Cut(cost, "=")
			var err error
			if hint.Costs[token], err = strconv.Atoi(times); err != nil {
				return fmt.Errorf("malformed hint %q", text)
			}
		}
		return intoMove(&hint.Move)(fields[4])
	}
}
