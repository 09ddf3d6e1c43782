"use strict";
// LibreChat's JSON export: messages in a flat list or nested under `children`, with or without their other branches.
{
  const { blocks, list, string } = Readers;
  const ORIGIN = Readers.origin("librechat", "LibreChat", "chat", { isChatApp: true });

  const roots = (record) => record.messagesTree ?? record.messages;

  function currentMessages(record) {
    const messages = [...roots(record)];
    const parents = new Map();
    for (const message of messages) {
      for (const child of list(message.children)) {
        parents.set(child, message);
        messages.push(child);
      }
    }
    const byId = new Map(
      messages.filter((message) => message.messageId).map((message) => [message.messageId, message]),
    );
    const parentOf = (message) => parents.get(message) ?? byId.get(message.parentMessageId);
    if (!messages.some(parentOf)) return messages;
    return Readers.branch(
      Readers.newestLeaf(messages, parentOf, (message) => Date.parse(message.createdAt)),
      parentOf,
    );
  }

  function words({ text, content }) {
    const parts = blocks(content).filter((part) => part.type === "text");
    return parts.map((part) => string(part.text?.value ?? part.text)).join("\n") || string(text);
  }

  Readers.jsonFormats.push({
    recognises: (record) => typeof list(roots(record))[0]?.isCreatedByUser === "boolean",
    start: Readers.eachRecord(ORIGIN, (record, conversation, output) => {
      const messages = currentMessages(record);
      conversation.id = record.conversationId;
      conversation.startedAt = roots(record)[0]?.createdAt;
      for (const message of messages) {
        const hasError = message.error || blocks(message.content).some((part) => part.type === "error");
        if (message.isCreatedByUser === true)
          conversation.prompt(words(message), { hasAttachment: list(message.files).length > 0 });
        else if (message.isCreatedByUser === false) conversation.reply({ prose: words(message), hasError });
        else output.skip("unknownRecord");
      }
    }),
  });
}
