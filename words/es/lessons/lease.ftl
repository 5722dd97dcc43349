### Model-translated. The terms are in ../glossary.md.

lesson-lease-leader-dies-description = El titular deja de renovar. Nadie puede tomar el relevo hasta que caduque su concesión, y entonces el primero que la pida recibe el siguiente token.
lesson-lease-leader-dies-at-0 = El servicio de cerrojos no distingue un nodo caído de uno lento, así que espera a que caduque la concesión.

lesson-lease-race-title = Dos piden a la vez
lesson-lease-race-description = Dos nodos piden una concesión libre. El servicio de cerrojos atiende las peticiones de una en una, así que gana la primera en llegar y los ID no influyen.
lesson-lease-race-at-0 = P4 la pedirá en este mismo instante.

lesson-lease-late-write-title = Escritura tardía
lesson-lease-late-write-description = Un titular en pausa despierta cuando su concesión ya ha pasado a otro nodo, y termina una escritura. Sin fencing, el almacén le deja sobrescribir datos más recientes.
lesson-lease-late-write-at-0 = P3 acaba de comprobar su concesión y está a punto de escribir cuando se congela, como en una larga recolección de basura.
lesson-lease-late-write-at-480 = Ahora P1 tiene la concesión y escribe con el token 2.
lesson-lease-late-write-at-550 = P3 aún cree que tiene la concesión.
lesson-lease-late-write-at-550-2 = Envía la escritura que había empezado, con el token 1.

lesson-lease-fencing-title = Fencing
lesson-lease-fencing-description = Un titular en pausa despierta y escribe tarde, con el fencing activado. Dos nodos se creen líderes, pero el almacén rechaza el token más antiguo, así que no hay daño.

lesson-lease-lock-down-title = Cae el servicio de cerrojos
lesson-lease-lock-down-description = Con el servicio de cerrojos caído, el titular no puede renovar y nadie puede sustituirlo. Una concesión solo está tan disponible como el servicio que la otorga.
lesson-lease-lock-down-at-0 = P3 solo puede liderar hasta que caduque su concesión.
lesson-lease-lock-down-at-550 = En sus datos aún figura P3, así que nadie más puede tener la concesión todavía.

lesson-lease-slow-clock-title = Reloj lento
lesson-lease-slow-clock-description = El titular cuenta una décima parte menos que el servicio de cerrojos, por si su reloj va lento. El reloj de P5 va a la mitad de velocidad.
lesson-lease-slow-clock-at-0 = P5 cuenta nueve décimas de su concesión. Con su reloj tardará el doble.
lesson-lease-slow-clock-at-0-2 = No puede renovar, ni se le puede avisar de que la concesión ha terminado.
lesson-lease-slow-clock-at-550 = Ambos se creen líderes. El token, que no necesita reloj, sigue protegiendo el almacén.
lesson-lease-slow-clock-q1 = ¿Con cuál de estas velocidades P5 aún renuncia antes de que el servicio libere su concesión?
lesson-lease-slow-clock-q1-choice-3 = Con ninguna: todo reloj lento produce dos líderes
lesson-lease-slow-clock-q1-explanation = A 0.95, sus 360 ms duran 379 ms, dentro de los 400. A 0.8 duran 450 ms.

lesson-lease-handover-title = Devolver la concesión
lesson-lease-handover-description = Un titular que simplemente se detiene deja la concesión sin usar hasta que caduca. P5 la devuelve antes.
lesson-lease-handover-at-60 = P5 deja de liderar antes de avisar al servicio.
lesson-lease-handover-at-90 = Los demás encontrarán libre la concesión en su próxima consulta.
lesson-lease-handover-q1 = ¿Por qué P5 deja de liderar antes de enviar RELEASE?
lesson-lease-handover-q1-choice-1 = El servicio podría otorgar la concesión a otro antes de que P5 reciba respuesta
lesson-lease-handover-q1-choice-2 = RELEASE necesita un token nuevo
lesson-lease-handover-q1-choice-3 = Hay que avisar primero al almacén
lesson-lease-handover-q1-explanation = En cuanto llega RELEASE, la concesión puede pasar a cualquiera. Un titular que esperase respuesta podría solaparse con su sucesor.

lesson-lease-challenge-stale-write-title = Reto: sobrescribe al nuevo líder
lesson-lease-challenge-stale-write-description = Una concesión es el derecho a ser líder durante un tiempo, y P3 la tiene. Los líderes escriben en un almacén compartido, que aquí acepta cualquier escritura, por tarde que llegue. Haz que un titular antiguo sobrescriba los datos de uno posterior.
lesson-lease-challenge-stale-write-hint = Un nodo en pausa no sabe que ha pasado el tiempo hasta que vuelve a mirar su reloj.

lesson-lease-quiz-q1 = El titular de la concesión se cae. ¿Cuándo puede tomar el relevo otro nodo?
lesson-lease-quiz-q1-choice-1 = De inmediato, porque el servicio de cerrojos ve la caída.
lesson-lease-quiz-q1-choice-2 = Cuando una mayoría de los demás nodos vota destituir al titular.
lesson-lease-quiz-q1-choice-3 = Solo cuando el titular se reinicia y devuelve la concesión.
lesson-lease-quiz-q1-choice-4 = Cuando la concesión caduca sin haberse renovado.
lesson-lease-quiz-q1-explanation = El servicio de cerrojos no distingue un titular caído de uno lento, así que espera a que caduque la concesión. Una concesión más corta acelera el relevo, pero implica más renovaciones y más falsas alarmas.
lesson-lease-quiz-q2 = Un líder comprueba que su concesión es válida y luego escribe en el almacén. ¿Por qué no basta?
lesson-lease-quiz-q2-choice-1 = Puede quedar en pausa entre la comprobación y la escritura.
lesson-lease-quiz-q2-choice-2 = El servicio de cerrojos puede otorgar dos concesiones que se solapen en el tiempo.
lesson-lease-quiz-q2-choice-3 = Un nodo con un ID mayor puede arrebatar una concesión válida.
lesson-lease-quiz-q2-choice-4 = Sí basta, siempre que todos los relojes sean exactos.
lesson-lease-quiz-q2-explanation = Una pausa o una red lenta pueden retener la escritura hasta que la concesión haya caducado y pasado a otro nodo. Unos relojes perfectos no ayudan, porque la comprobación era cierta cuando se hizo.
lesson-lease-quiz-q3 = Con el fencing activado, ¿qué escrituras rechaza el almacén?
lesson-lease-quiz-q3-choice-1 = Toda escritura que llegue después de caducar la concesión de su emisor.
lesson-lease-quiz-q3-choice-2 = Toda escritura cuyo token ya haya visto.
lesson-lease-quiz-q3-choice-3 = Toda escritura con un token menor que otro que ya haya visto.
lesson-lease-quiz-q3-choice-4 = Toda escritura que el servicio de cerrojos no valide.
lesson-lease-quiz-q3-explanation = El almacén no necesita reloj y nunca consulta al servicio de cerrojos: solo recuerda el mayor token visto. En cuanto escribe el nuevo líder, el antiguo queda excluido. Un líder puede escribir muchas veces con el mismo token.

lesson-lease-challenge-stale-write-level-explanation = Una concesión puede vencer entre comprobarla y usarla. Solo el almacén puede detener la escritura tardía, rechazando un token más antiguo.
