### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = تحتاج هذه اللعبة إلى متصفح يشغّل JavaScript. إن ظهرت هذه الرسالة في معاينة، فيرجى فتح الملف في متصفح.
offline-not-saved = تعذر حفظ تقدمك. يجب أن تبقى هذه الصفحة مفتوحة حتى النهاية.
offline-no-platform = نتيجتك لا تصل إلى منصة مدرستك. يمكنك فتح اللعبة من مقررك على المنصة، أو عرض الملخص في النهاية على معلمك أو معلمتك.
offline-place = الكلمة { $place } من { $words }
offline-again = مرة أخرى: كلمة أخطأت فيها
offline-second-try = المحاولة الثانية
offline-no-key = لا يوجد مفتاح للحرف { $letter }، فلن يُحسب عليك
offline-solved = الكلمات التي حللتها من أول محاولة: { $solved } من { $words }.
