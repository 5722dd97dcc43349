recording-at = { $place }：{ $cause }
recording-too-large = 运行记录最大为 { $mebibytes } MiB；请每次只记录一个测试
recording-too-many-lines = 运行记录最多有 { $limit } 行；请每次只记录一个测试
recording-too-many-files = 运行记录最多有 { $limit } 个文件
recording-too-many-nodes = 一个集群最多有 { $limit } 个节点
recording-too-many-clusters = 运行记录最多有 { $limit } 个集群
recording-no-such-cluster = 没有名为 `{ $name }` 的集群；运行记录中有 { $names }
recording-nothing-usable = 在 { $files } 中没有找到事件。{ $expected }
recording-file-empty = { $file } 是空文件
recording-file-not-text = { $file } 不是文本文件
recording-file-compressed = { $file } 是压缩文件，请先解压
recording-file-is-array = { $file } 是一个 JSON 数组；请让每个事件各占一行，例如使用 `jq -c '.[]'`
recording-first-flaw = 在 { $place }，{ $cause }。
recording-expected-json-lines = 运行记录的每一行是一个 JSON 对象，含有 `time`、`node` 和 `event`，例如 { $example }。
recording-expected-etcd = 也可以是 etcd 自己的 `info` 级别运行日志，其中有“{ $example }”这样的行。
recording-expected-etcd-trace = 也可以是 etcd 的 Raft 写出的 TLA+ 轨迹。
recording-etcd-untimed = 这一行来自 etcd，但没有时间
recording-etcd-unknown-wording = 这一行来自 etcd，但格式未知
recording-line-cut = 这一行不完整
recording-line-not-json = 这一行从第 { $column } 列起不是 JSON
recording-key-missing = 缺少 `{ $key }`
recording-key-must-be = `{ $key }` 必须是{ $wanted }，而不是 { $found }
recording-unknown-event = `{ $event }` 不是{ $wanted }
recording-wanted-event = 下列之一：boot、crash、stop、members、state、send、receive、lost、note
recording-wanted-time = 毫秒数
recording-wanted-count = 非负整数
recording-wanted-node = 非负整数或简短的文本
recording-wanted-nodes = 节点的列表
recording-wanted-terms = 各条目任期的列表
recording-summary = { $nodes } 的 { $events } 个事件，历时 { $duration } ms。
recording-skew = 各时钟不一致，因此有些被调快，最多 { $skew } ms。
recording-posthumous = 有 { $count } 个事件被略去，因为其节点已被终止。
recording-unnamed-cluster = （无名称）
recording-nothing-broken = 运行记录中没有违反任何规则。{ $unknown ->
        [0] {""}
       *[other] { $rules } 条规则中有 { $unknown } 条因缺少数据而无法判断。
    }
recording-log-end = { $index ->
        [0] 空
       *[other] 任期 { $term } 的第 { $index } 个条目
    }
recording-no-winner = 没有看到任何节点当选。
recording-won = { $winners } { $count ->
        [1] 当选
       *[other] 都当选
    }{ $leaderless ->
        [0] {""}
       *[other] ，此前{ $at_least ->
            [yes] 至少有
           *[no] 有
        } { $leaderless } ms 没有领导者
    }。
recording-had-won = { $winner } 此时已经胜出。运行记录未显示其胜出的时间。
recording-votes-missed = 这已构成多数，但在 { $node } 参选期间，没有看到足够的选票到达。选票可能丢失或迟到了。
recording-votes-arrived = 这已构成多数，且选票已到达 { $node }。
recording-stood = { $count ->
        [0] { $node } 参选，没有看到其他节点投票给它。
       *[other] { $node } 参选，{ $voters } 投票给它。
    }
recording-refused = { $voter } 拒绝了 { $candidate }：{ $reason }。
recording-refused-term = 它已处于任期 { $later }
recording-refused-standing = 它已投票给自己
recording-refused-voted = 它已投票给 { $rival }
recording-refused-log = 它自己的日志末尾为{ $own }，而候选人的为{ $theirs }
recording-refused-unknown = 运行记录没有显示原因
recording-claim-one-vote = 节点在每个任期只投一票
recording-claim-terms-rise = 任期从不降低
recording-claim-logs-compared = 不投票给较旧的日志
recording-claim-majority = 每个领导者都有多数派支持
recording-claim-commits-wait = 没有条目被过早提交
recording-breach-two-votes = { $restarted ->
        [yes] { $voter } 在任期 { $term } 投票给 { $first }，重启后又在同一任期投票给 { $second }。
       *[no] { $voter } 在任期 { $term } 既投票给 { $first }，又投票给 { $second }。
    }
recording-breach-term-falls = { $restarted ->
        [yes] { $node } 已到达任期 { $from }，重启后却处于任期 { $to }。
       *[no] { $node } 从任期 { $from } 退回到任期 { $to }。
    }
recording-breach-stale-log = { $voter } 在任期 { $term } 投票给 { $candidate }，但它自己的日志末尾为{ $own }，而候选人的为{ $theirs }。
recording-breach-outvoted = { $node } 担任任期 { $term } 的领导者，这需要 { $voters } 票中的 { $needed } 票，但 { $opponents } 没有投票给它。
recording-breach-unheard = { $node } 担任任期 { $term } 的领导者，这需要 { $voters } 票中的 { $needed } 票，但它只有 { $heard } 的选票。
recording-breach-old-term = 任期 { $term } 的领导者 { $node } 靠统计副本提交了任期 { $entry_term } 的第 { $index } 个条目。领导者只能这样提交本任期的条目。
recording-breach-too-few-copies = { $node } 提交了第 { $index } 个条目，这需要 { $voters } 个副本中的 { $needed } 个，但它只可能知道 { $holders } 上的副本。
recording-breach-replaced = 第 { $index } 个条目在 { $first } 以任期 { $first_term } 提交，随后又在 { $second } 以任期 { $second_term } 提交。
recording-breach-not-inherited = { $leader } 担任任期 { $term } 的领导者，却没有任期 { $entry_term } 的第 { $index } 个条目，而 { $witness } 在任期 { $earlier } 已认定该条目已提交。
recording-breach-dropped = { $node } 丢弃了{ $entry }，而它自己曾认定该条目已提交。
recording-had-dropped = { $node } 曾持有{ $entry }，后来将其丢弃。
recording-breach-endless = 最后 { $count } 次选举都无人当选，尽管从任期 { $first } 起多数派一直在答复候选人。
recording-hint-two-leaders = 先看是否还违反了其他规则，再检查节点是否在任期已经改变之后才胜出。
recording-hint-two-votes = 检查是否在任期未增加时清除了 `votedFor`，或在回复前没有持久化投票。
recording-hint-term-falls = 检查是否未经比较就采用了消息中的任期，或没有持久化任期。
recording-hint-stale-log = 检查是否先比较了日志长度再比较最后的任期，或长度没有算上快照。
recording-hint-majority = 检查是否计入了拒绝票或更早任期的回复，或把多数算成了 `n/2`。
recording-hint-early-commit = 检查是否靠统计副本提交了更早任期的条目，或 `matchIndex` 取自当前日志而不是请求。
recording-hint-lost-entry = 检查日志是否被迟到的 `AppendEntries` 截断，或跟随者是否提交了请求范围之外的条目。
recording-hint-endless = 检查是否在新任期中保留了 `votedFor`，或超时时间没有重新随机选取。
recording-lacks-leaders = 没有记录任何领导者的任期
recording-lacks-some-terms = 有些领导者的任期不确定
recording-lacks-terms = 没有记录任何节点的任期
recording-lacks-votes = 没有记录投票
recording-lacks-some-votes = 并非每个当选者的选票都有记录
recording-lacks-logs = 投票时没有记录日志
recording-lacks-some-logs = 有些投票没有记录日志
recording-lacks-commits = 没有连同日志一起记录的提交
recording-lacks-replies = 可能缺少答复
recording-lacks-ending = 最后 { $count } 次尚无人当选
recording-heading-boot = 启动
recording-heading-broken = 违反了规则
recording-heading-crash = 崩溃
recording-heading-elected = 当选
recording-heading-lost = 消息丢失
recording-heading-message = 消息
recording-heading-note = 备注
recording-heading-stands = 选举
recording-heading-state = 新状态
recording-heading-members = 成员变更
recording-heading-stop = 关停
recording-starts = { $node } 启动。
recording-restarts = { $node } 重启。
recording-crashes = { $node } 崩溃。
recording-stops = { $node } 正常关停。
recording-becomes-voter = { $node } 成为投票成员。
recording-becomes-learner = { $node } 成为学习者，没有投票权。
recording-is-removed = { $node } 被移出集群。
recording-drops = { $count ->
        [1] { $node } 丢弃条目 { $first }。
       *[other] { $node } 丢弃条目 { $first } 至 { $last }。
    }
recording-notes = { $node } 备注：{ $text }
recording-receives = { $node } 收到 { $from } 发来的 { $message }。
recording-sends = { $node } 向 { $to } 发送 { $message }。
recording-is-lost = { $from } 发给 { $to } 的 { $message } 丢失，或没有得到答复。
recording-somebody = 另一个节点
recording-is-now-in-term = { $node } 现在是任期 { $term } 的{ $role }。
recording-is-now = { $node } 现在是{ $role }。
recording-enters = { $node } 现在处于任期 { $term }。
recording-votes = { $node } 投票给 { $candidate }。
recording-forgets-vote = { $node } 忘记了自己的投票。
recording-follows = { $node } 跟随 { $leader }。
recording-follows-nobody = { $node } 不再知道谁是领导者。
recording-log-ends = { $node } 的日志末尾现在为{ $end }。
recording-commits = { $node } 认定前 { $index } 个条目已提交。
recording-unchanged = { $node } 记录了自己的状态。
recording-source = 记录于 { $place }。
recording-source-with = 记录于 { $place }，附有 { $extras }。
recording-extra = { $name } = { $value }
recording-field-line = 记录于
recording-role-unknown = 未记录
recording-role-stopped = 已关停
recording-broken-later = 稍后被违反
recording-what-if-title = 来自运行记录的 { $time } ms 处
recording-what-if-description = 每个节点从运行记录所示的状态开始。在途消息被略去{ $skipped ->
        [0] {""}
       *[other] ，每个日志的前 { $skipped } 个条目也被略去，因此运行记录中的条目 { $first } 在这里是条目 1
    }。此后各节点遵循论文中的 Raft。
recording-what-if-no-log = 此刻 { $node } 的日志未知。
recording-what-if-far-apart = 各日志的长度相差太大，无法并排显示。
