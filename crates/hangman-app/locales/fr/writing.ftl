### Model-written from locales/en, whose comments explain the messages.

writing-title = Écriture
writing-start = Écris le mot.
writing-start-heard = Écoute, puis écris le mot.
writing-start-looked = Maintenant, écris-le.
writing-begins-with = Il commence par { $letter }.
writing-field = Ta réponse
writing-check = Vérifier
writing-right = Oui, c’est ça !
writing-right-but = C’est ça ! Juste un détail : { $slip }
writing-nearly = Presque : { $slip }
writing-wrong = Pas tout à fait. C’est « { $answer } ».
writing-wrong-for-now = Pas tout à fait. Tu verras le mot dans un instant.
writing-slip-accent = { $answer } prend un accent.
writing-slip-no-accent = { $answer } ne prend pas d’accent.
writing-slip-article = regarde l’article dans « { $answer } ».
writing-slip-no-article = ici, « { $answer } » s’écrit sans article.
writing-slip-capital = regarde les majuscules dans { $answer }.
writing-slip-sign = regarde les apostrophes, les traits d’union et les espaces dans « { $answer } ».
writing-you-wrote = Tu as écrit
writing-it-is = On écrit
writing-correct-it = Écris-le correctement pour continuer
writing-correct-again = Regarde encore, et recopie-le exactement.
writing-keys = Lettres
writing-shift = Majuscule
writing-backspace = Effacer
writing-space = Espace
writing-option = Orthographe : écrire chaque mot
writing-option-note = Un seul essai, sans cases à compter. Dans Hangman, taper « jadrin » fait trouver « jardin »
writing-reverse = Dans l’autre sens : l’indice est la réponse

hearing-cannot = Je n’entends pas
hearing-no-voice = Cet appareil ne peut pas dire le mot.
look-lead = Regarde-le bien. Puis cache-le et écris-le.
look-cover = Cacher le mot
look-again = Revoir le mot
meet-lead = Un nouveau mot
meet-play = Jouer avec ce mot
meet-known = Je le connais

sitting-progress = { $done } sur { $words }
sitting-leave = Faire une pause
sitting-done = Bravo !
sitting-more =
    { $count ->
        [one] Il reste { $count } mot aujourd’hui.
       *[other] Il reste { $count } mots aujourd’hui.
    }
sitting-go-on = Continuer
sitting-undo = C’était une faute de frappe
sitting-aside = Mettre ce mot de côté
sitting-waits = Ce mot attendra demain.
sitting-unsent =
    { $count ->
        [one] { $count } réponse attend d’être envoyée.
       *[other] { $count } réponses attendent d’être envoyées.
    }
sitting-not-kept = Ce navigateur ne peut pas garder tes réponses. Reste sur cette page jusqu’à leur envoi.
sitting-written = écrit
sitting-learn = Apprendre ces mots
sitting-just-write = Je les connais : juste les écrire
sitting-written-of = Tu en as bien écrit { $right } sur { $words } du premier coup.
verdict-copied = Demain, tu l’écriras sans regarder.
verdict-write-next = Dans un instant, tu vas l’écrire.

practice-settings = Entraînement et correction
practice-new-a-day = Nouveaux mots par jour
practice-forgive = Petites erreurs tolérées
practice-slip-accent = Accents
practice-slip-article = Articles
practice-slip-capital = Majuscules
practice-slip-sign = Apostrophes, traits d’union et espaces
practice-clue-language = Langue des indices
practice-voice = Mots dits par la voix de l’appareil
practice-voice-without-clue = ceux qui n’ont pas d’indice
practice-voice-always = tous
practice-voice-never = aucun
practice-search = Chercher
practice-search-label = Chercher un mot ou un indice
practice-found =
    { $count ->
        [0] Aucun mot ne correspond.
        [one] { $count } mot correspond.
       *[other] { $count } mots correspondent.
    }
practice-aside-heading = Mis de côté
practice-put-back = Remettre { $word }
practice-more-columns = Phrases et autres réponses
practice-also-example = séparées par ;
practice-our-sentences =
    { $count ->
        [one] Ajouter notre phrase à { $count } mot
       *[other] Ajouter nos phrases à { $count } mots
    }
export-also = aussi
export-sentence = exemple
class-keyboard = Écrire avec notre clavier
class-keyboard-note = Pour les tablettes, dont le clavier corrige et suggère des mots

record-title = Enregistrer les mots
record-lead = Appuyez sur Espace ou sur le bouton, dites le mot, puis appuyez de nouveau. Le mot est gardé et le suivant commence. Votre voix remplace celle de l’appareil.
record-start = Commencer
record-next = Garder et continuer
record-stop = Arrêter
record-listening = Dites le mot…
record-play = Écouter { $word }
record-redo = Enregistrer { $word }
record-delete = Retirer l’enregistrement de { $word }
record-file = Ou choisir un fichier audio pour ce mot
record-count = Mots enregistrés : { $done } sur { $words }
record-saving = sauvegarde…
record-unsaved = non sauvegardé
record-silent = Aucun son n’a été capté. Redites le mot, un peu plus près du micro.
record-no-sound = Ce fichier n’est pas un son que ce navigateur sait lire. L’ancien enregistrement est conservé.
record-needs-scripts = Pour enregistrer, il faut un navigateur avec JavaScript.
record-needs-https = Un navigateur n’autorise le micro qu’en HTTPS, ou sur l’ordinateur qui exécute le programme. Vous pouvez toujours choisir des fichiers audio.
record-no-microphone = Aucun micro n’a été trouvé. Branchez-en un, ou choisissez des fichiers audio.
record-not-allowed = Le navigateur n’a pas le droit d’utiliser le micro. Autorisez-le à côté de la barre d’adresse, puis réessayez.

paper-cover = Regarde, cache, écris, vérifie
paper-cover-instruction = Regarde le mot et dis-le. Cache-le et écris-le. Puis vérifie.
paper-look = Regarde
paper-write = Écris
paper-test = Fiche de dictée
paper-test-note = Le texte à dicter figure sur une page à part.
paper-script = Texte à dicter : { $title }
paper-script-note = Lisez le numéro, le mot, sa phrase, puis de nouveau le mot.

spelling-title = Listes d’orthographe
spelling-lead = En anglais, de 5 à 11 ans. Chaque liste porte sur une seule règle, et chaque mot a une phrase écrite par un modèle d’IA.
spelling-level = Niveau { $level }, de { $youngest } à { $oldest } ans
spelling-british = Orthographe britannique
spelling-american = Orthographe américaine
spelling-is-english = les listes d’orthographe sont en en-GB et en-US

writing-wants-word = écris le mot en entier
writing-has-no-hints = il n’y a pas de joker pour un mot à écrire
writing-has-no-look = on ne peut pas regarder le mot maintenant
writing-is-not-in-order = un mot est soit écrit en entier, soit épelé dans l’ordre
direction-needs-list = seule une liste peut se jouer dans l’autre sens
swap-loses-sounds = les enregistrements correspondent aux mots actuels, une inversion les effacerait donc ; entraînez-vous plutôt dans l’autre sens
sound-is-none = ce n’est pas un son au format WAV
sound-too-long = un enregistrement dure { $seconds } secondes au plus
sound-too-many = vos enregistrements occupent déjà les { $most } Mo permis ; retirez-en d’abord quelques-uns
practice-too-many-new = il y a au plus { $most } nouveaux mots par jour
practice-too-many-answers = envoyez au plus { $most } réponses à la fois
practice-not-an-answer = une réponse a un id de 100 octets au plus, et un seul des champs "written", "moves" et "aside"
sound-too-many-for-file = un fichier contient au plus { $most } Mo d’enregistrements ; faites une copie de la liste avec moins de mots
