### Model-written from locales/en, whose comments explain the messages.

command-standard-input = الإدخال القياسي
command-unusable-list = تعذر استخدام { $file }: { $reason }
command-list-warning = { $file }، السطر { $line }: { $warning }
command-more-warnings = يعرض الأمر `hangman words { $file }` كل التنبيهات ({ $warnings })
command-list-has-warnings =
    في القائمة { $warnings ->
        [zero] { $warnings } تنبيه
        [one] تنبيه واحد
        [two] تنبيهان
        [few] { $warnings } تنبيهات
        [many] { $warnings } تنبيهًا
       *[other] { $warnings } تنبيه
    }: راجع `hangman words FILE`.
command-words-need-file = الإدخال القياسي مطلوب هنا، لذا يجب أن تكون القائمة في ملف
command-wide-is-english = القائمة الموسعة بالإنجليزية فقط
command-wide-list = القائمة الموسعة
command-bank = بنك الكلمات المدمج
command-detected = نتيجة الفحص: { $findings }.
command-list-total = البنود: { $entries }، التنبيهات: { $warnings }.
command-line-warning = السطر { $line }: { $warning }

command-no-json = لا توجد صيغة JSON للقائمة الرئيسية ولا للقصة؛ جرّب `hangman play --json`
command-word-unplayable = قيمة --word لا تصلح للعب: { $reason }
command-ask-needs-word = يحتاج الخيار --ask إلى الكلمة في أول سطر من الإدخال
command-nothing-to-resume = لا توجد لعبة أو مباراة غير مكتملة لمتابعتها
command-between-rounds = القصة متوقفة بين جولتين، وهذا لا يُعرض بصيغة JSON؛ تابعها دون --json
command-nothing-to-review = لا توجد لعبة مكتملة لتحليلها
command-in-memory = { $cause }؛ سيجري اللعب في الذاكرة، ولن يُحفظ شيء
command-nothing-saved = تتعذر الكتابة في مجلد البيانات، لذا لن يُحفظ شيء.
command-no-data-folder = تعذر إنشاء مجلد البيانات { $folder }
command-cannot-open = تعذر فتح قاعدة البيانات { $database }

command-advice = الحرف المقترح: { $letter } (الكلمات المعروفة المطابقة: { $candidates }).
command-letters = الأحرف
command-mean-misses = متوسط الأخطاء
command-all-lengths = الكل

command-serving = يعمل Hangman على العنوان { $url }
command-serving-others = تصل إليه الأجهزة الأخرى على العنوان { $url }
command-port-in-use = المنفذ { $port } يستخدمه برنامج آخر؛ أوقفه، أو اختر منفذًا آخر بالخيار --listen
command-open-it-yourself = تعذر فتح المتصفح. افتحه بنفسك واكتب فيه هذا العنوان: { $url }
command-needs-public-url = عند التشغيل في حاوية أو خلف خادم وكيل، لا يُعرف العنوان الذي تستخدمه الأجهزة الأخرى. لتعمل الروابط ورموز QR، حدده بالخيار --public-url أو بالمتغير HANGMAN_PUBLIC_URL.
command-open-to-network = البرنامج متاح لشبكتك المحلية، والقصة مخفية.
command-no-network = هذا الحاسوب غير متصل بشبكة، فلن يصل إليه أي هاتف. اتصل بشبكة Wi-Fi الخاصة بالصف، ثم أعد التشغيل.
command-how-to-stop = اترك هذه النافذة مفتوحة أثناء اللعب. للإيقاف، أغلقها أو اضغط Ctrl+C.
command-exported =
    حُفظ الملف { $file }، وفيه { $words ->
        [zero] { $words } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $words } كلمات
        [many] { $words } كلمة
       *[other] { $words } كلمة
    }.
command-id = المعرّف
command-cannot-write = تعذر حفظ { $file }
command-export-over-list = الملف { $file } هو القائمة نفسها؛ اختر اسمًا آخر للعبة
command-mail-sent = التذكيرات المرسلة: { $reminders }، طلبات التأكيد المرسلة: { $confirmations }.
command-mail-failed =
    تعذر إرسال { $mails ->
        [zero] { $mails } رسالة
        [one] رسالة واحدة
        [two] رسالتين
        [few] { $mails } رسائل
        [many] { $mails } رسالة
       *[other] { $mails } رسالة
    }، وستُعاد المحاولة في المرة القادمة
command-pruned = تم الحذف. ألعاب الزوار المجهولين: { $games }، الغرف: { $rooms }، القوائم المرفوعة: { $uploads }.
command-would-prune = ما سيُحذف عند التنفيذ — ألعاب الزوار المجهولين: { $games }، الغرف: { $rooms }، القوائم المرفوعة: { $uploads }.
command-pruned-visitors = عدد من حُذف من الزوار الذين لا اسم لهم ولا يملكون شيئًا: { $visitors }.
command-would-prune-visitors = عدد من سيُحذف عند التنفيذ من الزوار الذين لا اسم لهم ولا يملكون شيئًا: { $visitors }.
command-disk-is-full = قرص قاعدة البيانات ممتلئ إلى حد يمنع حتى الحذف؛ حرّر منه 20 ميغابايت، بحذف سجل قديم أو نسخة احتياطية مثلًا، ثم أعد تنفيذ الأمر

command-restore-needs-file = يمكن استعادة ملفات SQLite فقط؛ مع PostgreSQL استخدم الأمر pg_restore
command-not-a-backup = تعذرت الاستعادة من { $file }: { $cause }
command-cannot-replace = تعذر استبدال { $database }
command-restored = استُعيدت قاعدة البيانات { $database } من { $backup }.
command-replaced-is-kept = حُفظ محتواها السابق في { $file }.
command-restore-advice = للعودة إلى أحدث نسخة احتياطية، نفّذ الأمر: hangman restore "{ $file }"
