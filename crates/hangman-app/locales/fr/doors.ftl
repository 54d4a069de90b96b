### Model-written from locales/en, whose comments explain the messages.

door-play = Jouer
door-learn = Apprendre
door-teach = Enseigner
site-keyboard-order = Touches comme sur un clavier

home-code = Code de salle ou de carte
home-back-to-room = Retour à la salle { $code }
home-discard = Abandonner
friends-title = Entre amis
friends-note = Un jeu entre amis sur vos téléphones, ou un défi à envoyer par lien.
friends-yours = Tes jeux entre amis et tes défis
play-guest-note = Le lien d’un rappel a ouvert cette seule partie. Pour continuer à jouer avec le même profil, ouvre ton lien privé dans ce navigateur.
play-as-guest = Rejouer avec un autre profil
run-page-over = Le parcours est terminé
board-no-lives = Il ne reste plus de vies.
stats-page-practice-html = Ici, ce sont tes parties. Ton entraînement est compté dans <a href="/learn">Apprendre</a>.
preview-list = Une liste de mots pour jouer et apprendre
mail-page-several = Plusieurs personnes ont donné cette adresse. Confirme-la seulement pour toi.
mail-page-confirm-for = Confirmer pour { $name }

learn-heading = Apprends les mots de ton choix
learn-lead = Découvre un mot, joue avec, écris-le, et retrouve-le au moment de le réviser.
learn-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }

garden-title = Ton jardin
garden-empty = Chaque mot que tu apprends fait pousser ton jardin.
garden-words =
    { $count ->
        [one] { $count } mot appris
       *[other] { $count } mots appris
    }

teach-first-class = Votre première classe
teach-step-names = Collez les prénoms de vos élèves.
teach-step-cards = Imprimez leurs cartes. Personne n’a besoin de s’inscrire.
teach-step-week = Collez les mots de la semaine. L’entraînement, la dictée du vendredi et le carnet de notes suivent tout seuls.
teach-nothing-set = Rien n’est programmé.
teach-markbook-html = Carnet de notes<span class="unseen"> : { $class }</span>
teach-play-note = Une course ou une grille commune, au projecteur et sur leurs téléphones.
