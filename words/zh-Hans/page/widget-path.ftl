### Model-translated. The terms are in ../glossary.md.

path = 闯关之路
path-level = 关卡
path-place = 第 { $number } 关，共 { $count } 关
path-untitled = 第 { $number } 关
path-tally = 已通过 { $won } 关，共 { $count } 关
path-won = 已通过
path-par = 标准 { $par } 步
path-at-par = ★ 标准 { $par } 步
path-par-is = 标准步数，即最少所需的步数，是 { $par }。
path-goal-assignment = 修改程序，直到通过“检查”。
path-to-editor = 前往编辑器
path-bring-program = 取来我在“{ $title }”中的程序
path-goal-quiz = 答对测验中的所有问题。
path-goal-ending = 把运行播放到结束。
path-level-won = 已过关。
path-level-won-in = 已过关。你的最好成绩是 { $best } 步，标准是 { $par } 步。
path-next = 下一关：{ $title }
path-finish = 完成闯关
path-show-solution = 查看解法
path-solution = 一种解法
path-watching = 你正在观看，所以这次不计入成绩。
path-my-turn = 回到我的运行
path-new-lines = 本关新增或修改的行已标出。如果使用它，你自己的程序会保留在“你保存的程序”中。
path-use-solution = 放入编辑器
path-ask = 从这里还有可能吗？
path-searching = 正在尝试你可用的操作…
path-yes = { $count ->
        [0] 可以。不必再做什么：把运行播放到结束，或直接检查。
       *[other] 可以，再做 { $count } 次操作即可。
    }
path-show-way = 演示给我看
path-no = 不可能了。你还能做的操作都无法达成目标。请后退或重置。
path-unknown = 无法确定。从这里尝试了 { NUMBER($attempts) } 种做法，都没有达成目标，但还有别的做法。后退也许有用。
path-finished = 你已完成闯关：{ $count } 关全部通过。
path-finished-pars = 在设有标准步数的 { $counted } 关中，你有 { $atPar } 关达标。
path-finished-raft = 你攻破过 Raft，也构建了它。你的程序同时也是一份作业的答案。
path-sequel = 把它带到“Raft 的日志”
path-kept = 你的过关记录和程序保存在这个浏览器中。用文件可以把它们带到别的浏览器。
path-not-kept = 此页面无法保存你的进度。离开前请保存为文件。
path-scored = 哪些关已通过，以课程的得分为准。文件可以带走你的程序，但不会带来分数。
path-save = 保存为文件
path-load = 载入文件…
path-forget = 清除过关记录
path-forgotten = 过关记录已清除。你的程序还在。
path-undo = 撤销
path-loaded = 已加入你在 { $count } 关中的成果。
path-not-progress = 这不是进度文件，或者文件已损坏。未做任何更改。
path-too-new = 该文件来自更新版本的 Ringleader。未做任何更改。
path-other-path = 该文件属于另一条闯关路线。未做任何更改。
path-too-large = 该文件太大，不可能是进度文件。未做任何更改。
