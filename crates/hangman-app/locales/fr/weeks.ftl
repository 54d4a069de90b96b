### Model-written from locales/en, whose comments explain the messages.

roll-names-note = Un par ligne, ou séparés par des virgules. Une deuxième colonne indique le groupe. Si deux prénoms sont identiques, ajoutez une initiale
roll-name-headings = nom, noms, prénom, prénoms, prenom, prenoms, nom de famille, nom d’usage, nom d'usage, nom complet, nom et prénom, prénom et nom, nom prénom, prénom nom, élève, élèves, eleve, eleves, enfant, enfants, nom de l’élève, nom de l'élève, prénom de l’élève, prénom de l'élève, nom élève, prénom élève
roll-group-headings = groupe, groupes, niveau, équipe, table, îlot, atelier, groupe de besoin, groupe de niveau, groupe d’orthographe, groupe d'orthographe
roll-group = Groupe
roll-group-of = Groupe de l’élève { $name }
roll-groups-note = Chaque groupe peut avoir ses propres mots, et les élèves ne voient jamais son nom.
roll-save-groups = Enregistrer les groupes
record-language = Langue des bilans
record-same-language = La même que la mienne
record-fault-language = la langue d’un bilan est l’une de celles-ci : { $known }

week-day =
    { $day ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
week-day-and-date = { $weekday } { $date }
week-set = Programmer la semaine
week-play-now = Jouer maintenant avec la classe
week-of = Semaine du { $date }
week-paste = Collez les mots, un par ligne, avec ou sans indices
week-paste-groups = Collez une liste, ou un tableau avec une colonne par groupe, sous son nom : { $groups }
week-or-choose = Ou choisir une liste
week-pasted = Les mots ci-dessus
week-term-of = Un trimestre de nos listes d’orthographe : { $spelling }
week-for = Pour
week-everyone-or-by-column = Tout le monde, ou le groupe de chaque colonne
week-start = À partir du
week-due = À apprendre pour le
week-no-test = Pas de dictée
week-test-time = Début de la dictée
week-title = Titre que voient les élèves
week-sentences = Ajouter nos phrases aux mots anglais qui n’ont pas d’indice
week-term = Un trimestre entier
week-term-note = Dans un niveau de nos listes d’orthographe, chaque liste occupe toujours une semaine. Dans votre propre liste, les catégories sont les unités.
week-by-unit = Consacrer une semaine à chaque unité de la liste
week-first-unit = Commencer à l’unité numéro
week-most-weeks = Nombre maximal de semaines
week-ask-columns = Rien n’est encore programmé. À qui s’adresse chaque colonne ?
week-new-group = Un nouveau groupe : { $name }
week-leave-out = Personne
week-one-list = C’est une seule liste, avec des indices
week-check-list = La semaine est programmée, mais certaines lignes ont été ignorées ou ont dû être interprétées.
week-empty-groups = Un devoir est prévu pour un groupe sans élève : { $groups }.
week-left-out =
    { $count ->
        [one] { $count } élève n’a aucun devoir cette semaine.
       *[other] { $count } élèves n’ont aucun devoir cette semaine.
    }
week-to-groups = Répartir les élèves en groupes
week-current = Cette semaine
week-coming =
    { $count ->
        [one] { $count } semaine à venir
       *[other] { $count } semaines à venir
    }
week-from = À partir du { $date }
week-have-practised = Élèves qui se sont entraînés : { $some } sur { $all }
week-holiday = Vacances
week-holiday-note = Tout ce qui est programmé à partir de ce jour est repoussé. Un nombre négatif l’avance.
week-holiday-from = Premier jour
week-holiday-weeks = Semaines
week-holiday-move = Décaler les semaines
week-change = Titre et dates
week-delete = Supprimer
week-delete-note = Cela efface définitivement la dictée et ses notes. L’entraînement des élèves est conservé, ainsi que la liste.
week-delete-confirm = Effacer ce devoir
week-not-found = ce devoir n’existe pas
week-fault-due = les mots seraient à savoir avant d’avoir été donnés
week-fault-too-many = une classe peut avoir { $most } devoirs au plus
week-fault-no-units = la liste n’a pas ces unités ; donnez des catégories à ses mots, ou programmez-la sur une seule semaine
week-fault-no-words = collez les mots, ou choisissez une liste
week-fault-words-and-list = il y a à la fois des mots collés et une liste choisie ; ne gardez que l’un des deux

test-title = Dictée
test-on = Dictée le { $date }
test-is-open = La dictée est ouverte
test-is-closed = La dictée est terminée
test-open-now = Ouvrir la dictée maintenant
test-close = Terminer la dictée
test-closes = Fin de la dictée
test-open-lead = La dictée est ouverte sur la page de chaque élève. Lisez à voix haute chaque numéro et son mot, et évitez de projeter cette page.
test-closed-lead = La dictée est terminée, et les élèves voient leur note. Une réponse que vous acceptez est juste pour tout le monde.
test-voice = Pendant la dictée, faire dire les mots par l’appareil de chaque élève. Ils sont alors sur l’appareil, où l’élève pourrait les trouver
test-answered = Réponses : { $answered } sur { $words }
test-absent = Aucune réponse
test-accept-html = Accepter<span class="unseen"> { $answer }</span>
test-reopen-html = Rouvrir<span class="unseen"> pour { $name }</span>
test-close-for-html = Terminer<span class="unseen"> pour { $name }</span>
test-paper = Notes de la dictée sur papier
test-paper-note = Sur { $words }. Une note saisie ici remplace ce qui a été écrit sur un appareil.
test-not-found = cette dictée n’existe pas
test-fault-closed = la dictée est terminée, cette réponse n’est donc pas sauvegardée ; dis-le à ton maître ou à ta maîtresse
test-fault-words-held = ces mots sont dans ta dictée ; ils reviendront quand elle sera terminée
test-fault-closes = une dictée doit s’ouvrir avant de se terminer
test-fault-too-long = une dictée compte { $most } mots au plus, et il y en a ici { $words } ; programmez une unité de la liste, ou renoncez à la dictée
test-fault-mark = une note va de 0 à { $most }
test-fault-accepted = ce mot a déjà le nombre maximal d’autres réponses

today-title = Aujourd’hui
test-answer = Réponse { $number }
test-saved = C’est gardé
test-unsaved = Pas encore gardé
test-waiting = Il n’y a pas de connexion. Continue à écrire, et laisse cette page ouverte.
test-done = J’ai fini
test-yours = Tes dictées
test-your-mark = { $right } sur { $words }
test-right = juste
test-in-another = Ce mot est dans la dictée en cours.
test-too-late = Pas gardé : { $answer }

markbook-title = Carnet de notes
markbook-first-steps = Imprimez les cartes et distribuez-les, puis programmez la semaine.
markbook-note = La note de la dictée, les mots appris et les jours d’entraînement, du plus récent au plus ancien. Pour une salle, les mots ni perdus ni mal écrits.
markbook-room = { $title } · { $mode } { $code }
markbook-no-group = Sans groupe
markbook-learned = { $learned }/{ $words } appris
markbook-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
markbook-earlier = Semaines précédentes
markbook-later = Semaines suivantes
markbook-export-group = groupe
markbook-export-assignment = devoir
markbook-export-learned = appris
markbook-export-days = jours d’entraînement
markbook-export-test = note de dictée
markbook-export-test-words = sur
markbook-export-right = justes sur { $words }
markbook-export-heading = { $title }, { $date } : { $figure }

parents-all = Imprimer les bilans pour les parents
parents-one = Imprimer un bilan pour les parents
parents-note = Chaque élève reçoit une feuille, dans la langue choisie sur sa propre page.
parents-heading = Entraînement sur les mots : { $name }
parents-learned =
    { $count ->
        [one] Jusqu’ici, votre enfant a bien écrit { $count } mot.
       *[other] Jusqu’ici, votre enfant a bien écrit { $count } mots différents.
    }
parents-test = Mots justes à la dictée
parents-words-learned = Mots appris
parents-days = Jours d’entraînement
parents-to-practise = Mots à revoir à la maison
parents-how = Invitez votre enfant à regarder un mot, à le cacher, à l’écrire, puis à le vérifier. Quelques minutes par jour aident plus qu’une heure une fois par semaine.
