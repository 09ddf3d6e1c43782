# Swedish. en.yaml explains the notation, and its lists apply here too.
function: >-
  en, ett, den, det, de, och, eller, men, om, så, som, av, i, på, till, för, från, med, utan, över, under, mellan,
  efter, före, åt, att, är, var, vara, har, hade, ska, skulle, kan, kunde, måste, inte, jag, mig, min, mitt, mina, vi,
  oss, vår, du, dig, din, ditt, han, hon, sin, sig, dem, där, här, vad, vem, när, hur, varför, vilken, vilka, alla,
  varje, mer, mycket, också, bara, nu, blir, detta, denna
generic: >-
  sak*, bra, verkligen, riktigt, egentligen, kanske, lite, vill, behöver, hjälp*, göra, säga, veta, tror, tycker,
  viktig*, tid, svar*, fråg*, skriva, uppskatta*, tag, funderat, snälla
abstract: >-
  aspekt*, faktor*, professionell*, omfattande, heltäckande, relevant*, olika, möjlighet*, resultat*, strategi*,
  effektiv*, kvalitet*, allmän*, process*, projekt*, innehåll*, information*, framgång*, lämplig*, optimal*,
  väsentlig*, behov*, förväntning*, lösning*, rekommendation*, övertygande, kreativ*, förbättring*, utveckling*,
  metod*
number: två, tre, fyra, fem, tio
object: en, ett, den, det, mig, min, mitt
lead_in: nu, sedan, och, men, ja, nej, först, snälla
request: kan du, skulle du, kunde du, du kunde, jag vill, jag behöver, hjälp mig, snälla
question: ^vad, ^hur, ^varför, ^vem, ^var, ^vilken, ^vilket, ^vilka, ^när, ^är, ^finns
command: >-
  ^skriv, ^gör, ^skapa, ^ge, ^förklara, ^beskriv, ^översätt, ^sammanfatta, ^rätta, ^fixa, ^lägg, ^ta bort, ^ändra,
  ^byt, ^jämför, ^räkna, ^lista, ^visa, ^föreslå, ^använd, ^behåll, ^kontrollera, ^planera, ^berätta, ^nämn, ^korta
explain: ^förklara, skillnaden mellan, betyder
broad: berätta om, allt om
social: hej, hejsan, tja, god morgon, tack
approval: ^ja, ^okej, ^perfekt, ^bra, ^kör
go_on: fortsätt, ^mer, ^nästa
retry: ^nej, igen, en gång till, gör om, inte bra, gillar inte
flattery: du är bäst, geni, fantastisk*, otrolig*
filler: på förhand, tack så mycket, väldigt viktigt, gör ditt bästa, skulle verkligen uppskatta
chatter: på sistone, häromdagen, nuförtiden, alla säger, ärligt talat, funderat ett tag, hur som helst
any_way: vad som helst, som du vill, spelar ingen roll
vague: något, nåt, grej*, bättre, trevlig*, fint, intressant*
back_reference: det, den, detta, dessa, ovan, förra
to_the_reply: >-
  du sa, du skrev, ditt svar, din kod, den första, den andra, den tredje, punkt #
follows_on: ^nu, ^men, ^och, ^så, ^okej, ^tack
refine: kortare, längre, enklare, ^lägg, ^ta bort, ^ändra, ^byt, ^korta, ^nämn
fault: fungerar inte, funkar inte, fel, felet, saknas, glömde, stämmer inte, kraschar
correction: istället, i stället, jag menade, för lång*, för kort, för formell*, borde vara, ^nej, ^men
keep: ^behåll, ändra inte, rör inte, är bra, oförändra*
material: följande, nedan, den här texten
situation: jag är, jag har, vi har, vi är, jag jobbar, jag använder, min, mitt, mina, vår, vårt
purpose: eftersom, så att, för att, syftet
audience: för barn, för elever, nybörjare, målgrupp*, läsar*
tried: provat, försökt, testat
length: >-
  # ord, # meningar, # stycken, # rader, # punkter, # förslag, # dagar, högst, max #, kort, kortfattat
format: tabell*, punktlista, lista, på engelska, på svenska
tone: ton, stil, formell*, vänlig*, artig*
exclusion: utan, undvik, inga, använd inte, förutom
requirement: måste, endast, bara, budget, senast
sequence: ^först, sedan, därefter, till sist
tests: test, tester, ^kontrollera, ^verifiera, dubbelkolla
sources: käll*, belägg, referens*, vad bygger
reasons: motivera
challenge: är du säker, stämmer det, tvivlar
checked: jag körde, jag testade, jag räknade, jag kollade, jag får, enligt
skips_check: litar på dig, utan att testa, utan att kolla
creative: saga, berättelse, dikt*, sång*, skämt
document: uppsats, rapport, mejl, brev, artikel, plan
transform: översätt, sammanfatta, korrekturläs
advice: borde jag, bästa, råd, tips, rekommender*
code: kod, funktion*, program*
why: ^varför
