### Model-translated. The terms are in ../glossary.md.

challenge = 挑战
challenge-goal = 目标：
challenge-allowed = 你可以{ $actions }。
challenge-left = 剩余操作次数：{ $left }/{ $budget }。
challenge-faults = 打开“网络”标签页
challenge-hint = 提示
challenge-name = 你的姓名
challenge-draw = 抽取我的环
challenge-not-drawn = 未能抽取环：{ $problem }。
challenge-check = 检查我的运行
challenge-link = 要上交的链接
challenge-copy = 复制链接
challenge-needs-name = 请先按班级名单上的写法输入姓名。你的环将根据姓名抽取。
challenge-no-actions-left = 操作次数已用完。点击“重置”可换一种做法。
challenge-now-act = 先对运行进行操作，再播放到结束或直接检查。
challenge-now-check = 现在请点击“播放”或“检查我的运行”。
challenge-program-edited = 挑战按课程原有的程序评判。请撤销你对程序的修改，然后重新运行。
challenge-solved = ✓ 挑战成功。{ $reasons }
challenge-go-on = 目前还未达成目标。{ $reasons }你还有 { $left } 次操作机会：可以现在操作，也可以“后退”到更早的时刻再操作。
challenge-ahead = 你有 { $count } 次操作发生在运行的更晚时刻，它们仍然有效。现在操作会取代它们。
challenge-take-back = { $count ->
        [1] 撤回
       *[other] 全部撤回
    }
challenge-not-solved = ✗ 还未成功。{ $reasons }点击“重置”再试一次。
action-start = 发起选举
action-crash = 让节点崩溃
action-restart = 重启节点
action-pause = 暂停节点
action-resume = 让节点恢复运行
action-write = 写入
action-read = 读取
action-resend = 重试请求
action-transfer = 移交领导权
action-wipe = 清空磁盘
action-clock = 调整时钟
action-join = 添加节点
action-leave = 移除节点
action-partition = 用分区隔离节点
action-cut = 切断链路
action-heal = 修复网络
action-drop = 丢弃消息
action-delay = 延迟消息
action-duplicate = 复制消息
action-fire = 触发定时器
action-network = 更改网络
action-options = 更改选项

action-propose = 提议
action-deliver = 投递消息
action-manual = 扣住消息
