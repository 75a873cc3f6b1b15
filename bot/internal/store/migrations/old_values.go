package migrations

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/puzzles/locale"
)

// rewriteOldValues is migration 4. It converts the values of schemas 1 to 3 that SQL cannot.
func rewriteOldValues(ctx context.Context, tx *sql.Tx) error {
	const lastInChannel = `seat = channel AND number = (SELECT MAX(number) FROM games g WHERE g.community = games.community AND g.seat = games.seat)`
	// Only a channel's last game can be played again, so no other needs its recipe.
	if _, err := tx.ExecContext(ctx, `UPDATE games SET recipe = '' WHERE recipe <> '' AND NOT (`+lastInChannel+`)`); err != nil {
		return err
	}
	for _, step := range []struct {
		query, update string
		convert       func(row []string) []any
	}{
		{`SELECT id, recipe FROM games WHERE ` + lastInChannel, `UPDATE games SET recipe = $2 WHERE id = $1`, convertRecipe},
		{
			`SELECT community, name, warnings FROM puzzles WHERE warnings <> ''`,
			`UPDATE puzzles SET notes = $3 WHERE community = $1 AND name = $2`, convertWarnings,
		},
		{
			`SELECT id, hints, trail, turn - undos, undos, starter || ' ' || COALESCE((SELECT string_agg(player, ' ') FROM moves WHERE game = id), '')
			FROM games WHERE started_at = 0 AND (hints <> '' OR mode = 'daily')`,
			`UPDATE games SET hints = $2, trail = $3 WHERE id = $1`, convertSchema1Game,
		},
	} {
		rows, err := readText(ctx, tx, step.query)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if _, err := tx.ExecContext(ctx, step.update, step.convert(row)...); err != nil {
				return err
			}
		}
	}
	return nil
}

// readText returns all of a query's rows, with every column as text.
func readText(ctx context.Context, tx *sql.Tx, query string) (all [][]string, err error) {
	rows, err := tx.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	for err == nil && rows.Next() {
		row, into := make([]string, len(columns)), make([]any, len(columns))
		for i := range row {
			into[i] = &row[i]
		}
		all, err = append(all, row), rows.Scan(into...)
	}
	if err != nil {
		return nil, err
	}
	return all, rows.Err()
}

func number(column string) int64 {
	n, _ := strconv.ParseInt(column, 10, 64) // the column is an integer
	return n
}

// convertRecipe turns the text that followed "start" into its typed readings.
func convertRecipe(row []string) []any {
	recipes, _ := json.Marshal(command.ParseStart(row[1]).Recipes) // plain values cannot fail
	return []any{number(row[0]), string(recipes)}
}

// convertWarnings turns lines of English into messages.
func convertWarnings(row []string) []any {
	var texts []locale.Text
	for line := range strings.SplitSeq(row[2], "\n") {
		texts = append(texts, locale.Verbatim(line))
	}
	notes, _ := json.Marshal(texts) // plain values cannot fail
	return []any{row[0], row[1], string(notes)}
}

// convertSchema1Game fills in what schema 1 did not record. Its hints cost everyone, and so now cost all who have taken part.
// Its trail gets the marks that are missing, in front.
func convertSchema1Game(row []string) []any {
	id, trail, players := number(row[0]), row[2], slices.Compact(slices.Sorted(strings.FieldsSeq(row[5])))
	var hints []string
	levels := 0
	for line := range strings.Lines(row[1]) {
		// LEVEL:TURN:MOVE became LEVEL:TURN:FREE:COSTS:MOVE, where the cost "*=N" stood for everyone.
		fields := strings.Split(strings.TrimSuffix(line, "\n"), ":")
		if len(fields) == 3 {
			fields = slices.Insert(fields, 2, "0", "*="+fields[0])
		}
		word, _, _ := strings.Cut(fields[4], " ")
		if costs := strings.Fields(fields[3]); len(costs) > 0 && strings.HasPrefix(costs[0], "*=") {
			var each []string
			for _, player := range players {
				each = append(each, fmt.Sprint(game.HintToken(id, chat.User(player), word), costs[0][1:]))
			}
			fields[3] = strings.Join(append(each, costs[1:]...), " ")
		}
		hints, levels = append(hints, strings.Join(fields, ":")), levels+int(number(fields[0]))
	}
	missing := func(mark string, total int) string {
		return strings.Repeat(mark, max(0, total-strings.Count(trail, mark)))
	}
	front := missing("h", levels-strings.Count(trail, "f")) + missing("w", int(number(row[3]))) + missing("u", int(number(row[4])))
	return []any{id, strings.Join(hints, "\n"), front + trail}
}
