// What the page says of a conversation that the server remembers.

export const STANDINGS = {
  new: { group: "wanted" },
  grown: { group: "wanted", tag: "Has grown", note: "This has grown since you sent it. Its new score will replace the earlier one." },
  failed: { group: "wanted", tag: "Not scored", note: "You sent this before, but it could not be scored. Scoring it here tries again." },
  known: { group: "imported", tag: "Imported", note: "This is already in your history. Scoring it again replaces that score." },
  older: { group: "imported", tag: "Older copy", note: "Your history has a version of this that is at least as long." },
  deleted: { group: "out", tag: "Deleted", note: "This was deleted, so imports leave it out. Scoring it here brings it back." },
  unticked: { group: "out", tag: "Left out", note: "You unticked this before, so imports leave it out. Scoring it here brings it back." },
  changed: {
    group: "out",
    tag: "Look over",
    note: "You unticked turns of this before, and it has changed around them. Check that the right ones are unticked.",
  },
};

// What was sent is in the history only once it is scored.
const UNSCORED = {
  known: { tag: "In line", note: "You have sent this, and it is still to be scored." },
  older: { note: "You have sent a version of this that is at least as long. It has no score yet." },
  grown: { note: "This has grown since you sent it." },
};

export const hasReport = ({ entry }) => entry?.status === "done";

/** Its group, and any tag and note. */
export const wordsFor = (conversation) => ({
  ...STANDINGS[conversation.standing],
  ...(hasReport(conversation) ? {} : UNSCORED[conversation.standing]),
});
