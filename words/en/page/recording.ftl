### The Recording tab.

recording-title = { $more ->
        [0] { $file }
       *[other] { $file } and { $more } more
    }
recording-read-only = A recording can only be replayed. For a report, use `ringleader view --json`.
recording-unreadable = { $file } cannot be read; if it is a folder, open the files in it
recording-cluster = Cluster
recording-cluster-broken = { $name } (breaks a rule)
recording-what-if = Open this instant in What if
recording-broken = Broken: { $claim }
recording-evidence = The lines that show it
recording-members = Members
recording-elections = Elections
recording-no-elections = No election is recorded.
recording-term = Term { $term }, at { $time }
recording-to-win = Go to the win
recording-page = { $first } to { $last } of { $total }
recording-earlier = Earlier
recording-later = Later
recording-unknown = { $count ->
        [one] 1 line was not understood
       *[other] { $count } lines were not understood
    }
recording-unknown-more = And { $count } more.
