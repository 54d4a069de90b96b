### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Dieses Spiel braucht einen Browser mit JavaScript. Wenn du das in einer Vorschau liest, öffne die Datei im Browser.
offline-not-saved = Dein Spielstand konnte nicht gespeichert werden. Lass diese Seite offen, bis du fertig bist.
offline-no-platform = Dein Ergebnis kommt nicht bei der Lernplattform deiner Schule an. Öffne das Spiel dort in deinem Kurs oder zeig am Ende deiner Lehrerin oder deinem Lehrer die Übersicht.
offline-place = Wort { $place } von { $words }
offline-again = Noch einmal: Dieses Wort hat vorhin nicht geklappt
offline-second-try = Zweiter Versuch
offline-no-key = für { $letter } gibt es keine Taste, deshalb kostet das nichts
offline-solved = Du hast { $solved } von { $words } beim ersten Versuch gelöst.
