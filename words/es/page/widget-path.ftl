### Model-translated. The terms are in ../glossary.md.

path = El camino
path-level = Nivel
path-place = Nivel { $number } de { $count }
path-untitled = Nivel { $number }
path-tally = { $won } de { $count } niveles superados
path-won = superado
path-par = par { $par }
path-at-par = ★ par { $par }
path-par-is = El par, el mínimo con que se logra, es { $par }.
path-goal-assignment = Edita el programa hasta que pase Comprobar.
path-to-editor = Ir al editor
path-bring-program = Traer mi programa de «{ $title }»
path-goal-quiz = Responde bien a todas las preguntas de la pestaña Test.
path-goal-ending = Anima la ejecución hasta el final.
path-level-won = Nivel superado.
path-level-won-in = Nivel superado. Tu mejor marca es { $best }, y el par es { $par }.
path-next = Siguiente: { $title }
path-finish = Terminar el camino
path-show-solution = Ver la solución
path-solution = Una solución
path-watching = Solo estás mirando, así que esto no cuenta.
path-my-turn = Volver a mi ejecución
path-new-lines = Están marcadas las líneas que este nivel añade o cambia. Si la usas, tu programa queda en «Tus programas guardados».
path-use-solution = Ponerla en el editor
path-ask = ¿Aún es posible desde aquí?
path-searching = Probando tus acciones…
path-yes = { $count ->
        [0] Sí. No hace falta nada más: anima la ejecución hasta el final, o compruébala.
        [one] Sí, con una acción más.
       *[other] Sí, con { $count } acciones más.
    }
path-show-way = Muéstramelo
path-no = No. Nada de lo que aún puedes hacer cumple el objetivo. Pulsa Atrás o Inicio.
path-unknown = No se sabe. Ninguno de { NUMBER($attempts) } intentos desde aquí cumplió el objetivo, pero hay otros. Ir Atrás puede ayudar.
path-finished = Has terminado el camino: { $count } de { $count } niveles.
path-finished-pars = Has logrado el par en { $atPar } de los { $counted } que lo tienen.
path-finished-raft = Has roto Raft, y lo has construido. Tu programa también sirve como respuesta a una tarea.
path-sequel = Llevarlo a «El log de Raft»
path-kept = Tus niveles superados y tus programas se guardan en este navegador. Un archivo los lleva a otro.
path-not-kept = Esta página no puede guardar tu progreso. Guárdalo en un archivo antes de salir.
path-scored = La puntuación de tu curso dice qué niveles has superado. Un archivo lleva tus programas, y no da puntos.
path-save = Guardar en un archivo
path-load = Cargar un archivo…
path-forget = Olvidar mis niveles superados
path-forgotten = Se han olvidado tus niveles superados. Tus programas siguen aquí.
path-undo = Deshacer
path-loaded = { $count ->
        [one] Se ha añadido tu trabajo de un nivel.
       *[other] Se ha añadido tu trabajo de { $count } niveles.
    }
path-not-progress = Eso no es un archivo de progreso, o está dañado. No se ha cambiado nada.
path-too-new = Ese archivo es de una versión posterior de Ringleader. No se ha cambiado nada.
path-other-path = Ese archivo es de otro camino. No se ha cambiado nada.
path-too-large = Ese archivo es demasiado grande para ser de progreso. No se ha cambiado nada.
