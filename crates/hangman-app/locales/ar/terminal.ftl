### Model-written from locales/en, whose comments explain the messages.

terminal-hangman = Hangman
terminal-play = هيا نلعب
terminal-daily = كلمة اليوم
terminal-continue = متابعة
terminal-high-scores = أعلى النتائج
terminal-statistics = الإحصاءات
terminal-rules = القواعد
terminal-settings = الإعدادات
terminal-open-browser = فتح في المتصفح
terminal-host-class = استضافة صف
terminal-host-class-note = سيصبح Hangman متاحًا لكل جهاز على شبكتك المحلية حتى تغلق هذه النافذة. وتُخفى القصة المخصصة لسن 15 فما فوق. إن طلب جدار الحماية الإذن فاسمح بذلك.
terminal-host-class-question = هل نتابع؟
terminal-which-teacher = من يقدّم الدرس؟ سيُفتح المتصفح على صفوف ذلك المعلم وقوائمه.
terminal-teacher-of-classes = معلم { $classes }
terminal-teacher-of-list = صاحب القائمة «{ $title }»
terminal-teacher-of-rooms =
    مضيف { $rooms ->
        [zero] { $rooms } غرفة
        [one] غرفة واحدة
        [two] غرفتين
        [few] { $rooms } غرف
        [many] { $rooms } غرفة
       *[other] { $rooms } غرفة
    }
terminal-someone-else = شخص آخر
terminal-which-network = هذا الحاسوب متصل بعدة شبكات. بأيها تتصل أجهزة الصف؟ غالبًا ما تكون الأولى.
terminal-exit = خروج
terminal-back = رجوع
terminal-story = وضع القصة (15+)
terminal-plain = مباراة بلا قصة
terminal-really-exit = هل نخرج من اللعبة حقًا؟
terminal-goodbye = إلى اللقاء، وشكرًا على اللعب معنا.
terminal-rule = { $topic }: { $rule }

terminal-own-word = كلمة من عندك
terminal-own-word-help = عليك كتابة كلمة أو عبارة دون أن يراها اللاعب الآخر.
terminal-the-word = الكلمة
terminal-word-unplayable = هذه الكلمة لا تصلح للعب: { $reason }
terminal-play-again = هل نلعب من جديد؟
terminal-saved = حُفظت لعبتك. يمكنك متابعتها بالأمر `hangman resume`.
terminal-practice-saved = حُفظ تدريبك. يمكنك متابعته بالأمر نفسه.
terminal-ask-hide = مفتاح Enter لإخفائها:
terminal-streak =
    سلسلة الأيام: { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
terminal-streak-after-try =
    استخدمت محاولتك لهذه الكلمة. سلسلة الأيام: { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
terminal-missed = الأخطاء: { $guesses }
terminal-whole-word = الكلمة كاملة

terminal-story-title = { $title } (15+)
terminal-story-title-with-points =
    { $title } (15+)، { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
terminal-story-intro = قصة قاتمة، لسن 15 فما فوق.
terminal-plain-intro = ثلاث جولات على الأكثر. الخسارة تأخذ نصف نقاطك.
terminal-your-name = اسمك
terminal-play-on = هل نتابع ونغامر بنصف نقاطك؟
terminal-round =
    الجولة { $round } من { $rounds }، { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
terminal-the-end = النهاية: { $ending }
terminal-run-over = انتهت مباراة { $name }.

terminal-no-high-scores = لا نتائج بعد. لتسجيل نتيجة يكفي إكمال «وضع القصة» أو «مباراة بلا قصة».
terminal-export-help = الأمر `hangman scores --csv` يصدّرها إلى جدول بيانات.
terminal-exported = تم التصدير إلى { $file }
terminal-not-exported = تعذر التصدير: { $cause }.
terminal-name = الاسم
terminal-points = النقاط
terminal-rounds = الجولات
terminal-statistics-for = إحصاءات { $name }
terminal-games = الألعاب
terminal-wins = مرات الفوز
terminal-win-rate = نسبة الفوز
terminal-win-streak = سلسلة الفوز
terminal-daily-streak = سلسلة الأيام
terminal-streak-and-best = { $streak } (الأطول { $best })
terminal-games-by-misses = الألعاب حسب عدد الأخطاء
terminal-review = التحليل
terminal-review-of = تحليل «{ $word }»
terminal-skill-and-luck = المهارة { $skill } من 100. الحظ { $luck }.

terminal-settings-help = الأدلة والمستوى للألعاب السريعة. تُحفظ كل الإعدادات.
terminal-setting = { $setting }: { $value }
terminal-name-help = لكل اسم إحصاءاته. يمكنك ترك الخانة فارغة للعب بلا اسم.
terminal-no-name = بلا اسم
terminal-picture = الصورة
terminal-category = الموضوع
terminal-any-category = أي موضوع
terminal-clues = الأدلة
terminal-on = مفعّلة
terminal-off = معطّلة
terminal-clue-at-start = مفعّلة من أول تخمين
terminal-text-speed = سرعة النص
terminal-slow = بطيئة
terminal-normal-speed = عادية
terminal-fast = سريعة
terminal-instant = فورية (النص دفعة واحدة)
terminal-difficulty = المستوى
terminal-any-difficulty = أي مستوى
terminal-evil = ماكر
terminal-evil-explained = ماكر: اللعبة تتهرب من تخميناتك

terminal-ask-guess = تخمينك (حرف، أو الجواب كاملًا، أو ? للتلميح):
terminal-ask-number = اختيارك من 1 إلى { $last }:
terminal-ask-yes-or-no = { $question } (ن أو ل):
terminal-ask-yes-no-or-other = { $question } (ن أو ل، أو { $key } من أجل { $action }):
terminal-type-number = يرجى كتابة رقم من 1 إلى { $last }.
terminal-type-yes-or-no = يرجى كتابة ن (نعم) أو ل (لا).
terminal-line-category = الموضوع: { $category }
terminal-line-clue = الدليل: { $clue }
terminal-line-length = في الجواب { $letters }.
terminal-line-picture = صورة: { $description }.
terminal-line-word = الكلمة: { $word }
terminal-line-spoken = حرفًا حرفًا: { $word }.
terminal-line-missed = الأخطاء: { $guesses }.

terminal-too-small = النافذة صغيرة جدًا. الأعمدة اللازمة: { $columns }، والأسطر: { $rows }.
terminal-yes-or-no = (ن/ل)
terminal-press-yes-or-no = يرجى الضغط على ن (نعم) أو ل (لا).
terminal-press-enter = مفتاح Enter للمتابعة.
terminal-press-number = يرجى اختيار رقم من 1 إلى { $last }.
terminal-paste-ignored = لا يُقبل لصق النص هنا.

terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-letters = حرف
terminal-key-page = PgUp PgDn
terminal-key-any = أي مفتاح
terminal-action-guess = تخمين
terminal-action-hint = تلميح
terminal-action-leave = خروج
terminal-action-choose = اختيار
terminal-action-back = رجوع
terminal-action-yes = نعم
terminal-action-no = لا
terminal-action-done = تم
terminal-action-scroll = تمرير
terminal-action-letters =
    { $form ->
        [short] الأحرف
       *[long] عودة إلى الأحرف
    }
terminal-action-whole-word =
    { $form ->
        [short] كلمة
       *[long] كلمة كاملة
    }
terminal-action-number =
    { $form ->
        [short] رقم
       *[long] أو رقم
    }
terminal-action-go-on =
    { $form ->
        [short] تقدّم
       *[long] متابعة
    }
terminal-action-finish-text =
    { $form ->
        [short] النص
       *[long] إكمال النص
    }
terminal-action-review =
    { $form ->
        [short] تحليل
       *[long] تحليل اللعبة
    }
terminal-action-export =
    { $form ->
        [short] CSV
       *[long] تصدير CSV
    }

terminal-restore = استعادة نسخة احتياطية
terminal-restore-note = ستعود كل الصفوف والقوائم والألعاب كما كانت. ويُحفظ ما لديك الآن في نسخة احتياطية أخرى.
terminal-restore-damaged = ملف بيانات Hangman تالف، ولا يمكن فتحه. اختر نسخة احتياطية للعودة إليها. سيبقى الملف التالف محفوظًا.
terminal-restore-question = هل نستعيد هذه النسخة الاحتياطية؟
terminal-restored = استُعيدت النسخة الاحتياطية.
terminal-backup =
    { $made }: { $classes ->
        [zero] { $classes } صف
        [one] صف واحد
        [two] صفان
        [few] { $classes } صفوف
        [many] { $classes } صفًا
       *[other] { $classes } صف
    }، { $lists ->
        [zero] { $lists } قائمة
        [one] قائمة واحدة
        [two] قائمتان
        [few] { $lists } قوائم
        [many] { $lists } قائمة
       *[other] { $lists } قائمة
    }
terminal-backup-before-upgrade = { $date }، قبل الترقية في الساعة { $time }
terminal-backup-before-restore = { $date }، قبل الاستعادة في الساعة { $time }
