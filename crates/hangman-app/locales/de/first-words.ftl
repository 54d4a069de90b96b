### Model-written from locales/en, whose comments explain the messages.

first-words-title = Erste Wörter
first-words-lead = Alltagswörter für den Anfang, mit Bildern.
first-words-language = Ich lerne
first-words-clue-language = Hinweise auf
first-words-all-topics = Alle Themen
first-words-play = Spielen
first-words-practise = Üben
first-words-host = Raum öffnen
first-words-copy = In meine Listen kopieren
first-words-list-title = { $category } ({ $language })
first-words-room-note = Jedes Kind bekommt den Hinweis in der Sprache, die auf seinem Gerät eingestellt ist.
first-words-alike-note = Ein Hinweis, der wie sein Wort geschrieben wird, entfällt. Manche Wörter haben dann nur ein Bild oder ihr Thema.
first-words-missing = auf { $asked } gibt es keine ersten Wörter, nur auf { $known }
first-words-not-chosen = nur die ersten Wörter haben Hinweise in einer anderen Sprache
first-words-with-other-words = die ersten Wörter lassen sich nicht mit einer Liste oder einem eigenen Wort mischen

word-picture-unnamed = Ein Bild der Lösung
word-picture-named = Ein Bild: { $word }
export-picture = Bild
export-article = Artikel

voice-say-word = Wort anhören
voice-read-clue = Hinweis vorlesen
voice-option-note = Ein Wort ohne Aufnahme spricht das Gerät mit seiner eigenen Stimme. Dazu muss das Wort auf das Gerät, wo ein findiges Kind es entdecken kann. Deshalb gibt es das nur beim Üben, bei Hausaufgaben und in exportierten Spielen, nie beim Wettraten oder in Spielen für die Rangliste.
voice-missing = Dieses Gerät hat keine eigene Stimme für { $language }, deshalb fehlt hier „Wort anhören“. Am besten auf dem Gerät eines Kindes ausprobieren.
