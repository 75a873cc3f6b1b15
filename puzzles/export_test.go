package puzzles

// OpenLanguage lets a benchmark read a language anew.
var OpenLanguage = openLanguage
