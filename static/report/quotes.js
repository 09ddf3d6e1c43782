// A quote's link jumps to where its words start. This lights up all of them, across other quotes that overlap.

function lightUpQuote() {
  const anchor = location.hash.slice(1);
  for (const mark of document.querySelectorAll("mark[data-quotes]")) {
    mark.classList.toggle("jumped-to", anchor !== "" && mark.dataset.quotes.split(" ").includes(anchor));
  }
}

addEventListener("hashchange", lightUpQuote);
lightUpQuote();
