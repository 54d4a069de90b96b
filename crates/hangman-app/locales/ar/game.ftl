### Model-written from locales/en, whose comments explain the messages.

game-title-quick = لعبة سريعة
game-title-evil = لعبة ماكرة
game-title-daily = كلمة اليوم، { $date }
game-easy = سهل
game-normal = متوسط
game-hard = صعب

game-lives =
    { $lives ->
        [zero] { $lives } فرصة
        [one] فرصة واحدة
        [two] فرصتان
        [few] { $lives } فرص
        [many] { $lives } فرصة
       *[other] { $lives } فرصة
    }
game-lives-left =
    { $lives ->
        [zero] لم تبقَ أي فرصة.
        [one] بقيت فرصة واحدة.
        [two] بقيت فرصتان.
        [few] بقيت { $lives } فرص.
        [many] بقيت { $lives } فرصة.
       *[other] بقيت { $lives } فرصة.
    }
game-board-said = { $word }. { $lives }
game-letters =
    { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $letters } أحرف
        [many] { $letters } حرفًا
       *[other] { $letters } حرف
    }
game-phrase-letters =
    { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $letters } أحرف
        [many] { $letters } حرفًا
       *[other] { $letters } حرف
    } ({ $lengths })
game-spoken-blank = حرف مخفي
game-spoken-space = مسافة
game-spoken-partly = خانة مخفية فيها { $letters }
game-clue-comes =
    { $misses ->
        [zero] يظهر الدليل الآن.
        [one] يظهر الدليل عند الخطأ التالي.
        [two] يظهر الدليل بعد خطأين آخرين.
        [few] يظهر الدليل بعد { $misses } أخطاء أخرى.
        [many] يظهر الدليل بعد { $misses } خطأً آخر.
       *[other] يظهر الدليل بعد { $misses } خطأ آخر.
    }
game-clue-at-the-end = لا يظهر الدليل إلا في النهاية.
game-clue-costs = التلميح يكشفه الآن مقابل فرصة واحدة.
game-clue-is-free = التلميح يكشفه الآن مجانًا.

game-hit =
    { $times ->
        [1] نعم، الحرف { $guess } موجود.
        [2] نعم، الحرف { $guess } موجود مرتين.
        [few] نعم، الحرف { $guess } موجود { $times } مرات.
        [many] نعم، الحرف { $guess } موجود { $times } مرة.
       *[other] نعم، الحرف { $guess } موجود { $times } مرة.
    }
game-miss = لا، الحرف { $guess } غير موجود.
game-spelling-hit = نعم، الحرف التالي هو { $guess }.
game-spelling-miss = لا، الحرف التالي ليس { $guess }.
game-spelling-start = هيا نتهجى الكلمة من أول حرف إلى آخر حرف.
game-title-spelling = التهجئة
game-hint = التلميح هو الحرف { $letter }.
game-clue-bought = إليك الدليل.
game-wrong-word = لا، الجواب ليس { $guess }.
game-right-word = نعم، هذا هو الجواب.
game-won =
    فزت وبقيت لديك { $lives ->
        [zero] { $lives } فرصة
        [one] فرصة واحدة
        [two] فرصتان
        [few] { $lives } فرص
        [many] { $lives } فرصة
       *[other] { $lives } فرصة
    }!
game-won-with-answer =
    فزت وبقيت لديك { $lives ->
        [zero] { $lives } فرصة
        [one] فرصة واحدة
        [two] فرصتان
        [few] { $lives } فرص
        [many] { $lives } فرصة
       *[other] { $lives } فرصة
    }! الجواب هو «{ $answer }».
game-lost = خسرت هذه المرة.
game-lost-with-answer = خسرت هذه المرة. الجواب هو «{ $answer }».
game-share-won =
    لعبة Hangman ليوم { $date }: فزت وبقيت لي { $lives ->
        [zero] { $lives } فرصة
        [one] فرصة واحدة
        [two] فرصتان
        [few] { $lives } فرص
        [many] { $lives } فرصة
       *[other] { $lives } فرصة
    }
game-share-lost = لعبة Hangman ليوم { $date }: خسرت
game-share-with-clue = مع الدليل
game-share-without-clue = دون الدليل
game-time-left = الكلمة التالية بعد { $hours } س و{ $minutes } د.
game-waiting = { $title }: { $board }
game-waiting-story = القصة، الجولة { $round }
game-waiting-run = مباراة بلا قصة، الجولة { $round }
game-result-solved = حُلّت
game-result-lost = لم تُحَلّ
game-result-unfinished = لم تكتمل

game-round = الجولة { $number }: الصواب { $hits }، الأخطاء { $misses }، الفرص الباقية { $lives }، النقاط { $points }.
game-total =
    المجموع: { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
game-total-halved =
    المجموع بعد خسارة نصفه: { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.

game-percent = { $number }%
number-thousands = { $high },{ $low }
game-review-guess = التخمين
game-review-result = النتيجة
game-review-candidates = الكلمات الممكنة
game-review-chance = الاحتمال
game-review-best = اختيار الحاسوب
game-review-hit = صواب
game-review-miss = خطأ
game-review-hint = تلميح
game-review-from-clue = صواب مع الدليل
game-review-best-move = أفضل تخميناتك { $guess }: كان يناسب { $chance } من الكلمات الممكنة.
game-review-best-from-clue = أفضل تخميناتك { $guess }، وقد عرفته من الدليل.
game-review-no-hit = لم يكن بين تخميناتك تخمين صحيح.
game-review-worst-move = أضعف تخميناتك { $guess }: كان يناسب { $chance } من الكلمات الممكنة حينها، أما { $best } فكان يناسب { $best-chance }.
game-review-unlucky = حتى أضعف تخميناتك، { $guess }، كان احتماله مثل اختيار الحاسوب، لكن الحظ لم يحالفك.
game-review-no-miss = لم يكن لديك أي خطأ.
game-review-explanation = المهارة هي احتمال صحة تخميناتك مقارنة بتخمينات الحاسوب، والتخمين الصحيح بعد ظهور الدليل يُحسب كاملًا. لا تزيد المهارة على 50 عند الخسارة، ولا تقل عن 50 في لعبة بلا أخطاء. أما الحظ فهو عدد تخميناتك الصحيحة الزائدة على المتوقع.
game-chart-or-more = { $misses }+
game-chart-lost = خسارة

game-topic-guessing = التخمين
game-rule-guessing = الحرف الصحيح يظهر في كل مواضعه. كل خطأ في حرف أو كلمة يكلفك فرصة. لا فرق بين حرف كبير وصغير، ولا تهم علامات الحروف، والتكرار لا يُحسب عليك.
game-topic-hints = التلميحات
game-rule-hints = يكشف التلميح حرفًا مقابل فرصة، إلا عند الحرف الأخير أو الفرصة الأخيرة. في اللعبة السريعة وكلمة اليوم يظهر الدليل بعد خسارة ثلاث فرص، وقبل ذلك يكشفه التلميح.
game-topic-runs = المباريات
game-rule-runs = ثلاث جولات على الأكثر، في كل منها 7 فرص. لك 100 نقطة لكل حرف مكتشف و50 لكل فرصة باقية، وتُطرح 25 لكل خطأ، ثم يُضرب الناتج في رقم الجولة. بعد الفوز يمكنك الخروج بنقاطك أو المتابعة، لكن الخسارة تأخذ نصفها.
game-topic-daily = كلمة اليوم
game-rule-daily = الكلمة نفسها للجميع، ومحاولة واحدة. الفوز بها في يومها يحفظ سلسلة أيامك.
game-topic-evil = الوضع الماكر
game-rule-evil = لا تثبت اللعبة على كلمة، بل تتهرب من تخميناتك، لكنها لا تكذب أبدًا.
