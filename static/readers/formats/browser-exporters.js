"use strict";
// Markdown saved by browser extensions. Where it links to its chat, it gets the id that the tool's own export has.
{
  const { bySigns } = Readers;
  const { held } = Readers;
  const LINK =
    /https:\/\/(chatgpt\.com|chat\.openai\.com|claude\.ai|gemini\.google\.com)\/(?:[\w-]{1,80}\/){0,3}?(?:c|chat|app)\/([\w-]{8,80})/;
  const SOURCES = { chatgpt: "chatgpt", openai: "chatgpt", claude: "claude-ai", gemini: "gemini" };
  const TIME_LINE =
    /^(?:<time datetime="([^"\n]{1,40})".{0,200}<\/time>|\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?,? .{0,4}\d\d?[:.]\d\d[:.]\d\d(?: ?[AP]M)?) *(?:\n|$)/i;
  const ATTACHMENT = /^(?:!\[[^\]\n]{0,200}\]\(\S*\) *|- 📎 .*)$/gm;
  const FOOTER =
    /\n--- *\nPowered by \[[\w ]{1,30} Exporter\]\(\S{1,80}\)$|\n_{3} *\n#{1,6} \[top\]\(#table-of-contents\)$/;
  const UNANSWERED = held("No reply label follows it, so it may be a heading in the reply before.");
  const UNTIMED = held("Unlike your other prompts it has no time, so it may be a heading in the reply before.");
  const withoutThinking = Readers.elementRemover("details");

  function begin(head, hint) {
    const [, host = hint, id] = LINK.exec(head) ?? [];
    const source = SOURCES[/chatgpt|openai|claude|gemini/i.exec(host)?.[0].toLowerCase()] ?? "pasted-text";
    const created = /^(?:\*\*Created:\*\*|create_time:) (.{1,40})/m.exec(head)?.[1];
    const startedAt = Readers.writtenTime(created, { isMonthFirst: true });
    return new Readers.Conversation({ source, kind: "chat", isChatApp: true }, { id, startedAt });
  }

  function readPrompt(body, conversation, doubt) {
    const text = body.replace(ATTACHMENT, "");
    conversation.prompt(text.replace(/^\[audio\] /gm, ""), { hasAttachment: text !== body, doubt });
  }

  const readLabelled = (pattern) => (text, output) => {
    const sections = Readers.sections(text, pattern);
    const hint = sections.find((section) => !section.isPerson)?.label + text.slice(-100).match(/Powered by \[\w+/);
    const conversation = begin(text.slice(0, sections[0]?.start), hint);
    const hasTimes = TIME_LINE.test(sections[0]?.body);
    sections.forEach(({ label, body: whole, isPerson, doubt }, index) => {
      const time = TIME_LINE.exec(whole);
      const body = whole.slice(time?.[0].length).replace(FOOTER, "").trim();
      conversation.startedAt ??= time?.[1];
      if (!isPerson) return conversation.reply({ prose: label.includes("Plugin") ? "" : withoutThinking(body) });
      const mayBeHeading = sections[index - 1]?.isPerson === false && sections[index + 1]?.isPerson !== false;
      readPrompt(
        body,
        conversation,
        doubt ?? (hasTimes ? (time ? undefined : UNTIMED) : mayBeHeading ? UNANSWERED : undefined),
      );
    });
    output.add(conversation.finish());
  };

  // The prompt is a quote under a numbered heading, with its punctuation escaped. The reply has no label.
  function readNumbered(text, output) {
    const sections = Readers.sections(text, /^#{2,3} (chat-\d+)[ \t]*$/gm);
    const conversation = begin(text.slice(0, sections[0].start), "");
    let number = 0;
    for (const { label, body } of sections) {
      const isNext = Number(/\d+/.exec(label)) > number && body.startsWith(">");
      const quoteEnd = isNext ? `${body}\n\n`.search(/\n(?!>)/) : 0;
      if (isNext) {
        number = Number(/\d+/.exec(label));
        readPrompt(
          body
            .slice(0, quoteEnd)
            .replace(/^> ?/gm, "")
            .replace(/\\([!-/:-@[-`{-~])/g, "$1"),
          conversation,
        );
      }
      const prose = body.slice(quoteEnd).replace(FOOTER, "");
      if (prose.trim()) conversation.reply({ prose });
    }
    output.add(conversation.finish());
  }

  Readers.textFormats.push(
    // pionxzh/chatgpt-exporter
    {
      find: bySigns(/^#### You: *$/m, /^#### (?:ChatGPT|Plugin)\b/m),
      read: readLabelled(/^#### (?:(You)|ChatGPT|Plugin[^\n]{0,100}|[Aa]ssistant|system|tool):[ \t]*$/gm),
    },
    // chatgptexporter.com and its siblings. The header's "User" line is a name and an email address.
    {
      find: bySigns(
        /^\*\*User:\*\* .*\n\s{0,9}(?:\*\*(?:Created|Updated|Exported|Link):|## Prompt:)|^## Prompt: *$/m,
        /^## Prompt: *$/m,
        /^## Response: *$/m,
      ),
      read: readLabelled(/^## (?:(Prompt)|Response):[ \t]*$/gm),
    },
    // ryanschiang/chatgpt-export and claude-export
    {
      find: bySigns(/^_Prompt_:/m, /^_(?:ChatGPT|Claude)_:/m),
      read: readLabelled(/^_(?:(Prompt)|ChatGPT|Claude)_:/gm),
    },
    // revivalstack/ai-chat-exporter
    { find: bySigns(/^#{2,3} chat-\d+[ \t]*\n\s{0,9}>/m), read: readNumbered },
  );
}
