# Turkish. en.yaml explains the notation, and its lists apply here too.
function: >-
  bir, ve, veya, ama, ile, için, bu, şu, o, da, de, mi, mı, mu, mü, ne, ben, sen, biz, bana, beni, benim, çok, daha,
  en, gibi, kadar, var, yok, değil, olan, olarak, her, ki, ise, nasıl, hakkında, şimdi
generic: >-
  şey*, iyi, güzel, gerçekten, istiyorum, lazım, yardım*, yapmak, bilmiyorum, olduğunu, lütfen, önemli, zaman, cevap*,
  soru*, konu*, ederim
number: iki, üç, dört, beş
lead_in: şimdi, sonra, lütfen, önce
request: lütfen, istiyorum, misin, musun, mısın, lazım, ihtiyacım
question: nedir, nasıl, neden, niçin, hangi*, kim, kaç, nerede, nelerdir
command: >-
  yaz, yazın, yap, oluştur, hazırla, ver, anlat, açıkla, çevir, özetle, düzelt, ekle, çıkar, sil, değiştir,
  karşılaştır, hesapla, listele, göster, öner, kullan, kısalt
social: merhaba, selam, günaydın, nasılsın, teşekkür*, sağ ol
approval: ^evet, ^tamam, ^olur
go_on: devam
retry: ^hayır, tekrar, yeniden, olmadı, beğenmedim
filler: şimdiden, çok teşekkür*, çok önemli, elinden geleni
role_play: gibi davran, uzmansın
vague: bir şey*, daha iyi, güzel, falan, herhangi
back_reference: bunu, bunun, onu, yukarıda*, önceki
follows_on: ^şimdi, ^peki, ^ama
refine: daha kısa, daha uzun, ekle, çıkar, değiştir, kısalt
fault: çalışmıyor, hata*, yanlış, eksik, unuttun
correction: yerine, demek istedi*, çok uzun, çok kısa, fazla
keep: koru, değiştirme, aynı kalsın, kalsın
situation: benim, bizim, çalışıyorum, kullanıyorum, şu anda
purpose: için, çünkü, amac*
length: >-
  # kelime*, # cümle*, # paragraf*, # madde*, # satır*, en fazla, kısa, kısaca
format: tablo*, madde madde, liste*, ingilizce*
tone: ton, tonda, üslup*, resmi, samimi, kibar*
exclusion: olmasın, olmadan, kullanma, hariç, ekleme
requirement: olsun, olmalı, sadece, yalnızca, mutlaka, bütçe*
tests: test et, kontrol et, doğrula
sources: kaynak*, kanıt*
reasons: neden, gerekçe*
challenge: emin misin, doğru mu, bence
checked: çalıştırdım, denedim, kontrol ettim, alıyorum
creative: hikaye*, şiir*, şarkı*
transform: çevir, özetle
advice: en iyi, tavsiye*, öner*
