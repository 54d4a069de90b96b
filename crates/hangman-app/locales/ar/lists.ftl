### Model-written from locales/en, whose comments explain the messages.

mine-nothing = لا شيء هنا بعد. إن كنت أنشأت شيئًا على جهاز آخر، فيكفي فتح رابطك الخاص على هذا الجهاز.
mine-lists = القوائم
mine-classes = الصفوف
mine-new-list = قائمة جديدة
mine-rooms = الغرف
mine-closed = منتهية
mine-older = غرف وتحديات أقدم
mine-keep-link-html =
    <b>احتفظ بهذا الرابط.</b> لا توجد كلمة مرور، فالرابط يوصلك إلى قوائمك وصفوفك من جهاز آخر، أو يعيدها إلى هذا المتصفح إذا نسيك.
    أضفه إلى المفضلة أو أرسله إلى بريدك، ولا تُطلع عليه أحدًا.
mine-link-kept = احتفظت به
mine-link-note = افتح هذا الرابط على الجهاز الآخر. كل من يملكه يستطيع رؤية قوائمك وصفوفك وتغييرها، فلا تعطه لأحد.

words-title = كلمات من عندك
words-lead = أي قائمة وبأي لغة، كما حفظتها تمامًا. وتبقى هنا للمرة القادمة.
words-play = اللعب بهذه الكلمات

list-words = الكلمات
list-paste = لصق الكلمات
list-paste-note = كلمة في كل سطر، ويمكن إضافة دليل بعد شرطة أو فاصلة أو علامة جدولة
list-example-first = جمل - سفينة الصحراء
list-example-second = نحلة - تصنع العسل
list-file = أو اختيار ملف
list-file-note = نص أو جدول بيانات أو مستند Word أو بطاقات من Anki أو Quizlet؛ حتى 20 ميغابايت
list-title = العنوان
list-title-note = اختياري، ويراه اللاعبون
list-preview = معاينة
list-dated-title = كلمات { $date }
list-uploaded-title = قائمتي المرفوعة
list-copy-title = { $title } (نسخة)

list-word-count =
    { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
list-saved = تم الحفظ.
list-before-room = لم تُفتح الغرفة بعد. راجع الكلمات أولًا.
list-room-settings = إعدادات الغرفة
list-options-note = تُطبَّق على «هيا نلعب» وعلى الغرفة.
list-download = تنزيل
list-export = واجب لا يحتاج إلى خادم
list-export-note = ملف واحد للعب بهذه القائمة في أي مكان، بالخيارات أعلاه. أرسله إلى تلاميذك، أو ضعه على منصة مدرستك لتحفظ نتائجهم. قد يجد الأجوبة فيه تلميذ يصرّ على البحث.
list-export-page = حفظ في ملف لعبة
list-export-scorm = حفظ لمنصة Moodle (SCORM)
list-export-scorm-note = في Moodle، اضبط «تقييم المحاولات» على «المحاولة الأولى». يعرض الملخص كل الأجوبة، فلا تثبت أي محاولة لاحقة شيئًا.
list-copy = إنشاء نسخة
list-share = مشاركة برابط
list-share-note = من يفتح هذا الرابط يمكنه اللعب بالكلمات أو نسخها، ولا يرى شيئًا آخر.
list-unshare = إيقاف المشاركة
list-delete = حذف القائمة
list-delete-note = ستُحذف القائمة نهائيًا، وينتهي تدريب الجميع عليها. أما غرفها وتقاريرها فتبقى.
list-delete-confirm = حذفها نهائيًا

list-row = السطر
list-add = إضافة كلمة
list-remove = إزالة
list-remove-word = إزالة { $word }
list-swap = تبديل الكلمة والدليل
list-skip-header = السطر 1 ترويسة
list-page-of = الصفحة { $page } من { $pages }
list-earlier-page = الكلمات السابقة
list-later-page = الكلمات التالية

list-warnings = التنبيهات
list-warning-html = <b>السطر { $line }:</b> { $warning }
list-no-word-yet = { $reason } جرّب خيارات أخرى أدناه.
list-choices = الأعمدة وطريقة القراءة
list-entries = البنود
list-whole-lines = أسطر كاملة
list-all-cells = كل الخلايا
list-all-words = كلمات بين مسافات
list-sheet = الورقة
list-separator = الفاصل
list-encoding = الترميز
list-no-header = بلا ترويسة: اللعب بالأسطر الأولى أيضًا
list-read-again = إعادة القراءة
list-read-again-note = إعادة القراءة تلغي أي تعديلات أجريتها في الجدول.
list-forget = حذف الأصل

shared-copy = نسخ إلى قوائمي
shared-see-words = عرض الكلمات
shared-first-shown =
    المعروض هنا أول { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }.

summary-title = الملخص
summary-see = عرض النتيجة
summary-solved = الكلمات التي حللتها: { $solved } من { $words }

practice-start = هيا نتدرب
practice-today = كلمات تدريب اليوم

worksheet-title = ورقة عمل
worksheet-note = تُطبع الأجوبة في صفحة مستقلة.
worksheet-name = الاسم
worksheet-date = التاريخ
worksheet-instruction = أكتبُ حرفًا واحدًا في كل مربع فارغ.
worksheet-answers = الأجوبة: { $title }
