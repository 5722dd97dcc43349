## Checks that passed.

check-runs-passed = { $runs ->
        [one] The run went as it must.
       *[other] All { $runs } runs went as they must.
    }
check-search-complete = No schedule within the search's bounds breaks a promise ({ $states } states).
check-search-partial = The search stopped after { $states } states, with nothing wrong so far. It did not try every schedule.
check-messages-aside = Messages were not counted, as an earlier check has failed for them.
check-pure-name = Every step is pure
check-pure-alone = Pass another check first. This one then tests that the same input gets the same reply.
check-pure-passed = Asked again in another order, a fresh copy of the program gave the same replies.

## Why a check failed.

flaw-in-the-end = The nodes do not end with the right leader.
flaw-late = The nodes have not agreed on the right leader { $within } ms after the start or the last fault.
flaw-time-is-up = The time is up, { $within } ms after the start or the last fault.
flaw-all-must-name = Every live node must name the same leader.
flaw-nobody-named = No node names any leader.
flaw-some-name = { $nodes } { $count ->
        [one] names
       *[other] name
    } { $leader }.
flaw-some-name-nobody = { $nodes } { $count ->
        [one] names
       *[other] name
    } nobody.
flaw-dead-leader = All name { $leader }, which is not a live node.
flaw-not-highest = All name { $leader }, but the highest live ID is { $highest }.
flaw-not-lowest = All name { $leader }, but the lowest live ID is { $lowest }.
flaw-no-majority = A leader needs a majority. { $node } leads in term { $epoch }, but has heard from only { $count } of the { $members } nodes, itself included, since they learnt of that term.
flaw-follows-old-leader = A node must not follow a leader of an earlier term. { $node } is in term { $epoch }, yet follows { $leader } on a message from term { $old }.
flaw-minority-leads = A leader needs a majority. { $node } has come to lead while it can reach no majority.
story-deposed-leader = Only the leader that was just deposed has the last write, so only it can win.
story-hopeless-candidate = Only { $heir } has the last write, so only it can win. Requests from { $behind } keep coming, and must not keep it from standing.
flaw-unsteady = All had agreed on { $leader }, but at { $time } ms { $node } gave it up, with no new fault.
flaw-uncommitted = { $value } was written to the settled leader { $leader }, but { $within } ms later { $node } has not committed it.
flaw-unanswered = All have agreed on { $leader }, but { $within } ms later { $read ->
        [yes] { $client }'s read
       *[no] { $client }'s write
    } is not done. It last asked { $node }. The leader must answer every request, even a repeat, and any other node must answer or refuse.
flaw-too-many = It took { $count } messages, and the limit for n = { $nodes } is { $limit }.
flaw-far-too-many = The messages do not stop in time: { $count } have been sent so far, and the limit for n = { $nodes } is { $limit }.
flaw-endless = The messages do not stop: { $count } have been sent by { $time } ms.

## `[assignment]` in a scenario file.

check-no-assignment = this is not an assignment: it has no [assignment] table. `ringleader list --programs` shows the built-in ones
check-none-listed = must list at least one check
check-unknown-word = `{ $typed }` is not a choice here
check-unknown-name = there is no check `{ $typed }`
check-sizes-with-nodes = cannot go with `nodes`, `edges` or `events`, which name particular nodes
check-sizes-need-graphs = needs `graphs` too, unless the network has a `shape`
check-faults-with-explore = cannot go with `explore`, which adds faults of its own
check-ids-need-sizes = needs `sizes` too
check-memory-needs-explore = needs `explore` too
check-story-alone = cannot go with `faults` or `explore`, as it has faults of its own
check-needs-clients = has clients, and so needs `stale-read` or `applied-twice` among the `promises` in [program]
check-story-needs-within = needs `within` in [assignment]

## The command line.

check-result = { $passed ->
        [yes] pass
       *[no] FAIL
    }{"  "}{ $name }
check-total = { $passed } of { $count } checks passed, for a score of { $percent }%.
check-replays-hint = Add --replays FOLDER to keep each failure as a run that you can step through.
check-replays-written = Each failure is a scenario file in { $folder }, for `ringleader run` or the page.
