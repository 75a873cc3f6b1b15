package doctor

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/bot"
	"wordhunt/config"
	"wordhunt/config/dburl"
)

const (
	databaseCheck     diagnosis.Subject = "Database"
	puzzlesCheck      diagnosis.Subject = "Puzzle folder"
	certificatesCheck diagnosis.Subject = "Certificate folder"
)

func checkDatabase(ctx context.Context, c config.Config) []diagnosis.Finding {
	if dburl.IsPostgres(c.DatabaseURL) {
		return []diagnosis.Finding{checkPostgres(ctx, c.DatabaseURL)}
	}
	return []diagnosis.Finding{checkSQLite(ctx, dburl.SQLitePath(c.DatabaseURL))}
}

func checkSQLite(ctx context.Context, path string) diagnosis.Finding {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	// SQLite keeps its log beside the file, so it writes to the folder too.
	if err := mayWrite(filepath.Dir(path)); err != nil {
		return databaseCheck.Found(diagnosis.Fault, "the folder %s cannot be written (%v): make it, for this user, or change DATABASE_URL", filepath.Dir(path), err)
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return databaseCheck.Found(diagnosis.OK, "%s does not exist yet: the bot creates it as it starts", path)
	case err == nil && info.IsDir():
		return databaseCheck.Found(diagnosis.Fault, "%s is a folder: name a file in DATABASE_URL", path)
	}
	if err := mayWrite(path); err != nil {
		return databaseCheck.Found(diagnosis.Fault, "%s cannot be written (%v): give it to this user, or run as its owner", path, err)
	}
	state, err := bot.InspectDatabase(ctx, path)
	return describeDatabase(path, state, err)
}

func checkPostgres(ctx context.Context, address string) diagnosis.Finding {
	state, err := bot.InspectDatabase(ctx, address)
	parsed, parseErr := url.Parse(address)
	// After a bare /, ? or # in a password, its parts pass for the host and the database, which the driver's errors quote.
	if err != nil && (parseErr != nil || strings.Contains(parsed.Path+parsed.RawQuery+parsed.Fragment, "@")) {
		return databaseCheck.Found(diagnosis.Fault, "DATABASE_URL does not work: write postgres://USER:PASSWORD@HOST/DATABASE, with special characters percent-encoded")
	}
	if state.ReadOnly && parseErr == nil && strings.Contains(parsed.Host, ",") {
		return databaseCheck.Found(diagnosis.Unknown, "the first PostgreSQL host that answers takes no writes: the bot tries the others, which were not checked")
	}
	return describeDatabase("PostgreSQL", state, err)
}

func describeDatabase(name string, state bot.DatabaseState, err error) diagnosis.Finding {
	switch {
	case err != nil:
		return databaseCheck.Found(diagnosis.Fault, "%s cannot be used (%v): mend that, or change DATABASE_URL", name, err)
	case state.ReadOnly:
		return databaseCheck.Found(diagnosis.Fault, "%s takes no writes: name the primary server in DATABASE_URL", name)
	case state.Empty:
		return databaseCheck.Found(diagnosis.OK, "%s is empty: the bot creates its tables as it starts", name)
	case state.Outdated:
		return databaseCheck.Found(diagnosis.Warning, "%s is from an earlier release, and the bot upgrades it as it starts: run “wordhunt backup FILE” first", name)
	}
	return databaseCheck.Found(diagnosis.OK, "%s holds Word Hunt's data, and is up to date", name)
}

// checkCertDir checks the folder, or the nearest one above it that exists: the bot makes the rest.
func checkCertDir(_ context.Context, c config.Config) []diagnosis.Finding {
	dir := c.HTTPS.CertDir
	info, err := os.Stat(dir)
	for errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
		info, err = os.Stat(dir)
	}
	if err != nil || !info.IsDir() || mayWrite(dir) != nil {
		return []diagnosis.Finding{certificatesCheck.Found(diagnosis.Fault, "%s is not a folder that this user can write to: change HTTPS_CERT_DIR", dir)}
	}
	return []diagnosis.Finding{certificatesCheck.Found(diagnosis.OK, "the bot can keep its certificate in %s", c.HTTPS.CertDir)}
}

func checkPuzzleDir(_ context.Context, c config.Config) (findings []diagnosis.Finding) {
	var warnings strings.Builder
	log := slog.New(slog.NewTextHandler(&warnings, &slog.HandlerOptions{Level: slog.LevelWarn, ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == slog.TimeKey || attr.Key == slog.LevelKey {
			return slog.Attr{}
		}
		return attr
	}}))
	if err := bot.InspectPuzzleDir(c.PuzzleDir, log); err != nil {
		return []diagnosis.Finding{puzzlesCheck.Found(diagnosis.Fault, "%v: correct HUNT_PUZZLE_DIR, or leave it out", err)}
	}
	for warning := range strings.Lines(warnings.String()) {
		findings = append(findings, puzzlesCheck.Found(diagnosis.Warning, "%s (“wordhunt check FILE” says more)", strings.TrimPrefix(warning, "msg=")))
	}
	if findings == nil {
		return []diagnosis.Finding{puzzlesCheck.Found(diagnosis.OK, "%s can be read", c.PuzzleDir)}
	}
	return findings
}
