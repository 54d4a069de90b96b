### Model-written from locales/en, whose comments explain the messages.

challenge-title = Lancer un défi
challenge-lead = Tu reçois un lien à envoyer, qui ne dévoile rien, et tu vois comment tes amis s’en sortent.
challenge-word = Mot ou expression
challenge-clue-note = Si tu as envie d’aider
challenge-get-link = Obtenir le lien

new-room-title = Animer une salle
new-room-lead = Vos mots sur tous les téléphones, sans inscription, puis un bilan des mots difficiles.
new-room-list = Une de vos listes
new-room-no-list = Aucune : nouveaux mots
new-room-class = Pour
new-room-no-class = Toute personne ayant le code
new-room-make-class-html = Les mêmes élèves chaque semaine ? <a href="/my/classes">Créez une classe</a> pour suivre leurs progrès.
new-room-category = Ou choisir une catégorie
new-room-no-category = Aucune : utiliser ma liste
new-room-mode = Mode de jeu
new-room-race = Course
new-room-race-note = Le même mot pour tous, chacun sur sa grille. C’est vous qui passez au suivant.
new-room-together = Ensemble
new-room-together-note = Une seule grille projetée, à tour de rôle. Fonctionne même sans téléphone.
new-room-homework = Devoirs
new-room-homework-note = Chacun avance dans la liste à son rythme.
new-room-most-words = Nombre de mots
new-room-most-words-default = Tous, ou 10 d’une catégorie
new-room-deadline = Date limite
new-room-deadline-note = Pour que la salle se ferme toute seule
new-room-hide-clues = Cacher les indices
new-room-shuffle = Mélanger la liste
new-room-seconds = Secondes par mot
new-room-no-timer = Sans chrono
new-room-teams = Équipes
new-room-no-teams = Aucune
new-room-more = Autres réglages
new-room-auto-next = Enchaîner automatiquement, cinq secondes après chaque mot (sauf pour les devoirs)
new-room-hints = Les joueurs peuvent prendre un joker contre une vie
new-room-hide-standings = Cacher le classement et ne pas montrer qui a perdu
new-room-open = Ouvrir la salle

code-title = Rejoindre une salle
code-label = Code
code-note = Il est sur l’écran de l’hôte ou sur ta carte
code-card-title = Ta carte
code-card-note = Tape le code écrit sur ta carte
code-next = Suivant

join-title = Rejoindre la salle { $code }
join-challenged = On te lance un défi
join-challenged-lead = Quelqu’un a choisi un mot pour toi.
join-nickname = Pseudo
join-nickname-note = Laisse vide pour t’appeler { $name }
join-button = Rejoindre
join-seat-back = Tu étais déjà dans cette salle ? Ouvre-la sur le même appareil qu’avant, ou demande à l’hôte le lien de ta place, dans « Gérer la salle ».
join-other-code = Taper un autre code
join-seat-removed = L’hôte a supprimé ta place.

room-title = Salle { $code }
room-challenge-title = Un défi
room-challenge-heading = { $name } · un défi
room-word-heading = { $name } · mot { $round } sur { $rounds }
room-challenge-back = Défier à mon tour
room-your-turn = À toi de jouer !
room-others-turn = C’est à { $name } de jouer.
room-thanks = Merci d’avoir joué !
room-last-word = C’était le dernier mot. Merci d’avoir joué !
room-wait-for-word = Attends le mot suivant.
room-you-are-in = Bienvenue, { $name }
room-closed = La salle est fermée.
room-wait-for-host = On attend que l’hôte lance le jeu.
room-previous-word-html = Le mot précédent était <b>{ $word }</b>.
room-deadline-html = Date limite : <time datetime="{ $moment }">{ $shown }</time>
room-standings = Classement
room-time-left = Secondes restantes
room-moves-on-in = La suite dans
room-time-is-up = Le temps est écoulé.
room-too-late = Ce mot était déjà terminé à ton arrivée. Tu joueras à partir du suivant.
room-wait-for-others = Les autres jouent encore.
room-last-word-html = Le dernier mot était <b>{ $word }</b>.
room-words-to-learn = Tes mots à revoir
room-word-is-done = Tu as déjà joué ce mot.
room-record-needs-card = Connecte-toi avec ta carte pour voir tous tes mots à revoir.
room-nothing-to-learn = Tu n’as aucun mot à revoir.
room-homework-closed = Ces devoirs sont fermés.
room-words-done = Mots faits : { $done } sur { $words }.
room-try-again = Rejouer les mots ratés
room-try-again-note = C’est juste pour toi. Ton ou ta prof voit ton premier résultat.
room-second-try = Deuxième chance
room-go-on = Continuer
room-not-you = Tu n’es pas { $name } ?
room-leave-note = Pour revenir à cette place, il te faudra un lien donné par l’hôte.
room-leave = Rejoindre sous un autre nom
room-you-have-left = Tu as quitté la partie, { $name }
room-points-are-kept = Les autres continuent sans toi. Tu gardes tes points et tu peux revenir.
room-come-back = Revenir

host-challenge-title = Ton défi
host-challenge-ready = Ton défi est prêt
host-send-link = Envoie ce lien
host-your-word-html = Ton mot est <b>{ $word }</b>.
host-sent-back = La personne qui t’a lancé un défi voit aussi le tien sur sa page.
host-challenged-back = { $name } te défie à son tour.
host-who-tried = Qui a essayé
host-nobody-tried = Personne pour l’instant. Cette page se met à jour toute seule.
host-tried-html =
    { $misses ->
        [one] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> avec { $misses } erreur
       *[other] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> avec { $misses } erreurs
    }
host-is-playing-html = <b>{ $name }</b> est en train de jouer.
host-second-try = Un deuxième essai depuis le même appareil.
host-private-server-html = Seul cet ordinateur a accès au serveur : les QR codes ne fonctionnent donc nulle part ailleurs. Pour accueillir les téléphones, il faut fermer la fenêtre du programme, le relancer et choisir <b>Animer une classe</b>. Tout ce qui a été créé sera toujours là.
host-unknown-address-html = Le serveur ne sait pas à quelle adresse les téléphones peuvent le joindre : les QR codes ne fonctionnent donc sur aucun autre appareil. Il faut ouvrir cette page à cette adresse, ou l’indiquer avec <code>--public-url</code> au lancement du serveur.
host-help = Les téléphones ne se connectent pas ?
host-help-same-network = Les téléphones et cet ordinateur doivent être sur le même Wi-Fi, et les téléphones ne doivent pas utiliser les données mobiles.
host-help-addresses = Cet ordinateur a d’autres adresses. Essayez l’une d’elles sur un téléphone :
host-help-firewall = Un pare-feu bloque peut-être l’accès. Sous Windows, cherchez « Autoriser une application via le Pare-feu Windows », puis cochez hangman pour les réseaux privés et publics.
host-help-isolation = Beaucoup de réseaux scolaires ou pour invités isolent les appareils les uns des autres. Demandez à votre service informatique, ou faites passer tout le monde par le partage de connexion d’un téléphone.
host-help-without-phones = Sans aucun réseau, jouez en mode « Ensemble » sur cet écran, ou distribuez la liste sous forme de fichier, depuis sa page.
host-manage-challenge = Gérer le défi
host-manage-room = Gérer la salle
host-own-board = Ta propre partie
host-keep-link-html = Pour retrouver cette salle sur un autre appareil, il faut garder le lien privé donné dans <a href="/teach">Enseigner</a>.
host-guest-link = Lien d’hôte
host-link-note = Un tel lien permet d’animer cette salle : il ne faut donc pas le projeter. Le remplacer annule tous les précédents.
host-lock = Verrouiller la salle
host-unlock = Déverrouiller la salle
host-report-so-far = Bilan provisoire
host-run-again = Relancer la liste
host-seat-link-html = Lien de la place<span class="unseen"> pour { $name }</span>
host-remove-html = Retirer<span class="unseen"> { $name }</span>
host-end = Fermer la salle maintenant
host-end-note = Plus personne ne pourra jouer. Le bilan est conservé.
host-end-confirm = Fermer
host-delete = Supprimer la salle
host-delete-note = Cela efface définitivement ses mots, ses pseudos et ses résultats.
host-delete-confirm = Tout supprimer
manage-show-link = Afficher un lien
manage-replace-link = Remplacer le lien
manage-link-replaced = Les liens précédents ne fonctionnent plus.
manage-deadline-note = Laisser vide s’il n’y en a pas
manage-close-question = Fermer la salle maintenant ?
manage-close-note = Cette date limite est passée : plus personne ne pourrait jouer. Choisir une date à venir rouvre la salle.
manage-close-confirm = Fermer
manage-keep-open = Laisser ouverte
manage-remove-question = Retirer { $name } ?
manage-remove-note = Cela efface définitivement ses essais et ses points dans cette salle.
manage-remove-confirm = Retirer { $name }
manage-keep = Ne pas retirer
manage-next-team-html = Équipe suivante<span class="unseen"> pour { $name }</span>
manage-join = Rejoindre pour jouer

projector-how-to-join = Pour rejoindre la salle
projector-closed = Cette salle est fermée
projector-locked = Cette salle est verrouillée
projector-go-to-html = Va sur <b>{ $address }</b>
projector-code-html = <span class="unseen">Salle </span>{ $code }
projector-joining-link = Lien d’invitation
projector-word-of = Mot { $round } sur { $rounds }
projector-finish = Terminer
projector-still-open = Tout le monde n’a pas fini ce mot.
projector-end-word = Y mettre fin quand même
projector-skip = Passer le tour
projector-reveal = Montrer la réponse
projector-hide-standings = Cacher le classement
projector-show-standings = Montrer le classement
projector-sound = Son
projector-move-note = Un clic sur un nom le fait passer dans l’équipe suivante.
projector-more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
projector-summary = Trouvé : { $solved } · En jeu : { $playing } · Perdu : { $out }
projector-nobody-solved = Pas facile ! Personne n’a trouvé.
projector-some-solved =
    { $solved ->
        [one] { $solved } sur { $players } a trouvé !
       *[other] { $solved } sur { $players } ont trouvé !
    }
projector-all-solved = { $players } sur { $players } : tout le monde a trouvé !
projector-well-played = Bien joué !
projector-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
projector-report = Bilan
projector-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
projector-players-finished =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }, { $finished ->
        [one] { $finished } a fini
       *[other] { $finished } ont fini
    }

projector-solved = trouvé
projector-out = perdu
projector-playing = en jeu
projector-finished = fini
projector-words-done =
    { $done ->
        [one] { $done } mot sur { $words }
       *[other] { $done } mots sur { $words }
    }
projector-lives =
    { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    }

seat-title = Lien d’une place
seat-heading = Place occupée par { $name }
seat-lead = Scanner ou ouvrir ce lien permet de reprendre cette place : il ne faut le montrer à personne d’autre.
seat-is-taken = { $name } joue sur cet appareil. Pour retrouver cette place ensuite, il faudra un lien donné par l’hôte.
seat-play-as = Jouer en tant que { $name }
seat-host-lead = Scanner ou ouvrir ce lien permet d’animer cette salle, sans donner accès à rien d’autre.

report-title = Bilan de la salle { $code }
report-room-of-missed = Nouvelle salle avec les mots ratés
report-download = Télécharger en CSV
report-download-workbook = Télécharger pour Excel
report-spelt-note = « Bien écrit » compte les élèves qui ont écrit le mot, ou l’ont tapé en entier du premier coup. Les touches du pendu ne comptent jamais, quel que soit l’ordre : une touche remplit toutes les places de sa lettre.
report-hardest = Les mots les plus difficiles d’abord
report-empty = Personne n’a encore terminé de mot.
report-words-hidden = Les mots encore en jeu sont masqués, au cas où cette page serait projetée.
report-show-words = Les afficher
report-words = Mots
report-percent = { $percent } %
report-solved-of = { $solved } sur { $played }
report-players = Joueurs
report-each-player = Par joueur

team-red = Renards
team-blue = Dauphins
team-green = Grenouilles
team-gold = Lions
team-plum = Hiboux
team-brown = Ours
team-pink = Flamants
team-teal = Tortues

party-title = Jeu entre amis
party-start = Jouer entre amis
party-lead = À tour de rôle, quelqu’un choisit le mot et les autres font la course pour le deviner. Il suffit d’un téléphone par personne.
party-laps = Mots à choisir par personne
party-allow-rude-words = Autoriser les gros mots
party-invite = Invite les autres
party-needs-two = Tu pourras commencer dès que quelqu’un d’autre sera là.
party-your-turn = À toi de choisir le mot
party-your-turn-note = Les erreurs des autres te rapportent des points, mais seulement si quelqu’un trouve le mot.
party-send = Choisir ce mot
party-word-stopped = Le filtre a bloqué le mot de { $name }. Il bloque aussi certains mots inoffensifs.
party-see-word = Le voir, et donc connaître la réponse
party-allow-word = Autoriser ce mot
party-starter-is-asked = Le filtre a bloqué « { $word } ». La personne qui a lancé la partie peut l’autoriser, ou tu peux choisir un autre mot.
party-thinking = { $name } cherche un mot…
party-setter-left = La personne qui devait choisir le mot est partie.
party-word-of = Ce mot a été choisi par { $name }.
party-others-guess = Les autres cherchent.
party-finished =
    { $finished ->
        [one] { $finished } sur { $players } a fini
       *[other] { $finished } sur { $players } ont fini
    }
party-another = Rejouer entre amis
party-leave = Quitter la partie
party-alone = Les autres ont quitté la partie. Attends-les ou termine-la.
