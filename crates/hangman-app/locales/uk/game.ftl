### Model-written from locales/en, whose comments explain the messages.

game-title-quick = Швидка гра
game-title-evil = Підступна гра
game-title-daily = Слово дня, { $date }
game-easy = легка
game-normal = середня
game-hard = важка

game-lives =
    { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
        [many] { $lives } життів
       *[other] { $lives } життів
    }
game-lives-left =
    { $lives ->
        [one] Залишилося { $lives } життя.
        [few] Залишилося { $lives } життя.
        [many] Залишилося { $lives } життів.
       *[other] Залишилося { $lives } життів.
    }
game-board-said = { $word }. { $lives }
game-letters =
    { $letters ->
        [one] { $letters } літера
        [few] { $letters } літери
        [many] { $letters } літер
       *[other] { $letters } літер
    }
game-phrase-letters =
    { $letters ->
        [one] { $letters } літера ({ $lengths })
        [few] { $letters } літери ({ $lengths })
        [many] { $letters } літер ({ $lengths })
       *[other] { $letters } літер ({ $lengths })
    }
game-spoken-blank = порожньо
game-spoken-space = пробіл
game-spoken-partly = закрита клітинка, у ній є { $letters }
game-clue-comes =
    { $misses ->
        [1] Опис з’явиться після наступного промаху.
        [one] Опис з’явиться ще через { $misses } промах.
        [few] Опис з’явиться ще через { $misses } промахи.
        [many] Опис з’явиться ще через { $misses } промахів.
       *[other] Опис з’явиться ще через { $misses } промахів.
    }
game-clue-at-the-end = Опис з’явиться лише наприкінці.
game-clue-costs = Підказка відкриє його зараз за одне життя.
game-clue-is-free = Підказка відкриє його зараз безплатно.

game-hit =
    { $times ->
        [1] Так, { $guess } тут є.
        [2] Так, { $guess } тут є двічі.
        [one] Так, { $guess } тут є { $times } раз.
        [few] Так, { $guess } тут є { $times } рази.
        [many] Так, { $guess } тут є { $times } разів.
       *[other] Так, { $guess } тут є { $times } разів.
    }
game-miss = Ні, літери { $guess } тут немає.
game-spelling-hit = Так, далі йде { $guess }.
game-spelling-miss = Ні, далі йде не { $guess }.
game-spelling-start = Напиши слово від першої літери до останньої.
game-title-spelling = Правопис
game-hint = Підказка: літера { $letter }.
game-clue-bought = Ось опис.
game-wrong-word = Ні, це не { $guess }.
game-right-word = Так, правильно.
game-won =
    { $lives ->
        [one] Перемога! У запасі ще { $lives } життя.
        [few] Перемога! У запасі ще { $lives } життя.
        [many] Перемога! У запасі ще { $lives } життів.
       *[other] Перемога! У запасі ще { $lives } життів.
    }
game-won-with-answer =
    { $lives ->
        [one] Перемога! У запасі ще { $lives } життя. Відповідь: «{ $answer }».
        [few] Перемога! У запасі ще { $lives } життя. Відповідь: «{ $answer }».
        [many] Перемога! У запасі ще { $lives } життів. Відповідь: «{ $answer }».
       *[other] Перемога! У запасі ще { $lives } життів. Відповідь: «{ $answer }».
    }
game-lost = Цього разу не вийшло.
game-lost-with-answer = Цього разу не вийшло. Відповідь: «{ $answer }».
game-share-won =
    { $lives ->
        [one] Hangman { $date }: перемога, у запасі { $lives } життя
        [few] Hangman { $date }: перемога, у запасі { $lives } життя
        [many] Hangman { $date }: перемога, у запасі { $lives } життів
       *[other] Hangman { $date }: перемога, у запасі { $lives } життів
    }
game-share-lost = Hangman { $date }: поразка
game-share-with-clue = З описом
game-share-without-clue = Без опису
game-time-left = Наступне слово — через { $hours } год { $minutes } хв.
game-waiting = { $title }: { $board }
game-waiting-story = Сюжетна гра, раунд { $round }
game-waiting-run = Турнір без сюжету, раунд { $round }
game-result-solved = відгадано
game-result-lost = не відгадано
game-result-unfinished = не закінчено

game-round =
    Раунд { $number }: { $hits ->
        [one] { $hits } влучання
        [few] { $hits } влучання
        [many] { $hits } влучань
       *[other] { $hits } влучань
    }, { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
        [many] { $misses } промахів
       *[other] { $misses } промахів
    }, у запасі { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
        [many] { $lives } життів
       *[other] { $lives } життів
    } — { $points ->
        [one] { $points } бал
        [few] { $points } бали
        [many] { $points } балів
       *[other] { $points } балів
    }.
game-total =
    { $points ->
        [one] Усього: { $points } бал.
        [few] Усього: { $points } бали.
        [many] Усього: { $points } балів.
       *[other] Усього: { $points } балів.
    }
game-total-halved =
    { $points ->
        [one] Через поразку залишається половина: { $points } бал.
        [few] Через поразку залишається половина: { $points } бали.
        [many] Через поразку залишається половина: { $points } балів.
       *[other] Через поразку залишається половина: { $points } балів.
    }

game-percent = { $number }%
number-thousands = { $high } { $low }
game-review-guess = Хід
game-review-result = Результат
game-review-candidates = Можливих слів
game-review-chance = Шанс
game-review-best = Хід комп’ютера
game-review-hit = влучання
game-review-miss = промах
game-review-hint = підказка
game-review-from-clue = влучання з описом
game-review-best-move = Твій найкращий хід — { $guess }: він підходив для { $chance } можливих слів.
game-review-best-from-clue = Твій найкращий хід — { $guess }: тут тобі допоміг опис.
game-review-no-hit = Жоден хід не влучив.
game-review-worst-move = Найслабший хід — { $guess }: він підходив для { $chance } можливих тоді слів, а { $best } — для { $best-chance }.
game-review-unlucky = Навіть твій найслабший хід, { $guess }, мав такий самий шанс, як хід комп’ютера. Просто не пощастило.
game-review-no-miss = У тебе жодного промаху.
game-review-explanation = Майстерність порівнює шанси твоїх ходів із шансами ходів комп’ютера. Влучання з відкритим описом зараховується повністю. За програну гру можна отримати щонайбільше 50, а за гру без промахів — щонайменше 50. Везіння показує, на скільки влучань було більше, ніж обіцяли шанси.
game-chart-or-more = { $misses }+
game-chart-lost = поразки

game-topic-guessing = Як відгадувати
game-rule-guessing = Правильна літера відкривається всюди, де вона є. Хибна літера чи хибне слово забирає життя. Велика літера чи мала, é чи e — байдуже, а за повтор штрафу немає.
game-topic-hints = Підказки
game-rule-hints = Підказка відкриває літеру за одне життя, але не останню літеру й не за останнє життя. У швидкій грі та слові дня опис з’являється після втрати трьох життів, а доти підказка відкриває саме опис.
game-topic-runs = Турніри
game-rule-runs = До трьох раундів по 7 життів. За відгадану літеру — 100 балів, за збережене життя — 50, за промах — мінус 25. Сума множиться на номер раунду. Після перемоги забери бали або грай далі: поразка відніме половину.
game-topic-daily = Слово дня
game-rule-daily = Одне слово для всіх і одна спроба. Відгадай його того ж дня, щоб не перервати серію.
game-topic-evil = Підступний режим
game-rule-evil = Гра не загадує слова наперед і ухиляється від твоїх ходів, але ніколи не бреше.
