# Vietnamese. en.yaml explains the notation, and its lists apply here too.
function: >-
  và, hoặc, nhưng, của, trong, cho, với, về, từ, để, là, có, không, được, này, đó, tôi, mình, bạn, các, những, một,
  rất, đã, sẽ, đang, cũng, thì, mà, như, gì, nào, khi, nếu
generic: muốn, cần, giúp, làm, biết, tốt, hay, hỏi, điều, thể, nhé, sao
abstract: >-
  khía cạnh, yếu tố, chuyên nghiệp, toàn diện, đầy đủ, khác nhau, kết quả, chiến lược, hiệu quả, chất lượng, dự án,
  nội dung, thông tin, thành công, phù hợp, tối ưu, nhu cầu, giải pháp, thuyết phục, sáng tạo, phát triển,
  phương pháp
lead_in: hãy, bây giờ, vui lòng, giúp tôi
request: hãy, vui lòng, giúp, tôi muốn, tôi cần
question: là gì, làm sao, thế nào, tại sao, vì sao, bao nhiêu, ở đâu
command: ^viết, ^tạo, ^giải thích, ^dịch, ^tóm tắt, ^sửa, ^thêm, ^xóa, ^so sánh, ^liệt kê, ^tính, ^cho tôi, ^kiểm tra
social: xin chào, chào, cảm ơn
go_on: tiếp tục
retry: ^không, làm lại, thử lại, không thích, chưa được
vague: gì đó, tốt hơn, hay hơn, gì cũng được, hấp dẫn, hay hay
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
sources: nguồn, trích dẫn, bằng chứng, dựa vào đâu, căn cứ, từ đâu
reasons: lý do
challenge: chắc không, đúng không
checked: đã chạy, đã thử, tôi tính, tôi đã kiểm tra, kết quả là
creative: bài thơ, câu chuyện, bài hát
transform: ^dịch, tóm tắt
advice: tốt nhất, lời khuyên, làm sao
number: hai, ba, bốn
approval: ^vâng, ^được, ^đồng ý, ^ừ
broad: nói về, kể về, thông tin về
chatter: dạo này, gần đây, mọi người, ai cũng, nói chung, thật ra, không biết nữa
any_way: tùy bạn, sao cũng được, gì cũng được
filler: cảm ơn nhiều, cảm ơn trước, rất quan trọng, cố gắng hết
flattery: giỏi nhất, thiên tài, tuyệt vời
to_the_reply: bạn nói, bạn viết, câu trả lời của bạn, thứ nhất, thứ hai, thứ ba, đầu tiên
follows_on: ^bây giờ, ^vậy, ^nhưng, ^còn
audience: cho trẻ, cho học sinh, cho người mới, cho khách
tried: đã thử
material: sau đây, dưới đây, đoạn này
sequence: trước tiên, sau đó, cuối cùng
skips_check: tin bạn, không cần kiểm tra
document: bài luận, báo cáo, thư, bài viết, kế hoạch
code: hàm, chương trình, mã nguồn
why: tại sao, vì sao
