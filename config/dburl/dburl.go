// Package dburl tells apart the two kinds of database that DATABASE_URL can name.
package dburl

import "strings"

// IsPostgres says whether url names a PostgreSQL database. Any other names a SQLite file.
func IsPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

// SQLitePath takes a plain path, or one written as other programs' database URLs are.
func SQLitePath(url string) string {
	for _, scheme := range []string{"sqlite://", "sqlite:", "file://", "file:"} {
		if path, found := strings.CutPrefix(url, scheme); found {
			return path
		}
	}
	return url
}
