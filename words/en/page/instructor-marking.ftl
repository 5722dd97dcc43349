### "Mark the homework".

marking-about = Collect a name and a link from each student, in a form or a spreadsheet. Only their actions are replayed, on your own set-up, so an edited link gains nothing.
marking-challenge = Challenge to mark
marking-own = Your lessons
marking-built-in = Built in
marking-built-in-title = { $title } ({ $algorithm })
marking-table = Names and links (paste them, or open a file)
marking-example =
    Name,Link
    Student 1,https://…#run=1.…
marking-workbook = Reading { $name }. Paste here to mark something else.
marking-mark = Mark
marking-open = Open a CSV file or workbook
marking-refused = Nothing was marked. { $problem }
marking-starting = Starting the lesson's Python…
marking-progress = Marking: { $waiting } to go.
marking-outdated = The lesson has changed since you marked. Press Mark to mark against it as it is now.

## Columns

marking-quoted = “{ $heading }”
marking-columns-taken = Names are from { $names }, and links from { $link }. Choose other columns
marking-columns-wanted = Choose the columns
marking-name-columns = Columns that hold the name
marking-link-column = Column that holds the link

## Results

marking-tally = { $pass } passed, { $fail } failed, { $unreadable } unreadable, { $unmarked ->
        [0] { $flagged } flagged.
       *[other] { $unmarked } not marked, { $flagged } flagged.
    }
marking-glance = The class at a glance
marking-share = { $students } of { $of }
marking-passed = Met the goal.
marking-example-run = Open an example
marking-attempt = When a student hands in more than once, count
marking-attempt-best = The best attempt
marking-attempt-first = The first attempt
marking-attempt-last = The last attempt
marking-about-flags = A flag is only a reason to look. Where there are few solutions and everyone has the same ring, honest work is often identical.
marking-marks = Marks
marking-line = Line
marking-name = Name
marking-verdict = Verdict
marking-why = Why
marking-no-name = No name
marking-verdict-pass = ✓ Pass
marking-verdict-fail = ✗ Fail
marking-verdict-unreadable = ? Unreadable
marking-verdict-unmarked = ! Not marked
marking-replay = Open run
marking-replay-of = Open run of line { $line }

## The download

marking-format = File for
marking-format-plain = A spreadsheet
marking-format-moodle = Moodle's gradebook
marking-format-canvas = Canvas's gradebook
marking-format-plain-about = Every attempt, with its reasons, its flags, a score and your table's identifying columns. Without points, the score is out of 100.
marking-format-moodle-about = One row for each student. Add the assignment's grading worksheet as the class list, and the file goes to “Upload grading worksheet”, with the right points. Otherwise give the points, and in Moodle's grade import map from the first column.
marking-format-canvas-about = One row for each student. Add Canvas's export of the gradebook as the class list: it gives the surest match, and the points of an assignment with the lesson's title. Otherwise give the points.
marking-points = Points for a pass
marking-roster = Add a class list
marking-roster-remove = Remove { $name }
marking-download = Download marks
