### Model-translated. The terms are in ../glossary.md.

node-leader-word = líder
node-crashed-word = caído
tally = { $count } de { $needed }
client = Cliente
write =
    { $outcome ->
        [waiting] { $node }: espera
        [done] { $node }: hecha
        [refused] { $node }: rechazo
       *[unknown] { $node }: en duda
    }
picture = Los nodos
tally-spoken = { $node } tiene { $count } de los { $needed } apoyos que necesita, de { $nodes }.
tally-spoken-refusals = { $node } fue rechazado por { $nodes }.
suspects-spoken = { $node } sospecha de { $nodes }.
write-spoken =
    { $outcome ->
        [waiting] El cliente espera su escritura en { $node }.
        [done] La escritura del cliente en { $node } está hecha.
        [refused] La escritura del cliente en { $node } fue rechazada.
       *[unknown] El cliente no sabe si su escritura en { $node } tendrá efecto.
    }
client-idle = libre
client-chip =
    { $kind ->
        [write] escribe { $value }
       *[read] { $has ->
            [value] lee: { $value }
            [empty] lee: vacío
           *[nothing] lee
        }
    }
client-spoken =
    { $outcome ->
        [waiting] { $client }, { $what }, en { $node }: esperando.
        [done] { $client }, { $what }, en { $node }: hecho.
        [refused] { $client }, { $what }, en { $node }: rechazado.
       *[unsure] { $client }, { $what }, en { $node }: sin respuesta.
    }
client-menu = Leer o escribir como el cliente { $client }
menu-write-value = Escribir «{ $value }» en { $node }
menu-read = Leer de { $node }
menu-resend = Reintentar en { $node }
menu-ask = Preguntar a cualquier nodo…
tool-ask = ¿A qué nodo pregunta { $client }?
tool-ask-retry = Insistir
picture-inspect = Examinar { $message }
picture-crash = Hacer caer { $node }
picture-crash-hint =
    { $menu ->
        [true] { $description } Haz clic para hacerlo caer, o clic derecho para más opciones.
       *[false] { $description } Haz clic para hacerlo caer.
    }
picture-restart = Reiniciar { $node }
picture-restart-hint =
    { $menu ->
        [true] { $description } Haz clic para reiniciarlo, o clic derecho para más opciones.
       *[false] { $description } Haz clic para reiniciarlo.
    }
picture-start = Iniciar elección desde { $node }
picture-menu = Menú de { $node }
client-write = Enviar una escritura a { $node }
client-no-leader = Ningún líder puede admitir una escritura
faults = Fallos
faults-cut = Cortar un enlace…
faults-wall = Aislar nodos…
faults-edges = Añadir o quitar enlaces…
faults-node = Actuar sobre un nodo…
faults-heal = Reparar la red
faults-none = Nada disponible ahora
menu-write = Escribir en { $node }
menu-write-store = Hacer que { $node } escriba en el almacén
menu-pause = Pausar { $node }
menu-resume = Reanudar { $node }
menu-fire = Disparar su próximo temporizador
menu-cut = Cortar su enlace con…
menu-wall = Aislarlo…
menu-leave = Retirar { $node }
tool-node = Elige un nodo.
tool-wall = Elige los nodos que quieres aislar.
tool-wall-build = Aislar
tool-cut = Elige un enlace, o el emisor y luego el receptor.
tool-cut-to = ¿Cortar el enlace de { $node } hacia qué nodo?
tool-cut-both = Ambos sentidos
tool-cut-between = Cortar el enlace entre { $from } y { $to }
tool-cut-from = Cortar el enlace de { $from } a { $to }
tool-edge = Elige dos nodos para unirlos o separarlos. La ejecución vuelve a empezar.
tool-edge-to = ¿A qué nodo quieres unir { $node }, o de cuál separarlo?
tool-edge-refused = Eso dejaría la red dividida. Elige otros dos nodos.
tool-done = Listo
tool-cancel = Cancelar
legend = Leyenda
legend-more = Más
legend-less = Menos
legend-start = Iniciar elección
legend-electing = En elección
legend-leader = Líder
legend-belief = Cree líder a { $node }
legend-mistaken = Se equivoca
legend-timer = Temporizador
legend-crashed = Caído
legend-disk = En disco
legend-wall = Partición
legend-cut = Enlace cortado
legend-paused = En pausa
legend-heartbeat = Latido
legend-store = Recibe escrituras del líder

row-spoken = { $node }: { $cells }.
picture-deliver = Entregar { $message }
picture-propose = Proponer desde { $node }
by-hand = Entregar a mano
by-hand-hint = Haz clic en un mensaje.
by-hand-waiting = Mensajes en espera
menu-propose = Proponer un valor…
proposal-value = Valor
proposal-ballot = Papeleta
proposal-next = auto
legend-propose = Proponer un valor
