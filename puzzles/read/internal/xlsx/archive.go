package xlsx

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"
)

// errStop ends a walk early, without a fault.
var errStop = errors.New("stop")

// part finds a part by its name, or gives nil. The archive's own Open would first index every folder of every name.
func (b *Book) part(name string) *zip.File {
	at := slices.IndexFunc(b.archive.File, func(f *zip.File) bool { return strings.EqualFold(strings.ReplaceAll(f.Name, `\`, "/"), name) })
	if at < 0 {
		return nil
	}
	return b.archive.File[at]
}

// fits says whether the parts add up to no more than the limit. The stated sizes can be trusted: package zip fails on a part
// that is longer.
func (b *Book) fits(parts ...*zip.File) bool {
	left := uint64(b.limit)
	for _, part := range parts {
		if part.UncompressedSize64 > left {
			return false
		}
		left -= part.UncompressedSize64
	}
	return true
}

// walk visits the XML tokens of a part. It holds one at a time, so nesting costs nothing. A missing part has no tokens.
func (b *Book) walk(name string, visit func(xml.Token) error) error {
	part := b.part(name)
	if part == nil {
		return nil
	}
	if !b.fits(part) {
		return ErrUnpackedSize
	}
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	window := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(window)
	decoder.CharsetReader = charset.NewReaderLabel
	for {
		window.N = MaxTokenBytes
		token, err := decoder.RawToken()
		if window.N == 0 {
			return ErrTokenSize
		}
		if err == nil {
			err = visit(token)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, errStop) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// walkTags is walk for the opening tags alone.
func (b *Book) walkTags(name string, visit func(xml.StartElement) error) error {
	return b.walk(name, func(token xml.Token) error {
		if tag, opens := token.(xml.StartElement); opens {
			return visit(tag)
		}
		return nil
	})
}

func attribute(tag xml.StartElement, name string) string {
	for _, a := range tag.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// walkRelationships visits the parts that a part refers to, or the package itself if from is "". kind is such as "worksheet".
func (b *Book) walkRelationships(from string, visit func(id, kind, target string)) error {
	folder, file := path.Split(from)
	return b.walkTags(folder+"_rels/"+file+".rels", func(tag xml.StartElement) error {
		target, absolute := strings.CutPrefix(strings.ReplaceAll(attribute(tag, "Target"), `\`, "/"), "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		visit(attribute(tag, "Id"), path.Base(attribute(tag, "Type")), target)
		return nil
	})
}

// findWorkbook gives the name of the workbook's own part, or "" if the archive is something else, such as a Word document.
func (b *Book) findWorkbook() string {
	const usual, longestName = "xl/workbook.xml", 255
	var main, root string
	// An archive whose parts cannot be read is known by the usual name alone.
	_ = b.walkRelationships("", func(_, kind, target string) {
		if kind == "officeDocument" && len(target) <= longestName {
			main = cmp.Or(main, target)
		}
	})
	_ = b.walkTags(main, func(tag xml.StartElement) error {
		root = tag.Name.Local
		return errStop
	})
	switch {
	case root == "workbook":
		return main
	case b.part(usual) != nil:
		return usual
	}
	return ""
}
