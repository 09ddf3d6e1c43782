# German. en.yaml explains the notation, and its lists apply here too.
function: >-
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, und, oder, aber, wenn, ob, von, vom, in, im,
  an, am, auf, zu, zum, zur, für, mit, ohne, über, unter, bei, beim, nach, vor, aus, um, bis, als, wie, was, wer, wo,
  welche*, dass, ist, sind, war, sein, bin, bist, wird, werden, wurde, hat, habe, hast, haben, ich, du, er, sie, es,
  wir, ihr, mir, mich, dir, dich, uns, sich, man, mein*, dein*, unser*, dies*, nicht, kein*, mehr, sehr, schon, auch,
  nur, noch, jede*, alle*, so, da, hier, jetzt, dann, mal, doch, weil, etwas, soll, sollte, muss, kann, kannst
generic: >-
  ding*, sache*, gut, gute*, besser, viel*, wenig, wirklich, eigentlich, einfach, ganz, will, möchte, brauche, hilf*,
  helfen, könn*, machen, macht, sagen, wissen, denke, bitte, wichtig*, zeit, antwort*, frage*, thema, folgende*,
  möglich*, nichts, immer, hoffe, würde, wäre, gern*, irgend*, gibt, tag, leben, freund*, weile, verschieden*, dingen,
  dachte, vielleicht, nützlich*, dazu, echt, klasse, toll*, groß*, ziemlich, schein*, idee*, sehen, ehrlich*, geduld,
  mühe, heute, assistent*, intelligent*, perfekt*, hervorragend*, situation, nie, weiß, weißt, moment, seit, lange,
  bisschen, halt, eben, gerade, natürlich, richtig, diesmal, erzählen, schreiben, beschäftig*, rund, ums, nett*, wohl
abstract: >-
  aspekt*, faktor*, professionell*, umfassend*, vollständig*, relevant*, unterschiedlich*, verschieden*, möglichkeit*,
  ergebnis*, strategi*, effektiv*, effizien*, qualit*, allgemein*, ganzheitlich*, element*, ansatz, ansätze*,
  prozess*, projekt*, inhalt*, information*, erfolg*, passend*, geeignet*, angemessen*, optimal*, wesentlich*,
  grundlegend*, bedürfnis*, erwartung*, erfahrung*, lösung*, empfehlung*, chance*, wirkung*, überzeug*, originell*,
  kreativ*, verbesser*, berücksichtig*, perspektive*, entwicklung*, potenzial*, methode*, konzept*, hochwertig*,
  ansprechend*, sinnvoll*, ausarbeitung, anforderung*
number: zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, zwanzig, hundert
lead_in: jetzt, dann, und, auch, also, aber, ja, nein, nur, zuerst, danach, bitte, nun
request: >-
  kannst du, könntest du, können sie, könnten sie, bitte, ich möchte, ich will, ich brauche, wir brauchen,
  ich hätte gern*, hilf mir, lass uns, du sollst, soll, ich suche
question: >-
  ^was, ^wie, ^warum, ^wieso, ^weshalb, ^wer, ^wo, ^wann, ^welche*, ^ist, ^sind, ^gibt es, ^kann ich, ^kann man,
  ^lohnt, ^stimmt, ^darf, ^muss ich, ^soll ich, ^wofür, ^wozu, ^worauf, ^woher
command: >-
  ^schreib*, ^mach, ^mache, ^erstell*, ^gib, ^sag, ^erklär*, ^beschreib*, ^verfass*, ^formulier*, ^übersetz*, ^fass*,
  ^korrigier*, ^reparier*, ^beheb*, ^verbesser*, ^füg*, ^ergänz*, ^entfern*, ^lösch*, ^streich*, ^änder*, ^ersetz*,
  ^generier*, ^vergleich*, ^analysier*, ^prüf*, ^überprüf*, ^berechne, ^rechne, ^löse, ^liste, ^nenn*, ^zeig*,
  ^schlag*, ^empfiehl, ^plane, ^entwirf, ^verwende, ^nutze, ^benutze, ^behalte, ^lass, ^antworte, ^such*, ^finde,
  ^führ*, ^kürz*, ^erzähl*, ^implementier*, ^baue, ^lies, ^erwähn*
explain: ^erklär*, ^beschreib*, ^definier*, ^nenn*, ^vergleich*, ^berechne, unterschied zwischen
social: hallo, guten morgen, guten tag, guten abend, servus, moin, danke, wie geht, tschüss
approval: ^ja, ^genau, ^perfekt, ^passt, ^einverstanden, ^super, ^gut, ^gerne, ^variante ~
go_on: weiter, fortfahren, fahre fort, ^mehr, noch eins, ^nächste*
retry: >-
  ^nein, ^nee, nochmal, noch mal, noch einmal, erneut, so nicht, gefällt mir nicht, ^schlecht, ^anders, immer noch,
  das ist nichts, nicht gut, taugt nichts, nicht das was, überzeugt mich nicht, von vorn*, anders vorgestellt,
  trifft es nicht, mehr mühe, passt nicht
flattery: >-
  du bist der beste, du bist die beste, genie, genial*, unglaublich*, wunderbar*, großartig*, brillant*, klügste*,
  bewundere, deine weisheit
filler: >-
  im voraus, vielen dank, sehr wichtig, wirklich wichtig, nimm dir zeit, lass dir zeit, dein bestes, dankbar,
  ich hoffe, ehrlich gesagt, entschuldig*, tief durch
role_play: >-
  du bist ein, du bist eine, agiere als, stell dir vor du, verhalte dich wie, jahre erfahrung, jahren erfahrung
prompt_talk: kontext, einschränkungen, struktur, überprüfung, ziel, spezifisch*, detailliert*, schritt für schritt
vague: >-
  etwas, irgendwas, irgendetwas, irgendwie, was über, was zu, zeug, sachen, ding, besser, schöner, schön*,
  interessant*, usw, geht nicht, mach das, irgend*, du weißt schon, ansprechend*, fesselnd*, hochwertig*, passend*,
  nett*, toll*, cool*, ein paar ideen, nützliches, gut klingt, klasse, einzigartig*, unvergesslich*, nützlich*
tacked_on: und auch, übrigens, ach ja, ach und, noch was, und außerdem, nebenbei
wavering: >-
  ^warte, nein warte, oder doch, oder lieber, oder vielleicht, vergiss das, ach nee, doch nicht, ^äh
back_reference: >-
  es, dies*, davon, dazu, daraus, vorherig*, oben, du hast, deine antwort, dein code, der erste, der zweite, das ist,
  mach das
follows_on: ^jetzt, ^und, ^dann, ^also, ^aber, ^gut, ^danke, ^nun, was ist mit
refine: >-
  kürzer, länger, einfacher, ^füg*, ^ergänz*, ^entfern*, ^streich*, ^änder*, ^ersetz*, ^kürz*, mach es, ^erwähn*,
  ^lösch*, ^nimm, ^tausch*, förmlicher, lockerer, freundlicher
fault: >-
  funktioniert nicht, geht nicht, klappt nicht, fehler*, falsch*, stimmt nicht, vergessen, fehlt, fehlen,
  schlägt fehl, stürzt, immer noch, existiert nicht
correction: >-
  statt, anstatt, stattdessen, ich meinte, ich meine, zu lang, zu kurz, zu förmlich, zu allgemein, zu viel*, ist zu,
  sondern, ^nein, ^aber, klingt
keep: >-
  ^behalte, beibehalten, bleibt, bleiben, unverändert, nicht ändern, ändere nicht*, so lassen, ist gut, passt so,
  passt, gefällt mir gut, ist super, ist perfekt, stimmt so, ist richtig, kann bleiben
material: folgenden text, folgender, diesen text, unten, diesen code, hier ist, anbei
situation: >-
  ich bin, wir sind, ich habe, wir haben, ich arbeite, ich nutze, ich verwende, wir nutzen, ich wohne, ich leite,
  mein*, unser*, derzeit, aktuell
purpose: damit, weil, da ich, ziel ist, für mein*, für unser*, für einen, für eine, um ~ zu, um ~ ~ zu
audience: >-
  zielgruppe, richtet sich, für kinder, für schüler, für studierende, anfänger*, einsteiger*, leser*, laien, jährige*
tried: versucht, probiert, ausprobiert, bereits, schon geprüft
result: soll, sollte, sollen, zurückgib*, zurückgeb*, zum beispiel, z b, erwarte*, sodass, so dass, wenn
length: >-
  # wörter*, # worte*, # sätze*, # absätze*, # zeilen, # punkte*, # stichpunkte*, # beispiele*, # ideen,
  # vorschläge*, # seite*, # zeichen, # fragen, # minuten, mir #, maximal, höchstens, nicht mehr als, unter #,
  mindestens #, kurz, kurze*, knapp*
format: >-
  tabelle*, stichpunkt*, aufzählung, als liste, nummeriert*, spalten, nur den code, auf englisch, ins englische,
  auf deutsch, ins deutsche
tone: >-
  ton, tonfall, stil, förmlich*, formell*, locker*, freundlich*, höflich*, sachlich*, lustig*, einfacher sprache,
  sie form, du form
exclusion: ohne, vermeide, außer, keine, keinen, kein, verzichte, nicht verwenden, nicht erwähnen, niemals
requirement: muss, müssen, nur, ausschließlich, stelle sicher, achte, genau, frist, ^verwende, ^nutze, jede*, darf
done: fertig wenn, fertig ist, bevor du, bis alle
sequence: >-
  zuerst, zunächst, ^erstens, ^zweitens, dann, danach, anschließend, zum schluss, schritt #, erstens, zweitens,
  drittens
tests: einen test, teste, testfälle*, ^prüf*, ^überprüf*, ^bestätige, randfälle*, grenzfälle*, prüfen, überprüfen
sources: >-
  quelle*, beleg*, zitier*, nachweis*, beweis*, studien, unsicher, annahmen, welche studie*, welcher paragraf,
  welchem paragraf*, welches gesetz, woher hast, woher weißt, worauf stützt, worauf beruht, deine quelle,
  welche quelle*
reasons: erkläre warum, begründ*, rechenweg, vor und nachteile
challenge: >-
  bist du sicher, bist du dir sicher, stimmt das, ich glaube, ich dachte, du sagtest, scheint, passt nicht zu,
  bezweifle, kann nicht stimmen, deine zahl, du sagst, obwohl
checked: >-
  ausgeführt, getestet, geprüft, nachgerechnet, nachgesehen, wenn ich, bekomme ich, erhalte ich, ich bekomme,
  ich erhalte, liefert, laut, steht dass, steht #, ausprobiert, nachgeschlagen, ich komme auf, finde ich nicht,
  kommt heraus, schlägt fehl, gibt ~ zurück
creative: geschichte, gedicht*, lied, witz*, märchen, figur*, drehbuch, roman
document: >-
  aufsatz, artikel, bericht, mail, brief an, anschreiben, lebenslauf, bewerbung, präsentation, rede, einleitung,
  beitrag
transform: übersetz*, zusammenfass*, ^fass*, umformulier*, ^korrigier*, rechtschreib*, grammatik
advice: soll ich, sollte ich, beste*, empfehl*, empfiehl*, rat, tipps, wie kann ich, ideen, lohnt
code: funktion, programm, skript, abfrage, datenbank
to_the_ai: du, dein*
quiz: ^berechne, ^löse
skips_check: >-
  ohne zu testen, ohne test*, ungeprüft, ignoriere den fehler, glaube dir, wird schon stimmen, wird schon passen,
  vertraue dir, wenn du das sagst, direkt so ein, direkt in produktion, ohne zu prüfen, ohne zu lesen,
  überspring die tests
brevity: kurz, einem satz
at_length: erschöpfend, alle details, sehr ausführlich
object: den, die, das, einen, eine, ein, mir, meinen, meine, diesen, diese
new_job: ^schreib*, ^gib, ^übersetz*, ^erklär*, ^erstell*, ^empfiehl, ^nenne, und was, und wie
broad: erzähl mir, erzähle mir, alles über, informationen über, informationen zu, ^beschreib*
about_the_ai: wer bist du, sprichst du deutsch, was kannst du, ich habe eine frage
chatter: >-
  in letzter zeit, neulich, heutzutage, jeder, die leute, man hört, gestresst, ich dachte mir, dachte mir, eine weile,
  schon lange, jedenfalls, ehrlich gesagt, ist wichtig, ist entscheidend, so viel, so viele, keiner, im allgemeinen,
  natürlich, wie immer, keine ahnung, ist schwierig, ist kompliziert, viele leute, im leben, schon immer, ich liebe
any_way: wie du willst, wie du magst, was du willst, egal, mir egal, ganz wie, freie hand, überrasch mich
to_the_reply: >-
  du sagst, du hast gesagt, du hast geschrieben, du schreibst, du hast ~ vergessen, deine antwort, dein code,
  deine version, deine zahl, deine rechnung, der erste, der zweite, der dritte, die erste, die zweite, die dritte,
  den ersten, den zweiten, punkt #
late_fact: vergessen zu sagen, vergessen zu erwähnen, hatte ich vergessen, hätte ich sagen
stakes: >-
  medizin*, medikament*, symptom*, dosis, krankheit*, rechtlich*, gesetz*, vertrag*, steuer*, invest*, kredit*,
  statistik*, forschung, hausarbeit, aufsatz, artikel, bericht, geschichte de*, prüfung
buzzword: synergie*, paradigm*, ganzheitlich*, disruptiv*, skalierbar*, ökosystem*, wertschöpfung*
why: ^warum, ^wieso, ^weshalb
contrast: aber, sondern, obwohl, nicht, jedoch
puts_to_use: veröffentliche, schicke das, schicke ich, gebe das ab, reiche das ein, in produktion, meinen kunden
clarifies: ich meine, ich meinte, gemeint war
