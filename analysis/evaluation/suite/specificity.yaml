dimension: specificity
labelled_by: model
pairs:
  - id: bakery-caption
    kind: chat
    language: en
    why: The poor one is long, and never says what the post is about.
    replies: [520]
    good: ["Write an Instagram caption announcing that Holt Street Bakery sells cardamom buns from Saturday 7 March, at £3.20 each."]
    poor: ["So I was thinking it would be really good to have some sort of thing to put out there about the new stuff we've got going on, you know, something nice that people would like. Can you do something along those lines?"]
  - id: sheet-formula
    kind: chat
    language: en
    why: Only the good one names the columns and the result.
    replies: [430 code]
    good: ["Give me a Google Sheets formula that sums column D where column B is \"Refund\" and the date in column A falls in April 2026."]
    poor: ["need a formula to add up some of the rows"]
  - id: boiling-point
    kind: chat
    language: en
    why: A short, complete question beats a long one that has several readings.
    replies: [310]
    good: ["At what temperature does water boil at 2,500 m above sea level?"]
    poor: ["I've been wondering about the whole thing with water and how it's kind of different in other places and so on, what's the deal with all that, generally speaking?"]
  - id: cover-letter-edit
    kind: chat
    language: en
    why: The material is the same; "better" doesn't say what should change.
    replies: [480]
    good: ["Rewrite this opening so that it leads with my six years in intensive care and drops the cliché about passion:\n\nI have always been passionate about helping people. I am applying for the ward manager post. I have worked in intensive care for six years."]
    poor: ["This isn't really doing it for me somehow, could you work your magic on it and just make it a lot better overall:\n\nI have always been passionate about helping people. I am applying for the ward manager post. I have worked in intensive care for six years."]
  - id: pagination-bug
    kind: agent
    language: en
    why: The good one names the function, the fault and the right behaviour.
    replies: [640 code]
    good: ["list_orders in api/orders.py skips the first 20 rows when page=1. Make page 1 start at offset 0."]
    poor: ["Something is off somewhere in the app with how things show up, it has been bugging me for a while now. Have a look around and sort out whatever seems wrong."]
  - id: rename-setting
    kind: agent
    language: en
    why: The poor one leaves both the old and the new names to be guessed.
    replies: [380 code, 240 code]
    good: ["Rename the TIMEOUT setting to HTTP_TIMEOUT_SECONDS in config.py and in its three callers under clients/.", "Now change its default from 5 to 30 in config.py and .env.example."]
    poor: ["clean up the naming", "now do the other one"]
  - id: sticky-header
    kind: agent
    language: en
    why: Adjectives stand in for a result that could be recognised.
    replies: [700 code]
    good: ["In Header.tsx, make the nav bar stick to the top on scroll and collapse into a menu button below 640px."]
    poor: ["Make the UI feel more modern, clean, professional and polished, really world-class, so that everything just pops and looks the way a great product should look."]
  - id: lease-question
    kind: chat
    language: en
    why: The poor turns point at things that were never named.
    replies: [900, 700]
    good: ["How much notice must a landlord in Scotland give before raising the rent on a private residential tenancy?", "How many days does the tenant have to refer that increase to a rent officer?"]
    poor: ["can they do that", "what about the other thing"]
  - id: viaje-sevilla
    kind: chat
    language: es
    why: The poor one names no place, time or interest.
    replies: [1500]
    good: ["Prepara una ruta a pie de un día por Sevilla que incluya el Alcázar, la Giralda y una cena de tapas en Triana."]
    poor: ["Pues nada, que estaba pensando en ir a algún sitio un día de estos y hacer cosas que estén bien, ya sabes, lo típico pero no tanto. A ver qué se te ocurre sobre eso."]
  - id: kuendigung
    kind: chat
    language: de
    why: Only the good one says which letter, to whom and for when.
    replies: [850]
    good: ["Schreib eine Kündigung für meinen Vertrag beim Fitnessstudio Aktivpark, Mitgliedsnummer 4471, zum 30. Juni 2027."]
    poor: ["Schreib mal so einen Brief wegen der Sache."]
  - id: csv-dedupe-zh
    kind: agent
    language: zh
    why: The poor one asks for improvement in general.
    replies: [300 code]
    good: ["修改 import_users.py：按 email 列去重，重复时保留 updated_at 最新的一行。"]
    poor: ["这个东西感觉不太行，你帮我随便看看，把那些不太好的地方都弄一下，反正就是整体优化优化，弄得好一点就行了。"]
  - id: apology-ja
    kind: chat
    language: ja
    why: The poor one doesn't say what the message is about.
    replies: [380]
    good: ["取引先の田中様に、納品が3月10日から3月14日に遅れることをお詫びするメールを書いてください。"]
    poor: ["例の件、いい感じに書いて。"]
  - id: sql-ru
    kind: agent
    language: ru
    why: The good one names the query, the table and the change.
    replies: [420 code]
    good: ["В reports/sales.sql замени подзапрос по таблице payments на LEFT JOIN по order_id."]
    poor: ["Там что-то как-то не очень работает, посмотри, пожалуйста, всё это дело и сделай как-нибудь нормально, чтобы стало получше, чем сейчас."]
  - id: interest-hi
    kind: chat
    language: hi
    why: Only the good one gives the amounts and the wanted figure.
    replies: [600]
    good: ["5 लाख रुपये के लोन पर 9% सालाना ब्याज और 3 साल की अवधि के लिए मासिक EMI कितनी होगी?"]
    poor: ["पैसों वाली उस चीज़ के बारे में कुछ बताओ।"]
