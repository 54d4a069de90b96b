### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Для цієї гри потрібен браузер із JavaScript. Якщо ти бачиш це у вікні попереднього перегляду, відкрий файл у браузері.
offline-not-saved = Не вдалося зберегти твої результати. Не закривай сторінку, доки не закінчиш.
offline-no-platform = Твій результат не надходить на шкільну платформу. Відкрий гру зі свого курсу на платформі або наприкінці покажи вчителю підсумок.
offline-place = Слово { $place } з { $words }
offline-again = Ще раз: це слово тобі не далося
offline-second-try = Друга спроба
offline-no-key = клавіші { $letter } тут немає, тож це не промах
offline-solved = З першої спроби відгадано { $solved } з { $words }.
