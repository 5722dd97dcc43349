### Model-translated. The terms are in ../glossary.md.

quiz-prompt = { $number }. { $prompt }
quiz-choose-all = 请选出所有正确的选项。
quiz-number = 你的答案
quiz-not-a-number = 请只输入数字。
quiz-working-out = 正在运行课程的程序以求出答案…
quiz-no-keys = 无法批改这些题目：{ $problem }
quiz-submit = 提交
quiz-retry = 再试一次
quiz-answered = 已答 { $answered }/{ $total }
quiz-score = 答对 { $correct }/{ $total }
quiz-correct = ✓ 正确
quiz-right-answer = ✓ 正确答案
quiz-missed = ✗ 此项正确，你漏选了
quiz-your-answer = ✗ 你的答案
quiz-right-number = ✗ 正确答案是 { $value }
quiz-right-range = ✗ 正确答案是 { $value }，允许误差 ±{ $tolerance }
score-progress = 得分 { $earned }% · 已完成 { $done }/{ $total }
score-kept = 课程平台会保留你之前的 { $best }%，直到你超过它
score-not-saved = 未保存到课程平台
score-retrying = 尚未保存到课程平台，正在重试
score-unknown-protocol = 不会发送成绩：report="{ $protocol }" 应为 "scorm" 或 "splice"。
