package engine

// Rules names the game that a puzzle is for. The names are stored, so they never change.
type Rules string

// The games.
const (
	// Hunt is played in bending paths that spell any word of a dictionary, and use up their letters.
	Hunt Rules = "hunt"
	// WordFind is played in straight lines that spell the words of a list.
	WordFind Rules = "wordfind"
	// Themed is a hunt in which only the hidden words use up letters, and any other word is a bonus.
	Themed Rules = "themed"
	// AllWords is a hunt for every common word of a small board. Its paths take diagonals and use up no letter. Any other word is a bonus.
	AllWords Rules = "all"
)

// games says, for each of the Rules, who judges its moves and how others should treat them. A new game is a row here and a file with its referee.
var games = map[Rules]struct {
	newReferee                                 func(Puzzle, *Dictionary) referee
	straight, diagonal, wordsCross, bonusWords bool
}{
	Hunt:     {newReferee: newHunt},
	WordFind: {newReferee: newWordFind, straight: true, diagonal: true, wordsCross: true},
	Themed:   {newReferee: newThemedHunt, bonusWords: true},
	AllWords: {newReferee: newAllWords, diagonal: true, wordsCross: true, bonusWords: true},
}

// Known says whether r names one of the games.
func (r Rules) Known() bool { return games[r].newReferee != nil }

// Straight says whether a move is a straight line, rather than a path that may bend.
func (r Rules) Straight() bool { return games[r].straight }

// Diagonal says whether a move may step to a cell that touches only at a corner.
func (r Rules) Diagonal() bool { return games[r].diagonal }

// WordsCross says whether several words may use one letter.
func (r Rules) WordsCross() bool { return games[r].wordsCross }

// HasBonus says whether words other than a puzzle's Hidden ones are a bonus.
func (r Rules) HasBonus() bool { return games[r].bonusWords }

func (r Rules) steps() []Direction {
	if r.Diagonal() {
		return allSteps
	}
	return sideSteps
}

// referee applies one game's rules to a session's position.
type referee interface {
	// judge gives the move that the cells make, or a Refusal, and changes nothing.
	// The first cell is on the board. The others may be anywhere.
	judge(position *Board, cells []Cell) (Move, error)
	// take marks an accepted move on the position.
	take(position *Board, move Move)
	// solved says whether nothing is left to find.
	solved() bool
}
