### Model-translated. The terms are in ../glossary.md.

failure-lesson = 无法打开此课程
failure-engine = 模拟器无法在此运行
failure-to-last-run = 返回上一次运行
failure-to-lessons = 浏览课程
load-too-many = 画面最多容纳 { $most } 个节点，而此场景有 { $count } 个。
load-no-algorithm = 没有名为“{ $name }”的算法。可选的有 { $names }。
load-lesson = 第 { $number } 课
load-problem = { $name }：{ $problem }
load-empty = 内容为空。
load-status = 服务器返回了状态码 { $status }。
load-unreachable = 无法获取。请检查地址；如果文件在其他网站上，请确认已启用 CORS。
load-from-disk = 从磁盘打开的页面无法读取其他文件。请把课程放在该元素内的 <script type="application/toml"> 中。
browser-too-old = 此浏览器版本过旧，无法运行模拟器。需要 Safari 或 iOS 16.4、Chrome 或 Edge 117、Firefox 121 或更高版本。
engine-no-wasm = 模拟器需要 WebAssembly，但此浏览器不支持或已将其关闭。
engine-blocked = 此网站的内容安全策略（CSP）阻止了 WebAssembly。它的 script-src 需要包含 'wasm-unsafe-eval'。
engine-failed = 模拟器的 WebAssembly 无法启动：{ $problem }
load-no-lab = 无法加载搜索器。它位于 { $file } 中，该文件应与模拟器自身的文件放在一起。请检查网络连接，或告知本网站的管理员。
load-no-worker = 此页面不允许运行搜索器。它的内容安全策略（CSP）需要在 worker-src 中包含 blob:。
load-downloading-python = 正在下载 Python
load-downloading-lab = 正在下载实验室
load-no-recordings = 查看器位于 { $file } 中，该文件应与模拟器的文件放在一起，但未能加载。
recording-open = 打开运行记录
recording-open-hint = 打开运行记录：选择真实 Raft 输出的文件，或将其拖放到这里。不会上传任何内容。
recording-back = 返回运行记录
recording-opening = 正在打开运行记录…
recording-cancel = 取消
recording-closed = 页面重新加载后 { $file } 已关闭，因为运行记录不会被保存。
recording-reopen = 重新打开
recording-dismiss = 知道了
recording-notice = 这是一份运行记录：可以回放，但不能更改。没有上传任何内容。
recording-refused = 无法打开运行记录：{ $problem }
