### Model-written from locales/en, whose comments explain the messages.

command-web-port-in-use = порт { $port } зайнятий, найімовірніше, іншим вебсервером, як-от nginx чи Apache. Зупиніть його або розмістіть Hangman за ним без --domain
command-port-forbidden = цьому користувачеві не дозволено слухати порт { $port }. Запустіть Hangman через юніт systemd hangman.service або один раз надайте дозвіл: sudo setcap cap_net_bind_service=+ep "$(command -v hangman)"
command-first-administrator = Відкрийте це посилання, щоб стати адміністратором сервера. Воно діє один раз: { $url }
command-no-administrator = Цей сервер ще не має адміністратора. Щоб отримати посилання для його призначення, виконайте: hangman users invite --admin

staff-invitation-title = Запрошення
staff-invited-as-teacher = Вас запрошують викладати тут
staff-invited-as-administrator = Вас запрошують керувати цим сервером
staff-invited-to-class = Вас запрошують викладати в класі «{ $name }»
staff-invitation-note = Пароля немає. Цей браузер вас запам’ятає, а для інших пристроїв ви отримаєте особисте посилання.
staff-invitation-is-for-another = У вас уже є цей доступ. Посилання й далі діє для однієї людини, якій ви його надішлете.
staff-accept = Прийняти
staff-new-invitation = Надішліть це посилання одній людині. Воно діє один раз, протягом 14 днів
staff-nameless = Учитель { $number }
staff-ask-to-be-invited = На цьому сервері класи створюють запрошені вчителі. Попросіть посилання в адміністратора. Грати й мати власні списки можна й без нього.
staff-fault-not-invited = створити клас на цьому сервері може лише запрошений учитель; попросіть посилання в адміністратора
staff-fault-no-invitation = це запрошення вже використане, застаріло або не існує; попросіть нове
staff-fault-owner-only = це може зробити лише власник класу
staff-fault-owner-stays = власник залишається з класом, доки адміністратор не передасть клас іншому вчителеві
staff-fault-herself = ви не можете видалити себе; це може зробити інший адміністратор
staff-fault-owns-classes = цей учитель ще має класи; спершу передайте їх іншому вчителеві

staff-teachers = Учителі
staff-teachers-note = Колеги бачать журнал, дають завдання та проводять диктанти. Задане ними залишиться, навіть якщо вони підуть.
staff-owner = власник
staff-invite-colleague = Запросити колегу
staff-leave-class = Покинути цей клас

staff-administration = Адміністрування
staff-administrator = адміністратор
staff-invite-teacher = Запросити вчителя
staff-link-back-in = Посилання для повторного входу
staff-new-link-back-in = Надішліть це посилання лише цій людині: { $name }. За ним можна ввійти один раз, протягом доби
staff-remove-note = Ця людина збереже свій профіль і списки, але втратить класи, до яких їй надали доступ.
staff-remove-confirm = Видалити: { $name }
staff-give-class = Передати цьому вчителеві
staff-teacher-of = Учитель класу «{ $name }»
staff-server = Сервер
staff-last-backup = Дата останньої резервної копії: { $date }
staff-no-backup = Резервних копій ще немає.
staff-backups-elsewhere = Цей сервер не створює резервних копій своєї бази даних. Для PostgreSQL використовуйте pg_dump.
staff-download-backup = Завантажити резервну копію
staff-backup-note = У ній дані всіх користувачів, тож зберігайте її в надійному місці.
staff-certificate-ends = Сертифікат дійсний до { $date }

sessions-title = Пристрої, на яких виконано вхід
sessions-note = Після виходу на пристрої перестане діяти й особисте посилання, яке він показував.
sessions-unknown = Пристрій
sessions-this = цей пристрій
sessions-ended = Вихід на тому пристрої виконано.

year-title = Новий навчальний рік
year-move-up = Перевести клас на наступний рік
year-move-up-note = Ті самі учні продовжать навчання в класі з новою назвою, зі своїми картками та всім вивченим. Відкриті завдання буде завершено.
year-copy = Скопіювати завдання за рік в інший клас
year-copy-note = Усі завдання й диктанти буде задано знову, починаючи з вибраного тижня. Групи збережуть свої назви.
year-copy-needs-class = Спершу створіть новий клас.
year-to-class = У клас
year-first-week = Будь-який день першого тижня
year-copy-button = Скопіювати завдання
year-archive = Архівувати клас
year-archive-note = Картки класу перестануть діяти, а на його пристроях буде виконано вихід. Журнал залишиться, і клас можна буде повернути.
year-archived = в архіві
year-archived-classes = Класи в архіві
year-bring-back = Повернути клас
year-erase-question = Клас «{ $name }» архівовано понад рік тому. Вам ще потрібні роботи його учнів?
year-move-pupil = Перевести в інший клас
year-move-pupil-note = Картку й усі роботи також буде перенесено.
year-move-pupil-button = Перевести
year-pupil-data = Завантажити всі збережені дані: { $name }
year-fault-archived = цей клас в архіві; спершу поверніть його
year-fault-nothing-to-copy = цьому класу нічого не задано

moving-title = Перехід на інший сервер
moving-download = Завантажити мої списки та класи
moving-download-note = Один файл із вашими списками, записами та власними класами. У ньому картки й роботи учнів, тож зберігайте його в надійному місці.
moving-upload = Надіслати такий файл
moving-upload-note = Буде перенесено все або нічого. Коди на картках учнів діятимуть і тут.
moving-upload-button = Надіслати
moving-arrived = Усе перенесено. Класів: { $classes }. Списків: { $lists }.
moving-fault-damaged = цей файл пошкоджено або створено не через «Завантажити мої списки та класи»; нічого не змінено
moving-fault-newer = цей файл із новішої версії; спершу оновіть цей сервер
moving-fault-too-large = це більше, ніж може мати один учитель або вмістити один файл ({ $most } МіБ); нічого не змінено
moving-fault-here-already = деякі списки чи класи з цього файлу вже є на цьому сервері; нічого не змінено
