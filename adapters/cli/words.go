package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"wordhunt/puzzles"
)

type wordsCommand struct {
	Input  string `arg:"" optional:"" help:"A word list's file. Asked for if left out."`
	Output string `arg:"" optional:"" help:"Where the sorted list goes; - is standard output. Asked for if left out."`
}

func (w *wordsCommand) Run(ctx context.Context, c console) error {
	return converse(ctx, c, func(d *dialogue) error {
		var list []string
		err := d.askFile(w.Input, "word list", func(name string) (err error) {
			list, err = d.list(name)
			return err
		})
		if err != nil {
			return err
		}
		output, err := d.askOutput(w.Output, d.checkOutput)
		if err != nil {
			return err
		}
		slices.Sort(list)
		lookWordsUp(d, list)
		return d.save(output, func(to io.Writer) error {
			for _, word := range alphabetical(list) {
				fmt.Fprintln(to, word)
			}
			return nil
		})
	})
}

func lookWordsUp(d *dialogue, sorted []string) {
	for {
		typed, err := d.askText("Enter a word: ")
		if err != nil {
			return
		}
		word := puzzles.BoardSpelling(typed)
		if _, listed := slices.BinarySearch(sorted, word); listed {
			d.say("“" + word + "” is on the list.")
		} else {
			d.say("“" + cmp.Or(word, typed) + "” is not on the list.")
		}
		if d.wantsToQuit(func(string) bool { return true }) {
			return
		}
	}
}

// alphabetical gives words of one case in a dictionary's order, in which É comes before F.
func alphabetical(words []string) []string {
	sorted := slices.Clone(words)
	slices.Sort(sorted)
	beyondASCII := func(word string) bool {
		return strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII })
	}
	// Collation is slow, and changes nothing in ASCII.
	if slices.ContainsFunc(sorted, beyondASCII) {
		collate.New(language.Und).SortStrings(sorted)
	}
	return sorted
}
