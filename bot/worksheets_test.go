package bot

import (
	"bytes"
	"testing"
)

func TestWorksheetsOfAThemeNeedNoGame(t *testing.T) {
	eachWorld(t, checkWorksheetsOfATheme)
}

func checkWorksheetsOfATheme(t *testing.T, w *world) {
	admin, eve := w.player("admin"), w.player("eve")
	admin.uploadTheme("letter.txt", "heron: a wader\nowl: it hoots\nrobin: it sings\nduck: it quacks\nflamingo: it is pink")
	admin.uploadTheme("greek.txt", "ἵππος: horse\nψυχή: soul")
	admin.say("set channels here")
	desk := admin.in("staff-room")
	for text, pages := range map[string]int{
		"picture pdf theme letter a4":                      2,
		"picture pdf theme letter find x3 +clues +easy a4": 6,
		"picture PDF +hard 2x theme letter letter":         4,
		"picture pdf find theme letter a4 12 x 12 x4":      8,
		"picture pdf theme letter x40 find +clues, letter": 80,
	} {
		file := desk.say(text).private().lacks("Left out").Messages[0].File
		if file == nil || bytes.Count(file.Content, []byte("/Type /Page\n")) != pages {
			t.Errorf("%s does not give %d pages", text, pages)
		}
	}
	for text, want := range map[string]string{
		"letter a4 find 6x6 x2":   "did not fit: flamingo",
		"letter a4 x41":           "from 1 to 40",
		"letter a4 x0":            "from 1 to 40",
		"letter a4 +easy":         "needs",
		"letter a4 find +hard":    "without",
		"letter a4 +hosted":       "+hosted",
		"letter a4 find 100x100":  "50",
		"greek find":              "font lacks it",
		"find x2":                 "picture pdf theme NAME",
		"no-such-list find +easy": "no-such-list",
	} {
		desk.say("picture pdf theme " + text).private().has(want)
	}
	if eve.say("picture pdf theme letter a4").private().has("host").Messages[0].File != nil {
		t.Error("a player got the keys")
	}
	admin.say("ban flamingo")
	desk.say("picture pdf theme letter a4 find 6x6").has("isn’t allowed here").lacks("flamingo")
}
