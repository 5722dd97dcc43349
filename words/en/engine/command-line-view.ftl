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
recording-report-rules = Rules
recording-report-holds = holds    { $claim }
recording-report-broken = BROKEN   { $claim }
recording-report-unknown = unknown  { $claim }: { $reason }
recording-report-breach = { $first ->
        [yes] First
       *[no] Then
    }, at { $time } ms: { $sentence }
recording-unknown-lines = { $count ->
        [one] 1 line was not understood.
       *[other] { $count } lines were not understood.
    }
recording-nothing-broken = The recording shows no broken rule.

## Why it cannot go on.

cli-site-differs = { $path } is not of this version of Ringleader
cli-lesson-not-recorded = this lesson has no `recording`; play it with `ringleader run`
