package server

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"io/fs"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/caddyserver/certmagic"
	"github.com/gorilla/websocket"
	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot"
	"wordhunt/bot/chat"
	"wordhunt/config"
)

func TestHTTPSGetsRenewsAndKeepsItsCertificate(t *testing.T) {
	usual, short := ca.Profile{ValidityPeriod: 2160 * 3600}, ca.Profile{ValidityPeriod: 160 * 3600}
	for name, test := range map[string]struct {
		// offered has one profile for the domain, since pebble picks at random for an order that names none.
		offered map[string]ca.Profile
		lasts   time.Duration
	}{
		"localhost": {map[string]ca.Profile{"default": usual}, 2160 * time.Hour},
		"127.0.0.1": {map[string]ca.Profile{"default": usual, "shortlived": short}, 160 * time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			free := listenOnLoopback(t)
			address := free.Addr().(*net.TCPAddr)
			authority, roots := startPebble(t, address.Port, test.offered)
			folder := t.TempDir()
			c, _, err := config.Load([]string{
				"ACME_URL=" + authority.URL + wfe.DirectoryPath,
				"HTTPS_ADDR=" + address.String(),
				"HUNT_PUBLIC_URL=https://" + net.JoinHostPort(name, strconv.Itoa(address.Port)),
				"HTTPS_CERT_DIR=" + filepath.Join(folder, "certificates"),
				"DATABASE_URL=" + filepath.Join(folder, "wordhunt.db"),
			}, filepath.Join(folder, ".env"))
			if err != nil {
				t.Fatal(err)
			}
			free.Close()
			trust := &tls.Config{RootCAs: roots, ServerName: name}

			first := serveAndVisit(t, c, trust, nil)
			if got := first.NotAfter.Sub(first.NotBefore).Round(time.Hour); got != test.lasts {
				t.Errorf("the certificate lasts %v, want %v", got, test.lasts)
			}
			checkPrivate(t, c.HTTPS.CertDir)

			usualWindow := certmagic.Default.RenewalWindowRatio
			certmagic.Default.RenewalWindowRatio = 1 // any certificate is due
			renewed := serveAndVisit(t, c, trust, first)
			certmagic.Default.RenewalWindowRatio = usualWindow

			authority.Close()
			if !serveAndVisit(t, c, trust, nil).Equal(renewed) {
				t.Error("the restart changed the certificate")
			}
		})
	}
}

func TestACertificatesNameIsTheURLsHost(t *testing.T) {
	for address, want := range map[string]string{
		"https://Hunt.Example.com.:443": "hunt.example.com",
		"https://búsqueda.example":      "xn--bsqueda-61a.example",
		"https://[2001:DB8:0::7]":       "2001:db8::7",
	} {
		if got, err := certificateName(address); got != want || err != nil {
			t.Errorf("%s: got %q, %v, want %q", address, got, err, want)
		}
	}
}

// routedAdapter is a platform with one route.
type routedAdapter struct{ platform.Adapter }

func (routedAdapter) Routes(mux *http.ServeMux) {
	mux.HandleFunc("GET /platform", func(http.ResponseWriter, *http.Request) {})
}

// serveAndVisit starts the server, checks its routes and the page's socket, stops it, and gives the certificate that it showed.
func serveAndVisit(t *testing.T, c config.Config, trust *tls.Config, outdated *x509.Certificate) *x509.Certificate {
	t.Helper()
	logger := slog.New(slog.NewTextHandler(t.Output(), nil))
	host, err := bot.Open(t.Context(), BotOptions(c, logger))
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	stop, err := serveHTTP(t.Context(), c, map[string]platform.Adapter{"test": routedAdapter{}}, host, newMetrics(), logger)
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	certificate := awaitCertificate(t, c.HTTPS.Addr, trust, outdated)

	client := &http.Client{Transport: &http.Transport{TLSClientConfig: trust.Clone(), ForceAttemptHTTP2: true}}
	defer client.CloseIdleConnections()
	for path, want := range map[string]int{"/board/": 200, "/platform": 200, "/metrics": 404, "/healthz": 404, "/readyz": 404} {
		response, err := client.Get("https://" + c.HTTPS.Addr + path)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.Copy(io.Discard, response.Body)
		response.Body.Close()
		if response.StatusCode != want || response.ProtoMajor != 2 {
			t.Errorf("%s: got %s %s, want HTTP/2 %d", path, response.Proto, response.Status, want)
		}
	}

	answer := host.Handle(t.Context(), chat.Request{Community: "terminal:local", Channel: "main", User: "ann", Text: "board touch"})
	_, secret, _ := strings.Cut(answer.Messages[0].Buttons[0].URL, "#")
	socket, response, err := (&websocket.Dialer{TLSClientConfig: trust}).Dial("wss://"+c.HTTPS.Addr+"/board/socket", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	defer socket.Close()
	if err := socket.WriteJSON(map[string]string{"secret": secret}); err != nil {
		t.Fatal(err)
	}
	if _, message, err := socket.ReadMessage(); !strings.Contains(string(message), `"welcome"`) {
		t.Errorf("the socket said %s, %v", message, err)
	}
	return certificate
}

// awaitCertificate waits until the server shows a trusted certificate other than outdated, which may be nil.
func awaitCertificate(t *testing.T, address string, trust *tls.Config, outdated *x509.Certificate) *x509.Certificate {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	for ; ; time.Sleep(20 * time.Millisecond) {
		conn, err := tls.Dial("tcp", address, trust)
		if err == nil {
			shown := conn.ConnectionState().PeerCertificates[0]
			conn.Close()
			if !shown.Equal(outdated) {
				return shown
			}
		}
		if ctx.Err() != nil {
			t.Fatalf("no new certificate came: %v", err)
		}
	}
}

func checkPrivate(t *testing.T, folder string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		return // it has no such permissions
	}
	err := filepath.Walk(folder, func(path string, info fs.FileInfo, err error) error {
		if err == nil && (info.IsDir() || filepath.Ext(path) == ".key") && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

// startPebble runs a certificate authority that checks its challenges at the given port of 127.0.0.1.
// The test fails if certmagic asks for OCSP, or tries any other authority.
func startPebble(t *testing.T, port int, profiles map[string]ca.Profile) (authority *httptest.Server, roots *x509.CertPool) {
	t.Helper()
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	ocsp := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("OCSP was asked") }))
	t.Cleanup(ocsp.Close)

	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, store, ocsp.URL, "ecdsa", 0, 1, profiles)
	front := wfe.New(quiet, store, va.New(quiet, port, port, false, startDNS(t), store), issuer, []string{"pebble.test"}, false, false, 0, 0)
	authority = httptest.NewTLSServer(front.Handler())
	t.Cleanup(authority.Close)

	defaults := certmagic.DefaultACME
	t.Cleanup(func() { certmagic.DefaultACME = defaults })
	certmagic.DefaultACME.TrustedRoots = x509.NewCertPool()
	certmagic.DefaultACME.TrustedRoots.AddCert(authority.Certificate())
	certmagic.DefaultACME.HTTPProxy = func(r *http.Request) (*url.URL, error) {
		if r.URL.Host != authority.Listener.Addr().String() {
			t.Errorf("certmagic tried %s", r.URL)
			return nil, fmt.Errorf("%s is not the test's authority", r.URL.Host)
		}
		return nil, nil
	}
	roots = x509.NewCertPool()
	roots.AddCert(issuer.GetRootCert(0).Cert)
	return authority, roots
}

// startDNS runs a name server for which every name is 127.0.0.1, and gives its address.
func startDNS(t *testing.T) string {
	t.Helper()
	listener := listenOnLoopback(t)
	go func() {
		_ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
			reply := new(dns.Msg).SetReply(query)
			if question := query.Question[0]; question.Qtype == dns.TypeA {
				reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
			}
			_ = w.WriteMsg(reply)
		}))
	}()
	return listener.Addr().String()
}

func listenOnLoopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}
