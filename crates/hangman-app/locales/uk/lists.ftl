### Model-written from locales/en, whose comments explain the messages.

mine-nothing = Тут поки порожньо. Якщо ви щось створили на іншому пристрої, відкрийте тут своє особисте посилання.
mine-lists = Списки
mine-classes = Класи
mine-new-list = Новий список
mine-rooms = Кімнати
mine-closed = закрита
mine-older = Давніші кімнати й виклики
mine-keep-link-html =
    <b>Збережіть це посилання.</b> Пароля немає: посилання відкриє ваші списки та класи на іншому пристрої або поверне їх у цей браузер, якщо він вас забуде.
    Додайте його в закладки чи надішліть собі поштою й нікому не показуйте.
mine-link-kept = Уже збережено
mine-link-note = Відкрийте там це посилання. Кожен, хто його має, може бачити й змінювати ваші списки та класи, тож нікому його не давайте.

words-title = Власні слова
words-lead = Будь-який список будь-якою мовою, просто як є. Він збережеться на наступний раз.
words-play = Грати з цими словами

list-words = Слова
list-paste = Вставте свої слова
list-paste-note = По одному в рядку. Після тире, коми чи табуляції можна додати опис
list-example-first = видра - плаває в річці
list-example-second = борсук - риє нору
list-file = Або виберіть файл
list-file-note = Текст, таблиця, документ Word або колода з Anki чи Quizlet; до 20 МБ
list-title = Назва
list-title-note = За бажанням. Її бачать гравці
list-preview = Переглянути
list-dated-title = Слова від { $date }
list-uploaded-title = Мій завантажений список
list-copy-title = { $title } (копія)

list-word-count =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слів
       *[other] { $count } слів
    }
list-saved = Збережено.
list-before-room = Кімнату ще не відкрито. Спершу перегляньте слова.
list-room-settings = Налаштування кімнати
list-options-note = Діють і для кнопки «Грати», і для кімнати.
list-download = Завантажити
list-export = Домашнє завдання без сервера
list-export-note = Один файл, у якому цей список працює будь-де з вибраними вище параметрами. Надішліть його учням або розмістіть на шкільній платформі, яка й зберігатиме результати. Наполегливий учень може знайти у файлі відповіді.
list-export-page = Зберегти як гру
list-export-scorm = Зберегти для Moodle (SCORM)
list-export-scorm-note = У Moodle для параметра «Оцінювання спроб» виберіть «Перша спроба». У підсумку видно всі відповіді, тож наступні спроби нічого не доводять.
list-copy = Створити копію
list-share = Поділитися посиланням
list-share-note = За цим посиланням можна грати або скопіювати слова. Більше нічого воно не відкриває.
list-unshare = Закрити доступ
list-delete = Видалити список
list-delete-note = Список буде видалено назавжди, а всі тренування за ним припиняться. Його кімнати та звіти залишаться.
list-delete-confirm = Видалити

list-row = Рядок
list-add = Додати слово
list-remove = Прибрати
list-remove-word = Прибрати «{ $word }»
list-swap = Поміняти слова й описи
list-skip-header = Рядок 1 — це шапка
list-page-of = Сторінка { $page } з { $pages }
list-earlier-page = Попередні слова
list-later-page = Наступні слова

list-warnings = Попередження
list-warning-html = <b>Рядок { $line }:</b> { $warning }
list-no-word-yet = { $reason } Спробуйте інші параметри нижче.
list-choices = Стовпці та спосіб читання
list-entries = Записи
list-whole-lines = Цілі рядки
list-all-cells = Усі клітинки
list-all-words = Слова через пробіл
list-sheet = Аркуш
list-separator = Роздільник
list-encoding = Кодування
list-no-header = Без шапки: брати в гру й перші рядки
list-read-again = Прочитати знову
list-read-again-note = Якщо прочитати список знову, ваші зміни в таблиці зникнуть.
list-forget = Видалити оригінал

shared-copy = Копіювати в мої списки
shared-see-words = Переглянути слова
shared-first-shown =
    { $count ->
        [one] Показано лише початок списку: { $count } слово.
        [few] Показано лише початок списку: { $count } слова.
        [many] Показано лише початок списку: { $count } слів.
       *[other] Показано лише початок списку: { $count } слів.
    }

summary-title = Підсумок
summary-see = До підсумку
summary-solved = Відгадано { $solved } з { $words }

practice-start = Тренуватися
practice-today = Слова на сьогодні

worksheet-title = Робочий аркуш
worksheet-note = Відповіді буде надруковано на окремій сторінці.
worksheet-name = Ім’я
worksheet-date = Дата
worksheet-instruction = Впиши в кожну порожню клітинку по одній літері.
worksheet-answers = Відповіді: { $title }
