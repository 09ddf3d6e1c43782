"use strict";
// Cursor's exported chat. Its only date is that of the export, so the session has none.
{
  const { bySigns, cursor, withoutClosingRule } = Readers;
  const LABEL = /^\*\*(?:(User)|Cursor)\*\*[ \t]*$/gm;
  const SIGNS = [bySigns(/^_Exported on .{0,80} from Cursor/m), bySigns(/^\*\*User\*\* *$/m, /^\*\*Cursor\*\* *$/m)];
  const NO_RULE = Readers.held("Its label has no rule above it, so it may be part of a reply.");

  function read(text, output) {
    const conversation = new Readers.Conversation(cursor.ORIGIN);
    Readers.sections(text, LABEL).forEach(({ isPerson, body, doubt }, index, sections) => {
      if (!isPerson) return conversation.reply({ prose: withoutClosingRule(body) });
      const typed = cursor.typedPart(withoutClosingRule(body));
      const hasRule = index === 0 || sections[index - 1].body.endsWith("---");
      conversation.prompt(typed, { doubt: doubt ?? (hasRule ? undefined : NO_RULE) });
    });
    output.add(conversation.finish());
  }

  for (const find of SIGNS) Readers.textFormats.push({ find, read });
}
