package bot

import "testing"

func TestChoosingAThemesColumns(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		admin.uploadTheme("pets.csv", "# Key: el perro\nel perro,dog,it barks at night\nel gato,cat,it purrs a lot\nla rata,rat,it has 4 legs\n").
			has("el perro (dog)", "optional to type: el, la", "not sure of the columns", "[1] el gato [2] cat [3] it purrs a lot", "set theme pets columns 2 1")
		ann.say("set theme pets columns 2 3").has("Only an admin")
		admin.say("set theme pets columns 2 3").has("dog (it barks at night)", "so the theme has none").lacks("not sure", "optional to type")
		admin.say("set theme pets columns 2 4").has("has 3 columns")
		admin.say("set theme pets columns 2 2").has("two different numbers")
		admin.say("set theme pets columns").has("as in")
		admin.say("set theme birds columns 2 1").has("no uploaded theme")
		admin.say("show pets").has("cat (it purrs a lot)", "The words are column 2")
		admin.say("set theme Pets columns 1").has("el perro, el gato, la rata", "with no clues").lacks("has none")

		admin.uploadTheme("sums.csv", "uno,1\ndos,2\n")
		admin.say("set theme sums columns 2 1").has("Nothing was changed")
		admin.say("show sums").has("uno (1)")
	})
}

func TestAReportNamesTheCureForAForeignWordThatIsBlocked(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.uploadTheme("colours.txt", "rojo: red\nnegro: black\n").has("has one: negro", "allow WORD", "set language es")
		admin.plays("set language es")
		admin.say("show colours").has("negro").lacks("allow")
	})
}
