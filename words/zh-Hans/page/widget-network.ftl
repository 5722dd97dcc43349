### Model-translated. The terms are in ../glossary.md.

network-none = 无
network-needs-whole-number = “{ $label }”须为不小于 0 的整数。
network-needs-percent = “{ $label }”须为 0 到 100 之间的数。
network-section-node = 单个节点
network-gist-node = 暂停、写入、离开或触发定时器
network-node = 节点
network-pause = 暂停 { $node }
network-resume = 让 { $node } 恢复运行
network-write-log = 写入日志
network-write-store = 写入存储
network-value = 值（可选）
network-leave = 离开
network-timers = 它的定时器
network-fire = 立即触发
network-section-links = 分区与切断
network-gist-links = 分割网络，再修复它
network-apart = 与其余节点隔开
network-tick-some = 请勾选部分节点，但不要全选。
network-partition = 分区
network-heal = 修复
network-from = 从
network-to = 到
network-cut = 单向切断
network-two-ends = 请为链路选择两个不同的端点。
network-section-message = 单条消息
network-gist-message = 趁它在途时操作
network-in-flight = 在途消息
network-none-in-flight = 点击“单步”，直到有消息在途。
network-section-quality = 所有消息
network-gist-quality = 延迟、丢失、重复与顺序
network-least-delay = 最小延迟（ms）
network-most-delay = 最大延迟（ms）
network-lost = 丢失率（%）
network-duplicated = 重复率（%）
network-overtake = 消息可以乱序
network-section-slow = 单条链路
network-gist-slow = 为它单独设置延迟
network-sender = 发送方
network-receiver = 接收方
network-link-delay = 它的延迟（ms）
network-both-ways = 双向
network-set-delay = 设置延迟
network-link-takes = { $from } → { $to }：{ $delay } ms
network-section-timeouts = 超时
network-gist-timeouts = 为某个节点单独设置
network-whose = 哪个节点
network-own-timeout = 它的超时（ms）
network-set-timeout = 设置超时
network-node-waits = { $node }：{ $timeout } ms
network-timeouts-hint = 运行会重演一遍，就像该节点从一开始就使用这个超时。
network-remove = 移除
network-remove-this = 移除 { $what }
network-section-operator = 磁盘与时钟
network-gist-operator = 清空磁盘、时钟漂移或移交
network-machine = 机器
network-read = 从它读取
network-wipe = 宕机期间清空其磁盘
network-heir = 继任者
network-hand-over = 移交
network-call-off = 取消移交
network-release = 归还租约
network-rate = 时钟速率（1 为准确）
network-set-clock = 设置其时钟
network-section-join = 新节点
network-gist-join = 向本次运行添加节点
network-new-id = 新 ID
network-after = 前一个节点
network-join = 加入
network-full = 画面最多容纳 { $most } 个节点。
network-section-setup = 全新运行
network-gist-setup = 换一组节点重新开始
network-shape = 形状
network-shape-own = 自定义
network-shape-name = { $shape ->
        [line] 线形
        [ring] 环形
        [star] 星形
        [grid] 网格
        [tree] 树形
       *[complete] 全连接
    }
network-how-many = 节点数
network-ids = ID（顺时针）
network-names = 名称（可选）
network-start-over = 重新开始
network-not-an-id = “{ $word }”不是 ID。请输入整数，用英文逗号分隔，如 3, 1, 2。
network-repeated-id = { $id } 出现了两次。请给每个节点不同的 ID。
network-id-count = 请输入 1 到 { $most } 个 ID。
network-section-options = 算法选项
network-gist-options = 超时时间，以及可改动的规则
