"use strict";
// Which words of a Codex message were typed. The desktop app and the editor extension put context before the request.
{
  const { list, parsed, string } = Readers;
  const GENERATED = new RegExp(
    "^(?:# AGENTS\\.md instructions|Another language model started to solve this problem|" +
      "You were originally given instructions from a user|PLEASE IMPLEMENT THIS PLAN:|Implement the plan\\.$|" +
      "A previous agent produced the plan below|Generate a file named AGENTS\\.md that serves as|" +
      "Automation: .{0,200}\\nAutomation ID:|Warning: (?:apply_patch was requested|The maximum number of)|" +
      "The (?:next|attached) image (?:is untrusted|shows .{1,200} Comment \\d)|</?image\\b[^>]*>$)",
  );
  const REQUEST_HEADING = /^#{1,3} (?:My|User(?:'s)?) request( for [\w ]{1,30})?:/gm;
  const CONTEXT_HEADING = new RegExp(
    "^# (?:Files (?:mentioned|pasted) by the user|Context from my IDE setup|Response annotations|" +
      "(?:Diff|Browser) comments|Selected text|In app browser|Chrome tabs):",
  );
  const COMMENT_HEADING = /^## (?:User )?Comment \d+$/m;
  const withoutInjections = Readers.elementRemover(
    "environment_context|user_instructions|turn_aborted|recommended_plugins|user_shell_command|user_action|" +
      "subagent_notification|skill|codex_internal_context|goal_context|heartbeat|hook_prompt|in-app-browser-context|" +
      "external_codex_apps_[a-z_]{1,30}",
  );

  // The value of the JSON inside an element.
  function jsonIn(text, name) {
    const [from, to] = [text.indexOf(`<${name}>`), text.lastIndexOf(`</${name}>`)];
    return from >= 0 && to > from ? parsed(text.slice(from + name.length + 2, to)) : undefined;
  }

  // What the person noted on a passage of a reply, a diff or a page.
  function commentsIn(context) {
    const notes = list(jsonIn(context, "response-annotations")).map((each) => string(each?.annotation));
    const entries = /^# (?:Diff|Browser) comments:/m.test(context) ? context.split(COMMENT_HEADING).slice(1) : [];
    const comments = entries.map((entry) => entry.split(/\n#{1,2} /, 1)[0].split("\nComment:\n").slice(1).at(-1) ?? "");
    return [...notes, ...comments];
  }

  function typedPart(block) {
    const text = (block.includes("<") ? withoutInjections(block) : block).trim();
    if (GENERATED.test(text.slice(0, 300))) return "";
    // The last one, since a selection above it may quote an earlier request.
    const heading = text.includes(" request") ? Array.from(text.matchAll(REQUEST_HEADING)).at(-1) : undefined;
    const hasRequest = heading && (heading[1] || /^[#<]/.test(text));
    if (!hasRequest && !CONTEXT_HEADING.test(text)) return text;
    const request = hasRequest ? text.slice(heading.index + heading[0].length).trim() : "";
    const parts = [...commentsIn(hasRequest ? text.slice(0, heading.index) : text), GENERATED.test(request) ? "" : request];
    return parts.map((part) => part.trim()).filter(Boolean).join("\n\n");
  }

  // [{question, answer}] if the text is the form in which the app sends answers to the model's questions.
  function answersIn(text) {
    const name = "send_user_message_question_reply";
    const answers = text.startsWith(`<${name}>`) && text.endsWith(`</${name}>`) && jsonIn(text, name);
    return answers && [answers].flat().every((each) => each?.answer !== undefined) ? [answers].flat() : null;
  }

  Readers.codex = { typedPart, answersIn };
}
