### Model-written from locales/en, whose comments explain the messages.

learning-date =
    { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }

learning-not-begun = لم تبدأ
learning-partly-done = لم تكتمل
learning-done = اكتملت

learning-lost = لم تُحَلّ
learning-misspelt = تهجئة خاطئة
learning-solved = حُلّت
learning-spelt = تهجئة صحيحة

learning-verdict-lost = لننظر إليها جيدًا. ستعود قريبًا.
learning-verdict-misspelt = اقتربت! سنتهجاها من جديد في يوم آخر.
learning-verdict-solved = في يوم آخر سنتهجاها من أولها إلى آخرها.
learning-verdict-spelt = تهجئتك صحيحة، لقد تعلمت هذه الكلمة.

learning-title = التدريب
learning-title-left = التدريب · الباقي { $left }
learning-study = لننظر إلى هذه الكلمة، وبعد إخفائها نتهجاها.
learning-all-done = انتهى تدريب اليوم.
learning-learned = الكلمات التي تعلمتها: { $learned } من { $words }.
learning-come-back-tomorrow = نلتقي غدًا.
learning-come-back-later =
    نلتقي بعد { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }، في { $date }.
