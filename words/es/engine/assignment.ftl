### Model-translated. The terms are in ../glossary.md.

check-runs-passed =
    { $runs ->
        [one] La ejecución fue correcta.
       *[other] Las { $runs } ejecuciones fueron correctas.
    }
check-search-complete = Dentro de los límites de la búsqueda, ninguna planificación viola una garantía ({ $states } estados).
check-search-partial = La búsqueda se detuvo tras { $states } estados, sin hallar nada incorrecto. No probó todas las planificaciones.
check-pure-name = Todos los pasos son puros
check-pure-passed = Al repetirle las peticiones en otro orden, una copia nueva del programa dio las mismas respuestas.
flaw-in-the-end = Los nodos no terminan con el líder correcto.
flaw-late = Los nodos no han acordado el líder correcto { $within } ms después del inicio o del último fallo.
flaw-time-is-up = Se acabó el tiempo, { $within } ms después del inicio o del último fallo.
flaw-all-must-name = Todos los nodos vivos deben señalar al mismo líder.
flaw-nobody-named = Ningún nodo señala a un líder.
flaw-some-name =
    { $nodes } { $count ->
        [one] señala
       *[other] señalan
    } a { $leader }.
flaw-some-name-nobody =
    { $nodes } no { $count ->
        [one] señala
       *[other] señalan
    } a nadie.
flaw-dead-leader = Todos señalan a { $leader }, que no es un nodo vivo.
flaw-not-highest = Todos señalan a { $leader }, pero el mayor ID vivo es { $highest }.
flaw-unsteady = Todos reconocían a { $leader }, pero a los { $time } ms { $node } dejó de hacerlo, sin ningún fallo nuevo.
flaw-unanswered = Todos han acordado que lidera { $leader }, pero { $within } ms después { $read ->
        [yes] la lectura de { $client }
       *[no] la escritura de { $client }
    } no está hecha. La última vez se dirigió a { $node }. El líder debe responder a toda petición, aunque sea repetida, y cualquier otro nodo debe responderla o rechazarla.
flaw-uncommitted = Se escribió { $value } en el líder estable { $leader }, pero { $within } ms después { $node } no ha confirmado esa escritura.
flaw-too-many = Se necesitaron { $count } mensajes, y el límite para n = { $nodes } es { $limit }.
flaw-far-too-many = Los mensajes no cesan a tiempo: ya se han enviado { $count }, y el límite para n = { $nodes } es { $limit }.
flaw-endless = Los mensajes no cesan: a los { $time } ms se han enviado { $count }.
flaw-not-lowest = Todos señalan a { $leader }, pero el menor ID vivo es { $lowest }.
flaw-no-majority = Un líder necesita una mayoría. { $node } es líder en el mandato { $epoch }, pero solo ha tenido noticias de { $count } de los { $members } nodos, incluido él mismo, desde que supieron de ese mandato.
flaw-follows-old-leader = Un nodo no debe seguir a un líder de un mandato anterior. { $node } está en el mandato { $epoch }, pero sigue a { $leader } por un mensaje del mandato { $old }.
flaw-minority-leads = Un líder necesita una mayoría. { $node } ha llegado a ser líder sin poder alcanzar a ninguna mayoría.
check-no-assignment = esto no es una tarea: no tiene tabla [assignment]. `ringleader list --programs` muestra las incluidas
check-none-listed = debe incluir al menos una prueba
check-unknown-word = `{ $typed }` no es una opción válida aquí
check-unknown-name = no existe la prueba `{ $typed }`
check-sizes-with-nodes = no puede ir con `nodes`, `edges` ni `events`, que nombran nodos concretos
check-sizes-need-graphs = necesita también `graphs`, salvo que la red tenga `shape`
check-faults-with-explore = no puede ir con `explore`, que añade sus propios fallos
check-result =
    { $passed ->
        [yes] bien
       *[no] MAL{ " " }
    }{ "  " }{ $name }
check-total = Pruebas superadas: { $passed } de { $count }, con una puntuación del { $percent }%.
check-replays-hint = Añade --replays CARPETA para guardar cada prueba fallida como una ejecución que puedas recorrer paso a paso.
check-replays-written = Cada prueba fallida es un archivo de escenario en { $folder }, para `ringleader run` o para la página.
check-messages-aside = No se contaron los mensajes, porque una comprobación anterior ya falló por ellos.
check-pure-alone = Supera antes otra comprobación. Esta verifica entonces que la misma entrada recibe la misma respuesta.
check-ids-need-sizes = necesita también `sizes`
check-memory-needs-explore = necesita también `explore`
check-story-alone = no puede ir con `faults` ni con `explore`, pues tiene sus propios fallos
check-needs-clients = tiene clientes, así que necesita `stale-read` o `applied-twice` entre las `promises` de [program]
check-story-needs-within = necesita `within` en [assignment]
story-deposed-leader = Solo el líder recién depuesto tiene la última escritura, así que solo él puede ganar.
story-hopeless-candidate = Solo { $heir } tiene la última escritura, así que solo él puede ganar. Siguen llegando peticiones de { $behind }, que no deben impedirle presentarse.
