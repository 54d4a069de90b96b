### Model-written from locales/en, whose comments explain the messages.

first-words-title = Перші слова
first-words-lead = Повсякденні слова з малюнками для початківців.
first-words-language = Мова, яку я вчу
first-words-clue-language = Мова описів
first-words-all-topics = Усі теми
first-words-play = Грати
first-words-practise = Тренуватися
first-words-host = Створити кімнату
first-words-copy = Копіювати в мої списки
first-words-list-title = { $category } ({ $language })
first-words-room-note = Кожен учень бачить опис мовою свого інтерфейсу.
first-words-alike-note = Опис, що пишеться так само, як слово, не показуємо. Тому деякі слова мають лише малюнок або тему.
first-words-missing = для мови «{ $asked }» перших слів немає; вони є для таких мов: { $known }
first-words-not-chosen = опис іншою мовою мають лише «Перші слова»
first-words-with-other-words = «Перші слова» не можна поєднувати з власним списком чи словом

word-picture-unnamed = Малюнок до відповіді
word-picture-named = Малюнок: { $word }
export-picture = малюнок
export-article = рід

voice-say-word = Послухати слово
voice-read-clue = Послухати опис
voice-option-note = Слово без запису пристрій вимовляє власним голосом. Але для цього слово потрапляє на пристрій, де наполегливий учень може його знайти. Тому озвучення діє в тренуваннях, домашніх завданнях та експортованих іграх, але ніколи в перегонах чи рейтингових іграх.
voice-missing = На цьому пристрої немає голосу для мови «{ $language }», тому немає й кнопки «Послухати слово». Перевірте на пристрої учня.
