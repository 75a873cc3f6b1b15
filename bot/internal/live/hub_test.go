package live

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// counter's value is the number of times that it has been loaded.
type counter struct {
	loads int
	err   error
}

func (c *counter) load() (int, time.Duration, error) {
	c.loads++
	return c.loads, time.Minute, c.err
}

func want(t *testing.T, s *Subscription[string, int], loads int) {
	t.Helper()
	if got, err := s.Value(); got != loads || err != nil {
		t.Errorf("got load %d, %v, want load %d", got, err, loads)
	}
}

func TestChangesCostOneLoadHoweverManyWatchAndNeverWait(t *testing.T) {
	var hub Hub[string, int]
	var c counter
	annWakes, bobWakes, otherWakes := make(chan struct{}, 1), make(chan struct{}, 1), make(chan struct{}, 1)
	ann, bob := hub.Subscribe("a", annWakes, c.load), hub.Subscribe("a", bobWakes, c.load)
	other := hub.Subscribe("b", otherWakes, c.load)
	want(t, ann, 1)
	want(t, bob, 1)
	for range 3 {
		hub.Changed("a")
	}
	if len(annWakes) != 1 || len(bobWakes) != 1 || len(otherWakes) != 0 {
		t.Errorf("the signals are %d, %d and %d", len(annWakes), len(bobWakes), len(otherWakes))
	}
	want(t, bob, 2)
	want(t, ann, 2)
	for _, s := range []*Subscription[string, int]{ann, bob, other} {
		s.Close()
	}
	if len(hub.topics) != 0 {
		t.Errorf("%d topics are left", len(hub.topics))
	}
}

func TestAValueExpiresAndAFailureIsNotKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var hub Hub[string, int]
		c, wakes := counter{err: errors.New("down")}, make(chan struct{}, 1)
		s := hub.Subscribe("a", wakes, c.load)
		defer s.Close()
		if _, err := s.Value(); err == nil {
			t.Error("the failure was lost")
		}
		c.err = nil
		want(t, s, 2)
		began := time.Now()
		if <-wakes; time.Since(began) != time.Minute {
			t.Errorf("woken after %v", time.Since(began))
		}
		want(t, s, 3)
	})
}

func TestASlowLoadDoesNotSetTheLifetimeOfANewerValue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var hub Hub[string, int]
		began, wakes := time.Now(), make(chan struct{}, 1)
		s := hub.Subscribe("a", wakes, func() (int, time.Duration, error) {
			if time.Since(began) > 0 {
				return 2, 5 * time.Second, nil
			}
			time.Sleep(2 * time.Second)
			return 1, time.Minute, nil
		})
		defer s.Close()
		go want(t, s, 1)
		time.Sleep(time.Second)
		hub.Changed("a")
		<-wakes
		want(t, s, 2)
		if <-wakes; time.Since(began) != 6*time.Second {
			t.Errorf("woken after %v", time.Since(began))
		}
	})
}
