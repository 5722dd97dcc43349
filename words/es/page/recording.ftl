recording-title = { $more ->
        [0] { $file }
       *[other] { $file } y { $more } más
    }
recording-read-only = Una grabación solo se puede reproducir. Para obtener un informe, usa `ringleader view --json`.
recording-unreadable = no se puede leer { $file }; si es una carpeta, abre los archivos que contiene
recording-cluster = Clúster
recording-cluster-broken = { $name } (viola una regla)
recording-what-if = Abrir este instante en ¿Y si…?
recording-broken = Violada: { $claim }
recording-evidence = Las líneas que lo muestran
recording-members = Miembros
recording-elections = Elecciones
recording-no-elections = No consta ninguna elección.
recording-term = Mandato { $term }, a los { $time }
recording-to-win = Ir a la victoria
recording-page = { $first } a { $last } de { $total }
recording-earlier = Anteriores
recording-later = Siguientes
recording-unknown = { $count ->
        [one] No se entendió 1 línea
       *[other] No se entendieron { $count } líneas
    }
recording-unknown-more = Y { $count } más.
