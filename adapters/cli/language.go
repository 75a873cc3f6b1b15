package cli

import (
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"wordhunt/puzzles"
)

// builtinDictionary is the language whose dictionary name stands for, or nil.
func builtinDictionary(name string) *puzzles.Language {
	if l := puzzles.FindLanguage(name); l != nil && strings.EqualFold(name, l.Name) && !isFile(name) {
		return l
	}
	return nil
}

// decodeLanguage lets --language take a name as well as a code. It leaves an unknown one for the flag's enum to refuse.
func decodeLanguage(ctx *kong.DecodeContext, target reflect.Value) error {
	var typed string
	if err := ctx.Scan.PopValueInto("language", &typed); err != nil {
		return err
	}
	if l := puzzles.FindLanguage(typed); l != nil {
		typed = l.Code
	}
	target.SetString(typed)
	return nil
}
