"""Numbers that only the words around them show to be phones or versions."""

import pytest

from tests.engine.redaction.marked import assert_redacts


@pytest.mark.parametrize(
    "example",
    [
        "Call Dr Okafor on «01632960123» tomorrow, or ring the office at «021 123 456».",
        "My mobile is «98765 43210». Her number's «9123 4567».",
        "You can reach Ana at «415 867 5309» or «4158675310».",
        "The phone at reception is «02 9374 4000»",
        "«0412345678» is my mobile",
        "Phone:\n«0412345678»",
        "Tel. No. «2123 4567», Ph: «09 123 4567»",
        "Ruf mich unter «0171 / 2345678» an. Meine Handynummer lautet «0151-23456789».",
        "Appelez-moi au «0612345678». Mon numéro est le «0470 12 34 56».",
        "Llámame al «612 345 678». Mi número de teléfono es «55 1234 5678».",
        "Il mio cellulare è «347 1234567». Meu celular é «11 91234-5678».",
        "Bel me op «06-12345678». Mitt nummer är «070-123 45 67». Mój numer to «512 345 678».",
        "Телефон: «8 916 123 45 67». Позвоните мне по номеру «89161234567».",
        "联系方式：«13800138000»，携帯は«09012345678»です。연락처는 «01012345678»",
        "phone2: «4158675309», «4158675310». Kontakt: «0171 234 56 78». Call me tomorrow «07700900123»",
        "📞 «0803 123 4567»",
    ],
    ids=lambda example: example[:30],
)
def test_phones(example):
    assert_redacts(example, "[PHONE]")


@pytest.mark.parametrize(
    "text",
    [
        "My phone shows error 80070005. The phone's serial number is 356938035.",
        "I called about order 123456789 and the call failed at 1705314600",
        "Call it with 1234567890, then call seed at 123456789",
        "Phone sales in Spain: 12 345 678. The phone is 1 299 000 руб",
        "It is on my phone. 12345678 rows are missing",
        "Mi número de pedido es 612345678. The number is 123456789.",
        "iPhone 12 128 256 512, the call stack at 140737488",
        "phone 2019-2024, call on 15/01/2024, cell 12345678, call_1234567890",
    ],
    ids=lambda text: text[:30],
)
def test_other_numbers_near_the_same_words(text):
    assert_redacts(text)


@pytest.mark.parametrize(
    "example",
    [
        "version 1.1.1.1, v 10.2.3.4, V. 8.8.8.8, Version: 192.168.1.0 on «10.2.3.4»",
        "versión 10.2.3.4, версия 10.2.3.4, バージョン10.2.3.4, 版本是 10.2.3.4",
        "versions 10.1.2.3, 10.1.2.4 and 10.1.2.5",
        "| Version | 31.0.15.46 |\nThe version of the driver is 31.0.15.46",
        "curl -v «10.1.2.3» and the old version «192.168.1.5»:8080",
    ],
)
def test_a_version_is_no_address(example):
    assert_redacts(example, "[IP]")
