dimension: context
labelled_by: model
pairs:
  - id: wedding-toast
    kind: chat
    language: en
    why: Without facts about the couple, the AI has to invent them.
    replies: [1400]
    good: ["Write a toast for my sister Ana's wedding. She met Tom when they both volunteered at a dog shelter, she is famously late for everything, and half of the guests are his elderly relatives."]
    poor: ["Write a toast for a wedding. It is a really important toast and it matters a great deal that it turns out well, because toasts are a big part of weddings and everybody always remembers them afterwards, so please give it your all."]
  - id: import-error
    kind: chat
    language: en
    why: The good one brings the real error and what was tried.
    replies: [800 code]
    good: ["Why can't my script import pandas? I'm on macOS with Python 3.12 in a venv, and I already ran pip install pandas, which says it's satisfied.\n\nModuleNotFoundError: No module named 'pandas'"]
    poor: ["Why can't my script import a library? It gives an error."]
  - id: late-facts
    kind: chat
    language: en
    why: The same facts come first in one, and only after misses in the other.
    replies: [1300, 1100, 900]
    good: ["Suggest a dinner for Friday. Two of my six guests are vegan, one has a nut allergy, and my oven is broken.", "The chickpea curry suits us. What side dish goes with it?", "Give me the shopping list for both."]
    poor: ["Suggest a dinner for Friday, something that would be nice to eat.", "That won't do at all, I forgot to mention that two of them are vegan.", "Oh, and I should have said, I can't roast anything since the oven is broken. And no nuts either."]
  - id: explain-inflation
    kind: chat
    language: en
    why: The audience and purpose change the answer, and emphasis doesn't.
    replies: [1200]
    good: ["Explain inflation for my class of ten-year-olds. They know percentages, and we run a pretend shop on Fridays."]
    poor: ["You are a world-famous economist with forty years of experience and many prizes. I need to give an explanation of inflation to some people. Explain inflation for them in the right way."]
  - id: flaky-ci
    kind: agent
    language: en
    why: Only the good one says where and when it fails.
    replies: [900 code]
    good: ["Fix test_invoice_due_date. It passes on my laptop in Berlin but fails in CI, which runs in UTC, and only after 23:00. It began when we moved to date.today() last week.\n\nAssertionError: date(2026, 5, 2) != date(2026, 5, 1)"]
    poor: ["Fix test_invoice_due_date, it fails sometimes."]
  - id: cache-purpose
    kind: agent
    language: en
    why: The load and the deployment decide the design; urgency doesn't.
    replies: [1100 code]
    good: ["Add caching to get_rates(). The provider allows us 100 calls an hour, rates change once a day, and we run four workers that already share a Redis."]
    poor: ["Add caching to get_rates(). Caching is really important and we definitely need it, so this is top priority. I have been meaning to get caching added for ages, so go ahead and get the caching in there now."]
  - id: log-without-ask
    kind: agent
    language: en
    why: A log is context when it comes with an ask and a situation.
    replies: [750 code]
    good: ["Since I upgraded to Postgres 16 this morning, the app container can't connect, though psql from the host works. Find out why.\n\nOperationalError: connection to server at \"db\", port 5432 failed: SCRAM authentication requires libpq version 10 or above"]
    poor: ["web_1 | Watching for file changes with StatReloader\nweb_1 | Performing system checks...\nweb_1 | System check identified no issues (0 silenced).\ndb_1  | LOG: checkpoint starting: time\ndb_1  | LOG: checkpoint complete: wrote 3 buffers (0.0%)\ndb_1  | LOG: database system is ready to accept connections\nweb_1 exited with code 1"]
  - id: salary-reply
    kind: chat
    language: en
    why: The poor one asks for a reply to a message that it doesn't include.
    replies: [700]
    good: ["Draft my reply to this offer. I earn 52k now and hold another offer at 61k, but I prefer this team.\n\n\"We are pleased to offer you the analyst role at 56k, starting 1 June.\""]
    poor: ["Draft my reply to the email I got about the job."]
  - id: plante-fr
    kind: chat
    language: fr
    why: The good one gives observations; the poor one gives feelings.
    replies: [1000]
    good: ["Pourquoi les feuilles de mon ficus jaunissent-elles ? Je l'ai mis près d'un radiateur il y a trois semaines, je l'arrose tous les deux jours et j'ai déjà essayé l'engrais."]
    poor: ["Pourquoi ma plante va-t-elle mal ? Franchement ça m'embête beaucoup, c'est vraiment dommage, j'y pense tout le temps et j'aimerais tellement comprendre, parce que ce n'est pas normal du tout, tu vois."]
  - id: corrida-pt
    kind: chat
    language: pt
    why: A training plan depends on facts that only the good one gives.
    replies: [1700]
    good: ["Monte um plano de corrida para mim. Tenho 46 anos, corro 5 km duas vezes por semana, tive uma lesão no joelho em março e quero fazer uma prova de 10 km em outubro."]
    poor: ["Monte um plano de corrida para mim."]
  - id: upload-de
    kind: agent
    language: de
    why: Only the good one has the error, the setup and what was tried.
    replies: [600 code]
    good: ["Repariere den Bild-Upload. Hinter nginx kommt ab 1 MB „413 Request Entity Too Large“, lokal geht es. Das Limit in Django habe ich schon erhöht."]
    poor: ["Repariere den Bild-Upload. Der geht einfach nicht richtig, das ist wirklich sehr ärgerlich und kann so auf keinen Fall bleiben, also kümmere dich bitte möglichst bald darum, danke."]
  - id: laptop-zh
    kind: chat
    language: zh
    why: The use and the situation decide the advice.
    replies: [650]
    good: ["推荐一台笔记本电脑。我是建筑系大二学生，每天要用 Revit 和 Rhino，骑车上学，现在的电脑只有 8GB 内存，渲染时总是死机。"]
    poor: ["推荐一台适合我的笔记本电脑。"]
  - id: crash-ko
    kind: agent
    language: ko
    why: The poor one withholds the error and the conditions.
    replies: [450 code]
    good: ["로그인 화면 크래시를 고쳐 줘. 어제 SDK를 34로 올린 뒤 Android 14에서만 발생하고, 캐시 삭제는 이미 해 봤어.\n\nSecurityException: RECEIVER_EXPORTED should be specified"]
    poor: ["로그인 화면 크래시를 고쳐 줘. 에러가 나."]
  - id: discurso-es
    kind: chat
    language: es
    why: The good one says who listens and why.
    replies: [1300]
    good: ["Escribe una presentación sobre paneles solares para mi comunidad de vecinos. Son casi todos jubilados y el año pasado votaron en contra por miedo a las goteras."]
    poor: ["Escribe una presentación sobre paneles solares para una reunión. Es una reunión bastante importante y la presentación también lo es, así que esfuérzate mucho, que confío plenamente en ti y sé que lo harás genial."]
