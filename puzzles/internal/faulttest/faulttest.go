// Package faulttest checks the faults that readers and generators return, for their tests.
package faulttest

import (
	"errors"
	"strings"
	"testing"

	"wordhunt/puzzles"
)

// Want checks a fault's code, and parts of its English text.
func Want(t *testing.T, err error, id string, parts ...string) {
	t.Helper()
	fault, refused := errors.AsType[*puzzles.Fault](err)
	if !refused || fault.Lines()[0].ID != id {
		t.Fatalf("got %v, want the fault %s", err, id)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
}
