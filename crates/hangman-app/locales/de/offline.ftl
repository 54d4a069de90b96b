### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Dieses Spiel braucht einen Browser mit JavaScript. Wenn du das in einer Vorschau liest, öffne die Datei im Browser.
offline-not-saved = Dein Spielstand konnte nicht gespeichert werden. Lass diese Seite offen, bis du fertig bist.
offline-no-platform = Dein Ergebnis kommt nicht bei der Lernplattform deiner Schule an. Öffne das Spiel dort in deinem Kurs oder zeig am Ende deiner Lehrerin oder deinem Lehrer die Übersicht.
offline-place = Wort { $place } von { $words }
offline-again = Noch einmal: Dieses Wort hat vorhin nicht geklappt
offline-second-try = Zweiter Versuch
offline-no-key = für { $letter } gibt es keine Taste, deshalb kostet das nichts
offline-solved = Du hast { $solved } von { $words } beim ersten Versuch gelöst.

offline-title = Offline
offline-lead = Der Server ist nicht erreichbar. Was auf diesem Gerät ist, funktioniert weiter.
offline-play = Offline spielen
offline-game = Offline · zählt nicht für die Rangliste
offline-waiting = Antworten, die noch gesendet werden müssen:
offline-would-be-lost = Einige deiner Antworten konnten noch nicht gesendet werden. Wenn du jetzt gehst, sind sie verloren. Trotzdem gehen?

take-home-title = Für zu Hause
take-home-note = Eine Datei mit diesen Wörtern und ihren Aufnahmen, für jedes Gerät und jeden Webspace. Sie braucht keinen Server und enthält keine Namen. Jedes Kind bekommt einen Code zum Zurückschicken.
take-home-save = Datei speichern
markbook-at-home = zu Hause
hand-in-title = Codes abgeben
hand-in-own = Einen Code von zu Hause abgeben
hand-in-paste = Codes
hand-in-paste-note = Einen beliebigen Text einfügen, der sie enthält. Doppeltes Abgeben schadet nicht
hand-in-submit = Abgeben
hand-in-taken = Abgegeben: { $names }.
hand-in-known = Nichts Neues. Schon abgegeben: { $names }.
hand-in-who = Wer ist „{ $name }“?
hand-in-not-yours = Dieser Code ist von „{ $name }“. Gib ihn deiner Lehrerin oder deinem Lehrer.
hand-in-damaged = Der Code, der mit { $start } beginnt, ist beschädigt. Bitte noch einmal danach fragen.
hand-in-damaged-of = Der Code von „{ $name }“, der mit { $start } beginnt, ist beschädigt. Bitte noch einmal danach fragen.
hand-in-foreign = Der Code von „{ $name }“ gehört zu einer anderen Klasse oder zu einer gelöschten Aufgabe.
hand-in-fault-none = dieser Text enthält keinen Code; ein Code beginnt mit HM1U
hand-in-name-note = So, wie dich deine Lehrerin oder dein Lehrer nennt
hand-in-stop = Aufhören und meinen Code holen
hand-in-your-code = Dein Code
hand-in-send-it = Schick oder zeig ihn deiner Lehrerin oder deinem Lehrer. Im neuesten Code steckt deine ganze Arbeit.
