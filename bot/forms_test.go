package bot

import "testing"

func TestPhrasesPlayAsWritten(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start theme ice cream, yo-yo, o'clock, list price, sea lion, hot dog, melocotón, top hat, board game, start over, set menu, help desk")
		ann.plays("yo-yo").has("yo-yo")
		ann.plays("word O’Clock").has("o'clock")
		ann.through(w.replica()).plays("ice cream melocoton sea lion").has("ice cream", "melocotón", "sea lion").lacks("onus word")
		for _, phrase := range []string{"list price", "top hat", "board game", "start over", "set menu", "help desk"} {
			ann.say(phrase).has("Word found: " + phrase)
		}
		ann.plays("hotdog").has("hot dog", "you have solved the puzzle")
		ann.say("solution").has("ice cream").has("melocotón").lacks("icecream")
	})
}

func TestArticlesAndNotesAreOptionalToType(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start theme la cuchara: spoon; el tenedor: fork; el rey / la reina: monarch; cansado/a: tired; el aire libre: outdoors; el imán: Un iman atrae").
			has("monarch (3)", "Un ___ atrae (4)", "spoon (7)", "outdoors (4, 5)").lacks("cuchara")
		ann.plays("cuchara el tenedor").has("la cuchara", "el tenedor")
		ann.plays("el rey / la reina cansado/a").has("el rey / la reina", "cansado/a")
		ann.plays("aire libre, el iman").has("el aire libre", "el imán", "you have solved the puzzle")
	})
}

func TestAWordSearchListsItsEntriesAsWritten(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start find good night, well-done, melocotón").has("GOOD NIGHT, WELL-DONE, MELOCOTÓN")
		ann.plays("quit")

		w.player("admin").upload(file("phrases.txt", "SEEYOUSOON\nLISTPRICEQ\nQXYOYOZQXZ\nZQXPECHEQX\n\nsee you soon\nlist price\nyo-yo\npêche\n"))
		ann.plays("start phrases").has("SEE YOU SOON, LIST PRICE, YO-YO, PÊCHE")
		ann.plays("see you soon 0 0").has("Word found: SEE YOU SOON")
		ann.say("list price 1 0").has("Word found: LIST PRICE")
		ann.plays("yo-yo 2 2; 3 3 pêche").has("YO-YO", "PÊCHE", "you have solved the puzzle")
	})
}
