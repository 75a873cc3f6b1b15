//go:build unix

package systemtest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
)

// serverFolder runs database programs for one test, in a folder that they may write to.
type serverFolder struct {
	t    *testing.T
	path string
	// account is who the programs run as when the test is root, which they refuse to be.
	account *syscall.Credential
}

func newServerFolder(t *testing.T) serverFolder {
	findProgram(t, "initdb")
	// t.TempDir is closed to other accounts.
	path, err := os.MkdirTemp("", "wordhunt-servers-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(path)) })
	folder := serverFolder{t: t, path: path}
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		must(t, err)
		id, err := strconv.Atoi(nobody.Uid)
		must(t, err)
		must(t, os.Chown(path, id, id))
		folder.account = &syscall.Credential{Uid: uint32(id), Gid: uint32(id)}
	}
	return folder
}

// findProgram also looks where Debian installs them. Without it the test is skipped, or under CI fails.
func findProgram(t *testing.T, name string) string {
	t.Helper()
	versions, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name)
	for _, candidate := range append([]string{name, "/usr/sbin/" + name}, versions...) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("under CI this test must run, and needs %s: use .ci/with-postgres", name)
	}
	t.Skipf("%s is not installed; .ci/with-postgres installs it", name)
	return ""
}

func (f serverFolder) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(findProgram(f.t, program), args...)
	command.Dir, command.SysProcAttr = f.path, &syscall.SysProcAttr{Credential: f.account}
	return command
}

func (f serverFolder) run(program string, args ...string) {
	f.t.Helper()
	if output, err := f.command(program, args...).CombinedOutput(); err != nil {
		f.t.Fatalf("%s: %v\n%s", program, err, output)
	}
}

// databaseServer is a running PostgreSQL or PgBouncer.
type databaseServer struct {
	port    string
	process *os.Process
	exited  chan struct{}
}

// databaseURL names one or more servers, to be tried in order.
func databaseURL(servers ...databaseServer) string {
	var hosts []string
	for _, server := range servers {
		hosts = append(hosts, "127.0.0.1:"+server.port)
	}
	return "postgres://postgres@" + strings.Join(hosts, ",") + "/postgres?sslmode=disable"
}

// crash is PostgreSQL's immediate shutdown: it writes nothing more, and takes its child processes with it.
func (s databaseServer) crash() {
	_ = s.process.Signal(syscall.SIGQUIT) // it may have exited
	<-s.exited
}

func (f serverFolder) freePort() string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(f.t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// start returns once the server answers.
func (f serverFolder) start(port string, command *exec.Cmd) databaseServer {
	f.t.Helper()
	var log strings.Builder
	command.Stderr = &log
	must(f.t, command.Start())
	server := databaseServer{port, command.Process, make(chan struct{})}
	go func() {
		defer close(server.exited)
		_ = command.Wait() // it always ends by a signal
	}()
	f.t.Cleanup(server.crash)
	db := testdb.Connect(f.t, databaseURL(server))
	defer db.Close()
	for deadline := time.Now().Add(patience); db.Ping() != nil; {
		select {
		case <-server.exited:
			f.t.Fatalf("%s exited:\n%s", command.Path, &log)
		case <-time.After(10 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			server.crash()
		}
	}
	return server
}

func (f serverFolder) startPostgres(data string) databaseServer {
	port := f.freePort()
	return f.start(port, f.command("postgres", "-D", data, "-p", port, "-h", "127.0.0.1", "-k", "", "-c", "fsync=off"))
}

func (f serverFolder) startPrimary() databaseServer {
	f.run("initdb", "-D", "primary", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
	return f.startPostgres("primary")
}

// startStandby makes the primary wait for it at each commit, as it must if a failover is to lose nothing.
func (f serverFolder) startStandby(primary databaseServer) databaseServer {
	f.run("pg_basebackup", "-D", "standby", "-d", databaseURL(primary), "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
	standby := f.startPostgres("standby")
	testdb.Exec(f.t, databaseURL(primary), `ALTER SYSTEM SET synchronous_standby_names = '*'`, `SELECT pg_reload_conf()`)
	return standby
}

// startPgBouncer gives each transaction the next of a few server connections in turn.
func (f serverFolder) startPgBouncer(server databaseServer) databaseServer {
	port := f.freePort()
	must(f.t, os.WriteFile(filepath.Join(f.path, "pgbouncer.ini"), fmt.Appendf(nil, `
[databases]
postgres = host=127.0.0.1 port=%s user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
`, server.port, port), 0o644))
	return f.start(port, f.command("pgbouncer", "pgbouncer.ini"))
}
