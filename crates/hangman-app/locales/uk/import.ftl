### Model-written from locales/en, whose comments explain the messages.

import-option = «{ $name }»
import-option-column = Стовпець слів
import-option-clue-column = Стовпець описів
import-option-entries = Записи
import-option-no-header = Без шапки
import-option-encoding = Кодування
import-option-sheet = Аркуш
import-option-separator = Роздільник
import-tab = табуляція
import-pipe = вертикальна риска
import-semicolon = крапка з комою
import-dash = тире
import-equals = знак рівності
import-colon = двокрапка
import-comma = кома
import-spaces = пробіли
import-part-tables = таблиці
import-part-text = текст

import-found = Виявлено: { $list }.
import-found-hidden-cells = без прихованих рядків і стовпців
import-found-and = { $list }, { $next }
import-found-encoding = текст у кодуванні { $encoding }
import-found-format =
    { $format ->
        [xlsx] книга Excel
        [ods] таблиця OpenDocument
        [docx] документ Word
        [anki] колода Anki
        [kvtml] kvtml
        [json] JSON
       *[markdown] Markdown
    }
import-found-sheet = аркуш { $name }
import-found-words-between-spaces = слова через пробіл
import-found-two-lines = по два рядки на запис
import-found-seams = слово й опис у кожному рядку
import-found-numbered-line = один рядок нумерованих записів
import-found-one-word-a-line = по одному слову в рядку
import-found-separator = роздільник стовпців — { $separator }
import-found-one-line = усі записи в одному рядку (роздільник — { $separator })
import-found-header = шапка в рядку { $line }
import-found-word-column = слова у стовпці { $column }
import-found-clue-column = описи у стовпці { $column }
import-found-category-column = категорії у стовпці { $column }
import-found-language =
    { $source ->
        [header] мова — { $language } (указано в шапці)
        [locale] мова — { $language } (указано у файлі)
        [words] мова — { $language } (судячи зі слів)
        [default] абетка для гри — { $language }
       *[chosen] мова — { $language }
    }
import-found-shortened =
    { $count ->
        [one] примітку, варіант чи іншу форму відкинуто в { $count } слові
        [few] примітку, варіант чи іншу форму відкинуто в { $count } словах
        [many] примітку, варіант чи іншу форму відкинуто в { $count } словах
       *[other] примітку, варіант чи іншу форму відкинуто в { $count } словах
    }

import-skipped-title = пропущено як назву; щоб залишити, задайте { $option }
import-skipped-heading = пропущено як заголовок; щоб залишити, задайте { $option }
import-skipped-heading-before-words = пропущено: { $heading } — це заголовок
import-skipped-instruction = пропущено як інструкцію; щоб залишити, задайте { $option }
import-skipped-header = пропущено: він повторює шапку
import-skipped-comment = пропущено: це заголовок або коментар
import-skipped-empty-column = пропущено: стовпець { $column } порожній
import-skipped-no-word = пропущено: у записі немає слова
import-skipped-unplayable = пропущено: { $cell } не підходить для гри: { $reason }
import-skipped-duplicate = пропущено: це слово вже є в рядку { $line }

import-clue-cut =
    { $most ->
        [one] опис скорочено до { $most } символу
        [few] опис скорочено до { $most } символів
        [many] опис скорочено до { $most } символів
       *[other] опис скорочено до { $most } символів
    }
import-clue-changed = опис змінено: { $reason }
import-clue-masked = в описі була відповідь, її замінено на ___
import-guessed-encoding = прочитано як { $encoding }; якщо літери спотворено, задайте { $option } або збережіть файл в UTF-8
import-guessed-header = прочитано як шапку; якщо це слово для гри, задайте { $option }
import-guessed-grid = кожну клітинку прочитано як слово; якщо в другій опис, задайте { $option } 2
import-guessed-word-column = слова взято зі стовпця { $column }; щоб вибрати інші, задайте { $column-option }, { $clue-option } або { $entries-option }
import-guessed-ids = стовпець { $column } пропущено як номери чи ідентифікатори; щоб узяти його, задайте { $column-option } або { $clue-option }
import-guessed-no-title = прочитано як слово без опису; якщо це назва, поставте в кінці двокрапку
import-guessed-comma-in-phrase = кома є лише в небагатьох рядках, тож її прочитано як частину вислову; щоб ділити за нею, задайте { $option } 2
import-guessed-clue = текст після роздільника ({ $separator }) прочитано як опис; щоб не ділити рядки, задайте { $option } lines (цілі рядки)
import-guessed-two-words = прочитано як два слова; якщо друге — опис, задайте { $option } 2
import-guessed-heading-and-words = прочитано як заголовок і слова до нього; якщо це слово й опис, задайте { $option } 2
import-open-quote = лапки тут не закрито, тож вони охоплюють і наступні рядки; якщо то окремі записи, приберіть лапки
import-guessed-pairs = кожні два рядки прочитано як слово й опис; якщо кожен рядок — окремий запис, задайте { $option } lines (цілі рядки)
import-guessed-seams = кожен рядок прочитано як слово й опис, хоча роздільника немає; щоб не ділити рядки, задайте { $option } lines (цілі рядки)
import-guessed-phrases = кожен рядок прочитано як один вислів; якщо кожне слово — окремий запис, задайте { $option } words (слова через пробіл)
import-guessed-hyphenated-words = кожен рядок прочитано як одне слово з дефісом; якщо після дефіса йде опис, задайте { $option } -
import-guessed-no-headings = кожен рядок прочитано як слово й опис; якщо це заголовок і слова до нього, задайте { $option } cells (усі клітинки)
import-guessed-no-word-bank = другий стовпець прочитано як описи; якщо там теж слова для гри, задайте { $option } cells (усі клітинки)
import-guessed-separator = роздільник слів і описів — { $taken }, хоча є й інший варіант ({ $other }); щоб вибрати, задайте { $option }
import-runs-across = схоже, записи розташовано впоперек сторінки, але кожен рядок прочитано як один запис; вставте їх, помінявши рядки зі стовпцями
import-joined-to-clue = прочитано як продовження попереднього опису; якщо це окремий запис, додайте перед ним порожній рядок
import-other-sheet = аркуш { $name } не ввійшов у гру; щоб узяти саме його, задайте { $option } { $number }
import-other-tables = таблиці не ввійшли в гру; щоб узяти їх замість тексту, задайте { $option } { $number }
import-other-text = текст поза таблицями не ввійшов у гру; щоб узяти саме його, задайте { $option } { $number }
import-most-rows-lost =
    { $rows ->
        [one] слова знайдено лише в { $kept } з { $rows } рядка; якщо вони в іншому стовпці, задайте { $option }
        [few] слова знайдено лише в { $kept } з { $rows } рядків; якщо вони в іншому стовпці, задайте { $option }
        [many] слова знайдено лише в { $kept } з { $rows } рядків; якщо вони в іншому стовпці, задайте { $option }
       *[other] слова знайдено лише в { $kept } з { $rows } рядків; якщо вони в іншому стовпці, задайте { $option }
    }
import-and-others =
    { $count ->
        [1] { $first } (і ще { $count } такий випадок у рядку { $lines })
        [one] { $first } (і ще { $count } такий випадок у рядках { $lines })
        [few] { $first } (і ще { $count } такі випадки в рядках { $lines })
        [many] { $first } (і ще { $count } таких випадків у рядках { $lines })
       *[other] { $first } (і ще { $count } таких випадків у рядках { $lines })
    }

import-empty = він порожній
import-no-entry = у ньому немає придатних для гри слів (рядок { $line } { $reason })
import-misread = у кодуванні { $encoding } у ньому немає придатних для гри слів; якщо його збережено в іншому кодуванні, задайте { $option }
import-binary = це двійковий файл, а не список слів; якщо це текст в UTF-16 чи іншому кодуванні, задайте { $option }
import-not-a-list =
    це { $kind ->
        [pdf] документ PDF
        [rich-text] документ RTF
        [old-office] застарілий або захищений паролем файл Office
        [picture] зображення
        [compressed] стиснений файл
        [markup] вебсторінка або XML, відмінний від kvtml
       *[archive] документ або архів
    }, а не список слів; збережіть слова як текст, CSV, xlsx, ods або docx
import-split-by-spaces = його рядки задовгі для гри; якщо кожне слово — окремий запис, задайте { $option } words (слова через пробіл)
import-broken = файл пошкоджено або скопійовано не повністю; відкрийте його в програмі, де його створено, і збережіть знову
import-damaged = файл пошкоджено в рядку { $line }; відкрийте його в програмі, де його створено, і збережіть знову
import-cut-off = файл пошкоджено: він обривається в рядку { $line }
import-no-column = у ньому немає стовпця { $column }
import-no-sheet = аркуша { $sheet } у ньому немає або цей аркуш порожній
import-too-large = його розмір перевищує { $mebibytes } МіБ
import-too-many = кількість записів у ньому перевищує { $most }
import-too-many-cells = у ньому забагато клітинок; скопіюйте слова в окремий файл
import-too-many-sheets = кількість аркушів у ньому перевищує { $most }; скопіюйте слова в окремий файл

import-encoding =
    { $script ->
        [unicode] Юнікод
        [western] Західноєвропейське
        [mac] Західноєвропейське, Mac
        [dos] Західноєвропейське, MS-DOS
        [central] Центральноєвропейське
        [cyrillic] Кирилиця
        [greek] Грецьке
        [turkish] Турецьке
        [hebrew] Іврит
        [arabic] Арабське
        [baltic] Балтійське
        [vietnamese] В’єтнамське
        [thai] Тайське
        [japanese] Японське
        [chinese] Китайське
        [korean] Корейське
       *[other] Інше
    } ({ $name })
import-unknown-language = мови «{ $tag }» немає, тож мову визначено за словами; укажіть назву, наприклад «іспанська», або код, наприклад es

import-clue-is-the-word = опис пишеться так само, як слово, тож показано лише його початок
import-truth-value = книга зберегла цю клітинку як значення «істина» або «хибність», хоч би що було введено; якщо це слово, поставте перед ним апостроф
import-many-without-clue = слів без опису: { $bare } з { $words }; якщо їхні описи в іншому стовпці, задайте { $option }
import-foreign-letters = у словах є літери, яких не має { $language } мова; задайте { $option } відповідно до мови слів
import-skipped-occlusion = пропущено: у нотатці типу Image Occlusion немає слова для гри
import-gift = це тест у форматі GIFT для Moodle, а не список слів; перенесіть його слова в таблицю
import-ignore = ігнорувати
import-column-holds = Стовпець { $number } містить
import-which-reading = Цей список можна прочитати двома способами. Який із них правильний?
import-take-reading = Цей
import-read-as = Прочитано як із { $flags }:
import-could-be = Також можна прочитати як із { $flags }:
import-which-language = Якою мовою ці слова? Зі списку це напевно не видно.
import-page-menus = { $doubt }; меню над кожним стовпцем визначає, що в ньому
import-page-without-clue = слів без підказки: { $bare } з { $words }
import-page-rows-lost = рядків зі словом лише { $kept } з { $rows }
import-page-word-column = стовпець { $column } прочитано як слова
import-page-ids = стовпець { $column } пропущено як числа чи ідентифікатори
import-page-grid = кожну клітинку прочитано як слово
import-page-unsplit = прочитано без підказок; { $option } { $separator } відокремлює слово від підказки
export-begin-again-note = Це зітре ваші дотеперішні результати.
