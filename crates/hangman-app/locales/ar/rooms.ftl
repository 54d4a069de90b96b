### Model-written from locales/en, whose comments explain the messages.

challenge-title = تحدي الأصدقاء
challenge-lead = نعطيك رابطًا لا يكشف الكلمة. بعد إرساله إلى صديقك تظهر لك نتيجته.
challenge-word = كلمة أو عبارة
challenge-clue-note = إن أردت تسهيل التحدي
challenge-get-link = إنشاء الرابط

new-room-title = استضافة غرفة
new-room-lead = كلماتك على هواتف الجميع، دون حسابات، ثم تقرير بالكلمات الصعبة.
new-room-list = إحدى قوائمك
new-room-no-list = بلا: كلمات جديدة
new-room-class = المشاركون
new-room-no-class = كل من معه الرمز
new-room-make-class-html = التلاميذ أنفسهم كل أسبوع؟ <a href="/my/classes">أنشئ صفًا</a> لمتابعة تقدمهم.
new-room-category = أو اختيار موضوع
new-room-no-category = بلا: استخدام قائمتي
new-room-mode = طريقة اللعب
new-room-race = سباق
new-room-race-note = الكلمة نفسها للجميع ولكل لاعب لوحته، والانتقال إلى التالية بيدك.
new-room-together = اللعب معًا
new-room-together-note = لوحة واحدة على شاشة العرض، واللعب بالدور. لا حاجة إلى هواتف.
new-room-homework = واجب
new-room-homework-note = يكمل كل تلميذ القائمة بالسرعة التي تناسبه.
new-room-most-words = عدد الكلمات
new-room-most-words-default = الكل، أو 10 من الموضوع
new-room-deadline = الموعد النهائي
new-room-deadline-note = إن أردت أن تنتهي الغرفة تلقائيًا
new-room-hide-clues = إخفاء الأدلة
new-room-shuffle = خلط القائمة
new-room-seconds = الثواني لكل كلمة
new-room-no-timer = بلا مؤقت
new-room-teams = الفرق
new-room-no-teams = بلا فرق
new-room-more = إعدادات أخرى
new-room-auto-next = الانتقال تلقائيًا بعد كل كلمة بخمس ثوانٍ (إلا في الواجب)
new-room-hints = السماح بتلميح مقابل فرصة
new-room-hide-standings = إخفاء الترتيب ومن انتهت فرصه
new-room-open = فتح الغرفة

code-title = دخول غرفة
code-label = الرمز
code-note = الرمز على شاشة المضيف أو على بطاقتك
code-card-title = بطاقتك
code-card-note = ما الرمز المكتوب على بطاقتك؟
code-next = التالي

join-title = دخول الغرفة { $code }
join-challenged = وصلك تحدٍّ
join-challenged-lead = اختار لك أحد أصدقائك كلمة.
join-nickname = اللقب
join-nickname-note = إن بقيت الخانة فارغة فلقبك { $name }
join-button = دخول
join-seat-back = هل دخلت هذه الغرفة من قبل؟ يمكنك فتحها على الجهاز الذي استخدمته، أو طلب رابط مقعدك من المضيف، وسيجده في «إدارة الغرفة».
join-other-code = كتابة رمز آخر
join-seat-removed = أزال المضيف مقعدك.

room-title = الغرفة { $code }
room-challenge-title = تحدٍّ
room-challenge-heading = { $name } · تحدٍّ
room-word-heading = { $name } · الكلمة { $round } من { $rounds }
room-challenge-back = رد التحدي
room-your-turn = جاء دورك!
room-others-turn = الآن دور { $name }.
room-thanks = شكرًا على اللعب معنا!
room-last-word = كانت تلك آخر كلمة. شكرًا على اللعب معنا!
room-wait-for-word = لننتظر الكلمة التالية.
room-you-are-in = أهلًا بك يا { $name }
room-closed = انتهى اللعب في الغرفة.
room-wait-for-host = ننتظر أن يبدأ المضيف.
room-previous-word-html = الكلمة السابقة كانت <b>{ $word }</b>.
room-deadline-html = الموعد النهائي: <time datetime="{ $moment }">{ $shown }</time>
room-standings = الترتيب
room-time-left = الثواني الباقية
room-moves-on-in = ننتقل بعد
room-time-is-up = انتهى الوقت.
room-too-late = انتهت هذه الكلمة قبل وصولك. يمكنك اللعب من الكلمة التالية.
room-wait-for-others = ما زال الآخرون يلعبون.
room-last-word-html = الكلمة الأخيرة كانت <b>{ $word }</b>.
room-words-to-learn = كلمات عليك تعلمها
room-word-is-done = انتهيت من هذه الكلمة.
room-record-needs-card = يمكنك الدخول ببطاقتك لرؤية كل الكلمات التي عليك تعلمها.
room-nothing-to-learn = ليست لديك أخطاء تحتاج إلى مراجعة.
room-homework-closed = أُغلق هذا الواجب.
room-words-done = الكلمات المنجزة: { $done } من { $words }.
room-try-again = إعادة الكلمات التي أخطأت فيها
room-try-again-note = هذه المحاولة لك وحدك. ما يظهر للمعلم هو محاولتك الأولى.
room-second-try = محاولة ثانية
room-go-on = متابعة
room-not-you = لست { $name }؟
room-leave-note = للعودة إلى هذا المقعد سيلزمك رابط من المضيف.
room-leave = الدخول باسم آخر
room-you-have-left = لقد غادرت يا { $name }
room-points-are-kept = يواصل الآخرون من دونك. تبقى نقاطك لك، ويمكنك العودة.
room-come-back = العودة إلى اللعب

host-challenge-title = التحدي الذي أنشأته
host-challenge-ready = التحدي جاهز
host-send-link = رابط التحدي لإرساله
host-your-word-html = كلمتك هي <b>{ $word }</b>.
host-sent-back = يظهر أيضًا في صفحة من تحداك.
host-challenged-back = وصلك رد على التحدي من { $name }.
host-who-tried = من حاول؟
host-nobody-tried = لا أحد حتى الآن. يجري تحديث هذه الصفحة تلقائيًا.
host-tried-html = <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> الأخطاء: { $misses }
host-is-playing-html = <b>{ $name }</b>: اللعب مستمر.
host-second-try = محاولة ثانية من الجهاز نفسه.
host-private-server-html = لا يصل إلى الخادم إلا هذا الحاسوب، فلا تعمل رموز QR على غيره. للسماح بدخول الهواتف، أغلق نافذة البرنامج، ثم أعد تشغيله واختر <b>استضافة صف</b>. سيبقى كل ما أنشأته كما هو.
host-unknown-address-html = لا يعرف الخادم العنوان الذي تصل إليه الهواتف من خلاله، فلا تعمل رموز QR على الأجهزة الأخرى. افتح هذه الصفحة على ذلك العنوان، أو حدده بالخيار <code>--public-url</code> عند تشغيل الخادم.
host-help = الهواتف لا تستطيع الدخول؟
host-help-same-network = يجب أن تكون الهواتف وهذا الحاسوب على شبكة Wi-Fi نفسها، وألا تستخدم الهواتف بيانات الجوال.
host-help-addresses = لهذا الحاسوب عناوين أخرى. جرّب أحدها على هاتف:
host-help-firewall = قد يكون جدار الحماية هو السبب. في Windows، ابحث عن «السماح لتطبيق عبر جدار حماية Windows»، ثم حدد hangman للشبكات الخاصة والعامة.
host-help-isolation = كثير من شبكات المدارس والضيوف يعزل الأجهزة بعضها عن بعض. اسأل الفني المسؤول، أو اجعل الجميع يتصلون بنقطة اتصال أحد الهواتف.
host-help-without-phones = إن لم تتوفر أي شبكة، فاختر «اللعب معًا» على هذه الشاشة، أو وزّع القائمة في ملف تحفظه من صفحتها.
host-manage-challenge = إدارة التحدي
host-manage-room = إدارة الغرفة
host-own-board = لوحتك
host-keep-link-html = للعودة إلى هذه الغرفة من جهاز آخر، احتفظ بالرابط الخاص الموجود في <a href="/teach">التدريس</a>.
host-guest-link = رابط المضيف
host-link-note = من يملك رابطًا كهذا يستطيع استضافة الغرفة، فلا تُظهره على شاشة العرض. وتغييره يلغي كل الروابط السابقة.
host-lock = قفل الغرفة
host-unlock = فتح قفل الغرفة
host-report-so-far = التقرير حتى الآن
host-run-again = إعادة اللعب بالقائمة
host-seat-link-html = رابط المقعد<span class="unseen">: { $name }</span>
host-remove-html = إزالة<span class="unseen"> { $name }</span>
host-end = إنهاء الغرفة الآن
host-end-note = لن يستطيع أحد متابعة اللعب بعد ذلك. أما التقرير فيبقى.
host-end-confirm = إنهاء
host-delete = حذف الغرفة
host-delete-note = ستُحذف نهائيًا كلماتها وألقاب لاعبيها ونتائجهم.
host-delete-confirm = حذف كل شيء
manage-show-link = عرض رابط
manage-replace-link = تغيير الرابط
manage-link-replaced = الروابط السابقة لم تعد تعمل.
manage-deadline-note = اتركه فارغًا إن لم يكن هناك موعد
manage-close-question = هل تريد إنهاء الغرفة الآن؟
manage-close-note = هذا الموعد قد فات، فلن يستطيع أحد متابعة اللعب. تحديد موعد لاحق يفتح الغرفة من جديد.
manage-close-confirm = إنهاء
manage-keep-open = إبقاؤها مفتوحة
manage-remove-question = هل تريد إزالة { $name }؟
manage-remove-note = ستُحذف نهائيًا تخمينات هذا اللاعب ونقاطه في هذه الغرفة.
manage-remove-confirm = إزالة { $name }
manage-keep = تراجع
manage-next-team-html = الفريق التالي<span class="unseen">: { $name }</span>
manage-join = الدخول للعب

projector-how-to-join = طريقة الدخول
projector-closed = انتهى اللعب في هذه الغرفة
projector-locked = هذه الغرفة مقفلة
projector-go-to-html = افتحوا <b>{ $address }</b>
projector-code-html = <span class="unseen">الغرفة </span>{ $code }
projector-joining-link = رابط الدخول
projector-word-of = الكلمة { $round } من { $rounds }
projector-finish = إنهاء
projector-still-open = لم يُنهِ الجميع هذه الكلمة بعد.
projector-end-word = إنهاؤها على أي حال
projector-skip = تخطي الدور
projector-reveal = إظهار الجواب
projector-hide-standings = إخفاء الترتيب
projector-show-standings = إظهار الترتيب
projector-sound = الصوت
projector-move-note = اضغط على اسم لنقله إلى الفريق التالي.
projector-more = وغيرهم: { $count }
projector-summary = حلّوها: { $solved } · يلعبون: { $playing } · انتهت فرصهم: { $out }
projector-nobody-solved = كلمة صعبة! لم يحلّها أحد.
projector-some-solved = حلّها { $solved } من { $players }!
projector-all-solved = حلّها الجميع ({ $players })!
projector-well-played = أحسنتم!
projector-points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
projector-report = التقرير
projector-players =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
projector-players-finished =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، عدد من أكمل: { $finished }

projector-solved = حُلّت
projector-out = بلا فرص
projector-playing = في اللعب
projector-finished = اكتملت
projector-words-done = الكلمات: { $done } من { $words }
projector-lives =
    { $lives ->
        [zero] { $lives } فرصة
        [one] فرصة واحدة
        [two] فرصتان
        [few] { $lives } فرص
        [many] { $lives } فرصة
       *[other] { $lives } فرصة
    }

seat-title = رابط مقعد
seat-heading = مقعد { $name }
seat-lead = من يمسح الرمز أو يفتح الرابط يتابع اللعب من هذا المقعد، فلا تعرضه إلا على صاحبه.
seat-is-taken = هذا الجهاز الآن في مقعد { $name }. ولاستعادة ذلك المقعد لاحقًا يلزم رابط من المضيف.
seat-play-as = اللعب باسم { $name }
seat-host-lead = من يمسح الرمز أو يفتح الرابط يستطيع استضافة هذه الغرفة، ولا يرى شيئًا آخر من بياناتك.

report-title = تقرير الغرفة { $code }
report-room-of-missed = غرفة جديدة لمراجعة الأخطاء
report-download = تنزيل CSV
report-download-workbook = تنزيل ملف Excel
report-spelt-note = عمود «تهجئة صحيحة» يحصي من كتبوا الكلمة، أو أدخلوها كاملة دفعة واحدة. أما النقر على مفاتيح التخمين فلا يُحتسب بأي ترتيب، لأن نقرة واحدة تملأ كل مواضع الحرف.
report-hardest = الكلمات الأصعب أولًا
report-empty = لم يكمل أحد أي كلمة بعد.
report-words-hidden = الكلمات التي ما زالت قيد اللعب مخفية، تحسبًا لعرض هذه الصفحة على جهاز العرض.
report-show-words = إظهارها
report-words = الكلمات
report-percent = { $percent }%
report-solved-of = { $solved } من { $played }
report-players = اللاعبون
report-each-player = كل لاعب

team-red = الثعالب
team-blue = الدلافين
team-green = الضفادع
team-gold = الأُسود
team-plum = الفراشات
team-brown = الصقور
team-pink = الفلامنغو
team-teal = السلاحف

party-title = حفلة
party-start = بدء حفلة
party-lead = في كل دور يختار أحدكم كلمة، ويتسابق الباقون إلى تخمينها. يكفي هاتف لكل لاعب.
party-laps = عدد الكلمات لكل لاعب
party-allow-rude-words = السماح بالكلمات غير اللائقة
party-invite = دعوة الآخرين
party-needs-two = يمكنك البدء عندما يدخل لاعب آخر.
party-your-turn = دورك في اختيار الكلمة
party-your-turn-note = أخطاء الآخرين تمنحك نقاطًا، بشرط أن يحلّ أحدهم الكلمة.
party-send = إرسال الكلمة
party-word-stopped = أوقف المرشّح كلمة { $name }. وهو يوقف أحيانًا كلمات بريئة أيضًا.
party-see-word = رؤيتها، وبذلك معرفة الإجابة
party-allow-word = السماح بهذه الكلمة
party-starter-is-asked = أوقف المرشّح «{ $word }». يمكن لمن بدأ الحفلة السماح بها، أو يمكنك اختيار كلمة أخرى.
party-thinking = ننتظر كلمة من { $name }…
party-setter-left = غادر اللاعب الذي كان عليه اختيار الكلمة.
party-word-of = الكلمة من اختيار { $name }.
party-others-guess = الآخرون يخمنون.
party-finished = انتهى { $finished } من { $players }
party-another = بدء حفلة أخرى
party-leave = مغادرة الحفلة
party-alone = غادر الآخرون. انتظرهم أو أنهِ الحفلة.
