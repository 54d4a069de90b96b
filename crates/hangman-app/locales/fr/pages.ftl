### Model-written from locales/en, whose comments explain the messages.

site-name = Hangman
site-home = Accueil de Hangman
site-navigation = Site
site-stats = Stats
site-api = API
site-easy-reading = Lecture facile

action-back-to-room = Retour à la salle
action-back-to-list = Retour à la liste
action-print = Imprimer
action-home = Accueil
action-next-word = Mot suivant
action-refresh = Actualiser
action-review = Analyse
action-save = Enregistrer
action-start = Commencer

column-clue = Indice
column-games = Parties
column-hits = Bons essais
column-lives = Vies
column-lost = Défaites
column-mean-misses = Erreurs (moy.)
column-misses = Erreurs
column-name = Nom
column-place = Rang
column-points = Points
column-result = Résultat
column-spelt = Bien écrit
column-written = Réponses écrites
column-round = Manche
column-rounds = Manches
column-score = Score
column-solved = Trouvé
column-played = Joué
column-won = Victoires
column-word = Mot
column-wrong-letters = Lettres fausses

field-options = Options
field-automatic = Automatique
field-category = Catégorie
field-any-category = Toutes
field-difficulty = Niveau
field-any-difficulty = Tous
field-language = Langue
field-lives = Vies
field-picture = Image
field-evil = Mode diabolique
field-evil-explained = Mode diabolique : le jeu esquive les essais
field-hide-clue = Cacher l’indice
field-clue-at-start = Montrer l’indice dès le début
field-strict-accents = Les accents comptent : é n’est pas e
field-type-to-guess = Jouer au clavier
field-typing-effect = Effet machine à écrire
field-private-link = Mon lien privé
field-first-letter = Montrer la première lettre
field-link = Lien
field-copy = Copier
field-qr-code = QR code du lien

home-title = Devine le mot
home-heading-html = Un mot.<br>Six chances.
home-lead = De jolis mots, des indices sans piège, et pas d’inscription.
home-play = Jouer
home-continue = Reprendre
home-all-waiting = Toutes les parties en cours
home-older-waiting = Parties plus anciennes
home-nothing-waiting = Tu n’as aucune partie en cours.
home-alone = En solo
home-streak =
    { $days ->
        [one] Ta série : { $days } jour.
       *[other] Ta série : { $days } jours.
    }
home-story = Mode histoire
home-story-note = Au fond d’une forêt, tu joues ta vie.
home-words-note = Colle ou importe une liste, dans la langue de ton choix.
home-challenge-note = Choisis un mot et envoie un lien.
home-party-note = Choisissez le mot à tour de rôle, sur vos téléphones.

board-label = La partie
board-key-found = trouvée
board-key-missed = fausse
board-whole-answer = La réponse entière, ou une lettre
board-word-or-letter = Mot ou lettre
board-guess = Valider
board-hint = Joker
board-buy-clue = Indice
board-hint-cost = −1 vie
board-misses-html = Erreurs : <span lang="{ $language }">{ $guesses }</span>

play-streak-html =
    { $days ->
        [one] <b>{ $days }</b> jour de suite
       *[other] <b>{ $days }</b> jours de suite
    }
play-share = Partager
play-quick-game = Faire une partie rapide
play-place-in-list = { $title } · { $place } sur { $words }
play-again = Rejouer

daily-title = Mot du jour
daily-lead = Le même mot pour tout le monde, en une seule partie. Gagne le jour même pour prolonger ta série.
daily-play = Jouer au mot du jour
daily-play-of = Jouer au mot du { $date }
daily-everyone =
    { $players ->
        [one] { $players } personne l’a terminé ici, avec { $percent } % de réussite.
       *[other] { $players } personnes l’ont terminé ici, avec { $percent } % de réussite.
    }
daily-next = Prochain mot dans
daily-earlier = Jours précédents
daily-earlier-note = Ils ne comptent pas pour ta série.

review-page-title = Analyse
review-page-heading = Analyse de la partie « { $word } »
review-page-skill-html = <b>{ $skill }</b> sur 100 en habileté
review-page-luck-html = <b>{ $luck }</b> en chance
review-page-guesses = Tes essais
review-page-back = Retour à la partie

run-page-title = Pendu classique
run-page-lead = Jusqu’à trois manches de sept vies. Après chaque victoire, pars avec tes points ou continue pour en gagner plus. Une défaite les divise par deux.
run-page-tale-lead = Une histoire courte et sombre, où tu joues ta vie en trois manches. Elle est inquiétante, mais pas sanglante.
run-page-age = 15+
run-page-name = Ton nom
run-page-name-note = Pour les records
run-page-tale-name-note = Pour l’histoire et les records
run-page-own-list = Utiliser ma liste (ne compte pas pour les records)
run-page-begin = Commencer
run-page-tale-heading =
    { $points ->
        [one] { $title } · { $points } point
       *[other] { $title } · { $points } points
    }
run-page-round-heading =
    { $points ->
        [one] Manche { $round } sur { $rounds } · { $points } point
       *[other] Manche { $round } sur { $rounds } · { $points } points
    }
run-page-continue = Continuer
run-page-yes = Oui
run-page-no = Non
run-page-ending = Fin : { $ending }
run-page-results = Résultats
run-page-play-on = Continuer à jouer
run-page-leave = Partir avec mes points
run-page-not-listed = Un parcours avec ta propre liste ne compte pas pour les records.
run-page-begin-again = Recommencer

scores-title = Records et classement
scores-heading = Scores
scores-high = Records
scores-none = Aucun pour l’instant. Termine un parcours pour établir le premier.
scores-high-note = Les cinq meilleurs parcours.
scores-download = Télécharger en CSV
scores-rankings = Classement
scores-rankings-note = Victoires moins défaites en partie rapide.
scores-take-name-html = <a href="/me">Choisis un nom</a> pour y entrer.
scores-you = toi

stats-page-title = Statistiques
stats-page-heading = Tes statistiques
stats-page-played-html =
    { $games ->
        [one] <b>{ $games }</b> partie
       *[other] <b>{ $games }</b> parties
    }
stats-page-won-html = <b>{ $percent } %</b> de victoires
stats-page-streak-html =
    { $wins ->
        [one] <b>{ $wins }</b> victoire de suite
       *[other] <b>{ $wins }</b> victoires de suite
    }
stats-page-daily-streak-html =
    { $days ->
        [one] <b>{ $days }</b> jour de suite
       *[other] <b>{ $days }</b> jours de suite
    }
stats-page-best = record : { $streak }
stats-page-by-misses = Parties par nombre d’erreurs

rules-page-title = Règles
rules-page-lead = Trouve le mot caché avant de perdre toutes tes vies.
rules-page-rankings =
    Choisis un nom : tes victoires moins tes défaites donnent ton rang.
    Seules comptent les parties à six vies sur un mot tiré au hasard, sauf le niveau facile, le mode diabolique et le mot du jour.
    Les « Premiers mots » ne comptent pas non plus : ils remplacent les devinettes dans toutes les langues sauf l’anglais, l’allemand, le français et l’espagnol.
rules-page-clues-heading = Les indices
rules-page-clues = Les indices fournis avec le jeu ont été écrits par un modèle de langage.

account-title = Moi
account-hello = Bonjour, { $name }
account-record-html =
    Au <a href="/leaders#rankings">classement</a>, tu as { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } et { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }.
account-other-device = Sur un autre appareil
account-other-device-note = Ouvre ce lien sur l’autre appareil. Il permet à n’importe qui de jouer à ta place : garde-le pour toi.
account-replace-link = Remplacer le lien et déconnecter les autres appareils
account-reminders = Rappels
account-address = Adresse e-mail
account-address-note = Pour te rappeler tes parties en cours, une fois par jour au plus. Pour arrêter, vide ce champ et enregistre.
account-address-erased = Ton adresse a été effacée, ainsi que les liens qui y ont été envoyés. Une empreinte de l’adresse est gardée un mois au plus, pour que personne ne puisse l’inonder d’e-mails.
account-address-saved = Ton adresse est enregistrée.
account-address-confirmed = Cette adresse est confirmée.
account-address-due = Pas encore confirmée. Un e-mail avec un lien va arriver.
account-address-mailed = Pas encore confirmée. Utilise le lien de l’e-mail du { $date }. Aucun autre ne peut être envoyé avant le { $next }.
account-address-capped = Pas encore confirmée. Une adresse ne reçoit qu’un e-mail de ce type par mois, et le prochain arrivera le { $date }.
account-address-expired = Pas confirmée, et le lien a expiré. Appuie sur « Enregistrer » pour en recevoir un autre.
account-address-refused = Le serveur de messagerie a refusé cette adresse. Vérifie qu’elle est bien écrite.
account-name-taken = Ce nom est à toi.
account-link-replaced = Tu as un nouveau lien privé. L’ancien ne marche plus.
account-sign-out = Se déconnecter
account-sign-out-note = Garde d’abord ton lien privé. C’est le seul moyen de revenir.
account-sign-out-here = Me déconnecter de cet appareil
account-signed-out = Ta session est fermée sur cet appareil.
account-erased = Toutes tes données ont été effacées. Si tu avais donné une adresse, son empreinte est gardée un mois au plus, pour que personne ne puisse l’inonder d’e-mails.
account-take-name = Choisir un nom
account-take-name-lead = Ce n’est jamais obligatoire. Avec un nom, tu entres au classement et tu peux retrouver tes parties sur un autre appareil.
account-name = Nom
account-name-note = Tout le monde peut le voir
account-take-this-name = Choisir ce nom
account-erase = Effacer mes données
account-erase-note = Cela efface définitivement ton nom, tes parties, tes scores et ton adresse, ainsi que tes listes, tes salles et tes classes, avec tout le travail de leurs élèves.
account-erase-confirm = Tout effacer

account-link-title = Continuer ici
account-link-as = Continuer sous le nom « { $name } » ?
account-link-as-yourself = Continuer avec ton profil ?
account-link-lead = Tes parties, tes listes et tes classes seront aussi sur cet appareil.
account-link-replaces = { $name } a une session ouverte ici, qui va être fermée. Garde d’abord ce lien : c’est le seul moyen d’y revenir.
account-link-of = { $name } : son lien privé
account-link-replaces-nameless = Une personne sans nom a joué ici et va être déconnectée. Garde d’abord ce lien : c’est le seul moyen de retrouver ses parties et ses listes.
account-link-of-nameless = Son lien privé
account-link-continue = Continuer sur cet appareil

mail-page-confirm-title = Confirme ton adresse
mail-page-confirm-lead = Tu recevras au plus un rappel par jour, pour les parties qui t’attendent.
mail-page-confirmed-title = Ton adresse est confirmée
mail-page-confirmed-lead = Chaque rappel contient un lien pour ne plus en recevoir.
mail-page-unsubscribe-title = Arrêter les rappels
mail-page-unsubscribe-lead = Ton adresse sera effacée. Tu gardes tes parties.
mail-page-unsubscribe = Me désabonner
mail-page-unsubscribed-title = Tu ne recevras plus de rappels

failure-title = Oups
failure-not-found = Mauvaise pioche
failure-other = Ça n’a pas marché
failure-other-device = Si tu as créé cela sur un autre appareil, ouvre d’abord ton lien privé ici.

board-answer = La réponse était « { $answer } ».
board-pick = Choisis une lettre.

script-unreachable = Impossible de joindre le serveur.
script-unavailable = Le serveur n’est pas disponible.
script-file-too-large = Ce fichier dépasse 20 Mo. Il faut l’enregistrer sans ses images, ou coller ses mots.
script-retry = Réessayer
script-copied = Copié
script-selected = Sélectionné
