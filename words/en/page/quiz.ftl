### Questions, and the score that goes to a course platform.

quiz-prompt = { $number }. { $prompt }
quiz-choose-all = Choose all that apply.
quiz-number = Your answer
quiz-not-a-number = Type only a number.
quiz-working-out = Running the lesson's program to find the answers…
quiz-no-keys = These questions cannot be marked: { $problem }
quiz-submit = Submit
quiz-retry = Try again
quiz-answered = { $answered }/{ $total } answered
quiz-score = { $correct }/{ $total } correct

## Marks beside a choice or a number

quiz-correct = ✓ Correct
quiz-right-answer = ✓ The right answer
quiz-missed = ✗ This applies, and you missed it
quiz-your-answer = ✗ Your answer
quiz-right-number = ✗ The right answer is { $value }
quiz-right-range = ✗ The right answer is { $value }, give or take { $tolerance }

## The score. Its parts stand in one line, with dots between.

score-progress = Score { $earned }% · { $done } of { $total } done
score-kept = your course keeps your earlier { $best }% until you beat it
score-not-saved = not saved to your course
score-retrying = not saved to your course yet, trying again
score-unknown-protocol = No score is sent: report="{ $protocol }" should be "scorm" or "splice".
