## The course page's own controls. Its chapters are in www/sections.

course-run-a-lesson = Run a lesson
course-lessons-of = { $algorithm } lessons
course-back-to = Back to { $place }
course-back-to-text = Back to the text
course-back-to-own-run = Back to your run
course-continue = Continue
course-loading-tools = Loading the tools…
course-no-tools = The tools could not be loaded. They are in { $file }, which belongs beside this page. Check your connection, or tell whoever runs this site.
course-retry = Retry
