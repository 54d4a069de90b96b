### Model-written from locales/en, whose comments explain the messages.

writing-title = الكتابة
writing-start = لنكتب الكلمة.
writing-start-heard = لنستمع، ثم نكتب الكلمة.
writing-start-looked = والآن لنكتبها.
writing-begins-with = تبدأ بالحرف { $letter }.
writing-field = إجابتك
writing-check = التحقق
writing-right = نعم، هذا صحيح!
writing-right-but = صحيح! مع ملاحظة صغيرة: { $slip }
writing-nearly = اقتربت: { $slip }
writing-wrong = ليس تمامًا. الصواب «{ $answer }».
writing-wrong-for-now = ليس تمامًا. ستظهر الكلمة بعد قليل.
writing-slip-accent = في { $answer } حرف عليه علامة.
writing-slip-no-accent = لا علامات على حروف { $answer }.
writing-slip-article = لننظر إلى أداة التعريف أو التنكير في «{ $answer }».
writing-slip-no-article = نكتب «{ $answer }» هنا بلا أداة تعريف أو تنكير.
writing-slip-capital = لننظر إلى الحروف الكبيرة والصغيرة في { $answer }.
writing-slip-sign = لننظر إلى الفواصل العليا والشرطات والمسافات في «{ $answer }».
writing-you-wrote = ما كتبته
writing-it-is = الصواب
writing-correct-it = لنكتبها صحيحة كي نتابع
writing-correct-again = لننظر مرة أخرى، ونكتبها كما هي تمامًا.
writing-keys = الحروف
writing-shift = حرف كبير
writing-backspace = حذف
writing-space = مسافة
writing-option = الإملاء: كتابة كل كلمة
writing-option-note = محاولة واحدة، بلا مربعات تُعَدّ. في Hangman، الضغط على حروف «جرس» يحلّ كلمة «جسر»
writing-reverse = بالعكس: الدليل هو الجواب

hearing-cannot = لا أسمعها
hearing-no-voice = لا يستطيع هذا الجهاز نطق الكلمة.
look-lead = لننظر إليها جيدًا، ثم نخفيها ونكتبها.
look-cover = إخفاء الكلمة
look-again = نظرة أخرى
meet-lead = كلمة جديدة
meet-play = هيا نلعب بها
meet-known = أعرف هذه الكلمة

sitting-progress = { $done } من { $words }
sitting-leave = يكفي الآن
sitting-done = أحسنت!
sitting-more =
    { $count ->
        [zero] لم تبقَ كلمات اليوم.
        [one] بقيت اليوم كلمة واحدة.
        [two] بقيت اليوم كلمتان.
        [few] بقيت اليوم { $count } كلمات.
        [many] بقيت اليوم { $count } كلمة.
       *[other] بقيت اليوم { $count } كلمة.
    }
sitting-go-on = متابعة
sitting-undo = ضغطتُ مفتاحًا بالخطأ
sitting-aside = وضع هذه الكلمة جانبًا
sitting-waits = هذه الكلمة تنتظرنا غدًا.
sitting-unsent =
    { $count ->
        [zero] لا إجابات تنتظر الإرسال.
        [one] إجابة واحدة تنتظر الإرسال.
        [two] إجابتان تنتظران الإرسال.
        [few] { $count } إجابات تنتظر الإرسال.
        [many] { $count } إجابة تنتظر الإرسال.
       *[other] { $count } إجابة تنتظر الإرسال.
    }
sitting-not-kept = لا يستطيع هذا المتصفح حفظ إجاباتك. يجب أن تبقى هذه الصفحة مفتوحة حتى تُرسَل.
sitting-written = كُتبت
sitting-learn = هيا نتعلم هذه الكلمات
sitting-just-write = أعرفها: الكتابة فقط
sitting-written-of = الكلمات التي كتبتها صحيحة من أول محاولة: { $right } من { $words }.
verdict-copied = غدًا سنكتبها دون أن ننظر إليها.
verdict-write-next = سنكتبها بعد قليل.

practice-settings = التدريب والتصحيح
practice-new-a-day = الكلمات الجديدة في اليوم
practice-forgive = هفوات لا تُحسب خطأ
practice-slip-accent = علامات الحروف
practice-slip-article = أدوات التعريف والتنكير
practice-slip-capital = الحروف الكبيرة
practice-slip-sign = الفواصل العليا والشرطات والمسافات
practice-clue-language = لغة الأدلة
practice-voice = ما ينطقه صوت الجهاز
practice-voice-without-clue = الكلمات التي بلا دليل
practice-voice-always = كل الكلمات
practice-voice-never = لا شيء
practice-search = بحث
practice-search-label = البحث عن كلمة أو دليل
practice-found =
    { $count ->
        [zero] لا توجد كلمة مطابقة.
        [one] توجد كلمة واحدة مطابقة.
        [two] توجد كلمتان مطابقتان.
        [few] توجد { $count } كلمات مطابقة.
        [many] توجد { $count } كلمة مطابقة.
       *[other] توجد { $count } كلمة مطابقة.
    }
practice-aside-heading = كلمات وُضعت جانبًا
practice-put-back = إرجاع { $word }
practice-more-columns = الجمل والأجوبة الأخرى
practice-also-example = تفصل بينها ;
practice-our-sentences =
    { $count ->
        [zero] إضافة جملنا إلى { $count } كلمة
        [one] إضافة جملتنا إلى كلمة واحدة
        [two] إضافة جملتينا إلى كلمتين
        [few] إضافة جملنا إلى { $count } كلمات
        [many] إضافة جملنا إلى { $count } كلمة
       *[other] إضافة جملنا إلى { $count } كلمة
    }
export-also = أيضًا
export-sentence = الجملة
class-keyboard = الكتابة بلوحة مفاتيحنا
class-keyboard-note = للأجهزة اللوحية، فلوحات مفاتيحها تصحح الكلمات وتقترحها

record-title = تسجيل الكلمات
record-lead = اضغط مفتاح المسافة أو الزر، وانطق الكلمة، ثم اضغط مرة أخرى، فيُحفظ التسجيل ويبدأ التالي. سيُسمع صوتك بدل صوت الجهاز.
record-start = بدء
record-next = حفظ ومتابعة
record-stop = إيقاف
record-listening = انطق الكلمة…
record-play = سماع { $word }
record-redo = تسجيل { $word }
record-delete = إزالة تسجيل { $word }
record-file = أو اختيار ملف صوتي لهذه الكلمة
record-count = الكلمات المسجَّلة: { $done } من { $words }
record-saving = جارٍ الحفظ…
record-unsaved = لم يُحفظ
record-silent = لم يُسمع شيء. اقترب قليلًا من الميكروفون وأعد نطقها.
record-no-sound = هذا الملف ليس صوتًا يستطيع المتصفح تشغيله. سيبقى التسجيل السابق.
record-needs-scripts = يحتاج التسجيل إلى متصفح يشغّل JavaScript.
record-needs-https = لا يسمح المتصفح بالميكروفون إلا عبر HTTPS، أو على الحاسوب الذي يشغّل البرنامج. ما زال بإمكانك اختيار ملفات صوتية.
record-no-microphone = لم يُعثر على ميكروفون. وصّل واحدًا، أو اختر ملفات صوتية.
record-not-allowed = لم يُسمح للمتصفح باستخدام الميكروفون. اسمح له من جانب شريط العنوان، ثم أعد المحاولة.

paper-cover = أنظرُ، أخفي، أكتبُ، أتحققُ
paper-cover-instruction = أنظرُ إلى الكلمة وأنطقها. أخفيها وأكتبها. ثم أتحقق منها.
paper-look = أنظرُ
paper-write = أكتبُ
paper-test = ورقة اختبار
paper-test-note = يُطبع نص الإملاء في صفحة مستقلة.
paper-script = نص الإملاء: { $title }
paper-script-note = اقرأ الرقم، ثم الكلمة، ثم جملتها، ثم الكلمة مرة أخرى.

spelling-title = قوائم الإملاء
spelling-lead = بالإنجليزية، للأعمار من 5 إلى 11. لكل قائمة نمط إملائي واحد، ولكل كلمة جملة كتبها نموذج ذكاء اصطناعي.
spelling-level = المستوى { $level }، للأعمار من { $youngest } إلى { $oldest }
spelling-british = الإملاء البريطاني
spelling-american = الإملاء الأمريكي
spelling-is-english = قوائم الإملاء متاحة في en-GB و en-US

writing-wants-word = يجب كتابة الكلمة كاملة
writing-has-no-hints = لا تلميحات عند كتابة الكلمة
writing-has-no-look = لا يمكن النظر إلى الكلمة الآن
writing-is-not-in-order = إما أن تُكتب الكلمة كاملة وإما أن تُتهجّى بالترتيب
direction-needs-list = لا يمكن السؤال بالعكس إلا في قائمة
swap-loses-sounds = التسجيلات للكلمات كما هي الآن، وستضيع بالتبديل؛ تدرّب بالعكس بدلًا من ذلك
sound-is-none = هذا ليس صوتًا بصيغة WAV
sound-too-long = أقصى مدة للتسجيل بالثواني هي { $seconds }
sound-too-many = بلغت تسجيلاتك الحد الأقصى، وهو { $most } ميغابايت؛ أزل بعضها أولًا
practice-too-many-new = أقصى عدد للكلمات الجديدة في اليوم هو { $most }
practice-too-many-answers = أقصى عدد للإجابات المرسلة في المرة الواحدة هو { $most }
practice-not-an-answer = لكل إجابة id لا يتجاوز 100 بايت، وواحد من الحقول "written" و "moves" و "aside"
sound-too-many-for-file = يتسع الملف الواحد لتسجيلات حتى { $most } ميغابايت؛ أنشئ نسخة من القائمة بكلمات أقل
