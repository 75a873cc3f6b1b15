-- Contests in place of dailies and races, leaderboards with ids, and one table of jobs.

-- +goose Up

-- What each channel has played, in order. The id is a shared game's or a contest's.
CREATE TABLE slots (
    id        BIGINT PRIMARY KEY,
    community TEXT NOT NULL,
    channel   TEXT NOT NULL,
    number    BIGINT NOT NULL,
    message   TEXT NOT NULL, -- the newest message that shows it: '' if there is none, '-' if it cannot be edited
    UNIQUE (community, channel, number)
);
INSERT INTO slots
SELECT id, community, channel, number, COALESCE((SELECT message FROM live_messages WHERE game = id AND message <> ''), '-')
FROM games WHERE mode IN ('shared', 'race');

-- The columns from kind on are the setup, as in games.
CREATE TABLE contests (
    id         BIGINT PRIMARY KEY,
    community  TEXT NOT NULL,
    format     TEXT NOT NULL,
    channel    TEXT NOT NULL,
    host       TEXT NOT NULL,
    day        BIGINT NOT NULL, -- a daily's; otherwise 0, as is serial
    serial     BIGINT NOT NULL,
    opens_at   BIGINT NOT NULL,
    closes_at  BIGINT NOT NULL,
    closed_at  BIGINT NOT NULL, -- 0 until the results are final
    announced  BOOLEAN NOT NULL,
    played     BOOLEAN NOT NULL, -- whether anyone has found a word; it outlasts players who are forgotten
    kind       TEXT NOT NULL,
    title      TEXT NOT NULL,
    recipe     TEXT NOT NULL,
    board      TEXT NOT NULL,
    words      TEXT NOT NULL,
    theme      TEXT NOT NULL,
    base       TEXT NOT NULL,
    rules      TEXT NOT NULL,
    language   TEXT NOT NULL,
    solution   TEXT NOT NULL,
    proven     BOOLEAN NOT NULL,
    clearable  BIGINT NOT NULL,
    board_id   TEXT NOT NULL,
    ranked     BOOLEAN NOT NULL,
    hosted     BOOLEAN NOT NULL,
    show_clues BOOLEAN NOT NULL
);
CREATE UNIQUE INDEX contests_by_day ON contests (community, day) WHERE day > 0;
CREATE INDEX contests_by_close ON contests (community, closes_at);

-- A race keeps its id, which posted buttons hold.
INSERT INTO contests
SELECT id, community, 'race', channel, starter, 0, 0, started_at, closes_at, CASE WHEN ended THEN active_at ELSE 0 END,
    COALESCE((SELECT announced FROM live_messages WHERE game = id), TRUE) AND ended,
    EXISTS (SELECT 1 FROM games copies WHERE copies.race = games.id AND copies.race > 0 AND copies.turn > 0),
    kind, title, recipe, board, words, theme, base, rules, language, solution, proven, clearable, board_id, ranked, hosted, show_clues
FROM games WHERE mode = 'race';

-- A daily gets a negative id, which no game has. It closes 15 minutes after its day ends, and its board is proven clearable (1).
INSERT INTO contests
SELECT -ROW_NUMBER() OVER (ORDER BY community, day), community, 'daily', '', '', day, day + 1 - MIN(day) OVER (PARTITION BY community),
    ends_at - 86400000, ends_at + 900000, 0, FALSE, played,
    kind, '', '', board, '', theme, base, rules, language, solution, TRUE, 1, '', TRUE, FALSE, FALSE
FROM dailies;

CREATE TABLE new_games (
    id         BIGINT PRIMARY KEY,
    community  TEXT NOT NULL,
    contest    BIGINT NOT NULL, -- the one at which this is an attempt, or 0
    starter    TEXT NOT NULL,
    version    BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    undos      BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    active_at  BIGINT NOT NULL,
    scored_at  BIGINT NOT NULL,
    ended      BOOLEAN NOT NULL,
    points     BIGINT NOT NULL, -- kept so that a contest's ranking reads no moves
    trail      TEXT NOT NULL,
    hints      TEXT NOT NULL,
    kind       TEXT NOT NULL,
    title      TEXT NOT NULL,
    recipe     TEXT NOT NULL,
    board      TEXT NOT NULL,
    words      TEXT NOT NULL,
    theme      TEXT NOT NULL,
    base       TEXT NOT NULL,
    rules      TEXT NOT NULL,
    language   TEXT NOT NULL,
    solution   TEXT NOT NULL,
    proven     BOOLEAN NOT NULL,
    clearable  BIGINT NOT NULL,
    board_id   TEXT NOT NULL,
    ranked     BOOLEAN NOT NULL,
    hosted     BOOLEAN NOT NULL,
    show_clues BOOLEAN NOT NULL
);
-- An attempt from before times were stored counts from its day's start.
INSERT INTO new_games
SELECT g.id, g.community, COALESCE(daily.id, g.race), starter, version, turn, undos,
    CASE WHEN started_at = 0 THEN COALESCE(daily.opens_at, active_at) ELSE started_at END, active_at, scored_at, ended, points, trail, hints,
    g.kind, g.title, g.recipe, g.board, g.words, g.theme, g.base, g.rules, g.language, g.solution, g.proven, g.clearable,
    g.board_id, g.ranked, g.hosted, g.show_clues
FROM games g LEFT JOIN contests daily ON g.mode = 'daily' AND daily.community = g.community AND daily.day = g.number AND daily.day > 0
WHERE g.mode <> 'race';

-- A job is named by its community, kind and subject, and is due while it is pending and both its times have come.
CREATE TABLE jobs (
    community    TEXT NOT NULL,
    kind         TEXT NOT NULL,
    subject      BIGINT NOT NULL,
    channel      TEXT NOT NULL,
    due_at       BIGINT NOT NULL,
    stale_at     BIGINT NOT NULL,           -- when to give up; 0 for never
    pending      BIGINT NOT NULL DEFAULT 1, -- how many times it has been asked for since it was last done
    not_before   BIGINT NOT NULL DEFAULT 0, -- the end of a pause, or of the channel's last turn
    failures     BIGINT NOT NULL DEFAULT 0,
    sends        BIGINT NOT NULL DEFAULT 0, -- posts that may have arrived
    nonce        TEXT NOT NULL DEFAULT '',
    lease        BIGINT NOT NULL DEFAULT 0, -- counts the claims
    leased_until BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (community, kind, subject)
);
CREATE INDEX jobs_by_due ON jobs (due_at) WHERE pending > 0;
CREATE INDEX jobs_by_lease ON jobs (community, channel, leased_until);

INSERT INTO jobs (community, kind, subject, channel, due_at, stale_at)
SELECT community, 'close', id, '', closes_at + 1000, 0 FROM contests WHERE format = 'race' AND closed_at = 0
UNION ALL SELECT community, 'daily_timer', 0, '', post_due, 0 FROM communities WHERE post_due > 0
UNION ALL SELECT l.community, CASE WHEN mode = 'race' THEN 'results' ELSE 'attempt_result' END, game, l.channel, announce_at, announce_at + 3600000
    FROM live_messages l JOIN games ON id = game WHERE announce_at > 0
UNION ALL SELECT l.community, 'live_message', game, l.channel, active_at, 0
    FROM live_messages l JOIN games ON id = game WHERE changes > shown;
UPDATE jobs SET stale_at = due_at + 7200000 WHERE kind = 'live_message';

DROP TABLE live_messages;
DROP TABLE dailies;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE INDEX games_by_starter ON games (community, starter);
CREATE UNIQUE INDEX games_by_contest ON games (contest, starter) WHERE contest <> 0;
DROP INDEX communities_by_post;
ALTER TABLE communities DROP COLUMN post_due;

-- Running sums, so that rankings never read moves. Day 0 holds all time.
CREATE TABLE new_standings (
    community   TEXT NOT NULL,
    leaderboard TEXT NOT NULL,
    day         BIGINT NOT NULL,
    player      TEXT NOT NULL,
    points      BIGINT NOT NULL,
    words       BIGINT NOT NULL,
    clears      BIGINT NOT NULL,
    millis      BIGINT NOT NULL,
    PRIMARY KEY (community, leaderboard, day, player)
);
INSERT INTO new_standings
SELECT community, CASE WHEN daily THEN 'daily' ELSE 'channels' END, day, player, points, words, clears, millis FROM standings
UNION ALL SELECT community, 'races', day, player, wins, 0, 0, 0 FROM standings WHERE wins <> 0;
DROP TABLE standings;
ALTER TABLE new_standings RENAME TO standings;
CREATE INDEX standings_by_player ON standings (community, player, leaderboard, day);

ALTER TABLE puzzles ADD COLUMN kind TEXT NOT NULL DEFAULT 'hunt';
UPDATE puzzles SET kind = 'wordfind' WHERE words <> '';
UPDATE puzzles SET kind = 'themed' WHERE words = '' AND theme LIKE '%"hidden":"% %,%"}';
ALTER TABLE puzzles DROP COLUMN warnings;

-- The digest of a built-in list starts with its language's code, and now English's does too.
UPDATE games SET base = 'en:' || base WHERE base IN (SELECT digest FROM word_lists WHERE community = '' AND digest NOT LIKE '%:%');
UPDATE contests SET base = 'en:' || base WHERE base IN (SELECT digest FROM word_lists WHERE community = '' AND digest NOT LIKE '%:%');
UPDATE word_lists SET digest = 'en:' || digest WHERE community = '' AND digest NOT LIKE '%:%';
