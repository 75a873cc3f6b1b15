package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/html"
	"github.com/tdewolff/minify/v2/js"

	"wordhunt/puzzles/locale"
)

//go:embed page
var pageFiles embed.FS

const (
	indexFile = "index.html"
	// versionFile has versionPlaceholder, which is replaced by pageVersion when the file is served.
	versionFile        = "version.js"
	versionPlaceholder = "unversioned"
)

// pageVersion is a digest of the page's files.
var pageVersion = sync.OnceValue(func() string {
	digest := sha256.New()
	entries, _ := pageFiles.ReadDir("page") // an embedded folder can always be read
	for _, entry := range entries {
		content, _ := pageFiles.ReadFile("page/" + entry.Name())
		digest.Write(content)
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:12])
})

// contentPolicy allows the page's own files and nothing inline. Trusted Types make a browser refuse innerHTML.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// contentTypes is not left to package mime, which on Windows takes them from the registry.
var contentTypes = map[string]string{
	".html":  "text/html; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".json":  "application/json",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

// minifier takes comments and spaces out of a file, by its extension.
var minifier = func() *minify.M {
	m := minify.New()
	m.AddFunc(".css", css.Minify)
	m.AddFunc(".js", js.Minify)
	m.Add(".html", &html.Minifier{KeepDefaultAttrVals: true}) // selectors name them
	return m
}()

type asset struct {
	plain, gzipped []byte
	etag           string
}

// assets has the page's files and each language's wording, by name. Each is prepared on its first request.
var assets = sync.OnceValue(func() map[string]func() asset {
	assets := map[string]func() asset{}
	entries, _ := pageFiles.ReadDir("page") // an embedded folder can always be read
	for _, entry := range entries {
		assets[entry.Name()] = sync.OnceValue(func() asset {
			content, _ := pageFiles.ReadFile("page/" + entry.Name())
			if entry.Name() == versionFile {
				content = bytes.Replace(content, []byte(versionPlaceholder), []byte(pageVersion()), 1)
			}
			// Fonts and pictures have no minifier, and come back unchanged.
			content, _ = minifier.Bytes(path.Ext(entry.Name()), content)
			return newAsset(content)
		})
	}
	for _, code := range locale.Codes() {
		assets["wording/"+code+".json"] = sync.OnceValue(func() asset {
			content, _ := json.Marshal(locale.Templates(code, "page")) // strings always encode
			return newAsset(content)
		})
	}
	return assets
})

func newAsset(content []byte) asset {
	var gzipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // the level is valid, and a buffer takes every write
	_, _ = writer.Write(content)
	_ = writer.Close()
	digest := sha256.Sum256(content)
	return asset{plain: content, gzipped: gzipped.Bytes(), etag: fmt.Sprintf(`W/"%x"`, digest[:12])}
}

// redirectTo keeps its target relative, unlike http.Redirect, since a proxy may have stripped the start of the path.
func redirectTo(target string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", target)
		w.WriteHeader(http.StatusFound)
	}
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.PathValue("name"), indexFile)
	prepare, found := assets()[name]
	if !found && !strings.ContainsAny(name, "./") {
		redirectTo("./")(w, r) // a mangled link, not a file
		return
	}
	if !found {
		http.NotFound(w, r)
		return
	}
	file, header := prepare(), w.Header()
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("X-Content-Type-Options", "nosniff")
	if name == indexFile {
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Referrer-Policy", "no-referrer")
	}
	// A browser asks again each time, so that it never mixes the modules of two releases.
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", file.etag)
	header.Set("Vary", "Accept-Encoding")
	content := file.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && len(file.gzipped) < len(file.plain) {
		header.Set("Content-Encoding", "gzip")
		content = file.gzipped
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
