### Model-translated. The terms are in ../glossary.md.

lesson-bully-leader-dies-title = 领导者崩溃
lesson-bully-leader-dies-description = ID 最小的节点最先察觉，比它大的每个节点又各自发起选举：算上发给已崩溃的 P5 的消息，共 19 条。
lesson-bully-leader-dies-at-0 = P1 察觉领导者不在了。
lesson-bully-concurrent-starts-title = 并发发起
lesson-bully-concurrent-starts-description = P2 和 P4 同时发起选举。P3 被卷入其中，P1 只收到结果，而获胜者仍然只有一个。
lesson-bully-concurrent-starts-at-0 = P2 察觉领导者不在了。
lesson-bully-concurrent-starts-at-0-2 = 同一时刻，P4 也察觉了。
lesson-bully-cascade-title = 连锁反应
lesson-bully-cascade-description = 一条 ELECTION 会让每个 ID 更大的节点也发起选举。比发起者大的节点有 k = 6 个，所以共有 k(k + 1)/2 = 21 条 ELECTION 和 k(k − 1)/2 = 15 条 OK。
lesson-bully-cascade-at-0 = P1 察觉了。它询问的每个节点又会去询问所有比自己大的节点。
lesson-bully-best-case-title = 最好情况
lesson-bully-best-case-description = ID 第二大的节点察觉了故障，且不询问它所怀疑的领导者。剩下的只是通知其他存活节点：n − 1 = 3 条消息。有些教材把已崩溃的领导者也算在 n 内，因而写作 n − 2。
lesson-bully-best-case-at-0 = P4 察觉了。除被怀疑者外，没有节点的 ID 比它大。
lesson-bully-returning-leader-description = P5 重启后，从运行正常的 P4 手中夺回领导权，Bully（霸道）算法由此得名。在它的 COORDINATOR 到达之前，两者都认为自己是领导者。
lesson-bully-returning-leader-at-0 = P4 最先察觉领导者不在了。
lesson-bully-returning-leader-at-60 = P5 回来了，什么也不记得。
lesson-bully-hang-title = 没有看门狗就会卡死
lesson-bully-hang-description = P4 回复 OK 后崩溃。没有看门狗，P3 会永远等待一条没有节点会发送的 COORDINATOR。
lesson-bully-hang-at-0 = P3 最先察觉领导者不在了。
lesson-bully-hang-at-25 = P4 已回复 OK，但还没来得及宣告就崩溃了。
lesson-bully-watchdog-rescue-title = 看门狗解围
lesson-bully-watchdog-rescue-description = P4 回复 OK 后崩溃，但这次看门狗是开着的。P3 不再等待，重新询问，没有收到应答，于是获胜。
lesson-bully-split-brain-title = 脑裂
lesson-bully-split-brain-description = Bully 把沉默当作崩溃。分区之后，P2 收不到 ID 更大的节点的消息，于是成为领导者，而 P5 在另一侧仍是领导者。
lesson-bully-split-brain-at-0 = 在 P1 和 P2 看来，这与另外三个节点崩溃毫无区别。
lesson-bully-late-write-title = 迟到的写入得逞
lesson-bully-late-write-description = P5 停顿，P4 取而代之；P5 醒来后仍认为自己是领导者。它的写入不带令牌，所以存储服务无法看出它已过时。
lesson-bully-late-write-at-0 = 领导者停顿了，就像遇到一次漫长的垃圾回收。
lesson-bully-late-write-at-0-2 = P4 把沉默当成了崩溃。
lesson-bully-late-write-at-40 = 新领导者向存储服务写入。
lesson-bully-late-write-at-60 = P5 还没读取消息，就先完成了它原本要做的写入。
lesson-bully-challenge-wrong-winner-title = 挑战：错误的获胜者
lesson-bully-challenge-wrong-winner-description = 在 Bully 中，发起者询问所有更大的 ID，若无人及时应答便获胜。P5 崩溃，P3 发起选举。请丢弃一条消息，使 P3 在 P4 存活的情况下获胜。
lesson-bully-challenge-wrong-winner-hint = 点击“单步”，直到有消息在途，再选中一条。Bully 把沉默当作崩溃。
lesson-bully-quiz-q1 = 一个节点发送 ELECTION 后收到了 OK。这个 OK 表示什么？
lesson-bully-quiz-q1-choice-1 = 发送者投票给该节点；如果其他节点大多也这样做，它就获胜。
lesson-bully-quiz-q1-choice-2 = 发送者已成为领导者。
lesson-bully-quiz-q1-choice-3 = 发送者也认为旧领导者已崩溃。
lesson-bully-quiz-q1-choice-4 = 有 ID 更大的节点存活，并将接手选举。
lesson-bully-quiz-q1-explanation = OK 不是选票：它告诉该节点，它已经输了。该节点随后等待 COORDINATOR（可能来自 ID 还要大的节点），等不到就重新发起选举。
lesson-bully-quiz-q2 = P4 是领导者，一切正常。这时，先前崩溃的 P5 重启了。会发生什么？
lesson-bully-quiz-q2-choice-1 = P5 发起选举，从 P4 手中夺走领导权。
lesson-bully-quiz-q2-choice-2 = P5 跟随 P4，等 P4 发生故障后才接任。
lesson-bully-quiz-q2-choice-3 = P5 询问其他节点，只有多数派同意才成为领导者。
lesson-bully-quiz-q2-choice-4 = P5 记得自己曾是领导者，不通知任何节点就继续担任。
lesson-bully-quiz-q2-explanation = 只要消息按时到达，存活节点中 ID 最大的就会获胜，哪怕现任领导者运行正常，“霸道”之名由此而来。因此，ID 最大的节点若反复崩溃和重启，每次都会导致领导者更换。
lesson-bully-quiz-q3 = 分区把 P1、P2 与 P3、P4 和领导者 P5 隔开。心跳已开启。会发生什么？
lesson-bully-quiz-q3-choice-1 = P1 和 P2 是少数派，所以一直没有领导者。
lesson-bully-quiz-q3-choice-2 = P2 赢得选举，于是 P2 和 P5 都是领导者。
lesson-bully-quiz-q3-choice-3 = P5 无法联系到所有节点，于是退位。
lesson-bully-quiz-q3-choice-4 = P2 一直等待 OK，直到分区修复。
lesson-bully-quiz-q3-explanation = Bully 把沉默当作崩溃。P2 没有按时收到 OK，于是获胜，而没有任何消息让 P5 退位。Bully 的规则从不统计多数派。

lesson-bully-challenge-wrong-winner-level-chapter = 超时与租约
lesson-bully-challenge-wrong-winner-level-explanation = Bully 假定存活的节点会及时应答。只要丢失一条消息，这个假定就不成立，ID 更小的节点便会获胜。
