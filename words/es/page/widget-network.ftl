### Model-translated. The terms are in ../glossary.md.

network-none = Ninguno
network-needs-whole-number = «{ $label }» necesita un entero mayor o igual que 0.
network-needs-percent = «{ $label }» necesita un número entre 0 y 100.
network-section-node = Un nodo
network-gist-node = Pausa, escritura, salida, temporizador
network-node = Nodo
network-pause = Pausar { $node }
network-resume = Reanudar { $node }
network-write-log = Escribir en el log
network-write-store = Escribir en el almacén
network-value = Valor (opcional)
network-leave = Retirar
network-timers = Sus temporizadores
network-fire = Disparar ahora
network-section-links = Particiones y cortes
network-gist-links = Divide la red y repárala
network-apart = Aislados del resto
network-tick-some = Marca algunos nodos, pero no todos.
network-partition = Dividir
network-heal = Reparar
network-from = De
network-to = A
network-cut = Cortar un sentido
network-two-ends = Elige dos extremos distintos para el enlace.
network-section-message = Un mensaje
network-gist-message = Actúa sobre él mientras está en tránsito
network-in-flight = En tránsito
network-none-in-flight = Pulsa Paso hasta que haya un mensaje en tránsito.
network-section-quality = Todos los mensajes
network-gist-quality = Retardo, pérdida, copias y orden
network-least-delay = Retardo mín. (ms)
network-most-delay = Retardo máx. (ms)
network-lost = Perdidos (%)
network-duplicated = Duplicados (%)
network-overtake = Pueden llegar desordenados
network-section-slow = Un enlace
network-gist-slow = Darle un retardo propio
network-sender = Emisor
network-receiver = Receptor
network-link-delay = Su retardo (ms)
network-both-ways = En ambos sentidos
network-set-delay = Fijar su retardo
network-link-takes = { $from } → { $to }: { $delay } ms
network-section-timeouts = Un tiempo de espera
network-gist-timeouts = Dar a un nodo el suyo propio
network-whose = De quién
network-own-timeout = Su tiempo de espera (ms)
network-set-timeout = Fijar su tiempo de espera
network-node-waits = { $node }: { $timeout } ms
network-timeouts-hint = La ejecución se repite, como si el nodo lo hubiera tenido desde el principio.
network-remove = Quitar
network-remove-this = Quitar { $what }
network-section-operator = Discos y relojes
network-gist-operator = Borrado, deriva o traspaso
network-machine = Máquina
network-read = Leer de él
network-wipe = Borrar su disco mientras está caída
network-heir = Sucesor
network-hand-over = Ceder el mando
network-call-off = Cancelar el traspaso
network-release = Devolver la concesión
network-rate = Velocidad del reloj (1 es la real)
network-set-clock = Ajustar su reloj
network-section-join = Un nodo nuevo
network-gist-join = Añade uno a esta ejecución
network-new-id = Nuevo ID
network-after = Después de
network-join = Añadir
network-full = En el dibujo caben hasta { $most } nodos.
network-section-setup = Otra ejecución
network-gist-setup = Empieza de nuevo con otros nodos
network-shape = Forma
network-shape-own = La tuya
network-shape-name =
    { $shape ->
        [line] Línea
        [ring] Anillo
        [star] Estrella
        [grid] Malla
        [tree] Árbol
       *[complete] Completa
    }
network-how-many = Cuántos
network-ids = ID, en sentido horario
network-names = Nombres (opcional)
network-start-over = Empezar de nuevo
network-not-an-id = «{ $word }» no es un ID. Escribe números enteros, como 3, 1, 2.
network-repeated-id = { $id } aparece dos veces. Da a cada nodo un ID distinto.
network-id-count = Escribe entre 1 y { $most } ID.
network-section-options = Opciones del algoritmo
network-gist-options = Plazos y reglas modificables
