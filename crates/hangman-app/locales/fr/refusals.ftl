### Model-written from locales/en, whose comments explain the messages.

refusal-sentence = { $clause }.
refusal-database = la base de données n’est pas disponible ; merci de réessayer dans un instant
refusal-damaged = une ligne enregistrée est endommagée, dans { $column }
refusal-panic = le serveur a rencontré une erreur ; merci de réessayer

refusal-unauthorized = il faut un jeton valide
refusal-name-taken = ce nom est déjà pris
refusal-already-named = tu t’appelles déjà { $name }, et on ne peut pas changer de nom
refusal-address-is-gone = cette adresse n’est plus liée à un compte, il n’y a donc rien à confirmer
refusal-signed-out = rien n’a été modifié ni effacé, car cet appareil est déconnecté ; il faut d’abord ouvrir le lien privé ici
refusal-other-player = rien n’a été modifié ni effacé, car quelqu’un d’autre s’est connecté ici depuis l’ouverture de la page
refusal-rude-nickname = choisis un autre pseudo, s’il te plaît
refusal-busy = le serveur est occupé ; merci de réessayer dans un instant
refusal-took-too-long = l’opération a pris trop de temps et a été abandonnée ; merci de réessayer plus tard, ou avec moins de données
refusal-stored-too-much = trop de données ont été enregistrées depuis cette adresse IP en une heure ; merci de réessayer plus tard
refusal-others-game = cette partie appartient à quelqu’un d’autre
refusal-others-token = ce jeton appartient à quelqu’un d’autre
refusal-open-accounts-off = les comptes ouverts sont désactivés ici ; l’administrateur peut les autoriser avec --open-accounts on
refusal-cancel-finished = une partie terminée ne peut pas être annulée
refusal-review-too-early = l’analyse n’est possible qu’après la partie
refusal-no-review = il n’y a pas d’analyse quand le mot s’écrit en entier, qu’il s’épelle dans l’ordre ou que sa première lettre est donnée
refusal-evil-has-no-spelling = une partie diabolique n’a pas de mot fixe : impossible de l’écrire en entier, de l’épeler dans l’ordre ou d’en donner la première lettre
refusal-clue-without-word = un indice doit accompagner un mot
refusal-own-word-is-not-dealt = avec un mot personnel, il n’y a ni mode diabolique ni niveau
refusal-empty-list = la liste est vide
refusal-round-not-begun = la manche n’a pas commencé
refusal-no-such-choice = ce choix n’est pas proposé
refusal-nobody-missed = personne n’a raté de mot
refusal-rude-word = cela ressemble à un gros mot ; choisis un autre mot ou un autre indice
refusal-seconds = le temps par mot va de { $least } à { $most } secondes
refusal-teams = une salle peut avoir de { $least } à { $most } équipes
refusal-laps = chaque personne peut choisir de { $least } à { $most } mots
refusal-word = le mot n’est pas jouable : { $reason }
refusal-clue = l’indice est inutilisable : { $reason }
refusal-list = la liste est inutilisable : { $reason }
refusal-day-not-begun = la journée du { $date } n’a encore commencé nulle part
refusal-no-category = la catégorie { $asked } n’existe pas ; catégories disponibles : { $known }
refusal-no-categories = la catégorie { $asked } n’existe pas ; la liste n’en a aucune
refusal-no-bank = des mots sont fournis en { $known }, mais pour « { $language } », il faut une liste personnelle
refusal-room-too-large =
    { $most ->
        [one] une salle accepte { $most } mot au plus, et la liste en compte { $words }
       *[other] une salle accepte { $most } mots au plus, et la liste en compte { $words }
    }
refusal-too-many-streams = un jeton ne peut avoir que { $most } flux d’événements à la fois

refusal-own-word-is-not-listed = une partie se joue avec un mot personnel ou avec une liste, pas avec les deux
refusal-stale-move = la grille avait changé ; la voici à jour
refusal-not-for-pupils = le jeton d’un élève ne donne accès qu’aux salles et à l’entraînement de sa classe
refusal-tapped-name = toucher son prénom permet de jouer, mais il faut sa carte pour voir son suivi
refusal-class-only = cette salle est réservée à une classe, dont les élèves entrent avec leur carte
refusal-seat-is-a-card = dans la salle d’une classe, chaque élève retrouve sa place avec sa carte
refusal-wrong-card = ce n’est pas une carte de cette classe
refusal-nothing-due = il n’y a aucun mot à travailler pour l’instant
refusal-practice-is-held = on pourra s’entraîner sur cette liste quand sa salle sera fermée
refusal-source-is-gone = le fichier n’est plus conservé ; importez-le de nouveau pour le lire autrement
refusal-same-word = { $word } figure deux fois dans la liste
refusal-cannot-swap = { $word } n’a pas d’indice qui puisse servir de mot ; ajoutez un indice ou retirez ce mot, puis inversez de nouveau
refusal-same-pupil-name = deux élèves s’appelleraient { $name } ; ajoutez une initiale à l’un des prénoms
refusal-too-many-lists =
    vous avez { $most ->
        [one] { $most } liste
       *[other] { $most } listes
    }, c’est le maximum ; supprimez-en une d’abord
refusal-too-many-classes =
    vous avez { $most ->
        [one] { $most } classe
       *[other] { $most } classes
    }, c’est le maximum ; supprimez-en une d’abord
refusal-too-many-pupils =
    { $most ->
        [one] une classe compte { $most } élève au plus
       *[other] une classe compte { $most } élèves au plus
    }
refusal-too-many-extra-lives =
    { $most ->
        [one] un élève peut avoir jusqu’à { $most } vie en plus
       *[other] un élève peut avoir jusqu’à { $most } vies en plus
    }
refusal-list-too-long =
    une liste enregistrée accepte { $most ->
        [one] { $most } mot
       *[other] { $most } mots
    } au plus, et celle-ci en compte { $words }
refusal-not-a-picture = l’image doit être un seul émoji
refusal-file-too-long = un jeu en un seul fichier accepte { $most } mots au plus, et cette liste en compte { $words }
refusal-title-length =
    un titre ou un nom doit avoir de 1 à { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }
refusal-title-control = un titre ou un nom ne peut pas contenir le caractère de contrôle { $character }
refusal-in-row = ligne { $row } : { $cause }

refusal-no-game = cette partie n’existe pas
refusal-no-run = ce parcours n’existe pas
refusal-no-player = ce joueur n’existe pas
refusal-no-room = cette salle n’existe pas
refusal-no-seat = cette place n’existe pas
refusal-no-page = cette page n’existe pas
refusal-no-file = ce fichier n’existe pas
refusal-no-mail-link = ce lien n’existe pas ; il a expiré, ou son adresse n’est plus liée à un compte
refusal-no-private-link = ce lien n’existe pas ou a été remplacé
refusal-no-sign-in-link = ce lien a déjà servi ou a expiré ; choisissez de nouveau « Animer une classe », ou demandez un autre lien à l’administrateur du serveur
refusal-no-pairing-code = ce code est incorrect, a déjà servi ou a expiré
refusal-device-is-shared = cet appareil est partagé par une classe et n’ouvre donc aucun lien privé ; il faut utiliser un appareil personnel
refusal-browser-is-someones = quelqu’un est connecté dans ce navigateur, et les élèves ne doivent pas accéder à ses données ; utilisez le code sur l’appareil partagé, ou déconnectez-vous d’abord ici, dans « Moi »
refusal-cannot-sign-in = ce joueur ne peut pas se connecter : c’est un compte ouvert, un élève ou un nom dans le terminal
refusal-no-such-list = cette liste n’existe pas
refusal-no-shared-list = cette liste n’existe pas ou n’est plus partagée
refusal-no-entry = cette entrée n’est pas dans la liste
refusal-no-class = cette classe n’existe pas
refusal-no-pupil = cet élève n’est pas dans la classe
refusal-no-card = cette carte n’existe pas ; vérifie le code, ou demandes-en une nouvelle à ton ou ta prof

refusal-field-language = language : { $text } n’est pas un code de langue comme en, de ou pt-BR
refusal-field-email = ce n’est pas une adresse e-mail
refusal-field-date = { $text } n’est pas une date comme 2026-01-31
refusal-field-column = { $text } n’est pas un numéro de colonne (à partir de 1)
refusal-field-separator = { $text } n’est pas un séparateur comme tab, comma, semicolon ou ->
refusal-field-encoding = { $text } n’est pas un encodage comme utf-8, utf-16le, windows-1252, macintosh ou cp850
refusal-field-word-count = { $text } n’est pas un nombre de mots
refusal-field-number = { $text } n’est pas un nombre entier dans les limites demandées
refusal-field-deadline = { $text } n’est pas une date suivie d’une heure

refusal-body-too-large = la requête dépasse { $kibibytes } Kio
refusal-invalid-json = le corps de la requête n’est pas valide : { $cause }
refusal-missing = il manque { $parameter }
refusal-page-out-of-range = limit va de 1 à { $items }, et offset ne dépasse pas { $offset }
refusal-nothing-here = il n’y a rien à cette adresse
refusal-wrong-method = cette adresse n’accepte pas cette méthode
refusal-too-many-requests = trop de requêtes depuis cette adresse IP
refusal-too-many-wrong-codes = trop de mauvais codes de salle ou de carte depuis cette adresse IP ; attends { $seconds } s ou scanne le code QR, qui marche tout de suite
refusal-body-broke-off = l’envoi du corps de la requête a été interrompu
refusal-body-too-slow = le corps de la requête est arrivé trop lentement
refusal-cross-site-form = ce formulaire vient d’un autre site
refusal-unknown-action = cette page ne permet pas cette action
refusal-closed-game-link = cette partie appartient à quelqu’un d’autre, ou son lien a expiré
refusal-hosts-page = cette page est réservée à l’hôte ; elle s’ouvre avec son lien privé
refusal-no-list = il faut coller des mots ou choisir un fichier
refusal-no-list-or-category = il faut coller des mots, ou choisir un fichier ou une catégorie
refusal-list-and-category = il y a à la fois une liste et une catégorie ; ne gardez que l’une des deux
refusal-two-lists = il y a à la fois une liste enregistrée et des mots saisis ; choisissez « Aucune » comme liste, ou effacez les mots
refusal-list-changed = la liste a changé depuis l’ouverture de cette page ; la voici à jour, ne l’inversez que si c’est encore utile
refusal-empty-file = le fichier { $name } est vide ; il n’a peut-être pas été enregistré, ou il est encore dans le cloud
refusal-past-deadline = cette date limite est déjà passée
refusal-line-too-long = cette ligne dépasse 4 Kio
refusal-board-is-solved = cette grille n’a aucune lettre cachée ; il faut écrire _ pour chacune
refusal-board-is-lost = ces erreurs ont épuisé les vies ; --lives en donne davantage
refusal-no-letter-left = toutes les lettres de la liste ont été essayées
refusal-not-an-object = le corps de la requête doit être un objet JSON
refusal-letter-or-word = un essai contient soit "letter", soit "word"
refusal-list-or-category = une salle contient un seul des champs "list", "list_id" et "category"
refusal-list-or-entries = une nouvelle liste contient soit "list", soit un tableau "entries"
refusal-daily-takes-no-option = le mot du jour n’accepte que les options clue_after et free_slips
refusal-not-a-daily-word = seul le mot du jour a un résultat à partager
refusal-no-result-yet = il n’y a pas encore de résultat
refusal-not-a-game-key = ce n’est pas la clé d’une partie
refusal-number-of-results = number_of_results doit être un nombre entier, supérieur ou égal à 0
refusal-cross-site-call = les autres sites ne peuvent pas appeler ces routes
