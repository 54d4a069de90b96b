### Model-written from locales/en, whose comments explain the messages.

site-name = Hangman
site-home = الصفحة الرئيسية للعبة Hangman
site-navigation = الموقع
site-stats = إحصاءات
site-api = API
site-easy-reading = قراءة سهلة

action-back-to-room = العودة إلى الغرفة
action-back-to-list = العودة إلى القائمة
action-print = طباعة
action-home = الرئيسية
action-next-word = الكلمة التالية
action-refresh = تحديث
action-review = تحليل
action-save = حفظ
action-start = هيا نبدأ

column-clue = الدليل
column-games = الألعاب
column-hits = الصواب
column-lives = الفرص
column-lost = خسارة
column-mean-misses = متوسط الأخطاء
column-misses = الأخطاء
column-name = الاسم
column-place = المركز
column-points = النقاط
column-result = النتيجة
column-spelt = تهجئة صحيحة
column-written = الأجوبة المكتوبة
column-round = الجولة
column-rounds = الجولات
column-score = الرصيد
column-solved = حُلّت
column-played = لُعبت
column-won = فوز
column-word = الكلمة
column-wrong-letters = الأحرف الخاطئة

field-options = الخيارات
field-automatic = تلقائي
field-category = الموضوع
field-any-category = أي موضوع
field-difficulty = المستوى
field-any-difficulty = أي مستوى
field-language = اللغة
field-lives = الفرص
field-picture = الصورة
field-evil = الوضع الماكر
field-evil-explained = الوضع الماكر: اللعبة تتهرب من تخميناتك
field-hide-clue = إخفاء الدليل
field-clue-at-start = إظهار الدليل من البداية
field-strict-accents = علامات الحروف مهمة: é غير e
field-type-to-guess = التخمين بلوحة المفاتيح
field-typing-effect = النص حرفًا حرفًا
field-private-link = رابطك الخاص
field-first-letter = إظهار الحرف الأول
field-link = الرابط
field-copy = نسخ
field-qr-code = رمز QR للرابط

home-title = لعبة تخمين الكلمات
home-heading-html = كلمة واحدة.<br>ست فرص.
home-lead = كلمات جميلة، وأدلة واضحة، ولا حاجة إلى تسجيل.
home-play = هيا نلعب
home-continue = متابعة
home-all-waiting = كل الألعاب غير المكتملة
home-older-waiting = ألعاب أقدم
home-nothing-waiting = ليست لديك لعبة غير مكتملة.
home-alone = وحدك
home-streak =
    سلسلة أيامك: { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
home-story = وضع القصة
home-story-note = ضياع في الغابة، ولعبة من أجل النجاة.
home-words-note = قائمة بأي لغة، باللصق أو من ملف.
home-challenge-note = كلمة من اختيارك، في رابط لصديقك.
home-party-note = تختارون الكلمة بالدور، على هواتفكم.

board-label = اللعبة
board-key-found = موجود
board-key-missed = غير موجود
board-whole-answer = الجواب كاملًا، أو أي حرف
board-word-or-letter = كلمة أو حرف
board-guess = تخمين
board-hint = تلميح
board-buy-clue = الدليل
board-hint-cost = مقابل فرصة
board-misses-html = الأخطاء: <span lang="{ $language }">{ $guesses }</span>

play-streak-html = <b>{ $days }</b> سلسلة الأيام
play-share = مشاركة
play-quick-game = لعبة سريعة
play-place-in-list = { $title } · { $place } من { $words }
play-again = اللعب من جديد

daily-title = كلمة اليوم
daily-lead = الكلمة نفسها للجميع، ومحاولة واحدة. الفوز بها في يومها يحفظ سلسلة أيامك.
daily-play = هيا إلى كلمة اليوم
daily-play-of = هيا إلى كلمة { $date }
daily-everyone =
    أكملها هنا { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }، ونسبة الفوز { $percent }%.
daily-next = الكلمة التالية بعد
daily-earlier = الأيام السابقة
daily-earlier-note = لا تُحسب في أي سلسلة.

review-page-title = التحليل
review-page-heading = تحليل «{ $word }»
review-page-skill-html = <b>{ $skill }</b> المهارة، من 100
review-page-luck-html = <b>{ $luck }</b> الحظ
review-page-guesses = تخميناتك
review-page-back = العودة إلى اللعبة

run-page-title = مباراة بلا قصة
run-page-lead = ثلاث جولات على الأكثر، في كل منها سبع فرص. بعد كل فوز يمكنك الخروج بنقاطك أو المتابعة لزيادتها. لكن الخسارة تأخذ نصفها.
run-page-tale-lead = قصة قصيرة قاتمة، فيها ثلاث جولات من أجل النجاة بحياتك. مخيفة، لكنها ليست دموية.
run-page-age = 15+
run-page-name = اسمك
run-page-name-note = لجدول أعلى النتائج
run-page-tale-name-note = للقصة ولجدول أعلى النتائج
run-page-own-list = استخدام قائمتي (لا تُحسب في أعلى النتائج)
run-page-begin = هيا نبدأ
run-page-tale-heading =
    { $title } · { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
run-page-round-heading =
    الجولة { $round } من { $rounds } · { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
run-page-continue = متابعة
run-page-yes = نعم
run-page-no = لا
run-page-ending = النهاية: { $ending }
run-page-results = النتائج
run-page-play-on = متابعة اللعب
run-page-leave = الخروج بالنقاط
run-page-not-listed = المباراة بقائمة من عندك لا تُحسب في أعلى النتائج.
run-page-begin-again = البدء من جديد

scores-title = أعلى النتائج والتصنيف
scores-heading = النتائج
scores-high = أعلى النتائج
scores-none = لا نتائج بعد. يكفي إكمال مباراة لتسجيل أول نتيجة.
scores-high-note = أفضل خمس مباريات.
scores-download = تنزيل بصيغة CSV
scores-rankings = التصنيف
scores-rankings-note = مرات الفوز ناقص مرات الخسارة في الألعاب السريعة.
scores-take-name-html = للانضمام يكفي <a href="/me">اختيار اسم</a>.
scores-you = أنت

stats-page-title = الإحصاءات
stats-page-heading = إحصاءاتك
stats-page-played-html = <b>{ $games }</b> عدد الألعاب
stats-page-won-html = <b>{ $percent }%</b> نسبة الفوز
stats-page-streak-html = <b>{ $wins }</b> سلسلة الفوز
stats-page-daily-streak-html = <b>{ $days }</b> سلسلة الأيام
stats-page-best = الأطول: { $streak }
stats-page-by-misses = الألعاب حسب عدد الأخطاء

rules-page-title = القواعد
rules-page-lead = عليك اكتشاف الكلمة المخفية قبل أن تنتهي فرصك.
rules-page-rankings =
    بعد اختيار اسم، يُحسب تصنيفك بطرح مرات الخسارة من مرات الفوز.
    تُحسب فقط الألعاب ذات الفرص الست والكلمة العشوائية، ولا تُحسب السهلة ولا الماكرة ولا كلمة اليوم.
    ولا تُحسب كذلك «الكلمات الأولى»، التي تحل محل الألغاز في كل اللغات عدا الإنجليزية والألمانية والفرنسية والإسبانية.
rules-page-clues-heading = الأدلة
rules-page-clues = الأدلة المدمجة كتبها نموذج ذكاء اصطناعي.

account-title = حسابي
account-hello = مرحبًا يا { $name }
account-record-html = نتيجتك في <a href="/leaders#rankings">التصنيف</a>: مرات الفوز { $wins }، ومرات الخسارة { $losses }.
account-other-device = على جهاز آخر
account-other-device-note = يكفي فتح هذا الرابط هناك. كل من يملكه يستطيع اللعب باسمك، فليبقَ سرًا.
account-replace-link = تغيير الرابط والخروج من الأجهزة الأخرى
account-reminders = التذكيرات
account-address = عنوان البريد الإلكتروني
account-address-note = لتذكيرك بالألعاب التي تنتظرك، مرة في اليوم على الأكثر. حفظ الخانة فارغة يوقف التذكيرات.
account-address-erased = حُذف عنوانك، وأُلغيت الروابط التي أُرسلت إليه. نحتفظ ببصمة رقمية له مدة شهر على الأكثر، حتى لا يغرقه أحد بالرسائل.
account-address-saved = حُفظ عنوانك.
account-address-confirmed = هذا العنوان مؤكَّد.
account-address-due = غير مؤكَّد بعد. ستصلك رسالة فيها رابط.
account-address-mailed = غير مؤكَّد بعد. رابط التأكيد في رسالة { $date }. لا يمكن إرسال غيرها قبل { $next }.
account-address-capped = غير مؤكَّد بعد. تصل إلى كل عنوان رسالة تأكيد واحدة في الشهر، والتالية في { $date }.
account-address-expired = غير مؤكَّد، وقد انتهت صلاحية الرابط. زر «حفظ» يرسل إليك رابطًا جديدًا.
account-address-refused = رفض خادم البريد هذا العنوان. يرجى التأكد من كتابته.
account-name-taken = صار الاسم لك.
account-link-replaced = لديك رابط خاص جديد. الرابط القديم لم يعد يعمل.
account-sign-out = تسجيل الخروج
account-sign-out-note = عليك حفظ رابطك الخاص أولًا، فهو الطريق الوحيد للعودة.
account-sign-out-here = تسجيل الخروج من هذا الجهاز
account-signed-out = سجلت الخروج من هذا الجهاز.
account-erased = حُذفت كل بياناتك. إن كنت أعطيتنا عنوان بريد، فسنحتفظ ببصمة رقمية له مدة شهر على الأكثر، حتى لا يغرقه أحد بالرسائل.
account-take-name = اختيار اسم
account-take-name-lead = الاسم ليس ضروريًا، لكنه يدخلك في التصنيف، ويتيح لك نقل ألعابك إلى جهاز آخر.
account-name = الاسم
account-name-note = يراه الجميع
account-take-this-name = اختيار هذا الاسم
account-erase = حذف بياناتي
account-erase-note = سيُحذف نهائيًا اسمك وألعابك ونتائجك وعنوان بريدك، وكذلك قوائمك وغرفك وصفوفك مع كل ما أنجزه تلاميذها.
account-erase-confirm = حذف كل شيء

account-link-title = المتابعة هنا
account-link-as = هل نتابع باسم { $name }؟
account-link-as-yourself = هل نتابع بحسابك؟
account-link-lead = ستكون ألعابك وقوائمك وصفوفك على هذا الجهاز أيضًا.
account-link-replaces = حساب { $name } مفتوح هنا، وسيُسجَّل الخروج منه. عليك حفظ هذا الرابط أولًا، فهو الطريق الوحيد للعودة.
account-link-of = الرابط الخاص لحساب { $name }
account-link-replaces-nameless = لعب هنا شخص بلا اسم، وسيُسجَّل خروجه. عليك حفظ هذا الرابط أولًا، فهو الطريق الوحيد إلى ألعابه وقوائمه.
account-link-of-nameless = رابطه الخاص
account-link-continue = المتابعة على هذا الجهاز

mail-page-confirm-title = تأكيد عنوانك
mail-page-confirm-lead = سيصلك تذكير واحد في اليوم على الأكثر، بالألعاب التي تنتظرك.
mail-page-confirmed-title = تم تأكيد عنوانك
mail-page-confirmed-lead = في كل تذكير رابط لإيقاف التذكيرات.
mail-page-unsubscribe-title = إيقاف التذكيرات
mail-page-unsubscribe-lead = سيُحذف عنوانك، وتبقى ألعابك.
mail-page-unsubscribe = إلغاء الاشتراك
mail-page-unsubscribed-title = لا تذكيرات بعد الآن

failure-title = عذرًا
failure-not-found = لم نجد شيئًا هنا
failure-other = لم ينجح ذلك
failure-other-device = إن كنت أنشأت هذا على جهاز آخر، فعليك فتح رابطك الخاص هنا أولًا.

board-answer = الجواب هو «{ $answer }».
board-pick = هيا نختار حرفًا.

script-unreachable = يتعذر الوصول إلى الخادم.
script-unavailable = الخادم غير متاح.
script-file-too-large = هذا الملف أكبر من 20 ميغابايت. يمكنك حفظه دون صوره، أو لصق كلماته.
script-retry = إعادة المحاولة
script-copied = تم النسخ
script-selected = تم التحديد
