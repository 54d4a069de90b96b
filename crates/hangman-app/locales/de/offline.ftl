### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Dieses Spiel braucht einen Browser mit JavaScript. Wenn du das in einer Vorschau liest, öffne die Datei im Browser.
offline-not-saved = Dein Spielstand konnte nicht gespeichert werden. Lass diese Seite offen, bis du fertig bist.
offline-place = Wort { $place } von { $words }
offline-again = Noch einmal: Dieses Wort hat vorhin nicht geklappt
offline-second-try = Zweiter Versuch
offline-hide = Zudecken
offline-no-key = für { $letter } gibt es keine Taste, deshalb kostet das nichts
offline-solved = Du hast { $solved } von { $words } beim ersten Versuch gelöst.
