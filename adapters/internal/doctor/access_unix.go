//go:build unix

package doctor

import "syscall"

// mayWrite says why this user cannot write to a file or folder, without trying to.
func mayWrite(path string) error {
	const writeAccess = 2 // W_OK
	return syscall.Access(path, writeAccess)
}
