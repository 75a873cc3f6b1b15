package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

const mebibyte = 1 << 20

// unreadableError is a file that could not be opened, as opposed to one whose contents are wrong.
type unreadableError struct {
	path  string
	cause error
}

func (e *unreadableError) Error() string {
	return fmt.Sprintf("cannot read %q: %v", e.path, bareCause(e.cause))
}

func (e *unreadableError) Unwrap() error { return e.cause }

// bareCause drops the system call and the path, which may be a temporary one.
func bareCause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// readFile reads a file of at most limit bytes. The result of an empty file is not nil.
func readFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, &unreadableError{path, err}
	}
	defer file.Close()
	return readAtMost(file, path, limit)
}

func readAtMost(from io.Reader, name string, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(from, int64(limit)+1))
	switch {
	case err != nil:
		return nil, &unreadableError{name, err}
	case len(data) <= limit:
		return data, nil
	case limit%mebibyte == 0:
		return nil, fmt.Errorf("%q is too large: the limit is %d MiB", name, limit/mebibyte)
	}
	return nil, fmt.Errorf("%q is too large: the limit is %d KiB", name, limit>>10)
}
