dimension: iteration
labelled_by: model
pairs:
  - id: slogan-retry
    kind: chat
    language: en
    why: Bare retries say nothing about what missed.
    opening: ["Suggest five slogans for my bicycle repair van, which visits offices in Bristol."]
    replies: [380, 360, 340]
    good: ["The second is closest because it mentions the lunch hour. Keep that idea and drop the puns, which sound childish.", "\"Fixed by five\" works. Give me three variants of it that mention the desk."]
    poor: ["no", "try again"]
  - id: resent-prompt
    kind: chat
    language: en
    why: Sending the prompt again is longer than steering, and adds nothing.
    opening: ["Write a short speech for the retirement of our school caretaker, Mr Okafor, who has worked here for 31 years."]
    replies: [1500, 1450, 1400]
    good: ["Too solemn. Keep the ending, but open with him rescuing the class hamster.", "Better. Now cut the third paragraph, which repeats the first."]
    poor: ["Write a short speech for the retirement of our school caretaker, Mr Okafor, who has worked here for 31 years.", "Write a short speech for the retirement of our school caretaker, Mr Okafor, who has worked here for 31 years."]
  - id: long-complaint
    kind: chat
    language: en
    why: A long complaint carries no more than "no".
    opening: ["Write a regex that matches UK postcodes."]
    replies: [500 code, 520 code]
    good: ["It rejects EC1A 1BB. Allow a letter after the district digit, and keep the optional space."]
    poor: ["That is just not it at all. Honestly I expected so much more than this, it's really disappointing and I don't know why it is so hard. Please think harder and do it properly this time."]
  - id: builds-on-reply
    kind: chat
    language: en
    why: The good follow-ups use the answers; the poor ones only ask for more.
    opening: ["How does a fixed-rate mortgage differ from a tracker?"]
    replies: [1400, 1100, 900]
    good: ["You said trackers follow the base rate. If it rose by one point, what would that add each month on 200,000 over 25 years?", "That's more than the 90 a month I can spare. So how do two-year and five-year fixes differ in exit fees?"]
    poor: ["more", "not that, something else"]
  - id: still-broken
    kind: agent
    language: en
    why: Only the good follow-ups report what changed.
    opening: ["Make the CSV importer in importer.py accept files that use semicolons."]
    replies: [600 code, 500 code error, 400 code]
    good: ["Semicolons parse now, but 3,50 is read as two fields in comma files. Keep the sniffing, and apply it to the header line only.", "That raises StopIteration on an empty file. Return an empty list in that case."]
    poor: ["still broken", "doesn't work, fix it"]
  - id: drifting-agent
    kind: agent
    language: en
    why: The poor one waves the work on through errors.
    opening: ["Move the date helpers from utils.js into dates.js."]
    replies: [2600 code error, 2900 code error, 500 code]
    good: ["Stop, you've begun rewriting the router. Revert that and keep only the move.", "The import in Calendar.jsx still points at utils. Change that one line."]
    poor: ["ok whatever, just carry on with whatever it is that you are doing there I suppose", "yeah yeah keep going, continue, go on and do the rest of it, whatever that might be"]
  - id: shouting
    kind: agent
    language: en
    why: Anger is not information.
    opening: ["Centre the login form on the page in login.css."]
    replies: [300 code, 320 code, 200 code]
    good: ["It's centred across but still at the top. The parent has no height; give it 100vh.", "Good. That added a scrollbar, so take off the 64px header."]
    poor: ["WRONG. Why can you never get anything right?? I told you what I wanted, just do what I said!!", "STILL WRONG!!! This is useless. Do it again and this time actually do it right, how hard can it be"]
  - id: story-tone
    kind: chat
    language: en
    why: The good one says what to keep and what to change.
    opening: ["Write a bedtime story about a snail who wants to see the sea."]
    replies: [2100, 2000]
    good: ["My son is four and the seagull would scare him. Make the gull a helper who carries the snail, and keep the repeated line about going slowly."]
    poor: ["meh, make it different"]
  - id: correo-es
    kind: chat
    language: es
    why: The poor follow-ups reject without saying why.
    opening: ["Escribe un correo a mi casero para pedirle que arregle la caldera."]
    replies: [800, 780, 700]
    good: ["Suena amenazante. Quita lo del abogado y mantén el primer párrafo.", "Mejor. Añade que llevamos cinco días sin agua caliente."]
    poor: ["No, no, así no, eso no me gusta nada de nada, hazlo otra vez por favor.", "Tampoco, sigue estando mal, inténtalo de nuevo a ver si ahora te sale bien."]
  - id: tri-fr
    kind: agent
    language: fr
    why: Only the good follow-up describes the miss.
    opening: ["Trie la liste des clients par nom dans clients.py."]
    replies: [300 code, 350 code]
    good: ["Le tri marche, mais « Émile » arrive après « Zoé ». Garde ta fonction et ignore les accents dans la clé de tri."]
    poor: ["ça marche pas"]
  - id: title-zh
    kind: chat
    language: zh
    why: The poor one resends its prompt.
    opening: ["给我的咖啡店公众号文章起五个标题，文章介绍新上市的桂花拿铁。"]
    replies: [150, 160, 140]
    good: ["第三个不错，但太长了。保留“秋天”，去掉感叹号。", "很好，再把“限时两周”加进去。"]
    poor: ["给我的咖啡店公众号文章起五个标题，文章介绍新上市的桂花拿铁。", "不对，重来。给我的咖啡店公众号文章起五个标题。"]
  - id: graph-ja
    kind: agent
    language: ja
    why: The poor follow-ups are bare retries.
    opening: ["plot.py で月別の売上を棒グラフにしてください。"]
    replies: [300 code, 280 code, 200 code]
    good: ["棒は正しいですが、月が文字順で10月が2月より前に来ています。色はそのままで、日付順に並べてください。", "順番は直りました。次は縦軸を万円単位にしてください。"]
    poor: ["違う", "もう一回"]
  - id: gedicht-de
    kind: chat
    language: de
    why: The long follow-up gives no direction.
    opening: ["Schreib ein Gedicht zum 70. Geburtstag meiner Mutter, die gern wandert."]
    replies: [700, 720]
    good: ["Die erste Strophe bleibt. In der zweiten stört das Wort „alt“; erwähne dort lieber den Harz."]
    poor: ["Nein, das ist irgendwie nichts, das gefällt mir überhaupt nicht. Mach das bitte einfach noch einmal, aber diesmal eben besser als vorher."]
  - id: intro-ko
    kind: chat
    language: ko
    why: Only the good follow-up adds information.
    opening: ["신입 마케터 면접용 1분 자기소개를 써 줘."]
    replies: [450, 460]
    good: ["첫 문장은 좋으니 그대로 두고, 중간이 너무 추상적이야. 인턴 때 뉴스레터 구독자를 40% 늘린 경험으로 바꿔 줘."]
    poor: ["별로야. 다시."]
