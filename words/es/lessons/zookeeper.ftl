### Model-translated. The terms are in ../glossary.md.

lesson-zookeeper-queue-title = Entrar en la cola
lesson-zookeeper-queue-description = Cada cliente pide un puesto numerado y luego lista la cola. El del número menor es líder, sea cual sea su ID. Cada uno de los demás vigila el puesto anterior al suyo.
lesson-zookeeper-queue-at-0 = P2 pide primero.

lesson-zookeeper-leader-dies-description = P5 deja de hacer ping, así que su sesión caduca y su puesto desaparece. Solo P1 lo vigilaba, y 3 mensajes lo hacen líder. Los demás sabrán quién va primero en su próximo ping.
lesson-zookeeper-leader-dies-at-0 = El servicio de cerrojos no puede ver una caída. Espera a que caduque la sesión.

lesson-zookeeper-herd-title = El efecto manada
lesson-zookeeper-herd-description = Aquí todos los clientes vigilan al líder. Su pérdida despierta a los cuatro, y cada uno lista la cola, aunque solo uno puede ser líder: 15 mensajes, cuando bastarían tres.

lesson-zookeeper-middle-dies-title = Un hueco en la cola
lesson-zookeeper-middle-dies-description = Se dispara el aviso de P2, pero quien desapareció fue P1, no el líder. P2 vuelve a listar la cola, ve que P4 sigue delante y pasa a vigilarlo.
lesson-zookeeper-middle-dies-at-0 = P1 es el segundo de la cola, y P2 lo vigila.

lesson-zookeeper-paused-leader-title = Un líder en pausa
lesson-zookeeper-paused-leader-description = El líder se congela y su sesión caduca. Despierta creyéndose aún líder, y escribe. El almacén rechaza su número, más antiguo, y él vuelve al final de la cola.
lesson-zookeeper-paused-leader-at-0 = P3 se congela, como en una larga recolección de basura. Cesan sus pings.
lesson-zookeeper-paused-leader-at-560 = Ahora P1 es líder, y el número de su puesto es su token de fencing.
lesson-zookeeper-paused-leader-at-650 = Nada le ha dicho a P3 que su sesión ha terminado.

lesson-zookeeper-quiz-q1 = Se dispara el aviso de un cliente. ¿Qué debe hacer?
lesson-zookeeper-quiz-q1-choice-1 = Liderar de inmediato, porque el cliente que tenía delante ya no está.
lesson-zookeeper-quiz-q1-choice-2 = Volver a listar la cola, porque aún puede tener a otros delante.
lesson-zookeeper-quiz-q1-choice-3 = Pedir un puesto nuevo al final, porque el suyo ha caducado.
lesson-zookeeper-quiz-q1-choice-4 = Avisar al cliente que tiene detrás.
lesson-zookeeper-quiz-q1-explanation = El puesto que desapareció podía estar en medio de la cola. Un aviso solo se dispara una vez, así que un cliente que aún no es el primero debe registrar otro.
lesson-zookeeper-quiz-q2 = ¿Por qué cada cliente vigila el puesto anterior al suyo, y no el del líder?
lesson-zookeeper-quiz-q2-choice-1 = Para que el fallo del líder despierte a un cliente, y no a todos.
lesson-zookeeper-quiz-q2-choice-2 = Para que no pueda haber dos líderes.
lesson-zookeeper-quiz-q2-choice-3 = Porque un puesto solo puede tener un aviso.
lesson-zookeeper-quiz-q2-choice-4 = Para que gane el mayor ID.
lesson-zookeeper-quiz-q2-explanation = De ambas formas se elige al mismo cliente. Pero si todos vigilan al líder, todos listan la cola cuando este desaparece, y todos menos uno lo hacen en vano.
lesson-zookeeper-quiz-q3 = Un líder queda en pausa más tiempo del que dura su sesión. ¿Cuándo se entera de que ya no es líder?
lesson-zookeeper-quiz-q3-choice-1 = En el instante en que caduca su sesión.
lesson-zookeeper-quiz-q3-choice-2 = Cuando el nuevo líder se anuncia.
lesson-zookeeper-quiz-q3-choice-3 = Cuando se dispara su propio aviso.
lesson-zookeeper-quiz-q3-choice-4 = Cuando vuelve a contactar con ZooKeeper.
lesson-zookeeper-quiz-q3-explanation = Hasta entonces se cree líder, y puede actuar. El número de su puesto sirve como token de fencing, así que un almacén que haya visto un número posterior puede rechazarlo.
