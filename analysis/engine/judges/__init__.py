"""Two judges behind one interface. `configured.configured_judge` picks between them."""
