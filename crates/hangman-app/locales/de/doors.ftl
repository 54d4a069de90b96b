### Model-written from locales/en, whose comments explain the messages.

door-play = Spielen
door-learn = Lernen
door-teach = Lehren
site-keyboard-order = Tasten wie auf der Tastatur

home-code = Code von Raum oder Karte
home-back-to-room = Zurück zum Raum { $code }
home-discard = Verwerfen
friends-title = Mit Freunden
friends-note = Eine Party an euren Handys oder ein Rätsel per Link.
friends-yours = Deine Partys und Rätsel
play-guest-note = Der Link aus einer Erinnerung hat nur dieses Spiel geöffnet. Um als dieselbe Person weiterzuspielen, öffne deinen privaten Link in diesem Browser.
play-as-guest = Als andere Person noch einmal spielen
run-page-over = Die Partie ist vorbei
board-no-lives = Es sind keine Leben mehr übrig.
stats-page-practice-html = Hier zählen Spiele. Deine Übungen werden unter <a href="/learn">Lernen</a> gezählt.
preview-list = Eine Wortliste zum Spielen und Lernen
mail-page-several = Mehrere Personen haben diese Adresse angegeben. Bestätige sie nur für dich selbst.
mail-page-confirm-for = Für { $name } bestätigen

learn-heading = Lerne Wörter deiner Wahl
learn-lead = Lerne ein Wort kennen, spiel damit und schreib es. Es kommt wieder, wenn es Zeit zum Wiederholen ist.
learn-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }

garden-title = Dein Garten
garden-empty = Mit jedem Wort, das du lernst, wächst dein Garten.
garden-words =
    { $count ->
        [one] { $count } Wort gelernt
       *[other] { $count } Wörter gelernt
    }

teach-first-class = Ihre erste Klasse
teach-step-names = Fügen Sie die Vornamen der Kinder ein.
teach-step-cards = Drucken Sie die Karten. Niemand muss sich registrieren.
teach-step-week = Fügen Sie die Wörter der Woche ein. Übungen, der Test am Freitag und das Notenbuch folgen von selbst.
teach-nothing-set = Es ist keine Aufgabe gestellt.
teach-markbook-html = Notenbuch<span class="unseen">: { $class }</span>
teach-play-note = Wettraten oder ein gemeinsames Spielfeld, am Beamer und auf den Handys der Kinder.
