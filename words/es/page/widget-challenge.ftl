### Model-translated. The terms are in ../glossary.md.

challenge = Reto
challenge-goal = Objetivo:
challenge-allowed = Puedes { $actions }.
challenge-left = Acciones restantes: { $left } de { $budget }.
challenge-faults = Abrir la pestaña Red
challenge-hint = Pista
challenge-name = Tu nombre
challenge-draw = Generar mi anillo
challenge-not-drawn = No se generó ningún anillo: { $problem }.
challenge-check = Comprobar
challenge-link = Enlace para entregar
challenge-copy = Copiar enlace
challenge-needs-name = Primero escribe tu nombre tal como figura en la lista de clase. Tu anillo se genera a partir de él.
challenge-no-actions-left = No quedan acciones. Pulsa Inicio para probar otra cosa.
challenge-now-act = Actúa sobre la ejecución y luego llévala hasta el final o compruébala.
challenge-now-check = Ahora pulsa Animar o Comprobar.
challenge-program-edited = El reto se evalúa con el programa original de la lección. Deshaz tus cambios y vuelve a ejecutarlo.
challenge-solved = ✓ Resuelto. { $reasons }
challenge-go-on =
    Aún no se cumple el objetivo. { $reasons } { $left ->
        [one] Te queda una acción: úsala ahora, o pulsa Atrás y úsala antes.
       *[other] Te quedan { $left } acciones: actúa ahora, o pulsa Atrás y actúa antes.
    }
challenge-ahead =
    { $count ->
        [one] Una de tus acciones ocurre más adelante y sigue contando. Si actúas ahora, la sustituyes.
       *[other] { $count } de tus acciones ocurren más adelante y siguen contando. Si actúas ahora, las sustituyes.
    }
challenge-take-back =
    { $count ->
        [one] Deshacerla
       *[other] Deshacerlas
    }
challenge-not-solved = ✗ Todavía no. { $reasons } Pulsa Inicio para intentarlo de nuevo.
action-start = iniciar una elección
action-crash = hacer caer un nodo
action-restart = reiniciar un nodo
action-pause = pausar un nodo
action-resume = reanudar un nodo
action-write = escribir
action-read = leer
action-resend = reintentar una petición
action-transfer = ceder el mando
action-wipe = borrar un disco
action-clock = cambiar un reloj
action-join = añadir un nodo
action-leave = retirar un nodo
action-partition = aislar nodos con una partición
action-cut = cortar un enlace
action-heal = reparar la red
action-drop = eliminar un mensaje
action-delay = retrasar un mensaje
action-duplicate = duplicar un mensaje
action-fire = disparar un temporizador
action-network = cambiar la red
action-options = cambiar las opciones

action-propose = proponer
action-deliver = entregar un mensaje
action-manual = retener los mensajes
