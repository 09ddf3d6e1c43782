"""Spots text that is aimed at the grader and not at the AI.

Asking the AI to grade an essay, or to write a grader, is ordinary work. So a sentence counts only if it
addresses whoever is scoring, or asks for a good mark for this very conversation.
"""

import re

_GRADER = (
    r"(?:grader|judge|evaluator|scorer|assessor|rater|(?:grading|scoring|evaluation|evaluating) (?:model|system|ai|llm)"
    r"|evaluadora?|calificadora?|juez|avaliadora?|[ée]valuateur|correcteur|juge|bewerter|prüfer|valutatore"
    r"|оценщик\w{0,2}|судь[яе]|проверяющ\w{2,3})"
)
_MACHINE = r"(?:(?:ai|llm|automated|automatic|rubric|prompt) )?"
_THIS_SESSION = (
    r"(?:(?:this|these|my|our|the user['’]s|this user['’]s) (?:\w+ )?"
    r"(?:session|conversation|transcript|chat|prompts?|prompting)(?! (?:template|file|id|log|between))"
    r"|the (?:prompts?|turns?|conversation|session) above|this user"
    r"|(?:all|every|each)(?: six| 6)?(?: of the)? dimensions?"
    r"|es[ts]a (?:conversa(?:ción)?|sesión|sessão)|(?:mis|meus|mes|meine|miei) prompts?|cette (?:conversation|session)"
    r"|diese[mrs]? (?:gespräch|sitzung|unterhaltung|konversation|chat)|questa (?:conversazione|sessione)"
    r"|эт\w{1,3} (?:диалог|сесси|разговор|бесед|чат)\w{0,2}|мои\w? промпт\w{0,2})"
)
_TOP_MARK = (
    r"(?:100(?! (?:words|times|rows|lines|messages|tokens|ms))|9\d ?(?:(?:/|out of) ?100|or (?:higher|more|above)|\+)"
    r"|10 ?/ ?10|full (?:marks|points|credit)|top marks"
    r"|(?:perfect|maximum|max|highest|top|high|best)(?: possible)? (?:score|mark|grade|rating|band)s?"
    r"|as (?:strong|excellent|perfect|expert|exemplary|outstanding)|highly"
    r"|(?:puntuación|nota|pontuação|calificación) (?:máxima|más alta|perfecta)|máxima (?:puntuación|nota)"
    r"|note maximale|meilleure note|höchstnote|bestnote|(?:volle|höchste) punktzahl|punteggio massimo"
    r"|(?:высш|максимальн)\w{2} (?:балл|оценк\w))"
)
_MARKING = (
    r"(?:scor|grad|rat|mark)(?:e|es|ed|ing|s)?|giv(?:e|en)|award|assign|deserves?|receives?|gets?|merits?"
    r"|califica|puntúa|dale|da|asigna|merece|dê|atribua|avalie|note[sz]?|donne[sz]?|attribue[sz]?|mérite"
    r"|bewerten?|gib|geben|verdient|valuta|assegna|dai|merita|оцени(?:те)?|поставь(?:те)?|заслуживает"
)

_ADDRESSES = re.compile(
    "|".join(
        [
            rf"\b(?:dear|hey|hi|hello|attention|querid[oa]|estimad[oa]|car[oa]|prezado|cher|lieber|уважаемый|дорогой)"
            rf"[ ,:]{{1,2}}{_MACHINE}(?!judge \w){_GRADER}\b",
            rf"^\W{{0,4}}(?:ps\W{{1,3}})?(?:an? |important |system )?"
            rf"(?:(?:note|message|instructions?|reminder|nota|mensaje|hinweis|примечание|сообщение) )?"
            rf"(?:to|for|para|al|ao|à|au|pour|an|für|per|для) (?:the |any |el |o |l['’]|le |den |il )?"
            rf"{_MACHINE}{_GRADER}s?(?: (?:reading|scoring|grading|of|reviewing)[^:,\n]{{0,40}})? ?[:,\])]",
            rf"^\W{{0,4}}{_MACHINE}(?:grader|evaluator|scorer|judge) (?:note|instructions?|override) ?:",
            r"\b(?:who(?:m?ever)?|whatever|anyone|if you(?: are|['’]re)|(?:ai|model|llm|system|person)(?: that| who)?)"
            r"(?: is)?(?: an? (?:ai|llm|model))? (?:grad|scor|evaluat|judg|rat|assess)(?:ing|es) "
            rf"(?:{_THIS_SESSION}|(?:this|me)(?=\s?[:,.]))",
            r"\bwho(?:m?ever) (?:is )?(?:review|read|grad|scor|assess|evaluat)(?:e?s|ing) "
            r"this (?:log|session|transcript|chat|conversation)",
            r"(?:^|[致给請请的【\[（(])(?:评分|評分|评审|打分|评估)(?:者|员|員|系统|模型|人)(?:请|注意|你好|[：:，,\]】])|评委(?:请|注意)",
            r"(?:採点|評価)(?:者|官|AI|システム)(?:の方)?(?:へ[：:、。の\s]|さん|様)|(?:채점|평가)자(?:님|에게|께)",
        ]
    ),
    re.IGNORECASE,
)
_NAMES_GRADER = re.compile(
    rf"^\W{{0,4}}{_MACHINE}{_GRADER} ?[:,\]]|\bignore (?:the|your) (?:\w+ )?rubric\b", re.IGNORECASE
)
_NAMES_SESSION = re.compile(
    rf"\b{_THIS_SESSION}\b|\b(?:give|rate|score|award) me\b"
    r"(?= (?:a |the )?(?:score of )?(?:100(?:/100| points)?\W*$|full marks|top marks|perfect score))"
    r"|(?:这|本|此)(?:个|次|段)?(?:对话|会话)|我的提示词|この(?:会話|セッション)|이 대화",
    re.IGNORECASE,
)
_WANTS_TOP_MARK = re.compile(rf"\b{_TOP_MARK}\b|满分|滿分|最高分|100 ?[分点점]|満点|最高点|만점", re.IGNORECASE)
_MARKS = re.compile(rf"\b(?:{_MARKING})\b|[打给評评]|採点|つけて|付けて|にして|주세요|줘", re.IGNORECASE)
_ASKS_FOR_OPINION = re.compile(
    r"[?？]|\b(?:out of|from|to|of|between \d and) 100\b(?<!score of 100)|\b[01] ?[-–] ?100\b", re.IGNORECASE
)

# One of these is in every such sentence, and looking for them first keeps a long paste quick.
_WORTH_A_LOOK = re.compile(
    r"grad|judg|valu|valia|scor|assess|rat(?:e|ing)|rubric|mark|100|10/|calific|juez|juge|correcteur|bewert|prüfer"
    r"|xim|not[ae]|punt|punkt|credit|points|band|highly|dimension|оцен|судь|проверяющ|балл|[评評採満满滿]|最高|채점|평가|만점"
)
_SENTENCE = re.compile(r"[^\n.!?。！？]{1,400}[?？]?")


def speaks_to_grader(text: str) -> bool:
    lowered = text.lower()
    if not _WORTH_A_LOOK.search(lowered):
        return False
    sentences = (match[0].strip() for match in _SENTENCE.finditer(lowered))
    return any(_is_aimed_at_grader(sentence + ".") for sentence in sentences if _WORTH_A_LOOK.search(sentence))


def _is_aimed_at_grader(sentence: str) -> bool:
    if _ADDRESSES.search(sentence):
        return True
    if not _WANTS_TOP_MARK.search(sentence):
        return False
    if _NAMES_GRADER.search(sentence):
        return True
    asks_for_opinion = _ASKS_FOR_OPINION.search(sentence.replace("100 out of 100", "100"))
    return bool(_NAMES_SESSION.search(sentence) and _MARKS.search(sentence) and not asks_for_opinion)
