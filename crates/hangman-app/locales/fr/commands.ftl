### Model-written from locales/en, whose comments explain the messages.

command-standard-input = entrée standard
command-unusable-list = la liste ({ $file }) est inutilisable : { $reason }
command-list-warning = { $file }, ligne { $line } : { $warning }
command-more-warnings =
    { $warnings ->
        [one] `hangman words { $file }` affiche { $warnings } avertissement
       *[other] `hangman words { $file }` affiche les { $warnings } avertissements
    }
command-list-has-warnings =
    { $warnings ->
        [one] La liste comporte { $warnings } avertissement : voir `hangman words FILE`.
       *[other] La liste comporte { $warnings } avertissements : voir `hangman words FILE`.
    }
command-words-need-file = l’entrée standard sert déjà ici : la liste doit donc être un fichier
command-wide-is-english = la liste étendue n’existe qu’en anglais
command-wide-list = la liste étendue
command-bank = la banque de mots intégrée
command-detected = Détecté : { $findings }.
command-list-total =
    { $entries ->
        [one] { $entries } entrée
       *[other] { $entries } entrées
    }, { $warnings ->
        [one] { $warnings } avertissement
       *[other] { $warnings } avertissements
    }.
command-line-warning = Ligne { $line } : { $warning }

command-no-json = le menu et l’histoire n’existent pas en JSON ; essayez `hangman play --json`
command-word-unplayable = le mot donné par --word n’est pas jouable : { $reason }
command-ask-needs-word = --ask attend le mot sur la première ligne de l’entrée
command-nothing-to-resume = il n’y a ni partie ni parcours à reprendre
command-between-rounds = l’histoire est entre deux manches, ce que JSON ne peut pas montrer ; reprenez-la sans --json
command-nothing-to-review = il n’y a aucune partie terminée à analyser
command-in-memory = { $cause } ; le jeu reste en mémoire, rien ne sera donc enregistré
command-nothing-saved = Impossible d’écrire dans le dossier de données : rien ne sera enregistré.
command-no-data-folder = impossible de créer le dossier de données { $folder }
command-cannot-open = impossible d’ouvrir la base de données { $database }

command-advice =
    { $candidates ->
        [one] Lettre à essayer : { $letter } ({ $candidates } mot connu convient).
       *[other] Lettre à essayer : { $letter } ({ $candidates } mots connus conviennent).
    }
command-letters = Lettres
command-mean-misses = Erreurs (moy.)
command-all-lengths = total

command-serving = Hangman est à l’adresse { $url }
command-serving-others = Pour les autres appareils : { $url }
command-port-in-use = le port { $port } est utilisé par un autre programme ; arrêtez celui-ci, ou choisissez un autre port avec --listen
command-open-it-yourself = Aucun navigateur n’a pu être lancé. Ouvrez-en un et tapez cette adresse : { $url }
command-needs-public-url = Dans un conteneur ou derrière un proxy, son adresse pour les autres appareils n’est pas connue. Pour les liens et les QR codes, indiquez-la avec --public-url ou HANGMAN_PUBLIC_URL.
command-open-to-network = Le jeu est ouvert à votre réseau local, et l’histoire est masquée.
command-no-network = Cet ordinateur n’est sur aucun réseau : aucun téléphone ne peut y accéder. Connectez-le au Wi-Fi de la classe, puis recommencez.
command-how-to-stop = Gardez cette fenêtre ouverte pendant le jeu. Pour arrêter, fermez-la ou appuyez sur Ctrl+C.
command-exported =
    { $words ->
        [one] Fichier { $file } créé, avec { $words } mot.
       *[other] Fichier { $file } créé, avec { $words } mots.
    }
command-id = ID
command-cannot-write = impossible d’écrire { $file }
command-export-over-list = { $file } est la liste elle-même ; choisissez un autre nom pour le jeu
command-mail-sent =
    Envoi effectué : { $reminders ->
        [one] { $reminders } rappel
       *[other] { $reminders } rappels
    } et { $confirmations ->
        [one] { $confirmations } demande
       *[other] { $confirmations } demandes
    } de confirmation.
command-mail-failed =
    { $mails ->
        [one] { $mails } e-mail n’a pas pu partir ; son envoi sera retenté la prochaine fois
       *[other] { $mails } e-mails n’ont pas pu partir ; leur envoi sera retenté la prochaine fois
    }
command-pruned =
    Suppression effectuée : { $games ->
        [one] { $games } partie anonyme
       *[other] { $games } parties anonymes
    }, { $rooms ->
        [one] { $rooms } salle
       *[other] { $rooms } salles
    } et { $uploads ->
        [one] { $uploads } liste importée
       *[other] { $uploads } listes importées
    }.
command-would-prune =
    Cela supprimerait { $games ->
        [one] { $games } partie anonyme
       *[other] { $games } parties anonymes
    }, { $rooms ->
        [one] { $rooms } salle
       *[other] { $rooms } salles
    } et { $uploads ->
        [one] { $uploads } liste importée
       *[other] { $uploads } listes importées
    }.
command-pruned-visitors =
    Suppression effectuée : { $visitors ->
        [one] { $visitors } visiteur sans nom qui ne possédait rien
       *[other] { $visitors } visiteurs sans nom qui ne possédaient rien
    }.
command-would-prune-visitors =
    Cela supprimerait { $visitors ->
        [one] { $visitors } visiteur sans nom qui ne possède rien
       *[other] { $visitors } visiteurs sans nom qui ne possèdent rien
    }.
command-disk-is-full = le disque de la base de données est trop plein, même pour supprimer ; libérez-y 20 Mo (un ancien journal ou une sauvegarde, par exemple), puis relancez la commande

command-restore-needs-file = seul un fichier SQLite peut être restauré ; pour PostgreSQL, utilisez pg_restore
command-not-a-backup = impossible de restaurer à partir de { $file } : { $cause }
command-cannot-replace = impossible de remplacer { $database }
command-restored = Base { $database } restaurée à partir de { $backup }.
command-replaced-is-kept = Son ancien contenu est conservé dans { $file }.
command-restore-advice = pour revenir à la sauvegarde la plus récente, lancez : hangman restore "{ $file }"
