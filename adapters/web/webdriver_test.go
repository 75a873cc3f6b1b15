//go:build unix

package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// object is a JSON object.
type object = map[string]any

// webDriver is a session of the W3C WebDriver protocol, https://www.w3.org/TR/webdriver2/. A command that fails ends the test.
type webDriver struct {
	t   *testing.T
	url string
}

// startWebDriver runs a driver program and opens its browser. Both are stopped when the test ends.
func startWebDriver(t *testing.T, command []string, capabilities object) *webDriver {
	t.Helper()
	home, err := os.MkdirTemp("", "browser") //nolint:usetesting // t.TempDir is too long a path for the browsers' sockets
	must(t, err)
	port := unusedPort(t)
	var output bytes.Buffer
	ctx, stop := context.WithCancel(context.Background())
	driver := exec.CommandContext(ctx, command[0], append(command[1:], "--port="+port)...)
	driver.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"}
	driver.Stdout, driver.Stderr = &output, &output
	// The driver leads a process group, so that the browser and its display stop with it.
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	driver.Cancel = func() error { return syscall.Kill(-driver.Process.Pid, syscall.SIGTERM) }
	driver.WaitDelay = patience
	must(t, driver.Start())
	t.Cleanup(func() {
		stop()
		_ = driver.Wait() // reports the signal
		_ = os.RemoveAll(home)
		if t.Failed() {
			t.Logf("the driver's output:\n%s", &output)
		}
	})

	d := &webDriver{t, "http://127.0.0.1:" + port}
	d.retry(func() error { return d.send(http.MethodGet, "/status", nil, nil) })
	var session struct{ SessionID string }
	d.post("/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &session)
	d.url += "/session/" + session.SessionID
	return d
}

func unusedPort(t *testing.T) string {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	defer listener.Close()
	return strconv.Itoa(int(listener.Addr().(*net.TCPAddr).AddrPort().Port()))
}

// send runs a command, and decodes its value into result unless that is nil.
func (d *webDriver) send(method, path string, parameters object, result any) error {
	var body bytes.Buffer
	if parameters != nil {
		must(d.t, json.NewEncoder(&body).Encode(parameters))
	}
	ctx, cancel := context.WithTimeout(d.t.Context(), 4*patience) // starting a browser is one command
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, d.url+path, &body)
	must(d.t, err)
	request.Close = true // a driver may close an idle connection just as it is reused
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %.500s", path, answer.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (d *webDriver) get(path string, result any) {
	d.t.Helper()
	must(d.t, d.send(http.MethodGet, path, nil, result))
}

func (d *webDriver) post(path string, parameters object, result any) {
	d.t.Helper()
	must(d.t, d.send(http.MethodPost, path, parameters, result))
}

// retry waits until a check gives no error.
func (d *webDriver) retry(check func() error) {
	d.t.Helper()
	deadline := time.Now().Add(patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			d.t.Fatal(err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// run runs the body of a JavaScript function in the page, and awaits what it returns.
func (d *webDriver) run(result any, script string, args ...any) {
	d.t.Helper()
	d.post("/execute/sync", object{"script": script, "args": append([]any{}, args...)}, result)
}

// await waits until a JavaScript condition holds.
func (d *webDriver) await(condition string) {
	d.t.Helper()
	d.retry(func() error {
		var shown *string
		if d.run(&shown, `return (`+condition+`) ? null : document.body.innerText.replace(/\n+/g, "|").slice(0, 600)`); shown != nil {
			return fmt.Errorf("never true: %s\nThe page shows:\n%s", condition, *shown)
		}
		return nil
	})
}

// drag presses the mouse at the first point, moves it through the rest, and lets go.
func (d *webDriver) drag(points ...point) {
	d.t.Helper()
	var actions []object
	for i, at := range points {
		actions = append(actions, object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y), "duration": 0})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": 0})
		}
	}
	actions = append(actions, object{"type": "pointerUp", "button": 0})
	d.post("/actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}}, nil)
}

// enterKey is WebDriver's code for Enter.
const enterKey = "\uE007"

// keys types into whatever has the focus.
func (d *webDriver) keys(text string) {
	d.t.Helper()
	var actions []object
	for _, key := range text {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	d.post("/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}}, nil)
}
