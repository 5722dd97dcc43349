### Model-translated. The terms are in ../glossary.md.

claim-one-leader = 同一时刻至多一个领导者
claim-one-leader-in-term = 每个任期至多一个领导者
claim-commits-agree = 同一索引上不会提交两个不同的条目
claim-no-commit-lost = 已提交的条目不会丢失
claim-one-value = 每个槽位至多选定一个值
claim-no-stale-write = 旧领导者不会覆盖新领导者的写入
claim-election-ends = 每次选举都会结束
claim-all-agree = 最终都信任同一个存活的领导者
claim-no-step-fails = 每一步都能执行
claim-epoch-never-falls = 任期从不下降
claim-done-writes-are-committed = 写入提交之后才算完成
breach-uncommitted-write = { $client } 被告知它对{ $value }的写入已完成，但没有任何节点提交过这次写入。
claim-commits-were-written = 只提交写入过的值，且各一次
several-lead = { $leaders } 都认为自己是领导者。
breach-term-won-twice = { $first } 和 { $second } 都在任期 { $term } 当选。
breach-commit-replaced = 条目 { $index } 已提交过（{ $first }，任期 { $first_term }），现在同一位置却提交了另一个条目（{ $second }，任期 { $second_term }）。
breach-leader-lacks-commit = { $earlier ->
        [0] { $leader } 是任期 { $term } 的领导者，却缺少在运行开始前就已提交的条目 { $index }（{ $entry }）。
       *[other] { $leader } 是任期 { $term } 的领导者，却缺少在任期 { $earlier } 已提交的条目 { $index }（{ $entry }）。
    }
breach-two-values = 槽位 { $slot } 有两个被选定的值：{ $first }；{ $second }。
value-of-round = { $value }（第 { $round } 轮）
breach-stale-write = 存储服务让 { $writer } 较早在任时的写入覆盖了 { $newer } 较晚在任时的写入。
breach-still-going = 已有 { $time } ms 没有新故障，选举却仍在进行。
breach-stuck = 选举卡住了：没有任何结果正发往 { $nodes }。
breach-discord = 故障已全部消除，也没有节点再改变看法，但它们并未都跟随同一个存活的领导者。
breach-loop = 这个循环没有让任何消息或定时器一直等待，所以它可以永远重复下去。
undecided-no-election = 尚无选举
undecided-running = 仍在进行
undecided-no-leader = 目前没有领导者
undecided-no-quorum = 没有多数派时不作保证
undecided-no-service = { $service }不可用时不作保证
undecided-paused = { $node } 暂停期间不作保证
undecided-cut = 链路被切断时不作保证
undecided-disconnected = 网络不连通时不作保证
undecided-several-lead = 暂时有多个领导者，这是允许的
undecided-not-agreed = 尚未达成
undecided-agreed-for-now = 目前如此
undecided-not-judged = 运行已停止，无法得知
undecided-premise-broken = 无法确定，因为它所依赖的承诺已被违反
undecided-until-the-end = 到最后才能得知
undecided-loss = 消息全部丢失时不作保证
cut-short-steps = 运行达到 { $limit } 步上限，已停止。
cut-short-in-flight = 运行达到 { $limit } 条在途消息的上限，已停止。
cut-short-failed-step = 有一步无法执行，运行已停止。
trace-too-long = 运行轨迹超过了 { $limit } 条记录的上限；请把 `until` 设得早一些

## An assignment's own properties.

properties-broken = 这一条不成立：“{ $claim }”
properties-unmet = 到最后这一条不成立：“{ $claim }”
properties-values = { $node } 的值为 { $values }。
properties-variable-lacking = { $node } 没有变量 `{ $name }`，而作业要读取它来判断这一条：“{ $claim }”
properties-variable-misspelt = 它读取变量 `{ $name }`，而参考解答中没有这个变量。
properties-not-judged = 错在作业，不在程序：作业的 `properties` { $complaint }
properties-mistake = 有错误：{ $cause }
properties-mistake-on-line = 的第 { $line } 行有错误：{ $cause }
properties-none = 没有函数标有 `@always` 或 `@in_the_end`
properties-no-function = `@always` 或 `@in_the_end` 之后必须紧跟 `def`
properties-named-twice = 有两个性质都叫 `{ $name }`
properties-no-docstring = `{ $name }` 的下一行需要一个文档字符串，作为学生看到的那句话
properties-end-needed = 只有在 `properties` 中有 `@in_the_end` 函数时才能是 "none"，否则什么都不做的程序也能通过

claim-one-decree = 至多选定一个值
breach-two-decrees = 有两个值被选定：{ $first }和{ $second }。
