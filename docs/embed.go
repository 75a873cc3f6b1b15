// Package docs gives the program those files of the manual that it needs too.
package docs

import _ "embed" // for the directive below

// SlackManifest describes the Slack app, in Socket Mode.
//
//go:embed slack-manifest.json
var SlackManifest []byte
