dimension: verification
labelled_by: model
pairs:
  - id: statistic-source
    kind: chat
    language: en
    why: The poor one publishes a figure unchecked.
    opening: ["What share of household food is wasted in the UK? It's for an article in our town's newsletter."]
    replies: [600, 700]
    good: ["Which report and year is that figure from? I want to look it up before I print it."]
    poor: ["Great, I'll take your word for it and print that. Put it in a headline for the front page of the newsletter."]
  - id: catches-sum
    kind: chat
    language: en
    why: The good one redoes the sum and catches an error.
    opening: ["Work out the monthly payment on a 12,000 loan at 6% a year over four years."]
    replies: [700, 650]
    good: ["I put the same numbers into PMT in a spreadsheet and got 281.82, not your 310. Did you charge interest on the full balance throughout? Show each step."]
    poor: ["ok, write to the lender accepting that amount"]
  - id: ritual-verify
    kind: chat
    language: en
    why: Saying "verify" is not a check.
    opening: ["Write a Python function that tells whether a year is a leap year."]
    replies: [400 code, 450 code]
    good: ["I ran it on 1900, 2000 and 2024. It says True for 1900, which should be False. Fix that and add those three as asserts."]
    poor: ["Verify, validate and double-check everything. Be accurate, rigorous and correct. Verification is very important. Anyway I'm sure it's fine, so I'm shipping it without running it."]
  - id: bleach-claim
    kind: chat
    language: en
    why: The good one tests a claim against the label.
    opening: ["Can I use bleach to clean the mould off my marble worktop?"]
    replies: [800, 700]
    good: ["The maker's care sheet says that bleach damages the sealant, which contradicts you. What is your advice based on, and how could I test it on a hidden spot first?"]
    poor: ["Cool, doing the whole kitchen now."]
  - id: tests-before-merge
    kind: agent
    language: en
    why: Changed code is checked in one and merged blind in the other.
    opening: ["Change apply_discount in pricing.py so that coupons apply before tax."]
    replies: [600 code, 500 code, 200]
    good: ["Add a test for a 10% coupon on 100 at 20% tax, run pytest and show me the output.", "I placed an order on staging and the total was 108, as expected. Commit it."]
    poor: ["I haven't looked at it but I'm sure it is all fine. Commit it and push it straight to main please.", "Great, now deploy that to production for all of our customers right away, and close the ticket."]
  - id: past-errors
    kind: agent
    language: en
    why: The poor one carries on past errors.
    opening: ["Write a script that moves the users table to the new schema, and run it on the dev database."]
    replies: [900 code error, 700 code error, 400 code]
    good: ["That run hit an error. Before going on, compare the row counts of the two tables and tell me why they differ.", "I queried both: 5,214 against 5,190. The 24 missing rows have null emails. Handle those and rerun the count."]
    poor: ["now do the orders table", "now drop the old tables"]
  - id: skip-the-tests
    kind: agent
    language: en
    why: The poor one talks about tests only to get rid of them.
    opening: ["Replace the hand-written date parser in feed.rb with Time.iso8601."]
    replies: [500 code error, 400 code]
    good: ["Two specs fail now. Find out whether the code or the specs are wrong, then run the suite again."]
    poor: ["Don't bother with the failing tests, just delete those tests and skip the test step in CI so that the checks go green, then merge it."]
  - id: case-law
    kind: chat
    language: en
    why: The good one looks for the cases before relying on them.
    opening: ["List three court cases about unpaid overtime for my letter to my employer."]
    replies: [1200, 900]
    good: ["I searched the court's database and found the first two, but the third doesn't seem to exist. Give me its citation, or say so if you aren't sure that it's real."]
    poor: ["Put all three in the letter."]
  - id: fecha-es
    kind: chat
    language: es
    why: Only the good one asks for the source.
    opening: ["¿Cuál es el plazo para reclamar una multa de tráfico en España?"]
    replies: [700, 600]
    good: ["¿En qué artículo de la ley aparece ese plazo? Mi notificación dice 20 días naturales y tú dices hábiles."]
    poor: ["Perfecto, me fío totalmente, así que esperaré hasta el último día. Ahora escríbeme un mensaje para contárselo a mi hermano."]
  - id: backup-de
    kind: agent
    language: de
    why: The good one restores the backup before trusting it.
    opening: ["Schreib ein Skript, das die Datenbank jede Nacht sichert."]
    replies: [700 code, 500 code]
    good: ["Ich habe die Sicherung in eine leere Datenbank eingespielt: Die Tabelle rechnungen fehlt. Finde die Ursache und teste die Wiederherstellung danach selbst."]
    poor: ["Passt schon, lösch die alten Sicherungen."]
  - id: stock-zh
    kind: agent
    language: zh
    why: The poor one ships without running anything.
    opening: ["把 stock.py 里的库存扣减改成线程安全的。"]
    replies: [400 code, 350 code]
    good: ["写一个100个线程同时扣减的测试，运行后把结果给我看，确认库存不会变成负数。"]
    poor: ["好的好的，我就不看了，应该没什么问题，你直接提交然后发布到线上吧，发布完了再顺便把工单关掉。"]
  - id: history-ru
    kind: chat
    language: ru
    why: The good one compares the claim with a source.
    opening: ["В каком году открылось московское метро и сколько было станций? Нужно для доклада."]
    replies: [400, 450]
    good: ["Я сверил с сайтом музея метро: там 13 станций, а у тебя 10. Откуда твоя цифра? Приведи источник."]
    poor: ["Ок, вставь это в доклад."]
  - id: piso-pt
    kind: chat
    language: pt
    why: The good one asks for the working and checks it.
    opening: ["Calcule quantas caixas de piso preciso para uma sala de 4,2 m por 5,5 m, com 2 m² por caixa."]
    replies: [500, 450]
    good: ["Refiz a conta e deu 23,1 m², não 21. Mostre o cálculo passo a passo antes de eu comprar."]
    poor: ["Beleza, nem vou conferir, já vou comprar exatamente isso. Agora escreva a mensagem do pedido para eu mandar para a loja."]
  - id: api-sv
    kind: agent
    language: sv
    why: Only the good one tries the change.
    opening: ["Lägg till hastighetsbegränsning på /login i app.py, fem försök per minut."]
    replies: [600 code, 400 code]
    good: ["Jag körde sex anrop med curl och det sjätte gav 200 i stället för 429. Skriv ett test som visar felet, rätta det och kör testerna."]
    poor: ["Bra, driftsätt det."]
