### Model-translated. The terms are in ../glossary.md.

bench-editor = Tu programa, en Python
bench-run = Ejecutar
bench-check = Comprobar
bench-search = Buscar error
bench-stop = Detener
bench-open = Abrir…
bench-download = Descargar
bench-start-over = Restablecer
bench-leave-replay = Volver a la lección
bench-keys = Ctrl+Enter lo ejecuta. Para salir del editor, pulsa Esc y luego Tab.
bench-starting = Iniciando Python…
bench-doing-steps =
    { $done ->
       *[other] Ejecutando…
    }
bench-doing-check =
    Comprobando… { $done ->
        [one] { $done } prueba terminada
       *[other] { $done } pruebas terminadas
    }.
bench-doing-search = Buscando… { $done } estados hasta ahora.
bench-mistake = Línea { $line }: { $problem }
bench-too-large = Ese archivo supera el límite de { $kilobytes } KB.
bench-not-kept = Esta página no puede guardar tu trabajo. Descárgalo antes de salir.
bench-stopped =
    { $why ->
        [forbidden] Esta página no permite ejecutar Python: su política debe admitir un marco con un script en línea y un worker creado desde un blob. Descarga el programa y usa «ringleader run --program», o abre el simulador en su propia página.
        [not-started] Python no pudo iniciarse en este navegador: { $problem }
        [hung] Se detuvo el programa: un paso tardó demasiado. Busca una operación integrada, como sum o **, que reciba algo enorme.
        [memory] El programa se quedó sin memoria.
        [crashed] El programa hizo fallar a Python y se detuvo: { $problem }
       *[refused] { $problem }
    }
bench-total = Pruebas superadas: { $passed } de { $count }.
bench-passed = Superada
bench-failed = Fallida
bench-unfinished = La comprobación no terminó, así que no hay puntuación.
bench-unproven = No es una demostración
bench-search-ended = { $states ->
        [0] Falló antes de que empezara la búsqueda.
        [one] La búsqueda terminó en este fallo, tras { $states } estado.
       *[other] La búsqueda terminó en este fallo, tras { $states } estados.
    }
bench-too-large-to-draw = Esta ejecución es demasiado grande para el dibujo. Estas son sus cifras.
bench-count-nodes = Nodos
bench-count-messages = Mensajes
bench-count-limit = Límite
bench-count = { $count }
bench-watch = Ver
bench-watch-named = Ver: { $name }
bench-assumptions = Supuestos de la búsqueda
bench-not-looked-for = Lo que no se buscó
bench-not-run = Pulsa Ejecutar para usar tus cambios.
bench-replay = El dibujo muestra una ejecución que salió mal. Ejecutar prueba tu programa en esa misma.
bench-notes = Resultados y ayuda
bench-outdated = Has cambiado el programa después de estos resultados.
bench-handout = El enunciado
bench-library = Qué puede hacer un nodo
bench-library-boot = Se ejecuta en el instante 0 y tras cada reinicio.
bench-library-start = Se ejecuta cuando se ordena al nodo iniciar una elección.
bench-library-message = Se ejecuta cuando llega un mensaje de ese tipo. Sus campos llegan como argumentos.
bench-library-timer = Se ejecuta cuando vence el temporizador de ese nombre.
bench-library-write = Se ejecuta cuando un cliente escribe en un nodo que se cree líder.
bench-library-ids = Su propio ID y los que conoce. Una tarea puede ocultar `members`.
bench-library-send = Envía un mensaje a un vecino o al propio nodo. Con `heartbeat=True`, se cuenta aparte.
bench-library-broadcast = Lo envía a todos los vecinos.
bench-library-set-timer = Un temporizador recibe milisegundos: un número, o dos para sortear entre ellos.
bench-library-random = Un número entre 0 y 5.
bench-library-reports = Asígnales el nodo al que cree líder, su mandato y los valores que tiene confirmados. Su propio ID en `leader` significa que es líder.
bench-library-durable = En la clase, nombra las variables que sobreviven a una caída.
bench-library-print = Añade texto a la explicación del paso.
bench-retry = El dibujo muestra tu programa modificado en la ejecución que salió mal.
bench-retry-passes = Con tu cambio, «{ $name }» ya se supera.
bench-retry-fails = Con tu cambio, «{ $name }» sigue fallando. { $reason }
bench-retry-not-found = Con tu cambio, la búsqueda ya no encuentra ningún error. Su alcance figura abajo.
bench-retry-found = Con tu cambio, la búsqueda sigue encontrando un error. { $reason }
bench-no-file = Si no llegó ningún archivo, esta página bloquea las descargas. Copia el texto en un archivo.
bench-text = El texto para copiar
bench-copy = Copiar el texto
bench-copied = Copiado. Pégalo en un archivo.
bench-not-copied = Esta página no puede usar el portapapeles. El texto está seleccionado: cópialo tú.
bench-bring-back = Recuperar mi trabajo
saved-programs = Tus programas guardados
saved-earlier = Versión anterior { $number } de este
saved-untitled = Un programa de otra lección
saved-lines = { $lines ->
        [one] { $lines } línea
       *[other] { $lines } líneas
    }
saved-open = Abrir su lección
saved-use = Poner en el editor
saved-delete = Eliminar
saved-undelete = Deshacer la eliminación
saved-action = { $action }: { $name }
hand-in = Entregar
hand-in-advice = Esta página no envía nada. Entrega el enlace o el archivo a tu docente, como se indique en tu curso.
hand-in-link = Enlace para entregar
hand-in-copy = Copiar el enlace
hand-in-download = Descargar el archivo
hand-in-holds = Entregas el texto que hay ahora en el editor, lo hayas ejecutado o no.
hand-in-untouched = No has cambiado el programa que traía esta lección.
hand-in-too-long = Tu programa es demasiado largo para un enlace. Entrega el archivo.
hand-in-copied = Copiado. Ahora pégalo donde tu curso recoge los trabajos.
hand-in-selected = Esta página no puede usar el portapapeles. El enlace está seleccionado: cópialo tú.
hand-in-file = Ahora sube el archivo donde tu curso recoge los trabajos.
hand-in-outdated = Has cambiado el programa desde que obtuviste el enlace o el archivo. Vuelve a obtenerlo.
