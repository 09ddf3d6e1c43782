# Turkish. en.yaml explains the notation, and its lists apply here too.
function: >-
  bir, ve, veya, ama, ile, için, bu, şu, o, da, de, mi, mı, mu, mü, ne, ben, sen, biz, bana, beni, benim, çok, daha,
  en, gibi, kadar, var, yok, değil, olan, olarak, her, ki, ise, nasıl, hakkında, şimdi, ya, hem, çünkü, eğer, sonra,
  önce, biraz, hiç, bile, göre, diye, şöyle, böyle, bazı, tüm, bütün
generic: >-
  şey*, iyi, güzel, gerçekten, istiyorum, lazım, yardım*, yapmak, bilmiyorum, olduğunu, lütfen, önemli, zaman, cevap*,
  soru*, konu*, ederim
abstract: >-
  yönler*, faktör*, profesyonel*, kapsamlı, kapsayan, çeşitli, farklı, sonuç*, strateji*, etkili, verimli, kalite*,
  genel, unsur*, yaklaşım*, süreç*, proje*, içerik*, içeriğ*, bilgi, bilgiler*, başarı*, uygun, temel, ihtiyaç*,
  beklenti*, çözüm*, ikna edici, özgün, yaratıcı, gelişim*, yöntem*, dikkate, çalışma, faydalı
number: iki, üç, dört, beş
lead_in: şimdi, sonra, lütfen, önce
request: >-
  lütfen, istiyorum, misin, musun, mısın, lazım, ihtiyacım, *abilir misin, *ebilir misin, *ır mısın, *ir misin,
  *ar mısın, *er misin, rica
question: >-
  nedir, nasıl, neden, niçin, hangi*, kim, kaç, nerede, nelerdir, ne kadar, ne zaman, mi, mı, mu, mü, midir, mıdır,
  kimdir, ne demek
command: >-
  yaz, yazın, yap, oluştur, hazırla, ver, anlat, açıkla, çevir, özetle, düzelt, ekle, çıkar, sil, değiştir,
  karşılaştır, hesapla, listele, göster, öner, kullan, kısalt, yazınız, açıklayın, açıklayınız, hesaplayın, bul, çöz,
  planla, koy, belirt, sırala, düzenle, incele, söyle
social: merhaba, selam, günaydın, nasılsın, teşekkür*, sağ ol, iyi günler, kolay gelsin
approval: ^evet, ^tamam, ^olur
go_on: devam
retry: ^hayır, tekrar, yeniden, olmadı, beğenmedim, kötü, baştan, olmamış, bu değil
filler: şimdiden, çok teşekkür*, çok önemli, elinden geleni
role_play: gibi davran, uzmansın
vague: bir şey*, daha iyi, güzel, falan, herhangi, ilginç, etkileyici, kaliteli, havalı, düzgün, bir şeyler
back_reference: bunu, bunun, onu, yukarıda*, önceki
follows_on: ^şimdi, ^peki, ^ama
refine: daha kısa, daha uzun, ekle, çıkar, değiştir, kısalt
fault: çalışmıyor, hata*, yanlış, eksik, unuttun
correction: yerine, demek istedi*, çok uzun, çok kısa, fazla
keep: koru, değiştirme, aynı kalsın, kalsın, beğendim, iyi olmuş, güzel olmuş
situation: >-
  benim, bizim, çalışıyorum, kullanıyorum, şu anda, *ıyorum, *iyorum, *uyorum, *üyorum, *ıyoruz, *iyoruz, yaşındayım
purpose: için, çünkü, amac*
length: >-
  # kelime*, # cümle*, # paragraf*, # madde*, # satır*, en fazla, kısa, kısaca, # günlük, # dakika*, # tane, # adet,
  # örnek, # fikir
format: tablo*, madde madde, liste*, ingilizce*
tone: ton, tonda, üslup*, resmi, samimi, kibar*
exclusion: olmasın, olmadan, kullanma, hariç, ekleme, yazma, koyma, istemiyorum, dışında, içermesin
requirement: olsun, olmalı, sadece, yalnızca, mutlaka, bütçe*
tests: test et, kontrol et, doğrula
sources: kaynak*, kanıt*, neye dayan*, nereden, hangi araştırma, hangi madde
reasons: gerekçe*
challenge: emin misin, doğru mu, bence
checked: çalıştırdım, denedim, kontrol ettim, alıyorum, hesapladım, baktım, bulamadım, veriyor, yazıyor, çıkıyor
creative: hikaye*, şiir*, şarkı*
transform: çevir, özetle
advice: en iyi, tavsiye*, öner*
broad: hakkında bilgi, ^anlat, bahset
chatter: son zamanlarda, geçen gün, herkes, insanlar, neyse, açıkçası, bilmiyorum, düşünüyordum, stres*
any_way: sen bilirsin, fark etmez, istediğin gibi, sana kalmış, kafana göre
to_the_reply: dedin, söyledin, yazdın, cevabın*, kodun*, birinci*, ikinci*, üçüncü*
audience: çocuklar için, öğrenciler için, yeni başlayan*, müşteri*, yaşında*
skips_check: sana güveniyorum, kontrol etmeden, test etmeden, doğrudur
document: makale, rapor, mektup, e posta, dilekçe, sunum, plan*, özgeçmiş
code: kod*, fonksiyon*, program*
material: aşağıdaki, şu metni, bu metni
sequence: ^önce, sonra, ardından, son olarak
why: neden
clarifies: demek istediğim, kastettiğim
