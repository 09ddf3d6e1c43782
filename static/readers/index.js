"use strict";
// The transcript readers: plain scripts that run unchanged in a Web Worker and in QuickJS.
// They use the language alone (no DOM, TextDecoder or URL). A host loads this file, then `scripts` in order.

const Readers = {
  scripts: [
    "core/messages.js",
    "core/text.js",
    "core/written-time.js",
    "core/sha256.js",
    "core/tool-text.js",
    "core/conversation.js",
    "core/json-records.js",
    "core/record-reader.js",
    "pasted/speakers.js",
    "core/labelled-text.js",
    "pasted/voice.js",
    "pasted/furniture.js",
    "pasted/passages.js",
    "pasted/one-prompt.js",
    "pasted/blocks.js",
    "pasted/chat-labels.js",
    "pasted/reading.js",
    "core/sections.js",
    "core/file-reader.js",
    "core/choose.js",
    "core/upload.js",
    "core/without-preview.js",
    "core/copies.js",
    // Where two formats claim the same input, the earlier one reads it.
    "formats/unsupported.js",
    "formats/chatgpt.js",
    "formats/claude-ai.js",
    "formats/claude-code.js",
    "formats/codex.js",
    "formats/gemini-cli.js",
    "formats/gemini-takeout.js",
    "formats/cursor-agent.js",
    "formats/cursor-markdown.js",
    "formats/specstory.js",
    "formats/copilot.js",
    "formats/aider.js",
    "formats/cline.js",
    "formats/opencode.js",
    "formats/open-webui.js",
    "formats/librechat.js",
    "formats/sharegpt.js",
    "formats/claude-code-text.js",
    "formats/browser-exporters.js",
    "formats/messages.js",
    "formats/rubric.js",
    "formats/claude-page.js",
    "formats/labelled-chat.js",
    "formats/single-prompt.js",
  ],

  // {recognises(record), start(output, file)}. start returns {read(record), skip?(cause), endList?(), finish?()}.
  jsonFormats: [],
  // {find(text, file), read(text, output, file)}. find gives the offset of the format's first sign, or -1.
  textFormats: [],
  // The name that people see, by a session's source.
  toolNames: new Map(),

  limits: {
    turns: 5000,
    sessionMegabytes: 10,
    textMegabytes: 32,
    recordMegabytes: 256,
    jsonDepth: 1000,
    zipGigabytes: 8,
    zipRatio: 200,
    zipRatioFromMegabytes: 64,
    zipDepth: 2,
  },
  MEGABYTE: 1024 * 1024,

  // Thrown to give up on a file. The message is shown, so it never quotes the file.
  Unreadable: class extends Error {},
};
