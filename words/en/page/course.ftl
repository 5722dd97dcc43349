## The course page's own controls. Its chapters are in www/sections.

course-run-a-lesson = Run a lesson
course-lessons-of = { $algorithm } lessons
course-back-to = Back to { $place }
course-back-to-text = Back to the text
course-back-to-own-run = Back to your run
