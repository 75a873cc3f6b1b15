package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLineBytes holds a path through every cell of the largest board.
const maxLineBytes = 32 * mebibyte

// readLines sends each line, trimmed, until the input or the context ends. A byte order mark sets the encoding.
// A line ends at LF, CRLF or CR, and is sent without waiting to see what follows a CR.
func readLines(ctx context.Context, from io.Reader, to chan<- string) error {
	input := bufio.NewReader(from)
	first, err := input.Peek(1)
	// The decoder waits for three bytes, which a first answer need not have.
	if err == nil && (first[0] == 0xEF || first[0] >= 0xFE) {
		input = bufio.NewReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))
	}
	var line []byte
	for last, next := byte(0), byte(0); err == nil; last = next {
		switch next, err = input.ReadByte(); {
		case len(line) > maxLineBytes:
			return fmt.Errorf("a line of input is too long: the limit is %d MiB", maxLineBytes/mebibyte)
		case err == nil && next != '\r' && next != '\n':
			line = append(line, next)
		case err != nil && len(line) == 0, last == '\r' && next == '\n':
		default:
			select {
			case to <- strings.TrimSpace(string(line)):
				line = line[:0]
			case <-ctx.Done():
				return nil
			}
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return fmt.Errorf("cannot read standard input: %w", bareCause(err))
}
