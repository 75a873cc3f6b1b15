-- The calendar: games that start by themselves.

-- +goose Up
CREATE TABLE events (
    community TEXT NOT NULL,
    number    BIGINT NOT NULL,
    id        BIGINT NOT NULL, -- the subject of its jobs; unlike a number, it is never used again
    version   BIGINT NOT NULL,
    channel   TEXT NOT NULL,
    parent    TEXT NOT NULL,   -- the channel of which that is a thread
    setter    TEXT NOT NULL,
    weekdays  BIGINT NOT NULL, -- a bit for each, from Sunday; 0 for an event on one day
    day       BIGINT NOT NULL,
    minute    BIGINT NOT NULL,
    what      TEXT NOT NULL,   -- as typed after "start"
    title     TEXT NOT NULL,   -- the same, cut before any typed words
    words     BIGINT NOT NULL, -- how many of those there are
    has_lobby BOOLEAN NOT NULL,
    since     BIGINT NOT NULL, -- its next time is after this, and on a later date than last_day
    last_day  BIGINT NOT NULL,
    reminded  BIGINT NOT NULL, -- the time of which the channel was last reminded
    PRIMARY KEY (community, number)
);

ALTER TABLE jobs ADD COLUMN detail TEXT NOT NULL DEFAULT ''; -- JSON
