package session

// UndoPlace names the workspace on screen, and returns how many steps lie before its cursor.
func (s *Session) UndoPlace() (workspace string, steps int) {
	return s.workspaceOf(s.Doc()), s.current.cursor
}

// UndoChangesScreen reports whether the step that Undo would take back opened another screen.
func (s *Session) UndoChangesScreen() bool { return s.current.steps[s.current.cursor].changesScreen }

// IsTyping reports whether a keystroke would join the last step.
func (s *Session) IsTyping() bool { return s.typing != "" }

// HasPendingLink reports whether the address holds a link that has not opened.
func (s *Session) HasPendingLink() bool { return s.history.pendingLink.OK }
