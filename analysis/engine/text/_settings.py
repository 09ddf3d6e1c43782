from analysis.engine.frozen import Frozen


class ReadingSettings(Frozen):
    """Thresholds for reading, explained in the built-in judge's settings.yaml."""

    syllable_worth: float
    everyday_worth: float
    abstract_per_telling_word: float
    hollow_phrases: int
    bare_substance: float
    enough_substance: float
    lookup_substance: float
    full_substance: float
    substance_per_ritual_phrase: float
    ritual_allowed_in_ask: int
    chatter_share: float
    dense_words: int
    dense_share: float
    long_word_letters: int
    unread_word_worth: float
    opposites: tuple[tuple[str, str], ...]
    long_turn_words: int
    pasted_words: int
    handed_over_words: int
    pasted_share: float
    own_opening_characters: int
    own_closing_characters: int
    attachment_characters: int
    recent_turns: int
    resend_likeness: float
    resent_paste_likeness: float
    reworded_likeness: float
    short_turn_words: int
    near_start_characters: int
    buried_characters: int
    open_reply_characters: int
    least_openness: float
    opening_weight: float
