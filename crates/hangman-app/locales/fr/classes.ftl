### Model-written from locales/en, whose comments explain the messages.

class-new-title = Nouvelle classe
class-new-lead = Chaque élève reçoit une carte pour se connecter, et vous suivez ses progrès. Les prénoms suffisent.
class-name = Nom de la classe
class-names = Prénoms
class-create = Créer la classe

progress-hardest = Mots les plus difficiles
progress-missed-by = Élèves qui l’ont raté
progress-wrote-html = <i dir="auto">{ $answer }</i> ({ $count } fois)
progress-is-it-a-typo = Avez-vous tapé « { $word } » au lieu de « { $answer } » ?
progress-mend = Corriger la liste

cards-title = Cartes
cards-lead = Découpez-les et donnez à chaque élève la sienne. Évitez de les projeter : une carte permet de se connecter sur n’importe quel appareil.
cards-how-html = Scanne ce code, ou va sur <b>{ $address }</b> et tape :
cards-outdated = Les cartes de la classe « { $class } » mènent à { $old }, mais l’adresse de cet ordinateur est maintenant { $new }. Réimprimez-les. En attendant, les élèves peuvent aller à la nouvelle adresse et taper leur code.

roll-title = Élèves et appareils
roll-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
roll-pupils-note = Choisissez un prénom pour voir le suivi, les aides et la carte de l’élève.
roll-more-names = Autres élèves
roll-add = Ajouter
roll-devices = Appareils de la classe
roll-devices-note = Sur une tablette ou un ordinateur partagé, les enfants touchent leur prénom, sans carte. Ils peuvent alors jouer, mais pas voir leur suivi.
roll-add-device = Ajouter un appareil
roll-device-label = Nom de l’appareil
roll-device-name = Appareil { $number }
roll-revoke-html = Retirer<span class="unseen"> { $name }</span>
roll-delete = Supprimer la classe
roll-delete-note = Cela efface définitivement la classe « { $name } », avec ses élèves, leurs cartes, ses salles et tout le travail effectué. Vos listes sont conservées.
roll-delete-confirm = Effacer la classe

pairing-how-html = Sur l’appareil partagé, scannez ce code, ou allez sur <b>{ $address }</b> et tapez :
pairing-note =
    { $minutes ->
        [one] Le code est valable pour un seul appareil, pendant { $minutes } minute.
       *[other] Le code est valable pour un seul appareil, pendant { $minutes } minutes.
    }
pairing-over = Ce code a déjà servi ou a expiré.
pairing-another = Ajouter un autre appareil
pairing-question = Partager cet appareil avec la classe « { $class } » ?
pairing-lead = Il affichera les prénoms des élèves, et toute personne qui l’utilise pourra jouer sous n’importe lequel de ces prénoms.
pairing-confirm = Oui, le partager

record-weeks = Semaine par semaine
record-weeks-range =
    { $weeks ->
        [one] Semaine du { $first }
       *[other] { $weeks } semaines : du { $first } au { $last }
    }
record-week = Semaine du
record-as-table = Voir le tableau
record-weak-words = Mots à revoir
record-weak-words-note = Perdus ou mal écrits, et jamais bien écrits depuis.
record-no-weak-words = Il n’y en a aucun.
record-nothing = Aucun mot joué pour l’instant.
record-times = Fois
record-help = Prénom et aides
record-help-note = Les aides s’appliquent dès le mot suivant. Les autres ne les voient pas, et elles ne rapportent pas de points en plus.
record-extra-lives = Vies en plus
record-free-hints = Jokers gratuits
record-card = Carte
record-card-note = Une nouvelle carte annule l’ancienne et déconnecte l’élève de tous les appareils.
record-print-card = Réimprimer
record-new-card = Créer une nouvelle carte
record-remove = Retirer { $name }
record-remove-note = Cela efface définitivement { $name }, avec tous ses résultats et son entraînement.
record-remove-confirm = Effacer l’élève

pupil-my-class = Ma classe
pupil-tap-name = Touche ton prénom
pupil-are-you = C’est bien toi, { $name } ?
pupil-card-lead = Cet appareil se souviendra de toi.
pupil-that-is-me = Oui, c’est moi
pupil-nothing = Il n’y a rien à faire pour l’instant.
pupil-words-today =
    { $count ->
        [one] { $count } mot aujourd’hui
       *[other] { $count } mots aujourd’hui
    }
pupil-done-today = Fini pour aujourd’hui
