//go:build unix

package systemtest

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"wordhunt/bot/internal/testdb"
)

func TestAMoveTakesTwoRoundTripsToPostgreSQLAndInTheDailyThree(t *testing.T) {
	t.Parallel()
	database := testdb.Postgres(t)
	relayed, trips := countRoundTrips(t, database)
	to, id := launch(t, settings(t, relayed)...).ready().dial(), 0
	say := func(text, want string) (took int64) {
		id++
		before := trips.Load()
		to.expect(t, signForSlack(1, id, text), want)
		return trips.Load() - before
	}

	// A move takes more if it has to prepare a statement or check an idle connection, so the fewest count.
	var shared, daily []int64
	for range 3 {
		say(perfectGame[0].text, perfectGame[0].announced)
		for _, step := range perfectGame[1:] {
			shared = append(shared, say(step.text, step.announced))
		}
	}
	say("daily", "Best possible")
	for line := range strings.Lines(testdb.Rows(t, database, `SELECT solution FROM contests WHERE day > 0`)[0]) {
		daily = append(daily, say("daily "+typedPath(t, line), "Word found"))
	}
	if slices.Min(shared) != 2 || slices.Min(daily) != 3 {
		t.Fail()
	}
	t.Logf("moves took %v round trips, and in the daily %v", shared, daily)
}

// typedPath turns a stored move, such as "cat 0,0 0,1 1,1", into "0 0 rd".
func typedPath(t *testing.T, stored string) string {
	var row, col int
	var typed strings.Builder
	for i, cell := range strings.Fields(stored)[1:] {
		lastRow, lastCol := row, col
		_, err := fmt.Sscanf(cell, "%d,%d", &row, &col)
		must(t, err)
		if i == 0 {
			fmt.Fprintf(&typed, "%d %d ", row, col)
		} else {
			typed.WriteString(map[[2]int]string{{-1, 0}: "u", {1, 0}: "d", {0, -1}: "l", {0, 1}: "r"}[[2]int{row - lastRow, col - lastCol}])
		}
	}
	return typed.String()
}

// notification is how the community and the channel appear in the news for other replicas' pages, for which no move waits.
var notification = []byte("T1\n1\n")

// countRoundTrips relays to a server, and counts each time that a client speaks after the server has, except to notify.
func countRoundTrips(t *testing.T, databaseURL string) (relayed string, trips *atomic.Int64) {
	parsed, err := url.Parse(databaseURL)
	must(t, err)
	address := net.JoinHostPort(parsed.Hostname(), cmp.Or(parsed.Port(), "5432"))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	trips = new(atomic.Int64)
	relay := func(client net.Conn) {
		defer client.Close()
		server, err := net.Dial("tcp", address)
		if err != nil {
			return // the bot reports it
		}
		defer server.Close()
		var answered atomic.Bool
		go func() { _, _ = io.Copy(io.MultiWriter(onWrite(func([]byte) { answered.Store(true) }), client), server) }()
		_, _ = io.Copy(io.MultiWriter(onWrite(func(sent []byte) {
			if answered.Swap(false) && !bytes.Contains(sent, notification) {
				trips.Add(1)
			}
		}), server), client)
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client)
		}
	}()
	parsed.Host = listener.Addr().String()
	return parsed.String(), trips
}

type onWrite func([]byte)

func (observe onWrite) Write(data []byte) (int, error) {
	observe(data)
	return len(data), nil
}
