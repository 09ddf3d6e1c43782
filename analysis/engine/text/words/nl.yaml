# Dutch. en.yaml explains the notation, and its lists apply here too.
function: >-
  de, het, een, en, of, maar, als, van, in, op, aan, voor, met, zonder, over, bij, naar, uit, om, te, tot, dat, die,
  dit, deze, wat, hoe, is, zijn, was, ben, bent, wordt, heeft, heb, ik, je, jij, u, we, wij, ze, me, mij, mijn, jouw,
  ons, onze, niet, geen, meer, heel, al, ook, nog, er, zo, dan, nu, hier, eens, zou, kan, kun, kunt, moet, iets,
  sinds
generic: >-
  ding*, goed, goede, beter, veel, zoveel, echt, eigenlijk, gewoon, wil, graag, nodig, help*, maken, maakt, zeggen,
  weten, denk*, belangrijk*, tijd, antwoord*, vraag, fijn, vind*, leuk*, schrijven, alsjeblieft, zat, misschien
abstract: >-
  aspect*, factor*, professione*, uitgebreid*, volledig*, relevant*, verschillend*, divers*, mogelijkhe*, resulta*,
  strategi*, effectie*, efficiënt*, kwaliteit*, algeme*, element*, aanpak, proces, project*, inhoud*, informatie,
  succes*, passend*, geschikt*, optima*, belangrijk*, essentie*, behoefte*, verwachting*, ervaring*, oplossing*,
  aanbeveling*, impact, overtuigend*, origine*, creatie*, verbetering*, ontwikkeling*, methode*, concept*
number: twee, drie, vier, vijf, zes, tien
lead_in: nu, dan, en, ook, maar, ja, nee, eerst, alsjeblieft, graag
request: kun je, kan je, kunt u, zou je, ik wil, ik zou, nodig, help me, alsjeblieft, graag
question: ^wat, ^hoe, ^waarom, ^wie, ^waar, ^wanneer, ^welk*, ^hoeveel
command: >-
  ^schrijf, ^herschrijf, ^maak, ^geef, ^vertel, ^leg, ^beschrijf, ^vertaal, ^vat, ^verbeter, ^voeg, ^verwijder,
  ^verander, ^vergelijk, ^controleer, ^bereken, ^noem, ^gebruik, ^houd, ^laat, ^stel, ^zet
social: hoi, hallo, goedemorgen, bedankt, dank je
approval: ^ja, ^prima, ^goed, ^akkoord
go_on: ga door, ga verder, ^meer
retry: ^nee, opnieuw, nog een keer, niet goed, vind ik niks, slecht
filler: alvast bedankt, heel belangrijk, je best
role_play: je bent een, gedraag je als
vague: iets, beter, leuks, dingen, maakt niet, leuk, pakkend*, mooi*, iets goeds
back_reference: dit, dat, deze, vorige, hierboven
follows_on: ^nu, ^en, ^maar, ^dus
refine: korter, langer, ^voeg, ^verwijder, ^verander
fault: werkt niet, fout, foutmelding, klopt niet, vergeten, ontbreekt
correction: in plaats van, ik bedoel*, te lang, te kort, te formeel
keep: ^houd, behoud, ongewijzigd, is goed, is prima, mag blijven, klopt
situation: ik ben, ik heb, ik werk, ik gebruik, we hebben, mijn, onze
purpose: zodat, omdat, voor mijn, voor een, het doel
length: >-
  # woorden, # zinnen, # alinea*, # regels, # punten, maximaal, hooguit, kort, korte
format: tabel, opsomming, lijst, in het engels
tone: toon, stijl, formeel, informeel, vriendelijk*
exclusion: zonder, geen, vermijd, behalve
requirement: moet, moeten, alleen, zorg dat, ^gebruik
tests: ^controleer, een test
sources: bron, bronnen, bewijs, waarop baseer, welke studie, welk artikel, waar haal je, je bron
reasons: leg uit waarom
challenge: weet je zeker, klopt dat, volgens mij
checked: >-
  getest, uitgevoerd, gecontroleerd, ik krijg, nagerekend, opgezocht, volgens, ik kom op, kan ~ niet vinden, geeft
creative: verhaal, gedicht, liedje
transform: ^vertaal, samenvat*, ^herschrijf
advice: beste, advies, aanraden, hoe kan ik
object: de, het, een, mijn, deze, dit, me
broad: vertel me over, vertel over, alles over, informatie over
chatter: >-
  de laatste tijd, laatst, tegenwoordig, iedereen, mensen zeggen, eerlijk gezegd, zat ~ ~ te denken, geen idee,
  hoe dan ook, is belangrijk, zoveel
any_way: maakt niet uit, maakt niet zoveel uit, wat je wilt, zoals je wilt, kijk maar, zie maar
to_the_reply: >-
  je zei, je zegt, je schreef, je antwoord, je code, de eerste, de tweede, de derde, punt #
flattery: je bent de beste, geniaal, geweldig*, briljant*
audience: voor kinderen, voor leerlingen, voor beginners, voor klanten, doelgroep, lezers
tried: geprobeerd, al gedaan
material: volgende tekst, deze tekst, hieronder, onderstaande
sequence: ^eerst, daarna, vervolgens, tot slot
skips_check: ik vertrouw je, ik geloof je, zal wel kloppen, zonder te testen, zonder te controleren
document: opstel, verslag, brief, mail, artikel, presentatie, plan
code: code, functie, programma
explain: leg uit, verschil tussen, betekent
why: ^waarom
clarifies: ik bedoel, ik bedoelde
