-- A match is a contest with one more for each of its rounds, whose serial is its number.

-- +goose Up
ALTER TABLE contests ADD COLUMN parent BIGINT NOT NULL DEFAULT 0; -- a round's match
ALTER TABLE contests ADD COLUMN rounds BIGINT NOT NULL DEFAULT 0; -- how many the match has, as teams is; 0 outside a match
ALTER TABLE contests ADD COLUMN teams BIGINT NOT NULL DEFAULT 0;
CREATE INDEX contests_by_parent ON contests (parent, serial) WHERE parent <> 0;

CREATE TABLE members (
    contest   BIGINT NOT NULL, -- the match
    player    TEXT NOT NULL,
    community TEXT NOT NULL,
    team      BIGINT NOT NULL, -- from 1, or 0 in a match without teams
    joined_at BIGINT NOT NULL,
    won       BOOLEAN NOT NULL,
    PRIMARY KEY (contest, player)
);
CREATE INDEX members_by_player ON members (community, player);
