package raft

import (
	"os"
	"path/filepath"
	"testing"
)

type (
	fakeNetwork struct{ size int }
	silentEnd   struct{}
	// Each node has an owner of its own, and all share the network.
	pointerEnd struct {
		silentEnd
		owner *int
		net   *fakeNetwork
	}
)

func (silentEnd) Call(string, interface{}, interface{}) bool { return false }

func startAndRestart(ends func() interface{}) {
	for _, me := range []int{0, 1, 0} {
		var peers []*RecordedPeer
		new(RecordedMutex).Record(&peers, ends(), me, nil)
	}
}

// Each run of it makes three clusters, on networks that have no channel.
func TestOtherNetworks(t *testing.T) {
	count := func() int {
		files, _ := filepath.Glob(filepath.Join(os.Getenv("RINGLEADER_RECORD"), "*"))
		return len(files)
	}
	before := count()
	for _, net := range []*fakeNetwork{{2}, {2}} {
		startAndRestart(func() interface{} {
			end := &pointerEnd{owner: new(int), net: net}
			return []*pointerEnd{end, end}
		})
	}
	startAndRestart(func() interface{} { return []silentEnd{{}, {}} })
	if made := count() - before; made != 3 {
		t.Fatalf("%d files", made)
	}
}
