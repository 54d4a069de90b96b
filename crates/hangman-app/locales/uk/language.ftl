### Model-written from locales/en, whose comments explain the messages.

in-quotes = «{ $text }»
number-decimal = { $whole },{ $fraction }
date-in-figures = { $day }.{ $month }.{ $year }
moment-in-utc = { $date }, { $time } UTC

language-switch = Мова
language-story-is-english = Сюжет написано англійською.
language-unknown = інтерфейсу мовою «{ $asked }» немає; доступні мови: { $known }

terminal-key-yes = т
terminal-key-no = н

nickname-suggested = { $quality } { $animal }
nickname-qualities =
    Бадьорий Веселий Відважний Вірний Вправний Гідний Добрий Дотепний Дужий Жвавий
    Завзятий Золотий Зоряний Кмітливий Космічний Лагідний Могутній Мудрий Привітний Прудкий
    Сміливий Сонячний Спритний Срібний Уважний Хоробрий Швидкий Щасливий Щирий Яскравий
nickname-animals =
    Альбатрос Барс Беркут Бізон Борсук Вомбат Гепард Дельфін Єнот Журавель
    Зубр Їжачок Кит Котик Лебідь Лев Леопард Лис Мустанг Нарвал
    Орел Оцелот Пінгвін Снігур Сокіл Соловей Тигр Тукан Ягуар Яструб
