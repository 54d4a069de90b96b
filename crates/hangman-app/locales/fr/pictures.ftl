### Model-written from locales/en, whose comments explain the messages.

picture-description =
    { $drawn ->
        [one] Image : { $theme }, { $drawn } élément sur { $parts }. Dernier ajout : { $newest }.
       *[other] Image : { $theme }, { $drawn } éléments sur { $parts }. Dernier ajout : { $newest }.
    }

picture-gallows = potence
picture-gallows-part =
    { $part ->
       *[0] une butte d’herbe
        [1] le poteau
        [2] la poutre
        [3] le renfort
        [4] la corde
        [5] la tête
        [6] le corps
        [7] le bras gauche
        [8] le bras droit
        [9] la jambe gauche
        [10] la jambe droite
    }
picture-gallows-won = le bonhomme est libre et saute de joie à côté de la potence
picture-night-won = la corde pend, vide, aux premières lueurs du jour

picture-scene = Image : { $scene }.

picture-balloons = ballons
picture-balloons-stage =
    { $stage ->
       *[0] dix ballons portent le chat
        [1] neuf ballons portent le chat
        [2] huit ballons portent le chat
        [3] sept ballons portent le chat
        [4] six ballons portent le chat
        [5] cinq ballons portent le chat, qui ne sourit plus
        [6] quatre ballons portent le chat inquiet
        [7] trois ballons portent le chat inquiet, au ras des collines
        [8] deux ballons portent le chat, qui ouvre de grands yeux
        [9] un dernier ballon porte le chat, qui ose à peine regarder
        [10] il n’y a plus de ballons, et le chat, tout penaud, a atterri dans une flaque
    }
picture-balloons-won = le chat, ravi, vole très haut avec un gros bouquet de ballons

picture-snowman = bonhomme de neige
picture-snowman-stage =
    { $stage ->
       *[0] le bonhomme de neige sourit sous les flocons
        [1] le bonhomme de neige sourit sous un nuage, mais il ne neige pas
        [2] le bonhomme de neige sourit, et le soleil brille
        [3] le bonhomme de neige sourit, mais le sapin a perdu sa neige
        [4] le bonhomme de neige est entier et sourit, mais les tas de neige ont disparu
        [5] le bonhomme de neige commence à fondre, et un de ses bras est tombé
        [6] le bonhomme de neige s’affaisse, et ses deux bras sont tombés
        [7] le bonhomme de neige a fondu jusqu’à la taille, et on voit l’herbe
        [8] le bonhomme de neige n’est plus qu’une tête sur un tas, et son écharpe a glissé
        [9] il ne reste que la tête du bonhomme de neige, et son nez est tombé
        [10] le bonhomme de neige n’est plus qu’une flaque, avec un chapeau et une carotte
    }
picture-snowman-won = il neige, et le bonhomme de neige, ravi, lève les bras
