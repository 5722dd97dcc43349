## Files that cannot be opened as a recording.

recording-at = { $place }: { $cause }
recording-too-large = a recording can be at most { $mebibytes } MiB; record one test at a time
recording-too-many-lines = a recording can have at most { $limit } lines; record one test at a time
recording-too-many-files = a recording can have at most { $limit } files
recording-too-many-nodes = a cluster can have at most { $limit } nodes
recording-too-many-clusters = a recording can have at most { $limit } clusters
recording-no-such-cluster = no cluster is called `{ $name }`; the recording has { $names }
recording-nothing-usable = no event was found in { $files }. { $expected }
recording-file-empty = { $file } is empty
recording-file-not-text = { $file } is not a text file
recording-file-compressed = { $file } is compressed; unpack it first
recording-file-is-array = { $file } is one JSON array; put each event on a line of its own, as `jq -c '.[]'` does
recording-first-flaw = At { $place }, { $cause }.
recording-expected-json-lines = A recording has a JSON object on each line, with `time`, `node` and `event`, such as { $example }.
recording-expected-etcd = Or it is etcd's own log, at the level `info`, with lines such as “{ $example }”.
recording-expected-etcd-trace = Or it is the TLA+ trace of etcd's Raft.

## What is wrong with one line.

recording-etcd-untimed = the line is etcd's, but has no time
recording-etcd-unknown-wording = the line is etcd's, but in a form that is not known
recording-line-cut = the line stops short
recording-line-not-json = the line is not JSON from column { $column } on
recording-key-missing = `{ $key }` is missing
recording-key-must-be = `{ $key }` must be { $wanted }, not { $found }
recording-unknown-event = `{ $event }` is not { $wanted }
recording-wanted-event = one of boot, crash, stop, members, state, send, receive, lost and note
recording-wanted-time = a number of milliseconds
recording-wanted-count = a whole number from 0 up
recording-wanted-node = a whole number from 0 up, or a short text
recording-wanted-nodes = a list of nodes
recording-wanted-terms = a list of each entry's term

## What a recording holds.

recording-summary = { $events } { $events ->
        [one] event
       *[other] events
    } of { $nodes }, over { $duration } ms.
recording-skew = The clocks disagree, so some were put forward, by up to { $skew } ms.
recording-posthumous = { $count ->
        [one] One event is left out, as its node had already been killed.
       *[other] { $count } events are left out, as their nodes had already been killed.
    }
recording-unnamed-cluster = (no name)
recording-nothing-broken = The recording shows no broken rule.{ $unknown ->
        [0] {""}
       *[other] {" "}It lacks the data to judge { $unknown } of the { $rules }.
    }

## Elections. A log's end reads like “entry 3 of term 2”.

recording-log-end = { $index ->
        [0] no entry
       *[other] entry { $index } of term { $term }
    }
recording-no-winner = Nobody is seen to win.
recording-won = { $winners } { $count ->
        [one] won
       *[other] each won
    }{ $leaderless ->
        [0] {""}
       *[other] , after { $at_least ->
            [yes] at least { $leaderless }
           *[no] { $leaderless }
        } ms with no leader
    }.
recording-had-won = { $winner } had won by then. The recording does not show when.
recording-votes-missed = That is a majority, but too few of the votes are seen to reach { $node } while it stood. They may have been lost or late.
recording-votes-arrived = That is a majority, and their votes reached { $node }.
recording-stood = { $count ->
        [0] { $node } stood, and no other node is seen to vote for it.
       *[other] { $node } stood, and { $voters } voted for it.
    }
recording-refused = { $voter } refused { $candidate }: { $reason }.
recording-refused-term = it was already in term { $later }
recording-refused-standing = it had voted for itself
recording-refused-voted = it had voted for { $rival }
recording-refused-log = its own log ends with { $own }, and the candidate's with { $theirs }
recording-refused-unknown = the recording does not show why

## The rules, and how each was broken.

recording-claim-one-vote = A node votes once in a term
recording-claim-terms-rise = No term ever falls
recording-claim-logs-compared = No vote for a log that is behind
recording-claim-majority = Every leader has a majority
recording-claim-commits-wait = No entry is committed too early
recording-breach-two-votes = { $restarted ->
        [yes] { $voter } voted for { $first } in term { $term }, restarted, and voted for { $second } in the same term.
       *[no] { $voter } voted for both { $first } and { $second } in term { $term }.
    }
recording-breach-term-falls = { $restarted ->
        [yes] { $node } had reached term { $from }, but after a restart it is in term { $to }.
       *[no] { $node } went back from term { $from } to term { $to }.
    }
recording-breach-stale-log = { $voter } voted for { $candidate } in term { $term }, though its own log ends with { $own }, and the candidate's with { $theirs }.
recording-breach-outvoted = { $node } leads term { $term }, which takes { $needed } of { $voters } votes, though { $opponents } did not vote for it.
recording-breach-unheard = { $node } leads term { $term }, which takes { $needed } of { $voters } votes, with votes only from { $heard }.
recording-breach-old-term = { $node }, leading term { $term }, committed entry { $index } of term { $entry_term } by counting its copies. A leader may do that only for an entry of its own term.
recording-breach-too-few-copies = { $node } committed entry { $index }, which takes { $needed } of { $voters } copies, when it could know only of those at { $holders }.
recording-breach-replaced = Entry { $index } is committed with term { $first_term } at { $first }, and then with term { $second_term } at { $second }.
recording-breach-not-inherited = { $leader } leads term { $term } without entry { $index } of term { $entry_term }, which { $witness } held to be committed in term { $earlier }.
recording-breach-dropped = { $node } dropped { $entry }, which it had itself held to be committed.
recording-had-dropped = { $node } once had { $entry }, and dropped it.
recording-breach-endless = The last { $count } elections have no winner, though from term { $first } on a majority kept answering the candidates.

## The mistakes in a program that most often break each rule.

recording-hint-two-leaders = Look first at any other broken rule. Then look for a node that wins after its term has moved on.
recording-hint-two-votes = Look for `votedFor` cleared when the term has not risen, or for a vote that is not persisted before the reply.
recording-hint-term-falls = Look for a term taken from a message without comparing it, or for one that is not persisted.
recording-hint-stale-log = Look for lengths compared before last terms, or for a length that ignores the snapshot.
recording-hint-majority = Look for a refusal that is counted, a reply from an earlier term, or a majority of `n/2`.
recording-hint-early-commit = Look for an entry of an earlier term committed by counting, or for `matchIndex` set from the log and not from the request.
recording-hint-lost-entry = Look for a log cut short by a late `AppendEntries`, or for a follower that commits past what the request covered.
recording-hint-endless = Look for `votedFor` kept in a new term, or for timeouts that are not drawn afresh.

## Why a rule cannot be judged. Each stands after that rule's claim.

recording-lacks-leaders = no leader's term is recorded
recording-lacks-some-terms = some leaders' terms are uncertain
recording-lacks-terms = no node's term is recorded
recording-lacks-votes = no votes are recorded
recording-lacks-some-votes = not every winner's votes are recorded
recording-lacks-logs = no logs are recorded with the votes
recording-lacks-some-logs = some votes have no logs with them
recording-lacks-commits = no commits are recorded with logs
recording-lacks-replies = replies may be missing
recording-lacks-ending = { $count ->
        [one] the last has no winner yet
       *[other] the last { $count } have no winner yet
    }

## Captions. A $message reads like “VOTE(term 2)”, and a $role like “candidate”.

recording-heading-boot = Start
recording-heading-broken = A rule is broken
recording-heading-crash = Crash
recording-heading-elected = Elected
recording-heading-lost = Lost message
recording-heading-members = Change of members
recording-heading-message = Message
recording-heading-note = Note
recording-heading-stands = Election
recording-heading-state = New state
recording-heading-stop = Shutdown
recording-starts = { $node } starts.
recording-restarts = { $node } restarts.
recording-crashes = { $node } crashes.
recording-stops = { $node } shuts down.
recording-becomes-voter = { $node } becomes a voter.
recording-becomes-learner = { $node } becomes a learner, which has no vote.
recording-is-removed = { $node } is removed from the cluster.
recording-notes = { $node } notes: { $text }
recording-receives = { $node } receives { $message } from { $from }.
recording-sends = { $node } sends { $message } to { $to }.
recording-is-lost = { $message } from { $from } to { $to } is lost, or gets no answer.
recording-somebody = another node
recording-is-now-in-term = { $node } is now { $role } in term { $term }.
recording-is-now = { $node } is now { $role }.
recording-enters = { $node } is now in term { $term }.
recording-votes = { $node } votes for { $candidate }.
recording-forgets-vote = { $node } forgets its vote.
recording-follows = { $node } follows { $leader }.
recording-follows-nobody = { $node } no longer knows of a leader.
recording-drops = { $count ->
        [one] { $node } drops entry { $first }.
       *[other] { $node } drops entries { $first } to { $last }.
    }
recording-log-ends = { $node }'s log now ends with { $end }.
recording-commits = { $node } holds the entries up to { $index } to be committed.
recording-unchanged = { $node } records its state.
recording-source = Recorded at { $place }.
recording-source-with = Recorded at { $place }, with { $extras }.
recording-extra = { $name } = { $value }
recording-field-line = Recorded at
recording-role-unknown = not recorded
recording-role-stopped = stopped
recording-broken-later = broken later on

## From a recording to What if.

recording-what-if-title = From the recording, at { $time } ms
recording-what-if-description = Each node begins in the state that the recording shows. Messages in flight are left out{ $skipped ->
        [0] {""}
       *[other] , and so are the first { $skipped } entries of every log, so entry { $first } of the recording is entry 1 here
    }. From here on, the nodes follow Raft as it is published.
recording-what-if-no-log = { $node }'s log is not known at this instant.
recording-what-if-far-apart = The logs differ too much in length to be shown side by side.
