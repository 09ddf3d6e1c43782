# Polish. en.yaml explains the notation, and its lists apply here too.
function: >-
  i, a, ale, lub, albo, w, we, na, z, ze, do, od, o, po, przy, dla, bez, że, żeby, żebyś, czy, jak, co, to, ten, ta,
  te, tego, tym, jest, są, był, było, być, się, nie, tak, ja, ty, mi, mnie, mój, moja, moje, który, która, które, już,
  też, tylko, jeszcze, bardzo, mam, taką, coś, oraz
generic: >-
  rzecz*, dobr*, lepiej, dużo, naprawdę, chcę, chciał*, potrzebuj*, pomó*, może*, zrobić, wiem, myślę, proszę, ważn*,
  czas, odpowied*, pytani*, spraw*, fajn*, cokolwiek, byle, napisał
abstract: >-
  aspekt*, czynnik*, profesjonaln*, kompleksow*, istotn*, różn*, możliwości, rezultat*, efekt*, strategi*, skuteczn*,
  jakoś*, ogóln*, element*, podejści*, proces*, projekt*, treś*, informacj*, sukces*, odpowiedni*, optymaln*,
  kluczow*, potrzeby, oczekiwa*, rozwiązani*, rekomendacj*, przekonując*, oryginaln*, kreatywn*, uwzględni*, rozw*,
  metod*, opracowani*
number: dwa, dwie, trzy, cztery, pięć, dziesięć
lead_in: teraz, potem, i, a, ale, proszę, najpierw
request: czy możesz, możesz, proszę, chcę, chciał*, potrzebuję, pomóż
question: ^co, ^jak, ^jaki*, ^jaka, ^dlaczego, ^kto, ^gdzie, ^kiedy, ^ile, ^czy
command: >-
  napisz, przepisz, zrób, stwórz, podaj, powiedz, wyjaśnij, opisz, przetłumacz, streść, popraw, napraw, dodaj, usuń,
  zmień, porównaj, sprawdź, oblicz, wymień, pokaż, zaproponuj, przygotuj, użyj, zostaw, skróć, przeczytaj*, zaplanuj,
  wspomnij, zamień
social: cześć, hej, dzień dobry, witam, dziękuję, dzięki
approval: ^tak, ^dobrze, ^zgoda
go_on: kontynuuj, dalej, ^więcej
retry: ^nie, jeszcze raz, ponownie, ^źle, nie podoba, słabe, od nowa, nie o to
filler: z góry, bardzo dziękuję, bardzo ważne, postaraj się
role_play: jesteś ekspertem, wciel się, działaj jako
vague: coś, cokolwiek, jakoś, lepiej, fajn*, ciekaw*, chwytliw*, ładn*
back_reference: to, tego, ten, powyż*, poprzedni*
follows_on: ^teraz, ^a, ^ale, ^więc
refine: krócej, krótsz*, dłuższ*, dodaj, usuń, zmień, skróć
fault: nie działa, błąd, błęd*, brakuje, zapomniałeś
correction: zamiast, chodziło mi, za dług*, za krótk*, zbyt
keep: zostaw, zachowaj, nie zmieniaj, podoba mi się, jest dobr*, może zostać
situation: jestem, pracuję, używam, mamy, mój, moja, moje, mojego, nasz*
purpose: ponieważ, aby, w celu, dla mojego, dla mojej
length: >-
  # słów, # zdani*, # zdań, # akapit*, # punkt*, maksymalnie, krótk*
format: tabel*, w punktach, po angielsku
tone: ton, tonem, styl*, formaln*, uprzejm*
exclusion: bez, unikaj, nie używaj, oprócz
requirement: musi, muszą, tylko, użyj, dokładnie
tests: sprawdź, testy, przetestuj
sources: źródł*, dowód, dowody, na jakiej podstawie, skąd, które badani*, który przepis
reasons: uzasadnij
challenge: jesteś pewien, na pewno, wydaje mi się
checked: >-
  uruchomił*, sprawdził*, przetestował*, dostaję, policzył*, przeliczył*, według, wychodzi mi, nie mogę znaleźć,
  zwraca
creative: opowiadanie, wiersz*, piosenk*
transform: przetłumacz, streść, przepisz
advice: najlepsz*, polec*, porad*, jak mogę
broad: opowiedz o, opowiedz mi, wszystko o, informacje o
chatter: >-
  ostatnio, w dzisiejszych, wszyscy, ludzie mówią, szczerze, tak sobie myślę, taką sprawę, w każdym razie,
  nie mam pojęcia, jest ważn*
any_way: jak chcesz, obojętnie, wszystko jedno, dowoln*, jak uważasz
to_the_reply: >-
  napisałeś, powiedziałeś, podałeś, twoja odpowiedź, twój kod, pierwszy, drugi, trzeci, pierwsza, druga, punkt #
flattery: jesteś najlepsz*, geniusz*, niesamowit*, wspaniał*
audience: dla dzieci, dla uczniów, dla początkujących, dla klientów, odbiorc*
tried: próbował*, już sprawdz*
material: poniższ*, ten tekst, następując*
sequence: ^najpierw, potem, następnie, na koniec
skips_check: ufam ci, wierzę na słowo, bez sprawdzania, bez testów, pewnie dobrze
document: esej, rozprawk*, raport, list, mail*, artykuł, prezentacj*, plan
code: kod*, funkcj*, program*
explain: wyjaśnij, różnica między, znaczy
why: ^dlaczego
clarifies: chodzi mi o, chodziło mi o, mam na myśli
