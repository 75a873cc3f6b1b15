package chat

// Reply is the bot's answer to a Request: an UploadPrompt, a Form, or one message or more.
type Reply struct {
	// Messages go out in order. If the first is private, what was typed must stay private too.
	Messages []Message
	// Prompt asks the adapter to collect an admin's files in its platform's way.
	Prompt *UploadPrompt
	// Form answers a press by asking for a line of text. Messages then says how to type it instead,
	// for an adapter that has no forms.
	Form *Form
	// Language is the code of the language that the reply is in, for whatever the adapter adds to it.
	Language string
}

// Form has one text field. Its submission is a Request with the form's ID as Button, and the field as Text.
// The reply to that may Replace the message whose button opened the form.
type Form struct {
	// ID is at most 100 ASCII characters.
	ID string
	// Title, Submit and Cancel are at most 24 characters, Label 45, and Placeholder 100.
	Title, Submit, Cancel, Label, Placeholder string
	// MaxLength is the most characters that the field takes.
	MaxLength int
}

// UploadPrompt answers "upload", "upload dictionary" and "upload theme".
type UploadPrompt struct {
	Dictionary, Theme bool
	// Arguments is whatever was typed after those words.
	Arguments string
}

// Message is seen by the whole channel, or by the sender alone.
type Message struct {
	Public  bool
	Blocks  []Block
	Buttons []Button
	Picture *Picture
	// File is for the sender to download. Only a private message has one.
	File *Attachment

	// Replace rewrites the message that was pressed, and posts nothing. Only a reply's first message has it.
	// If the text needs several of the platform's messages, it is sent as if Replace were false.
	Replace bool
	// Posted, if set, is called with the id of this public message once it is in the channel, provided
	// that it is one message and that the bot can edit it later. It does not block.
	Posted func(MessageID)
	// Editable asks for a message that the bot can edit later, where a plain reply is not one.
	// If the platform refuses that, it goes out as a plain reply.
	Editable bool
	// Incidental marks an Editable message of which the sender needs no note, whichever way it goes out.
	Incidental bool
	// Nonce is the same in every attempt at one unprompted post, and is at most 20 ASCII characters. See Platform.Deduplicates.
	Nonce string
}

// MessageID is whatever an adapter needs, besides the channel, to edit a message.
type MessageID string

// Attachment is a file that the bot made.
type Attachment struct {
	// Name has only letters, digits, hyphens and the dot before its extension.
	Name, ContentType string
	Content           []byte
}

// Block is a Line or a Grid. Each starts on a new line.
type Block interface{ block() }

// Line is a run of text without line breaks. An empty one is a blank line.
type Line []Span

// Grid is monospace text. Split over several messages, each part repeats the ruler.
// It holds only letters, digits, underscores and spaces, and on a right-to-left board the direction mark U+200E.
type Grid struct {
	Ruler []string
	Rows  []string
}

func (Line) block() {}
func (Grid) block() {}

// Span is a piece of a line. Its text may come from a user, and must be shown as it is:
// it never pings, links or acts as markup.
type Span struct {
	Style Style
	Text  string
	// Name is a Mention's display name, as of that player's last command. It is empty where none is stored.
	Name string
	// Time, in Unix seconds, is set if Text is a time of day. A platform that can shows it in the reader's own zone.
	Time int64
	// Dated is set if that Text has the date too.
	Dated bool
}

// Style says how a Span looks.
type Style int

// The styles. A Mention's text is a User, to be shown by name without a ping.
// A RoleMention's is a Role, and a ChannelMention's a Channel, to be shown likewise.
const (
	Plain Style = iota
	Bold
	Code
	Mention
	RoleMention
	ChannelMention
)

// Button comes back as Request.Button when pressed. Its ID is at most 100 ASCII characters.
type Button struct {
	// Label is at most 75 characters.
	Label, ID string
	// URL, in place of ID, makes it a link. It may be a secret, and is then only on a private message.
	URL string
	// Primary marks the button that most players want.
	Primary bool
}

// Picture is a PNG with a description for those who cannot see it.
type Picture struct {
	PNG []byte
	Alt string
	// Optional pictures are left out silently where the platform refuses them.
	// For the others the sender is told why.
	Optional bool
}

// Private makes a reply of one plain line for the sender alone.
func Private(text string) Reply {
	return Reply{Messages: []Message{{Blocks: []Block{Line{{Text: text}}}}}}
}
