package doctor

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode"

	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/adapters/slack"
)

var labels = map[diagnosis.Status]string{diagnosis.OK: "ok", diagnosis.Unknown: "unknown", diagnosis.Warning: "warning", diagnosis.Fault: "FAULT"}

// Report is what Examine found.
type Report struct {
	findings  []diagnosis.Finding
	nextSteps string
	redactor  *strings.Replacer
}

// add keeps a finding as one line, without secrets or the control characters that a server's answer might hold.
func (r *Report) add(finding diagnosis.Finding) {
	words := strings.FieldsFunc(r.redactor.Replace(finding.Text), func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) })
	finding.Text = strings.Join(words, " ")
	r.findings = append(r.findings, finding)
}

func (r Report) count(status diagnosis.Status) (n int) {
	for _, finding := range r.findings {
		if finding.Status == status {
			n++
		}
	}
	return n
}

// HasFault says whether anything has to be mended.
func (r Report) HasFault() bool { return r.count(diagnosis.Fault) > 0 }

// String gives a line for each finding, and then the totals or the next steps.
func (r Report) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, finding := range r.findings {
		fmt.Fprintf(table, "%s\t%s\t%s\n", labels[finding.Status], finding.Subject, finding.Text)
	}
	_ = table.Flush() // a Builder takes every write
	if r.nextSteps != "" {
		return text.String() + "\n" + r.nextSteps
	}
	fmt.Fprintf(&text, "\nFaults: %d. Warnings: %d. Could not be checked: %d.\n", r.count(diagnosis.Fault), r.count(diagnosis.Warning), r.count(diagnosis.Unknown))
	return text.String()
}

func firstSteps(command string) string {
	return `To play now, with no set-up, run “wordhunt web” or “wordhunt chat”.

For Discord:
  1. Choose New Application at https://discord.com/developers/applications
  2. On its Bot page, choose Reset Token.
  3. Set DISCORD_TOKEN=the-token in a file named .env, in this folder. If the name stands there twice, the last line counts.

For Slack:
  1. Create the app with the link at the end.
  2. On its Basic Information page, generate an app-level token with the scope connections:write.
  3. On its OAuth & Permissions page, install it, and copy the Bot User OAuth Token.
  4. Put the lines SLACK_APP_TOKEN=xapp-… and SLACK_BOT_TOKEN=xoxb-… in a file named .env, in this folder.

Then run “wordhunt doctor” again, which gives Discord's invite link, and start the bot with “wordhunt serve”.

This link creates the Slack app:
` + slack.NewAppURL(command) + "\n"
}
