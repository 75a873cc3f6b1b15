package worksheet

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"wordhunt/engine"
)

// needsDejaVu says whether text has a character that only DejaVu Sans can print.
func needsDejaVu(text string) bool {
	return hasRightToLeft(text) || strings.ContainsFunc(text, isArabicCommaOrDigit)
}

func hasRightToLeft(text string) bool { return strings.ContainsFunc(text, engine.IsRightToLeft) }

// Text writes one line. fpdf draws from left to right, so right-to-left text is put in that order first.
func (d *document) Text(x, baseline float64, text string) {
	d.Fpdf.Text(x, baseline, drawingOrder(joinArabic(text)))
}

// GetStringWidth measures text as Text draws it.
func (d *document) GetStringWidth(text string) float64 {
	return d.Fpdf.GetStringWidth(joinArabic(text))
}

// SplitText wraps text as Text draws it.
func (d *document) SplitText(text string, width float64) []string {
	return d.Fpdf.SplitText(joinArabic(text), width)
}

// drawingOrder gives a line's characters as they stand from left to right.
// A line with any right-to-left letter is laid out from the right.
func drawingOrder(line string) string {
	if !hasRightToLeft(line) {
		return line
	}
	var paragraph bidi.Paragraph
	if _, err := paragraph.SetString(line, bidi.DefaultDirection(bidi.RightToLeft)); err != nil {
		return line
	}
	order, err := paragraph.Order()
	if err != nil {
		return line
	}
	runs := make([]string, order.NumRuns())
	for i := range runs {
		run := order.Run(i)
		if runs[i] = run.String(); run.Direction() == bidi.RightToLeft {
			runs[i] = bidi.ReverseString(runs[i])
		}
	}
	slices.Reverse(runs)
	return strings.Join(runs, "")
}
