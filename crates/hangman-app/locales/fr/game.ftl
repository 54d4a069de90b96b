### Model-written from locales/en, whose comments explain the messages.

game-title-quick = Partie rapide
game-title-evil = Partie diabolique
game-title-daily = Mot du jour, { $date }
game-easy = facile
game-normal = normal
game-hard = difficile

game-lives =
    { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    }
game-lives-left =
    { $lives ->
        [one] Il reste { $lives } vie.
       *[other] Il reste { $lives } vies.
    }
game-board-said = { $word }. { $lives }
game-letters =
    { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }
game-phrase-letters =
    { $letters ->
        [one] { $letters } lettre ({ $lengths })
       *[other] { $letters } lettres ({ $lengths })
    }
game-spoken-blank = case vide
game-spoken-space = espace
game-spoken-partly = case incomplète avec { $letters }
game-clue-comes =
    { $misses ->
        [one] L’indice arrive à ta prochaine erreur.
       *[other] Encore { $misses } erreurs, et l’indice arrive.
    }
game-clue-at-the-end = L’indice ne s’affiche qu’à la fin.
game-clue-costs = Un joker le donne tout de suite, contre une vie.
game-clue-is-free = Un joker le donne tout de suite, gratuitement.

game-hit =
    { $times ->
        [1] Oui, il y a un { $guess }.
        [2] Oui, il y a deux { $guess }.
       *[other] Oui, il y a { $times } fois la lettre { $guess }.
    }
game-miss = Non, il n’y a pas de { $guess }.
game-spelling-hit = Oui, la lettre suivante est { $guess }.
game-spelling-miss = Non, la lettre suivante n’est pas { $guess }.
game-spelling-start = Écris le mot, de la première à la dernière lettre.
game-title-spelling = Orthographe
game-hint = Le joker te donne la lettre { $letter }.
game-clue-bought = Voici l’indice.
game-wrong-word = Non, ce n’est pas { $guess }.
game-right-word = Oui, c’est ça.
game-won =
    { $lives ->
        [one] Gagné ! Il te reste { $lives } vie.
       *[other] Gagné ! Il te reste { $lives } vies.
    }
game-won-with-answer =
    { $lives ->
        [one] Gagné ! Il te reste { $lives } vie. La réponse était « { $answer } ».
       *[other] Gagné ! Il te reste { $lives } vies. La réponse était « { $answer } ».
    }
game-lost = Tu as perdu.
game-lost-with-answer = Tu as perdu. La réponse était « { $answer } ».
game-share-won =
    { $lives ->
        [one] Hangman { $date } : gagné avec { $lives } vie restante
       *[other] Hangman { $date } : gagné avec { $lives } vies restantes
    }
game-share-lost = Hangman { $date } : perdu
game-share-with-clue = Avec l’indice
game-share-without-clue = Sans l’indice
game-time-left = Prochain mot dans { $hours } h { $minutes } min.
game-waiting = { $title } : { $board }
game-waiting-story = L’histoire, manche { $round }
game-waiting-run = Pendu classique, manche { $round }
game-result-solved = trouvé
game-result-lost = perdu
game-result-unfinished = inachevé

game-round =
    Manche { $number } : { $hits ->
        [one] { $hits } bon essai
       *[other] { $hits } bons essais
    }, { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }, { $lives ->
        [one] { $lives } vie restante
       *[other] { $lives } vies restantes
    }, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
game-total =
    { $points ->
        [one] Total : { $points } point.
       *[other] Total : { $points } points.
    }
game-total-halved =
    { $points ->
        [one] Total, divisé par deux après la défaite : { $points } point.
       *[other] Total, divisé par deux après la défaite : { $points } points.
    }

game-percent = { $number } %
number-thousands = { $high } { $low }
game-review-guess = Essai
game-review-result = Résultat
game-review-candidates = Mots possibles
game-review-chance = Proba.
game-review-best = Choix de l’ordi
game-review-hit = juste
game-review-miss = faux
game-review-hint = joker
game-review-from-clue = juste, avec l’indice
game-review-best-move = Ton meilleur coup : { $guess }. C’était juste pour { $chance } des mots encore possibles.
game-review-best-from-clue = Ton meilleur coup : { $guess }, que tu as trouvé grâce à l’indice.
game-review-no-hit = Aucun de tes essais n’était juste.
game-review-worst-move = Ton moins bon coup : { $guess }. C’était juste pour { $chance } des mots alors possibles, contre { $best-chance } avec { $best }.
game-review-unlucky = Même ton moins bon coup, { $guess }, valait le choix de l’ordinateur : tu n’as pas eu de chance.
game-review-no-miss = Tu n’as fait aucune erreur.
game-review-explanation = L’habileté compare tes essais à ceux de l’ordinateur : avaient-ils autant de chances d’être justes ? Un bon essai fait avec l’indice sous les yeux vaut le maximum. Une partie perdue obtient 50 au plus, et une partie sans erreur, 50 au moins. La chance, c’est le nombre de bons essais en plus de ce qu’on pouvait attendre.
game-chart-or-more = { $misses }+
game-chart-lost = perdu

game-topic-guessing = Deviner
game-rule-guessing = Une bonne lettre apparaît partout où elle se trouve. Une lettre fausse ou un mot faux coûte une vie. Les majuscules et les accents ne comptent pas, et un essai répété ne coûte rien.
game-topic-hints = Jokers
game-rule-hints = Un joker dévoile une lettre contre une vie, mais jamais la dernière lettre, ni contre ta dernière vie. En partie rapide et pour le mot du jour, l’indice arrive après trois vies perdues ; avant, le joker donne l’indice.
game-topic-runs = Parcours
game-rule-runs = Jusqu’à trois manches de 7 vies. Une manche rapporte 100 par lettre trouvée et 50 par vie restante, moins 25 par erreur, le tout multiplié par son numéro. Après une victoire, pars avec tes points ou continue : une défaite les divise par deux.
game-topic-daily = Mot du jour
game-rule-daily = Le même mot pour tout le monde, en une seule partie. Gagne le jour même pour prolonger ta série.
game-topic-evil = Mode diabolique
game-rule-evil = Le jeu ne fixe aucun mot et esquive tes essais, sans jamais mentir.
