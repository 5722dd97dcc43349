### Model-translated. The terms are in ../glossary.md.

compare-with = 对比算法
compare-ring-and-bully = 环算法对比 Bully：领导者崩溃
compare-bully-and-raft = Bully 对比 Raft：分区
compare-refused = { $rival } 无法运行此场景：{ $problem }
compare-shared = 两者的节点、网络和故障相同，共用一个时钟。心跳不计入消息数。
compare-own-states = { $rival } 开始时没有 { $own } 的节点所带的日志和其他初始状态。
compare-rival-options = 为了与本次运行一致，{ $rival } 改动了默认设置：{ $options }。
compare-own-options = 只有 { $own } 有这些设置：{ $options }。
compare-own-actions = 针对 { $own } 特有的消息、定时器、选项或服务的操作（{ $count } 次）只对它生效。
compare-option-on = “{ $label }”开启
compare-option-off = “{ $label }”关闭
compare-option-set = “{ $label }”设为 { $value }
compare-leaders = 领导者：{ $names }
compare-time = 选出领导者用时
compare-violations = 违反保证
compare-caption = { $algorithm } 的解说
compare-no-winner = 目前还没有新的领导者。
compare-unchanged = { $node } 仍是领导者，没有竞争者获胜。
compare-won = { $node } 在开始后 { $took } 获胜。
compare-won-after = { $node } 在“{ $cause }”之后 { $took } 获胜。
