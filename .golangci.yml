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
        # Inside bot, each rule lists all that its packages may import from bot/internal. See docs/architecture.md.
        bot-schedule-touchboard:
          list-mode: lax
          files: ["**/bot/internal/schedule/*.go", "**/bot/internal/touchboard/*.go", "!$test"]
          allow: [wordhunt/bot/internal/text, wordhunt/bot/internal/command, wordhunt/bot/internal/play, wordhunt/bot/internal/community, wordhunt/bot/internal/library, wordhunt/bot/internal/store, wordhunt/bot/internal/search, wordhunt/bot/internal/game, wordhunt/bot/internal/typed, wordhunt/bot/internal/live]
          deny: &higher-in-bot
            - { pkg: wordhunt/bot/internal, desc: "inside bot, a package imports only from the layers below its own" }
        bot-text:
          list-mode: lax
          files: ["**/bot/internal/text/*.go", "!$test"]
          allow: [wordhunt/bot/internal/command, wordhunt/bot/internal/game, wordhunt/bot/internal/typed]
          deny: *higher-in-bot
        bot-command:
          list-mode: lax
          files: ["**/bot/internal/command/*.go", "!$test"]
          allow: [wordhunt/bot/internal/game, wordhunt/bot/internal/typed]
          deny: *higher-in-bot
        bot-play-community:
          list-mode: lax
          files: ["**/bot/internal/play/*.go", "**/bot/internal/community/*.go", "!$test"]
          allow: [wordhunt/bot/internal/library, wordhunt/bot/internal/store, wordhunt/bot/internal/search, wordhunt/bot/internal/game, wordhunt/bot/internal/typed, wordhunt/bot/internal/live]
          deny: *higher-in-bot
        bot-library:
          list-mode: lax
          files: ["**/bot/internal/library/*.go", "!$test"]
          allow: [wordhunt/bot/internal/store, wordhunt/bot/internal/search, wordhunt/bot/internal/game, wordhunt/bot/internal/typed, wordhunt/bot/internal/live]
          deny: *higher-in-bot
        bot-store-search:
          list-mode: lax
          files: ["**/bot/internal/store/*.go", "**/bot/internal/search/*.go", "!$test"]
          allow: [wordhunt/bot/internal/game, wordhunt/bot/internal/typed, wordhunt/bot/internal/live]
          deny: *higher-in-bot
        bot-game:
          list-mode: lax
          files: ["**/bot/internal/game/*.go", "!$test"]
          allow: [wordhunt/bot/internal/typed, wordhunt/bot/internal/live]
          deny: *higher-in-bot
        bot-typed-live:
          list-mode: lax
          files: ["**/bot/internal/typed/*.go", "**/bot/internal/live/*.go", "!$test"]
          deny: *higher-in-bot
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
