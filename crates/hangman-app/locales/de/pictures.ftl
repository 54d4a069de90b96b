### Model-written from locales/en, whose comments explain the messages.

picture-description =
    { $parts ->
        [one] Bild: { $theme }, { $drawn } von { $parts } Teil. Neu dabei: { $newest }.
       *[other] Bild: { $theme }, { $drawn } von { $parts } Teilen. Neu dabei: { $newest }.
    }

picture-gallows = Galgen
picture-gallows-part =
    { $part ->
       *[0] ein Grashügel
        [1] der Pfosten
        [2] der Balken
        [3] die Stütze
        [4] das Seil
        [5] der Kopf
        [6] der Körper
        [7] der linke Arm
        [8] der rechte Arm
        [9] das linke Bein
        [10] das rechte Bein
    }
picture-gallows-won = Das Männchen ist frei und jubelt neben dem Galgen
picture-night-won = Das Seil hängt leer im Morgengrauen

picture-scene = Bild: { $scene }.

picture-balloons = Luftballons
picture-balloons-stage =
    { $stage ->
       *[0] Zehn Luftballons tragen die Katze
        [1] Neun Luftballons tragen die Katze
        [2] Acht Luftballons tragen die Katze
        [3] Sieben Luftballons tragen die Katze
        [4] Sechs Luftballons tragen die Katze
        [5] Fünf Luftballons tragen die Katze, die nicht mehr lächelt
        [6] Vier Luftballons tragen die besorgte Katze
        [7] Drei Luftballons tragen die besorgte Katze knapp über die Hügel
        [8] Zwei Luftballons tragen die Katze, die große Augen macht
        [9] Ein letzter Luftballon trägt die Katze, die kaum noch hinsehen mag
        [10] Alle Luftballons sind weg, und die traurige Katze ist in eine Pfütze geplumpst
    }
picture-balloons-won = Die Katze strahlt und fliegt mit ganz vielen Luftballons hoch hinaus

picture-snowman = Schneemann
picture-snowman-stage =
    { $stage ->
       *[0] Der Schneemann lächelt, und es schneit
        [1] Der Schneemann lächelt unter einer Wolke, aber es schneit nicht
        [2] Der Schneemann lächelt, und die Sonne scheint
        [3] Der Schneemann lächelt, aber auf der Tanne liegt kein Schnee mehr
        [4] Der Schneemann ist noch ganz und lächelt, aber die Schneehaufen sind weg
        [5] Der Schneemann tropft, und ein Arm ist abgefallen
        [6] Der Schneemann sackt zusammen, und beide Arme sind abgefallen
        [7] Der Schneemann ist bis zum Bauch geschmolzen, und das Gras schaut hervor
        [8] Der Schneemann ist nur noch ein Kopf auf einem Haufen, und sein Schal ist heruntergerutscht
        [9] Vom Schneemann ist nur der Kopf übrig, und seine Nase ist abgefallen
        [10] Der Schneemann ist eine Pfütze mit Hut und Karotte
    }
picture-snowman-won = Es schneit, und der Schneemann reißt strahlend die Arme hoch
