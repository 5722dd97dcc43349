### Model-translated. The terms are in ../glossary.md.

lesson-path-crash-the-leader-title = 让领导者崩溃
lesson-path-crash-the-leader-description = P5 是领导者，其他节点在听它的心跳。点击 P5 让它崩溃，看看谁来接任。
lesson-path-crash-the-leader-hint = 戴着王冠的就是领导者。点击它。
lesson-path-crash-the-leader-level-chapter = 环
lesson-path-crash-the-leader-level-explanation = 崩溃不会通知任何节点。其他节点发现心跳停了，就沿着环发送自己的 ID，直到有一个绕回来。

lesson-path-next-in-line-title = 乱序
lesson-path-next-in-line-description = 这次 ID 的顺序是乱的。让尽量少的节点崩溃，使 P3 最终成为领导者。
lesson-path-next-in-line-hint = P3 紧跟在领导者之后。这对它有帮助吗？
lesson-path-next-in-line-level-explanation = 竞选消息只有遇到更小的 ID 才能继续前进。所以获胜的是存活节点中最大的 ID，与位置无关。

lesson-path-cheapest-election-title = 最省的选举
lesson-path-cheapest-election-description = 六个节点，没有领导者。选出那个只需 12 条消息就能完成选举的发起者。
lesson-path-cheapest-election-hint = 谁的竞选消息绕行一圈都不会被替换？
lesson-path-cheapest-election-level-explanation = 获胜者的竞选消息走一圈，宣告再走一圈：共 2n 条消息。换作别的发起者，还要加上到达获胜者之前的跳数。

lesson-path-broken-promise-title = 空等一场
lesson-path-broken-promise-description = P5 崩溃，P3 发起选举。这些节点没有看门狗。再制造一次崩溃，让选举无法结束。
lesson-path-broken-promise-hint = OK 的意思是“交给我”。单步前进，直到有节点发出 OK。
lesson-path-broken-promise-level-explanation = P4 回答 OK 后就崩溃了，于是 P3 在等一条没有节点会发的宣告。每一次等待都需要超时。

lesson-path-the-bully-returns-title = 霸主归来
lesson-path-the-bully-returns-description = 这个网络不会丢失任何消息。只用崩溃和重启，让两个节点在同一时刻担任领导者。
lesson-path-the-bully-returns-hint = 先让 P2 接任。ID 最大的节点醒来后会做什么？
lesson-path-the-bully-returns-level-explanation = P3 醒来，发现没有比自己更大的节点，立即成为领导者。消息到达之前，P2 也还是领导者。再完美的网络也需要时间。

lesson-path-first-to-wake-title = 先醒者胜
lesson-path-first-to-wake-description = 在 Raft 中，跟随者一段时间听不到领导者就会参选：它开启一个带编号的新任期，并请求投票。领导者现在崩溃。请让 ID 最小的节点当选。
lesson-path-first-to-wake-hint = 打开“故障”，在其他定时器到期之前选择 P1。
lesson-path-first-to-wake-level-chapter = 攻破 Raft
lesson-path-first-to-wake-level-explanation = Raft 不看 ID。最先超时的节点去拉票，而随机的超时让平局很难出现。

lesson-path-no-majority-title = 凑不出多数派
lesson-path-no-majority-description = 四个 Raft 节点。让尽量少的节点崩溃，使得没有领导者，也没有节点能获胜。
lesson-path-no-majority-hint = 四票中的过半数是几票？
lesson-path-no-majority-level-explanation = 获胜需要四票中的三票，宕机的节点也算在总数里。所以四个节点和三个节点一样，只能容忍一次崩溃。

lesson-path-lose-a-commit-title = 弄丢一次提交
lesson-path-lose-a-commit-description = 一次写入存入多数派的日志后即为提交。这些节点投票时不比较日志。P1 即将写入 x。让 x 提交，再让一个没有 x 的节点当选。
lesson-path-lose-a-commit-hint = 两个副本就能提交 x。P3 的超时最短，所以别让 x 到达 P3，也别让领导者有机会重试。
lesson-path-lose-a-commit-level-explanation = 领导者会让所有日志与自己的一致。所以节点必须拒绝日志比自己旧的候选人。

lesson-path-read-the-past-title = 读到过去
lesson-path-read-the-past-description = 客户端共享一个值，即寄存器，而这个领导者不询问任何节点就回答读请求。C1 现在写入 x，C2 在 500 ms 写入 y。y 完成之后，让某个客户端读到更旧的内容。
lesson-path-read-the-past-hint = 尽早隔离 P1，让 y 交给新的领导者。然后点击一个客户端，去问旧领导者。
lesson-path-read-the-past-level-chapter = 骗过客户端
lesson-path-read-the-past-level-explanation = 被取代的领导者自己并不知情。回答读请求之前，领导者必须由多数派确认自己仍在任。

lesson-path-write-twice-title = 写入两次
lesson-path-write-twice-description = C1 写入 x，并不断重试直到得到回答。这些节点不记录客户端。用一次崩溃，让这次写入生效两次。
lesson-path-write-twice-hint = 写入要保留下来，回答却不能。
lesson-path-write-twice-level-explanation = 得不到回答，客户端就无法知道写入是否生效，只好重试。节点必须记住自己应用过哪些请求。

lesson-path-raft-time-out-title = 超时
lesson-path-raft-time-out-description = 现在由你来写 Raft，每次几行。在 `on_boot` 中调用 `self.set_timer("election", 150, 300)`。150 到 300 ms 后，它会调用你的 `on_election_timer(self)`。在那里把 `term` 加 1，把 `role` 设为 `"candidate"`，并重新设置定时器。任期必须在崩溃后保留。
lesson-path-raft-time-out-level-chapter = 构建 Raft
lesson-path-raft-time-out-level-hint = 崩溃会重置 `durable` 中没有列出的所有变量。只有一项的元组要带逗号：`("term",)`。
lesson-path-raft-time-out-level-explanation = 沉默是缺少领导者的唯一迹象。任期就是为寻找领导者的各次尝试编的号。
lesson-path-raft-time-out-check-1 = 每个节点都被孤立
lesson-path-raft-time-out-check-2 = 一个节点重启
lesson-path-raft-time-out-property-keeps-standing = 听不到任何消息的节点，其角色为 `candidate`，任期不断增加。

lesson-path-raft-stand-title = 参选
lesson-path-raft-stand-description = 候选人在 `voted_for` 中投票给自己，并广播一条带有任期的请求。节点得知比自己更高的任期时就采用它，成为跟随者，且 `voted_for` 为 None。
lesson-path-raft-stand-level-hint = `self.broadcast("request_vote", term=self.term)` 会在其他节点上调用 `on_request_vote(self, sender, term)`。把关于更高任期的规则单独写成一个方法，因为每个处理函数都会用到。
lesson-path-raft-stand-level-explanation = 每条消息都带有任期，所以最新的任期会传开，新旧消息也能分清。
lesson-path-raft-stand-check-1 = 一个节点参选
lesson-path-raft-stand-check-2 = 一条旧请求到达
lesson-path-raft-stand-property-votes-for-itself = 候选人已投票给自己。
lesson-path-raft-stand-property-term-spreads = 所有节点都处于最新任期，且只有一个节点在该任期参选。

lesson-path-raft-vote-title = 投票
lesson-path-raft-vote-description = 收到本任期的请求就投票，除非你在本任期已投给别的节点。投票会重置你的定时器，且必须在崩溃后保留。候选人把本任期的投票者（包括自己）收集到集合 `votes` 中。
lesson-path-raft-vote-level-hint = 随选票一起发送任期，只有它仍是你的任期时才计票。把 `voted_for` 加入 `durable`。
lesson-path-raft-vote-level-explanation = 每个节点每个任期只有一票，所以至多一个候选人能得到多数派。
lesson-path-raft-vote-check-5 = 候选人再次参选
lesson-path-raft-vote-check-2 = 两个节点同时参选
lesson-path-raft-vote-check-3 = 一个投票者重启
lesson-path-raft-vote-check-4 = 选票来得太晚
lesson-path-raft-vote-property-votes-are-real = 计入的每张选票都是在该任期投出的。
lesson-path-raft-vote-property-has-majority = 某个节点得到了多数派的选票。

lesson-path-raft-win-title = 获胜
lesson-path-raft-win-description = 得到 `self.members` 中过半数的选票后，把 `role` 设为 `"leader"`，设置 `self.leader`，并停止选举定时器。立即向所有节点发送你的任期，此后每 50 ms 一次，并带上 `heartbeat=True`。处于该任期的节点跟随发送者，并重置定时器。
lesson-path-raft-win-level-hint = 用另一个定时器发送心跳。再次参选的节点要把 `self.leader` 设为 None。
lesson-path-raft-win-level-explanation = 心跳让其他定时器不会到期。心跳一停，你写的选举就会自行开始。
lesson-path-raft-win-check-2 = 选票瓜分
lesson-path-raft-win-check-4 = 一半还不够

lesson-path-raft-step-down-title = 退位
lesson-path-raft-step-down-description = 被隔离的领导者回来时，可能已是更高的任期。这时它必须忘掉领导者，停止心跳，并启动选举定时器。用你自己的任期回答每一次心跳，好让旧领导者知道。
lesson-path-raft-step-down-level-hint = 退位应写在关于更高任期的规则里。对回答也要应用这条规则。
lesson-path-raft-step-down-level-explanation = 两个节点可能都自认为是领导者，但任期不同。一旦彼此得知，更高的任期就胜出。
lesson-path-raft-step-down-check-2 = 只有跟随者能告诉它
lesson-path-raft-step-down-check-3 = 崩溃与分区
lesson-path-raft-step-down-property-one-leader-left = 最终恰好有一个领导者。

lesson-path-raft-append-title = 追加
lesson-path-raft-append-description = 在 `on_write(self, value)` 中，领导者把 [term, value] 加入持久的 `log`。它发送新条目的列表，并附上它们前一条目的任期和索引。让心跳也用这种消息，只是列表为空。只有消息属于自己的任期，且自己的日志正好以那个前一条目结尾时，跟随者才追加。
lesson-path-raft-append-level-hint = 写一个方法，把给定索引之后的所有条目发给某个跟随者，两种情况都用它。在第一个条目之前，用任期 0 和索引 0。
lesson-path-raft-append-level-explanation = 每个条目只能接在前一条之后。所以两份日志只要有一个条目一致，之前的就全都一致。
lesson-path-raft-append-check-5 = 收到旧任期的条目
lesson-path-raft-append-check-1 = 两次写入
lesson-path-raft-append-check-2 = 跟随者漏掉一条
lesson-path-raft-append-check-3 = 每条消息都到达两次
lesson-path-raft-append-check-4 = 跟随者重启
lesson-path-raft-append-property-logs-match = 某个索引处任期相同的日志，到该处为止完全相同。
lesson-path-raft-append-property-writes-spread = 多数派先后存有 x 和 y。

lesson-path-raft-commit-title = 提交
lesson-path-raft-commit-description = 跟随者回答自己是否接受了消息，以及此后日志一致到哪个索引。一旦多数派存有领导者本任期的某个条目，到它为止的条目就都已提交。领导者在每条消息中带上这个数目。跟随者只在接受消息时才提交，且不超过日志一致的位置。每个节点在 `self.committed` 中列出已提交的值。
lesson-path-raft-commit-level-hint = 用一个 dict 记录每个跟随者存了多少，获胜时重置。像 `epoch` 那样把 `committed` 写成 property。
lesson-path-raft-commit-level-explanation = 以后的任何领导者都需要这个多数派中某个节点的选票。下一关会让这一票起作用。
lesson-path-raft-commit-check-4 = 跟随者存着另一个条目，不得提交它
lesson-path-raft-commit-check-2 = 一个跟随者宕机
lesson-path-raft-commit-property-commits-are-stored = 已提交的值存在于多数派的日志中。

lesson-path-raft-guard-title = 守护日志
lesson-path-raft-guard-description = 漏掉已提交条目的节点现在仍能获胜。每次请求投票时，带上你最后一个条目的任期和索引。如果候选人最后的任期比你的低，或者任期相同但日志更短，就拒绝它。
lesson-path-raft-guard-level-hint = Python 比较二元组时先比第一项，再比第二项。所以比较 (term, index) 即可。
lesson-path-raft-guard-level-explanation = 存有某个条目的多数派与投票的多数派必然相交。两边都在的那个节点会拒绝缺少该条目的候选人。
lesson-path-raft-guard-check-1 = 较短的日志先参选
lesson-path-raft-guard-check-2 = 更长但更旧的日志先参选
lesson-path-raft-guard-property-leader-is-complete = 最新任期的领导者存有每个已提交的值。

lesson-path-raft-repair-title = 修复
lesson-path-raft-repair-description = 漏掉条目的跟随者会一直卡住。只要消息的前一条目出现在它日志的任何位置，就让它接受。已有的条目保留，只在不同的条目处截断日志。它拒绝时，领导者后退一个条目，从那里起全部发送。现在旧任期的条目也会传播：仍然只能靠计数提交领导者本任期的条目。
lesson-path-raft-repair-level-hint = 在拒绝中说明哪个索引不一致。旧消息迟到的副本不能让日志变短。写入的值是检查自己编的，失败的运行可以回放。
lesson-path-raft-repair-level-explanation = 领导者不断后退，直到日志一致，再覆盖其余部分。这就是 Raft 的选举和日志，而且是你写出来的。
lesson-path-raft-repair-check-5 = 旧任期条目的副本不能使它提交
lesson-path-raft-repair-check-1 = 跟随者赶上进度
lesson-path-raft-repair-check-2 = 被取代的领导者的条目被清除
