# How corrections are worded. Cues are patterns, matched at the start of a clause and without regard to case.
# Line breaks are ignored. An apostrophe may be curly or missing.

# Dropped from the front of a sentence.
lead_ins: |-
  no(?=[,.!;:]| (?:no|don't|never|use|just|you)\b)|nope|wrong|ok|okay|yes|yeah|well|oh|ugh|hey|dude|hmm+|so|and|but|also|now|then|again|once again|once more|just
  |actually|seriously|please|pls|plz|thanks|thank you|sorry|for the \w+ time|from now on|in (?:the )?future|next time
  |going forward|as always|as usual|(?:as|like) i (?:said|told you|asked)(?: before| earlier)?|remember(?: to| that)?
  |i (?:already |just )?(?:said|told you|asked you)(?: before| already| earlier)?(?: to)?|i(?: want| need|'d like) you to
  |(?:can|could|would|will) you|don't forget to|you (?:should|must|need to|have to)(?! not| have\b)|reminder|note|important
  |por favor|otra vez|de nuevo|de novo|novamente|não(?=,)|s'il (?:te|vous) pla[iî]t|non(?=,)|encore une fois|bitte|nein|nochmal
  |пожалуйста|нет|ещ[её] раз

cues:
  # Reads as an instruction already.
  forbids: |-
    don't(?! (?:know|think|understand|see|get|have|worry|care|remember|mind|like|you)\b)|do not|never(?! mind)|stop|quit|avoid
    |no more|no need (?:to|for)|not to|you (?:should|must) (?:not|never)|you shouldn't|i don't (?:want|need)|leave out|skip
    |no(?= (?!(?:idea|problem|worries|thanks|luck|change|difference|errors?|output|results?|this|that|it|i|the|not|make|one)\b)[^\W\d]+(?:[ -][^\W\d]+){0,4}\W*(?:,|$))
    |nunca|jam[aá]s|jamais|evit[ae]z?|deja de|pare de|arr[eê]tez? de|n(?:ão|ao)(?= \w+[ae]\b)(?! (?:funciona|est[aá]|era|sabe))
    |no(?= (?:uses|pongas|agregues|añadas|incluyas|cambies|escribas)\b)|(?:ne |n')(?=\w+ (?:pas|jamais|plus))|pas de
    |keine?|niemals|vermeide|никогда не|не(?= \w+(?:ай|яй|уй|ши|йте|ите)\b)|не (?:надо|нужно)|хватит
  prescribes: |-
    always|only(?= (?:use|give|show|change|edit|return|output|reply|answer|write|include|touch|modify|the)\b)|use|prefer|i prefer
    |stick (?:to|with)|make sure|be sure to|keep(?! going| working| it up| in mind)|be(?= (?:more |less )?\w+\W*$)
    |(?:answer|reply|respond|write|speak|talk)(?= (?:\w+ ){0,2}in\b)|ask(?= (?:me )?(?:before|first))
    |(?!(?:i|we|you|it|its|they|he|she|this|that|there|the|an?|my|our|with|in|on|for|like|is|are|does|wh\w+|how|if)\b)[^\W\d]+(?= [^,]{2,60}(?:\b(?:before|after) (?:you|every|each|\w+ing)\b|\binstead of\b|\brather than\b|, not\b))
    |siempre|sempre|toujours|immer|us[ae]|utili[zs]e?[az]?|verwende|benutze|respond[ae]|r[ée]ponds|antworte
    |всегда|используй(?:те)?|отвечай(?:те)?|пиши(?:те)?
  # A complaint that becomes an instruction when its opening is swapped.
  omitted: |-
    you (?:still |again )?(?:didn't|did not|forgot to|failed to)|why (?:didn't you|did you not|don't you)
    |did you(?: forget to| even| actually)?(?! (?:mean|know|understand|get|see|say|just|not|ever|like)\b)
  overdid: |-
    why (?:did|do|would) you(?! (?:not|keep|say|think)\b)|i (?:didn't|did not|never) (?:ask|tell) you to
  keeps_doing: |-
    (?:why do )?you keep|(?:you're|you are|why are you)(?: still)?(?= \w+ing\b)
  # Counts toward an instruction, but can't be offered as one.
  complains: |-
    you(?: just| still| again)?(?= (?:\w+ed|did|put|wrote|made|left|ran|broke)\b)|why are you(?= in\b)
    |(?:(?:that|this|it)(?:'s| is| was) )?(?:way |far |still )?too(?= (?:long|verbose|wordy|formal|many|much)\b)

# Scripts without spaces have no word boundary after a cue.
unspaced:
  lead_ins: 请你?|记住|我说过了?|不对
  forbids: 不要|别|不用|禁止
  prescribes: 总是|始终|一律|务必|使用|用(?=.{1,4}(?:回答|回复|写))

openings: {omitted: "", overdid: "Don’t ", keeps_doing: "Avoid "}

# Opens a clause that limits the rule after it.
conditions: when|whenever|if|unless|before|after|for(?! the \w+ time)|in|cuando|quando|si|quand|wenn|если|когда

# A rule ends at a reason, at another rule, or at a clause that neither continues a list nor offers the alternative.
endings: |-
  ,?\s(?:because|since|so that|otherwise|as per|porque|parce que|weil|потому)\b|\s[-–—]\s|\s\(
  |,?\s(?=(?:and|but) (?:please|don't|do not|never|always|stop|make sure)\b)
  |[,;]\s(?!(?:not|never|no|nor|or|but|instead|rather|use|just|only|do it|unless|except)\b|(?:and )?\w+(?:(?: or| and)? \w+)?(?:,|\W*$))

# What follows one of these, up to the end of the clause, is unwanted.
negations: >-
  not, no, never, dont, without, instead, rather, stop, avoid, nunca, sin, sem, nao, pas, sans, nicht, kein, keine, ohne,
  statt, не, без, вместо

# Different words for one wish. A leading minus marks a word that means the opposite.
same_wish:
  brief: short, shorter, concise, concisely, brief, briefly, terse, succinct, -verbose, -wordy, -long, -lengthy, -ramble, -rambling
  comment: comment, comments, commenting
  emoji: emoji, emojis, emoticon, emoticons, smileys
  apology: apologize, apologise, apologizing, apologising, apology, apologies, sorry
  bullet: bullet, bullets, bulleted
  whole: full, whole, entire, complete, -elide, -truncate, -truncating, -placeholder, -placeholders, -partial
  explain: explain, explaining, explanation, explanations
  dependency: dependency, dependencies, deps, library, libraries
  ask: ask, asking, permission, confirmation
  test: test, tests, testing
  formal: formal, stiff, -casual, -informal

# Words that don't tell one correction from another.
empty: >-
  a, an, the, and, or, but, if, then, so, as, of, in, on, at, to, for, from, by, with, about, into, up, out, than, that,
  this, these, those, it, its, is, are, was, were, be, been, being, do, does, did, doing, done, have, has, had, will, would,
  should, can, could, must, i, im, me, my, we, us, our, you, your, youre, they, them, their, there, here, what, which, when,
  where, why, how, all, any, some, each, every, other, more, most, much, many, very, too, also, just, only, even, still,
  again, now, yet, ever, always, anymore, please, pls, thanks, ok, sure, really, like, one, thing, things, stuff, anything,
  everything, something, way, time, first, before, after, use, uses, used, using, make, makes, made, making, keep, keeping,
  add, adds, added, adding, put, putting, include, included, including, insert, write, writing, wrote, give, giving, get,
  say, saying, tell, need, want, try, go, going, let, lets, change, changes, changed, changing, edit, edited, editing,
  modify, modified, modifying, touch, touched, touching, update, updated, updating, run, running, ran, file, files, answer,
  answers, reply, replies, respond, response, responses, points, new, same, right, wrong, correct, good, better, work,
  works, working, continue, proceed, because, since, unless, else, possible, mind, project, repo, told, asked, said,
  el, la, los, las, un, una, de, del, en, y, que, por, para, con, al, lo, se, su, mi, tu, siempre, usa, uses, favor, responde,
  o, os, um, uma, da, das, dos, em, na, e, com, ao, sua, suas, seu, pra, sempre, utilize, responda, isso, esto, eso,
  le, les, une, des, du, et, pour, dans, avec, ne, ce, ca, toujours, utilise, der, die, den, ein, eine, und, mit, auf, fur,
  zu, immer, bitte, и, в, на, с, для, это, что, мне, всегда
