package engine

// Trace lets the external tests call trace.
func (b *Board) Trace(typed string) []Cell { return b.trace(typed, sideSteps) }
