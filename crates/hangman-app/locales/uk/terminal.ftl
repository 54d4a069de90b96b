### Model-written from locales/en, whose comments explain the messages.

terminal-hangman = Hangman
terminal-play = Граймо!
terminal-daily = Слово дня
terminal-continue = Продовжити
terminal-high-scores = Рекорди
terminal-statistics = Статистика
terminal-rules = Правила
terminal-settings = Налаштування
terminal-open-browser = Відкрити в браузері
terminal-host-class = Гра з класом
terminal-host-class-note = Hangman буде доступний усім пристроям вашої локальної мережі, доки ви не закриєте це вікно. Сюжетну гру (15+) буде приховано. Якщо брандмауер запитає, надайте дозвіл.
terminal-host-class-question = Продовжити?
terminal-which-teacher = Хто веде урок? Браузер відкриється з класами та списками цього вчителя.
terminal-teacher-of-classes = Учитель: { $classes }
terminal-teacher-of-list = Автор списку «{ $title }»
terminal-teacher-of-rooms =
    { $rooms ->
        [one] Ведучий { $rooms } кімнати
        [few] Ведучий { $rooms } кімнат
        [many] Ведучий { $rooms } кімнат
       *[other] Ведучий { $rooms } кімнат
    }
terminal-someone-else = Хтось інший
terminal-which-network = Цей комп’ютер під’єднано до кількох мереж. У якій із них пристрої класу? Зазвичай у першій.
terminal-exit = Вийти
terminal-back = Назад
terminal-story = Сюжетна гра (15+)
terminal-plain = Турнір без сюжету
terminal-really-exit = Справді хочеш вийти?
terminal-goodbye = До зустрічі! Дякуємо за гру.
terminal-rule = { $topic }. { $rule }

terminal-own-word = Власне слово
terminal-own-word-help = Введи слово або вислів, поки той, хто відгадує, не дивиться.
terminal-the-word = Слово
terminal-word-unplayable = це слово не підходить для гри: { $reason }
terminal-play-again = Зіграємо ще?
terminal-saved = Гру збережено. Щоб продовжити, введи `hangman resume`.
terminal-practice-saved = Тренування збережено. Щоб продовжити, введи ту саму команду.
terminal-ask-hide = Натисни Enter, щоб сховати:
terminal-streak =
    { $days ->
        [one] Серія слів дня: { $days } день.
        [few] Серія слів дня: { $days } дні.
        [many] Серія слів дня: { $days } днів.
       *[other] Серія слів дня: { $days } днів.
    }
terminal-streak-after-try =
    { $days ->
        [one] Це слово вже зіграно. Серія слів дня: { $days } день.
        [few] Це слово вже зіграно. Серія слів дня: { $days } дні.
        [many] Це слово вже зіграно. Серія слів дня: { $days } днів.
       *[other] Це слово вже зіграно. Серія слів дня: { $days } днів.
    }
terminal-missed = Промахи: { $guesses }
terminal-whole-word = Усе слово

terminal-story-title = { $title } (15+)
terminal-story-title-with-points =
    { $points ->
        [one] { $title } (15+), { $points } бал
        [few] { $title } (15+), { $points } бали
        [many] { $title } (15+), { $points } балів
       *[other] { $title } (15+), { $points } балів
    }
terminal-story-intro = Похмура історія для гравців від 15 років.
terminal-plain-intro = До трьох раундів. Поразка відніме половину балів.
terminal-your-name = Твоє ім’я
terminal-play-on = Граєш далі, ризикуючи половиною балів?
terminal-round =
    { $points ->
        [one] Раунд { $round } з { $rounds }, { $points } бал
        [few] Раунд { $round } з { $rounds }, { $points } бали
        [many] Раунд { $round } з { $rounds }, { $points } балів
       *[other] Раунд { $round } з { $rounds }, { $points } балів
    }
terminal-the-end = Кінець: { $ending }
terminal-run-over = { $name }, твій турнір завершено.

terminal-no-high-scores = Рекордів ще немає. Пройди сюжетну гру або турнір без сюжету.
terminal-export-help = `hangman scores --csv` експортує їх для електронної таблиці.
terminal-exported = Експортовано в { $file }
terminal-not-exported = Не експортовано: { $cause }.
terminal-name = Ім’я
terminal-points = Бали
terminal-rounds = Раунди
terminal-statistics-for = Статистика: { $name }
terminal-games = Ігри
terminal-wins = Перемоги
terminal-win-rate = % перемог
terminal-win-streak = Серія перемог
terminal-daily-streak = Серія слів дня
terminal-streak-and-best = { $streak } (рекорд { $best })
terminal-games-by-misses = Ігри за кількістю промахів
terminal-review = Розбір
terminal-review-of = Розбір гри: «{ $word }»
terminal-skill-and-luck = Майстерність: { $skill } зі 100. Везіння: { $luck }.

terminal-settings-help = Описи й складність — для швидких ігор. Усе зберігається.
terminal-setting = { $setting }: { $value }
terminal-name-help = Кожне ім’я має свою статистику. Можна залишити порожнім.
terminal-no-name = немає
terminal-picture = Малюнок
terminal-category = Категорія
terminal-any-category = будь-яка
terminal-clues = Описи
terminal-on = увімкнено
terminal-off = вимкнено
terminal-clue-at-start = увімкнено з першого ходу
terminal-text-speed = Темп тексту
terminal-slow = повільний
terminal-normal-speed = звичайний
terminal-fast = швидкий
terminal-instant = миттєвий (без ефекту друку)
terminal-difficulty = Складність
terminal-any-difficulty = будь-яка
terminal-evil = підступна
terminal-evil-explained = підступна: гра ухиляється від ходів

terminal-ask-guess = Твій хід (літера, уся відповідь або ? для підказки):
terminal-ask-number = Вибери від 1 до { $last }:
terminal-ask-yes-or-no = { $question } (т або н):
terminal-ask-yes-no-or-other = { $question } (т або н; { $key } — { $action }):
terminal-type-number = Введи, будь ласка, число від 1 до { $last }.
terminal-type-yes-or-no = Введи, будь ласка, т або н.
terminal-line-category = Категорія: { $category }
terminal-line-clue = Опис: { $clue }
terminal-line-length = У відповіді { $letters }.
terminal-line-picture = Малюнок: { $description }.
terminal-line-word = Слово: { $word }
terminal-line-spoken = По літерах: { $word }.
terminal-line-missed = Промахи: { $guesses }.

terminal-too-small = Вікно замале. Для Hangman потрібно стовпців: { $columns }, рядків: { $rows }.
terminal-yes-or-no = (т/н)
terminal-press-yes-or-no = Натисни, будь ласка, т або н.
terminal-press-enter = Натисни Enter, щоб продовжити.
terminal-press-number = Вибери, будь ласка, число від 1 до { $last }.
terminal-paste-ignored = Вставляти текст тут не можна.

terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-letters = літери
terminal-key-page = PgUp PgDn
terminal-key-any = будь-яка клавіша
terminal-action-guess = хід
terminal-action-hint = підказка
terminal-action-leave = вихід
terminal-action-choose = вибір
terminal-action-back = назад
terminal-action-yes = так
terminal-action-no = ні
terminal-action-done = готово
terminal-action-scroll = гортати
terminal-action-letters =
    { $form ->
        [short] літери
       *[long] назад до літер
    }
terminal-action-whole-word =
    { $form ->
        [short] слово
       *[long] усе слово
    }
terminal-action-number =
    { $form ->
        [short] номер
       *[long] або номер
    }
terminal-action-go-on =
    { $form ->
        [short] далі
       *[long] продовжити
    }
terminal-action-finish-text =
    { $form ->
        [short] текст
       *[long] увесь текст
    }
terminal-action-review =
    { $form ->
        [short] розбір
       *[long] розбір гри
    }
terminal-action-export =
    { $form ->
        [short] CSV
       *[long] експорт у CSV
    }

terminal-restore = Відновити з копії
terminal-restore-note = Усі класи, списки та ігри стануть такими, якими були тоді. Теперішні дані буде збережено як ще одну резервну копію.
terminal-restore-damaged = Файл даних Hangman пошкоджено, і його не вдається відкрити. Виберіть резервну копію, до якої повернутися. Пошкоджений файл буде збережено.
terminal-restore-question = Відновити дані з цієї резервної копії?
terminal-restored = Дані відновлено з резервної копії.
terminal-backup =
    { $made }: { $classes ->
        [one] { $classes } клас
        [few] { $classes } класи
        [many] { $classes } класів
       *[other] { $classes } класів
    }, { $lists ->
        [one] { $lists } список
        [few] { $lists } списки
        [many] { $lists } списків
       *[other] { $lists } списків
    }
terminal-backup-before-upgrade = { $date }, перед оновленням о { $time }
terminal-backup-before-restore = { $date }, перед відновленням о { $time }
