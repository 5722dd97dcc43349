recording-title = { $more ->
        [0] { $file }
       *[other] { $file } 及另外 { $more } 个文件
    }
recording-read-only = 运行记录只能回放。如需报告，请使用 `ringleader view --json`。
recording-unreadable = 无法读取 { $file }；如果它是文件夹，请打开其中的文件
recording-cluster = 集群
recording-cluster-broken = { $name }（违反规则）
recording-what-if = 在“推演”中打开此刻
recording-broken = 被违反：{ $claim }
recording-evidence = 证明这一点的行
recording-members = 成员
recording-elections = 选举
recording-no-elections = 没有记录任何选举。
recording-term = 任期 { $term }，{ $time }
recording-to-win = 转到当选时刻
recording-page = 第 { $first } 至 { $last } 次，共 { $total } 次
recording-earlier = 更早
recording-later = 更晚
recording-unknown = 有 { $count } 行无法理解
recording-unknown-more = 另有 { $count } 行。
