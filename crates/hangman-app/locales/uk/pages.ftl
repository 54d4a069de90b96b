### Model-written from locales/en, whose comments explain the messages.

site-name = Hangman
site-home = Hangman: головна
site-navigation = Сайт
site-stats = Успіхи
site-api = API
site-easy-reading = Легке читання

action-back-to-room = До кімнати
action-back-to-list = До списку
action-print = Друкувати
action-home = На головну
action-next-word = Наступне слово
action-refresh = Оновити
action-review = Розбір
action-save = Зберегти
action-start = Почати

column-clue = Опис
column-games = Ігри
column-hits = Влучання
column-lives = Життя
column-lost = Поразки
column-mean-misses = Сер. промахів
column-misses = Промахи
column-name = Ім’я
column-place = Місце
column-points = Бали
column-result = Результат
column-spelt = Написано
column-written = Відповіді учнів
column-round = Раунд
column-rounds = Раунди
column-score = Рахунок
column-solved = Відгадано
column-played = Зіграно
column-won = Перемоги
column-word = Слово
column-wrong-letters = Хибні літери

field-options = Параметри
field-automatic = Автоматично
field-category = Категорія
field-any-category = Будь-яка
field-difficulty = Складність
field-any-difficulty = Будь-яка
field-language = Мова
field-lives = Життя
field-picture = Малюнок
field-evil = Підступний режим
field-evil-explained = Підступний режим: гра ухиляється від твоїх ходів
field-hide-clue = Сховати опис
field-clue-at-start = Показувати опис одразу
field-strict-accents = Надрядкові знаки важливі: é — це не e
field-type-to-guess = Грати з клавіатури
field-typing-effect = Ефект друку
field-private-link = Особисте посилання
field-first-letter = Показувати першу літеру
field-link = Посилання
field-copy = Копіювати
field-qr-code = QR-код посилання

home-title = Відгадай слово
home-heading-html = Одне слово.<br>Шість шансів.
home-lead = Цікаві слова, чесні описи й жодної реєстрації.
home-play = Грати
home-continue = Продовжити
home-all-waiting = Усі незавершені ігри
home-older-waiting = Давніші ігри
home-nothing-waiting = У тебе немає незавершених ігор.
home-alone = Наодинці
home-streak =
    { $days ->
        [one] Твоя серія: { $days } день.
        [few] Твоя серія: { $days } дні.
        [many] Твоя серія: { $days } днів.
       *[other] Твоя серія: { $days } днів.
    }
home-story = Сюжетна гра
home-story-note = Темний ліс і гра, де ставка — твоє життя.
home-words-note = Встав або завантаж список будь-якою мовою.
home-challenge-note = Загадай слово й надішли посилання.
home-party-note = Загадуйте слова по черзі, кожен зі свого телефона.

board-label = Гра
board-key-found = є у слові
board-key-missed = промах
board-whole-answer = Уся відповідь або будь-яка літера
board-word-or-letter = Відповідь
board-guess = Ввести
board-hint = Підказка
board-buy-clue = Опис
board-hint-cost = −1 життя
board-misses-html = Промахи: <span lang="{ $language }">{ $guesses }</span>

play-streak-html =
    { $days ->
        [one] <b>{ $days }</b> день поспіль
        [few] <b>{ $days }</b> дні поспіль
        [many] <b>{ $days }</b> днів поспіль
       *[other] <b>{ $days }</b> днів поспіль
    }
play-share = Поділитися
play-quick-game = Зіграти швидку гру
play-place-in-list = { $title } · { $place } з { $words }
play-again = Грати ще

daily-title = Слово дня
daily-lead = Одне слово для всіх і одна спроба. Відгадай його того ж дня, щоб не перервати серію.
daily-play = Відгадати слово дня
daily-play-of = Відгадати слово за { $date }
daily-everyone =
    { $players ->
        [one] Тут уже зіграв { $players } гравець, перемог — { $percent }%.
        [few] Тут уже зіграли { $players } гравці, перемог — { $percent }%.
        [many] Тут уже зіграли { $players } гравців, перемог — { $percent }%.
       *[other] Тут уже зіграли { $players } гравців, перемог — { $percent }%.
    }
daily-next = Наступне слово через
daily-earlier = Попередні дні
daily-earlier-note = У серію вони не зараховуються.

review-page-title = Розбір
review-page-heading = Розбір гри: «{ $word }»
review-page-skill-html = <b>{ $skill }</b> майстерність (зі 100)
review-page-luck-html = <b>{ $luck }</b> везіння
review-page-guesses = Твої ходи
review-page-back = До гри

run-page-title = Турнір без сюжету
run-page-lead = До трьох раундів по сім життів. Після кожної перемоги забери бали або грай далі, щоб здобути більше. Поразка відніме половину.
run-page-tale-lead = Коротка похмура історія: три раунди, у яких ставка — твоє життя. Моторошно, але без крові.
run-page-age = 15+
run-page-name = Твоє ім’я
run-page-name-note = Для таблиці рекордів
run-page-tale-name-note = Для сюжету й таблиці рекордів
run-page-own-list = Грати з моїм списком (без рекордів)
run-page-begin = Почати
run-page-tale-heading =
    { $points ->
        [one] { $title } · { $points } бал
        [few] { $title } · { $points } бали
        [many] { $title } · { $points } балів
       *[other] { $title } · { $points } балів
    }
run-page-round-heading =
    { $points ->
        [one] Раунд { $round } з { $rounds } · { $points } бал
        [few] Раунд { $round } з { $rounds } · { $points } бали
        [many] Раунд { $round } з { $rounds } · { $points } балів
       *[other] Раунд { $round } з { $rounds } · { $points } балів
    }
run-page-continue = Далі
run-page-yes = Так
run-page-no = Ні
run-page-ending = Кінець: { $ending }
run-page-results = Результати
run-page-play-on = Грати далі
run-page-leave = Забрати бали
run-page-not-listed = Турнір із власним списком не потрапляє до рекордів.
run-page-begin-again = Почати знову

scores-title = Рекорди й рейтинг
scores-heading = Рекорди
scores-high = Таблиця рекордів
scores-none = Рекордів ще немає. Пройди турнір і встанови перший.
scores-high-note = П’ять найкращих турнірів.
scores-download = Завантажити CSV
scores-rankings = Рейтинг
scores-rankings-note = Перемоги мінус поразки у швидких іграх.
scores-take-name-html = <a href="/me">Вибери ім’я</a>, щоб узяти участь.
scores-you = ти

stats-page-title = Статистика
stats-page-heading = Твої успіхи
stats-page-played-html =
    { $games ->
        [one] <b>{ $games }</b> гра
        [few] <b>{ $games }</b> гри
        [many] <b>{ $games }</b> ігор
       *[other] <b>{ $games }</b> ігор
    }
stats-page-won-html = <b>{ $percent }%</b> перемог
stats-page-streak-html =
    { $wins ->
        [one] <b>{ $wins }</b> перемога поспіль
        [few] <b>{ $wins }</b> перемоги поспіль
        [many] <b>{ $wins }</b> перемог поспіль
       *[other] <b>{ $wins }</b> перемог поспіль
    }
stats-page-daily-streak-html =
    { $days ->
        [one] <b>{ $days }</b> слово дня поспіль
        [few] <b>{ $days }</b> слова дня поспіль
        [many] <b>{ $days }</b> слів дня поспіль
       *[other] <b>{ $days }</b> слів дня поспіль
    }
stats-page-best = рекорд: { $streak }
stats-page-by-misses = Ігри за кількістю промахів

rules-page-title = Правила
rules-page-lead = Відгадай слово, доки не скінчилися життя.
rules-page-rankings =
    Вибери ім’я, і твоє місце в рейтингу визначать перемоги мінус поразки.
    Рахуються лише ігри з шістьма життями й випадковим словом, крім легких, підступних і слова дня.
    Не рахуються й «Перші слова», які замінюють загадки в усіх мовах, крім англійської, німецької, французької та іспанської.
rules-page-clues-heading = Описи
rules-page-clues = Вбудовані описи слів написала мовна модель.

account-title = Я
account-hello = Привіт, { $name }!
account-record-html =
    У <a href="/leaders#rankings">рейтингу</a> в тебе { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
        [many] { $wins } перемог
       *[other] { $wins } перемог
    } і { $losses ->
        [one] { $losses } поразка
        [few] { $losses } поразки
        [many] { $losses } поразок
       *[other] { $losses } поразок
    }.
account-other-device = На іншому пристрої
account-other-device-note = Відкрий там це посилання. Кожен, хто його має, може грати від твого імені, тож нікому його не давай.
account-replace-link = Замінити посилання й вийти на інших пристроях
account-reminders = Нагадування
account-address = Електронна адреса
account-address-note = Для нагадувань про незавершені ігри, не частіше ніж раз на день. Щоб відмовитися, очисть поле й збережи.
account-address-erased = Твою адресу видалено разом із надісланими на неї посиланнями. Її хеш зберігатиметься до місяця, щоб ніхто не міг засипати її листами.
account-address-saved = Адресу збережено.
account-address-confirmed = Цю адресу підтверджено.
account-address-due = Ще не підтверджено. Лист із посиланням уже в дорозі.
account-address-mailed = Ще не підтверджено. Відкрий посилання з листа від { $date }. Новий лист може надійти не раніше ніж { $next }.
account-address-capped = Ще не підтверджено. Такий лист надходить на адресу раз на місяць, наступний буде { $date }.
account-address-expired = Не підтверджено, а посилання вже не діє. Натисни «Зберегти», щоб отримати нове.
account-address-refused = Поштовий сервер не прийняв цю адресу. Перевір, чи немає в ній помилки.
account-name-taken = Тепер це твоє ім’я.
account-link-replaced = У тебе нове особисте посилання. Старе більше не діє.
account-sign-out = Вийти
account-sign-out-note = Спершу збережи особисте посилання. Без нього ти не ввійдеш знову.
account-sign-out-here = Вийти на цьому пристрої
account-signed-out = Вихід на цьому пристрої виконано.
account-erased = Усі твої дані видалено. Якщо серед них була адреса, її хеш зберігатиметься до місяця, щоб ніхто не міг засипати її листами.
account-take-name = Вибери ім’я
account-take-name-lead = Грати можна й без нього. Але з ім’ям ти потрапиш до рейтингу й зможеш перенести свої ігри на інший пристрій.
account-name = Ім’я
account-name-note = Його бачать усі
account-take-this-name = Вибрати це ім’я
account-erase = Видалити мої дані
account-erase-note = Назавжди зникнуть твоє ім’я, ігри, бали й адреса, а також твої списки, кімнати та класи з усіма результатами учнів.
account-erase-confirm = Видалити все

account-link-title = Продовжити тут
account-link-as = Продовжити як { $name }?
account-link-as-yourself = Продовжити у своєму профілі?
account-link-lead = Твої ігри, списки та класи будуть і на цьому пристрої.
account-link-replaces = Зараз тут грає { $name }, і з цього профілю доведеться вийти. Спершу збережи це посилання: без нього туди не повернутися.
account-link-of = Особисте посилання профілю «{ $name }»
account-link-replaces-nameless = Тут уже грав хтось без імені, і з його профілю доведеться вийти. Спершу збережи це посилання: без нього не повернутися до тих ігор і списків.
account-link-of-nameless = Особисте посилання того профілю
account-link-continue = Продовжити на цьому пристрої

mail-page-confirm-title = Підтвердь свою адресу
mail-page-confirm-lead = Нагадування про незавершені ігри надходитимуть не частіше ніж раз на день.
mail-page-confirmed-title = Адресу підтверджено
mail-page-confirmed-lead = У кожному нагадуванні є посилання, щоб від них відмовитися.
mail-page-unsubscribe-title = Відмова від нагадувань
mail-page-unsubscribe-lead = Твою адресу буде видалено. Ігри залишаться.
mail-page-unsubscribe = Відмовитися
mail-page-unsubscribed-title = Нагадувань більше не буде

failure-title = Ой
failure-not-found = Тут нічого немає
failure-other = Не вийшло
failure-other-device = Якщо це створено на іншому пристрої, спершу треба відкрити тут своє особисте посилання.

board-answer = Відповідь: «{ $answer }».
board-pick = Вибери літеру.

script-unreachable = Немає зв’язку із сервером.
script-unavailable = Сервер недоступний.
script-file-too-large = Цей файл більший за 20 МБ. Збережіть його без зображень або вставте самі слова.
script-retry = Спробувати ще раз
script-copied = Скопійовано
script-selected = Виділено
