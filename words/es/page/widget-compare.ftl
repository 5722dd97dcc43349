### Model-translated. The terms are in ../glossary.md.

compare-with = Comparar con
compare-ring-and-bully = Anillo frente a Bully: cae el líder
compare-bully-and-raft = Bully frente a Raft: una partición
compare-refused = { $rival } no puede ejecutar este escenario: { $problem }
compare-shared = Ambos tienen los mismos nodos, red y fallos, con un solo reloj. Los latidos no se cuentan.
compare-own-states = { $rival } empieza sin los registros ni los demás estados que reciben los nodos con { $own }.
compare-rival-options = Para ajustarse a esta ejecución, { $rival } cambia sus valores predeterminados: { $options }.
compare-own-options = Solo { $own } tiene { $options }.
compare-own-actions = Las acciones sobre sus propios mensajes, temporizadores, opciones o servicios ({ $count }) solo se aplican a { $own }.
compare-option-on = la opción «{ $label }» activada
compare-option-off = la opción «{ $label }» desactivada
compare-option-set = la opción «{ $label }» en { $value }
compare-leaders =
    { $count ->
        [0] Líder: { $names }
        [one] Líder: { $names }
       *[other] Líderes: { $names }
    }
compare-time = Tiempo de elección
compare-violations = Violaciones
compare-caption = Explicación de { $algorithm }
compare-no-winner = Aún no hay nuevo líder.
compare-unchanged = { $node } sigue siendo líder, y ningún rival ha ganado.
compare-won = { $node } ganó { $took } después del inicio.
compare-won-after = { $node } ganó { $took } después de «{ $cause }».
