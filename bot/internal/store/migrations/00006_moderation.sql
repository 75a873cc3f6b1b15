-- Hosts, mutes and game channels; what a contest keeps secret; who won it.

-- +goose Up
ALTER TABLE communities ADD COLUMN policy TEXT NOT NULL DEFAULT ''; -- JSON
ALTER TABLE links ADD COLUMN parent TEXT NOT NULL DEFAULT '';       -- the channel of which the link's is a thread
ALTER TABLE links ADD COLUMN channel_name TEXT NOT NULL DEFAULT '';

CREATE TABLE mutes (
    community TEXT NOT NULL,
    player    TEXT NOT NULL,
    ends_at   BIGINT NOT NULL, -- 0 for never
    PRIMARY KEY (community, player)
);

ALTER TABLE games ADD COLUMN theme_name TEXT NOT NULL DEFAULT '';
ALTER TABLE contests ADD COLUMN theme_name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN last_by TEXT NOT NULL DEFAULT '';     -- who has just hinted, undone or quit
ALTER TABLE contests ADD COLUMN ended_by TEXT NOT NULL DEFAULT ''; -- who closed it early
CREATE INDEX games_hosted ON games (community) WHERE hosted AND NOT ended AND contest = 0;

-- Scorers counts the attempts that have found a word, and outlasts players who are forgotten.
ALTER TABLE contests ADD COLUMN scorers BIGINT NOT NULL DEFAULT 0;
UPDATE contests SET scorers = (SELECT COUNT(*) FROM games WHERE contest = contests.id AND contest <> 0 AND turn > 0);
UPDATE contests SET scorers = 1 WHERE played AND scorers = 0;
ALTER TABLE contests DROP COLUMN played;
ALTER TABLE contests ADD COLUMN no_win TEXT NOT NULL DEFAULT ''; -- why its winner gets no win in the rankings

-- An attempt's rank is now its player's alone, whether or not its contest is ranked.
UPDATE games SET ranked = TRUE WHERE contest <> 0 AND contest IN (SELECT id FROM contests WHERE NOT ranked);
ALTER TABLE games ADD COLUMN won BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE games SET won = TRUE
WHERE contest <> 0 AND contest IN (SELECT id FROM contests WHERE closed_at > 0 AND day = 0) AND ranked AND points > 0 AND NOT EXISTS (
    SELECT 1 FROM games better WHERE better.contest = games.contest AND better.contest <> 0 AND better.ranked AND (better.points > games.points
        OR better.points = games.points AND better.scored_at - better.started_at < games.scored_at - games.started_at));
