package dburl_test

import (
	"fmt"

	"wordhunt/config/dburl"
)

func Example() {
	for _, url := range []string{"postgres://db/hunt", "postgresql://db/hunt", "postgres.db", "sqlite:///data/hunt.db", "file:hunt.db"} {
		if dburl.IsPostgres(url) {
			fmt.Println("PostgreSQL")
		} else {
			fmt.Println("SQLite at", dburl.SQLitePath(url))
		}
	}
	// Output:
	// PostgreSQL
	// PostgreSQL
	// SQLite at postgres.db
	// SQLite at /data/hunt.db
	// SQLite at hunt.db
}
