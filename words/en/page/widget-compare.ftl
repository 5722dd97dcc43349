### The Compare tab.

compare-with = Compare with
compare-ring-and-bully = Ring against Bully: the leader crashes
compare-bully-and-raft = Bully against Raft: a partition
compare-refused = { $rival } cannot run this scenario: { $problem }

## What the two runs share, and what they do not

compare-shared = Both have the same nodes, network and faults, on one clock. Heartbeats are not counted.
compare-own-states = { $rival } starts without the logs and other states that the nodes are given under { $own }.
compare-rival-options = To match this run, { $rival } departs from its defaults: { $options }.
compare-own-options = Only { $own } has { $options }.
compare-own-actions = Actions on its own messages, timers, options or services ({ $count }) apply to { $own } alone.
compare-option-on = “{ $label }” on
compare-option-off = “{ $label }” off
compare-option-set = “{ $label }” at { $value }

## One side

compare-leaders =
    { $count ->
        [0] Leader: { $names }
        [one] Leader: { $names }
       *[other] Leaders: { $names }
    }
compare-time = Time to a leader
compare-violations = Violations
compare-caption = Caption for { $algorithm }
compare-no-winner = No new leader so far.
compare-unchanged = { $node } still leads, and no rival has won.
compare-won = { $node } won { $took } after the start.
compare-won-after = { $node } won { $took } after “{ $cause }”.
