"use strict";
// ShareGPT: conversations of {from, value} items, or one bare list of such items.
{
  const { list, string } = Readers;
  const ORIGIN = Readers.origin("sharegpt", "ShareGPT", "chat");
  const PEOPLE = ["human", "user"];
  const MODELS = ["gpt", "chatgpt", "assistant", "bing", "bard", "model"];
  const UNSEEN = ["system", "function_call", "observation", "tool", "function"];

  const isItem = (item) => [...PEOPLE, ...MODELS, "system"].includes(item?.from) && typeof item.value === "string";
  const itemsIn = (record) => [record, record.conversations, record.items].find((items) => list(items).some(isItem));

  function readItems(items, id, output) {
    // Data sets number their rows, so an id alone would come again in the next file.
    const firstPrompt = items.find((item) => item?.from !== "system")?.value;
    const conversation = new Readers.Conversation(ORIGIN, {
      id: id == null ? undefined : `sharegpt ${id} ${string(firstPrompt)}`,
    });
    for (const item of items) {
      const [from, value] = [string(item?.from).toLowerCase(), Readers.texts(item?.value).join("\n")];
      const text = value.replace(/^<image>\n?|\n<image>$/g, "");
      if (PEOPLE.includes(from)) Readers.holdUnknownParts(conversation, item.value ?? { ...item, type: "" });
      if (PEOPLE.includes(from)) conversation.prompt(text, { hasAttachment: text !== value });
      else if (MODELS.includes(from)) conversation.reply({ prose: value });
      else if (!UNSEEN.includes(from)) Readers.unknownRecord({ text: value || item }, output, conversation);
    }
    output.add(conversation.finish());
  }

  Readers.jsonFormats.push({
    recognises: (record) => Boolean(itemsIn(record)),
    start: Readers.wholeRecords((record, output) =>
      readItems(itemsIn(record) ?? record.conversations, record.id, output),
    ),
  });

  Readers.jsonFormats.push({
    recognises: isItem,
    start(output) {
      const items = [];
      return { read: (item) => items.push(item), finish: () => readItems(items, undefined, output) };
    },
  });
}
