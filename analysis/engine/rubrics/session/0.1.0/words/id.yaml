# Indonesian. en.yaml explains the notation, and its lists apply here too.
function: >-
  yang, dan, atau, tapi, tetapi, di, ke, dari, untuk, dengan, tanpa, pada, dalam, tentang, ini, itu, adalah, ada,
  saya, aku, kamu, anda, kami, kita, tidak, bukan, sudah, akan, juga, lebih, sangat, saja, sebuah, apa, bagaimana,
  jika, karena, sekarang
generic: >-
  hal, sesuatu, baik, bagus, banyak, ingin, mau, butuh, perlu, bantu*, bisa, tolong, penting, waktu, jawab*,
  pertanyaan, tahu
number: dua, tiga, empat, lima, sepuluh
lead_in: sekarang, lalu, tolong, coba, dan
request: tolong, bisakah, saya ingin, saya mau, saya butuh, mohon, bantu
question: ^apa, ^apakah, ^bagaimana, ^mengapa, ^kenapa, ^siapa, ^berapa, ^kapan
command: >-
  ^tulis*, ^buat*, ^beri*, ^jelaskan, ^terjemahkan, ^ringkas*, ^perbaiki, ^tambah*, ^hapus, ^ubah, ^ganti,
  ^bandingkan, ^periksa, ^hitung*, ^sebutkan, ^gunakan
social: halo, hai, selamat pagi, terima kasih, apa kabar
approval: ^ya, ^iya, ^oke, ^setuju
go_on: lanjut*
retry: ^tidak, ^bukan, ulangi, coba lagi
filler: sebelumnya terima kasih, sangat penting, terima kasih banyak
vague: sesuatu, apa saja, lebih baik, lebih bagus, terserah
back_reference: ini, itu, tadi, di atas, tersebut
refine: lebih singkat, lebih pendek, lebih panjang, ^tambah*, ^hapus, ^ubah, ^ganti
fault: tidak berfungsi, tidak jalan, salah, gagal, kurang
correction: maksud saya, terlalu, seharusnya
keep: pertahankan, jangan ubah, tetap
situation: saya adalah, saya punya, saya sedang, saya bekerja, kami
purpose: agar, supaya, karena, tujuan*
length: >-
  # kata, # kalimat, # paragraf, # poin, maksimal, singkat
format: tabel, daftar, poin poin, bahasa inggris
tone: nada, gaya, santai, sopan
exclusion: tanpa, jangan, hindari, kecuali
requirement: harus, hanya, pastikan, ^gunakan
tests: ^periksa, uji
sources: sumber*, referensi, bukti
reasons: ^mengapa, ^kenapa, alasan*
challenge: yakin, apakah benar
checked: saya coba, saya jalankan, hasilnya
creative: cerita, puisi, lagu
transform: terjemah*, ringkas*
advice: terbaik, saran, rekomendasi
