"use strict";
// Finds what a tool may have written in the person's place. Tools change monthly, so this goes by shape, not by name:
// a tag is a tool's unless it is one that people write.
{
  const words = (text) => new Set(text.split(" "));
  const MARKUP = words(
    "a article aside b blockquote body br button canvas circle dd details div dl dt em fieldset figure footer form g h1 " +
      "h2 h3 h4 h5 h6 head header hr html i iframe img input label li link main meta nav ol option p path pre script " +
      "section select span strong style svg table tbody td template textarea th thead title tr ul video " +
      "array build configuration dependencies dependency dict key manifest plugin plugins project properties string",
  );
  const PROMPT_SECTIONS = words(
    "background code constraints context criteria data diff doc document documents email error errors example " +
      "examples format goal instructions log logs output output_format prompt query question requirements role rules " +
      "schema snippet spec steps style_guide task text traceback",
  );
  // A fence's line, or an opening tag.
  const LANDMARK = /^[ \t]{0,8}(```|~~~).*|<([A-Za-z][\w:.-]{0,60})(?:\s[^<>]{0,600}?)?(\/?)>/gm;
  // Openings that speak about the person or announce something, as people seldom do.
  const ANNOUNCEMENT = new RegExp(
    [
      "^\\[(?!Image #|Pasted text)[^\\]\\n]{1,40}\\](?![ \\t]*[^\\s])",
      "^\\[(?!Image #|Pasted text)[A-Za-z][A-Za-z -]{1,40}(?:: |\\s[-–—]\\s)(?![^\\]\\n]{0,200}\\]\\()",
      "^\\[(?!Image #|Pasted text)[A-Za-z][^\\]\\n]{1,300}\\]$",
      "^\\W{0,4}(?:system|automated|automatic|scheduled|background|hook|tool)(?: [a-z-]{1,20}){0,2}\\*{0,2}[\\]:]",
      "^[-=]{3,9} ?[A-Za-z][^\\n]{0,200}[^-=\\s] ?[-=]{3,9} *\\n",
      "^The user (?:has (?:just|approved|answered|rejected|denied|asked|requested|sent|provided|switched|selected)|just|wants (?:you )?to|asked|said|sent|approved|rejected|denied|declined|interrupted|selected|opened|ran)\\b",
    ].join("|"),
    "i",
  );

  const held = (reason) => ({ reason, send: false });
  const WRAPPED = held("It is wrapped in a tag of the kind that tools add.");
  const ANNOUNCED = held("It opens like a notice from the tool, not like something typed.");

  const isToolLike = (name) => /[_-]/.test(name) && !PROMPT_SECTIONS.has(name);
  const isComponent = (name) => /^[A-Z][a-z]/.test(name) && !/[_-]|System|Context|Reminder|Notif|Hook|Tool/.test(name);
  const isMarkup = (name) => MARKUP.has(name.toLowerCase()) || isComponent(name);
  const isPeoples = (name) => isMarkup(name) || PROMPT_SECTIONS.has(name.toLowerCase());

  // The outermost elements outside code blocks that stand on their own: [{name, start, end}].
  function elementsIn(text) {
    const lastClosing = new Map(Array.from(text.matchAll(/<\/([\w:.-]{1,61})>/g), (tag) => [tag[1], tag.index]));
    const lastFence = Math.max(text.lastIndexOf("```"), text.lastIndexOf("~~~"));
    const found = [];
    let isInCode = false;
    LANDMARK.lastIndex = 0;
    for (let mark; (mark = LANDMARK.exec(text)); ) {
      const [, fence, name, isEmpty] = mark;
      if (fence) isInCode = !isInCode && lastFence > LANDMARK.lastIndex;
      if (fence || isInCode) continue;
      const before = text.slice(Math.max(found.at(-1)?.end ?? 0, mark.index - 10), mark.index);
      const startsLine = /(?:^|\n) {0,8}$/.test(before);
      const isClosed = !isEmpty && lastClosing.get(name) > mark.index;
      // In mid-line, an open tag or one in backticks is being talked about.
      if (startsLine ? !isClosed && !isToolLike(name) : !isClosed || !isToolLike(name) || before.endsWith("`")) continue;
      let end = isEmpty ? LANDMARK.lastIndex : text.length;
      if (isClosed) end = text.indexOf(`</${name}>`, mark.index) + name.length + 3;
      found.push({ name, start: mark.index, end });
      LANDMARK.lastIndex = end;
    }
    return found;
  }

  // Returns {typed, doubt?} for a whole text, or {typed, wrapped} where only those passages are in doubt.
  // A chat app adds next to nothing to a prompt, so there only a text that is all one tool-like element is doubted.
  function sift(text, { isChat }) {
    const elements = text.includes("<") ? elementsIn(text) : [];
    const isWhole = elements[0]?.start === 0 && elements[0].end === text.length;
    const { name } = elements[0] ?? {};
    if (isWhole && (isChat ? isToolLike(name) : !isMarkup(name))) return { typed: text, doubt: WRAPPED };
    if (isChat) return { typed: text };
    const suspects = elements.filter((element) => !isPeoples(element.name));
    const between = [...suspects, {}].map(({ start }, index) => text.slice(suspects[index - 1]?.end ?? 0, start).trim());
    const typed = between.filter(Boolean).join("\n\n");
    // A tool may introduce its element with a line of its own.
    const isIntroduced = /^.{0,200}:$/.test(between[0]);
    if (suspects.length && (!typed || isIntroduced)) return { typed: text, doubt: WRAPPED };
    if (ANNOUNCEMENT.test(typed)) return { typed: text, doubt: ANNOUNCED };
    return { typed, wrapped: suspects.map(({ start, end }) => text.slice(start, end)).join("\n\n") };
  }

  // What `stored` says besides `typed`. Bare tags say nothing.
  function remainder(stored, typed) {
    const at = stored.indexOf(typed);
    const lines = at < 0 && new Set(typed.split("\n").map((line) => line.trim()));
    const rest = lines
      ? stored.split("\n").filter((line) => !lines.has(line.trim())).join("\n")
      : stored.slice(0, at) + stored.slice(at + typed.length);
    return /[\p{L}\p{N}]/u.test(rest.replace(/<[^<>]{1,600}>/g, "")) ? rest.trim() : "";
  }

  Readers.held = held;
  Readers.toolText = { sift, remainder, WRAPPED };
}
