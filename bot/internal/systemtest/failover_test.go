//go:build unix

package systemtest

import (
	"net/http"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"wordhunt/bot/internal/testdb"
)

func TestAGameCarriesOnAfterAFailover(t *testing.T) {
	t.Parallel()
	for name, stepDown := range map[string]func(*testing.T, databaseServer){
		"the primary crashes": func(_ *testing.T, primary databaseServer) { primary.crash() },
		"the primary turns read-only and keeps its connections": func(t *testing.T, primary databaseServer) {
			testdb.Exec(t, databaseURL(primary), `ALTER SYSTEM SET default_transaction_read_only = on`, `SELECT pg_reload_conf()`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			servers := newServerFolder(t)
			primary := servers.startPrimary()
			standby := servers.startStandby(primary)
			bot := launch(t, settings(t, databaseURL(standby, primary))...).ready()
			playInManyChannels(t, 1, bot) // so that the bot holds many connections
			to := bot.dial()
			to.expect(t, signForSlack(100, 1, "start puzzle2"), "Best possible")
			to.expect(t, signForSlack(100, 2, "computing"), "Current score: 81")

			stepDown(t, primary)
			bot.await("/readyz to fail", func() bool {
				status, _ := bot.get("/readyz")
				return status == http.StatusServiceUnavailable
			})
			to.expect(t, signForSlack(100, 3, "fun"), "Sorry, I can’t save games")

			testdb.Exec(t, databaseURL(standby), `SELECT pg_promote()`)
			// /readyz comes last, since asking it would use up connections that are left over.
			to.expect(t, signForSlack(100, 3, "fun"), "Your final score is 90")
			playInManyChannels(t, 2, bot)
			bot.ready()
		})
	}
}

func TestABackupCanBeTakenFromAStandbyAndIsRestoredToThePrimary(t *testing.T) {
	t.Parallel()
	servers := newServerFolder(t)
	primary := servers.startPrimary()
	standby := servers.startStandby(primary)
	source, backup := testdb.SQLite(t), filepath.Join(t.TempDir(), "backup")
	playInManyChannels(t, 1, launch(t, settings(t, source)...).ready())
	transfer(t, source, "backup", backup)
	transfer(t, databaseURL(standby, primary)+"&synchronous_commit=remote_apply", "restore", backup)
	transfer(t, databaseURL(standby), "backup", backup)
	wantMoves(t, backup)
}

func TestReplicasPlayThroughPgBouncer(t *testing.T) {
	t.Parallel()
	findProgram(t, "pgbouncer")
	servers := newServerFolder(t)
	url := databaseURL(servers.startPgBouncer(servers.startPrimary()))
	first, second := launch(t, settings(t, url)...), launch(t, settings(t, url)...)
	playInManyChannels(t, 1, first.ready(), second.ready())
	backup := filepath.Join(t.TempDir(), "backup")
	transfer(t, url, "backup", backup)
	wantMoves(t, backup)
}

const manyChannels = 10

// playInManyChannels plays a whole game in each at once, with the bots taking turns. Each round has its own request ids.
func playInManyChannels(t *testing.T, round int, bots ...*process) {
	// The first start loads the dictionary. On a slow machine that would make the games' replies late.
	for i, bot := range bots {
		_, err := bot.dial().send(signForSlack(1000*round+i, 1000*round+i, "start puzzle1"))
		must(t, err)
	}
	var playing sync.WaitGroup
	for channel := range manyChannels {
		var lines []*line
		for _, bot := range bots {
			lines = append(lines, bot.dial())
		}
		playing.Go(func() {
			for i, step := range perfectGame {
				body, err := lines[i%len(lines)].send(signForSlack(1+channel, round*10_000+channel*100+i, step.text))
				if err != nil || !strings.Contains(body, step.announced) {
					t.Errorf("%s: got %q, %v, want %q", step.text, body, err, step.announced)
					return
				}
			}
		})
	}
	playing.Wait()
}

func wantMoves(t *testing.T, url string) {
	t.Helper()
	if got, want := testdb.Rows(t, url, `SELECT COUNT(*) FROM moves`)[0], strconv.Itoa(manyChannels*(len(perfectGame)-1)); got != want {
		t.Errorf("%s moves are stored, want %s", got, want)
	}
}

// transfer runs `wordhunt backup` or `wordhunt restore`.
func transfer(t *testing.T, url, direction, file string) {
	t.Helper()
	path, err := binary()
	must(t, err)
	command := exec.Command(path, direction, file)
	command.Dir, command.Env = t.TempDir(), []string{"DATABASE_URL=" + url}
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", direction, err, output)
	}
}
