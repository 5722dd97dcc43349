### Model-translated. The terms are in ../glossary.md.

node-leader-word = 领导者
node-crashed-word = 已崩溃
tally = { $count }/{ $needed }
client = 客户端
write =
    { $outcome ->
        [waiting] { $node }：等待
        [done] { $node }：完成
        [refused] { $node }：被拒
       *[unknown] { $node }：未知
    }
picture = 各节点
tally-spoken = { $node } 需要 { $needed } 个节点支持，已有 { $count } 个，即 { $nodes }。
tally-spoken-refusals = { $node } 被 { $nodes } 拒绝。
suspects-spoken = { $node } 怀疑 { $nodes }。
write-spoken =
    { $outcome ->
        [waiting] 客户端正在等待对 { $node } 的写入完成。
        [done] 客户端对 { $node } 的写入已完成。
        [refused] 客户端对 { $node } 的写入被拒绝。
       *[unknown] 客户端无法确定对 { $node } 的写入是否会生效。
    }
client-idle = 空闲
client-chip =
    { $kind ->
        [write] 写 { $value }
       *[read] { $has ->
            [value] 读：{ $value }
            [empty] 读：空
           *[nothing] 读
        }
    }
client-spoken =
    { $outcome ->
        [waiting] { $client }，{ $what }，在 { $node }：等待中。
        [done] { $client }，{ $what }，在 { $node }：已完成。
        [refused] { $client }，{ $what }，在 { $node }：被拒绝。
       *[unsure] { $client }，{ $what }，在 { $node }：没有答复。
    }
client-menu = 以客户端 { $client } 的身份读写
menu-write-value = 向 { $node } 写入“{ $value }”
menu-read = 从 { $node } 读取
menu-resend = 向 { $node } 重试
menu-ask = 询问任一节点…
tool-ask = { $client } 询问哪个节点？
tool-ask-retry = 不断重试
picture-inspect = 查看 { $message }
picture-crash = 让 { $node } 崩溃
picture-crash-hint =
    { $menu ->
        [true] { $description }点击可使它崩溃，右键点击可查看更多操作。
       *[false] { $description }点击可使它崩溃。
    }
picture-restart = 重启 { $node }
picture-restart-hint =
    { $menu ->
        [true] { $description }点击可重启它，右键点击可查看更多操作。
       *[false] { $description }点击可重启它。
    }
picture-start = 由 { $node } 发起选举
picture-menu = { $node } 的菜单
client-write = 向 { $node } 发送写入
client-no-leader = 没有能接收写入的领导者
faults = 故障
faults-cut = 切断链路…
faults-wall = 隔离节点…
faults-edges = 增删链路…
faults-node = 操作节点…
faults-heal = 修复网络
faults-none = 当前没有可用的操作
menu-write = 向 { $node } 写入
menu-write-store = 让 { $node } 写入存储
menu-pause = 暂停 { $node }
menu-resume = 让 { $node } 恢复运行
menu-fire = 触发它的下一个定时器
menu-cut = 切断它的链路…
menu-wall = 隔离它…
menu-leave = 移除 { $node }
tool-node = 请选择一个节点。
tool-wall = 请选择要隔离的节点。
tool-wall-build = 隔离
tool-cut = 请选择一条链路，或依次选择发送方和接收方。
tool-cut-to = 切断从 { $node } 到哪个节点的链路？
tool-cut-both = 双向
tool-cut-between = 切断 { $from } 与 { $to } 之间的链路
tool-cut-from = 切断从 { $from } 到 { $to } 的链路
tool-edge = 请选择两个要连接或断开的节点。运行将重新开始。
tool-edge-to = 让 { $node } 与哪个节点连接或断开？
tool-edge-refused = 这会使网络不再连通。请另选两个节点。
tool-done = 完成
tool-cancel = 取消
legend = 图例
legend-more = 更多
legend-less = 收起
legend-start = 发起选举
legend-electing = 选举中
legend-leader = 领导者
legend-belief = 认为 { $node } 是领导者
legend-mistaken = 看法有误
legend-timer = 定时器
legend-crashed = 已崩溃
legend-disk = 已存盘
legend-wall = 分区
legend-cut = 切断的链路
legend-paused = 已暂停
legend-heartbeat = 心跳
legend-store = 接收领导者的写入

row-spoken = { $node }：{ $cells }。
picture-deliver = 投递 { $message }
picture-propose = 由 { $node } 提议
by-hand = 手动投递
by-hand-hint = 点击消息即可投递。
by-hand-waiting = 等待中的消息
menu-propose = 提出一个值…
proposal-value = 值
proposal-ballot = 编号
proposal-next = 下一个
legend-propose = 提出一个值
