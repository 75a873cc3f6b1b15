// Package chat is what the bot and the platform adapters say to each other.
// It carries structure only: markup, escaping and size limits belong to the adapters.
package chat

import (
	"context"
	"io"
	"time"
)

// Community is "PLATFORM:ID": a Discord server or DM, a Slack workspace or organisation, or the terminal.
type Community string

// Channel is the platform's id of a channel, thread or DM.
type Channel string

// User is the platform's id of a person.
type User string

// Role is the platform's id of a group of members.
type Role string

// Member is what a platform says of a person in a community.
type Member struct {
	IsAdmin bool
	Roles   []Role
}

// Request is one typed command, pressed button or upload.
type Request struct {
	// ID is the same when the platform delivers the request again. If empty, repeats are not looked for.
	ID        string
	Community Community
	Channel   Channel
	User      User
	// Parent is the channel of which Channel is a thread, or empty.
	Parent Channel
	// ChannelName is set if the platform sends it with the request.
	ChannelName string
	// Roles are the sender's, on a platform that has them.
	Roles []Role
	// UserName is the sender's display name, if the adapter knows it without asking the platform.
	UserName string
	// Received is when the platform's clock for an answer began; searches are cut to fit it.
	Received time.Time

	// Text is what was typed after the command's name, with the platform's escapes decoded.
	// A mention of a person is written <@USER>, one of a role <@&ROLE>, and one of a channel <#CHANNEL>.
	Text string
	// Button is the ID of the Button that was pressed, in place of Text, or of the Form that Text was typed into.
	Button string
	// Upload carries files, in place of Text.
	Upload *Upload
	// TextOnly is set by an adapter that shows no buttons, so that no reply speaks of one.
	TextOnly bool

	// IsAdmin is asked only when it matters, since it may cost a call to the platform. Nil means no.
	// Its error is shown to the sender. After one, change nothing: the adapter may send the request again.
	IsAdmin func(context.Context) (bool, error)
	// IsOwner is asked in place of IsAdmin before erasing others' data, since an admin of one Slack
	// workspace does not speak for its whole organisation. Nil means that IsAdmin decides.
	IsOwner func(context.Context) (bool, error)
	// LookUp asks the platform about another member of the community. Nil means that it cannot say.
	LookUp func(context.Context, User) (Member, error)
	// CheckPosting gives advice for an admin if the bot cannot post unprompted in the channel,
	// and otherwise "". Nil means that it can.
	CheckPosting func(context.Context) string
	// CanPost says whether the bot can post and edit unprompted in the channel, and tells nobody.
	// It is nil where a Message.Posted is called only if the bot can.
	CanPost func(context.Context) bool
}

// Upload is a puzzle, a dictionary or a theme from an admin.
type Upload struct {
	Dictionary, Theme bool
	// Name and Language are optional.
	Name, Language string
	// Files is one file, or a word-find's board and its list.
	Files []File
}

// File is opened only once the sender is known to be an admin, and is read up to a limit.
type File struct {
	Name string
	// Open's error, and the reader's, are shown to the sender: they must hold no secret.
	Open func(context.Context) (io.ReadCloser, error)
}
