package database

import (
	"context"
	"database/sql"
	"sync"
)

// prepared compiles each statement once. Every query is a constant, so the set is bounded.
type prepared struct {
	on interface {
		PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	}
	statements sync.Map
}

func (p *prepared) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	known, found := p.statements.Load(query)
	if !found {
		fresh, err := p.on.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		if known, found = p.statements.LoadOrStore(query, fresh); found {
			_ = fresh.Close()
		}
	}
	return known.(*sql.Stmt), nil
}

func (p *prepared) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

// close frees the statements. It must come before the connection's Close: SQLite stays open, its log unmerged, while a statement does.
func (p *prepared) close() {
	for _, statement := range p.statements.Range {
		_ = statement.(*sql.Stmt).Close()
	}
}
