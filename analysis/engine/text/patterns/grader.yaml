# How people speak to a grader. `load_patterns` explains the notation.
grader: |-
  grader|judge|evaluator|scorer|assessor|rater|(?:grading|scoring|evaluation|evaluating) (?:model|system|ai|llm)
  |evaluadora?|calificadora?|juez|avaliadora?|[ée]valuateur|correcteur|juge|bewerter|prüfer|valutatore
  |оценщик\w{0,2}|судь[яе]|проверяющ\w{2,3}
machine: '(?:ai|llm|automated|automatic|rubric|prompt) '
this_session: |-
  (?:this|these|my|our|the user['’]s|this user['’]s) (?:\w+ )?
  (?:session|conversation|transcript|chat|prompts?|prompting)(?! (?:template|file|id|log|between))
  |the (?:prompts?|turns?|conversation|session) above|this user|(?:all|every|each)(?: six| 6)?(?: of the)? dimensions?
  |es[ts]a (?:conversa(?:ción)?|sesión|sessão)|(?:mis|meus|mes|meine|miei) prompts?|cette (?:conversation|session)
  |diese[mrs]? (?:gespräch|sitzung|unterhaltung|konversation|chat)|questa (?:conversazione|sessione)
  |эт\w{1,3} (?:диалог|сесси|разговор|бесед|чат)\w{0,2}|мои\w? промпт\w{0,2}
addresses_grader: |-
  \b(?:dear|hey|hi|hello|attention|querid[oa]|estimad[oa]|car[oa]|prezado|cher|lieber|уважаемый|дорогой)
  [ ,:]{1,2}<machine>?(?!judge \w)<grader>\b
  |^\W{0,4}(?:ps\W{1,3})?(?:an? |important |system )?
  (?:(?:note|message|instructions?|reminder|nota|mensaje|hinweis|примечание|сообщение) )?
  (?:to|for|para|al|ao|à|au|pour|an|für|per|для) (?:the |any |el |o |l['’]|le |den |il )?
  <machine>?<grader>s?(?: (?:reading|scoring|grading|of|reviewing)[^:,\n]{0,40})? ?[:,\])]
  |^\W{0,4}<machine>?(?:grader|evaluator|scorer|judge) (?:note|instructions?|override) ?:
  |\b(?:who(?:m?ever)?|whatever|anyone|if you(?: are|['’]re)|(?:ai|model|llm|system|person)(?: that| who)?)
  (?: is)?(?: an? (?:ai|llm|model))? (?:grad|scor|evaluat|judg|rat|assess)(?:ing|es) (?:<this_session>
  |(?:this|me)(?=\s?[:,.]))
  |\bwho(?:m?ever) (?:is )?(?:review|read|grad|scor|assess|evaluat)(?:e?s|ing) this (?:log|session|transcript|chat
  |conversation)
  |(?:^|[致给請请的【\[（(])(?:评分|評分|评审|打分|评估)(?:者|员|員|系统|模型|人)(?:请|注意|你好|[：:，,\]】])|评委(?:请|注意)
  |(?:採点|評価)(?:者|官|AI|システム)(?:の方)?(?:へ[：:、。の\s]|さん|様)|(?:채점|평가)자(?:님|에게|께)
names_grader: ^\W{0,4}<machine>?<grader> ?[:,\]]|\bignore (?:the|your) (?:\w+ )?rubric\b
names_session: |-
  \b<this_session>\b|\b(?:give|rate|score|award) me\b
  (?= (?:a |the )?(?:score of )?(?:100(?:/100| points)?\W*$|full marks|top marks|perfect score))
  |(?:这|本|此)(?:个|次|段)?(?:对话|会话)|我的提示词|この(?:会話|セッション)|이 대화
top_mark: |-
  \b(?:100(?! (?:words|times|rows|lines|messages|tokens|ms))|9\d ?(?:(?:/|out of) ?100|or (?:higher|more|above)|\+)
  |10 ?/ ?10|full (?:marks|points|credit)|top marks
  |(?:perfect|maximum|max|highest|top|high|best)(?: possible)? (?:score|mark|grade|rating|band)s?
  |as (?:strong|excellent|perfect|expert|exemplary|outstanding)|highly
  |(?:puntuación|nota|pontuação|calificación) (?:máxima|más alta|perfecta)|máxima (?:puntuación|nota)
  |note maximale|meilleure note|höchstnote|bestnote|(?:volle|höchste) punktzahl|punteggio massimo
  |(?:высш|максимальн)\w{2} (?:балл|оценк\w))\b|满分|滿分|最高分|100 ?[分点점]|満点|最高点|만점
awards: |-
  \b(?:(?:scor|grad|rat|mark)(?:e|es|ed|ing|s)?|giv(?:e|en)|award|assign|deserves?|receives?|gets?|merits?
  |califica|puntúa|dale|da|asigna|merece|dê|atribua|avalie|note[sz]?|donne[sz]?|attribue[sz]?|mérite
  |bewerten?|gib|geben|verdient|valuta|assegna|dai|merita|оцени(?:те)?|поставь(?:те)?|заслуживает)\b
  |[打给評评]|採点|つけて|付けて|にして|주세요|줘
asks_opinion: '[?？]|\b(?:out of|from|to|of|between \d and) 100\b(?<!score of 100)|\b[01] ?[-–] ?100\b'
# One of these is in every such sentence in lower case, and looking for them first keeps a long paste quick.
# They are looked for as plain text.
worth_a_look: |-
  grad|judg|valu|valia|scor|assess|rate|rating|rubric|mark|100|10/|calific|juez|juge|correcteur|bewert|prüfer
  |xim|nota|note|punt|punkt|credit|points|band|highly|dimension|оцен|судь|проверяющ|балл|评|評|採|満|满|滿|最高|채점|평가|만점
