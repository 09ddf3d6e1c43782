# Vietnamese. en.yaml explains the notation, and its lists apply here too.
function: >-
  và, hoặc, nhưng, của, trong, cho, với, về, từ, để, là, có, không, được, này, đó, tôi, mình, bạn, các, những, một,
  rất, đã, sẽ, đang, cũng, thì, mà, như, gì, nào, khi, nếu
generic: muốn, cần, giúp, làm, biết, tốt, hay, hỏi, điều, thể, nhé, sao
lead_in: hãy, bây giờ, vui lòng, giúp tôi
request: hãy, vui lòng, giúp, tôi muốn, tôi cần
question: là gì, làm sao, thế nào, tại sao, vì sao, bao nhiêu, ở đâu
command: ^viết, ^tạo, ^giải thích, ^dịch, ^tóm tắt, ^sửa, ^thêm, ^xóa, ^so sánh, ^liệt kê, ^tính, ^cho tôi, ^kiểm tra
social: xin chào, chào, cảm ơn
go_on: tiếp tục
retry: ^không, làm lại, thử lại
vague: gì đó, tốt hơn, hay hơn, gì cũng được
back_reference: này, đó, ở trên
refine: ngắn hơn, dài hơn, ^thêm, ^xóa
fault: bị lỗi, báo lỗi, bị sai, không chạy, không đúng
correction: thay vì, ý tôi, quá dài, quá ngắn
keep: giữ nguyên, giữ lại
situation: tôi là, tôi đang, tôi có, của tôi, chúng tôi
purpose: mục đích, dành cho, bởi vì
length: >-
  # từ, # câu, # đoạn, # ý, tối đa, ngắn gọn
format: dạng bảng, gạch đầu dòng, tiếng anh
tone: giọng, trang trọng, lịch sự
exclusion: không dùng, tránh, ngoại trừ
requirement: bắt buộc, chỉ, sử dụng
tests: kiểm tra, kiểm thử
sources: nguồn, trích dẫn, bằng chứng
reasons: tại sao, vì sao
challenge: chắc không, đúng không
checked: đã chạy, đã thử
creative: bài thơ, câu chuyện, bài hát
transform: ^dịch, tóm tắt
advice: tốt nhất, lời khuyên, làm sao
