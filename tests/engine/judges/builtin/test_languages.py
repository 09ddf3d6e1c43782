"""The judge says how well it reads a language, and its confidence follows."""

import pytest

from tests.support.builtin import judge, read

ASKS = {
    "en": "Write an email to my landlord about the leaking kitchen tap, in at most 80 words and without threats.",
    "de": "Schreib meinem Vermieter eine Mail wegen des tropfenden Wasserhahns, höchstens 80 Wörter, ohne Drohungen.",
    "es": "Escribe un correo a mi casero sobre el grifo de la cocina que gotea, máximo 80 palabras y sin amenazas.",
    "ru": "Напиши письмо хозяину квартиры о том, что на кухне течёт кран, не больше 80 слов и без угроз.",
    "ja": "台所の蛇口の水漏れについて、大家さんへのメールを200字以内で書いてください。強い言い方は避けてください。",
    "zh": "请给我的房东写一封邮件，说明厨房的水龙头漏水，不超过100字，不要用威胁的语气。",
}
FINNISH = "Kirjoita vuokranantajalleni sähköposti vuotavasta keittiön hanasta, enintään 80 sanaa ja ilman uhkailua."


def reasons(report):
    return " ".join(caveat.reason for caveat in report.caveats)


@pytest.mark.parametrize("language", ASKS)
def test_the_same_ask_scores_about_the_same_in_each_language(language):
    assert read(ASKS[language])[0].language == language
    assert judge(ASKS[language]).score == pytest.approx(judge(ASKS["en"]).score, abs=8)


def test_confidence_falls_with_how_well_the_language_is_read_and_the_report_says_why():
    english, german, finnish = judge(ASKS["en"]), judge(ASKS["de"]), judge(FINNISH)
    assert 100 > english.analysis_confidence > german.analysis_confidence > finnish.analysis_confidence
    assert "goes by wording" in reasons(english)
    assert "fewer phrases" not in reasons(english)
    assert "fewer phrases in German" in reasons(german)
    assert "no word lists" in reasons(finnish)
    assert {score.confidence for score in finnish.dimensions if not score.is_gap} == {"low"}


def test_a_paste_in_another_language_does_not_change_the_persons_own():
    assert "word lists" not in reasons(judge(f"Translate this into English for my landlord:\n\n{FINNISH}"))


@pytest.mark.parametrize("text", ["Düdüklü tencerede nohut kaç dakikada pişer?", "Kuinka kauan härkäpapuja keitetään?"])
def test_a_short_question_with_accents_and_no_english_word_is_not_taken_for_english(text):
    assert read(text)[0].language != "en"


def test_a_borrowed_word_leaves_a_question_english():
    assert read("Best café near São Bento station?")[0].language == "en"
