package puzzles

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// wordList gives the words of one of the language's lists, such as "blocked".
func (l *Language) wordList(name string) []string { return strings.Fields(l.listText(name)) }

// listText reads one of the language's lists. It panics if the list is missing: the files are part of the program, and a test
// reads them all.
func (l *Language) listText(name string) string {
	text, err := readPlainOrGzip(l.folder, "words/"+name+".txt")
	if err != nil {
		panic(fmt.Sprintf("language %s: %v", l.Code, err))
	}
	return text
}

// readPlainOrGzip reads the file at path, or else the one at path.gz.
func readPlainOrGzip(folder fs.FS, path string) (string, error) {
	plain, err := fs.ReadFile(folder, path)
	if !errors.Is(err, fs.ErrNotExist) {
		return string(plain), err
	}
	file, err := folder.Open(path + ".gz")
	if err != nil {
		return "", err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	_, err = io.Copy(&text, unpacked)
	return text.String(), err
}
