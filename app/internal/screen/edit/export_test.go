package edit

// The messages that the tests look for.
var MsgChanged, MsgFlaws = msgChanged, msgFlaws
