"use strict";
// Finds the lines that may name a speaker, in any of the main languages and however they are decorated.
{
  const any = (...lists) => `(?:${lists.join("|")})`;
  const BRANDS = "ChatGPT|GPT(?:-?\\d[\\w.]{0,5})?|Claude|Gemini|Copilot|Grok|DeepSeek|Perplexity";
  const VERSION = "(?:[ -](?:\\d[\\w.]{0,5}|Sonnet|Opus|Haiku|Pro|Flash|mini)){0,3}";
  const ASSISTANTS = any(
    any(BRANDS) + VERSION,
    "AI Assistant|Assistant|AI|Chatbot|Bot|IA|KI|Assistente?|Asistente?|Asystent|Asistan|Ассистент|Асистент|ИИ",
    "助手|助理|アシスタント|어시스턴트|المساعد|सहायक|Trợ lý",
  );
  const PEOPLE = any(
    "User|Human|You|Me|Utilisateur|Vous|Moi|Benutzer|Nutzer|Du|Ich|Usu[aá]rio|Tú|Yo|Você|Utente|Gebruiker|Jij",
    "Użytkownik|Kullanıcı|Siz|Pengguna|Anda|Bạn|Пользователь|Користувач|Вы|Ви|Я|用户|用戶|使用者|你|我",
    "ユーザー|あなた|사용자|나|المستخدم|أنت|आप",
  );
  // What chat pages write above each message for screen readers.
  const YOU_SAID = any(
    "You said|Vous avez dit|Tu as dit|Du hast gesagt|Du sagtest|Sie haben gesagt|Sie sagten|(?:Tú )?dijiste|Has dicho",
    "Você disse|Disseste|(?:Tu )?hai detto|(?:Jij|Je|U) zei|Du sa(?:de|gde)?|Powiedział[ae]ś(?:\\(-aś\\))?|Twoja wypowiedź",
    "Вы сказали|Ваш запрос|Ви сказали|(?:Siz )?(?:şunu )?dediniz|Siz söylediniz|Anda (?:berkata|bilang|mengatakan)|Bạn đã nói",
    "[你您] ?[说說]了?|あなたの(?:プロンプト|発言|入力)|나의 말|내가 한 말|말씀하신 내용|(?:أنت |لقد )?قلت|आपने कहा|คุณพูดว่า",
  );
  const SAID = any(
    "said|responded|replied|a dit|a répondu|hat gesagt|hat geantwortet|sagte|antwortete|dijo|ha dicho|respondió",
    "ha respondido|disse|respondeu|ha detto|ha risposto|zei|sa(?:de|gde)?|powiedział|сказал|ответил|сказав|(?:şunu )?dedi",
    "söyledi|berkata|bilang|mengatakan|merespons|đã nói|[说說]了?|回[复覆答]了?|の(?:回答|発言|返答|応答)|의 (?:말|응답|답변)",
    "답변|قال|ने कहा|ने जवाब दिया|พูดว่า",
  );
  const MODEL_SAID = any(`(?:O )?${ASSISTANTS} ?${SAID}`, `(?:قال|Ответ) ${ASSISTANTS}`);
  // A custom GPT goes by its own name, which counts only with a colon and alone on its line.
  const CUSTOM_SAID = `(?=[^\\n:：]{4,60}[:：][*_ ]{0,4}$)[^\\n:]{1,40}? ?${SAID}(?= ?[:：])`;

  // Marks, brackets, bullets and emoji, but not the quotes and braces of code.
  const ORNAMENT = "[ \\t#*_>[\\]()<=|~+\\-\\u00b7\\u2010-\\u2017\\u2022\\u2190-\\u2bff\\u3010\\u3011\\ud800-\\udfff\\ufe0f\\u200d]";
  const LEAD = `${ORNAMENT}{0,14}(?:\\d[\\d:./,T -]{0,24}(?:[AP]M|Z)?${ORNAMENT}{1,6})?`;
  const MARKS = "[*_]{0,3}";
  const DETAILS = `${MARKS}(?: ?\\([^()\\n]{0,80}\\)| ?\\[[^\\]\\n]{0,60}\\]| #?\\d{1,4})?${MARKS}`;
  const WHEN = "(?: [·•|—–@-] (?=[^\\n]{0,50}\\d)[^\\n]{1,70}|,? (?:at )?\\d[\\d:./, APM-]{3,30})";
  const ENDING = any(
    `[\\]>】]?${MARKS} ?([:：])(?:[*_]{1,3}(?=\\s|$))?`,
    `${WHEN}?${ORNAMENT}{0,12}$`,
    `[\\]>】]${MARKS}(?= )`,
  );
  const NAME = any(`(${YOU_SAID})`, `(${MODEL_SAID})`, `(${PEOPLE})`, `(${ASSISTANTS}|Model)`, `(${CUSTOM_SAID})`);
  // The two looks ahead spare most lines the long list of names.
  const LABEL = new RegExp(`^(?=.)(${LEAD})(?!${ORNAMENT}|\\d)${NAME}${DETAILS}${ENDING}`, "gim");

  // What the labels of one chat have in common. Heading levels, emoji and times vary from label to label.
  const styleOf = (lead, colon) =>
    (/^(?: {4}|\t)/.test(lead) ? " " : "") + lead.replace(/#+/, "#").replace(/[^#*_>[<=+•-]/g, "") + (colon ? ":" : "");

  // [{start, end, name, style, isPerson, isFromPage, isCustom, isAlone, hasColon}]
  function find(text) {
    const restOfLine = /[ \t]*(?:\n|$)/y;
    return Array.from(text.matchAll(LABEL), (match) => {
      const [whole, lead, youSaid, modelSaid, person, model, custom, colon] = match;
      const end = (restOfLine.lastIndex = match.index + whole.length);
      return {
        start: match.index,
        end,
        name: (youSaid ?? modelSaid ?? person ?? model ?? custom).toLowerCase(),
        style: styleOf(lead, colon),
        isPerson: Boolean(youSaid ?? person),
        isFromPage: !(person ?? model),
        isCustom: Boolean(custom),
        isAlone: restOfLine.test(text),
        hasColon: Boolean(colon),
      };
    });
  }

  const OTHER_LETTERS = "\\u00c0-\\u1fff\\u3040-\\ud7ff";
  // A line that names a model as the speaker, in any layout or language: "**Cursor**", "ChatGPT a dit :".
  const SPEAKER = `[^\\w\\n${OTHER_LETTERS}]{0,8}_?(?:${ASSISTANTS}|Cursor|Codex)`;
  const REPLY_SIGN = new RegExp(
    `^${SPEAKER}(?:[*_\\]>]{0,3} ?[:：]|[*_\\]> ]{0,4}$| ?${SAID} ?[:：])|\\n${SPEAKER} [^\\n:]{1,24}[:：][*_ ]{0,3}$`,
    "im",
  );

  Readers.speakers = { find, BRANDS, ASSISTANTS, PEOPLE, SAID, YOU_SAID, MODEL_SAID, REPLY_SIGN };
}
