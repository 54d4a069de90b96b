### Model-written from locales/en, whose comments explain the messages.

learning-date =
    { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    } { $year }

learning-not-begun = не розпочато
learning-partly-done = виконано частково
learning-done = виконано

learning-lost = не відгадано
learning-misspelt = з помилкою
learning-solved = відгадано
learning-spelt = написано

learning-verdict-lost = Добре роздивися це слово. Незабаром воно трапиться знову.
learning-verdict-misspelt = Майже! Іншого дня напишеш його ще раз.
learning-verdict-solved = Іншого дня напишеш його від початку до кінця.
learning-verdict-spelt = Написано без помилок — слово вивчено.

learning-title = Тренування
learning-title-left = Тренування · ще { $left }
learning-study = Роздивися це слово. Потім сховай його й напиши з пам’яті.
learning-all-done = На сьогодні все.
learning-learned =
    { $words ->
        [one] Ти вже знаєш { $learned } з { $words } слова.
        [few] Ти вже знаєш { $learned } з { $words } слів.
        [many] Ти вже знаєш { $learned } з { $words } слів.
       *[other] Ти вже знаєш { $learned } з { $words } слів.
    }
learning-come-back-tomorrow = Повертайся завтра.
learning-come-back-later =
    { $days ->
        [one] Повертайся через { $days } день, { $date }.
        [few] Повертайся через { $days } дні, { $date }.
        [many] Повертайся через { $days } днів, { $date }.
       *[other] Повертайся через { $days } днів, { $date }.
    }
