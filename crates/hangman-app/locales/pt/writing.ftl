### Model-written from locales/en, whose comments explain the messages.

writing-title = Escrita
writing-start = Escreva a palavra.
writing-start-heard = Ouça e escreva a palavra.
writing-start-looked = Agora escreva.
writing-begins-with = Começa com { $letter }.
writing-field = Sua resposta
writing-check = Conferir
writing-right = Isso, está certo!
writing-right-but = Certo! Só um detalhe: { $slip }
writing-nearly = Quase: { $slip }
writing-wrong = Não é bem assim. É “{ $answer }”.
writing-wrong-for-now = Não é bem assim. Você já vai ver a palavra.
writing-slip-accent = { $answer } tem acento.
writing-slip-no-accent = { $answer } não tem acento.
writing-slip-article = veja o artigo em “{ $answer }”.
writing-slip-no-article = aqui “{ $answer }” não precisa de artigo.
writing-slip-capital = veja as maiúsculas em { $answer }.
writing-slip-sign = veja os apóstrofos, hifens e espaços em “{ $answer }”.
writing-you-wrote = Você escreveu
writing-it-is = O certo é
writing-correct-it = Escreva do jeito certo para continuar
writing-correct-again = Olhe de novo e escreva igualzinho.
writing-keys = Letras
writing-shift = Maiúscula
writing-backspace = Apagar
writing-space = Espaço
writing-option = Ortografia: escrever cada palavra
writing-option-note = Uma só tentativa, sem quadradinhos para contar. No Hangman, quem digita “potne” acerta “ponte”
writing-reverse = Ao contrário: a pista é a resposta

hearing-cannot = Não consigo ouvir
hearing-no-voice = Este dispositivo não consegue dizer a palavra.
look-lead = Olhe bem para a palavra. Depois, esconda-a e escreva.
look-cover = Esconder
look-again = Olhar de novo
meet-lead = Uma palavra nova
meet-play = Jogar com ela
meet-known = Esta eu já sei

sitting-progress = { $done } de { $words }
sitting-leave = Parar por enquanto
sitting-done = Muito bem!
sitting-more =
    { $count ->
        [one] Hoje ainda há { $count } palavra.
       *[other] Hoje ainda há { $count } palavras.
    }
sitting-go-on = Continuar
sitting-undo = Só errei a tecla
sitting-aside = Deixar esta palavra de lado
sitting-waits = Esta palavra fica para amanhã.
sitting-unsent =
    { $count ->
        [one] Falta enviar { $count } resposta.
       *[other] Falta enviar { $count } respostas.
    }
sitting-not-kept = Este navegador não consegue guardar as suas respostas. Fique nesta página até elas serem enviadas.
sitting-written = escrita
sitting-learn = Aprender estas palavras
sitting-just-write = Já sei todas: só escrever
sitting-written-of = Você escreveu certo { $right } de { $words } na primeira tentativa.
verdict-copied = Amanhã você vai escrevê-la sem olhar.
verdict-write-next = Daqui a pouco você vai escrevê-la.

practice-settings = Treino e correção
practice-new-a-day = Palavras novas por dia
practice-forgive = Deslizes que ainda contam como acerto
practice-slip-accent = Acentos
practice-slip-article = Artigos
practice-slip-capital = Maiúsculas
practice-slip-sign = Apóstrofos, hifens e espaços
practice-clue-language = Idioma das pistas
practice-voice = A voz do dispositivo diz
practice-voice-without-clue = as palavras sem pista
practice-voice-always = todas as palavras
practice-voice-never = nenhuma palavra
practice-search = Buscar
practice-search-label = Buscar uma palavra ou pista
practice-found =
    { $count ->
        [0] Nenhuma palavra encontrada.
        [one] { $count } palavra encontrada.
       *[other] { $count } palavras encontradas.
    }
practice-aside-heading = Deixadas de lado
practice-put-back = Trazer { $word } de volta
practice-more-columns = Frases e outras respostas
practice-also-example = separadas por ;
practice-our-sentences =
    { $count ->
        [one] Adicionar a nossa frase a { $count } palavra
       *[other] Adicionar as nossas frases a { $count } palavras
    }
export-also = também
export-sentence = frase
class-keyboard = Escrever com o nosso teclado
class-keyboard-note = Para tablets, cujos teclados corrigem e sugerem palavras

record-title = Gravar as palavras
record-lead = Aperte Espaço ou o botão, diga a palavra e aperte de novo. Isso salva a gravação e começa a próxima. A sua voz toca no lugar da voz do dispositivo.
record-start = Começar
record-next = Salvar e continuar
record-stop = Parar
record-listening = Diga a palavra…
record-play = Ouvir { $word }
record-redo = Gravar { $word }
record-delete = Remover a gravação de { $word }
record-file = Ou escolha um arquivo de áudio para esta palavra
record-count = Gravadas: { $done } de { $words }
record-saving = salvando…
record-unsaved = não foi salva
record-silent = Não deu para ouvir nada. Diga de novo, um pouco mais perto do microfone.
record-no-sound = Esse arquivo não é um áudio que este navegador consiga tocar. A gravação anterior é mantida.
record-needs-scripts = Para gravar, é preciso um navegador com JavaScript.
record-needs-https = O navegador só permite o microfone por HTTPS ou no computador que executa o programa. Você ainda pode escolher arquivos de áudio.
record-no-microphone = Nenhum microfone foi encontrado. Conecte um ou escolha arquivos de áudio.
record-not-allowed = O navegador não tem permissão para usar o microfone. Dê a permissão ao lado da barra de endereço e tente de novo.

paper-cover = Olhe, esconda, escreva, confira
paper-cover-instruction = Olhe para a palavra e diga-a. Esconda-a e escreva. Depois, confira.
paper-look = Olhe
paper-write = Escreva
paper-test = Folha de ditado
paper-test-note = O texto para ditar vem numa página à parte.
paper-script = Texto para ditar: { $title }
paper-script-note = Leia o número, a palavra, a frase e de novo a palavra.

spelling-title = Listas de ortografia
spelling-lead = Em inglês, dos 5 aos 11 anos. Cada lista trata de um padrão ortográfico, e cada palavra tem uma frase escrita por um modelo de IA.
spelling-level = Nível { $level }, de { $youngest } a { $oldest } anos
spelling-british = Ortografia britânica
spelling-american = Ortografia americana
spelling-is-english = as listas de ortografia estão em en-GB e en-US

writing-wants-word = escreva a palavra inteira
writing-has-no-hints = não há dicas na hora de escrever a palavra
writing-has-no-look = agora não dá para olhar a palavra
writing-is-not-in-order = uma palavra ou é escrita inteira ou é soletrada em ordem
direction-needs-list = só uma lista pode ser jogada ao contrário
swap-loses-sounds = as gravações são das palavras como estão e se perderiam na inversão; em vez disso, treine ao contrário
sound-is-none = isso não é um áudio no formato WAV
sound-too-long = uma gravação dura no máximo { $seconds } segundos
sound-too-many = as suas gravações já ocupam os { $most } MB permitidos; remova algumas primeiro
practice-too-many-new = um dia tem no máximo { $most } palavras novas
practice-too-many-answers = envie no máximo { $most } respostas de cada vez
practice-not-an-answer = uma resposta tem um id de até 100 bytes e um dos campos "written", "moves" e "aside"
sound-too-many-for-file = num arquivo cabem até { $most } MB de gravações; faça uma cópia da lista com menos palavras
