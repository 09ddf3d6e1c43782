dimension: structure
labelled_by: model
pairs:
  - id: heap-of-asks
    kind: chat
    language: en
    why: The poor one heaps up unrelated asks.
    replies: [1200]
    good: ["Help me plan my move to Leeds on 3 May, in this order:\n1. List what to book four weeks ahead.\n2. List who needs my new address.\n3. Turn both lists into a week-by-week schedule."]
    poor: ["help me plan my move to Leeds on 3 May and also what's a good name for a cat and can you explain index funds oh and who needs my new address and write a birthday poem for my aunt and is rice gluten free and what to book"]
  - id: buried-ask
    kind: chat
    language: en
    why: The ask comes first in one, and is lost in a ramble in the other.
    replies: [700]
    good: ["Write a note asking my neighbour to trim his hedge.\n\nBackground: it blocks my kitchen window, he is 80, and we get on well."]
    poor: ["So my neighbour is 80 and we get on well, he used to have a dog, anyway the weather has been mad and everything is growing, the hedge too, it blocks my kitchen window, maybe a note or something, my sister had the same with a fence and she moved in the end, not because of that, and the bins were late again this week."]
  - id: material-apart
    kind: chat
    language: en
    why: In the poor one, the instruction can't be told from the text to be edited.
    replies: [400]
    good: ["Correct the grammar in the message below.\n\n\"\"\"\nThe team have finish the audit. Please sends your receipts before friday. We was missing three from March.\n\"\"\""]
    poor: ["The team have finish the audit correct the grammar Please sends your receipts before friday not that bit maybe We was missing three from March that's the end I think or leave it in and do that too"]
  - id: empty-headings
    kind: chat
    language: en
    why: Headings with nothing under them are not structure.
    replies: [1000]
    good: ["First list the fixed costs of running a food truck in Ohio. Then use them to work out how many $11 meals a month would break even."]
    poor: ["# ROLE\n\n# CONTEXT\n\n# TASK\n\n## Step 1\n\n## Step 2\n\n# CONSTRAINTS\n\n# OUTPUT FORMAT\n\nfood truck Ohio costs meals $11 break even\n\n# EXAMPLES\n\n# NOTES"]
  - id: ordered-feature
    kind: agent
    language: en
    why: The same work is in a workable order in only one.
    replies: [1400 code]
    good: ["Add archiving for projects.\n\n1. Add a nullable archived_at column to Project.\n2. Add POST /projects/{id}/archive, which sets it.\n3. Hide archived projects from the list page."]
    poor: ["hide them from the list page, well first the endpoint, actually there's no column yet, archived_at, for projects I mean, but do the page before that or after, and the endpoint sets it, POST something, wait start with whichever"]
  - id: one-at-a-time
    kind: agent
    language: en
    why: The good one hands over one task a turn.
    replies: [500 code, 600 code, 300 code]
    good: ["Add a --dry-run flag to sync.py that prints the files it would copy.", "Next, make --dry-run print the total size at the end.", "Last, describe --dry-run in the README's Usage section."]
    poor: ["add dry run to sync.py and the logo is blurry and bump node and why is CI slow and the readme", "also total size and the login thing and delete old branches and maybe switch to pnpm", "and docs and the footer year and that warning"]
  - id: ask-inside-log
    kind: agent
    language: en
    why: The poor one hides its ask in the middle of the output.
    replies: [600 code]
    good: ["Fix the type error that breaks the build. Output:\n\n```\nsrc/cart.ts(41,7): error TS2322: Type 'string' is not assignable to type 'number'.\n```"]
    poor: ["> shop@2.1.0 build\n> tsc -p .\nnpm warn config production Use --omit=dev instead\nsrc/cart.ts(41,7): error TS2322: Type 'string' is not fix this assignable to type 'number'.\nnpm error Lifecycle script build failed with error:\nnpm error code 2\nnpm error workspace shop@2.1.0"]
  - id: missing-ask
    kind: chat
    language: en
    why: The poor one has material and no ask.
    replies: [500]
    good: ["Turn these meeting notes into a list of actions with owners.\n\nNotes:\nPriya to chase the printer. Budget is late, Sam knows. Launch moved to 9 June, someone should tell sales."]
    poor: ["Priya to chase the printer. Budget is late, Sam knows. Launch moved to 9 June, someone should tell sales."]
  - id: bewerbung-de
    kind: chat
    language: de
    why: The poor one mixes unrelated asks.
    replies: [1300]
    good: ["Hilf mir beim Vorstellungsgespräch als Erzieherin:\n1. Nenne fünf typische Fragen.\n2. Skizziere zu jeder eine Antwort.\n3. Schlage danach zwei Rückfragen vor."]
    poor: ["hilf mir beim Vorstellungsgespräch als Erzieherin und wie lange kocht man Linsen und übersetz mal happy birthday und typische Fragen und was kostet ein Zug nach Wien ach und mein Drucker spinnt auch"]
  - id: despliegue-es
    kind: agent
    language: es
    why: Only the good one orders the steps.
    replies: [1000 code]
    good: ["Prepara el despliegue en tres pasos:\n1. Escribe un Dockerfile para la API.\n2. Añade el servicio a compose.yaml.\n3. Documenta el arranque en el README."]
    poor: ["el readme y compose y lo del docker, bueno antes lo otro, y los colores del botón"]
  - id: resume-fr
    kind: chat
    language: fr
    why: The good one sets its instruction apart from the text.
    replies: [300]
    good: ["Résume l'avis ci-dessous en une phrase.\n\nAvis :\n« La chambre était propre mais bruyante. Le petit déjeuner finit à 9 h, ce qui est trop tôt. Personnel charmant. »"]
    poor: ["La chambre était propre mais bruyante enfin c'est pas moi qui le dis le petit déjeuner finit à 9 h résume peut-être ce qui est trop tôt ça c'est encore l'avis personnel charmant bon voilà et sinon il pleut demain"]
  - id: study-zh
    kind: chat
    language: zh
    why: The poor one jumps between unrelated asks.
    replies: [800]
    good: ["帮我准备英语四级，分三步：\n1. 列出各题型的分值。\n2. 按分值排出复习顺序。\n3. 据此做一个四周计划。"]
    poor: ["帮我准备英语四级还有红烧肉怎么做对了再写个请假条顺便说说黑洞是什么还有题型分值另外我手机老是发烫计划也要"]
  - id: steps-ru
    kind: agent
    language: ru
    why: Only the good one has an order that can be followed.
    replies: [900 code]
    good: ["Добавь экспорт заказов в CSV.\n\nСначала напиши функцию export_orders в services.py. Затем подключи её к маршруту /orders.csv. В конце добавь кнопку на страницу заказов."]
    poor: ["кнопку и csv и маршрут, хотя нет, ещё шрифт, заказы, и почта не ходит"]
  - id: sunum-tr
    kind: chat
    language: tr
    why: The poor one buries its ask among other matters.
    replies: [1100]
    good: ["Geri dönüşüm sunumum için sırayla şunları yap:\n1. Beş slayt başlığı öner.\n2. Her başlığa iki madde yaz.\n3. Bir kapanış cümlesi ekle."]
    poor: ["dün otobüs gecikti neyse geri dönüşüm sunumu var slayt falan bir de kedim yemek yemiyor dolar ne olur başlık da lazım annemin doğum günü de geliyor ne alsam maddeler filan işte"]
