### The picture, its buttons and its legend.

## Words drawn on the canvas. They have room for about eight letters.

node-leader-word = leader
node-crashed-word = crashed
# Votes so far, of those that it needs.
tally = { $count } of { $needed }
client = Client
write =
    { $outcome ->
        [waiting] { $node }: waiting
        [done] { $node }: done
        [refused] { $node }: refused
       *[unknown] { $node }: unsure
    }
client-idle = idle
# A client's latest operation. An answered read has a value, or has found the register empty.
client-chip =
    { $kind ->
        [write] write { $value }
       *[read] { $has ->
            [value] read: { $value }
            [empty] read: empty
           *[nothing] read
        }
    }

## The same, for screen readers

picture = The nodes
tally-spoken = { $node } has { $count } of the { $needed } that it needs, from { $nodes }.
tally-spoken-refusals = { $node } was refused by { $nodes }.
# Each cell is a heading and what stands under it, such as “Promised 3”.
row-spoken = { $node }: { $cells }.
suspects-spoken = { $node } suspects { $nodes }.
write-spoken =
    { $outcome ->
        [waiting] The client waits for its write to { $node }.
        [done] The client’s write to { $node } is done.
        [refused] The client’s write to { $node } was refused.
       *[unknown] The client cannot tell whether its write to { $node } will take effect.
    }
# $what reads like “write x”.
client-spoken =
    { $outcome ->
        [waiting] { $client }, { $what }, at { $node }: waiting.
        [done] { $client }, { $what }, at { $node }: done.
        [refused] { $client }, { $what }, at { $node }: refused.
       *[unsure] { $client }, { $what }, at { $node }: no answer.
    }

## The buttons over the canvas

picture-inspect = Inspect { $message }
picture-deliver = Deliver { $message }
picture-crash = Crash { $node }
picture-crash-hint =
    { $menu ->
        [true] { $description } Click to crash it, or right-click for more.
       *[false] { $description } Click to crash it.
    }
picture-restart = Restart { $node }
picture-restart-hint =
    { $menu ->
        [true] { $description } Click to restart it, or right-click for more.
       *[false] { $description } Click to restart it.
    }
picture-start = Start election from { $node }
picture-propose = Propose from { $node }
picture-menu = Menu of { $node }
client-write = Send a write to { $node }
client-menu = Read or write as client { $client }
client-no-leader = No leader can take a write

## Proposals

by-hand = Deliver by hand
by-hand-hint = Click a message to deliver it.
by-hand-waiting = Waiting messages
menu-propose = Propose a value…
proposal-value = Value
proposal-ballot = Ballot
# It stands in the empty box for a ballot, which has room for about six letters.
proposal-next = next

## Faults

faults = Faults
faults-cut = Cut a link…
faults-wall = Wall off nodes…
faults-edges = Add or remove links…
faults-node = Act on a node…
faults-heal = Heal the network
faults-none = Nothing applies just now
menu-write = Write to { $node }
menu-write-store = Make { $node } write to the store
menu-write-value = Write “{ $value }” to { $node }
menu-read = Read from { $node }
menu-resend = Retry at { $node }
menu-ask = Ask any node…
menu-pause = Pause { $node }
menu-resume = Resume { $node }
menu-fire = Fire its next timer
menu-cut = Cut its link to…
menu-wall = Wall it off…
menu-leave = Remove { $node }
tool-node = Choose a node.
tool-ask = Which node does { $client } ask?
tool-ask-retry = Keep trying
tool-wall = Choose the nodes to wall off.
tool-wall-build = Build the wall
tool-cut = Choose a link, or the sender and then the receiver.
tool-cut-to = Cut the link from { $node } to which node?
tool-cut-both = Both ways
tool-cut-between = Cut the link between { $from } and { $to }
tool-cut-from = Cut the link from { $from } to { $to }
tool-edge = Choose two nodes to link or unlink. The run starts again.
tool-edge-to = Link { $node } to which node, or unlink it from which?
tool-edge-refused = That would leave the network in pieces. Choose two other nodes.
tool-done = Done
tool-cancel = Cancel

## The legend

legend = Legend
legend-more = More
legend-less = Less
legend-start = Start an election
legend-propose = Propose a value
legend-electing = In an election
legend-leader = Leader
legend-belief = Believes { $node } leads
legend-mistaken = Wrong belief
legend-timer = Timer
legend-crashed = Crashed
legend-disk = Kept on disk
legend-wall = Partition
legend-cut = Cut link
legend-paused = Paused
legend-heartbeat = Heartbeat
legend-store = Takes the leader’s writes
