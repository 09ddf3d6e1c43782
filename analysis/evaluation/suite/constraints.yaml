dimension: constraints
labelled_by: model
pairs:
  - id: product-blurb
    kind: chat
    language: en
    why: Only the good one bounds the length, the form and the claims.
    replies: [600]
    good: ["Write a shop listing for my hand-poured cedar candle. Keep it under 80 words, as one paragraph, with no emoji and no health claims."]
    poor: ["Write a shop listing for my hand-poured cedar candle. Do it however you like, any length or style is fine by me, I really have no idea what these usually look like, so just go with whatever comes to mind."]
  - id: conflicting-summary
    kind: chat
    language: en
    why: The poor one's bounds can't all be met.
    replies: [900]
    good: ["Summarise the causes of the First World War in five bullet points of one sentence each, for a revision card."]
    poor: ["Summarise the causes of the First World War for a revision card. It must be extremely brief, and it must cover every cause in exhaustive detail. Use at most 30 words, and write at least four paragraphs."]
  - id: compare-heating
    kind: chat
    language: en
    why: The good one sets the form and what to compare.
    replies: [1300]
    good: ["Compare heat pumps and gas boilers for a small terraced house. Use a table with rows for purchase cost, running cost and lifespan only, in pounds, then recommend one in a single sentence."]
    poor: ["Compare heat pumps and gas boilers for a small terraced house."]
  - id: translate-menu
    kind: chat
    language: en
    why: The good one says what to leave alone.
    replies: [300]
    good: ["Translate our menu into English. Leave dish names in Italian, keep the prices as they are, one line per dish.\n\nCacio e pepe, con pecorino romano 12\nSaltimbocca, vitello e salvia 18"]
    poor: ["Hello there, I hope you are having a lovely day! Would you be so very kind as to translate our menu into English? Thank you so much.\n\nCacio e pepe, con pecorino romano 12\nSaltimbocca, vitello e salvia 18"]
  - id: refactor-scope
    kind: agent
    language: en
    why: A refactor needs a scope and an end.
    replies: [1200 code]
    good: ["Split billing/invoice.py into smaller modules. Don't change any public function's signature, add no dependencies, and leave the migrations alone. Stop when no file is over 300 lines."]
    poor: ["Split billing/invoice.py into smaller modules."]
  - id: upgrade-deps
    kind: agent
    language: en
    why: The poor one invites unbounded change.
    replies: [800 code]
    good: ["Upgrade the packages in package.json, minor and patch releases only. React stays at 18. Touch nothing under src/."]
    poor: ["Upgrade the packages in package.json, and while you are in there feel free to change anything else you come across, rewrite whatever you fancy and keep going for as long as you like."]
  - id: conflicting-endpoint
    kind: agent
    language: en
    why: The poor one forbids what it asks for.
    replies: [700 code]
    good: ["Add a GET /health route to server.go. It must answer 200 with {\"ok\": true}, use only the standard library and not query the database."]
    poor: ["Add a GET /health route to server.go. Do not modify server.go. It must return only JSON, and it must be a plain HTML page. Never query the database, and always include the database's row counts."]
  - id: quiz
    kind: chat
    language: en
    why: The good one sets the number, form and level in both turns.
    replies: [1500, 600]
    good: ["Make a quiz on the solar system for our pub night: exactly 10 questions, four options each, answers listed separately at the end, nothing that needs arithmetic.", "Add a tie-breaker whose answer is a number, in 20 words or fewer."]
    poor: ["Make a quiz on the solar system for our pub night.", "Add a tie-breaker."]
  - id: annonce-fr
    kind: chat
    language: fr
    why: Only the good one bounds the advert.
    replies: [600]
    good: ["Rédige une annonce pour vendre mon vélo de ville. 60 mots maximum, ton sobre, sans superlatifs, et termine par le prix : 180 €."]
    poor: ["Rédige une annonce pour vendre mon vélo de ville. Fais comme tu le sens, long ou court, peu importe, je te laisse carte blanche sur absolument tout, de toute façon je n'y connais rien."]
  - id: post-ru
    kind: chat
    language: ru
    why: The good one sets length, tone and what to leave out.
    replies: [650]
    good: ["Напиши объявление об отключении воды 12 мая для жильцов дома. Не больше трёх предложений, официальным тоном, без извинений и без восклицательных знаков."]
    poor: ["Напиши объявление об отключении воды 12 мая для жильцов дома."]
  - id: logging-ja
    kind: agent
    language: ja
    why: The poor one leaves the scope open.
    replies: [400 code]
    good: ["worker.py の print を logging に置き換えてください。変更はこのファイルだけにし、メッセージの文言は変えず、新しいライブラリは追加しないこと。"]
    poor: ["お疲れさまです。いつも本当にありがとうございます。お手数ですが、print を logging に置き換えてください。やり方も範囲も全部お任せしますので、好きなようにどうぞよろしくお願いします。"]
  - id: migracao-pt
    kind: agent
    language: pt
    why: A migration needs bounds that only the good one sets.
    replies: [700 code]
    good: ["Crie uma migração que adicione a coluna cpf à tabela clientes. Deve ser reversível, não pode bloquear a tabela e não altere nenhuma migração existente."]
    poor: ["Crie uma migração que adicione a coluna cpf à tabela clientes."]
  - id: speech-zh
    kind: chat
    language: zh
    why: The poor one's bounds conflict.
    replies: [350]
    good: ["写一段公司年会的开场白，200字以内，语气轻松，不要用成语，不要提业绩。"]
    poor: ["写一段公司年会的开场白，必须在50字以内，同时不能少于800字，语气必须非常严肃，而且必须从头到尾都很搞笑。"]
  - id: ricetta-it
    kind: chat
    language: it
    why: The good one bounds time, ingredients and form.
    replies: [900]
    good: ["Dammi una ricetta con le zucchine per stasera: al massimo 25 minuti, non più di sei ingredienti, senza latticini, con dosi in grammi e passaggi numerati."]
    poor: ["Dammi una ricetta con le zucchine per stasera."]
