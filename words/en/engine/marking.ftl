### Marking a class's links. An error is a clause, with no capital and no full stop.

## A sheet that cannot be marked

marking-no-challenge = the scenario has no `[challenge]`, so there is nothing to mark against
marking-no-source = the lesson's program has no Python `source` or `example`, so students' actions cannot be replayed on it
sheet-too-large = the table is larger than the limit of { $limit } MiB
sheet-too-long = the table goes past the limit of { $limit } rows
sheet-no-columns = no columns of names and links were found; head one `Name` and the other `Link`, or choose them yourself
sheet-no-such-column = { $count ->
        [0] the table has no column “{ $wanted }”, and no header; give the column's number, counting from 1
       *[other] the table has no column “{ $wanted }”; its headings are { $headings }
    }
workbook-unreadable = the workbook cannot be read ({ $cause }); save it again as .xlsx, .ods or CSV, with no password
workbook-too-large = the workbook unpacks to more than the limit of { $limit } MiB
roster-no-columns = the class list has no column of names; give the gradebook's own export
gradebook-no-identifier = Moodle matches students by e-mail address, ID number or username, and the table has none of them; add such a column, or give Moodle's own export as the class list
roster-worksheet-without-points = the grading worksheet has no grade in points; give the assignment a maximum grade in Moodle, and download the worksheet again
gradebook-bad-points = the points must be a number from 0.01 to 1000000
gradebook-empty = there are no marks to write
gradebook-all-left-out = every student would be left out, so no file is written. { $first }

## How a sheet was read

sheet-column = Column { $number }
sheet-columns-taken = Names are from { $names }, and links from { $link }.
sheet-quoted = “{ $heading }”

## Why a row did not pass

marking-no-link = The row has no link.
marking-unreadable = { $cause }.
marking-other-algorithm = The link runs { $found }, not { $wanted }.
marking-other-ring = The link is not for this student's ring.

## What deserves a second look

marking-flag-other-name = Its ring was drawn for the name “{ $name }”.
marking-flag-other-setup = The link's set-up is not yours; its actions were replayed on yours.
marking-flag-other-trace = The trace differs: the link was edited, or made with another version.
marking-flag-identical = { $more ->
        [0] Identical to line { $line } ({ $name }).
       *[other] Identical to line { $line } ({ $name }) and { $more } more.
    }
marking-flag-same-name = { $more ->
        [0] Same name as line { $line } ({ $name }).
       *[other] Same name as line { $line } ({ $name }) and { $more } more.
    }
marking-flag-counts = Of this student's { $attempts } attempts, this one counts.
marking-flag-superseded = This attempt does not count; the one on line { $line } does.

## A gradebook's file

gradebook-untitled = Leader election
gradebook-scale = Marks are out of { $points }.
gradebook-scale-overruled = Marks are out of { $points } as you asked, though the class list says { $listed }.
gradebook-scale-assumed = Marks are out of { $points }, because neither you nor a class list gave the points for “{ $title }”.
gradebook-line = Line { $line }
# $origin is a line of the table, or a submission's folder. $cause is one of the four clauses below.
gradebook-left-out = { $origin } ({ $name }) is left out: { $cause }.
gradebook-unmarked = it could not be marked
gradebook-not-enrolled = it fits nobody in the class list, or more than one student
gradebook-taken = it fits the same student in the class list as “{ $other }”
gradebook-unidentified = it lacks what the gradebook matches students by
