-- The message that a channel's finishers of the daily share; the champions of each month; who played on which day.

-- +goose Up
CREATE TABLE scoreboards (
    id        BIGINT PRIMARY KEY, -- a digest of the contest and the channel
    community TEXT NOT NULL,
    channel   TEXT NOT NULL,
    contest   BIGINT NOT NULL,
    message   TEXT NOT NULL       -- '' while there is none that can be edited
);
CREATE INDEX scoreboards_by_community ON scoreboards (community, contest);
ALTER TABLE games ADD COLUMN scoreboard BIGINT NOT NULL DEFAULT 0; -- the one that lists this attempt, or 0

CREATE TABLE titles (
    community   TEXT NOT NULL,
    month       BIGINT NOT NULL, -- its first day
    leaderboard TEXT NOT NULL,
    player      TEXT NOT NULL,
    points      BIGINT NOT NULL,
    PRIMARY KEY (community, month, leaderboard, player)
);
ALTER TABLE communities ADD COLUMN crowned_month BIGINT NOT NULL DEFAULT 0; -- the last whose titles are given

CREATE TABLE activity (
    community TEXT NOT NULL,
    player    TEXT NOT NULL,
    day       BIGINT NOT NULL,
    PRIMARY KEY (community, player, day)
);
CREATE INDEX activity_by_day ON activity (community, day);
INSERT INTO activity SELECT DISTINCT community, player, day FROM moves WHERE player <> '' AND day > 0;
