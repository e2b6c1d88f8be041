package puzzle

// The messages that tests look for, so that rewording one breaks none.
var (
	MsgPastDay    = msgPastDay
	MsgResultWith = msgResultWith
)
