### Model-written from locales/en, whose comments explain the messages.

door-play = اللعب
door-learn = التعلّم
door-teach = التدريس
site-keyboard-order = الأحرف بترتيب لوحة المفاتيح

home-code = رمز الغرفة أو البطاقة
home-back-to-room = العودة إلى الغرفة { $code }
home-discard = إزالة
friends-title = مع الأصدقاء
friends-note = حفلة على هواتفكم، أو تحدٍّ عبر رابط.
friends-yours = حفلاتك وتحدياتك
play-guest-note = فتح رابط التذكير هذه اللعبة وحدها. لمتابعة اللعب بالحساب نفسه، عليك فتح رابطك الخاص في هذا المتصفح.
play-as-guest = اللعب من جديد بحساب آخر
run-page-over = انتهت المباراة
board-no-lives = لم تبقَ أي فرصة.
stats-page-practice-html = هذه إحصاءات الألعاب. أما تدريبك فيُحسب في <a href="/learn">التعلّم</a>.
preview-list = قائمة كلمات للعب والتعلّم
mail-page-several = سجّل أكثر من لاعب هذا العنوان. يرجى تأكيده لحسابك فقط.
mail-page-confirm-for = التأكيد لحساب { $name }

learn-heading = لنتعلّم أي كلمات نريد
learn-lead = نتعرّف إلى الكلمة، ونلعب بها، ونكتبها، ثم تعود إلينا حين يأتي وقت مراجعتها.
learn-streak =
    { $days ->
        [zero] { $days } يوم على التوالي
        [one] يوم واحد
        [two] يومان على التوالي
        [few] { $days } أيام على التوالي
        [many] { $days } يومًا على التوالي
       *[other] { $days } يوم على التوالي
    }

garden-title = حديقتك
garden-empty = مع كل كلمة نتعلّمها تكبر حديقتك.
garden-words =
    { $count ->
        [zero] لم أتعلّم كلمات بعد
        [one] تعلّمتُ كلمة واحدة
        [two] تعلّمتُ كلمتين
        [few] تعلّمتُ { $count } كلمات
        [many] تعلّمتُ { $count } كلمة
       *[other] تعلّمتُ { $count } كلمة
    }

teach-first-class = أول صف لك
teach-step-names = الصق الأسماء الأولى لتلاميذك.
teach-step-cards = اطبع بطاقاتهم. لا يحتاج أحد إلى التسجيل.
teach-step-week = الصق كلمات الأسبوع. يأتي بعدها التدريب واختبار الجمعة ودفتر الدرجات تلقائيًا.
teach-nothing-set = لم يُحدَّد أي واجب.
teach-markbook-html = دفتر الدرجات<span class="unseen">: { $class }</span>
teach-play-note = سباق أو لوحة واحدة مشتركة، على شاشة العرض وهواتف التلاميذ.
