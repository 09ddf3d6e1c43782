"use strict";
// Judges a record that no reader knows by its shape: a count of tokens is passed over, and words are never.
{
  const { isBlank, isObject, string } = Readers;
  const UNKNOWN = "It is in a record of a kind that Rubric doesn't know.";
  const PROMPT_FIELD =
    /^(?:.*_)?(?:text|content|message|prompt|input|query|body|answer|feedback|objective|parts)s?$|[a-z](?:Text|Prompt|Message|Input)$/;
  const LABEL_FIELD =
    /(?:type|kind|name|title|label|path|dir|directory|cwd|file|branch|model|version|status|reason|error|time|timestamp|date|slug)s?$/i;
  const PERSON = /user|human|prompt|steer/i;
  const NOT_A_PERSON = /^(?:assistant|model|system|developer|tool)$/;
  const MACHINES_WORK = new RegExp(
    "agent|assistant|developer|system|model|reason|tool|call|exec|command|patch|diff|file|search|browser|mcp|hook|skill|api_|" +
      "token|error|warn|info|plan|review|compact|condense|context|check|progress|complet|abort|session|setting|permission",
    "i",
  );
  const SEVERAL_WORDS = /\S\s+\S+\s+\S|[^\0-\u024f]/;
  const DEEPEST = 6;

  function collect(value, field, depth, found) {
    if (typeof value === "string") {
      const isText = PROMPT_FIELD.test(field) || (!LABEL_FIELD.test(field) && SEVERAL_WORDS.test(value.slice(0, 200)));
      if (isText && !isBlank(value)) found.push(value);
    } else if (depth < DEEPEST && Array.isArray(value)) {
      for (const item of value) collect(item, field, depth + 1, found);
    } else if (depth < DEEPEST && isObject(value) && !NOT_A_PERSON.test(string(value.role))) {
      for (const key in value) collect(value[key], key, depth + 1, found);
    }
    return found;
  }

  // The text in a record that a person could have typed, or "".
  Readers.wordsIn = (record) => collect(record, "", 0, []).join("\n\n");

  // Counts the record if it might hold a prompt. Given a conversation, its text can be brought back there.
  Readers.unknownRecord = (record, output, conversation) => {
    const text = Readers.wordsIn(record);
    if (text || PERSON.test(`${string(record?.type)} ${string(record?.role)}`)) output.skip("unknownRecord");
    conversation?.leaveOut(text, UNKNOWN);
  };

  // A log has dozens of kinds of event that nobody types, so a new one is no cause for a warning. Its words are still
  // counted, unless its name says that they are the model's or the tool's.
  Readers.otherEvent = (name, event, conversation) => {
    if (!MACHINES_WORK.test(name)) conversation.leaveOut(Readers.wordsIn(event), UNKNOWN);
  };
}
