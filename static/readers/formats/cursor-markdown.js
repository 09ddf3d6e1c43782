"use strict";
// Cursor's exported chat. Its only date is that of the export, so the session has none.
{
  const { bySigns, cursor, withoutClosingRule } = Readers;
  const LABEL = Readers.labelLine("\\*\\*", "User", "Cursor", "\\*\\*");
  const SIGNS = [bySigns(/^_Exported on .{0,80} from Cursor/m), Readers.byLabels(LABEL)];

  function read(text, output) {
    const conversation = new Readers.Conversation(cursor.ORIGIN);
    const sections = Readers.sections(text, LABEL, { isRuled: true });
    Readers.readHead(text, sections, conversation);
    for (const { isPerson, body, doubt } of sections) {
      const stored = withoutClosingRule(body);
      if (isPerson) conversation.prompt(cursor.typedPart(stored), { stored, doubt });
      else conversation.reply({ prose: stored });
    }
    output.add(conversation.finish());
  }

  for (const find of SIGNS) Readers.textFormats.push({ find, read });
}
