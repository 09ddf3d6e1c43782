"""Words that say whether a number is a phone's, in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PHONES = _words(
    "phone phones telephone cellphone mobilephone phonenumber phoneno tel fax whatsapp viber landline hotline helpline"
    " telefon telefonnummer telefonnr telefonisch rufnummer handynummer mobilnummer faxnummer festnetz festnetznummer"
    " téléphone tél teléfono telefono tlf tfno móvil movil celular cellulare telefone telemóvel telefoon"
    " telefoonnummer telefonu telefonní komórka telefonum numaram puhelin puhelinnumero telepon telp thoại sđt"
    " телефон телефона телефону телефоны тел мобильный сотовый τηλέφωνο τηλ هاتف الهاتف هاتفي جوال טלפון"
)
# These also come before counts, sizes and addresses in memory.
MAYBE_PHONES = _words("mobile mob cell handy mobil mobiel portable gsm cel ph sms")
CALLS = _words(
    "call called calling ring dial ruf rufen anrufen erreichbar erreichst erreichen appelle appelez appeler rappeler"
    " rappelez joignable joindre llama llame llamar llámame llámeme llamame llamarme ligue ligar liga chiama chiamami"
    " chiamare chiamatemi bel bellen bereikbaar zadzwoń dzwoń hubungi позвони позвоните звони звоните перезвоните"
)
# These say phone only as a pair: "text me", "my number".
CONTACTS = _words("text reach reached contact contactez contacte contacta")
PEOPLE = _words("me us him her them moi nous")
# These head a person's details, which need not be a phone.
HEADINGS = _words("contact kontakt contacto contato contatto контакт")
OWNERS = _words("my his her our their contact meine mon notre mi meu mio mijn mój mitt мой наш")
NUMBERS = _words("number nummer numéro número numero numer номер")
REACHED = _words("reachable contacted")

# What may stand just before the number.
VERBS = _words("is was ist lautet est es é è är er to jest")
PREPOSITIONS = _words("at on unter au le al el para pro no allo op pod på di по на")
FILLERS = frozenset().union(
    *(NUMBERS, PEOPLE, VERBS, PREPOSITIONS),
    _words("s numbers nr num n mich uns mij mnie mig мне нам номеру home work office new now back"),
)
# Between the word and the number, one of these names something else.
OTHER_THINGS = _words(
    "id ids order invoice ticket ref reference sku serial tracking account imei imsi iccid pin code error model build"
    " version timestamp time date price cost costs bill total count size length value result output seed offset line"
    " address stack port sales revenue users resolution bestellnummer seriennummer fehler preis commande erreur"
    " prix série pedido cuenta precio código codice ordine заказа код ошибка цена"
)

# In scripts that put no spaces between words, or join endings to them.
UNSPACED_PHONES = (
    r"(?:电话|電話|手机|手機|座机|传真|傳真|致电|拨打|撥打|联系方式|聯絡方式|联系我|携帯|連絡先|전화|휴대폰|핸드폰|연락처|โทร|फोन|फ़ोन|मोबाइल|[☎📞📱]\ufe0f?)"
    r"(?: ?(?:号码|號碼|号|號|番号|번호|是|为|為|は|は、|는|은|给我|给|我|ศัพท์|नंबर)){0,3}"
)
