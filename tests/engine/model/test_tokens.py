import pytest

from analysis.engine.model.tokens import estimate_prompt, estimate_tokens, fewest_tokens, prompt_fits, text_fits


@pytest.mark.parametrize(
    "text", ["", "Plain words. " * 50, "!" * 90, "文" * 90, "😀" * 90, "\ud800" * 90], ids=range(6)
)
def test_a_prompt_fits_exactly_when_its_estimate_does(text):
    messages = [{"role": "system", "content": text}, {"role": "user", "content": text}]
    assert prompt_fits(messages, estimate_prompt(messages))
    assert not prompt_fits(messages, estimate_prompt(messages) - 1)
    assert text_fits(text, estimate_tokens(text))
    assert not text_fits(text, estimate_tokens(text) - 1)


def test_the_words_of_every_message_count():
    assert fewest_tokens([{"role": "system", "content": "Be fair."}, {"role": "user", "content": "Fix my code"}]) == 5
