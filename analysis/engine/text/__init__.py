"""Reading text, from words and sentences to turns and pastes. It knows no judge."""
