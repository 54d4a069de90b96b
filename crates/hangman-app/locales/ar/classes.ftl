### Model-written from locales/en, whose comments explain the messages.

class-new-title = صف جديد
class-new-lead = يحصل كل تلميذ على بطاقة للدخول، ويمكنك متابعة تقدمه. تكفي الأسماء الأولى.
class-name = اسم الصف
class-names = الأسماء الأولى
class-create = إنشاء الصف

progress-hardest = أصعب الكلمات
progress-missed-by = عدد من أخطأ فيها
progress-wrote-html =
    كتبها { $count ->
        [zero] { $count } تلميذ
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    } هكذا: <i dir="auto">{ $answer }</i>
progress-is-it-a-typo = هل كتبت «{ $word }» سهوًا بدل «{ $answer }»؟
progress-mend = تصحيح القائمة

cards-title = البطاقات
cards-lead = قصّ البطاقات وأعطِ كل تلميذ بطاقته. تتيح البطاقة الدخول باسم صاحبها من أي جهاز، فلا تُظهرها على شاشة العرض.
cards-how-html = أمسحُ رمز QR، أو أفتحُ <b>{ $address }</b> وأكتبُ:
cards-outdated = تقود بطاقات الصف «{ $class }» إلى { $old }، لكن عنوان هذا الحاسوب أصبح { $new }. اطبعها من جديد. وحتى ذلك الحين، يمكن للتلاميذ فتح العنوان الجديد وكتابة رموزهم.

roll-title = التلاميذ والأجهزة
roll-pupils =
    { $count ->
        [zero] { $count } تلميذ
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
roll-pupils-note = اختر اسم التلميذ لعرض سجله وإعدادات مساعدته وبطاقته.
roll-more-names = تلاميذ آخرون
roll-add = إضافة
roll-devices = أجهزة الصف
roll-devices-note = على جهاز لوحي أو حاسوب مشترك، يضغط الطفل على اسمه ولا يحتاج إلى بطاقة. يمكنه عندئذ اللعب، لكن سجله لا يظهر.
roll-add-device = إضافة جهاز
roll-device-label = اسم الجهاز
roll-device-name = الجهاز { $number }
roll-revoke-html = إلغاء التخصيص<span class="unseen">: { $name }</span>
roll-delete = حذف الصف
roll-delete-note = سيُحذف الصف «{ $name }» نهائيًا، مع تلاميذه وبطاقاتهم وغرفه وكل ما أنجزوه. أما قوائمك فتبقى.
roll-delete-confirm = حذف الصف نهائيًا

pairing-how-html = على الجهاز المشترك، امسح رمز QR، أو افتح <b>{ $address }</b> واكتب:
pairing-note =
    يصلح الرمز لجهاز واحد، خلال { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
pairing-over = سبق استخدام هذا الرمز، أو انتهت صلاحيته.
pairing-another = إضافة جهاز آخر
pairing-question = هل تريد مشاركة هذا الجهاز مع الصف «{ $class }»؟
pairing-lead = سيعرض الجهاز أسماء التلاميذ، ويمكن لكل من يستخدمه اللعب باسم أي منهم.
pairing-confirm = نعم، مشاركة الجهاز

record-weeks = أسبوعًا بأسبوع
record-weeks-range =
    { $weeks ->
        [zero] { $weeks } أسبوع: من { $first } إلى { $last }
        [one] أسبوع { $first }
        [two] أسبوعان: من { $first } إلى { $last }
        [few] { $weeks } أسابيع: من { $first } إلى { $last }
        [many] { $weeks } أسبوعًا: من { $first } إلى { $last }
       *[other] { $weeks } أسبوع: من { $first } إلى { $last }
    }
record-week = بداية الأسبوع
record-as-table = عرض في جدول
record-weak-words = كلمات تحتاج إلى تدريب
record-weak-words-note = كلمات لم يحلّها التلميذ أو أخطأ في تهجئتها، ولم يكتبها صحيحة بعد ذلك.
record-no-weak-words = لا توجد كلمات.
record-nothing = لم يبدأ اللعب بعد.
record-times = المرات
record-help = الاسم والمساعدة
record-help-note = تبدأ المساعدة من الكلمة التالية. لا يراها الآخرون، ولا تمنح نقاطًا إضافية.
record-extra-lives = فرص إضافية
record-free-hints = تلميحات مجانية
record-card = البطاقة
record-card-note = البطاقة الجديدة تلغي القديمة، وتسجّل خروج التلميذ من كل الأجهزة.
record-print-card = إعادة طباعتها
record-new-card = إنشاء بطاقة جديدة
record-remove = إزالة { $name }
record-remove-note = سيُحذف اسم { $name } نهائيًا، مع كل النتائج والتدريبات.
record-remove-confirm = حذف التلميذ نهائيًا

pupil-my-class = صفي
pupil-tap-name = أضغطُ على اسمي
pupil-are-you = هل أنت { $name }؟
pupil-card-lead = سيتذكرك هذا الجهاز.
pupil-that-is-me = نعم، أنا
pupil-nothing = لا توجد أنشطة بعد.
pupil-words-today =
    { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    } اليوم
pupil-done-today = انتهى تدريب اليوم
