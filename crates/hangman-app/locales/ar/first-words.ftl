### Model-written from locales/en, whose comments explain the messages.

first-words-title = الكلمات الأولى
first-words-lead = كلمات من حياتنا اليومية للمبتدئين، مع صور.
first-words-language = أنا أتعلم
first-words-clue-language = لغة الأدلة
first-words-all-topics = كل المواضيع
first-words-play = هيا نلعب
first-words-practise = هيا نتدرب
first-words-host = استضافة غرفة
first-words-copy = نسخ إلى قوائمي
first-words-list-title = { $category } ({ $language })
first-words-room-note = يظهر الدليل لكل تلميذ بلغة الواجهة على جهازه.
first-words-alike-note = لا يظهر الدليل إذا كان يُكتب مثل الكلمة، لذلك لبعض الكلمات صورة أو موضوع فقط.
first-words-missing = «الكلمات الأولى» غير متوفرة باللغة { $asked }؛ اللغات المتوفرة: { $known }
first-words-not-chosen = الدليل بلغة أخرى متاح في «الكلمات الأولى» فقط
first-words-with-other-words = لا يمكن خلط «الكلمات الأولى» بقائمة أو كلمة من عندك

word-picture-unnamed = صورة الجواب
word-picture-named = صورة: { $word }
export-picture = الصورة
export-article = الجنس

voice-say-word = سماع الكلمة
voice-read-clue = سماع الدليل
voice-option-note = ينطق الجهاز بصوته الكلمة التي ليس لها تسجيل. لكن الكلمة تصل بذلك إلى الجهاز، وقد يجدها من يصرّ على البحث. لذا فالصوت للتدريب والواجبات والألعاب المصدَّرة، ولا يعمل أبدًا في سباق أو في لعبة تُحسب في التصنيف.
voice-missing = ليس في هذا الجهاز صوت لهذه اللغة ({ $language })، لذا لا يظهر فيه زر «سماع الكلمة». جرّب على جهاز أحد التلاميذ.
