### Model-written from locales/en, whose comments explain the messages.

import-option = «{ $name }»
import-option-column = colonna delle parole
import-option-clue-column = colonna degli indizi
import-option-entries = voci
import-option-no-header = senza intestazione
import-option-encoding = codifica
import-option-sheet = foglio
import-option-separator = separatore
import-tab = tabulazione
import-pipe = barra verticale
import-semicolon = punto e virgola
import-dash = trattino
import-equals = segno di uguale
import-colon = due punti
import-comma = virgola
import-spaces = spazi
import-part-tables = le tabelle
import-part-text = il testo

import-found = Rilevato: { $list }.
import-found-hidden-cells = senza le righe e le colonne nascoste
import-found-and = { $list }, { $next }
import-found-encoding = testo { $encoding }
import-found-format =
    { $format ->
        [xlsx] una cartella di lavoro Excel
        [ods] un foglio di calcolo OpenDocument
        [docx] un documento Word
        [anki] un mazzo di Anki
        [kvtml] kvtml
        [json] JSON
       *[markdown] Markdown
    }
import-found-sheet = foglio { $name }
import-found-words-between-spaces = parole separate da spazi
import-found-two-lines = due righe per ogni voce
import-found-seams = una parola e il suo indizio su ogni riga
import-found-numbered-line = una sola riga di voci numerate
import-found-one-word-a-line = una parola per riga
import-found-separator = colonne separate da { $separator }
import-found-one-line = una sola riga di voci separate da { $separator }
import-found-header = intestazione alla riga { $line }
import-found-word-column = parole nella colonna { $column }
import-found-clue-column = indizi nella colonna { $column }
import-found-category-column = categorie nella colonna { $column }
import-found-language =
    { $source ->
        [header] in { $language }, come dice l’intestazione
        [locale] in { $language }, come dice il file
        [words] in { $language }, a giudicare dalle parole
        [default] si gioca con l’alfabeto predefinito ({ $language })
       *[chosen] in { $language }
    }
import-found-shortened = una nota, un’alternativa o un’altra forma tolta da { $count } delle parole

import-skipped-title = saltata perché sembra un titolo; { $option } la mantiene
import-skipped-heading = saltata perché sembra un titolo di sezione; { $option } la mantiene
import-skipped-heading-before-words = saltata: { $heading } è un titolo di sezione
import-skipped-instruction = saltata perché sembra una consegna; { $option } la mantiene
import-skipped-header = saltata: ripete l’intestazione
import-skipped-comment = saltata: è un titolo o un commento
import-skipped-empty-column = saltata: la colonna { $column } è vuota
import-skipped-no-word = saltata: nella voce manca la parola
import-skipped-unplayable = saltata: { $cell } non si può giocare: { $reason }
import-skipped-duplicate = saltata: la stessa parola è alla riga { $line }

import-clue-cut =
    { $most ->
        [one] l’indizio è stato accorciato a { $most } carattere
       *[other] l’indizio è stato accorciato a { $most } caratteri
    }
import-clue-changed = l’indizio è stato modificato: { $reason }
import-clue-masked = l’indizio conteneva la risposta, ora sostituita da ___
import-guessed-encoding = letta come { $encoding }; se gli accenti sono sbagliati, imposta { $option } o salva in UTF-8
import-guessed-header = letta come intestazione; con { $option } si gioca come parola
import-guessed-grid = ogni cella è letta come una parola; con { $option } 2 la seconda diventa un indizio
import-guessed-word-column = le parole sono prese dalla colonna { $column }; per cambiare, usa { $column-option }, { $clue-option } e { $entries-option }
import-guessed-ids = la colonna { $column } è ignorata perché sembra fatta di numeri o codici; per usarla, imposta { $column-option } o { $clue-option }
import-guessed-no-title = letta come parola senza indizio; se è un titolo, falla finire con i due punti
import-guessed-comma-in-phrase = poche righe hanno la virgola, che quindi è letta come parte di una frase; con { $option } 2 fa da separatore
import-guessed-clue = ciò che segue il separatore ({ $separator }) è letto come indizio; con { $option } lines le righe restano intere
import-guessed-two-words = letta come due parole; con { $option } 2 la seconda diventa un indizio
import-guessed-heading-and-words = letta come un titolo e le sue parole; con { $option } 2 diventano una parola e il suo indizio
import-open-quote = qui si aprono virgolette che includono le righe seguenti; se quelle sono voci, togli le virgolette
import-guessed-pairs = due righe sono lette come una parola e il suo indizio; con { $option } lines (righe intere) ogni riga è una voce
import-guessed-seams = ogni riga è letta come una parola e il suo indizio, anche se manca un separatore; con { $option } lines le righe restano intere
import-guessed-phrases = ogni riga è letta come un’unica frase; con { $option } words (parole tra spazi) ogni parola è una voce
import-guessed-hyphenated-words = ogni riga è letta come un’unica parola con il trattino; con { $option } - il trattino separa la parola dall’indizio
import-guessed-no-headings = ogni riga è letta come una parola e il suo indizio; se è un titolo con le sue parole, per giocarle usa { $option } cells (tutte le celle)
import-guessed-no-word-bank = gli indizi sono presi dalla seconda colonna; se contiene altre parole, per giocarle usa { $option } cells (tutte le celle)
import-guessed-separator = parole e indizi sono separati da { $taken }, ma andrebbe bene anche { $other }; scegli con { $option }
import-runs-across = le voci sembrano disposte per colonne, ma ogni riga è letta come una voce; incollale scambiando righe e colonne
import-joined-to-clue = letta come seguito dell’indizio precedente; se è una voce, lascia prima una riga vuota
import-other-sheet = il foglio { $name } non viene usato; per usarlo al posto di questo, imposta { $option } { $number }
import-other-tables = le tabelle non vengono usate; per usarle al posto del testo, imposta { $option } { $number }
import-other-text = il testo intorno alle tabelle non viene usato; per usarlo al loro posto, imposta { $option } { $number }
import-most-rows-lost = righe che danno una parola: solo { $kept } su { $rows }; se le parole sono in un’altra colonna, imposta { $option }
import-and-others =
    { $count ->
        [one] { $first } (e { $count } altro caso simile, alla riga { $lines })
       *[other] { $first } (e altri { $count } casi simili, alle righe { $lines })
    }

import-empty = il file è vuoto
import-no-entry = non contiene parole da giocare (la riga { $line } è stata { $reason })
import-misread = con la codifica { $encoding } non risultano parole da giocare; se il file è salvato con un’altra codifica, imposta { $option }
import-binary = è un file binario, non una lista di parole; se è un testo in UTF-16 o in un’altra codifica, imposta { $option }
import-not-a-list =
    è { $kind ->
        [pdf] un documento PDF
        [rich-text] un documento RTF
        [old-office] un file di Office vecchio o protetto da password
        [picture] un’immagine
        [compressed] un file compresso
        [markup] una pagina web o un XML diverso da kvtml
       *[archive] un documento o un archivio
    }, non una lista di parole; salva le parole come testo, CSV, xlsx, ods o docx
import-split-by-spaces = le righe sono troppo lunghe per giocarle; con { $option } words (parole tra spazi) ogni parola è una voce
import-broken = il file è danneggiato, o è stato copiato solo in parte; aprilo con il programma che lo ha creato e salvalo di nuovo
import-damaged = il file è danneggiato alla riga { $line }; aprilo con il programma che lo ha creato e salvalo di nuovo
import-cut-off = il file è danneggiato: si interrompe alla riga { $line }
import-no-column = la colonna { $column } non c’è
import-no-sheet = il foglio { $sheet } non c’è, o è vuoto
import-too-large = contiene più di { $mebibytes } MiB
import-too-many = ha più di { $most } voci
import-too-many-cells = ha troppe celle; copia le parole in un file a parte
import-too-many-sheets = ha più di { $most } fogli; copia le parole in un file a parte

import-encoding =
    { $script ->
        [unicode] Unicode
        [western] Europa occidentale
        [mac] Europa occidentale, da Mac
        [dos] Europa occidentale, da MS-DOS
        [central] Europa centrale
        [cyrillic] Cirillico
        [greek] Greco
        [turkish] Turco
        [hebrew] Ebraico
        [arabic] Arabo
        [baltic] Baltico
        [vietnamese] Vietnamita
        [thai] Thailandese
        [japanese] Giapponese
        [chinese] Cinese
        [korean] Coreano
       *[other] Altra
    } ({ $name })
import-unknown-language = «{ $tag }» non indica una lingua, che quindi si deduce dalle parole; scrivi un nome come Spanish o un codice come es

import-clue-is-the-word = l’indizio si scrive come la parola, quindi se ne mostra solo l’inizio
import-truth-value = la cartella di lavoro ha salvato questa cella come vero o falso, qualunque cosa sia stata digitata; se è una parola, falla precedere da un apostrofo
import-many-without-clue = parole senza indizio: { $bare } su { $words }; se i loro indizi sono in un’altra colonna, imposta { $option }
import-foreign-letters = le parole hanno lettere che non esistono in { $language }; imposta { $option } sulla loro lingua
import-skipped-occlusion = saltata: una nota di occlusione immagine non ha parole da giocare
import-gift = è un quiz nel formato GIFT di Moodle, non una lista di parole; metti le sue parole in una tabella
import-ignore = ignora
import-column-holds = La colonna { $number } contiene
import-which-reading = Questa lista si può leggere in due modi. Qual è quello giusto?
import-take-reading = Questo
import-read-as = Letta come con { $flags }:
import-could-be = Si potrebbe leggere anche come con { $flags }:
import-which-language = In che lingua sono queste parole? Dalla lista non si capisce con certezza.
import-page-menus = { $doubt }; il menu sopra ogni colonna stabilisce che cosa contiene
import-page-without-clue = { $bare } parole su { $words } non hanno un indizio
import-page-rows-lost = solo { $kept } righe su { $rows } danno una parola
import-page-word-column = la colonna { $column } è letta come quella delle parole
import-page-ids = la colonna { $column } è saltata perché contiene numeri o codici
import-page-grid = ogni cella è letta come una parola
import-page-unsplit = letto senza indizi; { $option } { $separator } separa ogni parola dal suo indizio
export-begin-again-note = Questo cancella i risultati ottenuti finora.
