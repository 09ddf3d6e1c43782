// A quote's link jumps to where its words start. This lights up all of them, across other quotes that overlap.
// A link from elsewhere may name a turn or a quote in another part of a long session, which is then opened.

function lightUpQuote(anchor) {
  for (const mark of document.querySelectorAll("mark[data-quotes]")) {
    mark.classList.toggle("jumped-to", anchor !== "" && mark.dataset.quotes.split(" ").includes(anchor));
  }
}

function addressOf(anchor) {
  const turn = anchor.match(/^turn-(\d+)$/)?.[1];
  if (!turn) return [...document.querySelectorAll("a.quote")].find((link) => link.hash === `#${anchor}`)?.href;
  const address = new URL(location);
  address.searchParams.delete("part");
  address.searchParams.delete("at");
  address.searchParams.set("turn", turn);
  return address.href;
}

function followLink() {
  const anchor = location.hash.slice(1);
  lightUpQuote(anchor);
  if (!anchor || document.getElementById(anchor) || !document.getElementById("parts")) return;
  const address = addressOf(anchor);
  // The same address comes again when the session has no such turn.
  if (address && address !== location.href) location.replace(address);
}

addEventListener("hashchange", followLink);
followLink();
