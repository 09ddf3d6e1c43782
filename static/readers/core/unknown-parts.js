"use strict";
// Parts of the person's message that are of a kind that no reader knows. Any words in them might have been typed.
{
  const UNKNOWN_PART = Readers.held("It is stored in a way that Rubric doesn't know, so it may not be something typed.");
  const KNOWN = /^(?:(?:input_|output_)?text|\w*tool[_-](?:result|use)|(?:input_|local_)?(?:image|image_url|audio|file|document))$/;

  const wordsIn = (part) => [part.text, part.content, part.transcript].map(Readers.string).find(Boolean) ?? "";

  // Call it before reporting the prompt itself, so that the reply stays with that.
  Readers.holdUnknownParts = (conversation, content) => {
    const unknown = Readers.blocks(content).filter((part) => !KNOWN.test(Readers.string(part.type)));
    const text = unknown.map(wordsIn).filter(Boolean).join("\n\n");
    if (text) conversation.prompt(text, { doubt: UNKNOWN_PART });
  };
}
