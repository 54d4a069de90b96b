### Model-written from locales/en, whose comments explain the messages.

writing-title = Письмо
writing-start = Напиши слово.
writing-start-heard = Послухай і напиши слово.
writing-start-looked = Тепер напиши його.
writing-begins-with = Перша літера — { $letter }.
writing-field = Твоя відповідь
writing-check = Перевірити
writing-right = Так, правильно!
writing-right-but = Правильно! Тільки зверни увагу: { $slip }
writing-nearly = Майже: { $slip }
writing-wrong = Не зовсім. Правильно — «{ $answer }».
writing-wrong-for-now = Не зовсім. За мить побачиш слово.
writing-slip-accent = у слові { $answer } є надрядковий знак.
writing-slip-no-accent = у слові { $answer } немає надрядкових знаків.
writing-slip-article = поглянь на артикль у «{ $answer }».
writing-slip-no-article = «{ $answer }» тут пишемо без артикля.
writing-slip-capital = поглянь на великі й малі літери у слові { $answer }.
writing-slip-sign = поглянь на апострофи, дефіси та пробіли в «{ $answer }».
writing-you-wrote = У тебе
writing-it-is = Правильно
writing-correct-it = Напиши правильно, щоб іти далі
writing-correct-again = Поглянь ще раз і напиши точнісінько так.
writing-keys = Літери
writing-shift = Велика
writing-backspace = Стерти
writing-space = Пробіл
writing-option = Правопис: писати кожне слово
writing-option-note = Одна спроба, без клітинок, які можна порахувати. У Hangman, натиснувши «мітс», відгадаєш «міст»
writing-reverse = Навпаки: відповіддю є опис

hearing-cannot = Я не чую
hearing-no-voice = Цей пристрій не може вимовити слово.
look-lead = Добре роздивися слово. Потім сховай його й напиши.
look-cover = Сховати
look-again = Поглянути ще раз
meet-lead = Нове слово
meet-play = Грати з ним
meet-known = Я його знаю

sitting-progress = { $done } з { $words }
sitting-leave = Поки що досить
sitting-done = Молодець!
sitting-more =
    { $count ->
        [one] На сьогодні є ще { $count } слово.
        [few] На сьогодні є ще { $count } слова.
        [many] На сьогодні є ще { $count } слів.
       *[other] На сьогодні є ще { $count } слів.
    }
sitting-go-on = Далі
sitting-undo = Це просто не та клавіша
sitting-aside = Відкласти це слово
sitting-waits = Це слово почекає до завтра.
sitting-unsent =
    { $count ->
        [one] { $count } відповідь чекає на надсилання.
        [few] { $count } відповіді чекають на надсилання.
        [many] { $count } відповідей чекають на надсилання.
       *[other] { $count } відповідей чекають на надсилання.
    }
sitting-not-kept = Цей браузер не може зберегти твої відповіді. Не закривай сторінку, доки їх не буде надіслано.
sitting-written = написано
sitting-learn = Вивчити ці слова
sitting-just-write = Я їх знаю: лише писати
sitting-written-of = З першої спроби правильно написано { $right } з { $words }.
verdict-copied = Завтра напишеш його з пам’яті.
verdict-write-next = За мить ти його напишеш.

practice-settings = Тренування та оцінювання
practice-new-a-day = Нових слів на день
practice-forgive = Неточності, які не вважаються помилкою
practice-slip-accent = Надрядкові знаки
practice-slip-article = Артиклі
practice-slip-capital = Великі літери
practice-slip-sign = Апострофи, дефіси та пробіли
practice-clue-language = Мова описів
practice-voice = Голос пристрою вимовляє
practice-voice-without-clue = слова без опису
practice-voice-always = усі слова
practice-voice-never = жодного слова
practice-search = Шукати
practice-search-label = Знайти слово чи опис
practice-found =
    { $count ->
        [0] Таких слів немає.
        [one] Знайдено { $count } слово.
        [few] Знайдено { $count } слова.
        [many] Знайдено { $count } слів.
       *[other] Знайдено { $count } слів.
    }
practice-aside-heading = Відкладені
practice-put-back = Повернути «{ $word }»
practice-more-columns = Речення та інші відповіді
practice-also-example = через ;
practice-our-sentences =
    { $count ->
        [one] Додати наші речення до { $count } слова
        [few] Додати наші речення до { $count } слів
        [many] Додати наші речення до { $count } слів
       *[other] Додати наші речення до { $count } слів
    }
export-also = також
export-sentence = речення
class-keyboard = Писати на нашій клавіатурі
class-keyboard-note = Для планшетів, чиї клавіатури виправляють і підказують

record-title = Записати слова
record-lead = Натисніть пробіл або кнопку, вимовте слово й натисніть ще раз. Запис збережеться, і почнеться наступний. Ваш голос звучатиме замість голосу пристрою.
record-start = Почати
record-next = Зберегти й далі
record-stop = Зупинити
record-listening = Вимовте слово…
record-play = Послухати «{ $word }»
record-redo = Записати «{ $word }»
record-delete = Прибрати запис слова «{ $word }»
record-file = Або виберіть звуковий файл для цього слова
record-count = Записано { $done } з { $words }
record-saving = зберігається…
record-unsaved = не збережено
record-silent = Нічого не чути. Повторіть трохи ближче до мікрофона.
record-no-sound = Цей браузер не може відтворити такий файл. Попередній запис залишається.
record-needs-scripts = Для запису потрібен браузер із JavaScript.
record-needs-https = Браузер дає доступ до мікрофона лише через HTTPS або на комп’ютері, де запущено програму. Звукові файли можна вибирати й без цього.
record-no-microphone = Мікрофон не знайдено. Під’єднайте його або виберіть звукові файли.
record-not-allowed = Браузер не має дозволу на мікрофон. Надайте його біля адресного рядка й спробуйте знову.

paper-cover = Поглянь, сховай, напиши, перевір
paper-cover-instruction = Поглянь на слово й вимов його. Сховай його й напиши. Потім перевір.
paper-look = Поглянь
paper-write = Напиши
paper-test = Аркуш для диктанту
paper-test-note = Текст для диктування буде надруковано на окремій сторінці.
paper-script = Текст для диктування: { $title }
paper-script-note = Прочитайте номер, слово, речення з ним і ще раз слово.

spelling-title = Списки з правопису
spelling-lead = Англійська для дітей від 5 до 11 років. Кожен список — на одне правило, а до кожного слова є речення, яке написала модель ШІ.
spelling-level = Рівень { $level }, від { $youngest } до { $oldest } років
spelling-british = Британський правопис
spelling-american = Американський правопис
spelling-is-english = списки з правопису є лише для en-GB та en-US

writing-wants-word = напиши слово повністю
writing-has-no-hints = коли пишеш слово, підказок немає
writing-has-no-look = зараз не можна поглянути на слово
writing-is-not-in-order = слово або пишуть цілком, або вводять по літері по порядку
direction-needs-list = навпаки можна грати лише зі списком
swap-loses-sounds = записи зроблено для теперішніх слів, тож після обміну вони зникнуть; натомість тренуйтеся в режимі «Навпаки»
sound-is-none = це не звук у форматі WAV
sound-too-long = запис може тривати щонайбільше { $seconds } с
sound-too-many = ваші записи вже займають усі дозволені { $most } МБ; спершу приберіть деякі
practice-too-many-new = кількість нових слів на день не може перевищувати { $most }
practice-too-many-answers = кількість відповідей, надісланих за раз, не може перевищувати { $most }
practice-not-an-answer = відповідь має id завдовжки до 100 байтів і одне з полів "written", "moves" та "aside"
sound-too-many-for-file = один файл уміщує до { $most } МБ записів; створіть копію списку з меншою кількістю слів
