//go:build !unix

package doctor

import "os"

// mayWrite only finds a path that is missing: here, nothing short of a write tests the rights.
func mayWrite(path string) error {
	_, err := os.Stat(path)
	return err
}
