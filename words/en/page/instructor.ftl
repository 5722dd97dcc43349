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
editor-behind = This text does not hold what you typed in { $fields }.
editor-at-line = Line { $line }: { $cause }
editor-go-to-line = Go to line { $line }
editor-crowded = The picture holds up to { $most } nodes.
editor-astray = { $count ->
        [one] The run has changed, and { $captions } is no longer on the step that it was written for.
       *[other] The run has changed, and { $captions } are no longer on the steps that they were written for.
    }
editor-stranded = { $count ->
        [one] The step for { $captions } no longer happens. Reword it, remove it, or leave it where it is.
       *[other] The steps for { $captions } no longer happen. Reword them, remove them, or leave them where they are.
    }
editor-return-captions = Put captions back on their steps
editor-accept-captions = Leave captions where they are

## The form

form-waiting = The form waits until the error in the text is mended.
form-not-saved = Not saved yet: { $problem }
form-not-changed = Not changed: { $problem }
form-field-not-saved = the field “{ $field }” is not saved yet. { $problem }
form-of-question = { $label }, in question { $number }
form-discard = Discard
form-discard-field = Discard what was typed in “{ $field }”
form-wanted-number = Type a number of up to 15 digits, with a point and no comma, such as 2.5.
form-wanted-whole = Type a whole number, in digits alone.
form-wanted-count = Type a whole number such as 14, or a range such as 10–14.
form-wanted-leaders = Name everyone who must lead, such as P4, or P4 and P5, or type nobody. A goal cannot offer a choice of leaders.
# The words that may be typed in a range, as in "10 to 14", and in a list, as in "P4 and P5".
form-to = to
form-and = and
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
form-bare-stop = the stop at { $time }
form-captions-first = Some captions have left their steps. First put them back, or leave them where they are.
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
form-personal-astray = { $count ->
        [one] Each student gets a different run, so { $captions } will not stay on its step. Move it to a scripted step, or do not shuffle the ring.
       *[other] Each student gets a different run, so { $captions } will not stay on their steps. Move them to scripted steps, or do not shuffle the ring.
    }

form-questions-about = They appear in the Quiz tab.
form-built-in-questions = Also ask the algorithm's built-in questions
form-question = Question { $number }
form-question-add = Add a question
form-question-remove = Remove this question
form-question-up = Move up
form-question-down = Move down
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
form-kind-changed = The kind of answer was changed. What you had for the other kinds is kept.
form-computed = The answer follows the lesson's run. It is now: { $key }.
form-computing = The answer follows the lesson's run. Running its program…
form-not-computed = The answer follows the lesson's run, and is not known. { $problem }
form-number = The right number
form-tolerance = Give or take
form-choices-one = The choices. Mark the right one.
form-choices-all = The choices. Tick all that are right.
form-choices-full = A question has at most { $most } choices.
form-right = The right choices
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
