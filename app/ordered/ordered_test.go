package ordered

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
)

// The first job ends only once the third is cancelled, so the test hangs unless the second's failure does that at once.
func TestAFailureCancelsOnlyLaterJobs(t *testing.T) {
	failure := errors.New("the second job fails")
	thirdStarted, thirdCancelled := make(chan struct{}), make(chan struct{})
	work := func(ctx context.Context, _, job int) error {
		switch job {
		case 1:
			<-thirdCancelled
		case 2:
			<-thirdStarted
			return failure
		case 3:
			close(thirdStarted)
			<-ctx.Done()
			close(thirdCancelled)
		default:
			t.Errorf("job %d was started", job)
		}
		return ctx.Err()
	}
	var got []error
	for _, wait := range Run(t.Context(), slices.Values([]int{1, 2, 3, 4, 5}), 3, 5, work) {
		got = append(got, wait())
	}
	if !slices.Equal(got, []error{nil, failure}) {
		t.Errorf("got %v", got)
	}
}

func TestLeavingTheLoopStopsTheWork(t *testing.T) {
	const window = 4
	var started, ended atomic.Int32
	work := func(ctx context.Context, _, job int) error {
		started.Add(1)
		defer ended.Add(1)
		<-ctx.Done()
		return nil
	}
	for range Run(t.Context(), slices.Values(make([]int, 100)), 8, window, work) {
		break
	}
	if started.Load() > window || ended.Load() != started.Load() {
		t.Errorf("%d jobs started, and %d ended", started.Load(), ended.Load())
	}
}
