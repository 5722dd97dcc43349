recording-at = { $place }: { $cause }
recording-too-large = una grabación puede ocupar como máximo { $mebibytes } MiB; graba las pruebas de una en una
recording-too-many-lines = una grabación puede tener como máximo { $limit } líneas; graba las pruebas de una en una
recording-too-many-files = una grabación puede tener como máximo { $limit } archivos
recording-too-many-nodes = un clúster puede tener como máximo { $limit } nodos
recording-too-many-clusters = una grabación puede tener como máximo { $limit } clústeres
recording-no-such-cluster = ningún clúster se llama `{ $name }`; la grabación tiene { $names }
recording-nothing-usable = no se encontró ningún evento en { $files }. { $expected }
recording-file-empty = { $file } está vacío
recording-file-not-text = { $file } no es un archivo de texto
recording-file-compressed = { $file } está comprimido; descomprímelo primero
recording-file-is-array = { $file } es un único array JSON; pon cada evento en su propia línea, como hace `jq -c '.[]'`
recording-first-flaw = En { $place }, { $cause }.
recording-expected-json-lines = Una grabación tiene un objeto JSON en cada línea, con `time`, `node` y `event`, como { $example }.
recording-expected-etcd = O es el registro del propio etcd, en el nivel `info`, con líneas como «{ $example }».
recording-expected-etcd-trace = O es la traza TLA+ del Raft de etcd.
recording-etcd-untimed = la línea es de etcd, pero no tiene hora
recording-etcd-unknown-wording = la línea es de etcd, pero su forma no se conoce
recording-line-cut = la línea está cortada
recording-line-not-json = la línea deja de ser JSON en la columna { $column }
recording-key-missing = falta `{ $key }`
recording-key-must-be = `{ $key }` debe ser { $wanted }, no { $found }
recording-unknown-event = `{ $event }` no es { $wanted }
recording-wanted-event = uno de boot, crash, stop, members, state, send, receive, lost y note
recording-wanted-time = un número de milisegundos
recording-wanted-count = un número entero no negativo
recording-wanted-node = un número entero no negativo, o un texto corto
recording-wanted-nodes = una lista de nodos
recording-wanted-terms = una lista con el mandato de cada entrada
recording-summary = { $events } { $events ->
        [one] evento
       *[other] eventos
    } de { $nodes }, a lo largo de { $duration } ms.
recording-skew = Los relojes no coinciden, así que algunos se adelantaron hasta { $skew } ms.
recording-posthumous = { $count ->
        [one] Se omite un evento, porque su nodo ya estaba caído.
       *[other] Se omiten { $count } eventos, porque sus nodos ya estaban caídos.
    }
recording-unnamed-cluster = (sin nombre)
recording-nothing-broken = La grabación no muestra ninguna regla incumplida.{ $unknown ->
        [0] {""}
       *[other] {" "}Le faltan datos para juzgar { $unknown } de las { $rules }.
    }
recording-log-end = { $index ->
        [0] cero entradas
       *[other] la entrada { $index } del mandato { $term }
    }
recording-no-winner = No se ve ganar a nadie.
recording-won = { $count ->
        [one] Ganó
       *[other] Ganaron
    } { $winners }{ $leaderless ->
        [0] {""}
       *[other] , tras { $at_least ->
            [yes] al menos { $leaderless }
           *[no] { $leaderless }
        } ms sin líder
    }.
recording-had-won = { $winner } ya había ganado. La grabación no muestra cuándo.
recording-votes-missed = Son mayoría, pero no se ve que lleguen suficientes votos a { $node } mientras es candidato. Pueden haberse perdido o retrasado.
recording-votes-arrived = Son mayoría, y sus votos llegaron a { $node }.
recording-stood = { $count ->
        [0] { $node } se presentó, y no se ve que ningún otro nodo lo vote.
       *[other] { $node } se presentó, con el voto de { $voters }.
    }
recording-refused = { $voter } rechazó a { $candidate }: { $reason }.
recording-refused-term = ya estaba en el mandato { $later }
recording-refused-standing = había votado por sí mismo
recording-refused-voted = había votado por { $rival }
recording-refused-log = su propio log termina con { $own }, y el del candidato con { $theirs }
recording-refused-unknown = la grabación no muestra por qué
recording-claim-one-vote = Un nodo vota una vez por mandato
recording-claim-terms-rise = Ningún mandato retrocede
recording-claim-logs-compared = Ningún voto para un log atrasado
recording-claim-majority = Todo líder tiene mayoría
recording-claim-commits-wait = Ninguna entrada se confirma antes de tiempo
recording-breach-two-votes = { $restarted ->
        [yes] { $voter } votó por { $first } en el mandato { $term }, se reinició y votó por { $second } en el mismo mandato.
       *[no] { $voter } votó tanto por { $first } como por { $second } en el mandato { $term }.
    }
recording-breach-term-falls = { $restarted ->
        [yes] { $node } había llegado al mandato { $from }, pero tras reiniciarse está en el mandato { $to }.
       *[no] { $node } retrocedió del mandato { $from } al mandato { $to }.
    }
recording-breach-stale-log = { $voter } votó por { $candidate } en el mandato { $term }, aunque su propio log termina con { $own }, y el del candidato con { $theirs }.
recording-breach-outvoted = { $node } lidera el mandato { $term }, lo que exige { $needed } de { $voters } votos, aunque no tuvo el de { $opponents }.
recording-breach-unheard = { $node } lidera el mandato { $term }, lo que exige { $needed } de { $voters } votos, solo con el voto de { $heard }.
recording-breach-old-term = { $node }, líder del mandato { $term }, confirmó la entrada { $index } del mandato { $entry_term } contando sus copias. Un líder solo puede hacerlo con una entrada de su propio mandato.
recording-breach-too-few-copies = { $node } confirmó la entrada { $index }, lo que exige { $needed } de { $voters } copias, cuando solo podía saber de las de { $holders }.
recording-breach-replaced = La entrada { $index } se confirma con el mandato { $first_term } en { $first }, y luego con el mandato { $second_term } en { $second }.
recording-breach-not-inherited = { $leader } lidera el mandato { $term } sin la entrada { $index } del mandato { $entry_term }, que { $witness } daba por confirmada en el mandato { $earlier }.
recording-breach-dropped = { $node } descartó { $entry }, que él mismo había dado por confirmada.
recording-had-dropped = { $node } llegó a tener { $entry }, y la descartó.
recording-breach-endless = Las últimas { $count } elecciones no tienen ganador, aunque desde el mandato { $first } una mayoría siguió respondiendo a los candidatos.
recording-hint-two-leaders = Mira primero cualquier otra regla incumplida. Luego busca un nodo que gana cuando su mandato ya ha avanzado.
recording-hint-two-votes = Busca un `votedFor` que se borra sin que haya subido el mandato, o un voto que no se guarda en disco antes de responder.
recording-hint-term-falls = Busca un mandato que se toma de un mensaje sin compararlo, o que no se guarda en disco.
recording-hint-stale-log = Busca longitudes que se comparan antes que los últimos mandatos, o una longitud que ignora la instantánea.
recording-hint-majority = Busca un rechazo que se cuenta, una respuesta de un mandato anterior o una mayoría de `n/2`.
recording-hint-early-commit = Busca una entrada de un mandato anterior que se confirma contando copias, o un `matchIndex` que se toma del log y no de la petición.
recording-hint-lost-entry = Busca un log recortado por un `AppendEntries` tardío, o un seguidor que confirma más allá de lo que cubría la petición.
recording-hint-endless = Busca un `votedFor` que se conserva en un mandato nuevo, o plazos que no se sortean de nuevo.
recording-lacks-leaders = no consta el mandato de ningún líder
recording-lacks-some-terms = el mandato de algunos líderes es incierto
recording-lacks-terms = no consta el mandato de ningún nodo
recording-lacks-votes = no consta ningún voto
recording-lacks-some-votes = no constan los votos de todos los ganadores
recording-lacks-logs = no constan los logs junto a los votos
recording-lacks-some-logs = en algunos votos no constan los logs
recording-lacks-commits = no consta ninguna confirmación con su log
recording-lacks-replies = pueden faltar respuestas
recording-lacks-ending = { $count ->
        [one] la última aún no tiene ganador
       *[other] las últimas { $count } aún no tienen ganador
    }
recording-heading-boot = Arranque
recording-heading-broken = Se viola una regla
recording-heading-crash = Caída
recording-heading-elected = Elegido
recording-heading-lost = Mensaje perdido
recording-heading-message = Mensaje
recording-heading-note = Nota
recording-heading-stands = Elección
recording-heading-state = Nuevo estado
recording-heading-members = Cambio de miembros
recording-heading-stop = Apagado
recording-starts = { $node } arranca.
recording-restarts = { $node } se reinicia.
recording-crashes = { $node } se cae.
recording-stops = { $node } se apaga.
recording-becomes-voter = { $node } pasa a ser votante.
recording-becomes-learner = { $node } pasa a ser aprendiz, sin voto.
recording-is-removed = { $node } es retirado del clúster.
recording-drops = { $count ->
        [one] { $node } descarta la entrada { $first }.
       *[other] { $node } descarta las entradas de la { $first } a la { $last }.
    }
recording-notes = { $node } anota: { $text }
recording-receives = { $node } recibe { $message } de { $from }.
recording-sends = { $node } envía { $message } a { $to }.
recording-is-lost = { $message } de { $from } a { $to } se pierde, o queda sin respuesta.
recording-somebody = otro nodo
recording-is-now-in-term = { $node } es ahora { $role } en el mandato { $term }.
recording-is-now = { $node } es ahora { $role }.
recording-enters = { $node } está ahora en el mandato { $term }.
recording-votes = { $node } vota por { $candidate }.
recording-forgets-vote = { $node } olvida su voto.
recording-follows = { $node } sigue a { $leader }.
recording-follows-nobody = { $node } ya no conoce a ningún líder.
recording-log-ends = El log de { $node } termina ahora con { $end }.
recording-commits = { $node } da por confirmadas las entradas hasta la { $index }.
recording-unchanged = { $node } registra su estado.
recording-source = Grabado en { $place }.
recording-source-with = Grabado en { $place }, con { $extras }.
recording-extra = { $name } = { $value }
recording-field-line = Grabado en
recording-role-unknown = no consta
recording-role-stopped = apagado
recording-broken-later = se viola más adelante
recording-what-if-title = Desde la grabación, a los { $time } ms
recording-what-if-description = Cada nodo empieza en el estado que muestra la grabación. Se omiten los mensajes en tránsito{ $skipped ->
        [0] {""}
       *[other] , y también las primeras { $skipped } entradas de cada log, así que la entrada { $first } de la grabación es aquí la 1
    }. A partir de aquí, los nodos siguen Raft tal como se publicó.
recording-what-if-no-log = No se conoce el log de { $node } en este instante.
recording-what-if-far-apart = Los logs difieren demasiado en longitud para mostrarlos juntos.
