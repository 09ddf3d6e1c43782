# Italian. en.yaml explains the notation, and its lists apply here too.
function: >-
  il, lo, la, i, gli, le, l, un, uno, una, e, ed, o, ma, se, di, del, della, dei, delle, dell, in, nel, nella, a, al,
  alla, da, dal, per, con, senza, su, sul, sulla, tra, fra, che, come, quando, dove, quale, quali, chi, è, sono, era,
  essere, sia, ho, hai, ha, hanno, io, tu, mi, ti, si, ci, ne, mio, mia, miei, tuo, tua, suo, sua, questo, questa,
  questi, quello, quella, non, più, meno, molto, già, anche, solo, ogni, tutto, tutti, altro, perché, così, qui, ora,
  sei, qualcosa
generic: >-
  cosa, cose, bene, buon*, meglio, poco, davvero, voglio, vorrei, bisogno, aiut*, puoi, può, potr*, fare, dire,
  sapere, penso, favore, importante, tempo, rispost*, domand*, argomento, modo, seguent*, possibile, niente, sempre,
  problema, spero, giorno, giornata, vita, amic*, mano, po, vada, avrei, grande, abbastanza, semplicemente, forse,
  sembra, piac*, idea, idee, vedere, sincera*, pazienza, oggi, assistente, intelligente, perfett*, ottim*, situazione,
  mai, sai, momento, scrivere
abstract: >-
  aspett*, fattor*, professional*, complet*, rilevant*, divers*, vari, varie, possibilità, risultat*, strategi*,
  efficac*, efficien*, qualità, general*, element*, approcci*, process*, progett*, contenut*, informazion*, successo,
  adeguat*, adatt*, appropriat*, ottimal*, principal*, fondamental*, essenzial*, esigenz*, aspettativ*, esperienz*,
  soluzion*, raccomandazion*, opportunità, impatto, convincent*, original*, creativ*, migliorament*, prospettiv*,
  considera*, sviluppo, crescita, potenzial*, metod*, concett*
number: due, tre, quattro, cinque, sette, otto, nove, dieci, venti, cento
lead_in: ora, adesso, poi, e, anche, allora, ma, sì, no, solo, prima, per favore, mi
request: puoi, potresti, per favore, voglio, vorrei, ho bisogno, mi serve, aiutami, devi, deve, assicurati
question: ^come, ^cosa, ^che cosa, ^cos è, ^qual, ^quale, ^quali, ^quant*, ^chi, ^dove, ^perché
command: >-
  ^scriv*, ^riscriv*, ^fai, ^fammi, ^fallo, ^crea, ^dammi, ^dimmi, ^spiega*, ^descrivi*, ^traduc*, ^riassum*,
  ^correggi*, ^sistema*, ^migliora*, ^aggiungi, ^togli, ^rimuovi, ^cambia, ^modifica, ^sostituisci, ^genera,
  ^confronta, ^analizza, ^controlla, ^verifica, ^calcola, ^risolvi, ^elenca*, ^mostra*, ^suggerisci*, ^consiglia*,
  ^proponi*, ^prepara*, ^usa, ^includi, ^mantieni, ^lascia, ^indica*, ^rispondi, ^trova, ^cita, ^parlami, ^racconta*,
  ^rendi*
explain: ^spiega*, ^descrivi*, ^definisci, ^dimmi, ^confronta, ^calcola, differenza tra
social: ciao, buongiorno, buonasera, salve, grazie, come stai
approval: ^sì, va bene, ^perfetto, ^certo, d accordo, ^procedi, ^opzione ~
go_on: continua, vai avanti, prosegui, ^altro, un altro
retry: >-
  ^no, ^ancora, di nuovo, riprova, rifai*, non così, non mi piace, non va, non mi convince, non va bene, da capo,
  pessimo, ^mah, non ci siamo, un altro, impegnati
flattery: sei il migliore, genio, incredibile, meraviglios*, fantastic*, più intelligente, ammiro
filler: >-
  in anticipo, grazie mille, molto importante, prenditi il tuo tempo, del tuo meglio, spero che, sarei grat*, scusa
role_play: sei un, sei una, agisci come, comportati come, anni di esperienza
prompt_talk: contesto, vincoli, struttura, obiettivo, specifico, dettagliat*, passo dopo passo
vague: >-
  qualcosa, roba, cose, qualsiasi cosa, meglio, miglioralo, sistemalo, bello, carino, interessante, ecc, non funziona,
  fai tu, accattivante, coinvolgente, di qualità, adeguat*, più interessante, qualche idea, unico, indimenticabile,
  utile
tacked_on: e anche, a proposito, ah e, un altra cosa
wavering: >-
  ^aspetta, anzi, o forse, o meglio, lascia stare, ripensandoci
back_reference: questo, questa, quello, quella, precedent*, sopra, stesso, hai detto, tua risposta, tuo codice, fallo
follows_on: ^ora, ^adesso, ^e, ^allora, ^quindi, ^ma, ^bene, ^grazie, e se
refine: >-
  più corto, più breve, più lungo, ^aggiungi, ^togli, ^rimuovi, ^cambia, ^riscriv*, ^rendi*, ^sostituisci, ^menziona,
  ^metti, più formale
fault: non funziona, errore, errori, sbagliat*, fallisce, hai dimenticato, manca, mancano, non è corretto, non esiste
correction: invece, anziché, al posto, intendevo, ho chiesto, troppo, dovrebbe, ^no, ^ma
keep: >-
  ^mantieni, mantenendo, ^lascia, senza cambiare, non cambiare, non toccare, non modificare, così com è, mi piace il,
  mi piace la, va bene così, è perfett*, è giust*
material: seguente testo, questo testo, di seguito, qui sotto, questo codice, ecco, allegat*
situation: sono un, sono una, siamo, ho, abbiamo, sto, lavoro, uso, vivo, mio, mia, miei, nostr*, attualmente
purpose: affinché, in modo che, dato che, l obiettivo, lo scopo, per il mio, per la mia, per un, per una, è per
audience: >-
  rivolto a, destinat*, per bambini, per studenti, principianti, pubblico, lettori, di # anni
tried: ho provato, ho già, ho tentato
result: deve, dovrebbe, che restituisca, che includa, ad esempio, per esempio, mi aspett*, quando
length: >-
  # parole, # frasi, # paragraf*, # righe, # punti, # esempi, # idee, # opzioni, # pagin*, # caratteri, # minuti,
  dammi #, massimo, non più di, meno di #, almeno #, breve*, concis*
format: tabella, elenco, numerat*, formato, colonne, solo il codice, in inglese, in italiano
tone: tono, stile, formale, informale, cordiale, amichevole, divertente, linguaggio semplice
exclusion: senza, evita*, tranne, non usare, non includere, non aggiungere, non voglio, niente
requirement: deve, devono, solo, soltanto, assicurati, esattamente, scadenza, limite, ^usa, usando, ogni
done: finché, prima di
sequence: >-
  ^prima, poi, ^dopo, infine, passo #
tests: un test, dei test, i test, ^verifica, ^controlla, ^conferma, casi limite, verificare
sources: >-
  fonti, la fonte, ^cita, riferimenti, prove, dimostra, non sei sicuro, ti basi, quale studio, quale legge,
  quale articolo, la tua fonte, quale fonte, da dove, come lo sai
reasons: spiega perché, motiva, giustifica, ragionamento, pro e contro
challenge: >-
  sei sicur*, è vero, è corretto, credo che, pensavo, hai detto, mi sembra, non torna, non mi torna, ne dubito,
  dici che
checked: >-
  ho eseguito, ho testato, ho provato, ho verificato, ho controllato, ottengo, restituisce, dice che, dice #,
  ho calcolato, ho cercato, non trovo, mi dà, mi risulta
creative: una storia, racconto, poesia, canzone, barzelletta, personagg*, romanzo
document: saggio, tema, articolo, relazione, mail, lettera, curriculum, presentazione, discorso, piano, itinerario
transform: traduc*, riassum*, parafras*, ^correggi*, ^riscriv*, grammatica
advice: dovrei, miglior*, consigl*, suggeri*, come posso, idee, conviene
code: codice, funzione, programma
to_the_ai: hai, tuo, tua
quiz: ^calcola, ^risolvi
skips_check: >-
  senza testare, senza controllare, mi fido, se lo dici tu, sarà giusto, direttamente in produzione, senza leggere,
  salta i test
object: il, lo, la, i, gli, le, un, una, questo, questa
new_job: ^scrivi*, ^dammi, ^dimmi, ^traduci, ^spiega*, ^crea, ^consiglia*
broad: parlami di, parlami del*, tutto su*, informazioni su*, ^descrivi
about_the_ai: chi sei, parli italiano, cosa puoi fare, ho una domanda
chatter: >-
  ultimamente, l altro giorno, al giorno d oggi, tutti, la gente, stressat*, stavo pensando, da un po, insomma,
  comunque, sinceramente, è importante, è fondamentale, così tant*, in generale, ovviamente, il momento giusto,
  è difficile, è complicato, nella vita, adoro
any_way: come vuoi, come preferisci, quello che vuoi, fai tu, non importa, a tuo piacimento, qualsiasi formato
to_the_reply: >-
  hai detto, dici, hai scritto, hai dimenticato, la tua risposta, il tuo codice, la tua versione, il tuo calcolo,
  il primo, il secondo, il terzo, la prima, la seconda, la terza, il punto #
late_fact: ho dimenticato di, dimenticavo, non ho detto
brevity: breve, una frase, una sola frase
at_length: esaustiv*, ogni dettaglio, tutti i dettagli, molto dettagliat*
stakes: >-
  medic*, sintom*, dose, malatti*, legal*, legge, contratt*, tass*, invest*, mutuo, statistic*, ricerca, tesi, saggio,
  articolo, relazione, storia de*, esame
why: ^perché
contrast: ma, però, invece, non
puts_to_use: lo pubblico, lo invio, lo mando, lo consegno, in produzione, ai miei clienti
clarifies: intendo, intendevo, volevo dire
