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

offline-title = Hors ligne
offline-lead = Impossible de joindre le serveur. Ce qui est sur cet appareil fonctionne toujours.
offline-play = Jouer hors ligne
offline-game = Hors ligne · hors classement
offline-waiting = Réponses en attente d’envoi :
offline-would-be-lost = Certaines de tes réponses n’ont pas encore pu être envoyées. Si tu pars maintenant, elles seront perdues. Partir quand même ?

take-home-title = Pour la maison
take-home-note = Un seul fichier avec ces mots et leurs enregistrements, pour tout appareil ou espace web. Il n’a pas besoin de serveur et ne contient aucun nom. Chaque élève reçoit un code à vous renvoyer.
take-home-save = Enregistrer le fichier
markbook-at-home = à la maison
hand-in-title = Remettre des codes
hand-in-own = Remettre un code obtenu à la maison
hand-in-paste = Codes
hand-in-paste-note = Il suffit de coller un texte qui les contient. Remettre un code deux fois ne pose aucun problème
hand-in-submit = Remettre
hand-in-taken = Travail remis : { $names }.
hand-in-known = Rien de nouveau. Travail déjà remis : { $names }.
hand-in-who = Qui est « { $name } » ?
hand-in-not-yours = Ce code appartient à « { $name } ». Donne-le à ton maître ou à ta maîtresse.
hand-in-damaged = Le code qui commence par { $start } est abîmé. Il faut le redemander.
hand-in-damaged-of = Le code de l’élève « { $name } », qui commence par { $start }, est abîmé. Il faut le redemander.
hand-in-foreign = Le code de l’élève « { $name } » concerne une autre classe, ou un devoir qui a été supprimé.
hand-in-fault-none = ce texte ne contient aucun code ; un code commence par HM1U
hand-in-name-note = Comme ton maître ou ta maîtresse t’appelle
hand-in-stop = Arrêter et voir mon code
hand-in-your-code = Ton code
hand-in-send-it = Envoie-le ou montre-le à ton maître ou à ta maîtresse. Le dernier code contient tout ton travail.
