### Model-written from locales/en, whose comments explain the messages.

roll-names-note = По одному в рядку або через кому. Другий стовпець — це група. Якщо імена однакові, додайте ініціал
roll-name-headings = ім’я, ім'я, імʼя, імена, прізвище, прізвища, по батькові, піб, п.і.б., піб учня, повне ім’я, повне ім'я, прізвище та ім’я, прізвище та ім'я, прізвище ім’я, прізвище ім'я, ім’я та прізвище, ім'я та прізвище, учень, учениця, учні, учень/учениця, дитина, діти, ім’я учня, ім'я учня, прізвище учня, список учнів
roll-group-headings = група, групи, підгрупа, підгрупи, рівень, команда, ряд, варіант
roll-group = Група
roll-group-of = Група: { $name }
roll-groups-note = Кожна група може мати свої слова, а її назви учні ніколи не бачать.
roll-save-groups = Зберегти групи
record-language = Мова звітів
record-same-language = Така сама, як у мене
record-fault-language = мова звіту має бути однією з таких: { $known }

week-day =
    { $day ->
        [1] понеділок
        [2] вівторок
        [3] середа
        [4] четвер
        [5] п’ятниця
        [6] субота
       *[7] неділя
    }
week-day-and-date = { $weekday }, { $date }
week-set = Задати на тиждень
week-play-now = Зіграти з класом зараз
week-of = Тиждень від { $date }
week-paste = Вставте слова, по одному в рядку, з описами або без
week-paste-groups = Вставте один список або таблицю, де кожна група має стовпець під своєю назвою: { $groups }
week-or-choose = Або виберіть список
week-pasted = Слова вище
week-term-of = Семестр за нашими списками з правопису: { $spelling }
week-for = Для кого
week-everyone-or-by-column = Усі або група кожного стовпця
week-start = Початок
week-due = Вивчити до
week-no-test = Без диктанту
week-test-time = Початок диктанту
week-title = Назва, яку бачать учні
week-sentences = Додати наші речення до англійських слів без опису
week-term = Цілий семестр
week-term-note = У рівні наших списків з правопису на кожен список завжди припадає тиждень. У вашому списку розділами є категорії.
week-by-unit = Відвести по тижню на кожен розділ списку
week-first-unit = Почати з розділу номер
week-most-weeks = Найбільша кількість тижнів
week-ask-columns = Ще нічого не задано. Для кого кожен стовпець?
week-new-group = Нова група «{ $name }»
week-leave-out = Ні для кого
week-one-list = Це один список з описами
week-check-list = Завдання на тиждень задано, але деякі рядки пропущено або прочитано за здогадом.
week-empty-groups = Є завдання для групи без учнів: { $groups }.
week-left-out =
    { $count ->
        [one] { $count } учень не має завдань на цей тиждень.
        [few] { $count } учні не мають завдань на цей тиждень.
        [many] { $count } учнів не мають завдань на цей тиждень.
       *[other] { $count } учнів не мають завдань на цей тиждень.
    }
week-to-groups = Розподілити учнів на групи
week-current = Цей тиждень
week-coming =
    { $count ->
        [one] Попереду { $count } тиждень
        [few] Попереду { $count } тижні
        [many] Попереду { $count } тижнів
       *[other] Попереду { $count } тижнів
    }
week-from = Початок: { $date }
week-have-practised = Тренувалися: { $some } з { $all }
week-holiday = Канікули
week-holiday-note = Усе задане, починаючи з цього дня, переноситься на пізніше. Від’ємне число переносить на раніше.
week-holiday-from = Перший день
week-holiday-weeks = Тижнів
week-holiday-move = Перенести тижні
week-change = Назва й терміни
week-delete = Видалити
week-delete-note = Диктант і бали за нього буде видалено назавжди. Тренування учнів і сам список залишаться.
week-delete-confirm = Видалити це завдання
week-not-found = такого завдання немає
week-fault-due = термін мине раніше, ніж слова буде задано
week-fault-too-many = кількість завдань у класі не може перевищувати { $most }
week-fault-no-units = у списку немає таких розділів; додайте словам категорії або задайте його на один тиждень
week-fault-no-words = вставте слова або виберіть список
week-fault-words-and-list = є і вставлені слова, і вибраний список; залиште щось одне

test-title = Диктант
test-on = Диктант: { $date }
test-is-open = Диктант триває
test-is-closed = Диктант завершено
test-open-now = Почати диктант зараз
test-close = Завершити диктант
test-closes = Завершення диктанту
test-open-lead = Диктант відкрито на сторінках учнів. Читайте вголос кожен номер і його слово та не показуйте цю сторінку на проєкторі.
test-closed-lead = Диктант завершено, і учні бачать свої бали. Відповідь, яку ви зарахуєте, буде правильною для всіх.
test-voice = Під час диктанту слова вимовляє пристрій кожного учня. Тоді вони потрапляють на пристрій, де учень може їх знайти
test-answered = Відповідей: { $answered } з { $words }
test-absent = Відповідей немає
test-accept-html = Зарахувати<span class="unseen"> { $answer }</span>
test-reopen-html = Відкрити знову<span class="unseen">: { $name }</span>
test-close-for-html = Завершити<span class="unseen">: { $name }</span>
test-paper = Бали за диктант на папері
test-paper-note = Найвищий бал — { $words }. Бал, указаний тут, замінює написане на пристрої.
test-not-found = такого диктанту немає
test-fault-closed = диктант завершено, тому цю відповідь не збережено; скажи вчителеві чи вчительці
test-fault-words-held = ці слова є у твоєму диктанті; вони повернуться, коли він завершиться
test-fault-closes = диктант має початися раніше, ніж завершиться
test-fault-too-long = кількість слів у диктанті не може перевищувати { $most }, а тут їх { $words }; задайте один розділ списку або приберіть диктант
test-fault-mark = бал має бути від 0 до { $most }
test-fault-accepted = це слово вже має найбільшу можливу кількість інших відповідей

today-title = Сьогодні
test-answer = Відповідь { $number }
test-saved = Збережено
test-unsaved = Ще не збережено
test-waiting = Немає зв’язку. Пиши далі й не закривай цю сторінку.
test-done = У мене все
test-yours = Твої диктанти
test-your-mark = { $right } з { $words }
test-right = правильно
test-in-another = Це слово є в диктанті, який зараз триває.
test-too-late = Не збережено: { $answer }

markbook-title = Журнал
markbook-first-steps = Надрукуйте й роздайте картки, а потім задайте слова на тиждень.
markbook-note = Бал за диктант, вивчені слова та дні тренувань, спершу найновіші. Для кімнати — слова, відгадані й не написані з помилкою.
markbook-room = { $title } · { $mode } { $code }
markbook-no-group = Без групи
markbook-learned = вивчено { $learned }/{ $words }
markbook-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } днів
    }
markbook-earlier = Попередні тижні
markbook-later = Наступні тижні
markbook-export-group = група
markbook-export-assignment = завдання
markbook-export-learned = вивчено
markbook-export-days = днів тренувань
markbook-export-test = бал за диктант
markbook-export-test-words = з можливих
markbook-export-right = правильно з { $words }
markbook-export-heading = { $title }, { $date }: { $figure }

parents-all = Надрукувати звіти для батьків
parents-one = Надрукувати звіт для батьків
parents-note = Кожен учень отримає аркуш тією мовою, яку вибрано на його сторінці.
parents-heading = Вивчення слів: { $name }
parents-learned =
    { $count ->
        [one] Ваша дитина вже правильно написала { $count } слово.
        [few] Ваша дитина вже правильно написала { $count } різні слова.
        [many] Ваша дитина вже правильно написала { $count } різних слів.
       *[other] Ваша дитина вже правильно написала { $count } різних слів.
    }
parents-test = Правильно в диктанті
parents-words-learned = Вивчено слів
parents-days = Днів тренувань
parents-to-practise = Слова для тренування вдома
parents-how = Нехай дитина погляне на слово, сховає його, напише, а потім перевірить. Кілька хвилин щодня дають більше, ніж година раз на тиждень.
