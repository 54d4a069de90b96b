### Model-written from locales/en, whose comments explain the messages.

fault-word-no-letter = немає жодної літери
fault-too-long =
    { $most ->
        [one] довжина перевищує { $most } символ
        [few] довжина перевищує { $most } символи
        [many] довжина перевищує { $most } символів
       *[other] довжина перевищує { $most } символів
    }
fault-word-character = є недозволений символ { $character }
fault-clue-empty = він порожній
fault-clue-character = у ньому є керівний символ { $character }
fault-lives =
    { $most ->
        [one] у грі може бути від { $least } до { $most } життя
        [few] у грі може бути від { $least } до { $most } життів
        [many] у грі може бути від { $least } до { $most } життів
       *[other] у грі може бути від { $least } до { $most } життів
    }
fault-name-length =
    { $most ->
        [one] в імені має бути від 1 до { $most } символу
        [few] в імені має бути від 1 до { $most } символів
        [many] в імені має бути від 1 до { $most } символів
       *[other] в імені має бути від 1 до { $most } символів
    }
fault-name-dots = ім’я не може складатися із самих крапок
fault-name-slash = в імені не може бути скісної риски
fault-name-invisible = в імені не може бути невидимого символу { $character }

fault-guess-empty = потрібна літера або слово
fault-guess-not-a-letter = { $character } — це не літера
fault-guess-not-one-letter = за хід можна назвати лише одну літеру
fault-guess-not-a-word = це не може бути відповіддю: { $reason }
fault-guess-other-script = { $letter } — літера з іншої абетки, тож це не промах
fault-guess-other-length =
    { $letters ->
        [one] у відповіді { $letters } літера, тож ця спроба не рахується
        [few] у відповіді { $letters } літери, тож ця спроба не рахується
        [many] у відповіді { $letters } літер, тож ця спроба не рахується
       *[other] у відповіді { $letters } літер, тож ця спроба не рахується
    }
fault-already-guessed = { $guess } — це вже було
fault-too-many-words = у цій грі більше не можна називати слово цілком; назви літеру
fault-hint-would-lose = за останнє життя підказку не купиш
fault-hint-would-win = останню літеру не підказуємо
fault-game-over = гру закінчено

fault-room-host-only = це може зробити лише ведучий
fault-room-player-only = це може зробити лише гравець
fault-room-not-your-turn = зараз не твій хід
fault-room-not-started = першого слова ще не загадано
fault-room-stale-round = у кімнаті вже інше слово
fault-room-word-unfinished = спершу закінчи це слово
fault-room-no-more-words = це було останнє слово
fault-room-closed = кімнату закрито
fault-room-locked = вхід до цієї кімнати замкнено
fault-room-full = у кімнаті немає вільних місць
fault-room-no-turns = по черзі ходять лише в режимі «Разом»
fault-room-no-hints = у цій кімнаті грають без підказок
fault-room-time-is-up = час вийшов
fault-room-word-is-over = це слово вже зіграно; зачекай на наступне
fault-room-own-word = це твоє слово, тож відгадують його інші
fault-room-has-left = ти поза цією кімнатою; спершу повернися
fault-room-no-word-wanted = зараз не час загадувати слово
fault-room-too-few-players = для вечірки потрібно щонайменше двоє гравців
fault-room-no-team = у кімнаті немає такої команди
fault-room-teams-are-fixed = після початку гри команди змінювати не можна

fault-board-pattern = це не ігрове поле: { $reason }
fault-board-missed = помилка в переліку промахів: { $reason }
fault-board-contradiction = літера { $letter } є на полі, тож вона не може бути промахом
