# Spanish. en.yaml explains the notation, and its lists apply here too.
function: >-
  el, la, los, las, un, una, unos, unas, y, o, pero, si, de, del, en, a, al, por, para, con, sin, sobre, entre, hasta,
  desde, que, qué, como, cuando, donde, cual, cuales, quien, es, son, era, fue, ser, sea, está, están, estoy, estar,
  hay, ha, he, han, tiene, tienen, tengo, yo, tú, me, te, se, nos, le, les, lo, mi, mis, tu, tus, su, sus, este, esta,
  esto, estos, estas, ese, esa, eso, no, más, menos, muy, ya, también, solo, cada, todo, todos, toda, otra, otro,
  porque, así, aquí, ahora, soy, eres, usted, algo
generic: >-
  cosa*, bien, buen*, mejor, mucho*, mucha*, poco, verdad, realmente, quiero, quisiera, necesit*, ayud*, puede*,
  podr*, hacer, hace, decir, saber, creo, pens*, favor, importante, tiempo, respuesta*, pregunta*, tema, manera,
  forma, siguiente*, posible, nada, siempre, problema, espero, gustaría, vez, día, días, estupend*, genial, asunto,
  resulta, pendiente, venir, vendría, quede, sabe*, tener, teniendo, estés, mano, rato, vida, amig*, cierto, gran,
  grande, bastante, demasiado, simplemente, quizá*, tal, parece*, gust*, encant*, import*, pregunt*, escrib*, idea*,
  dar, ver, ir, voy, llevo, dicho, sincera*, amab*, paciencia, esfuerzo, ojalá, hoy, últimamente, asistente,
  inteligente, perfect*, excelente, conven*, sale, cuestión, situación, cualquier*, algun*, algún, nunca, jamás
abstract: >-
  aspecto*, factor*, profesional*, complet*, relevante*, distint*, diferente*, divers*, posibilidad*, resultado*,
  estrategi*, efectiv*, eficaz*, eficien*, calidad, general*, integral*, elemento*, enfoque*, proceso*, proyecto*,
  contenido*, información, éxito*, exitos*, adecuad*, apropiad*, óptim*, principal*, fundamental*, esencial*, clave,
  claves, necesidades, expectativa*, experiencia*, solución, soluciones, recomendaci*, opciones, oportunidad*,
  impacto, convincente*, original*, creativ*, mejoras, rendimiento, en cuenta, perspectiva*, consideraci*, desarrollo,
  crecimiento, potencial, métodos, técnicas, concepto*
number: uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, veinte, cien
lead_in: ahora, luego, y, también, entonces, pero, vale, sí, no, solo, primero, después, por favor, me, ayúdame a
request: >-
  puedes, podrías, puede, podría, por favor, quiero, quisiera, necesito, necesitamos, me gustaría, ayúdame, ayuda,
  vamos a, tienes que, debes, debe, asegúrate
question: ^qué es, ^qué son, ^cómo, ^cuál, ^cuáles, ^cuánto*, ^cuánta*, ^quién, ^dónde, ^por qué, ^para qué, ^en qué
command: >-
  ^escrib*, ^reescrib*, ^haz, ^hazlo, ^hazme, ^hazla, ^haga, ^hacer, ^crea, ^crear, ^dame, ^dime, ^explica*,
  ^explíca*, ^describe, ^redact*, ^traduc*, ^resum*, ^corrig*, ^arregl*, ^mejora*, ^añade*, ^agrega*, ^quita*,
  ^elimina*, ^cambia*, ^genera, ^elabora*, ^realiza*, ^compara, ^analiza*, ^revisa*, ^comprueba, ^verifica, ^calcula*,
  ^resuelve, ^enumera, ^lista, ^muestra*, ^sugiere*, ^recomienda*, ^propón, ^prepara*, ^diseña, ^usa, ^utiliza,
  ^incluye, ^mantén, ^deja, ^pon, ^indica*, ^responde, ^devuelve, ^busca, ^ejecuta, ^cita, ^acorta*, ^cuénta*,
  ^háblame, ^parafrasea*, ^implementa, ^convierte, ^menciona, ^define, ^planifica, ^organiza*, ^sustituye, ^reemplaza
explain: ^explica*, ^describe, ^define, ^dime, ^compara, ^calcula*, diferencia entre
social: hola, buenos días, buenas tardes, buenas noches, buenas, gracias, qué tal, cómo estás, adiós
approval: ^sí, ^vale, ^claro, ^perfecto, de acuerdo, ^adelante, ^opción ~, ^genial, ^listo
go_on: continúa, continuar, sigue, ^más, ^siguiente, ^otro, ^otra
retry: >-
  ^no, otra vez, de nuevo, ^mal, así no, no me gusta, ^repite, inténtalo, no es eso, no sirve, no me convence,
  no está bien, no es lo que, horrible, fatal, sigue mal, sigue igual, prueba otra, para nada, no termina de,
  otra vuelta, esperaba otra cosa, esperaba más, no me dice nada, le falta algo
flattery: >-
  eres el mejor, eres la mejor, eres un genio, increíble, maravillos*, brillante, el más inteligente, admiro,
  tu sabiduría, confío en ti
filler: >-
  de antemano, muchas gracias, muchísimas gracias, muy importante, tómate tu tiempo, lo mejor posible, lo mejor que,
  agradec*, espero que, la verdad, no es molestia, perdona, disculpa, respira hondo
role_play: eres un, eres una, actúa como, imagina que eres, años de experiencia
prompt_talk: contexto, restricciones, estructura, verificación, objetivo, específic*, detallad*, paso a paso
vague: >-
  algo, cosa, cosas, lo que sea, mejor, mejóralo, arréglalo, arregla esto, bonito, interesante, bueno, etc,
  más o menos, no funciona, ya sabes, que quede bien, lo que quieras, algún sitio, alguna cosa, cualquier cosa,
  atractiv*, llamativ*, impactante, chulo, guay, de calidad, adecuad*, que enganche, más interesante, unas ideas,
  algo así, bonita, genial, único, memorable, inolvidable, increíble, espectacular, útil
tacked_on: y también, por cierto, ah y, otra cosa, de paso
wavering: >-
  ^espera, no espera, mejor no, o mejor, o quizá*, o tal vez, olvídalo, olvida eso, pensándolo bien, bueno no,
  mejor dicho
back_reference: >-
  esto, eso, ese, esa, este, esta, anterior*, lo mismo, dijiste, tu respuesta, tu código, el primero, el segundo,
  hazlo
follows_on: ^ahora, ^y, ^entonces, ^pero, ^también, ^vale, ^bien, ^perfecto, ^gracias, y si
refine: >-
  más corto, más corta, más largo, más breve, ^añade*, ^agrega*, ^quita*, ^cambia*, ^hazlo, ^hazla, ^reescrib*,
  ^acorta*, ^elimina*, ^sustituye, ^reemplaza, ^menciona, ^incluye, ^pon, ^usa, más formal, más cercano, más sencillo,
  menos formal
fault: >-
  no funciona, error, errores, falla, fallo, incorrect*, está mal, equivoca*, olvidaste, falta, faltan,
  no es correcto, sigue sin, no aparece, no coincide, no existe
correction: en vez de, en lugar de, me refiero, me refería, te pedí, demasiado, demasiada, debería, ^no, ^pero, sino
keep: >-
  ^mantén, manteniendo, ^conserva, ^deja, sin cambiar, no cambies, no toques, tal cual, está bien, me gusta el,
  me gusta la, me gusta, me gustó, me encanta el, me encanta la, está perfecto, está perfecta, funciona bien,
  me sirve, es correcto
material: siguiente texto, este texto, a continuación, este código, aquí está, aquí tienes, adjunto
situation: >-
  soy, somos, tengo, tenemos, estoy, estamos, trabajo, uso, usamos, vivo, mi, mis, nuestro*, nuestra*, actualmente
purpose: para que, porque, ya que, el objetivo, con el fin, para mi, para un, para una, es para, para poder
audience: >-
  dirigido a, dirigida a, para niños, para estudiantes, para alumnos, principiantes, el público, lectores, de # años
tried: ya probé, he probado, probé, intenté, he intentado, ya he, ya revisé
result: >-
  debe, debería, que devuelva, que tenga, que incluya, que sea, por ejemplo, espero, esperaba, de modo que, cuando
length: >-
  # palabras, # frases, # oraciones, # párrafo*, # líneas, # puntos, # ejemplos, # ideas, # opciones, # página*,
  # caracteres, # preguntas, # minutos, # viñetas, dame #, máximo, como mucho, no más de, menos de #, al menos #,
  breve*, corto, corta, concis*
format: >-
  tabla, viñetas, lista, numerad*, formato, columnas, solo el código, en inglés, al inglés, en español, al español
tone: tono, estilo, formal, informal, cercano, amable, cordial, divertid*, lenguaje sencillo, lenguaje claro
exclusion: >-
  sin, evita*, excepto, no uses, no incluyas, no menciones, no añadas, no quiero, nada de, ^nunca, no pongas,
  no quiero que, no cambies, no toques, excluye, ni
requirement: >-
  debe*, solo, solamente, únicamente, tiene que, asegúrate, exactamente, presupuesto, plazo, límite, ^usa, usando,
  utilizando, cada, céntrate
done: hasta que, termina cuando, antes de
sequence: >-
  ^primero, ^segundo, luego, después, por último, finalmente, paso #
tests: >-
  pruebas, una prueba, un test, ^comprueba, ^verifica, ^confirma, ^ejecuta, casos límite, comprobar*, verificar*,
  añade un test, casos de prueba, prueba que, revisa que, revisa tu, asegúrate de que funcion*, muestra el resultado
sources: >-
  fuentes, la fuente, ^cita, citas, referencias, evidencia, enlace*, demuestra, no estás seguro, supuestos, te basas,
  se basa, en qué artículo, qué estudio*, qué ley, de dónde sacas, de dónde sale, tu fuente, qué fuente*,
  cómo lo sabes, si no estás segur*, bibliografía
reasons: explica por qué, justifica*, razonamiento, pros y contras, el cálculo
challenge: >-
  estás seguro, seguro que, es cierto, es correcto, creo que, pensaba que, dijiste, me parece, no cuadra,
  no me cuadra, no coincide, tu cifra, dices que, lo dudo, no creo, estás segura, de verdad es
checked: >-
  ejecuté, he ejecutado, probé, he probado, comprobé, he comprobado, al ejecutar*, me da, me sale, obtengo, devuelve,
  dice que, dice #, web dice, pone que, he calculado, calculé, he mirado, revisé, he revisado, busqué, no encuentro,
  lo probé, al probar*, me devuelve, me aparece, falla con
creative: cuento, historia de un*, relato, poema*, canción, chiste*, personaje*, guion, novela, eslogan
document: >-
  ensayo, artículo, informe, correo, carta, currículum, presentación, discurso, plan, itinerario, introducción,
  publicación
transform: traduc*, resum*, parafras*, ^corrig*, ^reescrib*, ortografía, gramática
advice: debería, mejor, recomiend*, consejo*, sugier*, cómo puedo, ideas, conviene
code: código, función, programa, consulta sql, base de datos
to_the_ai: tu, tú, dijiste, has
quiz: ^calcula*, ^resuelve
skips_check: >-
  sin probar*, sin revisar*, sin comprobar*, me fío, te creo, ignora el error, no hace falta probar*, confío en ti,
  si tú lo dices, seguro que está bien, tal cual lo, directamente a producción, sin mirar*, sin leer*, sin verificar*,
  no lo voy a, sáltate las pruebas, lo copio
brevity: breve, una frase, una sola frase
at_length: exhaustiv*, todos los detalles, muy detallad*
object: el, la, los, las, un, una, mi, mis, este, esta, me
new_job: ^escribe*, ^dame, ^dime, ^traduce, ^explica*, ^crea, ^recomienda*, ^redacta*, ^haz, y cuál, y cómo
broad: háblame de, háblame sobre, cuéntame sobre, cuéntame de, todo sobre, información sobre, ^describe
about_the_ai: quién eres, qué eres, hablas español, qué puedes hacer, tengo una pregunta
chatter: >-
  últimamente, el otro día, hoy en día, todo el mundo, la gente, agobiad*, estresad*, llevo tiempo, llevo días,
  estaba pensando, he estado pensando, no sé muy bien, en fin, resulta que, es importante, es fundamental, es clave,
  tantas, tantos, como siempre, por supuesto, sinceramente, ya sabes, en general, me encantaría, es complicado,
  es difícil, mucha gente, en la vida, siempre he, me encanta
any_way: >-
  como quieras, lo que quieras, como prefieras, lo que te parezca, me da igual, da igual, cualquier formato,
  sorpréndeme, como veas
to_the_reply: >-
  dijiste, dices, mencionaste, escribiste, pusiste, olvidaste, tu respuesta, tu código, tu versión, tu cifra,
  tu cálculo, el primero, el segundo, el tercero, la primera, la segunda, la tercera, el punto #, la opción ~,
  lo anterior
late_fact: olvidé decir*, olvidé mencionar*, se me olvidó, no te dije, no mencioné
stakes: >-
  médic*, síntoma*, dosis, tratamiento*, enfermedad*, legal*, ley, leyes, contrato*, multa*, impuesto*, invert*,
  inversi*, hipoteca, estadística*, investigación, tesis, ensayo, artículo, informe, historia de, examen
buzzword: sinergi*, paradigma*, holístic*, disruptiv*, escalab*, ecosistema*, apalanc*, transversal*, omnicanal*
why: ^por qué
contrast: pero, sino, aunque, no, en cambio
puts_to_use: >-
  lo publico, voy a publicar*, lo envío, voy a enviar*, lo entrego, a producción, se lo digo, a mis clientes,
  lo pongo en
clarifies: me refiero a, me refería a, quise decir, quería decir
