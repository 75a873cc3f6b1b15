-- The touch board's links.

-- +goose Up
CREATE TABLE links (
    digest     TEXT PRIMARY KEY, -- of the secret, which is not stored
    community  TEXT NOT NULL,
    channel    TEXT NOT NULL,
    player     TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
