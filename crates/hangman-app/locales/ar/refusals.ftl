### Model-written from locales/en, whose comments explain the messages.

refusal-sentence = { $clause }.
refusal-database = قاعدة البيانات غير متاحة؛ يرجى المحاولة بعد قليل
refusal-damaged = أحد السجلات المحفوظة تالف، في { $column }
refusal-panic = حدث خلل في الخادم؛ يرجى إعادة المحاولة

refusal-unauthorized = يلزم رمز وصول صالح
refusal-name-taken = هذا الاسم مستخدم من قبل
refusal-already-named = لديك اسم بالفعل هو { $name }، ولا يمكن تغيير الاسم
refusal-address-is-gone = لم يعد هذا العنوان مرتبطًا بحساب، فلا حاجة إلى تأكيده
refusal-signed-out = لم يتغير شيء ولم يُحذف شيء، لأن الحساب غير مفتوح على هذا الجهاز؛ عليك فتح رابطك الخاص هنا أولًا
refusal-other-player = لم يتغير شيء ولم يُحذف شيء، لأن شخصًا آخر سجّل الدخول هنا بعد فتح تلك الصفحة
refusal-rude-nickname = يرجى اختيار لقب آخر
refusal-busy = الخادم مشغول؛ يرجى المحاولة بعد لحظة
refusal-took-too-long = استغرق الطلب وقتًا طويلًا فأُلغي؛ يرجى المحاولة لاحقًا أو بطلب أصغر
refusal-stored-too-much = حُفظت بيانات كثيرة من عنوانك في الساعة الأخيرة؛ يرجى المحاولة لاحقًا
refusal-others-game = هذه لعبة لاعب آخر
refusal-others-token = رمز الوصول هذا للاعب آخر
refusal-open-accounts-off = الحسابات المفتوحة معطلة هنا؛ يمكن لمسؤول الخادم السماح بها بالخيار --open-accounts on
refusal-cancel-finished = لا يمكن إلغاء لعبة انتهت
refusal-review-too-early = التحليل يأتي بعد انتهاء اللعبة
refusal-no-review = لا يتوفر التحليل في لعبة الكتابة، ولا في لعبة التهجئة، ولا في لعبة تكشف حرفها الأول
refusal-evil-has-no-spelling = ليس للعبة الماكرة كلمة ثابتة، فلا يمكن كتابتها كاملة ولا تهجئتها بالترتيب ولا كشف حرفها الأول
refusal-clue-without-word = الدليل يحتاج إلى كلمة
refusal-own-word-is-not-dealt = اللعبة بكلمة من عندك لا تقبل الوضع الماكر ولا اختيار المستوى
refusal-empty-list = القائمة فارغة
refusal-round-not-begun = لم تبدأ الجولة بعد
refusal-no-such-choice = هذا ليس من الخيارات المتاحة
refusal-nobody-missed = لم يخطئ أحد في أي كلمة
refusal-rude-word = يبدو هذا غير لائق؛ يرجى اختيار كلمة أخرى أو دليل آخر
refusal-seconds = عدد الثواني لكل كلمة من { $least } إلى { $most }
refusal-teams = عدد الفرق في الغرفة من { $least } إلى { $most }
refusal-laps = عدد الكلمات لكل لاعب من { $least } إلى { $most }
refusal-word = الكلمة لا تصلح للعب: { $reason }
refusal-clue = لا يمكن استخدام الدليل: { $reason }
refusal-list = لا يمكن استخدام القائمة: { $reason }
refusal-day-not-begun = لم يبدأ يوم { $date } في أي مكان بعد
refusal-no-category = لا يوجد موضوع باسم { $asked }؛ المواضيع المتوفرة: { $known }
refusal-no-categories = لا يوجد موضوع باسم { $asked }؛ القائمة بلا مواضيع
refusal-no-bank = توجد كلمات مدمجة باللغات { $known }، أما «{ $language }» فتحتاج إلى قائمة من عندك
refusal-room-too-large = أقصى عدد للكلمات في الغرفة { $most }، وفي القائمة { $words }
refusal-too-many-streams = أقصى عدد لتدفقات الأحداث المتزامنة لكل رمز وصول هو { $most }

refusal-own-word-is-not-listed = تكون اللعبة بكلمة من عندك أو بقائمة، لا بهما معًا
refusal-stale-move = تغيرت اللوحة، وهذه حالتها الآن
refusal-not-for-pupils = رمز وصول التلميذ يصلح لغرف الصف وتدريباته فقط
refusal-tapped-name = الضغط على الاسم يكفي للعب، لكن سجل التلميذ لا يظهر إلا بالبطاقة
refusal-class-only = هذه الغرفة لصف واحد، ويدخلها تلاميذه ببطاقاتهم
refusal-seat-is-a-card = في غرفة الصف يصل التلميذ إلى مقعده ببطاقته
refusal-wrong-card = هذه ليست من بطاقات هذا الصف
refusal-nothing-due = لا توجد كلمات للتدريب الآن
refusal-practice-is-held = يبدأ التدريب على هذه القائمة بعد انتهاء غرفتها
refusal-source-is-gone = لم يعد الملف محفوظًا؛ ارفعه من جديد لقراءته بطريقة أخرى
refusal-same-word = الكلمة { $word } مكررة في القائمة
refusal-cannot-swap = ليس للكلمة { $word } دليل يصلح أن يكون كلمة للعب؛ أضف لها دليلًا أو أزلها، ثم أعد التبديل
refusal-same-pupil-name = سيتكرر الاسم { $name } لتلميذين؛ أضف إلى أحدهما أول حرف من اسم العائلة
refusal-too-many-lists =
    لديك { $most ->
        [zero] { $most } قائمة
        [one] قائمة واحدة
        [two] قائمتان
        [few] { $most } قوائم
        [many] { $most } قائمة
       *[other] { $most } قائمة
    }، وهذا هو الحد الأقصى؛ احذف قائمة أولًا
refusal-too-many-classes =
    لديك { $most ->
        [zero] { $most } صف
        [one] صف واحد
        [two] صفان
        [few] { $most } صفوف
        [many] { $most } صفًا
       *[other] { $most } صف
    }، وهذا هو الحد الأقصى؛ احذف صفًا أولًا
refusal-too-many-pupils =
    يضم الصف { $most ->
        [zero] { $most } تلميذ
        [one] تلميذًا واحدًا
        [two] تلميذين
        [few] { $most } تلاميذ
        [many] { $most } تلميذًا
       *[other] { $most } تلميذ
    } على الأكثر
refusal-too-many-extra-lives = أقصى عدد للفرص الإضافية لكل تلميذ هو { $most }
refusal-list-too-long = أقصى عدد للكلمات في القائمة المحفوظة { $most }، وفي هذه القائمة { $words }
refusal-not-a-picture = يجب أن تكون الصورة رمزًا تعبيريًا واحدًا
refusal-file-too-long = أقصى عدد للكلمات في ملف اللعبة { $most }، وفي هذه القائمة { $words }
refusal-title-length =
    طول العنوان أو الاسم من حرف واحد إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
refusal-title-control = لا يمكن أن يحتوي العنوان أو الاسم على رمز التحكم { $character }
refusal-in-row = السطر { $row }: { $cause }

refusal-no-game = هذه اللعبة غير موجودة
refusal-no-run = هذه المباراة غير موجودة
refusal-no-player = هذا اللاعب غير موجود
refusal-no-room = هذه الغرفة غير موجودة
refusal-no-seat = هذا المقعد غير موجود
refusal-no-page = هذه الصفحة غير موجودة
refusal-no-file = هذا الملف غير موجود
refusal-no-mail-link = هذا الرابط غير موجود؛ انتهت صلاحيته، أو لم يعد عنوان البريد مرتبطًا بحساب
refusal-no-private-link = هذا الرابط غير موجود، أو حلّ محله رابط جديد
refusal-no-sign-in-link = سبق استخدام هذا الرابط، أو انتهت صلاحيته؛ اختر «استضافة صف» مرة أخرى، أو اطلب رابطًا جديدًا من مسؤول الخادم
refusal-no-pairing-code = هذا الرمز خاطئ، أو سبق استخدامه، أو انتهت صلاحيته
refusal-device-is-shared = هذا جهاز مشترك لأحد الصفوف، فلا تُفتح عليه الروابط الخاصة؛ عليك استخدام جهازك الشخصي
refusal-browser-is-someones = سجّل أحدهم الدخول في هذا المتصفح، ويجب ألا يصل التلاميذ إلى بياناته؛ استخدم الرمز على الجهاز المشترك، أو سجّل الخروج هنا أولًا من صفحة «حسابي»
refusal-cannot-sign-in = ليس لهذا اللاعب تسجيل دخول: فهو حساب مفتوح، أو تلميذ، أو اسم في الطرفية
refusal-no-such-list = هذه القائمة غير موجودة
refusal-no-shared-list = هذه القائمة غير موجودة، أو توقفت مشاركتها
refusal-no-entry = هذا البند غير موجود في القائمة
refusal-no-class = هذا الصف غير موجود
refusal-no-pupil = هذا التلميذ غير موجود في الصف
refusal-no-card = هذه البطاقة غير موجودة؛ يمكنك التأكد من الرمز، أو طلب بطاقة جديدة من معلمك أو معلمتك

refusal-field-language = الحقل language: القيمة { $text } ليست رمز لغة مثل en أو de أو pt-BR
refusal-field-email = هذا ليس عنوان بريد إلكتروني
refusal-field-date = القيمة { $text } ليست تاريخًا مثل 2026-01-31
refusal-field-column = القيمة { $text } ليست رقم عمود؛ تبدأ الأرقام من 1
refusal-field-separator = القيمة { $text } ليست فاصلًا مثل tab أو comma أو semicolon أو ->
refusal-field-encoding = القيمة { $text } ليست ترميزًا مثل utf-8 أو utf-16le أو windows-1252 أو macintosh أو cp850
refusal-field-word-count = القيمة { $text } ليست عدد كلمات
refusal-field-number = القيمة { $text } ليست عددًا صحيحًا ضمن المدى المطلوب
refusal-field-deadline = القيمة { $text } ليست تاريخًا ووقتًا

refusal-body-too-large = الطلب أكبر من { $kibibytes } كيبيبايت
refusal-invalid-json = محتوى الطلب غير صالح: { $cause }
refusal-missing = الحقل { $parameter } مفقود
refusal-page-out-of-range = قيمة limit من 1 إلى { $items }، وقيمة offset لا تزيد على { $offset }
refusal-nothing-here = لا يوجد شيء في هذا العنوان
refusal-wrong-method = هذا العنوان لا يقبل طريقة الطلب هذه
refusal-too-many-requests = وصلت طلبات كثيرة جدًا من عنوانك
refusal-too-many-wrong-codes = وصل من عنوانك عدد كبير من رموز الغرف أو البطاقات الخاطئة؛ انتظر { $seconds } ث، أو امسح رمز QR فهو يعمل فورًا
refusal-body-broke-off = انقطع محتوى الطلب قبل اكتماله
refusal-body-too-slow = وصل محتوى الطلب ببطء شديد
refusal-cross-site-form = جاء هذا النموذج من موقع آخر
refusal-unknown-action = هذا الإجراء غير متاح في هذه الصفحة
refusal-closed-game-link = هذه لعبة لاعب آخر، أو انتهت صلاحية رابطها
refusal-hosts-page = هذه صفحة المضيف، وتُفتح برابطه الخاص
refusal-no-list = يرجى لصق كلمات أو اختيار ملف
refusal-no-list-or-category = يرجى لصق كلمات أو اختيار ملف أو تحديد موضوع
refusal-list-and-category = اخترت قائمة وموضوعًا معًا؛ اضبط أحدهما على «بلا»
refusal-two-lists = اخترت قائمة محفوظة وكتبت كلمات أيضًا؛ اضبط القائمة على «بلا»، أو امسح الكلمات
refusal-list-changed = تغيرت القائمة بعد فتح هذه الصفحة، وهذه حالتها الآن؛ فلا تبدّل إلا إن كانت ما زالت تحتاج إلى ذلك
refusal-empty-file = الملف { $name } فارغ؛ ربما لم يُحفظ، أو ما زال في التخزين السحابي
refusal-past-deadline = هذا الموعد النهائي قد فات
refusal-line-too-long = هذا السطر أطول من 4 كيبيبايت
refusal-board-is-solved = ليس في هذه اللوحة حرف مخفي؛ اكتب _ مكان كل حرف مخفي
refusal-board-is-lost = استنفدت هذه الأخطاء كل الفرص؛ الخيار --lives يزيدها
refusal-no-letter-left = سبقت تجربة كل الأحرف الواردة في القائمة
refusal-not-an-object = يجب أن يكون محتوى الطلب كائن JSON
refusal-letter-or-word = يحتوي التخمين إما على "letter" وإما على "word"
refusal-list-or-category = تأخذ الغرفة واحدًا فقط من "list" و"list_id" و"category"
refusal-list-or-entries = تأخذ القائمة الجديدة إما "list" وإما مصفوفة "entries"
refusal-daily-takes-no-option = لا تقبل كلمة اليوم من الخيارات إلا clue_after وfree_slips
refusal-not-a-daily-word = مشاركة النتيجة متاحة لكلمة اليوم فقط
refusal-no-result-yet = لا توجد نتيجة بعد
refusal-not-a-game-key = هذا ليس مفتاح لعبة
refusal-number-of-results = يجب أن تكون قيمة number_of_results عددًا صحيحًا، 0 أو أكثر
refusal-cross-site-call = لا يمكن للمواقع الأخرى استدعاء هذه المسارات
