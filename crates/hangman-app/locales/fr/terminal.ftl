### Model-written from locales/en, whose comments explain the messages.

terminal-hangman = Hangman
terminal-play = Jouer
terminal-daily = Mot du jour
terminal-continue = Reprendre
terminal-high-scores = Records
terminal-statistics = Statistiques
terminal-rules = Règles
terminal-settings = Réglages
terminal-open-browser = Dans le navigateur
terminal-host-class = Animer une classe
terminal-host-class-note = Hangman sera ouvert à tous les appareils de votre réseau local, jusqu’à la fermeture de cette fenêtre. L’histoire pour les 15 ans et plus est masquée. Si un pare-feu le demande, autorisez l’accès.
terminal-host-class-question = Continuer ?
terminal-which-teacher = Qui fait cours ? Le navigateur s’ouvrira avec les classes et les listes de cette personne.
terminal-teacher-of-classes = Prof de { $classes }
terminal-teacher-of-list = La personne qui a créé la liste « { $title } »
terminal-teacher-of-rooms =
    { $rooms ->
        [one] L’hôte de { $rooms } salle
       *[other] L’hôte de { $rooms } salles
    }
terminal-someone-else = Quelqu’un d’autre
terminal-which-network = Cet ordinateur est sur plusieurs réseaux. Sur lequel sont les appareils de la classe ? C’est en général le premier.
terminal-exit = Quitter
terminal-back = Retour
terminal-story = Mode histoire (15+)
terminal-plain = Pendu classique
terminal-really-exit = Veux-tu vraiment quitter ?
terminal-goodbye = Au revoir, et merci d’avoir joué.
terminal-rule = { $topic }. { $rule }

terminal-own-word = Ton propre mot
terminal-own-word-help = Tape un mot ou une expression pendant que l’autre regarde ailleurs.
terminal-the-word = Le mot
terminal-word-unplayable = ce mot n’est pas jouable : { $reason }
terminal-play-again = Rejouer ?
terminal-saved = Ta partie est enregistrée. Tape `hangman resume` pour la reprendre.
terminal-practice-saved = Ton entraînement est enregistré. Tape la même commande pour le reprendre.
terminal-ask-hide = Appuie sur Entrée pour le cacher :
terminal-streak =
    { $days ->
        [one] Ta série : { $days } jour.
       *[other] Ta série : { $days } jours.
    }
terminal-streak-after-try =
    { $days ->
        [one] Tu as déjà joué ce mot. Ta série : { $days } jour.
       *[other] Tu as déjà joué ce mot. Ta série : { $days } jours.
    }
terminal-missed = Erreurs : { $guesses }
terminal-whole-word = Mot entier

terminal-story-title = { $title } (15+)
terminal-story-title-with-points =
    { $points ->
        [one] { $title } (15+), { $points } point
       *[other] { $title } (15+), { $points } points
    }
terminal-story-intro = Une histoire sombre, pour les 15 ans et plus.
terminal-plain-intro = Jusqu’à trois manches. Une défaite divise tes points par deux.
terminal-your-name = Ton nom
terminal-play-on = Continuer et risquer la moitié de tes points ?
terminal-round =
    { $points ->
        [one] Manche { $round } sur { $rounds }, { $points } point
       *[other] Manche { $round } sur { $rounds }, { $points } points
    }
terminal-the-end = Fin : { $ending }
terminal-run-over = Le parcours est terminé pour { $name }.

terminal-no-high-scores = Pas encore de record. Termine un parcours en Mode histoire ou en Pendu classique pour en établir un.
terminal-export-help = `hangman scores --csv` les exporte pour un tableur.
terminal-exported = Exporté vers { $file }
terminal-not-exported = Export impossible : { $cause }.
terminal-name = Nom
terminal-points = Points
terminal-rounds = Manches
terminal-statistics-for = Statistiques pour { $name }
terminal-games = Parties
terminal-wins = Victoires
terminal-win-rate = Réussite
terminal-win-streak = Victoires de suite
terminal-daily-streak = Jours de suite
terminal-streak-and-best = { $streak } (record : { $best })
terminal-games-by-misses = Parties par nombre d’erreurs
terminal-review = Analyse
terminal-review-of = Analyse de la partie « { $word } »
terminal-skill-and-luck = Habileté : { $skill } sur 100. Chance : { $luck }.

terminal-settings-help = Indices et niveau valent pour les parties rapides. Tout est mémorisé.
terminal-setting = { $setting } : { $value }
terminal-name-help = Chaque nom a ses statistiques. Laisse vide pour jouer sans nom.
terminal-no-name = aucun
terminal-picture = Image
terminal-category = Catégorie
terminal-any-category = toutes
terminal-clues = Indices
terminal-on = oui
terminal-off = non
terminal-clue-at-start = oui, dès le début
terminal-text-speed = Vitesse du texte
terminal-slow = lente
terminal-normal-speed = normale
terminal-fast = rapide
terminal-instant = instantanée (sans effet)
terminal-difficulty = Niveau
terminal-any-difficulty = tous
terminal-evil = diabolique
terminal-evil-explained = diabolique : le jeu esquive tes essais

terminal-ask-guess = Ton essai (une lettre, la réponse entière, ou ? pour un joker) :
terminal-ask-number = Choisis de 1 à { $last } :
terminal-ask-yes-or-no = { $question } (o ou n) :
terminal-ask-yes-no-or-other = { $question } (o ou n, ou { $key } pour { $action }) :
terminal-type-number = Tape un nombre de 1 à { $last }.
terminal-type-yes-or-no = Tape o ou n.
terminal-line-category = Catégorie : { $category }
terminal-line-clue = Indice : { $clue }
terminal-line-length = Il y a { $letters }.
terminal-line-picture = Image : { $description }.
terminal-line-word = Mot : { $word }
terminal-line-spoken = Lettre par lettre : { $word }.
terminal-line-missed = Erreurs : { $guesses }.

terminal-too-small = Fenêtre trop petite. Hangman a besoin de { $columns } colonnes et { $rows } lignes.
terminal-yes-or-no = (o/n)
terminal-press-yes-or-no = Appuie sur o ou n.
terminal-press-enter = Appuie sur Entrée pour continuer.
terminal-press-number = Choisis un nombre de 1 à { $last }.
terminal-paste-ignored = Le texte collé est ignoré ici.

terminal-key-enter = Entrée
terminal-key-escape = Échap
terminal-key-letters = A-Z
terminal-key-page = PgPréc PgSuiv
terminal-key-any = une touche
terminal-action-guess = jouer
terminal-action-hint = joker
terminal-action-leave = quitter
terminal-action-choose = choisir
terminal-action-back = retour
terminal-action-yes = oui
terminal-action-no = non
terminal-action-done = valider
terminal-action-scroll = défiler
terminal-action-letters =
    { $form ->
        [short] lettres
       *[long] retour aux lettres
    }
terminal-action-whole-word =
    { $form ->
        [short] mot
       *[long] mot entier
    }
terminal-action-number =
    { $form ->
        [short] numéro
       *[long] ou numéro
    }
terminal-action-go-on =
    { $form ->
        [short] suite
       *[long] continuer
    }
terminal-action-finish-text =
    { $form ->
        [short] texte
       *[long] tout afficher
    }
terminal-action-review =
    { $form ->
        [short] analyse
       *[long] voir l’analyse
    }
terminal-action-export =
    { $form ->
        [short] CSV
       *[long] exporter en CSV
    }

terminal-restore = Restaurer une sauvegarde
terminal-restore-note = Toutes les classes, listes et parties reviendront à leur état d’alors. Les données actuelles sont conservées dans une autre sauvegarde.
terminal-restore-damaged = Le fichier de données de Hangman est endommagé et ne peut pas être ouvert. Choisissez une sauvegarde à restaurer. Le fichier endommagé est conservé.
terminal-restore-question = Restaurer cette sauvegarde ?
terminal-restored = La sauvegarde a été restaurée.
terminal-backup =
    { $made } : { $classes ->
        [one] { $classes } classe
       *[other] { $classes } classes
    }, { $lists ->
        [one] { $lists } liste
       *[other] { $lists } listes
    }
terminal-backup-before-upgrade = { $date }, avant la mise à jour de { $time }
terminal-backup-before-restore = { $date }, avant la restauration de { $time }
