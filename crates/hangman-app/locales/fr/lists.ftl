### Model-written from locales/en, whose comments explain the messages.

mine-nothing = Il n’y a encore rien ici. Si vous en avez créé sur un autre appareil, ouvrez votre lien privé sur celui-ci.
mine-lists = Listes
mine-classes = Classes
mine-new-list = Nouvelle liste
mine-rooms = Salles
mine-closed = fermée
mine-older = Salles et défis plus anciens
mine-keep-link-html =
    <b>Gardez ce lien.</b> Il n’y a pas de mot de passe : le lien permet de retrouver vos listes et vos classes sur un autre appareil, ou dans ce navigateur s’il vous oublie.
    Ajoutez-le à vos favoris ou envoyez-le-vous par e-mail, et ne le montrez à personne.
mine-link-kept = Je l’ai gardé
mine-link-note = Ouvrez ce lien sur l’autre appareil. Il permet à n’importe qui de voir et de modifier vos listes et vos classes : gardez-le pour vous.

words-title = Mes propres mots
words-lead = N’importe quelle liste, telle quelle, dans n’importe quelle langue. Elle est gardée pour la prochaine fois.
words-play = Jouer avec ces mots

list-words = Les mots
list-paste = Coller les mots
list-paste-note = Un par ligne, avec au besoin un indice après un tiret, une virgule ou une tabulation
list-example-first = loutre - nage dans les rivières
list-example-second = taupe - creuse des galeries
list-file = Ou choisir un fichier
list-file-note = Texte, classeur, document Word, paquet Anki ou Quizlet ; 20 Mo au plus
list-title = Titre
list-title-note = Facultatif. Les joueurs le voient
list-preview = Aperçu
list-dated-title = Mots du { $date }
list-uploaded-title = Ma liste importée
list-copy-title = { $title } (copie)

list-word-count =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
list-saved = Enregistré.
list-before-room = La salle n’est pas encore ouverte. Relisez d’abord les mots.
list-room-settings = Réglages de la salle
list-options-note = Elles valent pour « Jouer » comme pour une salle.
list-download = Télécharger
list-export = Des devoirs sans serveur
list-export-note = Un seul fichier pour jouer avec cette liste n’importe où, selon les options ci-dessus. Envoyez-le à vos élèves, ou déposez-le sur la plateforme de votre établissement, qui enregistrera leurs scores. Un élève déterminé peut y trouver les réponses.
list-export-page = Exporter le jeu
list-export-scorm = Export Moodle (SCORM)
list-export-scorm-note = Dans Moodle, réglez « Évaluation des tentatives » sur « Première tentative ». Le résumé montre toutes les réponses : une tentative ultérieure ne prouve donc rien.
list-copy = Faire une copie
list-share = Partager par lien
list-share-note = Ce lien permet de jouer avec les mots ou de les copier, sans rien voir d’autre.
list-unshare = Ne plus partager
list-delete = Supprimer la liste
list-delete-note = Cela efface définitivement la liste et met fin à tous les entraînements qui l’utilisent. Ses salles et leurs bilans sont conservés.
list-delete-confirm = Supprimer

list-row = Ligne
list-add = Ajouter un mot
list-remove = Retirer
list-remove-word = Retirer { $word }
list-swap = Inverser mot et indice
list-skip-header = La ligne 1 est un en-tête
list-page-of = Page { $page } sur { $pages }
list-earlier-page = Mots précédents
list-later-page = Mots suivants

list-warnings = Avertissements
list-warning-html = <b>Ligne { $line } :</b> { $warning }
list-no-word-yet = { $reason } Essayez d’autres réglages ci-dessous.
list-choices = Colonnes et réglages de lecture
list-entries = Entrées
list-whole-lines = Lignes entières
list-all-cells = Toutes les cellules
list-all-words = Mots entre espaces
list-sheet = Feuille
list-separator = Séparateur
list-encoding = Encodage
list-no-header = Pas d’en-tête : jouer aussi les premières lignes
list-read-again = Relancer la lecture
list-read-again-note = Relancer la lecture annule les modifications faites dans le tableau.
list-forget = Effacer l’original

shared-copy = Copier dans mes listes
shared-see-words = Voir les mots
shared-first-shown =
    { $count ->
        [one] Seul le premier mot est affiché.
       *[other] Seuls les { $count } premiers mots sont affichés.
    }

summary-title = Résumé
summary-see = Voir mes résultats
summary-solved =
    { $solved ->
        [one] Tu as trouvé { $solved } mot sur { $words }
       *[other] Tu as trouvé { $solved } mots sur { $words }
    }

practice-start = S’entraîner
practice-today = Les mots d’aujourd’hui

worksheet-title = Fiche d’exercice
worksheet-note = Le corrigé figure sur une page à part.
worksheet-name = Prénom
worksheet-date = Date
worksheet-instruction = Écris une lettre dans chaque case vide.
worksheet-answers = Corrigé : { $title }
