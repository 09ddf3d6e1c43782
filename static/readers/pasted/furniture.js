"use strict";
// The words of a chat page itself, which come along when it is selected and copied.
{
  const { BRANDS } = Readers.speakers;
  const line = (...lists) => new RegExp(`^(?:${lists.join("|")})$`, "i");

  const COPY_CODE =
    "Copy code|CopyEdit|Copier le code|Code kopieren|Copiar (?:el )?código|Copia (?:il )?codice|Code kopiëren|Skopiuj kod|" +
    "Копировать код|Kodu kopyala|Salin kode|复制代码|複製程式碼|コードをコピーする|코드 복사";
  const CODE_BUTTON = new RegExp(`^(?:[a-z+#]{1,12}\\n{1,2})?(?:${COPY_CODE}|Copy\\nEdit)[ \\t]*(?:\\n|$)`, "gm");
  const BUTTON = line(
    "Copy|Copied|Edit|Edit message|Retry|Share|Show (?:more|less|thinking)|Thought for \\d.{1,20}|Read aloud|\\d{1,2} ?/ ?\\d{1,2}|(?:No file chosen)+",
    "Uploaded (?:an )?image|Ask anything|Copier|Modifier|Réessayer|Afficher plus|Kopieren|Bearbeiten|Mehr anzeigen|Copiar|Editar",
    "Mostrar m[áa]i?s|Copia|Modifica|Копировать|Редактировать|复制|编辑|コピー|編集|복사|편집",
  );
  const ABOVE_REPLY = /^(?:(?:ChatGPT|Memory updated|Show thinking|Thought for .{1,30})(?:\n+|$)){1,5}/i;
  // "ChatGPT can make mistakes", in whichever language.
  const FOOTER = new RegExp(
    `^(?:O )?(?:${BRANDS})[^\\n]{0,40}?(?:can make mistakes|des erreurs|se tromper|Fehler machen|cometer erro|commettere errori|` +
      "fouten maken|popełniać błędy|допускать ошибки|ошибаться|hata yapabilir|membuat kesalahan|mắc lỗi|犯错|出错|出錯|" +
      "必ずしも正しい|間違えることが|실수를 할 수)[^\\n]{0,200}$",
    "gim",
  );
  const LONGEST_BELOW_FOOTER = 300;
  // Chats' titles follow these.
  const SIDEBAR = line(
    "Chat history|New chat|Search chats|Explore GPTs|Your chats|Chats|Recents?|Today|Yesterday|Previous \\d+ days",
    "Historique (?:de|des) chats?|Nouveau chat|Nouvelle discussion|Aujourd['’]hui|Chat-?verlauf|Neuer Chat|Heute",
    "Historial del? chats?|Nuevo chat|Hoy|Histórico d[eo] chats?|Novo chat|Hoje|Cronologia (?:delle )?chat|Nuova chat",
    "История чат(?:а|ов)|Новый чат|历史聊天记录|新聊天|チャット履歴|新しいチャット|채팅 기록|새 채팅",
  );
  // The conversation follows these.
  const PAGE_TOP = line(
    "Skip to content|Open sidebar|Share|Upgrade(?: plan)?|Get Plus|Passer au contenu|Aller au contenu|Zum Inhalt springen",
    "Saltar al contenido|Ir al contenido|Pular para o conteúdo|Vai al contenuto|Перейти к содержимому|跳至内容|コンテンツへスキップ",
    "(?:Conversation with|Conversation avec|Unterhaltung mit|Conversación con|Conversa com o) Gemini|Partager|Teilen|Compartir",
    `(?:${BRANDS})(?: \\d[\\w. ]{0,14})?`,
  );

  function withoutFooter(text) {
    FOOTER.lastIndex = Math.max(1, text.length - LONGEST_BELOW_FOOTER - 250);
    return text.slice(0, FOOTER.exec(text)?.index).trimEnd();
  }

  // A message that is nothing but a button's word, such as "Edit", was typed.
  function withoutButtons(text) {
    const lines = text.replace(CODE_BUTTON, "").split("\n");
    const isOwn = (each) => each.trim() !== "" && !BUTTON.test(each.trim());
    const first = lines.findIndex(isOwn);
    return first < 0 ? text : lines.slice(first, lines.findLastIndex(isOwn) + 1).join("\n");
  }

  // Splits what stands above the first message into {above, rest, isSure}. Nothing marks the end of a sidebar's
  // titles, so there the message is taken to start at the first line that says something.
  function belowHeader(text) {
    const lines = text.split("\n");
    const isHeader = (each) => SIDEBAR.test(each.trim()) || PAGE_TOP.test(each.trim());
    const firstSentence = lines.findIndex((each) => each.length > 60 || Readers.voice.isSentence(each.trim()));
    const head = lines.slice(0, firstSentence < 0 ? undefined : firstSentence);
    // One such word further down may be the person's own.
    if (!isHeader(lines[0]) && head.filter(isHeader).length < 2) return { above: "", rest: text, isSure: true };
    const last = head.findLastIndex(isHeader);
    const isInSidebar = SIDEBAR.test(lines[last].trim());
    const lastWritten = lines.findLastIndex((each) => each.trim());
    const cut = isInSidebar ? Math.max(last + 1, firstSentence < 0 ? lastWritten : firstSentence) : last + 1;
    const rest = lines.slice(cut).join("\n").trim();
    // A title can be a sentence too, but then it isn't the only line.
    const isSure = !isInSidebar || (firstSentence >= 0 && !rest.includes("\n"));
    return { above: lines.slice(0, cut).join("\n").trim(), rest, isSure };
  }

  Readers.furniture = {
    belowHeader,
    withoutButtons,
    withoutFooter,
    withoutReplyHeader: (text) => text.replace(ABOVE_REPLY, ""),
    // Copying a page loses the fences, but keeps the button on each code block.
    hasCodeButton: (text) => text.search(CODE_BUTTON) >= 0,
  };
}
