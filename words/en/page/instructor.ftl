### "For instructors", and its first step: writing a lesson.

instructor-step = { $number }. { $title }
instructor-write = Write a lesson
instructor-publish = Put it in your course
instructor-mark = Mark the homework
# Makes a sentence of an error's clause.
instructor-sentence = { $cause }.
file-too-large = { $name } was not opened: it is larger than the limit of { $limit } MiB.
file-not-text = { $name } was not opened: it is not UTF-8 text; save it as UTF-8 (from a spreadsheet, as “CSV UTF-8”).

## The list of lessons

author-about = Play a run in the simulator, with any faults you like, and save it here. Your clicks become its script.
author-save = Save as lesson
author-to-simulator = Go to the simulator
author-open = Open a lesson file
author-untitled = Untitled lesson
author-lessons = Your lessons
author-try = Try it as a student
author-download = Download lesson file
author-delete = Delete
author-deleted = { $more ->
        [0] “{ $title }” was deleted.
       *[other] “{ $title }” was deleted, and { $more } before it.
    }
author-undo = Undo
author-kept = This browser keeps your lessons as you type. Download the file: you will need it for marking.
author-not-kept = This browser will not keep your lessons. Download the file: you will need it for marking.
author-changed-elsewhere = This lesson was changed in another tab. You see those changes here.
author-both-kept = This lesson was changed in another tab at the same time. Both versions are now among your lessons.

## The text

editor = Lesson text (TOML)
editor-fine = ✓ No errors.
editor-at-line = Line { $line }: { $cause }
editor-go-to-line = Go to line { $line }
editor-crowded = The picture holds up to { $most } nodes.

## The form

form-waiting = The form waits until the error in the text is mended.
form-not-saved = Not saved yet: { $problem }
form-remove = Remove
form-part-introduction = Introduction
form-part-steps = Captions and stopping points
form-part-challenge = Challenge
form-part-questions = Your own questions
form-part-controls = Controls that students get
form-title = Title
form-description = What students read first

form-steps-about = Your words appear under the simulator's own. Play pauses wherever you tick “Stop here”.
form-more-steps = The run goes on. Caption its later steps in the text.
form-caption = Caption for step { $number }
form-caption-example = Your caption
form-stop = Stop here
form-stop-at = Stop here, at step { $number }
form-step-remove = Remove step { $number }
form-quoted = “{ $caption }”
form-step-removed = { $count ->
        [0] The step was removed. Check that your captions still hold.
        [one] The step was removed. The caption { $captions } went too, as its step no longer happens.
       *[other] The step was removed. The captions { $captions } went too, as their steps no longer happen.
    }

form-challenge-about = Homework that marks itself: a goal, and a few actions to reach it with. Students hand in a link.
form-challenge-add = Add a challenge
form-challenge-remove = Remove the challenge
form-challenge-removed = The challenge was removed.
form-goal = Goal
form-goal-about = Fill in one or more. A student must meet them all.
form-messages = Messages in all
form-messages-example = 14, or 10–14
form-leaders = Leading at the end
form-leaders-example = P4, or nobody
# What to type for an end with no leader. It must agree with the example above.
form-nobody = nobody
form-violation = Promise to break
form-no-violation = None
form-terms = Terms with no leader
form-allow = Students may
form-budget = Most actions allowed
form-hint = Hint, if any
form-personal = Shuffle the ring for each student, from their name
form-personal-about = A copied link then fails. Check that your goal can be met on every order of the ring.

form-questions-about = They appear in the Quiz tab.
form-built-in-questions = Also ask the algorithm's built-in questions
form-question = Question { $number }
form-question-add = Add a question
form-question-remove = Remove this question
form-question-removed = The question was removed.
form-prompt = What you ask
form-explanation = Explanation, shown afterwards
form-kind = Kind of answer
form-kind-one = One of your choices
form-kind-all = All of your choices that apply
form-kind-number = A number
form-kind-messages = From the run: how many messages are sent
form-kind-leaders = From the run: who leads at the end
form-kind-can-win = From the run: who could win an election at the start
form-kind-changed = The kind of answer was changed. Check the right answer.
form-computed = The answer follows the lesson's run. It is now: { $key }.
form-computing = The answer follows the lesson's run. Running its program…
form-not-computed = The answer follows the lesson's run, and is not known. { $problem }
form-number = The right number
form-tolerance = Give or take
form-choices-one = The choices. Mark the right one.
form-choices-all = The choices. Tick all that are right.
form-choices-full = A question has at most { $most } choices.
form-choice = Choice { $number }
form-choice-right = Choice { $number } is right
form-choice-add = Add a choice
form-choice-remove = Remove choice { $number }
form-choice-removed = The choice was removed.
form-choice-is-the-answer = Choice { $number } is the right answer. Mark another as right before you remove it.

form-controls-about = Reset, Play and Step are always there.
form-controls-in-challenge = Reset, Play and Step are always there. The challenge decides which actions students get.
form-actions = Actions
form-tools = Views and tools
form-control = { $name ->
        [back] Back and the scrubber
        [menus] Menus of lessons
        [setup] Choice of nodes
        [share] Share
        [code] Code tab
        [diagram] Diagram tab
        [nodes] Nodes tab
        [what-if] What if tab
        [compare] Compare tab
        [quiz] Quiz tab
        [practice] Practice tab
       *[other] { $name }
    }
