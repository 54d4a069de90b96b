### Model-written from locales/en, whose comments explain the messages.

refusal-sentence = { $clause }.
refusal-database = база даних недоступна; варто спробувати трохи згодом
refusal-damaged = збережений запис пошкоджено, поле { $column }
refusal-panic = на сервері стався збій; варто спробувати ще раз

refusal-unauthorized = потрібен чинний токен
refusal-name-taken = це ім’я вже зайняте
refusal-already-named = у тебе вже є ім’я { $name }, і змінити його не можна
refusal-address-is-gone = цієї адреси вже немає в жодному профілі, тож підтверджувати нічого
refusal-signed-out = нічого не змінено й не видалено, бо на цьому пристрої не виконано вхід; спершу треба відкрити тут своє особисте посилання
refusal-other-player = нічого не змінено й не видалено, бо після відкриття тієї сторінки тут увійшов хтось інший
refusal-rude-nickname = будь ласка, вибери інший нік
refusal-busy = сервер зайнятий; варто спробувати за хвилинку
refusal-took-too-long = це тривало надто довго, тож дію скасовано; варто спробувати пізніше або з меншим обсягом даних
refusal-stored-too-much = за останню годину з цієї адреси збережено забагато даних; варто спробувати пізніше
refusal-others-game = це гра іншого гравця
refusal-others-token = це токен іншого гравця
refusal-open-accounts-off = відкриті профілі тут вимкнено; адміністратор може дозволити їх через --open-accounts on
refusal-cancel-finished = завершену гру не можна скасувати
refusal-review-too-early = розбір буде після гри
refusal-no-review = немає розбору для гри, де слово пишуть цілком, вводять по літері по порядку або бачать його першу літеру
refusal-evil-has-no-spelling = у підступній грі слово не загадано наперед, тож не можна ні написати його цілком, ні ввести по літері по порядку, ні відкрити першу літеру
refusal-clue-without-word = до опису потрібне слово
refusal-own-word-is-not-dealt = для гри з власним словом не можна вибрати підступний режим чи складність
refusal-empty-list = список порожній
refusal-round-not-begun = раунд ще не почався
refusal-no-such-choice = такого варіанта немає
refusal-nobody-missed = ніхто не помилився в жодному слові
refusal-rude-word = це схоже на грубість; вибери інше слово чи опис
refusal-seconds =
    { $most ->
        [one] на слово можна дати від { $least } до { $most } секунди
        [few] на слово можна дати від { $least } до { $most } секунд
        [many] на слово можна дати від { $least } до { $most } секунд
       *[other] на слово можна дати від { $least } до { $most } секунд
    }
refusal-teams =
    { $most ->
        [one] у кімнаті може бути від { $least } до { $most } команди
        [few] у кімнаті може бути від { $least } до { $most } команд
        [many] у кімнаті може бути від { $least } до { $most } команд
       *[other] у кімнаті може бути від { $least } до { $most } команд
    }
refusal-laps =
    { $most ->
        [one] кожен гравець може загадати від { $least } до { $most } слова
        [few] кожен гравець може загадати від { $least } до { $most } слів
        [many] кожен гравець може загадати від { $least } до { $most } слів
       *[other] кожен гравець може загадати від { $least } до { $most } слів
    }
refusal-word = слово не підходить для гри: { $reason }
refusal-clue = опис не підходить: { $reason }
refusal-list = список не підходить: { $reason }
refusal-day-not-begun = день { $date } ще ніде не настав
refusal-no-category = категорії { $asked } немає; є такі: { $known }
refusal-no-categories = категорії { $asked } немає; цей список без категорій
refusal-no-bank = вбудовані слова є для таких мов: { $known }; для мови «{ $language }» потрібен власний список
refusal-room-too-large =
    { $most ->
        [one] кімната вміщує { $most } слово, а у списку їх { $words }
        [few] кімната вміщує { $most } слова, а у списку їх { $words }
        [many] кімната вміщує { $most } слів, а у списку їх { $words }
       *[other] кімната вміщує { $most } слів, а у списку їх { $words }
    }
refusal-too-many-streams =
    { $most ->
        [one] токен може мати одночасно щонайбільше { $most } потік подій
        [few] токен може мати одночасно щонайбільше { $most } потоки подій
        [many] токен може мати одночасно щонайбільше { $most } потоків подій
       *[other] токен може мати одночасно щонайбільше { $most } потоків подій
    }

refusal-own-word-is-not-listed = грати можна або з власним словом, або зі списком, але не з обома
refusal-stale-move = поле вже змінилося; ось яке воно зараз
refusal-not-for-pupils = токен учня діє лише в кімнатах і тренуваннях класу
refusal-tapped-name = без картки можна грати, але не переглядати результати учня
refusal-class-only = ця кімната лише для одного класу, і його учні заходять зі своїми картками
refusal-seat-is-a-card = у кімнаті класу учні повертаються на своє місце за карткою
refusal-wrong-card = ця картка не з цього класу
refusal-nothing-due = зараз немає слів для тренування
refusal-practice-is-held = тренуватися за цим списком можна буде, коли закриється його кімната
refusal-source-is-gone = файл більше не зберігається; щоб прочитати його інакше, завантажте його знову
refusal-same-word = слово { $word } є у списку двічі
refusal-cannot-swap = слово { $word } не має опису, який міг би стати словом для гри; додайте такий опис або приберіть слово й спробуйте знову
refusal-same-pupil-name = двоє учнів матимуть ім’я { $name }; додайте комусь із них першу літеру прізвища
refusal-too-many-lists =
    { $most ->
        [one] у вас уже { $most } список, а більше не можна; спершу видаліть один
        [few] у вас уже { $most } списки, а більше не можна; спершу видаліть один
        [many] у вас уже { $most } списків, а більше не можна; спершу видаліть один
       *[other] у вас уже { $most } списків, а більше не можна; спершу видаліть один
    }
refusal-too-many-classes =
    { $most ->
        [one] у вас уже { $most } клас, а більше не можна; спершу видаліть один
        [few] у вас уже { $most } класи, а більше не можна; спершу видаліть один
        [many] у вас уже { $most } класів, а більше не можна; спершу видаліть один
       *[other] у вас уже { $most } класів, а більше не можна; спершу видаліть один
    }
refusal-too-many-pupils =
    { $most ->
        [one] у класі може бути щонайбільше { $most } учень
        [few] у класі може бути щонайбільше { $most } учні
        [many] у класі може бути щонайбільше { $most } учнів
       *[other] у класі може бути щонайбільше { $most } учнів
    }
refusal-too-many-extra-lives =
    { $most ->
        [one] учень може мати до { $most } додаткового життя
        [few] учень може мати до { $most } додаткових життів
        [many] учень може мати до { $most } додаткових життів
       *[other] учень може мати до { $most } додаткових життів
    }
refusal-list-too-long =
    { $most ->
        [one] збережений список вміщує { $most } слово, а в цьому їх { $words }
        [few] збережений список вміщує { $most } слова, а в цьому їх { $words }
        [many] збережений список вміщує { $most } слів, а в цьому їх { $words }
       *[other] збережений список вміщує { $most } слів, а в цьому їх { $words }
    }
refusal-not-a-picture = малюнок — це один емодзі
refusal-file-too-long =
    { $most ->
        [one] гра в одному файлі вміщує до { $most } слова, а в цьому списку їх { $words }
        [few] гра в одному файлі вміщує до { $most } слів, а в цьому списку їх { $words }
        [many] гра в одному файлі вміщує до { $most } слів, а в цьому списку їх { $words }
       *[other] гра в одному файлі вміщує до { $most } слів, а в цьому списку їх { $words }
    }
refusal-title-length =
    { $most ->
        [one] у назві чи імені має бути від 1 до { $most } символу
        [few] у назві чи імені має бути від 1 до { $most } символів
        [many] у назві чи імені має бути від 1 до { $most } символів
       *[other] у назві чи імені має бути від 1 до { $most } символів
    }
refusal-title-control = у назві чи імені не може бути керівного символу { $character }
refusal-in-row = рядок { $row }: { $cause }

refusal-no-game = такої гри немає
refusal-no-run = такого турніру немає
refusal-no-player = такого гравця немає
refusal-no-room = такої кімнати немає
refusal-no-seat = такого місця немає
refusal-no-page = такої сторінки немає
refusal-no-file = такого файлу немає
refusal-no-mail-link = такого посилання немає: воно застаріло або його адреси вже немає в жодному профілі
refusal-no-private-link = такого посилання немає або його замінено
refusal-no-sign-in-link = це посилання вже використано, або воно застаріло; знову виберіть «Гра з класом» чи попросіть нове в адміністратора сервера
refusal-no-pairing-code = цей код хибний, уже використаний або застарів
refusal-device-is-shared = це спільний пристрій класу, тож особисті посилання на ньому не відкриваються; потрібен власний пристрій
refusal-browser-is-someones = у цьому браузері хтось увійшов у свій профіль, а учні не повинні мати доступу до чужих даних; введіть код на спільному пристрої або спершу вийдіть тут із профілю на сторінці «Я»
refusal-cannot-sign-in = для цього гравця вхід не передбачено: це відкритий профіль, учень або ім’я в терміналі
refusal-no-such-list = такого списку немає
refusal-no-shared-list = такого списку немає або доступ до нього закрито
refusal-no-entry = у списку немає такого запису
refusal-no-class = такого класу немає
refusal-no-pupil = у класі немає такого учня
refusal-no-card = такої картки немає; перевір код або попроси у вчителя нову

refusal-field-language = language: { $text } не є кодом мови на зразок en, de чи pt-BR
refusal-field-email = це не електронна адреса
refusal-field-date = { $text } не є датою на зразок 2026-01-31
refusal-field-column = { $text } не є номером стовпця (від 1)
refusal-field-separator = { $text } не є роздільником на зразок tab, comma, semicolon чи ->
refusal-field-encoding = { $text } не є кодуванням на зразок utf-8, utf-16le, windows-1252, macintosh чи cp850
refusal-field-word-count = { $text } не є кількістю слів
refusal-field-number = { $text } не є цілим числом у потрібних межах
refusal-field-deadline = { $text } не є датою з часом

refusal-body-too-large = розмір запиту перевищує { $kibibytes } КіБ
refusal-invalid-json = тіло запиту некоректне: { $cause }
refusal-missing = бракує { $parameter }
refusal-page-out-of-range = limit має бути від 1 до { $items }, а offset — не більше ніж { $offset }
refusal-nothing-here = за цією адресою нічого немає
refusal-wrong-method = ця адреса не приймає такого методу
refusal-too-many-requests = з цієї адреси надходить забагато запитів
refusal-too-many-wrong-codes = з цієї адреси введено забагато хибних кодів кімнат чи карток; зачекай { $seconds } с або відскануй QR-код: це спрацює одразу
refusal-body-broke-off = тіло запиту обірвалося
refusal-body-too-slow = тіло запиту надходило надто повільно
refusal-cross-site-form = цю форму надіслано з іншого сайту
refusal-unknown-action = на цій сторінці такої дії немає
refusal-closed-game-link = це гра іншого гравця, або посилання на неї застаріло
refusal-hosts-page = це сторінка ведучого; вона відкривається за його особистим посиланням
refusal-no-list = вставте слова або виберіть файл
refusal-no-list-or-category = вставте слова, виберіть файл або категорію
refusal-list-and-category = вибрано і список, і категорію; залиште щось одне
refusal-two-lists = вибрано збережений список і водночас уведено слова; скасуйте вибір списку або зітріть слова
refusal-list-changed = після відкриття сторінки список змінився; ось який він зараз, тож міняйте слова й описи, лише якщо це досі потрібно
refusal-empty-file = файл { $name } порожній; можливо, його не збережено або він досі у хмарі
refusal-past-deadline = цей термін уже минув
refusal-line-too-long = цей рядок довший за 4 КіБ
refusal-board-is-solved = на цьому полі немає закритих літер; їх позначають знаком _
refusal-board-is-lost = ці промахи вичерпали всі життя; додати їх можна через --lives
refusal-no-letter-left = усі літери, які є у списку, уже названо
refusal-not-an-object = тіло запиту має бути об’єктом JSON
refusal-letter-or-word = хід має містити або "letter", або "word"
refusal-list-or-category = кімната має містити щось одне: "list", "list_id" або "category"
refusal-list-or-entries = новий список має містити або "list", або масив "entries"
refusal-daily-takes-no-option = слово дня приймає лише параметри clue_after і free_slips
refusal-not-a-daily-word = поділитися можна лише результатом слова дня
refusal-no-result-yet = результату ще немає
refusal-not-a-game-key = це не ключ гри
refusal-number-of-results = number_of_results має бути цілим числом від 0
refusal-cross-site-call = інші сайти не можуть звертатися до цих маршрутів
