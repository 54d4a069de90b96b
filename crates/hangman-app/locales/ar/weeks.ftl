### Model-written from locales/en, whose comments explain the messages.

roll-names-note = اسم في كل سطر، أو أسماء تفصل بينها فواصل. العمود الثاني للمجموعة. إذا تطابق اسمان فأضف الحرف الأول من اسم العائلة
roll-name-headings = الاسم, الإسم, اسم, الأسماء, الاسماء, الاسم الأول, الاسم الاول, الاسم الشخصي, الاسم الكامل, الاسم الثلاثي, الاسم الرباعي, اسم العائلة, الاسم العائلي, اللقب, النسب, الاسم واللقب, التلميذ, التلميذة, التلاميذ, الطالب, الطالبة, الطلاب, الطالبات, الطفل, الأطفال, اسم التلميذ, اسم التلميذة, اسم الطالب, اسم الطالبة, اسم الطفل, أسماء التلاميذ, أسماء الطلاب
roll-group-headings = المجموعة, مجموعة, المجموعات, الفوج, الفريق, المستوى, الفئة, الطاولة, مجموعة الإملاء
roll-group = المجموعة
roll-group-of = مجموعة { $name }
roll-groups-note = يمكن أن تكون لكل مجموعة كلماتها، ولا يرى التلاميذ اسمها أبدًا.
roll-save-groups = حفظ المجموعات
record-language = لغة التقارير
record-same-language = لغتي نفسها
record-fault-language = لغة التقرير واحدة من هذه: { $known }

week-day =
    { $day ->
        [1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
       *[7] الأحد
    }
week-day-and-date = { $weekday }، { $date }
week-set = تحديد واجب الأسبوع
week-play-now = اللعب الآن مع الصف
week-of = أسبوع { $date }
week-paste = الصق الكلمات، كلمة في كل سطر، مع الأدلة أو دونها
week-paste-groups = الصق قائمة واحدة، أو جدولًا فيه عمود لكل مجموعة تحت اسمها: { $groups }
week-or-choose = أو اختيار قائمة
week-pasted = الكلمات أعلاه
week-term-of = فصل دراسي من قوائم الإملاء لدينا: { $spelling }
week-for = لمن
week-everyone-or-by-column = الجميع، أو مجموعة كل عمود
week-start = من
week-due = آخر موعد للتعلم
week-no-test = بلا اختبار
week-test-time = وقت فتح الاختبار
week-title = العنوان الذي يراه التلاميذ
week-sentences = إضافة جملنا إلى الكلمات الإنجليزية التي بلا دليل
week-term = فصل دراسي كامل
week-term-note = في كل مستوى من قوائم الإملاء لدينا، تأخذ كل قائمة أسبوعًا دائمًا. أما في قائمتك فالمواضيع هي الوحدات.
week-by-unit = تخصيص أسبوع لكل وحدة في القائمة
week-first-unit = البدء بالوحدة رقم
week-most-weeks = أقصى عدد للأسابيع
week-ask-columns = لم يُحدَّد أي واجب بعد. لمن كل عمود؟
week-new-group = مجموعة جديدة: { $name }
week-leave-out = لا أحد
week-one-list = إنها قائمة واحدة مع أدلتها
week-check-list = حُدِّد واجب الأسبوع، لكن بعض الأسطر جرى تخطيها أو قُرئت بالتخمين.
week-empty-groups = يوجد واجب لمجموعة بلا تلاميذ: { $groups }.
week-left-out =
    { $count ->
        [zero] لا يوجد تلميذ بلا واجب هذا الأسبوع.
        [one] تلميذ واحد بلا واجب هذا الأسبوع.
        [two] تلميذان بلا واجب هذا الأسبوع.
        [few] { $count } تلاميذ بلا واجب هذا الأسبوع.
        [many] { $count } تلميذًا بلا واجب هذا الأسبوع.
       *[other] { $count } تلميذ بلا واجب هذا الأسبوع.
    }
week-to-groups = توزيع التلاميذ على مجموعات
week-current = هذا الأسبوع
week-coming =
    { $count ->
        [zero] لا أسابيع قادمة
        [one] أسبوع واحد قادم
        [two] أسبوعان قادمان
        [few] { $count } أسابيع قادمة
        [many] { $count } أسبوعًا قادمًا
       *[other] { $count } أسبوع قادم
    }
week-from = من { $date }
week-have-practised = عدد من تدرّبوا: { $some } من { $all }
week-holiday = عطلة
week-holiday-note = تؤجّل كل الواجبات ابتداءً من ذلك اليوم. والعدد السالب يقدّم موعدها.
week-holiday-from = اليوم الأول
week-holiday-weeks = عدد الأسابيع
week-holiday-move = نقل الأسابيع
week-change = العنوان والمواعيد
week-delete = حذف
week-delete-note = سيُحذف الاختبار ودرجاته نهائيًا. أما تدريبات التلاميذ فتبقى، وكذلك القائمة.
week-delete-confirm = حذف الواجب نهائيًا
week-not-found = هذا الواجب غير موجود
week-fault-due = آخر موعد لتعلم الكلمات يسبق بداية الواجب
week-fault-too-many = أقصى عدد للواجبات في الصف هو { $most }
week-fault-no-units = ليست في القائمة هذه الوحدات؛ حدّد مواضيع لكلماتها، أو اجعلها واجب أسبوع واحد
week-fault-no-words = يرجى لصق الكلمات أو اختيار قائمة
week-fault-words-and-list = لصقت كلمات واخترت قائمة معًا؛ أبقِ أحد الخيارين فقط

test-title = الاختبار
test-on = الاختبار يوم { $date }
test-is-open = الاختبار مفتوح
test-is-closed = أُغلق الاختبار
test-open-now = فتح الاختبار الآن
test-close = إغلاق الاختبار
test-closes = وقت إغلاق الاختبار
test-open-lead = الاختبار مفتوح في صفحات التلاميذ. اقرأ كل رقم وكلمته بصوت مسموع، ولا تُظهر هذه الصفحة على شاشة العرض.
test-closed-lead = أُغلق الاختبار، ويرى التلاميذ درجاتهم. الإجابة التي تقبلها تُحسب صحيحة للجميع.
test-voice = في الاختبار، ينطق جهاز كل تلميذ الكلمات. وبذلك تصل إلى الجهاز، وقد يعثر عليها التلميذ فيه
test-answered = الإجابات: { $answered } من { $words }
test-absent = لا إجابات
test-accept-html = قبول<span class="unseen"> { $answer }</span>
test-reopen-html = إعادة الفتح<span class="unseen">: { $name }</span>
test-close-for-html = إغلاق<span class="unseen">: { $name }</span>
test-paper = درجات الاختبار الورقي
test-paper-note = الدرجة من { $words }. الدرجة المدخلة هنا تحل محل ما كُتب على الجهاز.
test-not-found = هذا الاختبار غير موجود
test-fault-closed = أُغلق الاختبار، فلم تُحفظ هذه الإجابة؛ لنخبر المعلم أو المعلمة
test-fault-words-held = هذه الكلمات في اختبارك؛ ستعود بعد إغلاقه
test-fault-closes = يجب أن يُفتح الاختبار قبل أن يُغلق
test-fault-too-long = أقصى عدد للكلمات في الاختبار هو { $most }، وعددها هنا { $words }؛ حدّد وحدة من القائمة، أو اختر «بلا اختبار»
test-fault-mark = تكون الدرجة من 0 إلى { $most }
test-fault-accepted = بلغت هذه الكلمة أقصى عدد من الأجوبة الأخرى

today-title = اليوم
test-answer = الإجابة { $number }
test-saved = حُفظت
test-unsaved = لم تُحفظ بعد
test-waiting = لا يوجد اتصال. لنتابع الكتابة، ونترك هذه الصفحة مفتوحة.
test-done = انتهيتُ
test-yours = اختباراتك
test-your-mark = { $right } من { $words }
test-right = صحيحة
test-in-another = هذه الكلمة في الاختبار المفتوح الآن.
test-too-late = لم تُحفظ: { $answer }

markbook-title = دفتر الدرجات
markbook-first-steps = اطبع البطاقات ووزّعها، ثم حدّد واجب الأسبوع.
markbook-note = درجة الاختبار والكلمات المتعلَّمة وأيام التدريب، والأحدث أولًا. أما للغرفة فالكلمات التي حُلّت دون خطأ في تهجئتها.
markbook-room = { $title } · { $mode } { $code }
markbook-no-group = بلا مجموعة
markbook-learned = المتعلَّمة: { $learned } من { $words }
markbook-days =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
markbook-earlier = الأسابيع السابقة
markbook-later = الأسابيع اللاحقة
markbook-export-group = المجموعة
markbook-export-assignment = الواجب
markbook-export-learned = الكلمات المتعلَّمة
markbook-export-days = أيام التدريب
markbook-export-test = درجة الاختبار
markbook-export-test-words = الدرجة الكاملة
markbook-export-right = الصحيح من { $words }
markbook-export-heading = { $title }، { $date }: { $figure }

parents-all = طباعة تقارير لأولياء الأمور
parents-one = طباعة تقرير لولي الأمر
parents-note = لكل تلميذ ورقة، باللغة المختارة في صفحته.
parents-heading = التدريب على الكلمات: { $name }
parents-learned =
    { $count ->
        [zero] لم يكتب طفلكم أو طفلتكم كلمات صحيحة بعد.
        [one] كتب طفلكم أو طفلتكم حتى الآن كلمة واحدة دون خطأ.
        [two] كتب طفلكم أو طفلتكم حتى الآن كلمتين مختلفتين دون خطأ.
        [few] كتب طفلكم أو طفلتكم حتى الآن { $count } كلمات مختلفة دون خطأ.
        [many] كتب طفلكم أو طفلتكم حتى الآن { $count } كلمة مختلفة دون خطأ.
       *[other] كتب طفلكم أو طفلتكم حتى الآن { $count } كلمة مختلفة دون خطأ.
    }
parents-test = الإجابات الصحيحة في الاختبار
parents-words-learned = الكلمات المتعلَّمة
parents-days = أيام التدريب
parents-to-practise = كلمات للتدريب في البيت
parents-how = اطلبوا من طفلكم أو طفلتكم النظر إلى الكلمة، ثم إخفاءها وكتابتها، ثم التحقق منها. بضع دقائق كل يوم أنفع من ساعة مرة في الأسبوع.
