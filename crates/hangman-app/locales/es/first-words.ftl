### Model-written from locales/en, whose comments explain the messages.

first-words-title = Primeras palabras
first-words-lead = Palabras de todos los días para principiantes, con imágenes.
first-words-language = Estoy aprendiendo
first-words-clue-language = Pistas en
first-words-all-topics = Todos los temas
first-words-play = Jugar
first-words-practise = Practicar
first-words-host = Crear una sala
first-words-copy = Copiar a Mis listas
first-words-list-title = { $category } ({ $language })
first-words-room-note = Cada estudiante recibe la pista en el idioma de su pantalla.
first-words-alike-note = Si la pista se escribe igual que la palabra, no se muestra. Por eso algunas palabras solo tienen un dibujo o su tema.
first-words-missing = no hay primeras palabras en { $asked }; las hay en { $known }
first-words-not-chosen = solo las primeras palabras tienen pistas en otro idioma
first-words-with-other-words = las primeras palabras no se pueden mezclar con una lista ni con una palabra tuya

word-picture-unnamed = Una imagen de la respuesta
word-picture-named = Imagen: { $word }
export-picture = imagen
export-article = artículo

voice-say-word = Oír la palabra
voice-read-clue = Oír la pista
voice-option-note = Si una palabra no tiene grabación, el dispositivo la dice con su propia voz. Para ello, la palabra se envía al dispositivo, donde alguien que se empeñe puede encontrarla. Por eso sirve para la práctica, las tareas y los juegos exportados, pero nunca para carreras ni partidas de la clasificación.
voice-missing = Este dispositivo no tiene voz propia en { $language }, así que no muestra el botón «Oír la palabra». Prueba en el de algún estudiante.
