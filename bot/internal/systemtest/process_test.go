//go:build unix

package systemtest

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience is only ever reached by a test that has failed.
const patience = time.Minute

var binaryFolder string

func TestMain(m *testing.M) {
	var err error
	if binaryFolder, err = os.MkdirTemp("", "wordhunt-systemtest-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaryFolder)
	m.Run()
}

var otherBinary = flag.String("binary", "", "the absolute path of a built program to run, such as an earlier release")

var binary = sync.OnceValues(func() (string, error) {
	if *otherBinary != "" {
		return *otherBinary, nil
	}
	// go test reuses a result until a file that the test looked at changes, so look at the program's.
	if err := filepath.WalkDir("../../..", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	}); err != nil {
		return "", err
	}
	path := filepath.Join(binaryFolder, "wordhunt")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", path, "wordhunt")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// process is a running `wordhunt serve`.
type process struct {
	t       testing.TB
	command *exec.Cmd
	address string
	logPath string
	exited  chan struct{}
}

var listening = regexp.MustCompile(`msg=listening address=(\S+)`)

// launch gives the bot no environment but the settings, and a folder with no .env.
func launch(t testing.TB, settings ...string) *process {
	t.Helper()
	path, err := binary()
	must(t, err)
	p := &process{t: t, command: exec.Command(path, "serve"), logPath: filepath.Join(t.TempDir(), "log"), exited: make(chan struct{})}
	log, err := os.Create(p.logPath)
	must(t, err)
	defer log.Close()
	p.command.Dir, p.command.Stderr = filepath.Dir(p.logPath), log
	p.command.Env = append([]string{"HTTP_ADDR=127.0.0.1:0", "HUNT_RATE_LIMIT=0"}, settings...)
	must(t, p.command.Start())
	go func() {
		defer close(p.exited)
		_ = p.command.Wait() // the status is in ProcessState
	}()
	t.Cleanup(func() { p.stop(syscall.SIGKILL) })
	return p
}

func (p *process) ready() *process {
	p.t.Helper()
	p.await("readiness", func() bool {
		if match := listening.FindSubmatch(p.log()); match != nil {
			p.address = string(match[1])
		}
		status, _ := p.get("/readyz")
		return status == http.StatusOK
	})
	return p
}

func (p *process) await(what string, happened func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); {
		select {
		case <-p.exited:
			p.t.Fatalf("the bot exited before %s:\n%s", what, p.log())
		case <-time.After(2 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("no %s:\n%s", what, p.log())
		}
	}
}

// get's status is 0 if nothing answers.
func (p *process) get(path string) (status int, body string) {
	if p.address == "" {
		return 0, ""
	}
	response, err := http.Get("http://" + p.address + path)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}

func (p *process) stop(signal syscall.Signal) (status int) {
	_ = p.command.Process.Signal(signal) // it may have exited
	return p.wait()
}

func (p *process) wait() (status int) {
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatalf("the bot did not exit:\n%s", p.log())
	}
	return p.command.ProcessState.ExitCode()
}

func (p *process) log() []byte {
	log, _ := os.ReadFile(p.logPath)
	return log
}

// megabytes reads a field of Linux's /proc/PID/status: VmRSS for memory now, VmHWM for its peak.
func (p *process) megabytes(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	if err != nil {
		p.t.Skip("memory is read from /proc")
	}
	_, rest, _ := bytes.Cut(status, []byte(field+":"))
	kibibytes, err := strconv.ParseFloat(string(bytes.Fields(rest)[0]), 64)
	must(p.t, err)
	return kibibytes * 1024 / 1e6
}
