// Package doctor checks a set-up without changing it, and tells its host how to mend what is wrong.
package doctor

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"wordhunt/adapters/discord"
	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/adapters/slack"
	"wordhunt/config"
)

// timeLimit bounds each group of checks. The groups run side by side.
const timeLimit = 15 * time.Second

const settingsCheck diagnosis.Subject = "Settings"

// Examine loads the settings as config.Load does, and makes every check that they call for.
func Examine(ctx context.Context, environ []string, dotenvPath string) Report {
	c, warnings, err := config.Load(environ, dotenvPath)
	report := Report{redactor: c.Redactor()}
	for _, warning := range warnings {
		report.add(settingsCheck.Found(diagnosis.Warning, "%s", warning))
	}
	switch {
	case err != nil:
		for fault := range strings.Lines(err.Error()) {
			report.add(settingsCheck.Found(diagnosis.Fault, "%s", fault))
		}
		report.add(diagnosis.Subject("The rest").Found(diagnosis.Unknown, "it can be checked once the settings are mended, in %s or the environment", dotenvPath))
		return report
	case c.Discord.Enabled() || c.Slack.Enabled():
		report.add(settingsCheck.Found(diagnosis.OK, "they are complete and well formed"))
	default:
		report.add(settingsCheck.Found(diagnosis.Fault, "neither Discord nor Slack is set up, in %s or the environment: see the steps below", dotenvPath))
		report.nextSteps = firstSteps(c.Command)
	}

	findings := runChecks(ctx, c)
	running := slices.ContainsFunc(findings, func(f diagnosis.Finding) bool { return f.Subject == string(portCheck) && f.Status == diagnosis.OK })
	for _, finding := range findings {
		report.add(settle(finding, running))
	}
	return report
}

type check func(context.Context, config.Config) []diagnosis.Finding

func runChecks(ctx context.Context, c config.Config) []diagnosis.Finding {
	groups := []struct {
		subject diagnosis.Subject
		applies bool
		run     check
	}{
		{databaseCheck, true, checkDatabase},
		{puzzlesCheck, c.PuzzleDir != "", checkPuzzleDir},
		{certificatesCheck, c.HTTPS.Addr != "", checkCertDir},
		{"Discord", c.Discord.Enabled(), discord.Diagnose},
		{"Slack", c.Slack.Enabled(), slack.Diagnose},
		{portCheck, true, checkPorts},
		{boardCheck, true, checkPublicURL},
	}
	results := make([][]diagnosis.Finding, len(groups))
	var running sync.WaitGroup
	for i, group := range groups {
		if group.applies {
			running.Go(func() { results[i] = runInTime(ctx, c, group.subject, group.run) })
		}
	}
	running.Wait()
	return slices.Concat(results...)
}

// runInTime walks away from a check that outlasts its context, as a read from a stalled disk would.
func runInTime(ctx context.Context, c config.Config, subject diagnosis.Subject, run check) []diagnosis.Finding {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	done := make(chan []diagnosis.Finding, 1)
	go func() { done <- run(ctx, c) }()
	select {
	case findings := <-done:
		return findings
	case <-time.After(timeLimit + time.Second):
		return []diagnosis.Finding{subject.Found(diagnosis.Fault, "the check did not end within %v: look for a stalled disk or network", timeLimit)}
	}
}

// settle decides what an unanswered request means, given whether the bot is running. It leaves other findings alone.
func settle(finding diagnosis.Finding, running bool) diagnosis.Finding {
	subject := diagnosis.Subject(finding.Subject)
	switch {
	case finding.Status != diagnosis.Unanswered:
		return finding
	case running:
		return subject.Found(diagnosis.Fault, "%s: check the DNS record, the firewall and the proxy. Some routers fail this only from inside, so try it from a phone too", finding.Text)
	}
	return subject.Found(diagnosis.Unknown, "%s, as expected while the bot is not running: start it, and check again", finding.Text)
}
