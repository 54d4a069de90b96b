### Model-written from locales/en, whose comments explain the messages.

class-new-title = Новий клас
class-new-lead = Кожен учень отримає картку для входу, а ви бачитимете його успіхи. Прізвища не потрібні.
class-name = Назва класу
class-names = Імена учнів
class-create = Створити клас

progress-hardest = Найважчі слова
progress-missed-by = Скільки учнів помилилося
progress-wrote-html =
    { $count ->
        [one] { $count } учень написав <i dir="auto">{ $answer }</i>
        [few] { $count } учні написали <i dir="auto">{ $answer }</i>
        [many] { $count } учнів написали <i dir="auto">{ $answer }</i>
       *[other] { $count } учнів написали <i dir="auto">{ $answer }</i>
    }
progress-is-it-a-typo = Можливо, у списку описка: «{ $word }» замість «{ $answer }»?
progress-mend = Виправити список

cards-title = Картки
cards-lead = Виріжте картки й роздайте учням, кожному свою. З карткою можна ввійти на будь-якому пристрої, тож не показуйте їх на проєкторі.
cards-how-html = Відскануй код або зайди на <b>{ $address }</b> і введи:
cards-outdated = Картки класу «{ $class }» ведуть на { $old }, але тепер адреса цього комп’ютера — { $new }. Надрукуйте їх знову. А доти учні можуть зайти на нову адресу та ввести свій код.

roll-title = Учні та пристрої
roll-pupils =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учнів
    }
roll-pupils-note = Виберіть ім’я, щоб відкрити результати учня, налаштування допомоги й картку.
roll-more-names = Нові учні
roll-add = Додати
roll-devices = Пристрої класу
roll-devices-note = На спільному планшеті чи комп’ютері картка не потрібна: діти просто натискають своє ім’я. Так можна грати, але не переглядати результати.
roll-add-device = Додати пристрій
roll-device-label = Назва пристрою
roll-device-name = Пристрій { $number }
roll-revoke-html = Від’єднати<span class="unseen"> { $name }</span>
roll-delete = Видалити клас
roll-delete-note = Клас «{ $name }» буде видалено назавжди разом з учнями, їхніми картками, кімнатами й усіма результатами. Ваші списки залишаться.
roll-delete-confirm = Видалити назавжди

pairing-how-html = На спільному пристрої відскануйте код або зайдіть на <b>{ $address }</b> і введіть:
pairing-note =
    { $minutes ->
        [one] Код діє для одного пристрою протягом { $minutes } хвилини.
        [few] Код діє для одного пристрою протягом { $minutes } хвилин.
        [many] Код діє для одного пристрою протягом { $minutes } хвилин.
       *[other] Код діє для одного пристрою протягом { $minutes } хвилин.
    }
pairing-over = Цей код уже використано, або він застарів.
pairing-another = Додати ще один пристрій
pairing-question = Зробити цей пристрій спільним для класу «{ $class }»?
pairing-lead = Він показуватиме імена учнів, і кожен, хто ним користується, зможе грати під будь-яким із цих імен.
pairing-confirm = Так, зробити спільним

record-weeks = За тижнями
record-weeks-range =
    { $weeks ->
        [1] Тиждень від { $first }
        [one] { $weeks } тиждень: { $first } – { $last }
        [few] { $weeks } тижні: { $first } – { $last }
        [many] { $weeks } тижнів: { $first } – { $last }
       *[other] { $weeks } тижнів: { $first } – { $last }
    }
record-week = Тиждень від
record-as-table = Таблицею
record-weak-words = Незасвоєні слова
record-weak-words-note = Не відгадані або написані з помилкою й відтоді жодного разу не написані правильно.
record-no-weak-words = Таких немає.
record-nothing = Ігор ще не було.
record-times = Разів
record-help = Ім’я та допомога
record-help-note = Допомога діятиме з наступного слова. Інші її не бачать, і додаткових балів вона не дає.
record-extra-lives = Додаткові життя
record-free-hints = Безплатні підказки
record-card = Картка
record-card-note = З новою карткою стара перестане діяти, а учневі доведеться ввійти знову на всіх пристроях.
record-print-card = Надрукувати ще раз
record-new-card = Створити нову картку
record-remove = Видалити: { $name }
record-remove-note = Профіль «{ $name }» буде видалено назавжди з усіма результатами й тренуваннями.
record-remove-confirm = Видалити назавжди

pupil-my-class = Мій клас
pupil-tap-name = Натисни своє ім’я
pupil-are-you = Ти — { $name }?
pupil-card-lead = Цей пристрій тебе запам’ятає.
pupil-that-is-me = Так, це я
pupil-nothing = Завдань поки немає.
pupil-words-today =
    { $count ->
        [one] { $count } слово на сьогодні
        [few] { $count } слова на сьогодні
        [many] { $count } слів на сьогодні
       *[other] { $count } слів на сьогодні
    }
pupil-done-today = На сьогодні все
