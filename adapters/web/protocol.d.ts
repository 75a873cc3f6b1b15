// The messages between the page and the server, for tsc. The Go types in socket.go and bot/touch explain each field.

export type Tab = "channel" | "daily" | `challenge-${string}`;
export type Kind = "hunt" | "wordfind" | "themed" | "all";

export interface Update {
	welcome?: { player: string; channel?: string; now: number; version: string };
	tab?: Tab;
	view?: View;
	result?: Result;
	badLink?: BadLink;
}

export interface BadLink {
	language: string;
	advice: string;
	translations?: Record<string, string>;
}

export interface Cell {
	row: number;
	col: number;
}

export interface Move {
	word?: string;
	from?: Cell;
	cells?: Cell[];
}

export type Verb =
	"move" | "hint" | "undo" | "quit" | "quit-race" | "solution" | "join" | "leave" | "begin" | "start" | "rematch" | "themes" | "rankings";

export interface Action extends Move {
	verb: Verb;
	tab?: Tab;
	game?: string;
	contest?: string;
	turn?: number;
	hints?: number;
	team?: number;
	newGame?: NewGame;
	period?: string;
	page?: number;
}

export interface NewGame {
	puzzle?: string;
	replay?: string;
	kind?: string;
	side?: number;
	cols?: number;
	words?: string;
	theme?: string;
	dictionary?: string;
	clues?: boolean;
	easy?: boolean;
	hard?: boolean;
	hosted?: boolean;
	raceSeconds?: number;
	rounds?: number;
	teams?: number;
}

export interface Source {
	name: string;
	uploaded?: boolean;
	title?: string;
	kind?: Kind;
	rows?: number;
	cols?: number;
}

export interface Result {
	id: string;
	refused?: boolean;
	stale?: boolean;
	lines?: string[];
	solution?: Word[];
	library?: { sources: Source[]; dictionaries?: string[] };
	rankings?: Ranking[];
}

export interface View {
	/** Copied by the page from the Update that brought the view. */
	tab: Tab;
	/** The channel's name, or "". Copied by the page from the welcome. */
	channel: string;
	language: string;
	game?: Game;
	contest?: Contest;
	match?: Match;
	solution?: Game;
	results?: Results;
	screen?: boolean;
	you: You;
	raceOpen?: boolean;
}

export interface You {
	can?: Verb[];
	hintCost?: string;
	undoCost?: string;
	points: number;
	joined?: boolean;
	team?: number;
	unranked?: string;
}

export interface Contest {
	id?: string;
	title: string;
	closes: number;
	closed?: boolean;
	standings?: Standing[];
}

export type Phase = "lobby" | "countdown" | "playing" | "break" | "over";

export interface Match {
	phase: Phase;
	round: number;
	rounds: number;
	board: string;
	seconds: number;
	opens?: number;
	players?: Member[];
	joined: number;
	teams?: Team[];
}

export interface Member extends Person {
	team?: number;
}

export interface Team {
	number: number;
	name: string;
	place: number;
	size: number;
	average: number;
}

export interface Results {
	headline: string;
	lines?: string[];
	won?: boolean;
	share?: string;
}

export interface Game {
	id: string;
	turn: number;
	hints?: number;
	title: string;
	kind: Kind;
	straight?: boolean;
	diagonal?: boolean;
	wordsCross?: boolean;
	canUndo?: boolean;
	language: string;
	rows: string[];
	score: number;
	goal?: string;
	found?: Word[];
	bonus?: string[];
	wanted?: Wanted[];
	faded?: number[];
	starts?: number[];
	hint?: string;
	hinted?: number[];
	freeHints?: number;
	meter?: { have: number; need: number };
	warning?: string;
	stuck?: boolean;
	last?: { by: Person; text: string };
	scores?: Standing[];
	ending?: Ending;
}

export interface Word {
	text: string;
	cells: number[];
	points: number;
	finder?: Person;
	finders?: number;
	key?: boolean;
}

export interface Wanted {
	text?: string;
	isClue?: boolean;
	length: number;
	lengths?: string;
}

export interface Ending {
	mood: "won" | "solved" | "time-up" | "stopped";
	headline: string;
	missed?: Word[];
	solved?: boolean;
	lines: string[];
	hasSolution?: boolean;
	share?: string;
}

export interface Person {
	id: string;
	name: string;
}

export interface Standing {
	place: number;
	player: Person;
	points: number;
	seconds?: number;
	team?: number;
	gain?: number;
}

export interface Ranking {
	title: string;
	standings?: Standing[];
	pages: number;
}
