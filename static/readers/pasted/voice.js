"use strict";
// What the wording of a passage says about who wrote it. The signs read English best.
{
  const any = (...lists) => `(?:${lists.join("|")})`;
  const opening = (...lists) => new RegExp(`^[#*_ ]{0,8}${any(...lists)}`, "i");
  const END = "(?![a-zà-ÿа-я])";
  const VERBS = any(
    "act|add|analy[sz]e|answer|build|calculate|change|check(?! out)|cite|classify|compare|continue|convert|correct|create|debug",
    "describe|design|draft|edit|evaluate|explain|extract|find|fix|generate|give|grade|help|implement|improve|judge|list|make",
    "name|plan|propose|rate|read|recommend|refactor|remove|rename|reply|respond|review|rewrite|score|show|shorten|solve|suggest",
    "summari[sz]e|tell|translate|turn|update|write",
  );
  const AGREEMENT = any(
    "Sure(?: thing)?|Certainly|Of course|Absolutely|Got it|No problem|Bien sûr|Claro(?: que sí)?|Por supuesto|Natürlich",
    "Gerne?|Certo|Certamente|Com certeza|Конечно|当然(?:可以)?|當然|好的|もちろん(?:です)?|물론(?:입니다|이죠)",
  );

  const OPEN_QUESTION = /^(?:what|why|how|which|who|where|when) (?:is|are|do|does|did|can|should|would)\b.{0,200}[^.!:]$/i;

  const SIGNS = {
    // Hardly ever the person's, wherever it stands.
    surelyReply: new RegExp(
      `\\b${AGREEMENT} ?[!,.—]+ ?(?:Here|Below|I['’]d be|I can help|Voici|Aquí|Hier|Ecco|Aqui)|\\b(?:Great|Excellent) question ?[!.,—]|` +
        "^As an AI language model, I|^(?:Copy code|CopyEdit)$|^Thought for \\d",
      "m",
    ),
    opensReply: opening(
      `${AGREEMENT} ?[!,.—，！。、]`,
      "Here(?:['’]s| is| are) (?:an? |some |your |my (?:answer|re\\w+se|reply|take|suggestion)|how |why |one |a few |several |two |three |four |five |\\d|the (?:updated|revised|corrected|modified|complete))",
      "(?:Great|Good|Excellent) (?:question|idea|choice|catch|point)|You['’]re (?:absolutely |totally )?(?:right|welcome)",
      "I apologi[sz]e|(?:My )?apologies|I['’]m sorry(?:,| for| to hear| that you)|I['’]d be (?:happy|glad)|Happy to help",
      "(?:Hello|Hi)(?: there)?! (?:How|What)|(?:Voici|Aquí tienes|Hier (?:ist|sind) (?:eine?|drei|einige)|Ecco|Aqui est[áã]o?|Вот) |以下[是は]",
    ),
    closesReply: new RegExp(
      "(?:^|[.!] )(?:Let me know if you|Would you like (?:me|to|a|an|more|help)|(?:Do you )?[Ww]ant me to|Shall I|" +
        "(?:I h|H)ope (?:this|that) helps|Feel free to (?:ask|let me|adjust|customi[sz]e|modify|reach)|If you(?:['’]d| would)? (?:like|want), I|" +
        "Is there anything else|Please (?:provide|share) (?:me )?(?:with )?(?:more|your)|(?:Just )?[Tt]ell me (?:your|which)|N['’]hésite)",
      "m",
    ),
    // Explains or advises, as replies do and prompts sometimes do.
    advises: new RegExp(
      "\\b(?:you can|you could|you may|you might|you['’]ll|your|I['’]d (?:suggest|recommend|use)|I (?:suggest|recommend))\\b|" +
        "^(?:This|These|It|In (?:summary|conclusion|short)|Overall|However|Note that|Keep in mind|Remember|Try|To \\w+ )|\\*\\*[^*\\n]{2,60}\\*\\*",
      "i",
    ),
    // A model at work says what it is doing.
    narrates: /\b(?:let me(?! know)|I['’]ll|I will|I need to|now I|I['’]ve (?:added|updated|fixed|created|changed)|the user(?:['’]s| wants| is| has| asked))\b|我来|让我/i,
    speaksOfSelf: new RegExp(
      "\\b(?:I(?: also| just| only| really)? (?:need|want|tried|get|got|keep|run|own|work|teach|live|asked)|I['’]d like|I would like|" +
        "I(?: a|['’])m (?:trying|getting|using|working|writing|building|planning|a (?!(?:large )?language|text|virtual))|I['’]ve (?:tried|got)|" +
        "(?:give|help|show|send|ask|for) me|we (?:have|are|run|use)|" +
        "(?:my|our) (?!(?:answer|reply|response|suggestion|recommendation|advice|apolog|mistake|pick|take|previous|last|knowledge|training|pleasure))[a-z]{2,}|" +
        "je (?:veux|voudrais|cherche)|j['’]ai besoin|ich (?:brauche|möchte|will)|necesito|quiero|preciso de|quero|ho bisogno|vorrei)\\b|" +
        "мне нужн|я хочу|我(?:想|需要)|帮我",
      "i",
    ),
    asks: opening(`(?:(?:please|now|then|also|and),? )?${any(VERBS, "(?:can|could|would|will) you")}${END}`),
    // Things that people tell a model, and that a model doesn't tell people.
    instructs: opening(
      "(?:(?:please|then|also|finally|and),? )?" +
        any(
          "(?:explain|summari[sz]e|translate|rewrite|draft|suggest|act as|you are an?|(?:reply|respond|answer) (?:in|with|only))\\b",
          "(?:return|output|give|show) (?:only|just|the (?:result|answer))|(?:format|structure) the (?:answer|output|response)",
          "keep (?:it|the \\w+) (?:under|to|below) \\d|no more than \\d|(?:it is|it['’]s|you are|you['’]re) done when|if (?:anything|something) is unclear",
          "(?:do not|don['’]t) (?:change|touch|modify|include|add|explain|mention|invent|make up|use any)",
        ),
    ),
    limits: opening(`${any("keep|don['’]t|do not|avoid|no more|only|use|include|return|output|format|ask me|please")}${END}`),
    // Answers something that came just before it.
    followsUp: opening(
      `${any(
        "thanks|thank you|thx|ok(?:ay)?|no|nope|now|hmm+|actually|wait|still|instead|what about|how about|and (?:what|how|if|in|for)",
        "that['’]?s? (?:is |did |does )?(?:not|too|wrong|didn|doesn|still)|too (?:long|short|formal)|make (?:it|them|that) \\w+er|shorter|longer",
        "merci|danke|gracias|obrigad[oa]|grazie|спасибо|maintenant|jetzt|ahora|agora|теперь",
      )}${END}|谢谢|ありがとう`,
    ),
    headsPromptPart: opening(
      `${any(
        "context|background|goals?|objective|task|role|requirements|constraints|rules|instructions|audience|tone|style|length",
        "(?:output )?format|acceptance criteria|done when|steps to reproduce|expected(?: \\w+)?|actual(?: \\w+)?|what i tried",
      )}[*_]{0,2}(?: ?:|$)`,
    ),
    pointsAhead: /\b(?:this|these|following|below)\b/i,
    namesDialogue: /\b(?:dialog(?:ue)?|conversation|chat|transcript|exchange|example|log|script)s?\b/i,
  };

  // Only a passage's ends are read, so that a long one costs no more than a short one.
  const ends = (text) => (text.length > 1200 ? `${text.slice(0, 800)} … ${text.slice(-400)}` : text);
  const voice = Object.fromEntries(Object.entries(SIGNS).map(([name, sign]) => [name, (text) => sign.test(ends(text))]));

  voice.isQuestion = (text) => /[?？]["')\s]*$/.test(text.slice(-20)) || OPEN_QUESTION.test(text);
  voice.isRequest = (text) => voice.asks(text) || voice.isQuestion(text);
  voice.soundsLikeReply = (text) => voice.surelyReply(text) || voice.opensReply(text) || voice.closesReply(text);
  // A title names a subject. A prompt says something.
  voice.isSentence = (line) =>
    /[.?!:。？！：]$/.test(line) && (voice.isRequest(line) || voice.speaksOfSelf(line) || line.split(" ").length > 2);

  Readers.voice = voice;
}
