### Model-translated. The terms are in ../glossary.md.

lesson-omega-leader-dies-description = Nadie convoca una elección. Cada nodo descubre por sí mismo que P5 ha callado, y confía en el mayor de los restantes.
lesson-omega-leader-dies-at-0 = Cesan los latidos de P5. Cada nodo lo notará en su próxima revisión.

lesson-omega-slow-links-title = Enlaces lentos
lesson-omega-slow-links-description = Nadie se cae, pero los retardos crecen de golpe mucho más de lo que los nodos esperan. Se sospecha de nodos vivos, y durante un tiempo hay varios líderes. Cada error alarga un plazo, hasta que los errores cesan.
lesson-omega-slow-links-at-0 = Observa los signos de interrogación y el plazo bajo cada nodo.

lesson-omega-partition-title = Dos líderes, por un tiempo
lesson-omega-partition-description = Una partición deja un líder a cada lado. Omega solo garantiza que al final todos coinciden, así que esto no viola ninguna garantía. Cuando la red se repara, los primeros latidos lo corrigen.
lesson-omega-partition-at-320 = P2 y P4 son líderes, y el monitor lo permite. Ahora los latidos pueden volver a cruzar.

lesson-omega-leader-returns-title = Vuelve el líder
lesson-omega-leader-returns-description = P3 se cae y vuelve. Los demás no pueden distinguirlo de un periodo de lentitud, así que alargan sus plazos al volver a confiar en él.

lesson-omega-quiz-q1 = ¿Qué garantiza Omega?
lesson-omega-quiz-q1-choice-1 = En todo momento de la ejecución, como máximo un nodo se cree líder.
lesson-omega-quiz-q1-choice-2 = Un líder caído es sustituido antes de que pase un plazo desde su caída.
lesson-omega-quiz-q1-choice-3 = A partir de algún momento, todos los nodos vivos confían en el mismo nodo vivo.
lesson-omega-quiz-q1-choice-4 = Nunca se sospecha de un nodo vivo.
lesson-omega-quiz-q1-explanation = La garantía se refiere al final, y ningún nodo puede saber cuándo ha llegado. Hasta entonces puede haber varios líderes, o uno caído.
lesson-omega-quiz-q2 = Llega un latido de un sospechoso. ¿Por qué alarga el nodo su plazo?
lesson-omega-quiz-q2-choice-1 = Su plazo puede ser menor que los retardos, cuya cota desconoce.
lesson-omega-quiz-q2-choice-2 = Para castigar al sospechoso por su lentitud.
lesson-omega-quiz-q2-choice-3 = Para ahorrar mensajes mientras la red está ocupada.
lesson-omega-quiz-q2-choice-4 = Para dar tiempo al líder a anunciarse.
lesson-omega-quiz-q2-explanation = Dos latidos pueden llegar tan separados como su periodo más la dispersión de los retardos. Si los retardos tienen alguna cota, un plazo que crece con cada error acaba superando ese hueco. Un plazo fijo demasiado corto podría seguir equivocándose siempre.
lesson-omega-quiz-q3 = ¿Por qué Omega no basta por sí solo para proteger un almacén compartido?
lesson-omega-quiz-q3-choice-1 = Necesita que haya una mayoría viva.
lesson-omega-quiz-q3-choice-2 = No puede sustituir a un líder caído.
lesson-omega-quiz-q3-choice-3 = Su líder puede tener el menor ID.
lesson-omega-quiz-q3-choice-4 = Dos nodos pueden creerse líderes a la vez, y escribir ambos.
lesson-omega-quiz-q3-explanation = Omega ayuda a que un sistema progrese. La seguridad debe venir de otra parte, como los cuórums de Paxos o un token de fencing.
