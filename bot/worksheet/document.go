package worksheet

import (
	"bytes"
	"math"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"wordhunt/engine"
)

// All lengths are in millimetres, font sizes too.
const (
	point   = 25.4 / 72
	margin  = 14.0
	gap     = 7.0 // between the parts of a page
	leading = 1.3 // a line's height, in font sizes
)

// Shades of grey.
const (
	black     = 0
	darkGrey  = 90
	lightGrey = 190
	paleGrey  = 228
	white     = 255
)

// The font's styles, as fpdf names them.
const (
	regular = ""
	bold    = "B"
)

const fontFamily = "go"

// document is a PDF that is being written from the top of the page down.
type document struct {
	*fpdf.Fpdf
	// width is the room between the margins. y is how far down the page is filled, and bottom how far it may be.
	width, y, bottom float64
}

func newDocument(paper Paper, title, language string, rightToLeft bool) *document {
	size := fpdf.PageSizeA4
	if paper == Letter {
		size = fpdf.PageSizeLetter
	}
	pdf := fpdf.New(fpdf.OrientationPortrait, fpdf.UnitMillimeter, size, "")
	regularFont, boldFont := goregular.TTF, gobold.TTF
	if rightToLeft {
		regularFont, boldFont = dejavusans.TTF, dejavusansbold.TTF
	}
	// fpdf pads a font's tables in place, so documents that are made at once cannot share its bytes.
	pdf.AddUTF8FontFromBytes(fontFamily, regular, bytes.Clone(regularFont))
	pdf.AddUTF8FontFromBytes(fontFamily, bold, bytes.Clone(boldFont))
	pdf.SetTitle(title, true)
	pdf.SetCreator("Word Hunt", true)
	pdf.SetLang(language)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	pdf.SetLineCapStyle("round")
	pdf.SetLineJoinStyle("round")
	width, height := pdf.GetPageSize()
	return &document{Fpdf: pdf, width: width - 2*margin, bottom: height - margin}
}

func (d *document) newPage() {
	d.AddPage()
	d.y = margin
}

func (d *document) setFont(style string, size float64, shade int) {
	d.SetFont(fontFamily, style, size/point)
	d.SetTextColor(shade, shade, shade)
}

func (d *document) setPen(width float64, shade int) {
	d.SetLineWidth(width)
	d.SetDrawColor(shade, shade, shade)
}

func (d *document) textCentredAt(x, baseline float64, text string) {
	d.Text(x-d.GetStringWidth(text)/2, baseline, text)
}

// drawArrow centres an arrow on a point. The font has no diagonal ones.
func (d *document) drawArrow(x, y, length float64, way engine.Direction) {
	tip, barb := x+length/2, length*0.3
	d.setPen(length/10, black)
	d.TransformBegin()
	d.TransformRotate(math.Atan2(float64(-way.Row), float64(way.Col))*180/math.Pi, x, y)
	d.Line(tip-length, y, tip, y)
	d.Line(tip-barb, y-barb, tip, y)
	d.Line(tip-barb, y+barb, tip, y)
	d.TransformEnd()
}

// paragraph writes centred lines in the current font, of about equal length so that no word is left alone.
func (d *document) paragraph(text string) {
	const step = 4
	_, size := d.GetFontSize()
	lines := d.SplitText(text, d.width)
	for width := d.width - step; len(lines) > 1 && len(d.SplitText(text, width)) == len(lines); width -= step {
		lines = d.SplitText(text, width)
	}
	for _, line := range lines {
		d.textCentredAt(margin+d.width/2, d.y+size, line)
		d.y += size * leading
	}
}
