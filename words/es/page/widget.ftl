### Model-translated. The terms are in ../glossary.md.

node-name = P{ $id }
node-count = { $count } nodos
service-lock = Cerrojo
service-store = Almacén
time = { $time } ms
message-route = { $label } de { $from } a { $to }
own-run = Tu propia ejecución
close = Cerrar
menu-algorithm = Algoritmo
menu-scenario = Escenario
menu-own = Tu curso
menu-built-in = Incluidos
menu-detection = Detectar fallos
share = Compartir
lecture-enter = Pantalla completa
lecture-leave = Salir de pantalla completa
lecture-by-stops = El control remoto va a la próxima parada
lecture-hide-future = Ocultar el futuro
transport-reset = Inicio
transport-back = Atrás
transport-play = Animar
transport-pause = Pausa
transport-step = Paso
transport-next-stop = Sig. parada
speed = Velocidad
speed-factor = { $factor }×
scrubber = Posición en la ejecución
scrubber-value = { $time } de { $end }
scrubber-mark = { $time }: { $label }
counter-leaders =
    { $count ->
        [0] Líder
        [one] Líder
       *[other] Líderes
    }
counter-messages = Mensajes
counter-rounds = Rondas
counter-time = Tiempo
leader-none = nadie
beliefs-all-down = Todos los nodos están caídos.
beliefs-old-leaders =
    { $count ->
        [one] { $nodes } es un líder antiguo, lo cual es válido.
       *[other] { $nodes } son líderes antiguos, lo cual es válido.
    }
beliefs-rivals = { $nodes } se creen líderes a la vez.
beliefs-deposed = { $nodes } cree, por error, que sigue siendo líder.
beliefs-mistaken =
    { $count ->
        [one] { $nodes } cree líder a { $believed }, por error.
       *[other] { $nodes } creen líder a { $believed }, por error.
    }
beliefs-nobody-knows = Ningún nodo conoce un líder.
beliefs-unaware =
    { $count ->
        [one] { $nodes } no conoce ningún líder.
       *[other] { $nodes } no conocen ningún líder.
    }
beliefs-agreed = Todos los nodos vivos coinciden.
caption = Explicación
hint-begin = Pulsa Paso o Animar.
hint-quiz = Responde a las preguntas de la pestaña Test.
hint-begin-or-crash = Pulsa Paso o Animar. Haz clic en un nodo para que caiga.
hint-stalled = Ningún nodo lo notará por sí solo. Pulsa ▶ junto a uno para iniciar una elección.
hint-rest = La ejecución está en reposo. Pulsa Inicio.
hint-rest-or-crash = La ejecución está en reposo. Haz clic en un nodo o pulsa Inicio.
hint-heartbeats = Solo quedan latidos. Pulsa Inicio.
hint-heartbeats-or-crash = Solo quedan latidos. Haz clic en un nodo para que caiga.
hint-changed = Esta ejecución ya difiere de la lección. Pulsa Inicio para recuperarla.
lesson-over = Fin de la lección.
lesson-over-run-not = Fin de la lección, aunque puedes seguir con Paso.
recording-over = Fin de la grabación.
lesson-next = Siguiente: { $title }
lesson-of-algorithm = { $algorithm }, { $lesson }
monitors = Monitores de seguridad
monitors-broken = Promesas incumplidas
monitor-holds = Se cumple:
monitor-broken = Se viola:
monitor-undecided = Sin determinar:
monitor-reason = { $claim } ({ $reason })
monitor-violation = A los { $time }: { $what }
log = Registro
log-rows = Registro de mensajes
log-tally = Mensajes enviados, por tipo
log-heartbeats = latidos
log-open = Ver todo
log-close = Ver menos
log-earlier = Ver anteriores
log-no-messages = Aún no hay mensajes.
log-no-steps = Aún no ha ocurrido nada. Aquí aparecerá cada paso, con los mensajes que envía.
inspector = Detalles del mensaje
message-sent = Enviado
message-due = Llega
message-waits = Espera a
message-waits-for = un nodo en pausa
message-drop = Eliminar
message-delay = Retrasar
message-duplicate = Duplicar
tabs = Más vistas
tab-code = Código
tab-diagram = Diagrama
tab-nodes = Nodos
tab-network = Red
tab-what-if = ¿Y si…?
tab-compare = Comparar
tab-quiz = Test
tab-recording = Grabación
tab-practice = Práctica
announce-start = { $title }, al inicio.
announce-side = { $algorithm }: { $caption }
announce-undecided = Sin determinar: { $text }.
announce-at-start = Al inicio.
node-paused = en pausa
node-with-facts = { $node } ({ $facts })
node-crashed = { $node } se ha caído.
node-stopped = { $node } se ha apagado.
node-service = { $node } es un servicio.
node-unaware = { $node } no conoce ningún líder.
node-leads = { $node } se cree líder.
node-leads-wrongly = { $node } se cree líder, por error.
node-follows = { $node } cree que el líder es { $leader }.
node-follows-wrongly = { $node } cree, por error, que el líder es { $leader }.
picture-edge = { $from } con { $to }
picture-edges = Los enlaces unen { $edges }.
picture-nodes =
    { $count ->
        [one] Un nodo: { $nodes }.
       *[other] { $count } nodos: { $nodes }.
    }
picture-leading = Al mando: { $nodes }.
picture-no-leader = No hay líder.
picture-down = Caídos: { $nodes }.
picture-split = La red está dividida: { $sides }.
picture-cut = El enlace de { $from } a { $to } está cortado.
picture-in-flight = En tránsito: { $messages }.
picture-many-in-flight = En tránsito: { $count } mensajes.
menu-language = Idioma
language-missing = Ese idioma no está disponible aquí: en este sitio falta el archivo { $file }.

counter-chosen = Decidido
chosen-none = nada
message-deliver = Entregar ya
