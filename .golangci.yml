version: "2"
run:
  allow-serial-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    forbidigo:
      forbid:
        - pattern: ^(time\.(Now|Since|Until)|rand\.(N|Int|IntN|Uint64|Shuffle|Perm))$
          msg: the rules and generators read no clock and no global randomness
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: wordhunt/puzzles, desc: imports run main → adapters → bot → puzzles → engine }
            - { pkg: wordhunt/bot, desc: imports run main → adapters → bot → puzzles → engine }
            - { pkg: wordhunt/adapters, desc: imports run main → adapters → bot → puzzles → engine }
            - { pkg: wordhunt/config, desc: only adapters read the configuration }
            - { pkg: os, desc: the engine does no I/O }
            - { pkg: net, desc: the engine does no I/O }
        below-bot:
          files: ["**/engine/**", "**/puzzles/**", "**/config/**"]
          deny:
            - { pkg: wordhunt/bot, desc: imports run main → adapters → bot → puzzles → engine }
            - { pkg: wordhunt/adapters, desc: imports run main → adapters → bot → puzzles → engine }
        read-and-generate:
          files: ["**/puzzles/read/*.go", "**/puzzles/generate/*.go", "!$test"]
          deny:
            - { pkg: wordhunt/puzzles/read$, desc: what read and generate share is in puzzles }
            - { pkg: wordhunt/puzzles/generate$, desc: what read and generate share is in puzzles }
        below-adapters:
          files: ["**/puzzles/**", "**/bot/**"]
          deny:
            - { pkg: wordhunt/adapters, desc: imports run main → adapters → bot → puzzles → engine }
            - { pkg: wordhunt/config$, desc: only adapters read the configuration }
            - { pkg: github.com/bwmarrin/discordgo, desc: only adapters know a platform }
            - { pkg: github.com/slack-go/slack, desc: only adapters know a platform }
        # Inside bot, each rule denies a layer the packages of those above it. See docs/contributing/architecture.md.
        bot-text:
          files: ["**/bot/internal/text/**", "**/bot/internal/schedule/**", "**/bot/internal/play/**", "**/bot/internal/community/**", "**/bot/internal/library/**", "**/bot/internal/store/**", "**/bot/internal/limits/**", "**/bot/internal/search/**", "**/bot/internal/command/**", "**/bot/internal/action/**", "**/bot/internal/access/**", "**/bot/internal/refusal/**", "**/bot/internal/contest/**", "**/bot/internal/game/**", "**/bot/internal/leaderboard/**", "**/bot/internal/dates/**", "**/bot/internal/phrase/**", "**/bot/internal/typed/**", "**/bot/internal/live/**", "!$test"]
          deny:
            - { pkg: wordhunt/bot/internal/jobs, desc: a package imports none from a higher layer }
            - { pkg: wordhunt/bot/internal/touchboard, desc: a package imports none from a higher layer }
        bot-services:
          files: ["**/bot/internal/schedule/**", "**/bot/internal/play/**", "**/bot/internal/community/**", "**/bot/internal/library/**", "**/bot/internal/store/**", "**/bot/internal/limits/**", "**/bot/internal/search/**", "**/bot/internal/command/**", "**/bot/internal/action/**", "**/bot/internal/access/**", "**/bot/internal/refusal/**", "**/bot/internal/contest/**", "**/bot/internal/game/**", "**/bot/internal/leaderboard/**", "**/bot/internal/dates/**", "**/bot/internal/phrase/**", "**/bot/internal/typed/**", "**/bot/internal/live/**", "!$test"]
          deny:
            - { pkg: wordhunt/bot/internal/text, desc: a package imports none from a higher layer }
        bot-library:
          files: ["**/bot/internal/library/**", "**/bot/internal/store/**", "**/bot/internal/limits/**", "**/bot/internal/search/**", "**/bot/internal/command/**", "**/bot/internal/action/**", "**/bot/internal/access/**", "**/bot/internal/refusal/**", "**/bot/internal/contest/**", "**/bot/internal/game/**", "**/bot/internal/leaderboard/**", "**/bot/internal/dates/**", "**/bot/internal/phrase/**", "**/bot/internal/typed/**", "**/bot/internal/live/**", "!$test"]
          deny:
            - { pkg: wordhunt/bot/internal/schedule, desc: a package imports none from a higher layer }
            - { pkg: wordhunt/bot/internal/play, desc: a package imports none from a higher layer }
            - { pkg: wordhunt/bot/internal/community, desc: a package imports none from a higher layer }
        bot-store:
          files: ["**/bot/internal/store/**", "**/bot/internal/limits/**", "**/bot/internal/search/**", "**/bot/internal/command/**", "**/bot/internal/action/**", "**/bot/internal/access/**", "**/bot/internal/refusal/**", "**/bot/internal/contest/**", "**/bot/internal/game/**", "**/bot/internal/leaderboard/**", "**/bot/internal/dates/**", "**/bot/internal/phrase/**", "**/bot/internal/typed/**", "**/bot/internal/live/**", "!$test"]
          deny:
            - { pkg: wordhunt/bot/internal/library, desc: a package imports none from a higher layer }
        bot-command:
          files: ["**/bot/internal/command/**", "**/bot/internal/action/**", "**/bot/internal/access/**", "**/bot/internal/refusal/**", "**/bot/internal/contest/**", "**/bot/internal/game/**", "**/bot/internal/leaderboard/**", "**/bot/internal/dates/**", "**/bot/internal/phrase/**", "**/bot/internal/typed/**", "**/bot/internal/live/**", "!$test"]
          deny:
            - { pkg: wordhunt/bot/internal/store, desc: a package imports none from a higher layer }
            - { pkg: wordhunt/bot/internal/search, desc: a package imports none from a higher layer }
        bot-requests:
          files: ["**/bot/internal/action/**", "**/bot/internal/access/**", "**/bot/internal/refusal/**", "**/bot/internal/contest/**", "**/bot/internal/game/**", "**/bot/internal/leaderboard/**", "**/bot/internal/dates/**", "**/bot/internal/phrase/**", "**/bot/internal/typed/**", "**/bot/internal/live/**", "!$test"]
          deny:
            - { pkg: wordhunt/bot/internal/command, desc: a package imports none from a higher layer }
        bot-rules:
          files: ["**/bot/internal/contest/**", "**/bot/internal/game/**", "**/bot/internal/leaderboard/**", "**/bot/internal/dates/**", "**/bot/internal/phrase/**", "**/bot/internal/typed/**", "**/bot/internal/live/**", "!$test"]
          deny:
            - { pkg: wordhunt/bot/internal/action, desc: a package imports none from a higher layer }
            - { pkg: wordhunt/bot/internal/access, desc: a package imports none from a higher layer }
            - { pkg: wordhunt/bot/internal/refusal, desc: a package imports none from a higher layer }
        bot-values:
          files: ["**/bot/internal/leaderboard/**", "**/bot/internal/dates/**", "**/bot/internal/phrase/**", "**/bot/internal/typed/**", "**/bot/internal/live/**", "!$test"]
          deny:
            - { pkg: wordhunt/bot/internal/contest, desc: a package imports none from a higher layer }
            - { pkg: wordhunt/bot/internal/game, desc: a package imports none from a higher layer }
        bot-rules-have-no-wording:
          files: ["**/bot/internal/game/**", "**/bot/internal/contest/**", "!$test"]
          deny:
            - { pkg: wordhunt/puzzles/locale, desc: the rules tell of events and choose no words }
            - { pkg: wordhunt/bot/internal/phrase, desc: the rules tell of events and choose no words }
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: ^(engine|puzzles)/
      - linters: [forbidigo]
        path: _test\.go$
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [wordhunt]
