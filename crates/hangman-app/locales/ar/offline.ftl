### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = تحتاج هذه اللعبة إلى متصفح يشغّل JavaScript. إن ظهرت هذه الرسالة في معاينة، فيرجى فتح الملف في متصفح.
offline-not-saved = تعذر حفظ تقدمك. يجب أن تبقى هذه الصفحة مفتوحة حتى النهاية.
offline-no-platform = نتيجتك لا تصل إلى منصة مدرستك. يمكنك فتح اللعبة من مقررك على المنصة، أو عرض الملخص في النهاية على معلمك أو معلمتك.
offline-place = الكلمة { $place } من { $words }
offline-again = مرة أخرى: كلمة أخطأت فيها
offline-second-try = المحاولة الثانية
offline-no-key = لا يوجد مفتاح للحرف { $letter }، فلن يُحسب عليك
offline-solved = الكلمات التي حللتها من أول محاولة: { $solved } من { $words }.

offline-title = دون اتصال
offline-lead = يتعذر الوصول إلى الخادم. ما على هذا الجهاز ما زال يعمل.
offline-play = اللعب دون اتصال
offline-game = دون اتصال · خارج التصنيف
offline-waiting = الإجابات التي تنتظر الإرسال:
offline-would-be-lost = تعذر إرسال بعض إجاباتك حتى الآن، وستضيع عند الخروج. هل نخرج رغم ذلك؟

take-home-title = واجب للبيت
take-home-note = ملف واحد فيه هذه الكلمات وتسجيلاتها، يصلح لأي جهاز أو موقع ويب. لا يحتاج إلى خادم، وليست فيه أسماء. يحصل كل تلميذ على رمز يرسله إليك.
take-home-save = حفظ الملف
markbook-at-home = في البيت
hand-in-title = تسليم الرموز
hand-in-own = تسليم رمز من البيت
hand-in-paste = الرموز
hand-in-paste-note = يمكنك لصق أي نص يحتوي عليها. لا ضرر من تسليم الرمز مرتين
hand-in-submit = تسليم
hand-in-taken = تم التسليم: { $names }.
hand-in-known = لا جديد. سبق التسليم: { $names }.
hand-in-who = من صاحب الاسم «{ $name }»؟
hand-in-not-yours = هذا الرمز باسم «{ $name }». يرجى إعطاؤه لمعلمك أو معلمتك.
hand-in-damaged = الرمز الذي يبدأ بـ { $start } تالف. يرجى طلبه مرة أخرى.
hand-in-damaged-of = رمز «{ $name }»، الذي يبدأ بـ { $start }، تالف. يرجى طلبه مرة أخرى.
hand-in-foreign = رمز «{ $name }» يخص صفًا آخر، أو واجبًا محذوفًا.
hand-in-fault-none = ليس في هذا النص أي رمز؛ يبدأ الرمز بـ HM1U
hand-in-name-note = كما يناديك معلمك أو معلمتك
hand-in-stop = أتوقف وآخذ رمزي
hand-in-your-code = رمزك
hand-in-send-it = لنرسله أو نعرضه على المعلم أو المعلمة. في أحدث رمز كل عملك.
