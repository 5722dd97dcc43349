### The Network tab. Each section has a title, and beside it the gist of what it holds.

network-none = None
network-needs-whole-number = { $label } needs a whole number of 0 or more.
network-needs-percent = { $label } needs a number from 0 to 100.

##

network-section-node = One node
network-gist-node = Pause, write, leave, or fire a timer
network-node = Node
network-pause = Pause { $node }
network-resume = Resume { $node }
network-write-log = Write to log
network-write-store = Write to store
network-value = Value (optional)
network-leave = Leave
network-timers = Its timers
network-fire = Fire timer now

##

network-section-links = Partitions and cuts
network-gist-links = Split the network, and heal it
network-apart = Cut off from the rest
network-tick-some = Tick some of the nodes, but not all of them.
network-partition = Partition
network-heal = Heal
network-from = From
network-to = To
network-cut = Cut one way
network-two-ends = Choose two different ends for the link.

##

network-section-message = One message
network-gist-message = Act on it while it is in flight
network-in-flight = In flight
network-none-in-flight = Press Step until a message is in flight.

##

network-section-quality = Every message
network-gist-quality = Delay, loss, copies and order
network-least-delay = Least delay (ms)
network-most-delay = Most delay (ms)
network-lost = Lost (%)
network-duplicated = Duplicated (%)
network-overtake = Messages may overtake

##

network-section-slow = One link
network-gist-slow = Give it a delay of its own
network-sender = Sender
network-receiver = Receiver
network-link-delay = Its delay (ms)
network-both-ways = Both ways
network-set-delay = Set its delay
network-link-takes = { $from } → { $to }: { $delay } ms
network-section-timeouts = A timeout
network-gist-timeouts = Give one node its own
network-whose = Whose
network-own-timeout = Its timeout (ms)
network-set-timeout = Set its timeout
network-node-waits = { $node }: { $timeout } ms
network-timeouts-hint = The run is played again, as if the node had had it from the start.
network-remove = Remove
network-remove-this = Remove { $what }

##

network-section-operator = Disks and clocks
network-gist-operator = Wipe, drift, or hand over
network-machine = Machine
network-read = Read from it
network-wipe = Wipe its disk while it is down
network-heir = Successor
network-hand-over = Hand over
network-call-off = Call off the handover
network-release = Give the lease back
network-rate = Clock rate (1 is true time)
network-set-clock = Set its clock

##

network-section-join = A new node
network-gist-join = Add one to this run
network-new-id = New ID
network-after = After
network-join = Join
network-full = The picture holds up to { $most } nodes.

##

network-section-setup = A fresh run
network-gist-setup = Start over with other nodes
network-shape = Shape
network-shape-own = Your own
network-shape-name = { $shape ->
        [line] Line
        [ring] Ring
        [star] Star
        [grid] Grid
        [tree] Tree
       *[complete] Complete
    }
network-how-many = How many
network-ids = IDs, clockwise
network-names = Names (optional)
network-start-over = Start over
network-not-an-id = "{ $word }" is not an ID. Type whole numbers, such as 3, 1, 2.
network-repeated-id = { $id } is there twice. Give each node an ID of its own.
network-id-count = Type from 1 to { $most } IDs.

##

network-section-options = Algorithm options
network-gist-options = Timeouts, and rules to change
