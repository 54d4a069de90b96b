### Model-written from locales/en, whose comments explain the messages.

door-play = Грати
door-learn = Вчитися
door-teach = Навчати
site-keyboard-order = Літери як на клавіатурі

home-code = Код кімнати або картки
home-back-to-room = До кімнати { $code }
home-discard = Прибрати
friends-title = З друзями
friends-note = Вечірка на ваших телефонах або виклик за посиланням.
friends-yours = Твої вечірки й виклики
play-guest-note = Посилання з нагадування відкрило лише цю гру. Щоб грати далі в тому самому профілі, відкрий своє особисте посилання в цьому браузері.
play-as-guest = Грати ще як інший гравець
run-page-over = Турнір завершено
board-no-lives = Життів не залишилося.
stats-page-practice-html = Тут пораховано ігри. Твої тренування — на сторінці <a href="/learn">Вчитися</a>.
preview-list = Список слів для гри й навчання
mail-page-several = Цю адресу вказали кілька гравців. Підтвердь її лише для себе.
mail-page-confirm-for = Підтвердити для профілю «{ $name }»

learn-heading = Вчи будь-які слова
learn-lead = Познайомся зі словом, пограй із ним і напиши його. Воно повернеться, коли настане час повторити.
learn-streak =
    { $days ->
        [one] { $days } день поспіль
        [few] { $days } дні поспіль
        [many] { $days } днів поспіль
       *[other] { $days } днів поспіль
    }

garden-title = Твій сад
garden-empty = З кожним вивченим словом твій сад росте.
garden-words =
    { $count ->
        [one] Вивчено { $count } слово
        [few] Вивчено { $count } слова
        [many] Вивчено { $count } слів
       *[other] Вивчено { $count } слів
    }

teach-first-class = Ваш перший клас
teach-step-names = Вставте імена учнів.
teach-step-cards = Надрукуйте їхні картки. Реєструватися нікому не треба.
teach-step-week = Вставте слова на тиждень. Тренування, п’ятничний диктант і журнал з’являться самі.
teach-nothing-set = Нічого не задано.
teach-markbook-html = Журнал<span class="unseen">: { $class }</span>
teach-play-note = Перегони або одне спільне поле, на проєкторі й телефонах учнів.
