### Model-translated. The terms are in ../glossary.md.

failure-lesson = No se pudo abrir esta lección
failure-engine = El simulador no puede funcionar aquí
failure-to-last-run = Volver a la última ejecución
failure-to-lessons = Ver las lecciones
load-too-many = En el dibujo caben hasta { $most } nodos, y este escenario tiene { $count }.
load-no-algorithm = No hay ningún algoritmo llamado "{ $name }". Elige entre { $names }.
load-lesson = Lección { $number }
load-problem = { $name }: { $problem }
load-empty = no tiene contenido.
load-status = el servidor respondió con el estado { $status }.
load-unreachable = no se pudo descargar. Comprueba la dirección y, si el archivo está en otro sitio, que se sirva con CORS.
load-from-disk = una página abierta desde el disco no puede leer otros archivos. Pon la lección en un <script type="application/toml"> dentro del elemento.
browser-too-old = Este navegador es demasiado antiguo para el simulador, que necesita Safari o iOS 16.4, Chrome o Edge 117, Firefox 121, o una versión posterior.
engine-no-wasm = El simulador necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
engine-blocked = La política de seguridad de contenido (CSP) de este sitio bloquea WebAssembly. Su script-src necesita 'wasm-unsafe-eval'.
engine-failed = El WebAssembly del simulador no pudo iniciarse: { $problem }
load-no-lab = No se pudo cargar el explorador. Está en { $file }, que debe ir junto al archivo del simulador. Comprueba tu conexión o avisa a quien administre este sitio.
load-no-worker = Esta página no permite ejecutar el explorador. Su política de seguridad de contenido (CSP) necesita blob: en worker-src.
load-downloading-python = Descargando Python
load-downloading-lab = Descargando el laboratorio
load-no-recordings = El visor está en { $file }, que debe estar junto al archivo del simulador, y no se pudo cargar.
recording-open = Abrir una grabación
recording-open-hint = Abrir una grabación: elige los registros de un Raft real, o suéltalos aquí. No se sube nada.
recording-back = Volver a la grabación
recording-opening = Abriendo la grabación…
recording-cancel = Cancelar
recording-closed = Al recargar la página se cerró { $file }, porque una grabación nunca se guarda.
recording-reopen = Volver a abrirla
recording-dismiss = Descartar
recording-notice = Esto es una grabación: puedes reproducirla, pero no cambiarla. No se subió nada.
recording-refused = No se pudo abrir la grabación: { $problem }
