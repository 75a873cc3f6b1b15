package store

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
	"wordhunt/engine"
)

func intoFormat(format **contest.Format) decoder {
	return func(text string) error {
		if *format = contest.Formats[text]; *format == nil {
			return fmt.Errorf("unknown format of contest %q", text)
		}
		return nil
	}
}

func intoZone(zone **time.Location) decoder {
	return func(text string) error {
		*zone = dates.Zone(text)
		return nil
	}
}

// intoGameMoves reads the lines that gameColumns joins, which come in any order.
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
		g.Stored.Moves, g.Stored.Undone = len(g.Moves), len(g.Undone)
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
			m.Credit, m.Day, m.Clearable, m.Reach = numbers[1], dates.Day(numbers[2]), engine.Verdict(numbers[3]), numbers[4]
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
	for _, token := range slices.Sorted(maps.Keys(hint.Halvings)) {
		costs = append(costs, token+"="+strconv.Itoa(hint.Halvings[token]))
	}
	return fmt.Sprintf("%d:%d:%d:%s:%s", hint.Level, hint.Turn, hint.FreeLevels, strings.Join(costs, " "), encodeMove(hint.Move))
}

func intoHint(hint *game.Hint) decoder {
	return func(text string) error {
		fields := strings.Split(text, ":")
		if _, err := fmt.Sscanf(text, "%d:%d:%d:", &hint.Level, &hint.Turn, &hint.FreeLevels); err != nil || len(fields) != 5 {
			return fmt.Errorf("malformed hint %q", text)
		}
		hint.Halvings = map[string]int{}
		for cost := range strings.FieldsSeq(fields[3]) {
			token, times, _ := strings.Cut(cost, "=")
			var err error
			if hint.Halvings[token], err = strconv.Atoi(times); err != nil {
				return fmt.Errorf("malformed hint %q", text)
			}
		}
		return intoMove(&hint.Move)(fields[4])
	}
}
