## What an algorithm promises.

claim-one-leader = At most one leader at a time
claim-one-leader-in-term = At most one leader in each term
claim-commits-agree = No two different entries are committed at one index
claim-no-commit-lost = No committed entry is lost
claim-one-value = At most one value is chosen for each slot
claim-one-decree = At most one value is chosen
claim-no-stale-write = No old leader overwrites a newer one
claim-election-ends = Every election ends
claim-all-agree = In the end, all trust one live leader
claim-epoch-never-falls = No term ever falls
claim-done-writes-are-committed = A write is done only once it is committed
breach-uncommitted-write = { $client } was told that its write of { $value } is done, but no node has committed that write.
claim-commits-were-written = Only written values commit, each once
claim-no-step-fails = Every step can be taken

## How a promise was broken. An entry or a value reads like “P3's write”.

several-lead = { $leaders } each believe they lead.
breach-term-won-twice = { $first } and { $second } both won term { $term }.
breach-commit-replaced = { $first } of term { $first_term } was committed as entry { $index }, yet { $second } of term { $second_term } is now committed in its place.
breach-leader-lacks-commit = { $earlier ->
        [0] { $leader } leads term { $term } without entry { $index }, { $entry }, which was committed before the run began.
       *[other] { $leader } leads term { $term } without entry { $index }, { $entry }, which was committed in term { $earlier }.
    }
breach-two-values = Slot { $slot } has two chosen values: { $first } and { $second }.
breach-two-decrees = Two values are chosen: { $first } and { $second }.
value-of-round = { $value } of round { $round }
breach-stale-write = The store let a write from { $writer }'s earlier reign overwrite one from { $newer }'s later reign.
breach-still-going = The election is still going after { $time } ms with no new fault.
breach-stuck = The election is stuck: no result is on its way to { $nodes }.
breach-discord = No fault is left and no node is changing its mind, yet they do not all follow one live leader.
breach-loop = The loop leaves no message or timer waiting, so it can repeat for ever.
breach-loop-outlasts-timers = The messages have come full circle, and no timeout stops them: left to the clock, the election would still be going { $time } ms from now.

## Why it is not known whether every election ends. Each stands after that claim.

undecided-no-election = no election yet
undecided-running = still running
undecided-no-leader = nobody leads now
undecided-no-quorum = not promised without a majority
undecided-no-service = not promised without { $service }
undecided-paused = not promised while { $node } is paused
undecided-cut = not promised across a cut link
undecided-disconnected = not promised while the network is in pieces
undecided-several-lead = several lead for now, which is allowed
undecided-not-agreed = not yet
undecided-agreed-for-now = they do for now
undecided-not-judged = not known, as the run has stopped
undecided-premise-broken = not known, as it rests on a promise that is broken
undecided-until-the-end = not known until the end
undecided-loss = not promised while every message is lost

## Why a run goes no further.

cut-short-steps = The run was stopped at the limit of { $limit } steps.
cut-short-in-flight = The run was stopped at the limit of { $limit } messages in flight.
cut-short-failed-step = The run was stopped by a step that could not be taken.
trace-too-long = the trace is longer than the limit of { $limit } entries; set an earlier `until`

## An assignment's own properties. A claim is a docstring, with its own full stop.

properties-broken = This does not hold: “{ $claim }”
properties-unmet = In the end this does not hold: “{ $claim }”
properties-values = { $node } has { $values }.
properties-variable-lacking = { $node } has no variable `{ $name }`, which the assignment reads in order to judge this: “{ $claim }”
properties-variable-misspelt = It reads the variable `{ $name }`, which the solution does not have.
properties-not-judged = The fault is in the assignment, and not in the program: its `properties` { $complaint }
properties-mistake = has a mistake: { $cause }
properties-mistake-on-line = has a mistake on its line { $line }: { $cause }
properties-none = no function is marked `@always` or `@in_the_end`
properties-no-function = a `def` must come straight after `@always` or `@in_the_end`
properties-named-twice = two properties are called `{ $name }`
properties-no-docstring = `{ $name }` needs a docstring on the line below, as the sentence that students see
properties-end-needed = can be "none" only with an `@in_the_end` function in `properties`, or a program that does nothing would pass
