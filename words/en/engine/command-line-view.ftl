## The report of `ringleader view`.

recording-report-clusters = This is { $name }, one of { $count } clusters. Choose another with --cluster NAME.
recording-report-cluster = { $count ->
        [0] { $name }
       *[other] { $name } breaks { $broken }
    }
recording-report-elections = { $count ->
        [0] No election is recorded.
       *[other] Elections
    }
recording-report-election = Term { $term }, at { $time } ms. { $outcome }
recording-report-left-out = … and { $count } more …
recording-report-members = Members
recording-report-change = At { $time } ms. { $sentence }
recording-report-rules = Rules
recording-report-holds = holds    { $claim }
recording-report-broken = BROKEN   { $claim }
recording-report-unknown = unknown  { $claim }: { $reason }
recording-report-breach = { $first ->
        [yes] First
       *[no] Then
    }, at { $time } ms: { $sentence }
recording-report-hint = The rule is { $rule }. { $hint }
recording-unknown-lines = { $count ->
        [one] 1 line was not understood.
       *[other] { $count } lines were not understood.
    }

## Why it cannot go on.

cli-not-a-page = { $path } is not a page, so --html will not replace it; name the page to write, as in --html run.html
cli-folder-has-no-files = this folder has no files
cli-site-differs = { $path } is not of this version of Ringleader
cli-lesson-not-recorded = this lesson has no `recording`; play it with `ringleader run`
