### Model-translated. The terms are in ../glossary.md.

lesson-bully-leader-dies-title = Cae el líder
lesson-bully-leader-dies-description = El nodo menor lo nota primero, y cada nodo mayor convoca su propia elección: 19 mensajes, contando los enviados a P5, que está caído.
lesson-bully-leader-dies-at-0 = P1 nota que el líder ya no está.

lesson-bully-concurrent-starts-title = Inicios concurrentes
lesson-bully-concurrent-starts-description = P2 y P4 inician a la vez. P3 se ve arrastrado, P1 solo se entera del resultado, y aun así hay un único ganador.
lesson-bully-concurrent-starts-at-0 = P2 nota que el líder ya no está.
lesson-bully-concurrent-starts-at-0-2 = P4 también, en el mismo instante.

lesson-bully-cascade-title = Cascada
lesson-bully-cascade-description = Un ELECTION desencadena otro en cada nodo mayor. Con k = 6 nodos por encima del iniciador, son k(k + 1)/2 = 21 mensajes ELECTION y k(k − 1)/2 = 15 mensajes OK.
lesson-bully-cascade-at-0 = P1 lo nota. Cada nodo al que pregunte preguntará a su vez a todos los mayores que él.

lesson-bully-best-case-title = Mejor caso
lesson-bully-best-case-description = Lo nota el segundo nodo mayor, que no pregunta al líder del que sospecha. Solo queda avisar a los demás nodos vivos: n − 1 = 3 mensajes. Los libros que incluyen en n al líder caído lo expresan como n − 2.
lesson-bully-best-case-at-0 = P4 lo nota. Solo el sospechoso es mayor que él.

lesson-bully-returning-leader-description = P5 se reinicia y le quita el mando a P4, que funciona bien: de ahí el nombre de Bully («matón»). Hasta que llega su COORDINATOR, ambos se creen líderes.
lesson-bully-returning-leader-at-0 = P4 es el primero en notar que el líder ya no está.
lesson-bully-returning-leader-at-60 = P5 vuelve sin recordar nada.

lesson-bully-hang-title = Bloqueo sin watchdog
lesson-bully-hang-description = P4 responde OK y luego se cae. Sin watchdog, P3 espera para siempre un COORDINATOR que nadie enviará.
lesson-bully-hang-at-0 = P3 es el primero en notar que el líder ya no está.
lesson-bully-hang-at-25 = P4 ha respondido OK, y se cae antes de poder anunciar nada.

lesson-bully-watchdog-rescue-title = El watchdog al rescate
lesson-bully-watchdog-rescue-description = P4 responde OK y luego se cae, pero esta vez el watchdog está activado. P3 deja de esperar, vuelve a preguntar, no oye nada y gana.

lesson-bully-split-brain-title = Cerebro dividido
lesson-bully-split-brain-description = Bully toma el silencio por una caída. Con una partición, P2 no oye a ningún nodo mayor y se hace líder, mientras P5 sigue siéndolo al otro lado.
lesson-bully-split-brain-at-0 = Para P1 y P2, es igual que si los otros tres se hubieran caído.

lesson-bully-late-write-title = Se cuela una escritura tardía
lesson-bully-late-write-description = P5 se congela, P4 lo sustituye, y P5 despierta creyéndose aún líder. Su escritura no lleva token, así que el almacén no puede saber que está obsoleta.
lesson-bully-late-write-at-0 = El líder se congela, como en una larga recolección de basura.
lesson-bully-late-write-at-0-2 = P4 toma el silencio por una caída.
lesson-bully-late-write-at-40 = El nuevo líder escribe en el almacén.
lesson-bully-late-write-at-60 = Antes de leer sus mensajes, P5 termina la escritura que estaba a punto de hacer.

lesson-bully-challenge-wrong-winner-title = Reto: el ganador equivocado
lesson-bully-challenge-wrong-winner-description = En Bully, un iniciador pregunta a todos los ID mayores, y gana si ninguno responde a tiempo. P5 se cae y P3 inicia una elección. Elimina un mensaje para que gane P3 aunque P4 esté vivo.
lesson-bully-challenge-wrong-winner-hint = Pulsa Paso hasta que haya mensajes en tránsito y elige uno. Bully toma el silencio por una caída.

lesson-bully-quiz-q1 = Un nodo envía ELECTION y recibe un OK. ¿Qué significa ese OK?
lesson-bully-quiz-q1-choice-1 = El emisor vota por este nodo, que gana si la mayoría de los demás hace lo mismo.
lesson-bully-quiz-q1-choice-2 = El emisor ha pasado a ser el líder.
lesson-bully-quiz-q1-choice-3 = El emisor coincide en que el antiguo líder se ha caído.
lesson-bully-quiz-q1-choice-4 = Un nodo mayor está vivo y se hará cargo de la elección.
lesson-bully-quiz-q1-explanation = OK no es un voto: le dice al nodo que ha perdido. El nodo espera entonces un COORDINATOR, que puede venir de un nodo aún mayor, y vuelve a empezar si no llega ninguno.
lesson-bully-quiz-q2 = P4 es líder y todo va bien. Entonces se reinicia P5, que se había caído. ¿Qué ocurre?
lesson-bully-quiz-q2-choice-1 = P5 convoca una elección y le quita el mando a P4.
lesson-bully-quiz-q2-choice-2 = P5 sigue a P4 hasta que este falle, y solo entonces toma el relevo.
lesson-bully-quiz-q2-choice-3 = P5 pregunta a los demás y solo lidera si una mayoría está de acuerdo.
lesson-bully-quiz-q2-choice-4 = P5 recuerda que era líder y continúa sin avisar a nadie.
lesson-bully-quiz-q2-explanation = Mientras los mensajes lleguen a tiempo, gana el mayor ID vivo, incluso frente a un líder que funciona bien: de ahí el nombre («matón»). Por eso, si el nodo mayor se cae y se reinicia una y otra vez, el líder cambia cada vez.
lesson-bully-quiz-q3 = Una partición separa a P1 y P2 de P3, P4 y el líder P5. Los latidos están activados. ¿Qué ocurre?
lesson-bully-quiz-q3-choice-1 = P1 y P2 se quedan sin líder, porque son minoría.
lesson-bully-quiz-q3-choice-2 = P2 gana una elección, así que P2 y P5 son líderes a la vez.
lesson-bully-quiz-q3-choice-3 = P5 renuncia, porque no alcanza a todos los nodos.
lesson-bully-quiz-q3-choice-4 = P2 espera un OK hasta que se repara la partición.
lesson-bully-quiz-q3-explanation = Bully toma el silencio por una caída. P2 no recibe ningún OK a tiempo y gana, y nada le dice a P5 que pare. Ninguna regla de Bully cuenta mayorías.

lesson-bully-challenge-wrong-winner-level-chapter = Plazos y concesiones
lesson-bully-challenge-wrong-winner-level-explanation = Bully supone que un nodo vivo responde a tiempo. Un solo mensaje perdido rompe esa suposición, y gana un nodo menor.
