## The Code tab for a student's program.

bench-editor = Your program, in Python
bench-run = Run
bench-check = Check
bench-search = Find a bug
bench-stop = Stop
bench-open = Open…
bench-download = Download
bench-start-over = Start over
bench-leave-replay = Back to the lesson

## The line under the buttons.

bench-keys = Ctrl+Enter runs it. To leave the editor, press Escape and then Tab.
bench-not-run = Press Run to use your changes.
bench-replay = The picture shows a run that went wrong. Run tries your program on the same one.
bench-starting = Starting Python…
bench-doing-steps = { $done ->
       *[other] Running…
    }
bench-doing-check = Checking… { $done ->
        [one] { $done } check is
       *[other] { $done } checks are
    } done.
bench-doing-search = Searching… { $done } states so far.
bench-mistake = Line { $line }: { $problem }
bench-too-large = That file is larger than the limit of { $kilobytes } KB.
bench-not-kept = This page cannot keep your work. Download it before you leave.
bench-stopped = { $why ->
        [forbidden] This page does not allow Python to run: its policy must allow a frame with an inline script, and a worker from a blob. Download the program and use “ringleader run --program”, or open the simulator on its own page.
        [not-started] Python could not start in this browser: { $problem }
        [hung] The program was stopped: one step took too long. Look for a built-in, such as sum or **, that is given something huge.
        [memory] The program ran out of memory.
        [crashed] The program brought Python down, and was stopped: { $problem }
       *[refused] { $problem }
    }

## What Check and Find a bug say.

bench-notes = Results and help
bench-outdated = You have changed the program since these results.
bench-total = { $passed } of { $count } checks passed.
bench-passed = Passed
bench-failed = Failed
bench-unfinished = Check did not finish, so there is no score.
bench-unproven = Not a proof
bench-search-ended = { $states ->
        [0] This failed before the search began.
        [one] The search ended at this failure, after { $states } state.
       *[other] The search ended at this failure, after { $states } states.
    }
bench-too-large-to-draw = This run is too large for the picture. These are its counts.
bench-count-nodes = Nodes
bench-count-messages = Messages
bench-count-limit = Limit
bench-count = { $count }
bench-watch = Watch
bench-watch-named = Watch: { $name }
bench-assumptions = What the search assumed
bench-not-looked-for = What the search did not look for

## Help, under the editor. Each line on the library follows the code that it explains.

bench-handout = The task
bench-library = What a node can do
bench-library-boot = Runs at time 0, and after each restart.
bench-library-start = Runs when the node is told to start an election.
bench-library-message = Runs when a message of that kind arrives. Its fields come as arguments.
bench-library-timer = Runs when the timer of that name runs out.
bench-library-write = Runs when a client writes to a node that believes it leads.
bench-library-ids = Its own ID, and those that it knows. An assignment may withhold `members`.
bench-library-send = Sends a message to a neighbour, or to the node itself. With `heartbeat=True`, it is counted apart.
bench-library-broadcast = Sends it to every neighbour.
bench-library-set-timer = A timer takes milliseconds: one number, or two to draw between.
bench-library-random = A number from 0 to 5.
bench-library-reports = Set these to whom it believes in, its term, and the values that it holds committed. Its own ID as `leader` means that it leads.
bench-library-durable = In the class, this names the variables that survive a crash.
bench-library-print = Adds to the step's caption.

## After Run, on a run that went wrong.

bench-retry = The picture shows your changed program on the run that went wrong.
bench-retry-passes = With your change, “{ $name }” now passes.
bench-retry-fails = With your change, “{ $name }” still fails. { $reason }
bench-retry-not-found = With your change, the search no longer finds a bug. Its extent is below.
bench-retry-found = With your change, the search still finds a bug. { $reason }

## After Download, in a frame.

bench-no-file = If no file came, this page blocks downloads. Copy the text into a file instead.
bench-text = The text to copy
bench-copy = Copy the text
bench-copied = Copied. Paste it into a file.
bench-not-copied = This page may not use the clipboard. The text is selected: copy it yourself.

## Handing in.

hand-in = Hand in
hand-in-advice = This page sends nothing. Give the link or the file to your instructor, in the way that your course asks.
hand-in-link = Link to hand in
hand-in-copy = Copy the link
hand-in-download = Download the file
hand-in-holds = What you hand in is the text now in the editor, whether or not you have run it.
hand-in-untouched = You have not changed the program that this lesson came with.
hand-in-too-long = Your program is too long for a link. Hand in the file.
hand-in-copied = Copied. Now paste it where your course collects work.
hand-in-selected = This page may not use the clipboard. The link is selected: copy it yourself.
hand-in-file = Now upload the file where your course collects work.
hand-in-outdated = You have changed the program since you took the link or the file. Take it again.

## Saved programs.

bench-bring-back = Bring back my work
saved-programs = Your saved programs
saved-earlier = Earlier version { $number } of this one
saved-untitled = A program from another lesson
saved-lines = { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }
saved-open = Open its lesson
saved-use = Put in the editor
saved-delete = Delete
saved-undelete = Undo Delete
# A button's spoken name. $action is one of the three above.
saved-action = { $action }: { $name }
