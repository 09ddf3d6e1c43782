"use strict";
// Finds the elements in a prompt that a tool may have added. Tools change monthly, so this goes by shape, not by name:
// an element is a tool's unless something shows that a person wrote it.
{
  const words = (text) => new Set(text.split(" "));
  // HTML, SVG, forum markup and the XML of build files.
  const MARKUP = words(
    "a array article aside b base blockquote body br build button canvas circle configuration dd defs " +
      "dependencies dependency details dict div dl dt em fieldset figure footer form g h1 h2 h3 h4 h5 h6 head " +
      "header hr html i iframe img input kbd key label legend li line link main manifest meta nav noscript ol " +
      "option p path plugin plugins polygon pre project properties quote rect script section select small span " +
      "string strong style sub sup svg table tbody td template textarea tfoot th thead title tr u ul url video",
  );
  const PROMPT_SECTIONS = words(
    "acceptance_criteria audience background code constraints context criteria data diff doc document documents " +
      "draft email error error_log error_message errors essay example examples format formatting goal goals instruction " +
      "instructions log logs objective output output_format persona problem prompt query question questions " +
      "requirements role rules schema snippet source_code spec stack_trace steps style_guide success_criteria task tasks " +
      "text tone traceback",
  );
  const TOOL_WORD =
    /system|remind|notif|notice|hook|tool(?!bar|tip)|agent|message|event|context|instruct|heartbeat|session|ide_/i;
  const ORIGIN_ATTRIBUTE = /\s(?:source|from|origin|sender)=/;
  const JSX = /=\{|\sclassName=|\/>|<(?:div|span|p|a|li|h\d|button|input)[\s>]|\{[\w.]{1,60}\}/;
  const TAG = /<(\/?)([A-Za-z_\u00c0-\ud7ff][\w:.\u00c0-\ud7ff-]{0,80})(?=[\s/>])/y;
  const NO_ATTRIBUTES = /^<\S+\s+(?![\w:-]+=|\/?>)/;
  const TALKED_ABOUT =
    /^(?:[,.?!;:)'"`]|'s| (?:is|are|was|has|does|should|can|tags?|elements?|and|or|in|to|with|keeps|\w+n't)\b)/;
  const REQUEST =
    /\b(?:I|my|please|fix|explain|convert|parse|validate|translate|summari[sz]e|rewrite|why|what|how|xml|html|jsx)\b/i;
  const MOST_TAGS = 20000;
  const NEARBY = 200;

  // The opening tags in order, as {name, start, headEnd, end?, children}. Gives null if there are too many to judge.
  function tagsIn(text) {
    const tags = [];
    const open = new Map();
    const lastClosed = new Map();
    let headEnd = 0;
    for (let start = text.indexOf("<"); start >= 0; start = text.indexOf("<", start + 1)) {
      TAG.lastIndex = start;
      const match = TAG.exec(text);
      if (!match) continue;
      if (headEnd <= start) headEnd = text.indexOf(">", start) + 1 || text.length;
      const name = match[2];
      if (match[1]) {
        // What is wrapped may itself hold the closing tag, so a spare one lengthens the element.
        const tag = open.get(name)?.pop() ?? lastClosed.get(name);
        if (tag) lastClosed.set(name, Object.assign(tag, { end: headEnd, children: tags.length - tag.index - 1 }));
      } else {
        const tag = { name, start, headEnd, index: tags.length };
        if (tags.push(tag) > MOST_TAGS) return null;
        if (text[headEnd - 2] === "/") tag.end = headEnd;
        else if (open.has(name)) open.get(name).push(tag);
        else open.set(name, [tag]);
      }
    }
    return tags;
  }

  // Where each closed code block starts and ends, as [start, end].
  function codeBlocksIn(text) {
    if (!text.includes("```") && !text.includes("~~~")) return [];
    const fences = Array.from(text.matchAll(/\n[ \t]{0,8}(?:```|~~~)|^(?:```|~~~)/g), (fence) => fence.index);
    return fences.flatMap((end, index) => (index % 2 ? [[fences[index - 1], end]] : []));
  }

  const isToolLike = (name) => /[_-]/.test(name) || TOOL_WORD.test(name);

  function lineBefore(text, from, at) {
    const before = text.slice(Math.max(from, at - NEARBY), at);
    return before.slice(before.lastIndexOf("\n") + 1);
  }

  function isPeoples({ name, start, headEnd, end = headEnd }, text) {
    if (MARKUP.has(name.toLowerCase())) return true;
    const head = text.slice(start, Math.min(headEnd, start + NEARBY));
    if (PROMPT_SECTIONS.has(name.toLowerCase().replace(/_?\d+$/, ""))) return !ORIGIN_ATTRIBUTE.test(head);
    const opening = text.slice(start, Math.min(end, start + 3 * NEARBY));
    const hasBindings = /=\{|\s(?:class(?:Name)?|v-\w+|[:@]\w+|android:\w+)=/.test(head);
    return hasBindings || (/^[A-Z][a-z][\w.]*$/.test(name) && !TOOL_WORD.test(name) && JSX.test(opening));
  }

  // Whether the tag is only a word in a sentence, or a placeholder.
  function isMentioned({ name, start, headEnd, end }, text, before) {
    const after = text.slice(end ?? headEnd, (end ?? headEnd) + 20);
    const isInSentence = /[^\s.!?] *$/.test(before);
    if (before.split("`").length % 2 === 0 && lineAfter(text, end ?? headEnd).includes("`")) return true;
    if (end) {
      const isShort = end - start < NEARBY && !text.slice(start, end).includes("\n");
      return isShort && isInSentence && /^(?:[,.?!;:)'"]| [a-z])/.test(after) && (end === headEnd || !TOOL_WORD.test(name));
    }
    const head = text.slice(start, Math.min(headEnd, start + NEARBY));
    // Stack traces and usage lines have such words as <anonymous> and <command>.
    if (/^<[a-z]+>$/.test(head) && /^ +[^\p{L}\s]/u.test(after)) return true;
    if (TALKED_ABOUT.test(after) || (NO_ATTRIBUTES.test(head) && !TOOL_WORD.test(head))) return true;
    const opensText = isToolLike(name) ? /^\s?[A-Z]/.test(after) : /^[A-Z]/.test(after) && !/\w$/.test(before);
    return isInSentence && !opensText && !(head.includes("=") && /^\n?\p{L}/u.test(after));
  }

  const lineAfter = (text, at) => text.slice(at, at + NEARBY).split("\n", 1)[0];

  // The line that leads up to an element with a colon, as {start, isRequest}.
  function introductionTo(text, from, at) {
    const start = Math.max(from, at - NEARBY);
    const before = text.slice(start, at).trimEnd();
    if (!before.endsWith(":")) return null;
    const lineStart = before.lastIndexOf("\n") + 1;
    const isWholeLine = lineStart > 0 || start === from;
    return { start: isWholeLine ? start + lineStart : at, isRequest: REQUEST.test(before.slice(lineStart)) };
  }

  // A person's markup seldom stands alone as one bare element of prose, while a tool's notice often does.
  function isBareWrapper({ name, start, headEnd, end, children }, text) {
    if (start > 0 || (end ?? text.length) < text.length) return false;
    if (PROMPT_SECTIONS.has(name.toLowerCase())) return Boolean(end) || !TALKED_ABOUT.test(text.slice(headEnd, headEnd + 20));
    return Boolean(end) && !children && headEnd === name.length + 2;
  }

  // [NOTE]…[/NOTE] is judged as the element that it stands for. No offset changes.
  function withAngles(text) {
    const closed = new Set(Array.from(text.matchAll(/\[\/([A-Za-z][\w -]{0,60})\]/g), ([, name]) => name));
    return text.replace(/\[(\/?)([A-Za-z][\w -]{0,60})\]/g, (tag, slash, name) => (closed.has(name) ? `<${slash}${name}>` : tag));
  }

  // The outermost elements in doubt, as {start, end, isIntroduced}. One left open takes the rest of the text.
  Readers.toolTags = (given) => {
    const text = given.includes("[/") ? withAngles(given) : given;
    const tags = tagsIn(text);
    if (!tags) return [{ start: 0, end: text.length }];
    const codeBlocks = tags.length ? codeBlocksIn(text) : [];
    const mentioned = new Set();
    const found = [];
    let [from, block] = [0, 0];
    for (const tag of tags) {
      const { name, start, headEnd, end } = tag;
      if (start < from) continue;
      while (codeBlocks[block]?.[1] < start) block++;
      // An element that outlasts its code block was never in one: the fence before it was left open.
      if (codeBlocks[block]?.[0] < start && (end ?? start) <= codeBlocks[block][1]) continue;
      if (isBareWrapper(tag, text)) return [{ start, end: text.length }];
      if (isPeoples(tag, text)) {
        from = end ?? from;
      } else if (isMentioned(tag, text, lineBefore(text, from, start))) {
        mentioned.add(name);
        from = end ?? from;
      } else {
        const introduction = introductionTo(text, from, start);
        const isAskedAbout = introduction?.isRequest && end && !isToolLike(name);
        const first = introduction && !introduction.isRequest ? introduction.start : start;
        if (!isAskedAbout) found.push({ name, start: first, end: end ?? text.length, isIntroduced: first < start });
        from = end ?? text.length;
      }
    }
    // "Sum up the text in <report> tags" says whose that element is.
    return found.filter(({ name }) => !mentioned.has(name) || TOOL_WORD.test(name));
  };
}
