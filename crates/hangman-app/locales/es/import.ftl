### Model-written from locales/en, whose comments explain the messages.

import-option = «{ $name }»
import-option-column = columna de palabras
import-option-clue-column = columna de pistas
import-option-entries = entradas
import-option-no-header = sin encabezado
import-option-encoding = codificación
import-option-sheet = hoja
import-option-separator = separador
import-tab = tabulación
import-pipe = barra vertical
import-semicolon = punto y coma
import-dash = guion
import-equals = signo igual
import-colon = dos puntos
import-comma = coma
import-spaces = espacios
import-part-tables = las tablas
import-part-text = el texto

import-found = Se detectó: { $list }.
import-found-hidden-cells = sin las filas y columnas ocultas
import-found-and = { $list }, { $next }
import-found-encoding = texto en { $encoding }
import-found-format =
    { $format ->
        [xlsx] un libro de Excel
        [ods] un libro de OpenDocument
        [docx] un documento de Word
        [anki] un mazo de Anki
        [kvtml] kvtml
        [json] JSON
       *[markdown] Markdown
    }
import-found-sheet = la hoja { $name }
import-found-words-between-spaces = palabras separadas por espacios
import-found-two-lines = dos líneas por entrada
import-found-seams = una palabra y su pista en cada línea
import-found-numbered-line = una línea de entradas numeradas
import-found-one-word-a-line = una palabra por línea
import-found-separator = columnas separadas por { $separator }
import-found-one-line = una línea de entradas separadas por { $separator }
import-found-header = un encabezado en la línea { $line }
import-found-word-column = palabras en la columna { $column }
import-found-clue-column = pistas en la columna { $column }
import-found-category-column = categorías en la columna { $column }
import-found-language =
    { $source ->
        [header] en { $language } según el encabezado
        [locale] en { $language } según el archivo
        [words] en { $language } a juzgar por las palabras
        [default] se juega con las letras del { $language }
       *[chosen] en { $language }
    }
import-found-shortened = se quitó una aclaración, una alternativa u otra forma en { $count } de las palabras

import-skipped-title = omitida por parecer un título; con { $option } se conserva
import-skipped-heading = omitida por parecer un título de sección; con { $option } se conserva
import-skipped-heading-before-words = omitida en parte: { $heading } es un título de sección
import-skipped-instruction = omitida por parecer una instrucción; con { $option } se conserva
import-skipped-header = omitida: repite el encabezado
import-skipped-comment = omitida: es un título de sección o un comentario
import-skipped-empty-column = omitida: la columna { $column } está vacía
import-skipped-no-word = omitida: la entrada no tiene palabra
import-skipped-unplayable = omitida: no se puede jugar con { $cell } porque { $reason }
import-skipped-duplicate = omitida: la misma palabra está en la línea { $line }

import-clue-cut =
    { $most ->
        [one] la pista se recortó a { $most } carácter
       *[other] la pista se recortó a { $most } caracteres
    }
import-clue-changed = se modificó la pista: { $reason }
import-clue-masked = la pista contenía la respuesta, que se cambió por ___
import-guessed-encoding = se leyó como { $encoding }; si las tildes se ven mal, ajusta { $option } o guarda el archivo como UTF-8
import-guessed-header = se lee como encabezado; con { $option } se juega como palabra
import-guessed-grid = cada celda se lee como una palabra; con { $option } 2, la segunda será una pista
import-guessed-word-column = las palabras se leen de la columna { $column }; para elegir otras, usa { $column-option }, { $clue-option } y { $entries-option }
import-guessed-ids = la columna { $column } se omite porque parece de números o identificadores; para incluirla, usa { $column-option } o { $clue-option }
import-guessed-no-title = se lee como una palabra sin pista; si es un título, ponle dos puntos al final
import-guessed-comma-in-phrase = pocas líneas tienen coma, así que se lee como parte de una frase; con { $option } 2 se separa por la coma
import-guessed-clue = lo que sigue al separador ({ $separator }) se lee como pista; con { $option } lines se dejan las líneas enteras
import-guessed-two-words = se lee como dos palabras; con { $option } 2, la segunda será una pista
import-guessed-heading-and-words = se lee como un título de sección y sus palabras; con { $option } 2 serán una palabra y su pista
import-open-quote = aquí se abren unas comillas que abarcan las líneas siguientes; si esas líneas son entradas, quita las comillas
import-guessed-pairs = cada dos líneas se leen como una palabra y su pista; con { $option } lines, cada línea será una entrada
import-guessed-seams = cada línea se lee como una palabra y su pista, aunque nada las separa; con { $option } lines se dejan las líneas enteras
import-guessed-phrases = cada línea se lee como una frase; con { $option } words, cada palabra será una entrada
import-guessed-hyphenated-words = cada línea se lee como una palabra con guion; con { $option } - lo que sigue al guion será la pista
import-guessed-no-headings = cada línea se lee como una palabra y su pista; si es un título de sección y sus palabras, con { $option } cells se juega con ellas
import-guessed-no-word-bank = la segunda columna se lee como pistas; si contiene más palabras, con { $option } cells también se juega con ellas
import-guessed-separator = las palabras se separan de las pistas por { $taken }, aunque también podría ser por { $other }; elige con { $option }
import-runs-across = las entradas parecen ir en horizontal, pero cada fila se lee como una sola; pégalas transpuestas
import-joined-to-clue = se lee como continuación de la pista anterior; si es una entrada, deja una línea vacía antes
import-other-sheet = la hoja { $name } no se usa; para usarla en lugar de la actual, elige { $option } { $number }
import-other-tables = las tablas no se usan; para usarlas en lugar del texto, elige { $option } { $number }
import-other-text = el texto que rodea las tablas no se usa; para usarlo en lugar de ellas, elige { $option } { $number }
import-most-rows-lost = solo hay palabra en { $kept } de { $rows } filas; si las palabras están en otra columna, ajusta { $option }
import-and-others =
    { $count ->
        [one] { $first } (y { $count } caso más, en la línea { $lines })
       *[other] { $first } (y { $count } casos más, en las líneas { $lines })
    }

import-empty = no contiene nada
import-no-entry = no tiene ninguna palabra con la que se pueda jugar (la línea { $line } fue { $reason })
import-misread = al leer el archivo como { $encoding } no aparece ninguna palabra con la que se pueda jugar; si se guardó con otra codificación, ajusta { $option }
import-binary = es un archivo binario, no una lista de palabras; si es texto en UTF-16 u otra codificación, ajusta { $option }
import-not-a-list =
    es { $kind ->
        [pdf] un documento PDF
        [rich-text] un documento de texto enriquecido
        [old-office] un archivo de Office antiguo o protegido con contraseña
        [picture] una imagen
        [compressed] un archivo comprimido
        [markup] una página web o un XML distinto de kvtml
       *[archive] un documento o un paquete de archivos
    }, no una lista de palabras; guarda la lista como texto, CSV, xlsx, ods o docx
import-split-by-spaces = sus líneas son demasiado largas para jugar; con { $option } words, cada palabra será una entrada
import-broken = el archivo está dañado o solo se copió en parte; ábrelo con el programa que lo creó y vuelve a guardarlo
import-damaged = el archivo está dañado en la línea { $line }; ábrelo con el programa que lo creó y vuelve a guardarlo
import-cut-off = el archivo está dañado: termina antes de tiempo, en la línea { $line }
import-no-column = no tiene columna { $column }
import-no-sheet = no tiene ninguna hoja { $sheet } con contenido
import-too-large = ocupa más de { $mebibytes } MiB
import-too-many = tiene más de { $most } entradas
import-too-many-cells = tiene demasiadas celdas; copia las palabras a un archivo aparte
import-too-many-sheets = tiene más de { $most } hojas; copia las palabras a un archivo aparte

import-encoding =
    { $script ->
        [unicode] Unicode
        [western] Europa occidental
        [mac] Europa occidental, de Mac
        [dos] Europa occidental, de MS-DOS
        [central] Europa central
        [cyrillic] Cirílico
        [greek] Griego
        [turkish] Turco
        [hebrew] Hebreo
        [arabic] Árabe
        [baltic] Báltico
        [vietnamese] Vietnamita
        [thai] Tailandés
        [japanese] Japonés
        [chinese] Chino
        [korean] Coreano
       *[other] Otra
    } ({ $name })
import-unknown-language = «{ $tag }» no es ningún idioma, así que se deduce de las palabras; escribe un nombre como «español» o un código como «es»

import-clue-is-the-word = la pista se escribe igual que la palabra, así que solo se muestra su comienzo
import-truth-value = el libro guardó esta celda como verdadero o falso, sin importar lo que se escribió; si es una palabra, ponle un apóstrofo delante
import-many-without-clue = falta la pista en { $bare } de { $words } palabras; si sus pistas están en otra columna, ajusta { $option }
import-foreign-letters = las palabras tienen letras que no existen en { $language }; elige su idioma con { $option }
import-skipped-occlusion = omitida: una nota de oclusión de imagen no tiene ninguna palabra con la que se pueda jugar
import-gift = es un cuestionario en el formato GIFT de Moodle, no una lista de palabras; pon sus palabras en una tabla
import-ignore = ignorar
import-column-holds = La columna { $number } contiene
import-which-reading = Esta lista se puede leer de dos formas. ¿Cuál es la correcta?
import-take-reading = Esta
import-read-as = Se leyó como con { $flags }:
import-could-be = También podría leerse como con { $flags }:
import-which-language = ¿En qué idioma están estas palabras? La lista no lo deja claro.
import-page-menus = { $doubt }; el menú de encima de cada columna indica qué contiene
import-page-without-clue = { $bare } de { $words } palabras no tienen pista
import-page-rows-lost = solo { $kept } de { $rows } filas dan una palabra
import-page-word-column = la columna { $column } se lee como las palabras
import-page-ids = la columna { $column } se omite por ser números o identificadores
import-page-grid = cada celda se lee como una palabra
import-page-unsplit = se lee sin pistas; { $option } { $separator } separa cada palabra de su pista
export-begin-again-note = Esto borra tus resultados hasta ahora.
