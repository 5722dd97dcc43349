### Model-translated. The terms are in ../glossary.md.

lesson-path-crash-the-leader-title = Haz caer al líder
lesson-path-crash-the-leader-description = P5 es el líder, y los demás esperan sus latidos. Haz clic en P5 para que caiga, y mira quién toma el mando.
lesson-path-crash-the-leader-hint = El líder lleva la corona. Haz clic en él.
lesson-path-crash-the-leader-level-chapter = Anillos
lesson-path-crash-the-leader-level-explanation = Nadie recibe aviso de una caída. Los demás notan que los latidos han cesado, y envían sus ID por el anillo hasta que uno vuelve.

lesson-path-next-in-line-title = En desorden
lesson-path-next-in-line-description = Ahora los ID están desordenados. Haz caer el menor número de nodos para que P3 acabe siendo líder.
lesson-path-next-in-line-hint = P3 va justo después del líder. ¿Le sirve de algo?
lesson-path-next-in-line-level-explanation = Una candidatura solo sobrevive mientras encuentra ID menores. Por eso gana el mayor ID vivo, esté donde esté.

lesson-path-cheapest-election-title = La elección más barata
lesson-path-cheapest-election-description = Seis nodos y ningún líder. Elige el único iniciador cuya elección cuesta solo 12 mensajes.
lesson-path-cheapest-election-hint = ¿Qué candidatura no es sustituida en su vuelta?
lesson-path-cheapest-election-level-explanation = La candidatura ganadora da una vuelta, y su anuncio otra: 2n mensajes. Cualquier otro iniciador añade los saltos hasta el ganador.

lesson-path-broken-promise-title = Esperando en vano
lesson-path-broken-promise-description = P5 cae y P3 inicia una elección. Estos nodos no tienen watchdog. Con una caída más, deja una elección que no termine.
lesson-path-broken-promise-hint = OK significa «déjamelo a mí». Avanza paso a paso hasta que se envíe uno.
lesson-path-broken-promise-level-explanation = P4 dice OK y luego cae, así que P3 espera un anuncio que nadie enviará. Toda espera necesita un plazo.

lesson-path-the-bully-returns-title = Vuelve el matón
lesson-path-the-bully-returns-description = Esta red no pierde nada. Solo con caídas y reinicios, consigue que dos nodos sean líderes en el mismo instante.
lesson-path-the-bully-returns-hint = Deja primero que P2 tome el mando. ¿Qué hace el nodo mayor al despertar?
lesson-path-the-bully-returns-level-explanation = P3 despierta, no ve a nadie por encima y se hace líder al instante. P2 también lo es, hasta que llega la noticia. Incluso una red perfecta tarda.

lesson-path-first-to-wake-title = El primero en despertar
lesson-path-first-to-wake-description = En Raft, un seguidor que lleva un rato sin oír al líder se presenta a la elección: empieza un nuevo mandato numerado y pide votos. El líder cae ahora. Consigue que salga elegido el ID menor.
lesson-path-first-to-wake-hint = Abre Fallos y elige P1 antes de que venza otro temporizador.
lesson-path-first-to-wake-level-chapter = Rompe Raft
lesson-path-first-to-wake-level-explanation = Raft ignora los ID. El primer nodo que agota su plazo pide votos, y los plazos aleatorios hacen improbable un empate.

lesson-path-no-majority-title = Sin mayoría
lesson-path-no-majority-description = Cuatro nodos de Raft. Haz caer los menos posibles, de modo que nadie sea líder y nadie pueda ganar.
lesson-path-no-majority-hint = ¿Cuántos votos son más de la mitad de cuatro?
lesson-path-no-majority-level-explanation = Un ganador necesita tres de los cuatro votos, contando a los caídos. Así que cuatro nodos solo soportan una caída, igual que tres.

lesson-path-lose-a-commit-title = Pierde una entrada confirmada
lesson-path-lose-a-commit-description = Una escritura se confirma cuando una mayoría la tiene en su log. Estos votantes no comparan logs. P1 va a escribir «x». Deja que se confirme, y haz que salga elegido un nodo que no la tenga.
lesson-path-lose-a-commit-hint = Dos copias confirman «x». P3 tiene el plazo más corto: que no le llegue «x», y que el líder no pueda reintentarlo.
lesson-path-lose-a-commit-level-explanation = Un líder hace que todos los logs coincidan con el suyo. Por eso un votante debe rechazar a un candidato cuyo log vaya por detrás del propio.

lesson-path-read-the-past-title = Lee el pasado
lesson-path-read-the-past-description = Los clientes comparten un solo valor, un registro, y este líder responde a las lecturas sin consultar a nadie. C1 escribe «x» ahora, y C2 escribe «y» a los 500 ms. Cuando «y» esté hecha, consigue que un cliente lea algo anterior.
lesson-path-read-the-past-hint = Aísla pronto a P1, para que «y» vaya a un líder nuevo. Luego haz clic en un cliente y pregunta al antiguo.
lesson-path-read-the-past-level-chapter = Engaña a un cliente
lesson-path-read-the-past-level-explanation = Un líder depuesto no sabe que lo está. Antes de responder a una lectura, un líder debe oír de una mayoría que aún lo es.

lesson-path-write-twice-title = Escribe dos veces
lesson-path-write-twice-description = C1 escribe «x», y lo sigue intentando hasta recibir respuesta. Estos nodos no llevan registro de los clientes. Con una caída, haz que la escritura se aplique dos veces.
lesson-path-write-twice-hint = La escritura debe sobrevivir, y la respuesta no.
lesson-path-write-twice-level-explanation = Sin respuesta, un cliente no puede saber si su escritura se aplicó, así que lo reintenta. Los nodos deben recordar qué peticiones han aplicado.

lesson-path-raft-time-out-title = Agotar el plazo
lesson-path-raft-time-out-description = Ahora escribes tú Raft, unas pocas líneas cada vez. En `on_boot`, llama a `self.set_timer("election", 150, 300)`. Pasados de 150 a 300 ms, eso llama a tu `on_election_timer(self)`. Ahí, suma 1 a `term`, pon `role` a `"candidate"` y vuelve a poner el temporizador. El mandato debe sobrevivir a una caída.
lesson-path-raft-time-out-level-chapter = Construye Raft
lesson-path-raft-time-out-level-hint = Una caída reinicia toda variable que `durable` no nombre. Una tupla de un elemento necesita su coma: `("term",)`.
lesson-path-raft-time-out-level-explanation = El silencio es la única señal de que falta el líder. Los mandatos numeran los intentos de encontrar uno.
lesson-path-raft-time-out-check-1 = Cada nodo está solo
lesson-path-raft-time-out-check-2 = Un nodo se reinicia
lesson-path-raft-time-out-property-keeps-standing = Un nodo que no oye nada tiene el rol `candidate`, y su mandato no deja de subir.

lesson-path-raft-stand-title = Presentarse
lesson-path-raft-stand-description = Un candidato se vota a sí mismo, en `voted_for`, y difunde una petición con su mandato. Un nodo que oye hablar de un mandato posterior al suyo lo adopta, como seguidor cuyo `voted_for` es None.
lesson-path-raft-stand-level-hint = `self.broadcast("request_vote", term=self.term)` llama a `on_request_vote(self, sender, term)` en los demás. Pon la regla de los mandatos posteriores en un método propio, pues todos los manejadores la necesitarán.
lesson-path-raft-stand-level-explanation = Cada mensaje lleva su mandato, así que el último se propaga y las noticias viejas se distinguen de las nuevas.
lesson-path-raft-stand-check-1 = Se presenta un nodo
lesson-path-raft-stand-check-2 = Llega una petición antigua
lesson-path-raft-stand-property-votes-for-itself = Un candidato se ha votado a sí mismo.
lesson-path-raft-stand-property-term-spreads = Todos están en el último mandato, y solo uno se ha presentado en él.

lesson-path-raft-vote-title = Votar
lesson-path-raft-vote-description = Responde con un voto a una petición de tu propio mandato, salvo que ya hayas votado a otro nodo en él. Votar reinicia tu temporizador, y debe sobrevivir a una caída. Un candidato reúne a los votantes de este mandato, él incluido, en el conjunto `votes`.
lesson-path-raft-vote-level-hint = Envía el mandato con el voto, y cuéntalo solo si sigue siendo tu mandato. Añade `voted_for` a `durable`.
lesson-path-raft-vote-level-explanation = Cada nodo tiene un voto por mandato, así que como mucho un candidato puede reunir una mayoría.
lesson-path-raft-vote-check-5 = Un candidato vuelve a presentarse
lesson-path-raft-vote-check-2 = Se presentan dos a la vez
lesson-path-raft-vote-check-3 = Un votante se reinicia
lesson-path-raft-vote-check-4 = Los votos llegan tarde
lesson-path-raft-vote-property-votes-are-real = Cada voto contado se dio en ese mandato.
lesson-path-raft-vote-property-has-majority = Algún nodo tiene los votos de una mayoría.

lesson-path-raft-win-title = Ganar
lesson-path-raft-win-description = Con los votos de más de la mitad de `self.members`, pon `role` a `"leader"`, asigna `self.leader` y detén tu temporizador de elección. Envía tu mandato a todos, enseguida y cada 50 ms, con `heartbeat=True`. Un nodo de ese mandato sigue al remitente y reinicia su temporizador.
lesson-path-raft-win-level-hint = Usa un segundo temporizador para los latidos. Un nodo que vuelve a presentarse pone `self.leader` a None.
lesson-path-raft-win-level-explanation = Los latidos impiden que venzan los demás temporizadores. Cuando cesan, la elección que escribiste empieza sola.
lesson-path-raft-win-check-2 = Votos divididos
lesson-path-raft-win-check-4 = La mitad no basta

lesson-path-raft-step-down-title = Dejar el mando
lesson-path-raft-step-down-description = Un líder que estuvo aislado puede volver y encontrar un mandato posterior. Entonces debe olvidar a su líder, detener sus latidos y poner su temporizador de elección. Responde a cada latido con tu mandato, para que un líder antiguo se entere.
lesson-path-raft-step-down-level-hint = Dejar el mando forma parte de tu regla de los mandatos posteriores. Aplica esa regla también a las respuestas.
lesson-path-raft-step-down-level-explanation = Dos nodos pueden creerse líderes, pero en mandatos distintos. El posterior gana en cuanto saben el uno del otro.
lesson-path-raft-step-down-check-2 = Solo un seguidor puede avisarle
lesson-path-raft-step-down-check-3 = Caídas y particiones
lesson-path-raft-step-down-property-one-leader-left = Al final, hay exactamente un líder.

lesson-path-raft-append-title = Añadir
lesson-path-raft-append-description = En `on_write(self, value)`, el líder añade [term, value] a su `log` persistente. Envía una lista de entradas nuevas, con el mandato y el índice de la entrada anterior a ellas. Haz que un latido sea ese mismo mensaje, con una lista vacía. Un seguidor solo añade si el mensaje es de su propio mandato y su log termina en esa entrada anterior.
lesson-path-raft-append-level-hint = Escribe un método que envíe a un seguidor todas las entradas posteriores a un índice dado, y úsalo para ambas cosas. Antes de la primera entrada, usa mandato 0 e índice 0.
lesson-path-raft-append-level-explanation = Cada entrada se acepta solo tras la anterior. Así, dos logs que coinciden en una entrada coinciden en todas las previas.
lesson-path-raft-append-check-5 = Llega una entrada de un mandato antiguo
lesson-path-raft-append-check-1 = Dos escrituras
lesson-path-raft-append-check-2 = Un seguidor se pierde una
lesson-path-raft-append-check-3 = Cada mensaje llega dos veces
lesson-path-raft-append-check-4 = Los seguidores se reinician
lesson-path-raft-append-property-logs-match = Los logs que comparten un índice y un mandato son iguales hasta ahí.
lesson-path-raft-append-property-writes-spread = Una mayoría tiene «x» y después «y».

lesson-path-raft-commit-title = Confirmar
lesson-path-raft-commit-description = Un seguidor responde si aceptó un mensaje, y hasta qué índice coincide entonces su log. Cuando una mayoría tiene una entrada del mandato del propio líder, quedan confirmadas todas hasta ella. El líder envía esa cuenta en cada mensaje. Un seguidor solo confirma con un mensaje que acepta, y solo hasta donde su log coincide. Cada nodo lista sus valores confirmados en `self.committed`.
lesson-path-raft-commit-level-hint = Guarda en un dict cuánto tiene cada seguidor, y reinícialo al ganar. Haz de `committed` una propiedad, como `epoch`.
lesson-path-raft-commit-level-explanation = Cualquier líder posterior necesita el voto de alguien de esa mayoría. La siguiente etapa hace valer ese voto.
lesson-path-raft-commit-check-4 = Un seguidor tiene otra entrada, y no debe confirmarla
lesson-path-raft-commit-check-2 = Un seguidor está caído
lesson-path-raft-commit-property-commits-are-stored = Un valor confirmado está en los logs de una mayoría.

lesson-path-raft-guard-title = Proteger el log
lesson-path-raft-guard-description = Un nodo al que le falta una entrada confirmada aún puede ganar. Envía el mandato y el índice de tu última entrada con cada petición de votos. Rechaza a un candidato cuyo último mandato sea anterior al tuyo, o el mismo con un log más corto.
lesson-path-raft-guard-level-hint = Python compara los pares por su primer elemento, y luego por el segundo. Así que compara (term, index).
lesson-path-raft-guard-level-explanation = La mayoría que guardó una entrada se solapa con la que vota. El nodo que está en ambas rechaza a un candidato que no la tenga.
lesson-path-raft-guard-check-1 = Se presenta primero un log más corto
lesson-path-raft-guard-check-2 = Se presenta primero un log más largo y antiguo
lesson-path-raft-guard-property-leader-is-complete = El líder del último mandato tiene todos los valores confirmados.

lesson-path-raft-repair-title = Reparar
lesson-path-raft-repair-description = Un seguidor que se perdió una entrada está atascado. Haz que acepte un mensaje cuya entrada anterior esté en cualquier lugar de su log. Conserva cada entrada que ya tiene, y corta su log solo en una que difiera. Cuando rechace, el líder retrocede una entrada y envía todo desde ahí. Ahora también se propagan entradas de mandatos antiguos: sigue confirmando por recuento solo las del propio líder.
lesson-path-raft-repair-level-hint = Indica en el rechazo qué índice no coincidió. Una copia tardía de un mensaje antiguo no debe acortar el log. Las comprobaciones inventan los valores que escriben, y puedes ver de nuevo una ejecución que falló.
lesson-path-raft-repair-level-explanation = El líder retrocede hasta que los logs coinciden, y sobrescribe el resto. Esos son la elección y el log de Raft, y los has escrito tú.
lesson-path-raft-repair-check-5 = Las copias de una entrada de un mandato antiguo no la confirman
lesson-path-raft-repair-check-1 = Un seguidor se pone al día
lesson-path-raft-repair-check-2 = Desaparecen las entradas de un líder depuesto
