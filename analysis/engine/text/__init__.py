"""Reading text: words, sentences, pasted material, and the word lists of each language."""
