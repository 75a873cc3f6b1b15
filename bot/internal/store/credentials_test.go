package store

import (
	"bytes"
	"testing"
)

func swapCredential(t *testing.T, s *Store, old, sealed []byte) {
	t.Helper()
	if swapped, err := s.SwapCredential(t.Context(), home, old, sealed); !swapped {
		t.Fatalf("the credential was not swapped: %v", err)
	}
}

func TestOnlyTheStoredCredentialCanBeSwapped(t *testing.T) {
	first, second := []byte{0, 255}, []byte("second")
	eachStore(t, func(t *testing.T, s *Store) {
		for n, step := range []struct {
			old, sealed []byte
			swapped     bool
			left        []byte
		}{
			{first, second, false, nil},
			{nil, first, true, first},
			{nil, second, false, first},
			{second, second, false, first},
			{first, second, true, second},
			{first, nil, false, second},
			{second, nil, true, nil},
		} {
			swapped, err := s.SwapCredential(t.Context(), home, step.old, step.sealed)
			must(t, err)
			left, err := s.Credential(t.Context(), home)
			must(t, err)
			known, err := s.HasCommunity(t.Context(), home)
			must(t, err)
			if swapped != step.swapped || !bytes.Equal(left, step.left) || known != (left != nil) {
				t.Errorf("step %d: swapped %v, left %q, known %v", n, swapped, left, known)
			}
		}
	})
}
