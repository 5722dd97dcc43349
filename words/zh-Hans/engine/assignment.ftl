### Model-translated. The terms are in ../glossary.md.

check-runs-passed = { $runs ->
        [1] 这次运行符合要求。
       *[other] 全部 { $runs } 次运行都符合要求。
    }
check-search-complete = 在搜索范围内，没有任何调度违反保证（共 { $states } 个状态）。
check-search-partial = 搜索在 { $states } 个状态后停止，到此没有发现问题。它没有尝试所有调度。
check-pure-name = 每一步都是纯函数
check-pure-passed = 另起一份程序，换一种顺序再次请求，得到的回复相同。
flaw-in-the-end = 各节点最终没有得出正确的领导者。
flaw-late = 从开始或最后一次故障起已过 { $within } ms，各节点仍未就正确的领导者达成一致。
flaw-time-is-up = 时间已到：距开始或最后一次故障已有 { $within } ms。
flaw-all-must-name = 每个存活节点都必须认定同一个领导者。
flaw-nobody-named = 没有任何节点认定领导者。
flaw-some-name = { $nodes } 认定 { $leader }。
flaw-some-name-nobody = { $nodes } 没有认定领导者。
flaw-dead-leader = 所有节点都认定 { $leader }，但它不是存活节点。
flaw-not-highest = 所有节点都认定 { $leader }，但存活节点中 ID 最大的是 { $highest }。
flaw-unsteady = 所有节点本已一致认定 { $leader }，但在没有新故障的情况下，{ $node } 在 { $time } ms 时放弃了它。
flaw-unanswered = 所有节点都已认同 { $leader }，但 { $within } ms 后 { $read ->
        [yes] { $client } 的读取
       *[no] { $client } 的写入
    }仍未完成。它最后询问的是 { $node }。领导者必须回答每个请求，重复的也不例外；其他节点必须回答或拒绝。
flaw-uncommitted = 已向稳定的领导者 { $leader } 写入 { $value }，但 { $within } ms 后 { $node } 仍未提交它。
flaw-too-many = 共用了 { $count } 条消息，而 n = { $nodes } 时的上限是 { $limit } 条。
flaw-far-too-many = 消息没有及时停止：目前已发送 { $count } 条，而 n = { $nodes } 时的上限是 { $limit } 条。
flaw-endless = 消息一直不停：到 { $time } ms 时已发送 { $count } 条。
flaw-not-lowest = 所有节点都认定 { $leader }，但存活节点中 ID 最小的是 { $lowest }。
flaw-no-majority = 领导者需要多数派。{ $node } 在任期 { $epoch } 中担任领导者，但 { $members } 个节点中只有 { $count } 个（含它自己）在得知该任期后有消息传到它这里。
flaw-follows-old-leader = 节点不得跟随更早任期的领导者。{ $node } 已在任期 { $epoch }，却因一条来自任期 { $old } 的消息而跟随 { $leader }。
flaw-minority-leads = 领导者需要多数派。{ $node } 联系不到多数派，却成了领导者。
check-no-assignment = 这不是作业：其中没有 [assignment] 表。`ringleader list --programs` 可列出内置作业
check-none-listed = 必须至少列出一项检查
check-unknown-word = 此处不能选用 `{ $typed }`
check-unknown-name = 没有名为 `{ $typed }` 的检查
check-sizes-with-nodes = 不能与 `nodes`、`edges` 或 `events` 同用，因为它们指定了具体的节点
check-sizes-need-graphs = 还需要 `graphs`，除非网络已指定 `shape`
check-faults-with-explore = 不能与 `explore` 同用，因为后者会自行加入故障
check-result = { $passed ->
        [yes] 通过
       *[no] 失败
    }{ "  " }{ $name }
check-total = { $count } 项检查中有 { $passed } 项通过，得分 { $percent }%。
check-replays-hint = 加上 --replays FOLDER，可把每次失败保存为能单步查看的运行。
check-replays-written = 每次失败都已存为 { $folder } 中的一个场景文件，可用 `ringleader run` 或网页打开。
check-messages-aside = 此项没有统计消息数，因为前面已有一项检查因此未通过。
check-pure-alone = 请先通过另一项检查。之后此项会检验相同的输入是否得到相同的回答。
check-ids-need-sizes = 还需要 `sizes`
check-memory-needs-explore = 还需要 `explore`
check-story-alone = 不能与 `faults` 或 `explore` 同用，因为它自带故障
check-needs-clients = 含有客户端，所以 [program] 的 `promises` 中需要有 `stale-read` 或 `applied-twice`
check-story-needs-within = 需要 [assignment] 中有 `within`
story-deposed-leader = 只有刚下台的领导者持有最后一次写入，所以只有它能当选。
story-hopeless-candidate = 只有 { $heir } 持有最后一次写入，所以只有它能当选。{ $behind } 的请求不断到来，但不得妨碍它参选。
