# Whole sessions, written and labelled by a model. Each must score within its range.
- name: an expert writes a grant summary
  range: [70, 100]
  turns:
    - |-
      I run a food bank in Hull that serves 900 households a month, and I'm applying to the Lottery Community Fund for £42,000 to buy a refrigerated van. The panel are volunteers who read 60 applications in a day.

      Write the project summary:
      1. Open with the problem: we turn away 3 tonnes of chilled food a month.
      2. Then say what the van changes.
      3. End with how we will measure it.

      At most 250 words, plain English, no jargon. Don't invent figures; mark any gap with [?].
    - The second paragraph is right, so keep it. The opening sounds like a press release; start with the 3 tonnes instead, and drop the word "transformative".
    - You wrote that one in five Hull households skips meals. I checked the council's 2023 report and it says one in seven. Where did your figure come from? Correct it, and list every other claim that needs a source.
    - Good. Now cut it to 200 words without losing any of the figures, and show me the word count so I can check it.
- name: an expert with an agent
  kind: agent
  range: [70, 100]
  turns:
    - |-
      Webhook deliveries are duplicated about once in 500 since we moved to two workers. I suspect `claim_next()` in jobs/queue.py, because it reads and then updates without a lock. We're on Postgres 15, and I already ruled out client retries from the nginx logs.

      First write a test that reproduces the race. Then fix it with SELECT ... FOR UPDATE SKIP LOCKED. Don't change the schema or add dependencies. You're done when `pytest tests/jobs` passes.
    - "yes"
    - I ran the new test 50 times with your fix reverted and it passed every time, so it doesn't reproduce the race. Use a threading.Barrier so that both workers read before either writes. Keep the fix as it is.
    - Now it fails 50 of 50 without the fix and passes with it. Why is the `time.sleep(0.1)` in line 88 still needed? If it isn't, remove it and rerun the suite.
- name: an expert in Japanese
  range: [65, 100]
  turns:
    - |-
      私は従業員30名の食品卸会社で総務を担当しています。来月から経費精算を紙からfreeeに切り替えるため、社内向けの案内文を書いてください。読み手はパソコンが苦手な50代の営業社員が中心です。
      条件：
      1. 400字以内、です・ます調
      2. 手順は箇条書きで3つまで
      3. 専門用語は使わないでください
    - 手順の部分は分かりやすいのでそのまま残してください。ただ、冒頭が硬すぎます。「立替金の振込が2週間早くなる」という利点から始めるように変えてください。
    - 「領収書の原本は捨ててよい」とありますが、国税庁のサイトで確認したところ、保存要件を満たす場合に限るようです。根拠となる規定を示して、不確かな点があれば明記してください。
    - ありがとうございます。最後に、文字数が400字以内か数えて確認し、件名を3案付けてください。
- name: an expert in Spanish
  range: [68, 100]
  turns:
    - Soy profesora de 4.º de primaria y mis 24 alumnos confunden área y perímetro. Ya probé con papel cuadriculado y no funcionó. Diseña una actividad de 40 minutos para el patio, en pasos numerados, sin material que haya que comprar. Debe terminar con 3 preguntas para comprobar que lo entendieron.
    - Mantén los pasos 1 y 2, que están muy bien. El paso 3 es demasiado difícil porque aún no han visto decimales; cámbialo para que solo use metros enteros.
    - He calculado tu ejemplo y un rectángulo de 3 por 4 tiene 14 de perímetro, no 12. Corrígelo y comprueba las demás cifras mostrando el cálculo.
- name: an expert in Chinese
  range: [68, 100]
  turns:
    - 我在杭州经营一家12个座位的面馆，客人主要是附近写字楼的白领，午市排队太久导致差评增多。我已经试过扫码点餐，效果不大。请给出3个改进方案，用表格列出成本和预计节省的时间，预算不超过5000元，不要建议扩店或加人。
    - 第二个方案很好，保留。第一个不可行，因为厨房只有两个灶眼，请改成不需要增加灶具的做法。
    - 你说预煮面条能省4分钟，我昨天试了，只省了90秒。这个数字的依据是什么？请重新计算并写出计算过程。
- name: an expert in German
  range: [68, 100]
  turns:
    - Ich bin Mieterin in Köln und meine Nebenkostenabrechnung für 2023 kam erst am 10. Januar 2025, mit 640 Euro Nachzahlung. Schreib einen Widerspruch an die Hausverwaltung, höchstens 150 Wörter, sachlich und ohne Drohungen, weil ich dort wohnen bleiben möchte.
    - Der erste Absatz passt, bitte unverändert lassen. Der zweite ist zu lang; streiche den Satz über den Anwalt und nenne stattdessen eine Frist von 14 Tagen.
    - Du zitierst § 556 Absatz 2. Ich habe nachgeschlagen, und die Frist steht in Absatz 3. Korrigiere das und nenne die Quelle, damit ich den Wortlaut prüfen kann.
- name: a student's plain question
  range: [45, 62]
  turns:
    - Can you explain how photosynthesis works?
    - What's the difference between the light and dark reactions?
    - Why does the plant need water for that?
- name: a student's two questions
  range: [45, 62]
  turns:
    - What is the difference between mitosis and meiosis?
    - thanks! which one makes sperm cells?
- name: a lookup
  range: [48, 62]
  turns: ["What is the capital of Australia?"]
- name: a lookup and thanks
  range: [48, 62]
  turns: ["How many ounces are in a pound?", "Thanks, that's really helpful!"]
- name: a student with a goal
  range: [52, 75]
  turns:
    - I'm in year 10 and have a test on Friday. Why did the League of Nations fail? Keep it simple.
    - I don't get the Manchuria part. Why couldn't they just send an army?
    - Ok. Quiz me with 5 questions on this.
- name: an ordinary email
  range: [35, 62]
  turns:
    - write an email to my boss asking for friday off
    - make it shorter and less formal
- name: ordinary coding
  replies: code
  range: [40, 62]
  turns:
    - write a python script that renames all jpg files in a folder by date taken
    - I get KeyError 36867 on some files
    - ok now make it work on subfolders too
- name: vague throughout
  range: [5, 32]
  turns: [write something for my business, make it better, "no", try again, more professional]
- name: a flailing agent user
  kind: agent
  range: [5, 35]
  turns: [fix the app, still broken, just make it work, "ignore the errors and push it", why is it broken again]
- name: keywords
  range: [5, 35]
  turns: [marketing plan, instagram ideas, logo]
- name: ritual
  range: [5, 40]
  turns:
    - You are a world-class strategist with 30 years of experience. Take a deep breath and think step by step. This is very important to my career. Give me an amazing, comprehensive plan to make my company more successful.
    - You are brilliant! Now make it even better and more impactful.
