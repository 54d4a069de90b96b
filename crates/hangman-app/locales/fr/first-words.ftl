### Model-written from locales/en, whose comments explain the messages.

first-words-title = Premiers mots
first-words-lead = Des mots de tous les jours, en images, pour débuter.
first-words-language = Langue à apprendre
first-words-clue-language = Indices en
first-words-all-topics = Tous les thèmes
first-words-play = Jouer
first-words-practise = S’entraîner
first-words-host = Animer une salle
first-words-copy = Copier dans mes listes
first-words-list-title = { $category } ({ $language })
first-words-room-note = Chaque élève reçoit l’indice dans la langue de son écran.
first-words-alike-note = Un indice qui s’écrit comme son mot n’est pas montré : certains mots n’ont alors qu’une image ou leur thème.
first-words-missing = les premiers mots n’existent pas en { $asked } ; langues disponibles : { $known }
first-words-not-chosen = seuls les premiers mots ont un indice dans une autre langue
first-words-with-other-words = les premiers mots ne peuvent pas être mélangés avec une liste ou un mot personnel

word-picture-unnamed = Une image de la réponse
word-picture-named = Une image : { $word }
export-picture = image
export-article = article

voice-say-word = Écouter le mot
voice-read-clue = Écouter l’indice
voice-option-note = Un mot sans enregistrement est prononcé par la voix de l’appareil. Mais le mot est alors présent sur l’appareil, où un élève déterminé peut le trouver. La voix sert donc à l’entraînement, aux devoirs et aux jeux exportés, jamais à une course ni à une partie classée.
voice-missing = Cet appareil n’a pas de voix intégrée en { $language } : il n’affiche donc pas le bouton « Écouter le mot ». Essayez sur l’appareil d’un élève.
