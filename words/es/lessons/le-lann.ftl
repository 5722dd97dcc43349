### Model-translated. The terms are in ../glossary.md.

lesson-le-lann-leader-dies-description = Una lista da la vuelta y recoge todos los ID vivos, y después la sigue un anuncio: 2n = 8 mensajes, inicie quien inicie.

lesson-le-lann-concurrent-starts-description = Dos nodos inician a la vez. Ninguna lista detiene a la otra, así que ambas dan el mismo ganador y los mensajes se duplican: 16.

lesson-le-lann-all-start-description = Cada nodo envía su propia lista: n² = 25 mensajes ELECTION, y otros tantos para anunciar cinco veces el mismo resultado.

lesson-le-lann-initiator-dies-description = Solo su iniciador puede cerrar una lista, y P1 se cae antes. La lista se elimina, y el watchdog de cada uno de los otros tres inicia una nueva.
lesson-le-lann-initiator-dies-at-15 = P1 se cae con su lista aún en camino.

lesson-le-lann-dead-winner-title = Gana un nodo caído
lesson-le-lann-dead-winner-description = P4 se anota en la lista y luego se cae, así que el anillo elige a un nodo caído. Solo la falta de latidos lo revela.
lesson-le-lann-dead-winner-at-35 = P4 se cae, pero su ID ya está en la lista.

lesson-le-lann-challenge-exact-cost-title = Reto: gasta exactamente 36
lesson-le-lann-challenge-exact-cost-description = En el algoritmo de Le Lann, un iniciador envía por el anillo una lista que recoge todos los ID. Seis nodos no tienen líder. Inicia las elecciones necesarias para gastar exactamente 36 mensajes.
lesson-le-lann-challenge-exact-cost-hint = Nunca se descarta ninguna lista. ¿Cuánto cuesta un iniciador?

lesson-le-lann-quiz-q1 = Un nodo recibe la lista ELECTION de otro, y todos los ID que contiene son menores que el suyo. ¿Qué hace?
lesson-le-lann-quiz-q1-choice-1 = Añade su ID a la lista y la reenvía.
lesson-le-lann-quiz-q1-choice-2 = Descarta la lista e inicia otra que solo contiene su ID.
lesson-le-lann-quiz-q1-choice-3 = Se declara líder.
lesson-le-lann-quiz-q1-choice-4 = Sustituye toda la lista por su ID.
lesson-le-lann-quiz-q1-explanation = Durante la vuelta, los nodos no comparan nada: cada uno añade su ID. Solo el iniciador escoge al ganador, cuando la lista ha vuelto con todos los nodos vivos. Sustituir y descartar es propio de Chang–Roberts.
lesson-le-lann-quiz-q2 = Con cuatro nodos vivos, una elección con un iniciador cuesta 8 mensajes. ¿Cuánto cuesta si inician dos nodos a la vez?
lesson-le-lann-quiz-q2-choice-1 = 8, porque el segundo iniciador cede ante el primero.
lesson-le-lann-quiz-q2-choice-2 = 10, porque la lista del iniciador menor se descarta por el camino.
lesson-le-lann-quiz-q2-choice-3 = 16, porque cada lista y cada anuncio da una vuelta.
lesson-le-lann-quiz-q2-choice-4 = 12, porque ambas listas dan una vuelta, pero solo anuncia un iniciador.
lesson-le-lann-quiz-q2-explanation = Nunca se descarta nada, así que cada iniciador cuesta dos vueltas enteras. Ambas listas contienen los mismos ID, así que los dos iniciadores anuncian al mismo ganador.
lesson-le-lann-quiz-q3 = P1 inicia la elección y P4 es el mayor nodo vivo. ¿Quién sabe primero que P4 ha ganado?
lesson-le-lann-quiz-q3-choice-1 = P4, en cuanto ve que la lista solo contiene ID menores.
lesson-le-lann-quiz-q3-choice-2 = P1, cuando le vuelve su lista tras una vuelta entera al anillo.
lesson-le-lann-quiz-q3-choice-3 = P4, cuando le vuelve su propio ID tras una vuelta.
lesson-le-lann-quiz-q3-choice-4 = Todos los nodos a la vez, cuando vence un plazo y acaba la elección.
lesson-le-lann-quiz-q3-explanation = Hasta completar la vuelta, aún puede aparecer un ID mayor. El iniciador es el primero en ver la lista entera, y el ganador se entera por el anuncio, como todos los demás.

lesson-le-lann-challenge-exact-cost-level-explanation = En el algoritmo de Le Lann ninguna candidatura absorbe a otra. Cada iniciador paga dos vueltas enteras, así que el coste crece con su número.
