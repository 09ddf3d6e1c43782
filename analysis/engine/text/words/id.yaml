# Indonesian. en.yaml explains the notation, and its lists apply here too.
function: >-
  yang, dan, atau, tapi, tetapi, di, ke, dari, untuk, dengan, tanpa, pada, dalam, tentang, ini, itu, adalah, ada,
  saya, aku, kamu, anda, kami, kita, tidak, bukan, sudah, akan, juga, lebih, sangat, saja, sebuah, apa, bagaimana,
  jika, karena, sekarang
generic: >-
  hal, sesuatu, baik, bagus, banyak, ingin, mau, butuh, perlu, bantu*, bisa, tolong, penting, waktu, jawab*,
  pertanyaan, tahu
abstract: >-
  aspek, faktor, profesional, lengkap, komprehensif, menyeluruh, relevan, berbagai, hasil*, strategi*, efektif,
  efisien, kualitas, berkualitas, umum, elemen, pendekatan, proses, proyek, konten, informasi, sukses, sesuai,
  optimal, utama, kebutuhan, solusi, meyakinkan, kreatif, pengembangan, metode, bermanfaat
number: dua, tiga, empat, lima, sepuluh
lead_in: sekarang, lalu, tolong, coba, dan
request: tolong, bisakah, saya ingin, saya mau, saya butuh, mohon, bantu
question: ^apa, ^apakah, ^bagaimana, ^mengapa, ^kenapa, ^siapa, ^berapa, ^kapan
command: >-
  ^tulis*, ^buat*, ^beri*, ^jelaskan, ^terjemahkan, ^ringkas*, ^perbaiki, ^tambah*, ^hapus, ^ubah, ^ganti,
  ^bandingkan, ^periksa, ^hitung*, ^sebutkan, ^gunakan, buatkan, tuliskan, sebutkan, susun, hitung, bandingkan, ganti,
  hapus, tambahkan
social: halo, hai, selamat pagi, terima kasih, apa kabar
approval: ^ya, ^iya, ^oke, ^setuju
go_on: lanjut*
retry: ^tidak, ^bukan, ulangi, coba lagi, jelek, kurang bagus, tidak suka, bukan itu
filler: sebelumnya terima kasih, sangat penting, terima kasih banyak
vague: sesuatu, apa saja, lebih baik, lebih bagus, terserah, menarik, keren, bermanfaat, yang bagus
back_reference: ini, itu, tadi, di atas, tersebut
refine: lebih singkat, lebih pendek, lebih panjang, ^tambah*, ^hapus, ^ubah, ^ganti
fault: tidak berfungsi, tidak jalan, salah, gagal, kurang
correction: maksud saya, terlalu, seharusnya
keep: pertahankan, jangan ubah, tetap, sudah bagus, sudah benar, sudah pas
situation: saya adalah, saya punya, saya sedang, saya bekerja, kami
purpose: agar, supaya, karena, tujuan*
length: >-
  # kata, # kalimat, # paragraf, # poin, maksimal, singkat, # hari, # menit, # contoh, # ide
format: tabel, daftar, poin poin, bahasa inggris
tone: nada, gaya, santai, sopan
exclusion: tanpa, jangan, hindari, kecuali
requirement: harus, hanya, pastikan, ^gunakan
tests: ^periksa, uji
sources: sumber*, referensi, bukti, dasarnya, dari mana, sumbernya, pasal berapa
reasons: alasan*
challenge: yakin, apakah benar
checked: saya coba, saya jalankan, hasilnya, saya hitung, saya cek, menurut, muncul
creative: cerita, puisi, lagu
transform: terjemah*, ringkas*
advice: terbaik, saran, rekomendasi
broad: ceritakan tentang, semua tentang, informasi tentang
chatter: >-
  akhir akhir ini, belakangan, semua orang, banyak pikiran, bingung, jujur, pokoknya, sangat penting, zaman sekarang
any_way: terserah, bebas, apa saja, apa aja, sesukamu
to_the_reply: >-
  kamu bilang, anda bilang, jawabanmu, jawaban anda, kodemu, yang pertama, yang kedua, yang ketiga, poin #
follows_on: ^sekarang, ^lalu, ^tapi, ^kalau, ^terus
flattery: kamu terbaik, jenius, luar biasa, hebat
audience: >-
  untuk anak, untuk siswa, untuk pemula, untuk pelanggan, kelas #
tried: sudah coba, sudah mencoba
material: berikut, teks ini, di bawah
sequence: ^pertama, kemudian, setelah itu, terakhir
skips_check: percaya saja, tanpa dicek, tanpa tes, pasti benar
document: esai, laporan, surat, artikel, makalah, presentasi, jadwal
code: kode, fungsi, program
explain: jelaskan, perbedaan, arti
why: ^mengapa, ^kenapa
