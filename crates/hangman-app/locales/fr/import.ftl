### Model-written from locales/en, whose comments explain the messages.

import-option = « { $name } »
import-option-column = colonne des mots
import-option-clue-column = colonne des indices
import-option-entries = entrées
import-option-no-header = pas d’en-tête
import-option-encoding = encodage
import-option-sheet = feuille
import-option-separator = séparateur
import-tab = une tabulation
import-pipe = une barre verticale
import-semicolon = un point-virgule
import-dash = un tiret
import-equals = un signe égal
import-colon = un deux-points
import-comma = une virgule
import-spaces = des espaces
import-part-tables = les tableaux
import-part-text = le texte

import-found = Détecté : { $list }.
import-found-hidden-cells = sans les lignes et colonnes masquées
import-found-and = { $list }, { $next }
import-found-encoding = texte encodé en { $encoding }
import-found-format =
    { $format ->
        [xlsx] classeur Excel
        [ods] classeur OpenDocument
        [docx] document Word
        [anki] paquet Anki
        [kvtml] kvtml
        [json] JSON
       *[markdown] Markdown
    }
import-found-sheet = feuille { $name }
import-found-words-between-spaces = mots séparés par des espaces
import-found-two-lines = deux lignes par entrée
import-found-seams = un mot et son indice par ligne
import-found-numbered-line = une ligne d’entrées numérotées
import-found-one-word-a-line = un mot par ligne
import-found-separator = colonnes séparées par { $separator }
import-found-one-line = une ligne d’entrées séparées par { $separator }
import-found-header = en-tête à la ligne { $line }
import-found-word-column = mots dans la colonne { $column }
import-found-clue-column = indices dans la colonne { $column }
import-found-category-column = catégories dans la colonne { $column }
import-found-language =
    { $source ->
        [header] en { $language } d’après l’en-tête
        [locale] en { $language } d’après le fichier
        [words] en { $language } d’après les mots
        [default] à jouer avec l’alphabet { $language }
       *[chosen] en { $language }
    }
import-found-shortened =
    précision, variante ou autre forme retirée pour { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }

import-skipped-title = ignorée, car c’est un titre ; l’option { $option } la conserve
import-skipped-heading = ignorée, car c’est un intertitre ; l’option { $option } la conserve
import-skipped-heading-before-words = ignorée en partie, car { $heading } est un intertitre
import-skipped-instruction = ignorée, car c’est une consigne ; l’option { $option } la conserve
import-skipped-header = ignorée, car elle répète l’en-tête
import-skipped-comment = ignorée, car c’est un intertitre ou un commentaire
import-skipped-empty-column = ignorée, car la colonne { $column } est vide
import-skipped-no-word = ignorée, car l’entrée n’a pas de mot
import-skipped-unplayable = ignorée, car le mot { $cell } n’est pas jouable : { $reason }
import-skipped-duplicate = ignorée, car le même mot figure à la ligne { $line }

import-clue-cut =
    { $most ->
        [one] l’indice a été coupé à { $most } caractère
       *[other] l’indice a été coupé à { $most } caractères
    }
import-clue-changed = l’indice a été modifié : { $reason }
import-clue-masked = l’indice contenait la réponse, qui a été remplacée par ___
import-guessed-encoding = texte lu en { $encoding } ; si les accents s’affichent mal, réglez l’option { $option } ou enregistrez en UTF-8
import-guessed-header = lue comme un en-tête ; l’option { $option } en fait un mot à jouer
import-guessed-grid = chaque cellule est lue comme un mot ; avec { $option } 2, la deuxième devient un indice
import-guessed-word-column = les mots sont lus dans la colonne { $column } ; les options { $column-option }, { $clue-option } et { $entries-option } permettent un autre choix
import-guessed-ids = la colonne { $column } est ignorée, car elle contient des numéros ou des identifiants ; l’option { $column-option } ou { $clue-option } permet de l’utiliser
import-guessed-no-title = lue comme un mot sans indice ; si c’est un titre, terminez-le par un deux-points
import-guessed-comma-in-phrase = la virgule est lue comme faisant partie d’une expression, car peu de lignes en ont une ; avec { $option } 2, elle sert de séparateur
import-guessed-clue = ce qui suit { $separator } est lu comme un indice ; avec { $option } lines, les lignes restent entières
import-guessed-two-words = lue comme deux mots ; avec { $option } 2, le second devient un indice
import-guessed-heading-and-words = lue comme un intertitre suivi de ses mots ; avec { $option } 2, elle donne un mot et son indice
import-open-quote = un guillemet ouvert ici englobe les lignes suivantes ; si ce sont des entrées, supprimez-le
import-guessed-pairs = deux lignes sont lues comme un mot et son indice ; avec { $option } lines (lignes entières), chaque ligne devient une entrée
import-guessed-seams = chaque ligne est lue comme un mot et son indice, bien que rien ne les sépare ; avec { $option } lines, les lignes restent entières
import-guessed-phrases = chaque ligne est lue comme une seule expression ; avec { $option } words (mots entre espaces), chaque mot devient une entrée
import-guessed-hyphenated-words = chaque ligne est lue comme un mot à trait d’union ; avec { $option } -, ce trait sépare le mot de son indice
import-guessed-no-headings = chaque ligne est lue comme un mot et son indice ; s’il s’agit d’un intertitre suivi de ses mots, { $option } cells (toutes les cellules) permet de les jouer
import-guessed-no-word-bank = les indices sont lus dans la deuxième colonne ; si elle contient d’autres mots, { $option } cells (toutes les cellules) permet de les jouer aussi
import-guessed-separator = les mots sont séparés des indices par { $taken }, mais pourraient aussi l’être par { $other } ; l’option { $option } permet de choisir
import-runs-across = les entrées semblent disposées en largeur, mais chaque ligne est lue comme une seule entrée ; collez-les en les transposant
import-joined-to-clue = lue comme la suite de l’indice précédent ; si c’est une entrée, faites-la précéder d’une ligne vide
import-other-sheet = la feuille { $name } n’est pas jouée ; { $option } { $number } permet de la choisir
import-other-tables = les tableaux ne sont pas joués ; { $option } { $number } permet de les choisir à la place du texte
import-other-text = le texte autour des tableaux n’est pas joué ; { $option } { $number } permet de le choisir à leur place
import-most-rows-lost =
    { $kept ->
        [one] { $kept } ligne seulement sur { $rows } donne
       *[other] { $kept } lignes seulement sur { $rows } donnent
    } un mot ; si les mots sont dans une autre colonne, réglez l’option { $option }
import-and-others =
    { $count ->
        [one] { $first } (et { $count } autre cas semblable, ligne { $lines })
       *[other] { $first } (et { $count } autres cas semblables, lignes { $lines })
    }

import-empty = elle est vide
import-no-entry = elle ne contient aucun mot jouable (la ligne { $line } a été { $reason })
import-misread = lue en { $encoding }, elle ne contient aucun mot jouable ; si elle a été enregistrée dans un autre encodage, réglez l’option { $option }
import-binary = c’est un fichier binaire, pas une liste de mots ; si c’est du texte en UTF-16 ou dans un autre encodage, réglez l’option { $option }
import-not-a-list =
    c’est { $kind ->
        [pdf] un document PDF
        [rich-text] un document en texte enrichi
        [old-office] un fichier Office ancien ou protégé par un mot de passe
        [picture] une image
        [compressed] un fichier compressé
        [markup] une page web ou du XML autre que kvtml
       *[archive] un document ou une archive
    }, pas une liste de mots ; enregistrez les mots au format texte, CSV, xlsx, ods ou docx
import-split-by-spaces = ses lignes sont trop longues pour être jouées ; avec { $option } words (mots entre espaces), chaque mot devient une entrée
import-broken = le fichier est endommagé ou n’a été copié qu’en partie ; ouvrez-le dans le logiciel qui l’a créé et enregistrez-le de nouveau
import-damaged = le fichier est endommagé à la ligne { $line } ; ouvrez-le dans le logiciel qui l’a créé et enregistrez-le de nouveau
import-cut-off = le fichier est endommagé, il s’arrête trop tôt à la ligne { $line }
import-no-column = elle n’a pas de colonne { $column }
import-no-sheet = sa feuille { $sheet } est vide ou n’existe pas
import-too-large = elle dépasse { $mebibytes } Mio
import-too-many = elle compte plus de { $most } entrées
import-too-many-cells = elle compte trop de cellules ; copiez les mots dans un fichier à part
import-too-many-sheets = elle compte plus de { $most } feuilles ; copiez les mots dans un fichier à part

import-encoding =
    { $script ->
        [unicode] Unicode
        [western] Europe de l’Ouest
        [mac] Europe de l’Ouest, Mac
        [dos] Europe de l’Ouest, MS-DOS
        [central] Europe centrale
        [cyrillic] Cyrillique
        [greek] Grec
        [turkish] Turc
        [hebrew] Hébreu
        [arabic] Arabe
        [baltic] Balte
        [vietnamese] Vietnamien
        [thai] Thaï
        [japanese] Japonais
        [chinese] Chinois
        [korean] Coréen
       *[other] Autre
    } ({ $name })
import-unknown-language = « { $tag } » n’est pas une langue connue, ce sont donc les mots qui décident ; écrivez un nom comme espagnol, ou un code comme es

import-clue-is-the-word = l’indice s’écrit comme le mot, seul son début est donc affiché
import-truth-value = le classeur a enregistré cette cellule comme vrai ou faux, quel que soit le texte saisi ; si c’est un mot, faites-le précéder d’une apostrophe
import-many-without-clue = l’indice manque pour { $bare } des { $words } mots ; si leurs indices sont dans une autre colonne, réglez l’option { $option }
import-foreign-letters = les mots contiennent des lettres qui n’existent pas en { $language } ; réglez l’option { $option } sur leur langue
import-skipped-occlusion = ignorée, car une note d’occlusion d’image n’a pas de mot à jouer
import-gift = c’est un test au format GIFT de Moodle, pas une liste de mots ; placez ses mots dans un tableau
import-ignore = ignorer
import-column-holds = La colonne { $number } contient
import-which-reading = Cette liste peut être lue de deux façons. Laquelle est la bonne ?
import-take-reading = Celle-ci
import-read-as = Lue comme avec { $flags } :
import-could-be = Elle pourrait aussi être lue comme avec { $flags } :
import-which-language = Dans quelle langue sont ces mots ? La liste ne permet pas d’en être sûr.
import-page-menus = { $doubt } ; le menu au-dessus de chaque colonne indique ce qu’elle contient
import-page-without-clue = { $bare } mots sur { $words } n’ont pas d’indice
import-page-rows-lost = seules { $kept } lignes sur { $rows } donnent un mot
import-page-word-column = la colonne { $column } est lue comme celle des mots
import-page-ids = la colonne { $column } est ignorée, car ce sont des nombres ou des identifiants
import-page-grid = chaque cellule est lue comme un mot
import-page-unsplit = lu sans indices ; { $option } { $separator } sépare chaque mot de son indice
export-begin-again-note = Cela efface les résultats obtenus jusqu’ici.
