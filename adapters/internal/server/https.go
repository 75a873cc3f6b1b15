package server

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/net/idna"

	"wordhunt/config"
)

// ipProfile is the only ACME profile under which Let's Encrypt certifies an IP address.
const ipProfile = "shortlived"

// serveHTTPS listens at HTTPS_ADDR. It gets and renews the certificate in the background, so that an
// authority's outage does not keep the bot out of chat.
func serveHTTPS(ctx context.Context, c config.Config, handler http.Handler, log *slog.Logger) (stop func(), err error) {
	name, err := certificateName(c.PublicURL)
	if err != nil {
		return nil, fmt.Errorf("HUNT_PUBLIC_URL: %w", err)
	}
	if err := os.MkdirAll(c.HTTPS.CertDir, 0o700); err != nil {
		return nil, fmt.Errorf("HTTPS_CERT_DIR: %w", err)
	}
	listener, err := net.Listen("tcp", c.HTTPS.Addr)
	if err != nil {
		return nil, fmt.Errorf("HTTPS_ADDR: %w", err)
	}
	log.Info("serving HTTPS", "address", listener.Addr().String(), "name", name)

	manager, cache := newCertificateManager(c.HTTPS, name, listener.Addr().(*net.TCPAddr), log)
	tlsConfig := manager.TLSConfig()
	tlsConfig.NextProtos = append([]string{"h2", "http/1.1"}, tlsConfig.NextProtos...)
	stopServing := serve(tls.NewListener(limited(listener), tlsConfig), handler, log)
	ctx, stopManaging := context.WithCancel(ctx)
	stop = func() {
		stopManaging()
		cache.Stop()
		stopServing()
	}
	if err := manager.ManageAsync(ctx, []string{name}); err != nil {
		stop()
		return nil, fmt.Errorf("a certificate for %s: %w", name, err)
	}
	return stop, nil
}

// certificateName gives the host of a URL as a certificate spells it.
func certificateName(publicURL string) (string, error) {
	public, err := url.Parse(publicURL)
	if err != nil {
		return "", err
	}
	if ip := net.ParseIP(public.Hostname()); ip != nil {
		return ip.String(), nil
	}
	return idna.Lookup.ToASCII(strings.TrimSuffix(public.Hostname(), "."))
}

// newCertificateManager sets certmagic up to call the configured authority and no other host, and to answer its
// challenges on the HTTPS listener. The cache renews the certificate until it is stopped.
func newCertificateManager(settings config.HTTPS, name string, listening *net.TCPAddr, log *slog.Logger) (manager *certmagic.Config, cache *certmagic.Cache) {
	warnings := zapWarnings(log)
	cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return manager, nil },
		Logger:           warnings,
	})
	manager = certmagic.New(cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: settings.CertDir},
		// A browser sends no name for an IP address, and behind NAT the listener's own address is another one.
		DefaultServerName: name,
		OCSP:              certmagic.OCSPConfig{DisableStapling: true},
		Logger:            warnings,
		OnEvent: func(_ context.Context, event string, _ map[string]any) error {
			if event == "cert_obtained" {
				log.Info("got a certificate", "name", name)
			}
			return nil
		},
	})
	issuer := certmagic.NewACMEIssuer(manager, certmagic.ACMEIssuer{
		CA:                   settings.ACMEURL,
		Agreed:               true,
		DisableHTTPChallenge: true,
		ListenHost:           listening.IP.String(),
		AltTLSALPNPort:       listening.Port,
		Logger:               warnings,
	})
	issuer.TestCA = "" // or retries would go to Let's Encrypt's staging authority
	if certmagic.SubjectIsIP(name) {
		issuer.Profile = ipProfile
	}
	manager.Issuers = []certmagic.Issuer{issuer}
	return manager, cache
}

// zapWarnings makes the logger that certmagic takes, which passes warnings and errors on to log.
func zapWarnings(log *slog.Logger) *zap.Logger {
	encoder := zapcore.NewConsoleEncoder(zapcore.EncoderConfig{MessageKey: "message", ConsoleSeparator: " "})
	lines := slog.NewLogLogger(log.With("part", "certificate").Handler(), slog.LevelWarn).Writer()
	return zap.New(zapcore.NewCore(encoder, zapcore.AddSync(lines), zapcore.WarnLevel))
}
