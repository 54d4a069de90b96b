### Model-written from locales/en, whose comments explain the messages.

command-web-port-in-use = le port { $port } est utilisé, sans doute par un autre serveur web comme nginx ou Apache. Arrêtez celui-ci, ou placez Hangman derrière lui sans --domain
command-port-forbidden = cet utilisateur n’a pas le droit d’écouter sur le port { $port }. Lancez Hangman avec l’unité systemd hangman.service, ou autorisez-le une fois pour toutes : sudo setcap cap_net_bind_service=+ep "$(command -v hangman)"
command-first-administrator = Ouvrez ce lien pour devenir l’administrateur du serveur. Il ne sert qu’une fois : { $url }
command-no-administrator = Ce serveur n’a pas encore d’administrateur. Pour obtenir un lien qui en crée un, lancez : hangman users invite --admin

staff-invitation-title = Invitation
staff-invited-as-teacher = On vous invite à enseigner ici
staff-invited-as-administrator = On vous invite à administrer ce serveur
staff-invited-to-class = On vous invite à enseigner dans la classe « { $name } »
staff-invitation-note = Il n’y a pas de mot de passe. Ce navigateur reste connecté, et vous recevez un lien privé pour vos autres appareils.
staff-invitation-is-for-another = Vous avez déjà cet accès. Le lien reste valable pour la seule personne à qui vous l’enverrez.
staff-accept = Accepter
staff-new-invitation = Envoyez ce lien à une seule personne. Il sert une fois, dans les 14 jours
staff-nameless = Prof { $number }
staff-ask-to-be-invited = Sur ce serveur, les classes sont créées par des enseignants invités. Demandez un lien à l’administrateur. Vous pouvez tout de même jouer et avoir vos propres listes.
staff-fault-not-invited = seul un enseignant invité peut créer une classe sur ce serveur ; demandez un lien à l’administrateur
staff-fault-no-invitation = cette invitation a déjà servi, a expiré ou est inconnue ; demandez-en une nouvelle
staff-fault-owner-only = seule la personne responsable de la classe peut faire cela
staff-fault-owner-stays = la personne responsable garde la classe jusqu’à ce qu’un administrateur la confie à un autre enseignant
staff-fault-herself = vous ne pouvez pas vous retirer vous-même ; un autre administrateur peut le faire
staff-fault-owns-classes = cet enseignant a encore des classes ; confiez-les d’abord à un autre enseignant

staff-teachers = Enseignants
staff-teachers-note = Vos collègues voient le carnet de notes, donnent des devoirs et font passer des dictées. Ce qu’ils ont programmé reste après leur départ.
staff-owner = responsable
staff-invite-colleague = Inviter un ou une collègue
staff-leave-class = Quitter cette classe

staff-administration = Administration
staff-administrator = administrateur
staff-invite-teacher = Inviter un enseignant
staff-link-back-in = Lien de reconnexion
staff-new-link-back-in = N’envoyez ce lien qu’à { $name }. Il permet une seule connexion, dans les 24 heures
staff-remove-note = Cette personne garde son compte et ses listes, et perd les classes partagées avec elle.
staff-remove-confirm = Retirer { $name }
staff-give-class = La confier à cet enseignant
staff-teacher-of = Prof de { $name }
staff-server = Le serveur
staff-last-backup = La dernière sauvegarde a été faite le { $date }.
staff-no-backup = Aucune sauvegarde n’a encore été faite.
staff-backups-elsewhere = Ce serveur ne sauvegarde pas sa base de données. Avec PostgreSQL, utilisez pg_dump.
staff-download-backup = Télécharger une sauvegarde
staff-backup-note = Elle contient les données de tout le monde : gardez-la en lieu sûr.
staff-certificate-ends = Le certificat expire le { $date }.

sessions-title = Appareils connectés
sessions-note = Déconnecter un appareil annule aussi le lien privé qu’il affichait.
sessions-unknown = Un appareil
sessions-this = celui-ci
sessions-ended = Cet appareil est déconnecté.

year-title = Une nouvelle année
year-move-up = Faire passer la classe au niveau suivant
year-move-up-note = Les mêmes élèves continuent sous un nouveau nom de classe, avec leurs cartes et tout ce qu’ils ont appris. Les devoirs en cours prennent fin.
year-copy = Copier le travail de l’année vers une autre classe
year-copy-note = Chaque devoir et chaque dictée sont reprogrammés, à partir de la semaine de votre choix. Les groupes gardent leur nom.
year-copy-needs-class = Créez d’abord la nouvelle classe.
year-to-class = Vers la classe
year-first-week = Un jour de la première semaine
year-copy-button = Copier le travail
year-archive = Archiver la classe
year-archive-note = Ses cartes ne fonctionnent plus et ses appareils sont déconnectés. Son carnet de notes est conservé, et vous pouvez la rétablir.
year-archived = archivée
year-archived-classes = Classes archivées
year-bring-back = Rétablir la classe
year-erase-question = La classe « { $name } » a été archivée il y a plus d’un an. Avez-vous encore besoin du travail de ses élèves ?
year-move-pupil = Transférer dans une autre classe
year-move-pupil-note = La carte et tout le travail suivent l’élève.
year-move-pupil-button = Transférer
year-pupil-data = Télécharger tout ce qui est conservé sur { $name }
year-fault-archived = cette classe est archivée ; rétablissez-la d’abord
year-fault-nothing-to-copy = rien n’a été programmé pour cette classe

moving-title = Changer de serveur
moving-download = Télécharger mes listes et mes classes
moving-download-note = Un seul fichier avec vos listes, vos enregistrements et vos propres classes. Il contient les cartes et le travail des élèves : gardez-le en lieu sûr.
moving-upload = Importer un tel fichier
moving-upload-note = Tout est importé, ou rien ne l’est. Les codes des cartes des élèves fonctionnent aussi ici.
moving-upload-button = Importer
moving-arrived = Tout est arrivé. Classes : { $classes }. Listes : { $lists }.
moving-fault-damaged = ce fichier est endommagé, ou n’a pas été créé par « Télécharger mes listes et mes classes » ; rien n’a été modifié
moving-fault-newer = ce fichier vient d’une version plus récente ; mettez d’abord ce serveur à jour
moving-fault-too-large = cela dépasse ce qu’un enseignant peut avoir ou ce qu’un fichier peut contenir, soit { $most } Mio ; rien n’a été modifié
moving-fault-here-already = certaines listes ou classes de ce fichier sont déjà sur ce serveur ; rien n’a été modifié
