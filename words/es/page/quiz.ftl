### Model-translated. The terms are in ../glossary.md.

quiz-prompt = { $number }. { $prompt }
quiz-choose-all = Marca todas las correctas.
quiz-number = Tu respuesta
quiz-not-a-number = Escribe solo un número.
quiz-working-out = Ejecutando el programa de la lección para hallar las respuestas…
quiz-no-keys = No se pueden corregir estas preguntas: { $problem }
quiz-submit = Enviar
quiz-retry = Reintentar
quiz-answered = { $answered }/{ $total } respondidas
quiz-score = { $correct }/{ $total } correctas
quiz-correct = ✓ Correcto
quiz-right-answer = ✓ La respuesta correcta
quiz-missed = ✗ Es correcta y no la marcaste
quiz-your-answer = ✗ Tu respuesta
quiz-right-number = ✗ La respuesta correcta es { $value }
quiz-right-range = ✗ La respuesta correcta es { $value }, con un margen de { $tolerance }
score-progress = Puntuación: { $earned }% · completado: { $done } de { $total }
score-kept = tu curso conserva tu { $best }% anterior hasta que lo superes
score-not-saved = no se guardó en tu curso
score-retrying = aún sin guardar en tu curso; reintentando
score-unknown-protocol = No se envía la puntuación: report="{ $protocol }" debe ser "scorm" o "splice".
