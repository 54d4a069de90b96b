### Model-written from locales/en, whose comments explain the messages.

fault-word-no-letter = لا يوجد أي حرف
fault-too-long =
    النص أطول من { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
fault-word-character = الرمز { $character } غير مسموح به
fault-clue-empty = النص فارغ
fault-clue-character = في النص رمز التحكم { $character }
fault-lives = عدد الفرص في اللعبة من { $least } إلى { $most }
fault-name-length =
    طول الاسم من حرف واحد إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
fault-name-dots = لا يمكن أن يكون الاسم نقاطًا فقط
fault-name-slash = لا يمكن أن يحتوي الاسم على شرطة مائلة
fault-name-invisible = لا يمكن أن يحتوي الاسم على الرمز الخفي { $character }

fault-guess-empty = التخمين فارغ
fault-guess-not-a-letter = الرمز { $character } ليس حرفًا
fault-guess-not-one-letter = المطلوب حرف واحد فقط
fault-guess-not-a-word = لا يمكن أن يكون هذا هو الجواب: { $reason }
fault-guess-other-script = الحرف { $letter } من أبجدية أخرى، فلن يُحسب عليك
fault-guess-other-length =
    في الجواب { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $letters } أحرف
        [many] { $letters } حرفًا
       *[other] { $letters } حرف
    }، فلن يُحسب عليك هذا التخمين
fault-already-guessed = سبقت تجربة { $guess }
fault-too-many-words = انتهت تخمينات الكلمة الكاملة في هذه اللعبة؛ يمكنك تخمين حرف
fault-hint-would-lose = لا تلميح في الفرصة الأخيرة
fault-hint-would-win = لا تلميح للحرف الأخير
fault-game-over = انتهت اللعبة

fault-room-host-only = هذا متاح للمضيف فقط
fault-room-player-only = هذا متاح للاعبين فقط
fault-room-not-your-turn = ليس دورك الآن
fault-room-not-started = لم تظهر الكلمة الأولى بعد
fault-room-stale-round = انتقل اللعب إلى كلمة أخرى
fault-room-word-unfinished = عليك إكمال هذه الكلمة أولًا
fault-room-no-more-words = كانت تلك آخر كلمة
fault-room-closed = انتهى اللعب في الغرفة
fault-room-locked = أقفل المضيف هذه الغرفة
fault-room-full = هذه الغرفة ممتلئة
fault-room-no-turns = لا توجد أدوار إلا في «اللعب معًا»
fault-room-no-hints = لا تلميحات في هذه الغرفة
fault-room-time-is-up = انتهى الوقت
fault-room-word-is-over = انتهت هذه الكلمة؛ لننتظر الكلمة التالية
fault-room-own-word = هذه كلمتك، فلا يمكنك تخمينها
fault-room-has-left = لقد غادرت هذه الغرفة؛ عُد إليها أولًا
fault-room-no-word-wanted = الغرفة لا تنتظر كلمة الآن
fault-room-too-few-players = تحتاج الحفلة إلى لاعبَين على الأقل
fault-room-no-team = هذا الفريق غير موجود في الغرفة
fault-room-teams-are-fixed = لا يمكن تغيير الفرق بعد بدء اللعب

fault-board-pattern = هذه ليست لوحة صالحة: { $reason }
fault-board-missed = في الأحرف الخاطئة: { $reason }
fault-board-contradiction = الحرف { $letter } ظاهر على اللوحة، فلا يمكن أن يكون من الأحرف الخاطئة
