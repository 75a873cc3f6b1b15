package slack_test

import (
	"fmt"

	"wordhunt/adapters/internal/platform"
	"wordhunt/adapters/slack"
	"wordhunt/config"
)

// New checks the settings without using the network. Here the two tokens have been swapped.
func ExampleNew() {
	settings := config.Slack{BotToken: "xapp-1-example", AppToken: "xoxb-example"}
	_, err := slack.New(platform.Host{Config: config.Config{Slack: settings}})
	fmt.Println(err)
	// Output: SLACK_BOT_TOKEN must start with xoxb-: copy the Bot User OAuth Token from the app's OAuth & Permissions page
}
