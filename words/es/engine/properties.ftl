### Model-translated. The terms are in ../glossary.md.

claim-one-leader = Como máximo un líder a la vez
claim-one-leader-in-term = Como máximo un líder por mandato
claim-commits-agree = Nunca se confirman dos entradas distintas en un mismo índice
claim-no-commit-lost = Ninguna entrada confirmada se pierde
claim-one-value = Como máximo un valor decidido por posición
claim-no-stale-write = Ningún líder antiguo sobrescribe a uno posterior
claim-election-ends = Toda elección termina
claim-all-agree = Al final, todos confían en un mismo líder vivo
claim-no-step-fails = Todo paso puede darse
claim-epoch-never-falls = Ningún mandato baja nunca
claim-done-writes-are-committed = Una escritura solo está hecha cuando se ha confirmado
breach-uncommitted-write = A { $client } se le dijo que su escritura de { $value } está hecha, pero ningún nodo la ha confirmado.
claim-commits-were-written = Solo se confirman valores escritos, una vez cada uno
several-lead = { $leaders } se creen líderes a la vez.
breach-term-won-twice = Tanto { $first } como { $second } ganaron el mandato { $term }.
breach-commit-replaced = Se confirmó { $first }, del mandato { $first_term }, como entrada { $index }, pero ahora se ha confirmado en su lugar { $second }, del mandato { $second_term }.
breach-leader-lacks-commit =
    { $earlier ->
        [0] { $leader } lidera el mandato { $term } sin la entrada { $index }, { $entry }, que se confirmó antes de empezar la ejecución.
       *[other] { $leader } lidera el mandato { $term } sin la entrada { $index }, { $entry }, que se confirmó en el mandato { $earlier }.
    }
breach-two-values = La posición { $slot } tiene dos valores decididos: { $first } y { $second }.
value-of-round = { $value } de la ronda { $round }
breach-stale-write = El almacén dejó que una escritura del liderazgo anterior de { $writer } sobrescribiera una del liderazgo posterior de { $newer }.
breach-still-going = La elección sigue en curso tras { $time } ms sin fallos nuevos.
breach-stuck = La elección está bloqueada: no hay ningún resultado en camino hacia { $nodes }.
breach-discord = No queda ningún fallo y ningún nodo cambia de opinión, pero no todos siguen a un mismo líder vivo.
breach-loop = El bucle no deja mensajes ni temporizadores esperando, así que puede repetirse para siempre.
undecided-no-election = aún no hay elección
undecided-running = sigue en curso
undecided-no-leader = ahora no hay líder
undecided-no-quorum = no se garantiza sin mayoría
undecided-no-service = no se garantiza sin { $service }
undecided-paused = no se garantiza con { $node } en pausa
undecided-cut = no se garantiza con un enlace cortado
undecided-disconnected = no se garantiza con la red dividida
undecided-several-lead = por ahora hay varios líderes, y está permitido
undecided-not-agreed = todavía no
undecided-agreed-for-now = por ahora sí
undecided-not-judged = no se sabe, porque la ejecución se detuvo
undecided-premise-broken = no se sabe, pues depende de una promesa incumplida
undecided-until-the-end = no se sabe hasta el final
undecided-loss = no se garantiza si se pierden todos los mensajes
cut-short-steps = La ejecución se detuvo en el límite de { $limit } pasos.
cut-short-in-flight = La ejecución se detuvo en el límite de { $limit } mensajes en tránsito.
cut-short-failed-step = La ejecución se detuvo por un paso que no pudo darse.
trace-too-long = la traza supera el límite de { $limit } entradas; indica un `until` anterior

## An assignment's own properties.

properties-broken = Esto no se cumple: «{ $claim }»
properties-unmet = Al final esto no se cumple: «{ $claim }»
properties-values = { $node } tiene { $values }.
properties-variable-lacking = { $node } no tiene la variable `{ $name }`, que la tarea lee para juzgar esto: «{ $claim }»
properties-variable-misspelt = Lee la variable `{ $name }`, que la solución no tiene.
properties-not-judged = El error está en la tarea y no en el programa: su `properties` { $complaint }
properties-mistake = tiene un error: { $cause }
properties-mistake-on-line = tiene un error en su línea { $line }: { $cause }
properties-none = ninguna función está marcada con `@always` o `@in_the_end`
properties-no-function = justo después de `@always` o `@in_the_end` debe venir un `def`
properties-named-twice = dos propiedades se llaman `{ $name }`
properties-no-docstring = `{ $name }` necesita un docstring en la línea siguiente, que es la frase que ven los estudiantes
properties-end-needed = solo puede ser "none" si `properties` tiene una función `@in_the_end`; si no, aprobaría un programa que no hace nada

claim-one-decree = Se decide como máximo un valor
breach-two-decrees = Hay dos valores decididos: { $first } y { $second }.
