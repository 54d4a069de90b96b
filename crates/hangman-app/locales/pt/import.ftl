### Model-written from locales/en, whose comments explain the messages.

import-option = “{ $name }”
import-option-column = coluna das palavras
import-option-clue-column = coluna das pistas
import-option-entries = itens
import-option-no-header = sem cabeçalho
import-option-encoding = codificação
import-option-sheet = planilha
import-option-separator = separador
import-tab = tabulação
import-pipe = barra vertical
import-semicolon = ponto e vírgula
import-dash = traço
import-equals = sinal de igual
import-colon = dois-pontos
import-comma = vírgula
import-spaces = espaços
import-part-tables = as tabelas
import-part-text = o texto

import-found = Detectado: { $list }.
import-found-hidden-cells = sem as linhas e colunas ocultas
import-found-and = { $list }, { $next }
import-found-encoding = texto em { $encoding }
import-found-format =
    { $format ->
        [xlsx] um arquivo do Excel
        [ods] um arquivo de planilhas OpenDocument
        [docx] um documento do Word
        [anki] um baralho do Anki
        [kvtml] kvtml
        [json] JSON
       *[markdown] Markdown
    }
import-found-sheet = planilha { $name }
import-found-words-between-spaces = palavras separadas por espaços
import-found-two-lines = duas linhas por item
import-found-seams = uma palavra e a sua pista em cada linha
import-found-numbered-line = uma linha de itens numerados
import-found-one-word-a-line = uma palavra por linha
import-found-separator = colunas separadas por { $separator }
import-found-one-line = uma linha de itens separados por { $separator }
import-found-header = cabeçalho na linha { $line }
import-found-word-column = palavras na coluna { $column }
import-found-clue-column = pistas na coluna { $column }
import-found-category-column = categorias na coluna { $column }
import-found-language =
    { $source ->
        [header] em { $language }, segundo o cabeçalho
        [locale] em { $language }, segundo o arquivo
        [words] em { $language }, a julgar pelas palavras
        [default] para jogar com as letras do { $language }
       *[chosen] em { $language }
    }
import-found-shortened = observação, alternativa ou variante retirada de { $count } das palavras

import-skipped-title = ignorada por ser um título; para mantê-la, use { $option }
import-skipped-heading = ignorada por ser um subtítulo; para mantê-la, use { $option }
import-skipped-heading-before-words = ignorada: { $heading } é um subtítulo
import-skipped-instruction = ignorada por ser uma instrução; para mantê-la, use { $option }
import-skipped-header = ignorada: repete o cabeçalho
import-skipped-comment = ignorada: é um subtítulo ou um comentário
import-skipped-empty-column = ignorada: a coluna { $column } está vazia
import-skipped-no-word = ignorada: o item não tem palavra
import-skipped-unplayable = ignorada: { $cell } não serve para jogar: { $reason }
import-skipped-duplicate = ignorada: a mesma palavra está na linha { $line }

import-clue-cut =
    { $most ->
        [one] a pista foi reduzida a { $most } caractere
       *[other] a pista foi reduzida a { $most } caracteres
    }
import-clue-changed = a pista foi alterada: { $reason }
import-clue-masked = a pista continha a resposta, que foi trocada por ___
import-guessed-encoding = lida como { $encoding }; se os acentos estiverem errados, ajuste { $option } ou salve em UTF-8
import-guessed-header = lida como cabeçalho; para jogá-la como palavra, use { $option }
import-guessed-grid = cada célula é lida como uma palavra; com { $option } 2, a segunda passa a ser a pista
import-guessed-word-column = as palavras são lidas da coluna { $column }; para mudar, use { $column-option }, { $clue-option } e { $entries-option }
import-guessed-ids = a coluna { $column } é ignorada por ter números ou códigos; para incluí-la, use { $column-option } ou { $clue-option }
import-guessed-no-title = lida como palavra sem pista; se for um título, termine-o com dois-pontos
import-guessed-comma-in-phrase = poucas linhas têm vírgula, por isso ela é lida como parte de uma frase; para separar na vírgula, use { $option } 2
import-guessed-clue = o que vem depois do separador ({ $separator }) é lido como pista; para não separar, use { $option } lines (linhas inteiras)
import-guessed-two-words = lida como duas palavras; com { $option } 2, a segunda passa a ser a pista
import-guessed-heading-and-words = lida como um subtítulo e as suas palavras; com { $option } 2, passam a ser palavra e pista
import-open-quote = as aspas abertas aqui continuam nas linhas seguintes; se essas linhas forem itens, retire as aspas
import-guessed-pairs = duas linhas são lidas como palavra e pista; para ter um item por linha, use { $option } lines (linhas inteiras)
import-guessed-seams = cada linha é lida como palavra e pista, embora não haja separador; para não separar, use { $option } lines (linhas inteiras)
import-guessed-phrases = cada linha é lida como uma frase; para ter um item por palavra, use { $option } words (palavras entre espaços)
import-guessed-hyphenated-words = cada linha é lida como uma palavra com hífen; para separar palavra e pista no hífen, use { $option } -
import-guessed-no-headings = cada linha é lida como palavra e pista; se for um subtítulo e as suas palavras, use { $option } cells (todas as células)
import-guessed-no-word-bank = a segunda coluna é lida como pistas; se ela tiver mais palavras para jogar, use { $option } cells (todas as células)
import-guessed-separator = palavras e pistas são separadas por { $taken }, mas também poderia ser por { $other }; para escolher, use { $option }
import-runs-across = os itens parecem estar na horizontal, mas cada linha é lida como um só; cole-os transpostos
import-joined-to-clue = lida como continuação da pista anterior; se for um item, deixe uma linha em branco antes
import-other-sheet = a planilha { $name } fica fora do jogo; para jogá-la em vez da atual, use { $option } { $number }
import-other-tables = as tabelas ficam fora do jogo; para jogá-las em vez do texto, use { $option } { $number }
import-other-text = o texto em volta das tabelas fica fora do jogo; para jogá-lo em vez delas, use { $option } { $number }
import-most-rows-lost = só há palavra em { $kept } de { $rows } linhas; se as palavras estiverem em outra coluna, ajuste { $option }
import-and-others =
    { $count ->
        [one] { $first } (e mais { $count } caso igual, na linha { $lines })
       *[other] { $first } (e mais { $count } casos iguais, nas linhas { $lines })
    }

import-empty = não há nada escrito
import-no-entry = nenhuma palavra serve para jogar (a linha { $line } foi { $reason })
import-misread = nenhuma palavra serve para jogar na leitura como { $encoding }; se o arquivo foi salvo em outra codificação, ajuste { $option }
import-binary = é um arquivo binário, e não uma lista de palavras; se for texto em UTF-16 ou outra codificação, ajuste { $option }
import-not-a-list =
    é { $kind ->
        [pdf] um documento PDF
        [rich-text] um documento RTF
        [old-office] um arquivo do Office antigo ou protegido por senha
        [picture] uma imagem
        [compressed] um arquivo compactado
        [markup] uma página da web ou um XML diferente de kvtml
       *[archive] um documento ou pacote de arquivos
    }, e não uma lista de palavras; salve como texto, CSV, xlsx, ods ou docx
import-split-by-spaces = as linhas são longas demais para jogar; para ter um item por palavra, use { $option } words (palavras entre espaços)
import-broken = o arquivo está danificado ou só foi copiado em parte; abra-o no programa que o criou e salve de novo
import-damaged = o arquivo está danificado na linha { $line }; abra-o no programa que o criou e salve de novo
import-cut-off = o arquivo está danificado: termina antes do esperado, na linha { $line }
import-no-column = não existe a coluna { $column }
import-no-sheet = a planilha { $sheet } não existe ou está vazia
import-too-large = tem mais de { $mebibytes } MiB
import-too-many = tem mais de { $most } itens
import-too-many-cells = tem células demais; copie as palavras para um arquivo à parte
import-too-many-sheets = tem mais de { $most } planilhas; copie as palavras para um arquivo à parte

import-encoding =
    { $script ->
        [unicode] Unicode
        [western] Europa Ocidental
        [mac] Europa Ocidental, do Mac
        [dos] Europa Ocidental, do MS-DOS
        [central] Europa Central
        [cyrillic] Cirílico
        [greek] Grego
        [turkish] Turco
        [hebrew] Hebraico
        [arabic] Árabe
        [baltic] Báltico
        [vietnamese] Vietnamita
        [thai] Tailandês
        [japanese] Japonês
        [chinese] Chinês
        [korean] Coreano
       *[other] Outra
    } ({ $name })
import-unknown-language = “{ $tag }” não é um idioma conhecido, por isso o idioma é deduzido das palavras; escreva um nome, como espanhol, ou um código, como es

import-clue-is-the-word = a pista se escreve como a palavra, por isso só o começo dela é mostrado
import-truth-value = o arquivo guardou esta célula como verdadeiro ou falso, seja qual for o texto digitado; se for uma palavra, digite um apóstrofo antes dela
import-many-without-clue = falta a pista em { $bare } de { $words } palavras; se as pistas delas estiverem em outra coluna, ajuste { $option }
import-foreign-letters = as palavras têm letras que não existem em { $language }; ajuste { $option } para o idioma delas
import-skipped-occlusion = ignorada: uma nota de oclusão de imagem não tem palavra para jogar
import-gift = é um questionário no formato GIFT do Moodle, e não uma lista de palavras; coloque as palavras dele em uma tabela
import-ignore = ignorar
import-column-holds = A coluna { $number } contém
import-which-reading = Esta lista pode ser lida de duas formas. Qual é a certa?
import-take-reading = Esta
import-read-as = Lida como se fosse com { $flags }:
import-could-be = Também poderia ser lida como se fosse com { $flags }:
import-which-language = Em que idioma estão estas palavras? A lista não deixa isso claro.
import-page-menus = { $doubt }; o menu acima de cada coluna define o que ela contém
import-page-without-clue = { $bare } de { $words } palavras não têm dica
import-page-rows-lost = só { $kept } de { $rows } linhas dão uma palavra
import-page-word-column = a coluna { $column } é lida como a das palavras
import-page-ids = a coluna { $column } é ignorada por ter números ou códigos
import-page-grid = cada célula é lida como uma palavra
import-page-unsplit = lido sem dicas; { $option } { $separator } separa cada palavra da sua dica
export-begin-again-note = Isso apaga os seus resultados até agora.
