-- The table that a theme was read from, so that other columns can be chosen.

-- +goose Up
ALTER TABLE themes ADD COLUMN source TEXT NOT NULL DEFAULT 'null'; -- JSON; null where only the entries were kept
