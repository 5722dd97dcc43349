// Ringleader's recorder for a Raft lab. MIT licence. It needs only the standard library.
//
// Put this file beside raft.go, and change these lines there, using your own fields' names.
//
// In the struct, in place of the two fields' types. Remove the import of "sync" if it is then unused:
//
//	mu    RecordedMutex
//	peers []*RecordedPeer
//
// In Make, in place of rf.peers = peers:
//
//	defer rf.mu.Record(&rf.peers, peers, me, func() RecordedState {
//		return RecordedState{Term: rf.currentTerm, VotedFor: rf.votedFor, Leader: rf.role == leader, Candidate: rf.role == candidate, Log: rf.log, First: rf.snapshotIndex, FirstTerm: rf.snapshotTerm, Commit: rf.commitIndex}
//	})()
//
// As the first line of each RPC handler:
//
//	defer rf.mu.Handle(args, reply)()
//
// In Kill, if your lab has one:
//
//	rf.mu.Crash()
//
// Then name a folder, run the test that fails, and open its file in Ringleader:
//
//	RINGLEADER_RECORD=recordings go test -count=1 -run TestReElection
//
// Without RINGLEADER_RECORD, nothing is recorded.

package raft

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"log"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"time"
)

// RecordedState is what a node knows. The function that returns it is called with the lock held.
type RecordedState struct {
	Term      int
	VotedFor  int // It is -1 for nobody.
	Leader    bool
	Candidate bool
	Log       interface{} // A slice of entries that have a field Term. Leave it out until you have a log.
	First     int         // The index of Log[0], which matters once snapshots trim the log.
	FirstTerm int         // The snapshot's last term, if Log[0] stands for the snapshot.
	Commit    int         // The index of the last committed entry. The first entry has index 1.
}

// RecordedMutex is a node's lock. Each time it is released, it records the state if that has changed.
type RecordedMutex struct {
	sync.RWMutex
	tape *recordingTape // It is nil if nothing is recorded.
}

// RecordedPeer is the lab's ClientEnd, with each call recorded.
type RecordedPeer struct {
	end interface {
		Call(method string, args interface{}, reply interface{}) bool
	}
	index int
	tape  *recordingTape
}

// Record wraps the lab's peers. Defer its result, so that no state is read until Make has restored it.
func (m *RecordedMutex) Record(wrapped *[]*RecordedPeer, peers interface{}, me int, read func() RecordedState) func() {
	ends := reflect.ValueOf(peers)
	if folder := os.Getenv("RINGLEADER_RECORD"); folder != "" {
		m.tape = openRecordingTape(folder, recordingCluster(ends, me), me)
	}
	*wrapped = make([]*RecordedPeer, ends.Len())
	voters := make([]int, ends.Len())
	for i := range voters {
		peer := &RecordedPeer{index: i, tape: m.tape}
		reflect.ValueOf(&peer.end).Elem().Set(ends.Index(i))
		(*wrapped)[i], voters[i] = peer, i
	}
	if m.tape == nil {
		return func() {}
	}
	m.tape.write("boot", recordingKeys{"voters": voters})
	return func() {
		m.tape.mu.Lock()
		defer m.tape.mu.Unlock()
		m.tape.read = read
	}
}

// Lock also records the state that the node started with.
func (m *RecordedMutex) Lock() {
	m.RWMutex.Lock()
	if m.tape != nil && m.tape.last == nil {
		m.tape.writeState()
	}
}

func (m *RecordedMutex) Unlock() {
	if m.tape != nil {
		m.tape.writeState()
	}
	m.RWMutex.Unlock()
}

// Handle records that a request has arrived. Defer its result, which records the reply.
func (m *RecordedMutex) Handle(args interface{}, reply interface{}) func() {
	if m.tape == nil {
		return func() {}
	}
	kind := recordingLastName(recordingCallers()[1])
	request := recordingRequest(kind, m.tape.node, args)
	m.tape.write("receive", request)
	return func() { m.tape.write("send", recordingReply(request, reply)) }
}

// Crash ends this node's recording. Its goroutines may run on, but nobody hears them.
func (m *RecordedMutex) Crash() {
	if m.tape != nil {
		m.tape.write("crash", nil)
	}
}

// Note adds a line of your own, formatted as by Printf.
func (m *RecordedMutex) Note(format string, values ...interface{}) {
	if m.tape != nil {
		m.tape.write("note", recordingKeys{"text": fmt.Sprintf(format, values...)})
	}
}

func (p *RecordedPeer) Call(method string, args interface{}, reply interface{}) bool {
	if p.tape == nil {
		return p.end.Call(method, args, reply)
	}
	request := recordingRequest(recordingLastName(method), p.index, args)
	request["to"] = p.index
	p.tape.write("send", request)
	if !p.end.Call(method, args, reply) {
		p.tape.write("lost", request)
		return false
	}
	answer := recordingReply(request, reply)
	answer["from"] = p.index
	p.tape.write("receive", answer)
	return true
}

type recordingKeys map[string]interface{}

// A recordingTape takes the lines of one node, from one Make until it is killed.
type recordingTape struct {
	node   int
	common string // The keys that every line ends with.

	// The node's own lock guards these two.
	last    recordingKeys
	lastLog recordingKeys

	mu   sync.Mutex
	file *os.File // It is nil once the node has crashed.
	seq  int
	read func() RecordedState
}

func openRecordingTape(folder string, cluster string, node int) *recordingTape {
	path := filepath.Join(folder, cluster+".jsonl")
	recordingMust(os.MkdirAll(folder, 0777))
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE|os.O_EXCL, 0666)
	if os.IsExist(err) {
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	} else if err == nil {
		fmt.Fprintln(os.Stderr, "Recording to", path)
	}
	recordingMust(err)
	incarnation := strconv.FormatInt(time.Now().UnixNano(), 36)
	common := fmt.Sprintf(`"incarnation":%q,"cluster":%s`, incarnation, recordingJSON(cluster))
	return &recordingTape{node: node, common: common, file: file}
}

// Each line is one write to the end of the file, so that several processes can share it.
func (t *recordingTape) write(event string, keys recordingKeys) {
	own := ""
	if len(keys) > 0 {
		object := recordingJSON(keys)
		own = object[1:len(object)-1] + ","
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.file == nil {
		return
	}
	t.seq++
	micros := time.Now().UnixNano() / 1000
	_, err := fmt.Fprintf(t.file, `{"node":%d,"event":%q,%s"time":%d.%03d,"seq":%d,%s}`+"\n",
		t.node, event, own, micros/1000, micros%1000, t.seq, t.common)
	recordingMust(err)
	if event == "crash" {
		recordingMust(t.file.Close())
		t.file = nil
	}
}

func (t *recordingTape) writeState() {
	t.mu.Lock()
	read := t.read
	t.mu.Unlock()
	if read == nil {
		return
	}
	state, role := read(), "follower"
	if state.Leader {
		role = "leader"
	} else if state.Candidate {
		role = "candidate"
	}
	now := recordingKeys{"role": role, "term": state.Term, "voted_for": state.VotedFor, "commit": state.Commit}
	changes := recordingKeys{}
	// A log can be long, so it is written only when it has changed.
	if entries := recordingLog(state); !reflect.DeepEqual(entries, t.lastLog) {
		t.lastLog = entries
		for key, value := range entries {
			changes[key] = value
		}
	} else if reflect.DeepEqual(now, t.last) {
		return
	}
	t.last = now
	for key, value := range now {
		changes[key] = value
	}
	t.write("state", changes)
}

// The terms are given as one JSON text, which is quick to compare.
func recordingLog(state RecordedState) recordingKeys {
	if state.Log == nil {
		return nil
	}
	entries := reflect.ValueOf(state.Log)
	if entries.Kind() != reflect.Slice {
		log.Fatalf("recorder: Log must be a slice of entries, not %T", state.Log)
	}
	terms, field, first := []byte{}, -1, state.First
	for i := 0; i < entries.Len(); i++ {
		var term int64
		if entry := reflect.Indirect(entries.Index(i)); entry.IsValid() {
			if field < 0 {
				field = recordingTermField(entry.Type())
			}
			term = entry.Field(field).Convert(reflect.TypeOf(term)).Int()
		}
		// What stands for a snapshot often has a term that the program never reads, and that is wrong.
		if i == 0 && (state.First > 1 || state.FirstTerm > 0) {
			term = int64(state.FirstTerm)
		}
		if i == 0 && term <= 0 {
			first++
		} else {
			terms = append(strconv.AppendInt(terms, term, 10), ',')
		}
	}
	keys := recordingKeys{"log": json.RawMessage("[" + strings.TrimSuffix(string(terms), ",") + "]")}
	if first > 1 {
		keys["log_start"] = first - 1
	}
	return keys
}

func recordingTermField(entry reflect.Type) int {
	for i := 0; entry.Kind() == reflect.Struct && i < entry.NumField(); i++ {
		if strings.Contains(strings.ToLower(entry.Field(i).Name), "term") {
			return i
		}
	}
	log.Fatalf("recorder: an entry of Log must have a field Term, and %v has none", entry)
	return -1
}

// The lab's network carries nothing but the arguments, so both ends work out the id from those.
func recordingRequest(kind string, to int, args interface{}) recordingKeys {
	body := recordingBody(reflect.ValueOf(args), recordingKeys{})
	return recordingKeys{"kind": kind, "body": body, "id": recordingHash(kind, to, body)}
}

func recordingReply(request recordingKeys, reply interface{}) recordingKeys {
	body := recordingBody(reflect.ValueOf(reply), recordingKeys{})
	kind, id := fmt.Sprint(request["kind"], "Reply"), recordingHash(request["id"], body)
	return recordingKeys{"kind": kind, "body": body, "id": id, "reply_to": request["id"]}
}

// A body has the fields that are sent. Entries and snapshots are given by their length.
func recordingBody(message reflect.Value, body recordingKeys) recordingKeys {
	message = reflect.Indirect(message)
	for i := 0; message.Kind() == reflect.Struct && i < message.NumField(); i++ {
		field, value := message.Type().Field(i), message.Field(i)
		switch kind := value.Kind(); {
		case field.PkgPath != "":
		case kind == reflect.Struct && field.Anonymous:
			recordingBody(value, body)
		case kind == reflect.Slice || kind == reflect.Map:
			body[field.Name] = value.Len()
		case kind == reflect.String || kind <= reflect.Uint64:
			body[field.Name] = value.Interface()
		}
	}
	return body
}

// Each network that this process has seen, with one of its ends, so that its address is not used again.
var recordingNetworks = struct {
	sync.Mutex
	names map[interface{}]string
	ends  []reflect.Value
	run   string
}{names: map[interface{}]string{}}

// One go test makes many clusters, and restarts their nodes. This gives all the nodes of one the same name.
func recordingCluster(ends reflect.Value, me int) string {
	// A tester that runs each node as a process ends its arguments with the group, the node, the
	// number of nodes, a socket that is the test's own, and a name for each end.
	if at := len(os.Args) - ends.Len() - 4; at > 0 &&
		os.Args[at+1] == strconv.Itoa(me) && os.Args[at+2] == strconv.Itoa(ends.Len()) {
		return "group" + os.Args[at] + "-" + recordingHash(os.Args[at+3])
	}
	test := "cluster"
	for _, caller := range recordingCallers() {
		if match := regexp.MustCompile(`\.(Test\w+)`).FindStringSubmatch(caller); match != nil {
			test = match[1]
		}
	}
	end := reflect.Indirect(ends.Index(me))
	known := &recordingNetworks
	known.Lock()
	defer known.Unlock()
	// Each run of a test has a goroutine of its own. Others that call Make belong to the latest run.
	if stack := string(debug.Stack()); strings.Contains(stack, "testing.tRunner(") {
		known.run = strings.Fields(stack)[1]
	}
	// If the ends do not show their network, each run of a test has one cluster.
	var network interface{} = known.run
	if address := recordingNetwork(end); address != 0 {
		network = address
	}
	if known.names[network] == "" {
		now := time.Now()
		unique := recordingHash(os.Getpid(), now.UnixNano(), len(known.ends))[10:]
		known.names[network] = test + "-" + now.Format("150405") + "-" + unique
		known.ends = append(known.ends, end)
	}
	return known.names[network]
}

// The ends of one network share a channel, or point to the network itself.
func recordingNetwork(end reflect.Value) uintptr {
	for i := 0; end.Kind() == reflect.Struct && i < end.NumField(); i++ {
		field := end.Field(i)
		isNetwork := field.Kind() == reflect.Ptr && strings.Contains(field.Type().Elem().Name(), "Net")
		if isNetwork || field.Kind() == reflect.Chan {
			return field.Pointer()
		}
	}
	return 0
}

// The names of the functions on the stack, from the one that asks.
func recordingCallers() (names []string) {
	counters := make([]uintptr, 32)
	frames := runtime.CallersFrames(counters[:runtime.Callers(2, counters)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		names = append(names, frame.Function)
	}
	return names
}

func recordingLastName(dotted string) string {
	return dotted[strings.LastIndex(dotted, ".")+1:]
}

func recordingHash(values ...interface{}) string {
	hash := fnv.New64a()
	hash.Write([]byte(recordingJSON(values)))
	return fmt.Sprintf("%016x", hash.Sum64())
}

func recordingJSON(value interface{}) string {
	text, err := json.Marshal(value)
	recordingMust(err)
	return string(text)
}

func recordingMust(err error) {
	if err != nil {
		log.Fatalf("recorder: %v", err)
	}
}
