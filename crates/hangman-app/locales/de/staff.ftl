### Model-written from locales/en, whose comments explain the messages.

command-web-port-in-use = der Port { $port } ist belegt, wahrscheinlich von einem anderen Webserver wie nginx oder Apache. Beenden Sie ihn oder betreiben Sie Hangman dahinter ohne --domain
command-port-forbidden = dieser Benutzer darf Port { $port } nicht öffnen. Starten Sie Hangman mit der systemd-Unit hangman.service oder erlauben Sie es einmalig: sudo setcap cap_net_bind_service=+ep "$(command -v hangman)"
command-first-administrator = Öffnen Sie diesen Link, um Admin des Servers zu werden. Er gilt nur einmal: { $url }
command-no-administrator = Dieser Server hat noch keinen Admin. Einen Link dafür erhalten Sie mit: hangman users invite --admin

staff-invitation-title = Einladung
staff-invited-as-teacher = Sie sind eingeladen, hier zu unterrichten
staff-invited-as-administrator = Sie sind eingeladen, diesen Server zu verwalten
staff-invited-to-class = Sie sind eingeladen, die Klasse { $name } zu unterrichten
staff-invitation-note = Es gibt kein Passwort. Dieser Browser bleibt angemeldet, und Sie bekommen einen privaten Link für Ihre anderen Geräte.
staff-invitation-is-for-another = Diesen Zugang haben Sie schon. Der Link gilt weiterhin für die eine Person, der Sie ihn schicken.
staff-accept = Annehmen
staff-new-invitation = Schicken Sie diesen Link an eine Person. Er gilt einmal, innerhalb von 14 Tagen
staff-nameless = Lehrkraft { $number }
staff-ask-to-be-invited = Auf diesem Server legen eingeladene Lehrkräfte die Klassen an. Bitten Sie den Admin um einen Link. Spielen und eigene Listen führen können Sie trotzdem.
staff-fault-not-invited = nur eingeladene Lehrkräfte können auf diesem Server eine Klasse anlegen; bitten Sie den Admin um einen Link
staff-fault-no-invitation = diese Einladung ist schon benutzt, abgelaufen oder unbekannt; bitten Sie um eine neue
staff-fault-owner-only = das kann nur die Klassenleitung tun
staff-fault-owner-stays = die Klassenleitung bleibt bei der Klasse, bis ein Admin die Klasse einer anderen Lehrkraft übergibt
staff-fault-herself = das eigene Konto können Sie nicht entfernen; das kann ein anderer Admin tun
staff-fault-owns-classes = diese Lehrkraft hat noch Klassen; übergeben Sie diese zuerst einer anderen Lehrkraft

staff-teachers = Lehrkräfte
staff-teachers-note = Weitere Lehrkräfte sehen das Notenbuch, stellen Aufgaben und führen Tests durch. Ihre Aufgaben bleiben erhalten, wenn sie die Klasse verlassen.
staff-owner = Klassenleitung
staff-invite-colleague = Weitere Lehrkraft einladen
staff-leave-class = Diese Klasse verlassen

staff-administration = Verwaltung
staff-administrator = Admin
staff-invite-teacher = Lehrkraft einladen
staff-link-back-in = Link zum Wiederanmelden
staff-new-link-back-in = Schicken Sie diesen Link nur an { $name }. Er gilt für eine Anmeldung, innerhalb eines Tages
staff-remove-note = Die Person behält ihr Konto und ihre Listen und verliert die Klassen, die mit ihr geteilt sind.
staff-remove-confirm = { $name } entfernen
staff-give-class = Dieser Lehrkraft übergeben
staff-teacher-of = Lehrkraft von { $name }
staff-server = Der Server
staff-last-backup = Das letzte Backup wurde am { $date } erstellt.
staff-no-backup = Es wurde noch kein Backup erstellt.
staff-backups-elsewhere = Dieser Server erstellt keine Backups seiner Datenbank. Verwenden Sie bei PostgreSQL pg_dump.
staff-download-backup = Backup herunterladen
staff-backup-note = Es enthält die Daten aller Personen. Bewahren Sie es daher sicher auf.
staff-certificate-ends = Das Zertifikat läuft am { $date } ab.

sessions-title = Angemeldete Geräte
sessions-note = Wird ein Gerät abgemeldet, gilt auch der private Link nicht mehr, den es angezeigt hat.
sessions-unknown = Ein Gerät
sessions-this = dieses Gerät
sessions-ended = Das Gerät ist abgemeldet.

year-title = Ein neues Schuljahr
year-move-up = Klasse versetzen
year-move-up-note = Dieselben Kinder machen unter einem neuen Klassennamen weiter, mit ihren Karten und allem Gelernten. Noch offene Aufgaben enden.
year-copy = Aufgaben des Schuljahres in eine andere Klasse kopieren
year-copy-note = Jede Aufgabe und jeder Test wird neu gestellt, ab der Woche, die Sie wählen. Gruppen behalten ihre Namen.
year-copy-needs-class = Legen Sie zuerst die neue Klasse an.
year-to-class = In die Klasse
year-first-week = Ein Tag in der ersten Woche
year-copy-button = Aufgaben kopieren
year-archive = Klasse archivieren
year-archive-note = Die Karten gelten nicht mehr, und die Geräte werden abgemeldet. Das Notenbuch bleibt, und Sie können die Klasse zurückholen.
year-archived = archiviert
year-archived-classes = Archivierte Klassen
year-bring-back = Klasse zurückholen
year-erase-question = Die Klasse { $name } wurde vor über einem Jahr archiviert. Brauchen Sie die Arbeit der Kinder noch?
year-move-pupil = In eine andere Klasse verschieben
year-move-pupil-note = Die Karte und die ganze Arbeit kommen mit.
year-move-pupil-button = Verschieben
year-pupil-data = Alles herunterladen, was über { $name } gespeichert ist
year-fault-archived = diese Klasse ist archiviert; holen Sie sie zuerst zurück
year-fault-nothing-to-copy = dieser Klasse wurden keine Aufgaben gestellt

moving-title = Auf einen anderen Server umziehen
moving-download = Meine Listen und Klassen herunterladen
moving-download-note = Eine Datei mit Ihren Listen, Aufnahmen und eigenen Klassen. Sie enthält die Karten und die Arbeit der Kinder. Bewahren Sie sie daher sicher auf.
moving-upload = Eine solche Datei hochladen
moving-upload-note = Es wird alles übernommen oder gar nichts. Die Codes auf den Karten der Kinder gelten auch hier.
moving-upload-button = Hochladen
moving-arrived = Alles ist angekommen. Klassen: { $classes }. Listen: { $lists }.
moving-fault-damaged = diese Datei ist beschädigt oder wurde nicht mit „Meine Listen und Klassen herunterladen“ erstellt; nichts wurde geändert
moving-fault-newer = diese Datei stammt aus einer neueren Version; aktualisieren Sie zuerst diesen Server
moving-fault-too-large = das ist mehr, als eine Lehrkraft haben darf oder als in eine Datei passt ({ $most } MiB); nichts wurde geändert
moving-fault-here-already = einige Listen oder Klassen aus dieser Datei sind schon auf diesem Server; nichts wurde geändert
