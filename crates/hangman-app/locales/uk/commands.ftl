### Model-written from locales/en, whose comments explain the messages.

command-standard-input = стандартний ввід
command-unusable-list = не вдається використати { $file }: { $reason }
command-list-warning = { $file }, рядок { $line }: { $warning }
command-more-warnings = `hangman words { $file }` покаже всі попередження ({ $warnings })
command-list-has-warnings =
    { $warnings ->
        [one] У списку { $warnings } попередження: див. `hangman words FILE`.
        [few] У списку { $warnings } попередження: див. `hangman words FILE`.
        [many] У списку { $warnings } попереджень: див. `hangman words FILE`.
       *[other] У списку { $warnings } попереджень: див. `hangman words FILE`.
    }
command-words-need-file = стандартний ввід тут зайнятий, тож список має бути у файлі
command-wide-is-english = розширений список є лише англійською
command-wide-list = розширений список
command-bank = вбудований словник
command-detected = Виявлено: { $findings }.
command-list-total =
    { $entries ->
        [one] { $entries } запис
        [few] { $entries } записи
        [many] { $entries } записів
       *[other] { $entries } записів
    }, { $warnings ->
        [one] { $warnings } попередження
        [few] { $warnings } попередження
        [many] { $warnings } попереджень
       *[other] { $warnings } попереджень
    }.
command-line-warning = Рядок { $line }: { $warning }

command-no-json = меню й сюжетна гра не мають формату JSON; спробуйте `hangman play --json`
command-word-unplayable = слово з --word не підходить для гри: { $reason }
command-ask-needs-word = для --ask слово має бути в першому рядку вводу
command-nothing-to-resume = немає гри чи турніру, які можна продовжити
command-between-rounds = сюжетну гру зупинено між раундами, а JSON цього не покаже; продовжте її без --json
command-nothing-to-review = немає завершеної гри для розбору
command-in-memory = { $cause }; гра триватиме лише в пам’яті, тож нічого не збережеться
command-nothing-saved = Запис у папку даних неможливий, тож нічого не збережеться.
command-no-data-folder = не вдається створити папку даних { $folder }
command-cannot-open = не вдається відкрити базу даних { $database }

command-advice =
    { $candidates ->
        [one] Варто спробувати { $letter } (підходить { $candidates } відоме слово).
        [few] Варто спробувати { $letter } (підходять { $candidates } відомі слова).
        [many] Варто спробувати { $letter } (підходить { $candidates } відомих слів).
       *[other] Варто спробувати { $letter } (підходить { $candidates } відомих слів).
    }
command-letters = Літер
command-mean-misses = Сер. промахів
command-all-lengths = усі

command-serving = Hangman працює за адресою { $url }
command-serving-others = Адреса для інших пристроїв: { $url }
command-port-in-use = порт { $port } зайнятий іншою програмою; закрийте її або виберіть інший порт через --listen
command-open-it-yourself = Не вдалося відкрити браузер. Відкрийте його самі та введіть цю адресу: { $url }
command-needs-public-url = У контейнері або за проксі адреса для інших пристроїв невідома. Для посилань і QR-кодів укажіть її через --public-url або HANGMAN_PUBLIC_URL.
command-open-to-network = Сервер відкрито для вашої локальної мережі, а сюжетну гру приховано.
command-no-network = Цей комп’ютер не в мережі, тож телефони його не побачать. Під’єднайтеся до Wi-Fi класу й запустіть програму знову.
command-how-to-stop = Не закривайте це вікно, поки граєте. Щоб зупинити програму, закрийте його або натисніть Ctrl+C.
command-exported =
    { $words ->
        [one] Записано { $file }: { $words } слово.
        [few] Записано { $file }: { $words } слова.
        [many] Записано { $file }: { $words } слів.
       *[other] Записано { $file }: { $words } слів.
    }
command-id = ID
command-cannot-write = не вдається записати { $file }
command-export-over-list = { $file } — це сам список; виберіть для гри іншу назву
command-mail-sent =
    Надіслано { $reminders ->
        [one] { $reminders } нагадування
        [few] { $reminders } нагадування
        [many] { $reminders } нагадувань
       *[other] { $reminders } нагадувань
    } і { $confirmations ->
        [one] { $confirmations } запит
        [few] { $confirmations } запити
        [many] { $confirmations } запитів
       *[other] { $confirmations } запитів
    } на підтвердження.
command-mail-failed =
    { $mails ->
        [one] не вдалося надіслати { $mails } лист; наступного разу буде нова спроба
        [few] не вдалося надіслати { $mails } листи; наступного разу буде нова спроба
        [many] не вдалося надіслати { $mails } листів; наступного разу буде нова спроба
       *[other] не вдалося надіслати { $mails } листів; наступного разу буде нова спроба
    }
command-pruned =
    Видалено { $games ->
        [one] { $games } анонімну гру
        [few] { $games } анонімні гри
        [many] { $games } анонімних ігор
       *[other] { $games } анонімних ігор
    }, { $rooms ->
        [one] { $rooms } кімнату
        [few] { $rooms } кімнати
        [many] { $rooms } кімнат
       *[other] { $rooms } кімнат
    } і { $uploads ->
        [one] { $uploads } завантажений список
        [few] { $uploads } завантажені списки
        [many] { $uploads } завантажених списків
       *[other] { $uploads } завантажених списків
    }.
command-would-prune =
    Було б видалено { $games ->
        [one] { $games } анонімну гру
        [few] { $games } анонімні гри
        [many] { $games } анонімних ігор
       *[other] { $games } анонімних ігор
    }, { $rooms ->
        [one] { $rooms } кімнату
        [few] { $rooms } кімнати
        [many] { $rooms } кімнат
       *[other] { $rooms } кімнат
    } і { $uploads ->
        [one] { $uploads } завантажений список
        [few] { $uploads } завантажені списки
        [many] { $uploads } завантажених списків
       *[other] { $uploads } завантажених списків
    }.
command-pruned-visitors =
    { $visitors ->
        [one] Видалено { $visitors } відвідувача без імені та власних даних.
        [few] Видалено { $visitors } відвідувачів без імені та власних даних.
        [many] Видалено { $visitors } відвідувачів без імені та власних даних.
       *[other] Видалено { $visitors } відвідувачів без імені та власних даних.
    }
command-would-prune-visitors =
    { $visitors ->
        [one] Було б видалено { $visitors } відвідувача без імені та власних даних.
        [few] Було б видалено { $visitors } відвідувачів без імені та власних даних.
        [many] Було б видалено { $visitors } відвідувачів без імені та власних даних.
       *[other] Було б видалено { $visitors } відвідувачів без імені та власних даних.
    }
command-disk-is-full = на диску з базою даних бракує місця навіть для видалення; звільніть 20 МБ (наприклад, приберіть старий журнал чи резервну копію) і повторіть команду

command-restore-needs-file = відновити можна лише файл SQLite; для PostgreSQL скористайтеся pg_restore
command-not-a-backup = не вдається відновити дані з { $file }: { $cause }
command-cannot-replace = не вдається замінити { $database }
command-restored = Відновлено { $database } з { $backup }.
command-replaced-is-kept = Попередній вміст збережено як { $file }.
command-restore-advice = щоб повернутися до найновішої резервної копії, виконайте: hangman restore "{ $file }"
