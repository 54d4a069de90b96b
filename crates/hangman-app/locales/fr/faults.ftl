### Model-written from locales/en, whose comments explain the messages.

fault-word-no-letter = il ne contient aucune lettre
fault-too-long =
    { $most ->
        [one] il dépasse { $most } caractère
       *[other] il dépasse { $most } caractères
    }
fault-word-character = il contient le caractère { $character }, qui n’est pas autorisé
fault-clue-empty = il est vide
fault-clue-character = il contient le caractère de contrôle { $character }
fault-lives = une partie compte de { $least } à { $most } vies
fault-name-length =
    { $most ->
        [one] un nom doit avoir de 1 à { $most } caractère
       *[other] un nom doit avoir de 1 à { $most } caractères
    }
fault-name-dots = un nom ne peut pas être fait uniquement de points
fault-name-slash = un nom ne peut pas contenir de barre oblique
fault-name-invisible = un nom ne peut pas contenir le caractère invisible { $character }

fault-guess-empty = il faut proposer une lettre ou un mot
fault-guess-not-a-letter = { $character } n’est pas une lettre
fault-guess-not-one-letter = il faut proposer une seule lettre à la fois
fault-guess-not-a-word = ce mot ne peut pas être la réponse : { $reason }
fault-guess-other-script = { $letter } vient d’un autre alphabet, donc cet essai ne coûte rien
fault-guess-other-length =
    { $letters ->
        [one] la réponse a { $letters } lettre, donc cet essai ne coûte rien
       *[other] la réponse a { $letters } lettres, donc cet essai ne coûte rien
    }
fault-already-guessed = on a déjà essayé { $guess }
fault-too-many-words = cette partie n’accepte plus de mots entiers ; propose une lettre
fault-hint-would-lose = pas de joker quand il ne reste qu’une vie
fault-hint-would-win = pas de joker pour la dernière lettre
fault-game-over = la partie est terminée

fault-room-host-only = il faut être l’hôte pour faire cela
fault-room-player-only = seuls les joueurs peuvent faire cela
fault-room-not-your-turn = ce n’est pas ton tour
fault-room-not-started = le premier mot n’a pas encore été donné
fault-room-stale-round = la salle est passée à un autre mot
fault-room-word-unfinished = termine d’abord ce mot
fault-room-no-more-words = c’était le dernier mot
fault-room-closed = la salle est fermée
fault-room-locked = l’hôte a verrouillé cette salle
fault-room-full = cette salle est pleine
fault-room-no-turns = on ne joue à tour de rôle qu’en mode « Ensemble »
fault-room-no-hints = il n’y a pas de jokers dans cette salle
fault-room-time-is-up = le temps est écoulé
fault-room-word-is-over = ce mot est terminé ; attends le suivant
fault-room-own-word = c’est toi qui as choisi ce mot, tu ne peux donc pas le deviner
fault-room-has-left = tu as quitté cette salle ; reviens d’abord
fault-room-no-word-wanted = la salle n’attend pas de mot
fault-room-too-few-players = il faut être au moins deux pour un jeu entre amis
fault-room-no-team = cette équipe n’existe pas dans la salle
fault-room-teams-are-fixed = les équipes ne peuvent plus changer une fois le jeu commencé

fault-board-pattern = ce texte n’est pas une grille : { $reason }
fault-board-missed = parmi les lettres fausses, { $reason }
fault-board-contradiction = { $letter } est dans la grille, ce n’est donc pas une lettre fausse
