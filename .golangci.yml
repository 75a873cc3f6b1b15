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
        below-adapters:
          files: ["**/puzzles/**", "**/bot/**"]
          deny:
            - { pkg: wordhunt/adapters, desc: imports run main → adapters → bot → puzzles → engine }
            - { pkg: wordhunt/config$, desc: only adapters read the configuration }
            - { pkg: github.com/bwmarrin/discordgo, desc: only adapters know a platform }
            - { pkg: github.com/slack-go/slack, desc: only adapters know a platform }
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
