-- Kinds and modes as stored facts; themes, races, languages and names.

-- +goose Up
ALTER TABLE games ADD COLUMN kind       TEXT NOT NULL DEFAULT 'hunt';
ALTER TABLE games ADD COLUMN mode       TEXT NOT NULL DEFAULT 'shared';
ALTER TABLE games ADD COLUMN channel    TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN race       BIGINT NOT NULL DEFAULT 0; -- the game of which this is a racer's copy
ALTER TABLE games ADD COLUMN theme      TEXT NOT NULL DEFAULT '';  -- JSON: title, clues and hidden words
ALTER TABLE games ADD COLUMN board_id   TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN hosted     BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN show_clues BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN serial     BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN streak     BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN started_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN closes_at  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN scored_at  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN points     BIGINT NOT NULL DEFAULT 0; -- kept so that a race's ranking reads no moves
ALTER TABLE games ADD COLUMN trail      TEXT NOT NULL DEFAULT '';
CREATE INDEX games_by_race ON games (race) WHERE race > 0;

UPDATE games SET kind = CASE WHEN words = '' THEN 'hunt' ELSE 'wordfind' END, channel = seat,
    title = CASE WHEN title = 'a generated board' THEN '' ELSE title END
WHERE seat NOT LIKE 'daily:%';
-- An attempt closes 15 minutes after its day ends.
UPDATE games SET mode = 'daily', title = '',
    closes_at = 900000 + COALESCE((SELECT ends_at FROM dailies WHERE dailies.community = games.community AND day = games.number), 0)
WHERE seat LIKE 'daily:%';

-- From here on, a word that was taken back stays in moves under a negative number, for its finder's credit.
ALTER TABLE moves ADD COLUMN reach     BIGINT NOT NULL DEFAULT 0;
ALTER TABLE moves ADD COLUMN overruled BIGINT NOT NULL DEFAULT 0; -- 1 if someone other than its finder took it back

ALTER TABLE standings ADD COLUMN wins   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN millis BIGINT NOT NULL DEFAULT 0;

ALTER TABLE dailies ADD COLUMN kind  TEXT NOT NULL DEFAULT 'hunt';
ALTER TABLE dailies ADD COLUMN theme TEXT NOT NULL DEFAULT '';

-- Notes are JSON: messages of the catalogue. Warnings keeps the English lines of earlier uploads.
ALTER TABLE puzzles ADD COLUMN theme TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN notes TEXT NOT NULL DEFAULT '';

ALTER TABLE communities ADD COLUMN language           TEXT NOT NULL DEFAULT '';
ALTER TABLE communities ADD COLUMN daily_kind         TEXT NOT NULL DEFAULT '';
ALTER TABLE communities ADD COLUMN earlier_daily_kind TEXT NOT NULL DEFAULT '';
ALTER TABLE communities ADD COLUMN daily_kind_from    BIGINT NOT NULL DEFAULT 0;
ALTER TABLE communities ADD COLUMN edit_after         BIGINT NOT NULL DEFAULT 0; -- paces edits across replicas

CREATE TABLE channels (
    community TEXT NOT NULL,
    channel   TEXT NOT NULL,
    language  TEXT NOT NULL,
    PRIMARY KEY (community, channel)
);

CREATE TABLE players (
    community TEXT NOT NULL,
    player    TEXT NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (community, player)
);

CREATE TABLE themes (
    community TEXT NOT NULL,
    name      TEXT NOT NULL,
    title     TEXT NOT NULL,
    entries   TEXT NOT NULL, -- JSON
    notes     TEXT NOT NULL,
    author    TEXT NOT NULL,
    PRIMARY KEY (community, name)
);

CREATE TABLE played_themes (
    community TEXT NOT NULL,
    name      TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (community, name)
);

-- Who knows answers of a board that is still ranked. Game is where they learnt them, or 0 for outside any game.
CREATE TABLE spoilers (
    community TEXT NOT NULL,
    board_id  TEXT NOT NULL,
    player    TEXT NOT NULL,
    game      BIGINT NOT NULL,
    PRIMARY KEY (community, board_id, player, game)
);

-- A game that the channel is shown without asking: a race, or one that is played on the touch board.
CREATE TABLE live_messages (
    game        BIGINT PRIMARY KEY,
    community   TEXT NOT NULL,
    channel     TEXT NOT NULL,
    message     TEXT NOT NULL DEFAULT '',
    changes     BIGINT NOT NULL DEFAULT 0, -- the message is behind while changes > shown
    shown       BIGINT NOT NULL DEFAULT 0,
    edit_after  BIGINT NOT NULL DEFAULT 0,
    closes_at   BIGINT NOT NULL DEFAULT 0, -- 0 once a race is settled
    announce_at BIGINT NOT NULL DEFAULT 0, -- when to post the results; 0 if there is nothing to post
    announced   BOOLEAN NOT NULL DEFAULT FALSE,
    busy_until  BIGINT NOT NULL DEFAULT 0  -- a replica is working on it
);
