### Model-translated. The terms are in ../glossary.md.

lesson-le-lann-leader-dies-description = 一份名单绕环一圈，收集所有存活节点的 ID，随后宣告再绕一圈：无论谁发起，都是 2n = 8 条消息。
lesson-le-lann-concurrent-starts-description = 两个节点同时发起选举。两份名单互不阻止，所以得出同一个获胜者，开销加倍到 16 条消息。
lesson-le-lann-all-start-description = 每个节点都发出自己的名单：n² = 25 条 ELECTION，再用同样多的消息把同一个结果宣告五遍。
lesson-le-lann-initiator-dies-description = 只有发起者才能终结名单，而 P1 先崩溃了。名单被丢弃，另外三个节点的看门狗各自发起一份新名单。
lesson-le-lann-initiator-dies-at-15 = 名单还在途中，P1 就崩溃了。
lesson-le-lann-dead-winner-title = 崩溃的节点获胜
lesson-le-lann-dead-winner-description = P4 加入名单后崩溃，于是环选出了一个已宕机的节点。只有心跳缺失才能暴露这一点。
lesson-le-lann-dead-winner-at-35 = P4 崩溃了，但它的 ID 已在名单上。
lesson-le-lann-challenge-exact-cost-title = 挑战：恰好 36 条
lesson-le-lann-challenge-exact-cost-description = 在 Le Lann 算法中，发起者让一份名单绕环一圈，收集所有 ID。六个节点没有领导者。请发起适当次数的选举，恰好用掉 36 条消息。
lesson-le-lann-challenge-exact-cost-hint = 名单从不会被丢弃。一个发起者的开销是多少？
lesson-le-lann-quiz-q1 = 一个节点收到其他节点的 ELECTION 名单，其中每个 ID 都比自己的小。它会怎么做？
lesson-le-lann-quiz-q1-choice-1 = 把自己的 ID 加入名单并转发。
lesson-le-lann-quiz-q1-choice-2 = 丢弃名单，另发一份只含自己 ID 的新名单。
lesson-le-lann-quiz-q1-choice-3 = 宣布自己是领导者。
lesson-le-lann-quiz-q1-choice-4 = 用自己的 ID 替换整份名单。
lesson-le-lann-quiz-q1-explanation = 沿途的节点不做任何比较，只加入自己的 ID。等名单带着所有存活节点回来，才由发起者选出获胜者。替换和丢弃是 Chang–Roberts 的做法。
lesson-le-lann-quiz-q2 = 有四个存活节点时，只有一个发起者的选举用 8 条消息。如果两个节点同时发起，要用多少条？
lesson-le-lann-quiz-q2-choice-1 = 8 条，因为第二个发起者会让位于第一个。
lesson-le-lann-quiz-q2-choice-2 = 10 条，因为 ID 较小的发起者的名单会在途中被丢弃。
lesson-le-lann-quiz-q2-choice-3 = 16 条，因为每份名单和每次宣告都要绕一圈。
lesson-le-lann-quiz-q2-choice-4 = 12 条，因为两份名单都绕一圈，但只有一个发起者宣告。
lesson-le-lann-quiz-q2-explanation = 任何消息都不会被丢弃，所以每个发起者都要付出整整两圈的开销。两份名单中的 ID 相同，所以两个发起者宣告同一个获胜者。
lesson-le-lann-quiz-q3 = P1 发起选举，P4 是 ID 最大的存活节点。谁最先知道 P4 获胜？
lesson-le-lann-quiz-q3-choice-1 = P4，它一看到名单中只有更小的 ID 就知道了。
lesson-le-lann-quiz-q3-choice-2 = P1，在它的名单绕环一整圈回来时。
lesson-le-lann-quiz-q3-choice-3 = P4，在它自己的 ID 绕一圈回来时。
lesson-le-lann-quiz-q3-choice-4 = 所有节点同时知道，在超时使选举结束时。
lesson-le-lann-quiz-q3-explanation = 绕完一圈之前，前方仍可能有更大的 ID。发起者最先看到完整的名单，而获胜者和其他节点一样，从宣告中得知结果。

lesson-le-lann-challenge-exact-cost-level-explanation = 在 Le Lann 算法中，竞选消息不会互相吞并。每个发起者都要花整整两圈，所以开销随发起者的数量增长。
