### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Ce jeu a besoin d’un navigateur avec JavaScript. Si tu vois ce message dans un aperçu, ouvre le fichier dans un navigateur.
offline-not-saved = Tes progrès n’ont pas pu être enregistrés. Garde cette page ouverte jusqu’à la fin.
offline-no-platform = Ton score n’arrive pas sur la plateforme de ton établissement. Ouvre ce jeu depuis ton cours sur la plateforme, ou montre le résumé de la fin à ton ou ta prof.
offline-place = Mot { $place } sur { $words }
offline-again = On reprend un mot que tu as raté
offline-second-try = Deuxième chance
offline-no-key = il n’y a pas de touche { $letter }, donc cet essai ne coûte rien
offline-solved =
    { $solved ->
        [one] Tu as trouvé { $solved } mot sur { $words } du premier coup.
       *[other] Tu as trouvé { $solved } mots sur { $words } du premier coup.
    }
