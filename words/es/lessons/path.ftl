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
lesson-path-raft-time-out-description = Ahora escribes tú Raft, unas pocas líneas cada vez. En `on_boot`, llama a `self.set_timer("election", 150, 300)`. Pasados de 150 a 300 ms, eso llama a tu método `on_election_timer(self)`. Allí, suma 1 a `self.term`, pon `self.role` a `"candidate"` y vuelve a poner el mismo temporizador. El mandato debe sobrevivir a una caída, así que escribe `durable = ("term",)`.
lesson-path-raft-time-out-level-chapter = Construye Raft
lesson-path-raft-time-out-level-hint = Pon la llamada a `set_timer` en un método propio, como `wait`. Las etapas siguientes también la necesitan.
lesson-path-raft-time-out-level-explanation = El silencio es la única señal de que falta el líder. Los mandatos numeran los intentos de encontrar uno.
lesson-path-raft-time-out-check-1 = Cada nodo está solo
lesson-path-raft-time-out-check-2 = El mandato sobrevive a una caída
lesson-path-raft-time-out-check-3 = No todos esperan lo mismo
lesson-path-raft-time-out-property-role-is-named = El rol es 'follower' al principio, y 'candidate' al vencer el plazo, en minúsculas.
lesson-path-raft-time-out-property-keeps-standing = Un nodo que no oye nada es 'candidate', y su mandato sube en 1 cada 150 a 300 ms.
lesson-path-raft-time-out-property-timers-differ = Cada espera se sortea entre 150 y 300 ms, así que los mandatos de 16 nodos se van separando.

lesson-path-raft-stand-title = Presentarse
lesson-path-raft-stand-description = Añade la variable `voted_for = None`. Un nuevo candidato la pone a `self.id` y llama a `self.broadcast("request_vote", term=self.term)`. Eso llama a `on_request_vote(self, sender, term)` en los demás. Un nodo que oye hablar de un mandato posterior al suyo lo adopta, con el rol `"follower"` y `voted_for` a `None`. Cualquier otro mandato no cambia nada.
lesson-path-raft-stand-level-hint = Pon la regla de los mandatos posteriores en un método propio, pues todos los manejadores la necesitarán.
lesson-path-raft-stand-level-explanation = Cada mensaje lleva su mandato, así que el último se propaga y las noticias viejas se distinguen de las nuevas.
lesson-path-raft-stand-check-1 = Se presenta un nodo
lesson-path-raft-stand-check-2 = Dos se presentan en el mismo mandato
lesson-path-raft-stand-check-3 = Llega una petición antigua
lesson-path-raft-stand-check-4 = Un nodo se ha perdido algunos mandatos
lesson-path-raft-stand-property-votes-for-itself = Un candidato se ha votado a sí mismo.
lesson-path-raft-stand-property-term-spreads = Todos los nodos han adoptado el último mandato.
lesson-path-raft-stand-property-latest-stands = Solo un mandato posterior hace desistir a un candidato.
lesson-path-raft-stand-property-others-follow = Un nodo que ha adoptado un mandato posterior es 'follower', y ha olvidado su voto anterior.

lesson-path-raft-vote-title = Votar
lesson-path-raft-vote-description = Concede una petición de tu propio mandato, salvo que ya hayas votado a otro nodo en él: asigna `voted_for`, reinicia tu temporizador y llama a `self.send(sender, "vote", term=term)`. Haz persistente `voted_for`. Añade `votes = set()`. Cada vez que un nodo se presenta, empieza un conjunto nuevo solo con su propio ID. En `on_vote`, un candidato añade al remitente si el voto es de su mandato actual. Un ID puede ser 0.
lesson-path-raft-vote-level-hint = Un nodo puede votar si `self.voted_for in (None, sender)`. Aplica antes tu regla de los mandatos posteriores.
lesson-path-raft-vote-level-explanation = Cada nodo tiene un voto por mandato, así que como mucho un candidato puede reunir una mayoría.
lesson-path-raft-vote-check-2 = Un voto por mandato
lesson-path-raft-vote-check-3 = Un voto sobrevive a una caída
lesson-path-raft-vote-check-4 = Un mandato nuevo empieza un conjunto de votos nuevo
lesson-path-raft-vote-check-5 = Un voto de un mandato antiguo no cuenta
lesson-path-raft-vote-check-6 = Votar reinicia el temporizador
lesson-path-raft-vote-property-counts-itself = Los votos de un candidato son un conjunto que contiene su propio ID.
lesson-path-raft-vote-property-votes-are-real = Los votos de un candidato solo contienen nodos que le votaron en su mandato actual, y que lo recuerdan.
lesson-path-raft-vote-property-has-majority = Algún nodo tiene los votos de una mayoría.
lesson-path-raft-vote-property-voters-wait = Un nodo que acaba de votar espera 150 ms o más antes de presentarse.

lesson-path-raft-win-title = Ganar
lesson-path-raft-win-description = Con los votos de más de la mitad de `self.members`, toma el rol `"leader"`, pon `self.leader` a tu ID y llama a `self.cancel_timer("election")`. Difunde un latido con tu mandato, enseguida y luego cada 50 ms. Quien lo recibe adopta un mandato posterior, como antes. Si entonces el mandato es el suyo, pasa a `"follower"`, pone `self.leader` al remitente y reinicia su temporizador. Un mensaje de un mandato anterior no cambia nada. Un nodo que se presenta pone `self.leader` a `None`.
lesson-path-raft-win-level-hint = Usa un segundo temporizador, `self.set_timer("heartbeat", 50)`. En `self.broadcast("append", term=self.term, heartbeat=True)`, la última parte deja los latidos fuera de la narración.
lesson-path-raft-win-level-explanation = Los latidos impiden que venzan los demás temporizadores. Cuando cesan, la elección que escribiste empieza sola.
lesson-path-raft-win-check-2 = Votos divididos
lesson-path-raft-win-check-3 = El perdedor sigue al ganador
lesson-path-raft-win-check-5 = La mitad no basta
lesson-path-raft-win-check-6 = Los latidos salen enseguida, y cada 50 ms
lesson-path-raft-win-check-7 = Un latido trae un mandato posterior
lesson-path-raft-win-check-8 = Un latido de un mandato anterior no cambia nada
lesson-path-raft-win-check-9 = Una petición de un mandato anterior no recibe voto
lesson-path-raft-win-property-candidates-name-nobody = El líder de un candidato es None.
lesson-path-raft-win-property-votes-are-asked-for = Un nodo solo vota ante una petición de su propio mandato.
lesson-path-raft-win-property-winner-leads = Un nodo cuyo rol es 'leader' se nombra líder a sí mismo.
lesson-path-raft-win-property-all-follow = El rol del ganador es 'leader', y sus latidos mantienen a cada uno de los demás como su 'follower'.

lesson-path-raft-step-down-title = Dejar el mando
lesson-path-raft-step-down-description = Un líder que estuvo aislado puede volver y encontrar un mandato posterior. Ahora, todo nodo que adopta un mandato posterior pone `self.leader` a `None`. Si era el líder, además detiene sus latidos y pone su temporizador de elección. Responde a cada latido, incluso a uno antiguo, con tu propio mandato. Una respuesta con un mandato posterior hace que quien la recibe lo adopte.
lesson-path-raft-step-down-level-hint = Dejar el mando forma parte de tu regla de los mandatos posteriores. Aplica esa regla también a las respuestas.
lesson-path-raft-step-down-level-explanation = Dos nodos pueden creerse líderes, pero en mandatos distintos. El posterior gana en cuanto saben el uno del otro.
lesson-path-raft-step-down-check-2 = Una petición depone al líder
lesson-path-raft-step-down-check-3 = Solo una respuesta puede avisar al líder antiguo
lesson-path-raft-step-down-check-4 = El líder antiguo pone su temporizador de elección
lesson-path-raft-step-down-check-5 = Caídas y particiones
lesson-path-raft-step-down-property-leader-is-current = Un nodo olvida a su líder en un mandato posterior, y solo el líder de ese mandato envía latidos o entradas en él.
lesson-path-raft-step-down-property-one-leader-left = Al final, hay exactamente un líder.

lesson-path-raft-append-title = Añadir
lesson-path-raft-append-description = Añade un `log = []` persistente. En `on_write(self, value)`, el líder añade `[self.term, value]` y lo envía enseguida. Usa el mensaje del latido, con dos campos más: una lista `entries`, e `index`, el número de entradas que las preceden. En un latido la lista está vacía, e `index` es la longitud del log. Un seguidor solo añade las entradas si el mandato es el suyo y su log tiene exactamente `index` entradas.
lesson-path-raft-append-level-hint = Escribe un solo método, `send_after(peer, index)`, que envíe `self.log[index:]`. Llámalo para cada uno de `self.neighbours`, en un latido y tras una escritura.
lesson-path-raft-append-level-explanation = Cada entrada se acepta solo tras la anterior, así que un log no tiene huecos ni repeticiones.
lesson-path-raft-append-check-1 = Dos escrituras
lesson-path-raft-append-check-2 = No se añade ninguna entrada tras un hueco
lesson-path-raft-append-check-3 = Cada mensaje llega dos veces
lesson-path-raft-append-check-4 = El log sobrevive a una caída
lesson-path-raft-append-check-5 = Se rechaza una entrada enviada en un mandato anterior
lesson-path-raft-append-property-entries-are-pairs = Un log es una lista, y cada entrada es [term, value].
lesson-path-raft-append-property-logs-match = Dos logs con una entrada del mismo mandato en el mismo lugar son iguales hasta ahí.
lesson-path-raft-append-property-writes-spread = Una mayoría tiene «x» y después «y», con el mandato del líder, y nada más.

lesson-path-raft-catch-up-title = Ponerse al día
lesson-path-raft-catch-up-description = Un seguidor que se perdió una entrada está atascado. Haz que cada respuesta, también a un latido, diga en `ok` si se aceptó el mensaje, y repita su `index`. Ante un rechazo de su propio mandato, un nodo que sigue siendo líder retrocede una entrada: envía a ese seguidor todas sus entradas posteriores a `index - 1`. Solo lo hace si `0 < index <= len(self.log)`.
lesson-path-raft-catch-up-level-hint = Un latido se rechaza igual que las entradas, pues su `index` es la longitud del log del líder. Aplica tu regla de los mandatos posteriores antes de mirar `ok`.
lesson-path-raft-catch-up-level-explanation = El líder no necesita saber qué se perdió un seguidor. Retrocede hasta que el seguidor acepta.
lesson-path-raft-catch-up-check-1 = Un seguidor se perdió la última entrada
lesson-path-raft-catch-up-check-2 = Un seguidor se las perdió todas
lesson-path-raft-catch-up-check-3 = Un líder nuevo llena el hueco
lesson-path-raft-catch-up-check-5 = Un líder depuesto no envía más
lesson-path-raft-catch-up-property-all-hold-the-writes = Cada log tiene «x» y después «y», y nada más.

lesson-path-raft-repair-title = Reparar
lesson-path-raft-repair-description = Un líder depuesto puede tener entradas que al nuevo le faltan. Envía también `previous`: el mandato de la entrada número `index`, contando desde 1, o 0 si no la hay. Ahora un seguidor acepta un mensaje de su propio mandato si tiene al menos `index` entradas y esa entrada tiene ese mandato. Donde una entrada nueva difiere de la suya, descarta la suya y todas las siguientes. No descarta nada más, pues un mensaje puede ser una copia tardía.
lesson-path-raft-repair-level-hint = Recorre `enumerate(entries, index)`. Si `self.log[place : place + 1] != [entry]`, haz `self.log[place:] = [entry]`.
lesson-path-raft-repair-level-explanation = Dos logs que coinciden en una entrada coinciden en todas las previas. El líder retrocede hasta una entrada así, y sobrescribe el resto.
lesson-path-raft-repair-check-2 = La entrada anterior debe tener el mismo mandato
lesson-path-raft-repair-check-3 = Se descarta todo lo que sigue a un conflicto
lesson-path-raft-repair-check-4 = Se conserva todo lo anterior a un conflicto
lesson-path-raft-repair-check-5 = Una copia tardía no descarta nada

lesson-path-raft-guard-title = Proteger el log
lesson-path-raft-guard-description = Un nodo al que le falta una entrada aún puede ganar, y sobrescribirla. Con cada petición de votos, envía el mandato de tu última entrada, o 0, y la longitud de tu log. Rechaza a un candidato cuyo último mandato sea anterior al tuyo, o el mismo con un log más corto. Aun así, adopta su mandato si es posterior. Una petición que rechazas no debe reiniciar tu temporizador de elección, salvo que te deponga.
lesson-path-raft-guard-level-hint = Python compara los pares por su primer elemento, y luego por el segundo. Así que compara (mandato, longitud). En tu regla de los mandatos posteriores, solo un líder pone su temporizador.
lesson-path-raft-guard-level-explanation = Una mayoría que guarda una entrada se solapa con la que vota. El nodo que está en ambas rechaza a un candidato cuyo log va por detrás del suyo.
lesson-path-raft-guard-check-1 = Un log igual recibe el voto
lesson-path-raft-guard-check-2 = Se rechaza un log más corto
lesson-path-raft-guard-check-3 = Un último mandato posterior gana a un log más largo
lesson-path-raft-guard-check-4 = Una petición rechazada trae su mandato, y no reinicia ningún temporizador
lesson-path-raft-guard-property-leader-is-up-to-date = Ningún nodo ha votado a un líder cuya última entrada tenga un mandato anterior al de la suya, o el mismo en un log más corto.

lesson-path-raft-commit-title = Confirmar
lesson-path-raft-commit-description = Un seguidor que acepta responde ahora con `index + len(entries)`. El líder guarda la mayor de esas respuestas de cada seguidor en este mandato, en un dict que vacía al ganar. Cuando más de la mitad de los miembros, él incluido, tienen una entrada de su propio mandato, quedan confirmadas todas hasta ella. Las copias de una entrada más antigua no confirman nada. Guarda la cuenta en `commit`, y lista los valores confirmados en `self.committed`.
lesson-path-raft-commit-level-hint = Haz de `committed` una propiedad, como `epoch`, con los valores de `self.log[: self.commit]`. Ante una respuesta, cuenta los seguidores que tienen al menos ese `index`.
lesson-path-raft-commit-level-explanation = Cualquier líder posterior necesita el voto de alguien de esa mayoría, y por eso también tiene la entrada. Una entrada más antigua aún podría perder ante otra de un mandato intermedio.
lesson-path-raft-commit-check-2 = El líder se cuenta a sí mismo
lesson-path-raft-commit-check-4 = Un rechazo no cuenta
lesson-path-raft-commit-check-5 = Un seguidor solo cuenta las entradas que coinciden
lesson-path-raft-commit-check-6 = Las copias de una entrada más antigua no confirman nada
lesson-path-raft-commit-check-7 = Un líder nuevo vacía su dict
lesson-path-raft-commit-check-8 = Una respuesta de un mandato anterior no cuenta
lesson-path-raft-commit-property-commits-are-stored = Un valor confirmado está en los logs de una mayoría.
lesson-path-raft-commit-property-leader-commits = Cuando una mayoría tiene la última entrada del líder, de su propio mandato, el líder lista todos sus valores como confirmados.

lesson-path-raft-learn-title = Avisar a los seguidores
lesson-path-raft-learn-description = Solo el líder sabe qué está confirmado. Envía su `commit` con todas las entradas y latidos. Un seguidor que acepta el mensaje sube su propio `commit` hasta ahí, pero sin pasar de `index + len(entries)`: solo hasta ese punto se sabe que su log coincide. Un rechazo no confirma nada. Después, las comprobaciones prueban todo tu Raft, como hace la tarea del log de Raft, lo que lleva un rato. Escriben valores propios, como "z987" y "P2#1".
lesson-path-raft-learn-level-hint = Donde el seguidor acepta, toma el `min` de la cuenta del líder y su propia respuesta, y luego el `max` de eso y su propio `commit`.
lesson-path-raft-learn-level-explanation = Ahora todos los nodos confirman los mismos valores en el mismo orden. Esos son la elección y el log de Raft, y los has escrito tú.
lesson-path-raft-learn-check-1 = Todos los nodos saben qué está confirmado
lesson-path-raft-learn-check-2 = Un seguidor solo confirma lo que se sabe que coincide
lesson-path-raft-learn-check-3 = Un seguidor no confirma más que su líder
