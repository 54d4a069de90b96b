### Model-written from locales/en, whose comments explain the messages.

challenge-title = Кинути виклик
challenge-lead = Надішли друзям посилання й дивись, як вони впораються. Саме слово в посиланні не видно.
challenge-word = Слово або вислів
challenge-clue-note = Якщо хочеш допомогти
challenge-get-link = Отримати посилання

new-room-title = Створити кімнату
new-room-lead = Ваші слова в кожного на телефоні, без реєстрації, а потім — звіт про найважчі з них.
new-room-list = Один із ваших списків
new-room-no-list = Без списку: нові слова
new-room-class = Для кого
new-room-no-class = Для всіх, хто має код
new-room-make-class-html = Щотижня ті самі учні? <a href="/my/classes">Створіть клас</a>, щоб стежити за їхніми успіхами.
new-room-category = Або виберіть категорію
new-room-no-category = Без категорії: мій список
new-room-mode = Як грати
new-room-race = Перегони
new-room-race-note = Слово спільне, а поле в кожного своє. Наступне слово запускаєте ви.
new-room-together = Разом
new-room-together-note = Одне поле на проєкторі, ходять по черзі. Можна зовсім без телефонів.
new-room-homework = Домашнє завдання
new-room-homework-note = Кожен проходить список у своєму темпі.
new-room-most-words = Кількість слів
new-room-most-words-default = Усі або 10 з категорії
new-room-deadline = Термін
new-room-deadline-note = Якщо кімната має закритися сама
new-room-hide-clues = Сховати описи
new-room-shuffle = Перемішати список
new-room-seconds = Секунд на слово
new-room-no-timer = Без таймера
new-room-teams = Команди
new-room-no-teams = Без команд
new-room-more = Більше налаштувань
new-room-auto-next = Автоматично йти далі через п’ять секунд після кожного слова (крім домашнього завдання)
new-room-hints = Гравці можуть купити підказку за життя
new-room-hide-standings = Сховати таблицю лідерів і тих, хто вибув
new-room-open = Відкрити кімнату

code-title = Увійти в кімнату
code-label = Код
code-note = Він є на екрані ведучого або на твоїй картці
code-card-title = Твоя картка
code-card-note = Введи код зі своєї картки
code-next = Далі

join-title = Вхід у кімнату { $code }
join-challenged = Тобі кинули виклик
join-challenged-lead = Хтось із друзів загадав тобі слово.
join-nickname = Нік
join-nickname-note = Якщо не впишеш свій, твій нік — { $name }
join-button = Увійти
join-seat-back = Ти тут не вперше? Відкрий кімнату на тому самому пристрої або попроси у ведучого посилання на своє місце: воно є в розділі «Керування кімнатою».
join-other-code = Ввести інший код
join-seat-removed = Ведучий видалив тебе з кімнати.

room-title = Кімната { $code }
room-challenge-title = Виклик
room-challenge-heading = { $name } · виклик
room-word-heading = { $name } · слово { $round } з { $rounds }
room-challenge-back = Виклик у відповідь
room-your-turn = Твій хід!
room-others-turn = Ходить { $name }.
room-thanks = Дякуємо за гру!
room-last-word = Це було останнє слово. Дякуємо за гру!
room-wait-for-word = Зачекай на наступне слово.
room-you-are-in = { $name }, ти у грі!
room-closed = Кімнату закрито.
room-wait-for-host = Чекаємо, коли ведучий почне гру.
room-previous-word-html = Попереднє слово: <b>{ $word }</b>.
room-deadline-html = Термін: <time datetime="{ $moment }">{ $shown }</time>
room-standings = Таблиця лідерів
room-time-left = Залишилося секунд
room-moves-on-in = Далі через
room-time-is-up = Час вийшов.
room-too-late = Це слово зіграли без тебе. Ти граєш із наступного.
room-wait-for-others = Інші ще грають.
room-last-word-html = Останнє слово: <b>{ $word }</b>.
room-words-to-learn = Слова, які варто повторити
room-word-is-done = Це слово в тебе вже зіграно.
room-record-needs-card = Увійди зі своєю карткою, щоб побачити всі слова, які тобі варто повторити.
room-nothing-to-learn = У тебе немає слів, які треба повторити.
room-homework-closed = Це домашнє завдання закрито.
room-words-done = Виконано слів: { $done } з { $words }.
room-try-again = Спробувати ці слова ще раз
room-try-again-note = Це лише для тебе. Учитель бачить твою першу спробу.
room-second-try = Друга спроба
room-go-on = Далі
room-not-you = Ти не { $name }?
room-leave-note = Щоб повернутися на це місце, знадобиться посилання від ведучого.
room-leave = Увійти під іншим ім’ям
room-you-have-left = { $name }, ти поза грою
room-points-are-kept = Інші грають далі без тебе. Твої бали збережено, і можна повернутися.
room-come-back = Повернутися

host-challenge-title = Твій виклик
host-challenge-ready = Твій виклик готовий
host-send-link = Надішли це посилання
host-your-word-html = Твоє слово: <b>{ $word }</b>.
host-sent-back = Твій суперник уже бачить цей виклик на своїй сторінці.
host-challenged-back = { $name } кидає тобі виклик у відповідь.
host-who-tried = Хто вже пробував
host-nobody-tried = Поки ніхто. Сторінка оновлюється сама.
host-tried-html =
    { $misses ->
        [one] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> { $misses } промах
        [few] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> { $misses } промахи
        [many] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> { $misses } промахів
       *[other] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> { $misses } промахів
    }
host-is-playing-html = <b>{ $name }</b> грає.
host-second-try = Друга спроба з того самого пристрою.
host-private-server-html = Сервер доступний лише з цього комп’ютера, тож QR-коди більше ніде не працюють. Щоб під’єднати телефони, закрийте вікно програми, запустіть її знову й виберіть <b>Гра з класом</b>. Усе, що ви створили, збережеться.
host-unknown-address-html = Сервер не знає, за якою адресою він доступний телефонам, тож QR-коди на інших пристроях не працюють. Відкрийте цю сторінку за тією адресою або вкажіть її через <code>--public-url</code> під час запуску сервера.
host-help = Телефони не під’єднуються?
host-help-same-network = Телефони й цей комп’ютер мають бути в одній мережі Wi-Fi, а мобільний інтернет на телефонах треба вимкнути.
host-help-addresses = Цей комп’ютер має й інші адреси. Спробуйте на телефоні одну з них:
host-help-firewall = Може заважати брандмауер. У пошуку Windows введіть «брандмауер», відкрийте список дозволених програм і позначте hangman для приватних і загальнодоступних мереж.
host-help-isolation = У багатьох шкільних і гостьових мережах пристрої не бачать один одного. Зверніться до адміністратора або під’єднайте всіх до точки доступу на телефоні.
host-help-without-phones = Якщо мережі немає зовсім, грайте на цьому екрані в режимі «Разом» або збережіть список як гру на його сторінці й роздайте файл.
host-manage-challenge = Керування викликом
host-manage-room = Керування кімнатою
host-own-board = Твоя гра
host-keep-link-html = Щоб знайти цю кімнату з іншого пристрою, варто зберегти особисте посилання зі сторінки <a href="/teach">Навчати</a>.
host-guest-link = Посилання для ведучого
host-link-note = Кожен, хто має таке посилання, може вести цю кімнату, тож його не варто показувати на проєкторі. Після заміни всі попередні перестануть діяти.
host-lock = Замкнути вхід
host-unlock = Відімкнути вхід
host-report-so-far = Проміжний звіт
host-run-again = Зіграти список ще раз
host-seat-link-html = Посилання на місце<span class="unseen">: { $name }</span>
host-remove-html = Видалити<span class="unseen">: { $name }</span>
host-end = Закрити кімнату зараз
host-end-note = Після цього ніхто не зможе грати. Звіт залишиться.
host-end-confirm = Закрити
host-delete = Видалити кімнату
host-delete-note = Її слова, ніки та результати буде видалено назавжди.
host-delete-confirm = Видалити все
manage-show-link = Показати посилання
manage-replace-link = Замінити посилання
manage-link-replaced = Попередні посилання більше не діють.
manage-deadline-note = Порожнє поле — без терміну
manage-close-question = Закрити кімнату зараз?
manage-close-note = Цей термін уже минув, тож ніхто не зможе грати. Якщо задати пізніший, кімната відкриється знову.
manage-close-confirm = Закрити
manage-keep-open = Не закривати
manage-remove-question = Видалити гравця «{ $name }»?
manage-remove-note = Ходи й бали цього гравця в кімнаті буде видалено назавжди.
manage-remove-confirm = Видалити: { $name }
manage-keep = Залишити
manage-next-team-html = Наступна команда<span class="unseen">: { $name }</span>
manage-join = Увійти як гравець

projector-how-to-join = Як увійти
projector-closed = Кімнату закрито
projector-locked = Вхід замкнено
projector-go-to-html = Зайди на <b>{ $address }</b>
projector-code-html = <span class="unseen">Кімната </span>{ $code }
projector-joining-link = Посилання для входу
projector-word-of = Слово { $round } з { $rounds }
projector-finish = Завершити
projector-still-open = Ще не всі закінчили це слово.
projector-end-word = Усе одно завершити
projector-skip = Пропустити хід
projector-reveal = Показати відповідь
projector-hide-standings = Сховати лідерів
projector-show-standings = Показати лідерів
projector-sound = Звук
projector-move-note = Натисніть ім’я, щоб перевести гравця в наступну команду.
projector-more = і ще { $count }
projector-summary = відгадали: { $solved } · грають: { $playing } · вибули: { $out }
projector-nobody-solved = Міцний горішок! Ніхто не відгадав.
projector-some-solved =
    { $solved ->
        [one] Відгадав { $solved } з { $players }!
        [few] Відгадали { $solved } з { $players }!
        [many] Відгадали { $solved } з { $players }!
       *[other] Відгадали { $solved } з { $players }!
    }
projector-all-solved = Усі { $players } відгадали!
projector-well-played = Гарна гра!
projector-points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
        [many] { $points } балів
       *[other] { $points } балів
    }
projector-report = Звіт
projector-players =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
        [many] { $count } гравців
       *[other] { $count } гравців
    }
projector-players-finished =
    { $count ->
        [one] { $count } гравець, закінчили: { $finished }
        [few] { $count } гравці, закінчили: { $finished }
        [many] { $count } гравців, закінчили: { $finished }
       *[other] { $count } гравців, закінчили: { $finished }
    }

projector-solved = відгадано
projector-out = поза грою
projector-playing = грає
projector-finished = готово
projector-words-done =
    { $words ->
        [one] { $done } з { $words } слова
        [few] { $done } з { $words } слів
        [many] { $done } з { $words } слів
       *[other] { $done } з { $words } слів
    }
projector-lives =
    { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
        [many] { $lives } життів
       *[other] { $lives } життів
    }

seat-title = Посилання на місце
seat-heading = Місце гравця: { $name }
seat-lead = Хто відсканує код або відкриє посилання, той гратиме далі на цьому місці, тож показувати їх можна лише цьому гравцеві.
seat-is-taken = На цьому пристрої грає { $name }. Щоб потім повернути те місце, знадобиться посилання від ведучого.
seat-play-as = Грати як { $name }
seat-host-lead = Хто відсканує код або відкриє посилання, той зможе вести цю кімнату, але більше нічого не побачить.

report-title = Звіт кімнати { $code }
report-room-of-missed = Нова кімната з важких слів
report-download = Завантажити CSV
report-download-workbook = Завантажити для Excel
report-spelt-note = «Написано» — це скільки гравців написали слово або одразу ввели його цілком. Натискання клавіш у відгадуванні не враховується за жодного порядку: одне натискання заповнює всі місця літери.
report-hardest = Спочатку найважчі слова
report-empty = Ще ніхто не закінчив жодного слова.
report-words-hidden = Слова, які ще розігрують, приховано на випадок, якщо ця сторінка на проєкторі.
report-show-words = Показати
report-words = Слова
report-percent = { $percent }%
report-solved-of = { $solved } з { $played }
report-players = Гравці
report-each-player = Кожен гравець

team-red = Лисиці
team-blue = Дельфіни
team-green = Жабенята
team-gold = Леви
team-plum = Сови
team-brown = Ведмеді
team-pink = Фламінго
team-teal = Черепашки

party-title = Вечірка
party-start = Почати вечірку
party-lead = Загадуйте слова по черзі, а решта хай відгадує наввипередки. Кожному потрібен лише телефон.
party-laps = Скільки слів загадує кожен
party-allow-rude-words = Дозволити грубі слова
party-invite = Запроси інших
party-needs-two = Почати можна, щойно прийде ще хтось.
party-your-turn = Твоя черга загадувати
party-your-turn-note = Ти отримаєш бали за промахи інших, але тільки якщо хтось відгадає слово.
party-send = Загадати
party-word-stopped = Фільтр зупинив слово, яке загадує { $name }. Він зупиняє і деякі невинні слова.
party-see-word = Подивитися і дізнатися відповідь
party-allow-word = Дозволити це слово
party-starter-is-asked = Фільтр зупинив «{ $word }». Його може дозволити той, хто почав вечірку, або загадай інше слово.
party-thinking = { $name } загадує слово…
party-setter-left = Гравець, який мав загадувати, вийшов із гри.
party-word-of = Це слово загадує { $name }.
party-others-guess = Інші відгадують.
party-finished = Закінчили: { $finished } з { $players }
party-another = Почати нову вечірку
party-leave = Піти з вечірки
party-alone = Інші пішли. Зачекай на них або заверши вечірку.
