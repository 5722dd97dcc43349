### A challenge's card.

challenge = Challenge
challenge-goal = Goal:
challenge-allowed = You may { $actions }.
challenge-left = Actions left: { $left } of { $budget }.
challenge-faults = Open the Network tab
challenge-hint = Hint
challenge-name = Your name
challenge-draw = Draw my ring
challenge-not-drawn = No ring was drawn: { $problem }.
challenge-check = Check my run
challenge-link = Link to hand in
challenge-copy = Copy link
challenge-needs-name = First type your name as the class list has it. Your ring is drawn from it.
challenge-no-actions-left = No actions are left. Press Reset to try something else.
challenge-now-act = Act on the run, then play it to its end or check it.
challenge-now-check = Now press Play, or Check my run.
challenge-program-edited = The challenge is judged on the lesson's own program. Undo your changes to it, and run it again.
challenge-solved = ✓ Solved. { $reasons }
challenge-go-on = The goal is not met so far. { $reasons } { $left ->
        [one] You have one more action: take it now, or go Back and take it earlier.
       *[other] You have { $left } more actions: act now, or go Back and act earlier.
    }
challenge-ahead = { $count ->
        [one] One of your actions comes later in the run, and still counts. Acting now replaces it.
       *[other] { $count } of your actions come later in the run, and still count. Acting now replaces them.
    }
challenge-take-back = { $count ->
        [one] Take it back
       *[other] Take them back
    }
challenge-not-solved = ✗ Not yet. { $reasons } Press Reset to try again.

## Each action, as it follows "You may"

action-start = start an election
action-crash = crash a node
action-restart = restart a node
action-pause = pause a node
action-resume = resume a node
action-write = write
action-read = read
action-resend = retry a request
action-transfer = hand over
action-wipe = wipe a disk
action-clock = change a clock
action-join = add a node
action-leave = remove a node
action-partition = wall off nodes with a partition
action-cut = cut a link
action-heal = heal
action-drop = drop a message
action-delay = delay a message
action-duplicate = duplicate a message
action-fire = fire a timer
action-network = change the network
action-options = change the options
action-propose = propose
action-deliver = deliver a message
action-manual = hold the messages
