### The simulator's default view.

## Names and amounts

node-name = P{ $id }
node-count = { $count } nodes
service-lock = Lock
service-store = Store
time = { $time } ms
message-route = { $label } from { $from } to { $to }
own-run = Your own run
close = Close

## The top bar

menu-algorithm = Algorithm
menu-scenario = Scenario
menu-language = Language
language-missing = That language is not available here: the file { $file } is missing from this site.
menu-own = Your course
menu-built-in = Built in
menu-detection = Detect failures
share = Share
lecture-enter = Full screen
lecture-leave = Leave full screen
lecture-by-stops = Clicker goes to the next stop
lecture-hide-future = Hide the future

## Moving through a run

transport-reset = Reset
transport-back = Back
transport-play = Play
transport-pause = Pause
transport-step = Step
transport-next-stop = Next stop
speed = Speed
speed-factor = { $factor }×
scrubber = Position in the run
scrubber-value = { $time } of { $end }
scrubber-mark = { $time }: { $label }

## The counters, and what the nodes believe

counter-leaders =
    { $count ->
        [0] Leader
        [one] Leader
       *[other] Leaders
    }
counter-chosen = Chosen
counter-messages = Messages
counter-rounds = Rounds
counter-time = Time
leader-none = none
chosen-none = nothing
beliefs-all-down = Every node is down.
beliefs-old-leaders =
    { $count ->
        [one] { $nodes } is an old leader, which is legal.
       *[other] { $nodes } are old leaders, which is legal.
    }
beliefs-rivals = { $nodes } each believe they lead.
beliefs-deposed = { $nodes } believes that it still leads, wrongly.
beliefs-mistaken =
    { $count ->
        [one] { $nodes } believes in { $believed }, wrongly.
       *[other] { $nodes } believe in { $believed }, wrongly.
    }
beliefs-nobody-knows = No node knows of a leader.
beliefs-unaware =
    { $count ->
        [one] { $nodes } knows of no leader.
       *[other] { $nodes } know of no leader.
    }
beliefs-agreed = Every live node agrees.

## The caption

caption = Caption
hint-begin = Press Step or Play.
hint-quiz = Answer the questions in the Quiz tab.
hint-begin-or-crash = Press Step or Play. Click a node to crash it.
hint-stalled = No node will notice by itself. Press ▶ beside one to start an election.
hint-rest = The run is at rest. Press Reset.
hint-rest-or-crash = The run is at rest. Click a node, or press Reset.
hint-heartbeats = Nothing but heartbeats is left. Press Reset.
hint-heartbeats-or-crash = Nothing but heartbeats is left. Click a node to crash it.
hint-changed = This run now differs from the lesson. Reset brings the lesson back.
lesson-over = End of the lesson.
lesson-over-run-not = End of the lesson, though Step would go on.
recording-over = End of the recording.
lesson-next = Next: { $title }
lesson-of-algorithm = { $algorithm }, { $lesson }

## The monitors. The state of each is spoken before its claim.

monitors = Safety monitors
monitors-broken = Broken promises
monitor-holds = Holds:
monitor-broken = Broken:
monitor-undecided = Undecided:
monitor-reason = { $claim } ({ $reason })
monitor-violation = At { $time }: { $what }

## The log

log = Log
log-rows = Message log
log-tally = Messages sent, by kind
log-heartbeats = heartbeats
log-open = Show all
log-close = Show less
log-earlier = Show earlier
log-no-messages = No messages yet.
log-no-steps = Nothing has happened yet. Every step will be listed here, with the messages that it sends.

## One message

inspector = Message details
message-sent = Sent
message-due = Due
message-waits = Waits for
message-waits-for = a paused node
message-deliver = Deliver now
message-drop = Drop
message-delay = Delay
message-duplicate = Duplicate

## The tabs

tabs = More views
tab-code = Code
tab-diagram = Diagram
tab-nodes = Nodes
tab-network = Network
tab-what-if = What if
tab-compare = Compare
tab-quiz = Quiz
tab-recording = Recording
tab-practice = Practice

## For screen readers

announce-start = { $title }, at the start.
announce-side = { $algorithm }: { $caption }
announce-undecided = Undecided: { $text }.
announce-at-start = At the start.

## One node in words. $node may be node-with-facts.

node-paused = paused
node-with-facts = { $node } ({ $facts })
node-crashed = { $node } has crashed.
node-stopped = { $node } has shut down.
node-service = { $node } is a service.
node-unaware = { $node } knows of no leader.
node-leads = { $node } believes that it leads.
node-leads-wrongly = { $node } wrongly believes that it leads.
node-follows = { $node } believes that { $leader } leads.
node-follows-wrongly = { $node } wrongly believes that { $leader } leads.

## The picture in words

picture-edge = { $from } to { $to }
picture-edges = Links join { $edges }.
picture-nodes =
    { $count ->
        [one] One node: { $nodes }.
       *[other] { $count } nodes: { $nodes }.
    }
picture-leading = Leading: { $nodes }.
picture-no-leader = Nobody leads.
picture-down = Down: { $nodes }.
picture-split = The network is split: { $sides }.
picture-cut = The link from { $from } to { $to } is cut.
picture-in-flight = In flight: { $messages }.
picture-many-in-flight = In flight: { $count } messages.
