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
lesson-path-raft-time-out-description = 现在由你来写 Raft，每次几行。在 `on_boot` 中调用 `self.set_timer("election", 150, 300)`。150 到 300 ms 后，它会调用你的方法 `on_election_timer(self)`。在那里把 `self.term` 加 1，把 `self.role` 设为 `"candidate"`，并再次设置同一个定时器。任期必须在崩溃后保留，所以要写 `durable = ("term",)`。
lesson-path-raft-time-out-level-chapter = 构建 Raft
lesson-path-raft-time-out-level-hint = 把对 `set_timer` 的调用放进单独的方法，比如 `wait`。后面几关也要用到它。
lesson-path-raft-time-out-level-explanation = 沉默是缺少领导者的唯一迹象。任期就是为寻找领导者的各次尝试编的号。
lesson-path-raft-time-out-check-1 = 每个节点都被孤立
lesson-path-raft-time-out-check-2 = 任期在崩溃后保留
lesson-path-raft-time-out-check-3 = 等待时间各不相同
lesson-path-raft-time-out-property-role-is-named = 角色起初是 'follower'，超时后是 'candidate'，均为小写。
lesson-path-raft-time-out-property-keeps-standing = 听不到任何消息的节点是 'candidate'，其任期每 150 到 300 ms 加 1。
lesson-path-raft-time-out-property-timers-differ = 每次等待都在 150 到 300 ms 之间随机抽取，所以 16 个节点的任期会逐渐拉开。

lesson-path-raft-stand-title = 参选
lesson-path-raft-stand-description = 添加变量 `voted_for = None`。新的候选人把它设为 `self.id`，并调用 `self.broadcast("request_vote", term=self.term)`。这会在其他节点上调用 `on_request_vote(self, sender, term)`。节点得知比自己更高的任期时就采用它，角色变为 `"follower"`，`voted_for` 变为 `None`。其他任期不改变任何东西。
lesson-path-raft-stand-level-hint = 把关于更高任期的规则放进单独的方法，因为每个处理函数都要用到它。
lesson-path-raft-stand-level-explanation = 每条消息都带有任期，所以最新的任期会传开，新旧消息也能分清。
lesson-path-raft-stand-check-1 = 一个节点参选
lesson-path-raft-stand-check-2 = 两个节点在同一任期参选
lesson-path-raft-stand-check-3 = 一条旧请求到达
lesson-path-raft-stand-check-4 = 一个节点错过了几个任期
lesson-path-raft-stand-property-votes-for-itself = 候选人已投票给自己。
lesson-path-raft-stand-property-term-spreads = 每个节点都已采用最新的任期。
lesson-path-raft-stand-property-latest-stands = 只有更高的任期才会让候选人放弃。
lesson-path-raft-stand-property-others-follow = 采用了更高任期的节点是 'follower'，并已忘掉原来的投票。

lesson-path-raft-vote-title = 投票
lesson-path-raft-vote-description = 同意本任期的请求，除非你在本任期已投给别的节点：设置 `voted_for`，重置定时器，并调用 `self.send(sender, "vote", term=term)`。把 `voted_for` 设为持久变量。添加 `votes = set()`。节点每次参选，都从只含自己 ID 的新集合开始。在 `on_vote` 中，如果选票属于当前任期，候选人就把发送者加入集合。ID 可以是 0。
lesson-path-raft-vote-level-hint = 如果 `self.voted_for in (None, sender)`，节点就可以投票。先应用关于更高任期的规则。
lesson-path-raft-vote-level-explanation = 每个节点每个任期只有一票，所以至多一个候选人能得到多数派。
lesson-path-raft-vote-check-2 = 每个任期只投一票
lesson-path-raft-vote-check-3 = 投票在崩溃后保留
lesson-path-raft-vote-check-4 = 新任期从新的选票集合开始
lesson-path-raft-vote-check-5 = 旧任期的选票不算数
lesson-path-raft-vote-check-6 = 投票会重置定时器
lesson-path-raft-vote-property-counts-itself = 候选人的 votes 是一个含有自己 ID 的集合。
lesson-path-raft-vote-property-votes-are-real = 候选人的 votes 只包含在其当前任期投票给它、并且记得此事的节点。
lesson-path-raft-vote-property-has-majority = 某个节点得到了多数派的选票。
lesson-path-raft-vote-property-voters-wait = 刚投过票的节点至少等 150 ms 才参选。

lesson-path-raft-win-title = 获胜
lesson-path-raft-win-description = 得到 `self.members` 中过半数的选票后，把角色设为 `"leader"`，把 `self.leader` 设为自己的 ID，并调用 `self.cancel_timer("election")`。立即广播带有任期的心跳，此后每 50 ms 一次。接收者照旧采用更高的任期。如果此时任期与自己的相同，它就成为 `"follower"`，把 `self.leader` 设为发送者，并重置定时器。更早任期的消息不改变任何东西。参选的节点把 `self.leader` 设为 `None`。
lesson-path-raft-win-level-hint = 再用一个定时器：`self.set_timer("heartbeat", 50)`。在 `self.broadcast("append", term=self.term, heartbeat=True)` 中，最后一项让心跳不出现在解说里。
lesson-path-raft-win-level-explanation = 心跳让其他定时器不会到期。心跳一停，你写的选举就会自行开始。
lesson-path-raft-win-check-2 = 选票瓜分
lesson-path-raft-win-check-3 = 落选者跟随获胜者
lesson-path-raft-win-check-5 = 一半还不够
lesson-path-raft-win-check-6 = 心跳立即发出，此后每 50 ms 一次
lesson-path-raft-win-check-7 = 心跳带来更高的任期
lesson-path-raft-win-check-8 = 更早任期的心跳不改变任何东西
lesson-path-raft-win-check-9 = 更早任期的请求得不到选票
lesson-path-raft-win-property-candidates-name-nobody = 候选人的 leader 是 None。
lesson-path-raft-win-property-votes-are-asked-for = 节点只为本任期的请求投票。
lesson-path-raft-win-property-winner-leads = 角色为 'leader' 的节点认定自己是领导者。
lesson-path-raft-win-property-all-follow = 获胜者的角色是 'leader'，它的心跳让其他每个节点都保持为它的 'follower'。

lesson-path-raft-step-down-title = 退位
lesson-path-raft-step-down-description = 被隔离的领导者回来时，可能已是更高的任期。现在，任何采用更高任期的节点都把 `self.leader` 设为 `None`。如果它原是领导者，还要停止心跳，并启动选举定时器。用你自己的任期回答每一次心跳，旧的也不例外。带有更高任期的回答会让接收者采用该任期。
lesson-path-raft-step-down-level-hint = 退位应写在关于更高任期的规则里。对回答也要应用这条规则。
lesson-path-raft-step-down-level-explanation = 两个节点可能都自认为是领导者，但任期不同。一旦彼此得知，更高的任期就胜出。
lesson-path-raft-step-down-check-2 = 一个请求让领导者退位
lesson-path-raft-step-down-check-3 = 只有回答能告诉旧领导者
lesson-path-raft-step-down-check-4 = 旧领导者启动选举定时器
lesson-path-raft-step-down-check-5 = 崩溃与分区
lesson-path-raft-step-down-property-leader-is-current = 节点进入更高任期时会忘掉原领导者，且只有该任期的领导者才在其中发送心跳或条目。
lesson-path-raft-step-down-property-one-leader-left = 最终恰好有一个领导者。

lesson-path-raft-append-title = 追加
lesson-path-raft-append-description = 添加持久的 `log = []`。在 `on_write(self, value)` 中，领导者追加 `[self.term, value]`，并立即发送。沿用心跳的消息，再加两个字段：条目列表 `entries`，以及它们之前的条目数 `index`。心跳中列表为空，`index` 是日志的长度。只有任期与自己的相同、且日志恰有 `index` 个条目时，跟随者才追加这些条目。
lesson-path-raft-append-level-hint = 写一个发送 `self.log[index:]` 的方法 `send_after(peer, index)`。在心跳时和写入后，对 `self.neighbours` 中的每个节点调用它。
lesson-path-raft-append-level-explanation = 每个条目只能接在前一条之后，所以日志既无空缺也无重复。
lesson-path-raft-append-check-1 = 两次写入
lesson-path-raft-append-check-2 = 空缺之后不追加条目
lesson-path-raft-append-check-3 = 每条消息都到达两次
lesson-path-raft-append-check-4 = 日志在崩溃后保留
lesson-path-raft-append-check-5 = 更早任期发来的条目被拒绝
lesson-path-raft-append-property-entries-are-pairs = 日志是一个列表，每个条目都是 [term, value]。
lesson-path-raft-append-property-logs-match = 在同一位置有同任期条目的两份日志，到该处为止完全相同。
lesson-path-raft-append-property-writes-spread = 多数派先后存有 x 和 y，带着领导者的任期，此外没有别的。

lesson-path-raft-catch-up-title = 赶上进度
lesson-path-raft-catch-up-description = 漏掉条目的跟随者会一直卡住。让每个回答（包括对心跳的回答）用 `ok` 说明消息是否被接受，并带回它的 `index`。收到本任期的拒绝时，仍是领导者的节点后退一个条目：把 `index - 1` 之后的全部条目发给该跟随者。只有 `0 < index <= len(self.log)` 时才这样做。
lesson-path-raft-catch-up-level-hint = 心跳和条目一样会被拒绝，因为它的 `index` 是领导者日志的长度。先应用关于更高任期的规则，再看 `ok`。
lesson-path-raft-catch-up-level-explanation = 领导者不必知道跟随者漏掉了什么。它不断后退，直到跟随者接受。
lesson-path-raft-catch-up-check-1 = 跟随者漏掉了最后一个条目
lesson-path-raft-catch-up-check-2 = 跟随者漏掉了全部条目
lesson-path-raft-catch-up-check-3 = 新领导者补上空缺
lesson-path-raft-catch-up-check-5 = 被取代的领导者不再发送
lesson-path-raft-catch-up-property-all-hold-the-writes = 每份日志都先后存有 x 和 y，此外没有别的。

lesson-path-raft-repair-title = 修复
lesson-path-raft-repair-description = 被取代的领导者可能存有新领导者没有的条目。再发送 `previous`：第 `index` 个条目（从 1 数起）的任期，没有则为 0。现在，如果跟随者至少有 `index` 个条目，且那个条目正是该任期，它就接受本任期的消息。新条目与自己的不同时，它丢弃自己的这一条及其后全部条目。此外什么都不丢弃，因为消息可能是迟到的副本。
lesson-path-raft-repair-level-hint = 遍历 `enumerate(entries, index)`。如果 `self.log[place : place + 1] != [entry]`，就令 `self.log[place:] = [entry]`。
lesson-path-raft-repair-level-explanation = 两份日志只要有一个条目一致，之前的就全都一致。领导者后退到这样的条目，再覆盖其余部分。
lesson-path-raft-repair-check-2 = 前一个条目的任期必须相同
lesson-path-raft-repair-check-3 = 冲突之后的条目全部丢弃
lesson-path-raft-repair-check-4 = 冲突之前的条目全部保留
lesson-path-raft-repair-check-5 = 迟到的副本不会丢弃任何条目

lesson-path-raft-guard-title = 守护日志
lesson-path-raft-guard-description = 漏掉条目的节点仍能获胜，并把它覆盖。每次请求投票时，带上你最后一个条目的任期（没有则为 0）和日志长度。如果候选人最后的任期比你的低，或者任期相同但日志更短，就拒绝它。但它的任期更高时仍要采用。被你拒绝的请求不得重置你的选举定时器，除非它让你退位。
lesson-path-raft-guard-level-hint = Python 比较二元组时先比第一项，再比第二项。所以比较（任期，长度）即可。在关于更高任期的规则里，只有领导者才启动定时器。
lesson-path-raft-guard-level-explanation = 存有某个条目的多数派与投票的多数派必然相交。两边都在的那个节点会拒绝日志比自己落后的候选人。
lesson-path-raft-guard-check-1 = 相同的日志能得到选票
lesson-path-raft-guard-check-2 = 较短的日志被拒绝
lesson-path-raft-guard-check-3 = 最后任期更高胜过日志更长
lesson-path-raft-guard-check-4 = 被拒绝的请求带来任期，但不重置定时器
lesson-path-raft-guard-property-leader-is-up-to-date = 没有节点投票给最后条目任期比自己低、或任期相同但日志更短的领导者。

lesson-path-raft-commit-title = 提交
lesson-path-raft-commit-description = 接受消息的跟随者现在用 `index + len(entries)` 回答。领导者把每个跟随者在本任期最大的这种回答记在一个 dict 中，并在获胜时清空它。一旦过半数成员（含它自己）存有它本任期的某个条目，到该条目为止的全部条目就都已提交。更早条目的副本不能提交任何东西。把数目记在 `commit` 中，并在 `self.committed` 中列出已提交的值。
lesson-path-raft-commit-level-hint = 像 `epoch` 那样把 `committed` 写成 property，给出 `self.log[: self.commit]` 中的值。收到回答时，数一数至少达到该 `index` 的跟随者。
lesson-path-raft-commit-level-explanation = 以后的任何领导者都需要这个多数派中某个节点的选票，因而也存有该条目。更早的条目仍可能输给中间某个任期的条目。
lesson-path-raft-commit-check-2 = 领导者把自己也算上
lesson-path-raft-commit-check-4 = 拒绝不算数
lesson-path-raft-commit-check-5 = 跟随者只计入一致的条目
lesson-path-raft-commit-check-6 = 更早条目的副本不能提交任何东西
lesson-path-raft-commit-check-7 = 新领导者清空它的 dict
lesson-path-raft-commit-check-8 = 更早任期的回答不算数
lesson-path-raft-commit-property-commits-are-stored = 已提交的值存在于多数派的日志中。
lesson-path-raft-commit-property-leader-commits = 一旦多数派存有领导者本任期的最后一个条目，领导者就把自己的全部值列为已提交。

lesson-path-raft-learn-title = 告知跟随者
lesson-path-raft-learn-description = 只有领导者知道哪些已提交。让所有条目和心跳都带上它的 `commit`。接受消息的跟随者把自己的 `commit` 提高到该值，但不超过 `index + len(entries)`：只有到这里，它的日志才确知是一致的。拒绝时不提交任何东西。随后，检查会像作业“Raft 的日志”那样考验你的整个 Raft，这需要一些时间。它们会写入自己的值，比如 "z987" 和 "P2#1"。
lesson-path-raft-learn-level-hint = 在跟随者接受消息的地方，先对领导者的数目和自己的回答取 `min`，再对结果和自己的 `commit` 取 `max`。
lesson-path-raft-learn-level-explanation = 现在每个节点都按相同的顺序提交相同的值。这就是 Raft 的选举和日志，而且是你写出来的。
lesson-path-raft-learn-check-1 = 每个节点都得知哪些已提交
lesson-path-raft-learn-check-2 = 跟随者只提交确知一致的部分
lesson-path-raft-learn-check-3 = 跟随者提交的不多于领导者
