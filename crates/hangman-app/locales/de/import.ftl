### Model-written from locales/en, whose comments explain the messages.

import-option = „{ $name }“
import-option-column = Wortspalte
import-option-clue-column = Hinweisspalte
import-option-entries = Einträge
import-option-no-header = Keine Kopfzeile
import-option-encoding = Kodierung
import-option-sheet = Blatt
import-option-separator = Trennzeichen
import-tab = Tabulator
import-pipe = Senkrechtstrich
import-semicolon = Semikolon
import-dash = Strich
import-equals = Gleichheitszeichen
import-colon = Doppelpunkt
import-comma = Komma
import-spaces = Leerzeichen
import-part-tables = die Tabellen
import-part-text = der Text

import-found = Erkannt: { $list }.
import-found-hidden-cells = ohne ausgeblendete Zeilen und Spalten
import-found-and = { $list }, { $next }
import-found-encoding = Text in { $encoding }
import-found-format =
    { $format ->
        [xlsx] Excel-Arbeitsmappe
        [ods] OpenDocument-Tabelle
        [docx] Word-Dokument
        [anki] Anki-Stapel
        [kvtml] kvtml
        [json] JSON
       *[markdown] Markdown
    }
import-found-sheet = Blatt { $name }
import-found-words-between-spaces = Wörter durch Leerzeichen getrennt
import-found-two-lines = zwei Zeilen pro Eintrag
import-found-seams = ein Wort mit Hinweis pro Zeile
import-found-numbered-line = eine Zeile mit nummerierten Einträgen
import-found-one-word-a-line = ein Wort pro Zeile
import-found-separator = Spalten durch { $separator } getrennt
import-found-one-line = Einträge in einer Zeile durch { $separator } getrennt
import-found-header = Kopfzeile in Zeile { $line }
import-found-word-column = Wörter in Spalte { $column }
import-found-clue-column = Hinweise in Spalte { $column }
import-found-category-column = Kategorien in Spalte { $column }
import-found-language =
    { $source ->
        [header] auf { $language } (laut Kopfzeile)
        [locale] auf { $language } (laut Datei)
        [words] auf { $language } (den Wörtern nach)
        [default] gespielt mit dem Alphabet für { $language }
       *[chosen] auf { $language }
    }
import-found-shortened = bei { $count } der Wörter wurde ein Zusatz, eine Variante oder eine weitere Form weggelassen

import-skipped-title = als Titel übersprungen; mit { $option } bleibt die Zeile erhalten
import-skipped-heading = als Überschrift übersprungen; mit { $option } bleibt die Zeile erhalten
import-skipped-heading-before-words = übersprungen: { $heading } ist eine Überschrift
import-skipped-instruction = als Arbeitsauftrag übersprungen; mit { $option } bleibt die Zeile erhalten
import-skipped-header = übersprungen: sie wiederholt die Kopfzeile
import-skipped-comment = übersprungen: sie ist eine Überschrift oder ein Kommentar
import-skipped-empty-column = übersprungen: Spalte { $column } ist leer
import-skipped-no-word = übersprungen: der Eintrag enthält kein Wort
import-skipped-unplayable = übersprungen, weil { $cell } nicht spielbar ist: { $reason }
import-skipped-duplicate = übersprungen: dasselbe Wort steht in Zeile { $line }

import-clue-cut = der Hinweis wurde auf { $most } Zeichen gekürzt
import-clue-changed = der Hinweis wurde geändert: { $reason }
import-clue-masked = der Hinweis enthielt die Lösung; dort steht jetzt ___
import-guessed-encoding = als { $encoding } gelesen; falls Umlaute oder Akzente falsch aussehen, { $option } einstellen oder als UTF-8 speichern
import-guessed-header = als Kopfzeile gelesen; mit { $option } wird sie als Wort gespielt
import-guessed-grid = jede Zelle wird als Wort gelesen; { $option } 2 macht die zweite zum Hinweis
import-guessed-word-column = die Wörter werden aus Spalte { $column } gelesen; mit { $column-option }, { $clue-option } und { $entries-option } lässt sich das ändern
import-guessed-ids = die Spalte { $column } wird übergangen, weil sie Nummern oder IDs enthält; mit { $column-option } oder { $clue-option } wird sie verwendet
import-guessed-no-title = als Wort ohne Hinweis gelesen; falls es ein Titel ist, einen Doppelpunkt dahinter setzen
import-guessed-comma-in-phrase = nur wenige Zeilen haben ein Komma, daher gilt es als Teil eines Ausdrucks; { $option } 2 trennt am Komma
import-guessed-clue = was auf das Trennzeichen ({ $separator }) folgt, wird als Hinweis gelesen; { $option } lines („Ganze Zeilen“) lässt die Zeilen ungeteilt
import-guessed-two-words = als zwei Wörter gelesen; { $option } 2 macht das zweite zum Hinweis
import-guessed-heading-and-words = als Überschrift mit Wörtern gelesen; { $option } 2 macht daraus ein Wort mit Hinweis
import-open-quote = ein Anführungszeichen gilt hier bis in die nächsten Zeilen; falls das eigene Einträge sind, bitte das Zeichen entfernen
import-guessed-pairs = je zwei Zeilen werden als Wort und Hinweis gelesen; { $option } lines („Ganze Zeilen“) macht jede Zeile zu einem Eintrag
import-guessed-seams = jede Zeile wird als Wort und Hinweis gelesen, obwohl ein Trennzeichen fehlt; { $option } lines („Ganze Zeilen“) lässt die Zeilen ungeteilt
import-guessed-phrases = jede Zeile wird als ein Ausdruck gelesen; { $option } words („Einzelne Wörter“) macht jedes Wort zu einem Eintrag
import-guessed-hyphenated-words = jede Zeile wird als ein Wort mit Bindestrich gelesen; { $option } - trennt dort Wort und Hinweis
import-guessed-no-headings = jede Zeile wird als Wort und Hinweis gelesen; falls es eine Überschrift mit Wörtern ist, werden diese mit { $option } cells („Alle Zellen“) gespielt
import-guessed-no-word-bank = aus der zweiten Spalte werden Hinweise gelesen; falls dort weitere Wörter stehen, werden sie mit { $option } cells („Alle Zellen“) auch gespielt
import-guessed-separator = als Trennzeichen zwischen Wort und Hinweis gilt { $taken }, aber { $other } würde auch passen; mit { $option } lässt sich das wählen
import-runs-across = die Einträge scheinen nebeneinander zu stehen, doch jede Zeile wird als ein Eintrag gelesen; bitte transponiert einfügen (Zeilen und Spalten vertauscht)
import-joined-to-clue = als Fortsetzung des Hinweises darüber gelesen; falls es ein eigener Eintrag ist, eine Leerzeile davor setzen
import-other-sheet = das Blatt { $name } wird nicht gespielt; mit { $option } { $number } wird stattdessen dieses gespielt
import-other-tables = die Tabellen werden nicht gespielt; mit { $option } { $number } werden sie statt des Textes gespielt
import-other-text = der Text außerhalb der Tabellen wird nicht gespielt; mit { $option } { $number } wird er statt der Tabellen gespielt
import-most-rows-lost = nur in { $kept } von { $rows } Zeilen steht ein Wort; falls die Wörter in einer anderen Spalte stehen, { $option } einstellen
import-and-others =
    { $count ->
        [one] { $first } (und { $count } ähnlicher Fall in Zeile { $lines })
       *[other] { $first } (und { $count } ähnliche Fälle in den Zeilen { $lines })
    }

import-empty = sie ist leer
import-no-entry = sie enthält kein spielbares Wort (Zeile { $line } wurde { $reason })
import-misread = als { $encoding } gelesen enthält sie kein spielbares Wort; falls sie anders kodiert ist, { $option } einstellen
import-binary = das ist eine Binärdatei, keine Wortliste; falls es Text in UTF-16 oder einer anderen Kodierung ist, { $option } einstellen
import-not-a-list =
    das ist { $kind ->
        [pdf] ein PDF-Dokument
        [rich-text] ein RTF-Dokument
        [old-office] eine alte oder passwortgeschützte Office-Datei
        [picture] ein Bild
        [compressed] eine komprimierte Datei
        [markup] eine Webseite oder anderes XML als kvtml
       *[archive] ein Dokument oder Archiv
    }, keine Wortliste; bitte als Text, CSV, xlsx, ods oder docx speichern
import-split-by-spaces = die Zeilen sind zum Spielen zu lang; { $option } words („Einzelne Wörter“) macht jedes Wort zu einem Eintrag
import-broken = sie ist beschädigt oder wurde nur zum Teil kopiert; bitte im ursprünglichen Programm öffnen und neu speichern
import-damaged = sie ist in Zeile { $line } beschädigt; bitte im ursprünglichen Programm öffnen und neu speichern
import-cut-off = sie ist beschädigt und bricht in Zeile { $line } ab
import-no-column = sie hat keine Spalte { $column }
import-no-sheet = sie hat kein Blatt { $sheet } mit Inhalt
import-too-large = sie ist größer als { $mebibytes } MiB
import-too-many = sie hat mehr als { $most } Einträge
import-too-many-cells = sie hat zu viele Zellen; bitte die Wörter in eine eigene Datei kopieren
import-too-many-sheets = sie hat mehr als { $most } Blätter; bitte die Wörter in eine eigene Datei kopieren

import-encoding =
    { $script ->
        [unicode] Unicode
        [western] Westeuropäisch
        [mac] Westeuropäisch, Mac
        [dos] Westeuropäisch, MS-DOS
        [central] Mitteleuropäisch
        [cyrillic] Kyrillisch
        [greek] Griechisch
        [turkish] Türkisch
        [hebrew] Hebräisch
        [arabic] Arabisch
        [baltic] Baltisch
        [vietnamese] Vietnamesisch
        [thai] Thailändisch
        [japanese] Japanisch
        [chinese] Chinesisch
        [korean] Koreanisch
       *[other] Andere
    } ({ $name })
import-unknown-language = „{ $tag }“ ist keine bekannte Sprache, daher entscheiden die Wörter; bitte einen Namen wie Spanisch oder ein Kürzel wie „es“ angeben

import-clue-is-the-word = der Hinweis wird wie das Wort geschrieben, daher wird nur sein Anfang gezeigt
import-truth-value = die Arbeitsmappe hat diese Zelle unabhängig von der Eingabe als wahr oder falsch gespeichert; falls es ein Wort ist, einen Apostroph davor setzen
import-many-without-clue = bei { $bare } von { $words } Wörtern fehlt der Hinweis; falls ihre Hinweise in einer anderen Spalte stehen, { $option } einstellen
import-foreign-letters = die Wörter enthalten Buchstaben, die im Alphabet für { $language } fehlen; { $option } auf ihre Sprache einstellen
import-skipped-occlusion = übersprungen: eine Notiz vom Typ Bildverdeckung (Image Occlusion) enthält kein spielbares Wort
import-gift = das ist ein Test im GIFT-Format von Moodle, keine Wortliste; bitte die Wörter in eine Tabelle eintragen
import-ignore = ignorieren
import-column-holds = Spalte { $number } enthält
import-which-reading = Diese Liste lässt sich auf zwei Arten lesen. Welche ist richtig?
import-take-reading = Diese
import-read-as = Gelesen wie mit { $flags }:
import-could-be = Sie ließe sich auch lesen wie mit { $flags }:
import-which-language = In welcher Sprache sind diese Wörter? Aus der Liste geht das nicht sicher hervor.
import-page-menus = { $doubt }; das Menü über jeder Spalte legt fest, was sie enthält
import-page-without-clue = { $bare } von { $words } Wörtern haben keinen Hinweis
import-page-rows-lost = nur { $kept } von { $rows } Zeilen ergeben ein Wort
import-page-word-column = Spalte { $column } wird als die Wörter gelesen
import-page-ids = Spalte { $column } wird als Zahlen oder Kennungen übergangen
import-page-grid = jede Zelle wird als Wort gelesen
import-page-unsplit = ohne Hinweise gelesen; { $option } { $separator } trennt jedes Wort von seinem Hinweis
export-begin-again-note = Das löscht die bisherigen Ergebnisse.
