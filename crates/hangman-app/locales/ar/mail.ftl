### Model-written from locales/en, whose comments explain the messages.

mail-confirm-subject = تأكيد عنوان بريدك في Hangman
mail-confirm-body =
    طلب أحدهم إرسال تذكيرات Hangman إلى هذا العنوان. إن كان الطلب منك،
    فيرجى تأكيده هنا:

    { $link }

    وإن لم يكن منك، فلا داعي لفعل شيء، ولن تصلك أي تذكيرات.

mail-reminder-subject = لعبتك في Hangman تنتظرك
mail-reminder-greeting =
    مرحبًا يا { $name }، { $games ->
        [zero] لا ألعاب في انتظارك
        [one] هناك لعبة في انتظارك
        [two] هناك لعبتان في انتظارك
        [few] هذه الألعاب في انتظارك
        [many] هذه الألعاب في انتظارك
       *[other] هذه الألعاب في انتظارك
    }.
mail-reminder-game =
    { $board }  (بقيت { $lives ->
        [zero] { $lives } فرصة
        [one] فرصة واحدة
        [two] فرصتان
        [few] { $lives } فرص
        [many] { $lives } فرصة
       *[other] { $lives } فرصة
    })
mail-reminder-run = مباراتك، في الجولة { $round }
mail-reminder-stop = لإيقاف التذكيرات:
