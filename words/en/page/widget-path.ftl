### A path of levels.

path = The path
path-level = Level
path-place = Level { $number } of { $count }
path-untitled = Level { $number }
path-tally = { $won } of { $count } levels won
path-won = won
path-par = par { $par }
path-at-par = ★ par { $par }

## A level's card. Par is the fewest actions that meet the goal.

path-par-is = Par, the fewest that can do it, is { $par }.
path-goal-assignment = Edit the program until Check passes.
path-to-editor = Go to the editor
path-bring-program = Bring my program from “{ $title }”
path-goal-quiz = Answer every question in the Quiz tab correctly.
path-goal-ending = Play the run to its end.
path-level-won = Level won.
path-level-won-in = Level won. Your best is { $best }, and par is { $par }.
path-next = Next: { $title }
path-finish = Finish the path

## The solution.

path-show-solution = Show the solution
path-solution = A solution
path-watching = You are watching, so this does not count.
path-my-turn = Back to my run
path-new-lines = The lines that this level adds or changes are marked. If you use it, your own program is kept under “Your saved programs”.
path-use-solution = Put it in the editor

## Whether the goal can still be met.

path-ask = Is it still possible from here?
path-searching = Trying your actions…
path-yes = { $count ->
        [0] Yes. You need do nothing more: play the run to its end, or check it.
        [one] Yes, with one more action.
       *[other] Yes, with { $count } more actions.
    }
path-show-way = Show me
path-no = No. Nothing that you can still do meets the goal. Go Back, or press Reset.
path-unknown = That is not known. None of { NUMBER($attempts) } attempts from here met the goal, but there are others. Going Back may help.

## The ending.

path-finished = You have finished the path: { $count } of { $count } levels.
path-finished-pars = You met par in { $atPar } of the { $counted } that have one.
path-finished-raft = You have broken Raft, and built it. Your program is also an answer to an assignment.
path-sequel = Take it to “Raft's log”

## Progress.

path-kept = Your wins and programs are kept in this browser. A file takes them to another.
path-not-kept = This page cannot store your progress. Save it to a file before you leave.
path-scored = Your course's score says which levels are won. A file carries your programs, and earns no marks.
path-save = Save to a file
path-load = Load a file…
path-forget = Forget my wins
path-forgotten = Your wins are forgotten. Your programs are still here.
path-undo = Undo
path-loaded = { $count ->
        [one] Your work on one level was added.
       *[other] Your work on { $count } levels was added.
    }
path-not-progress = That is not a progress file, or it is damaged. Nothing was changed.
path-too-new = That file is from a later version of Ringleader. Nothing was changed.
path-other-path = That file is for another path. Nothing was changed.
path-too-large = That file is too large to be a progress file. Nothing was changed.
