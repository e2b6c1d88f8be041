package messages

import (
	"strings"
	"testing"

	"wallgame/app/internal/checker"
)

func TestEveryMistakeHasTwoSentences(t *testing.T) {
	for _, id := range checker.Mistakes() {
		for _, language := range []Language{English, Korean} {
			if text := Mistakes[id].In(language); strings.Count(text+" ", ". ") != 2 {
				t.Errorf("%s in %s is %q", id, language, text)
			}
		}
	}
	if len(Mistakes) != len(checker.Mistakes()) {
		t.Errorf("%d messages for %d mistakes", len(Mistakes), len(checker.Mistakes()))
	}
}
