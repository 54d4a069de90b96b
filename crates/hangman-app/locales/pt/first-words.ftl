### Model-written from locales/en, whose comments explain the messages.

first-words-title = Primeiras palavras
first-words-lead = Palavras do dia a dia, com imagens, para quem está começando.
first-words-language = Quero aprender
first-words-clue-language = Pistas em
first-words-all-topics = Todos os temas
first-words-play = Jogar
first-words-practise = Treinar
first-words-host = Criar uma sala
first-words-copy = Copiar para Minhas listas
first-words-list-title = { $category } ({ $language })
first-words-room-note = Cada aluno recebe a pista no idioma que usa no próprio dispositivo.
first-words-alike-note = A pista que se escreve igual à palavra não aparece. Por isso, algumas palavras têm só uma imagem ou o tema.
first-words-missing = as primeiras palavras não existem em { $asked }; existem em { $known }
first-words-not-chosen = só as primeiras palavras têm pistas em outro idioma
first-words-with-other-words = não é possível misturar as primeiras palavras com uma lista ou uma palavra sua

word-picture-unnamed = Uma imagem da resposta
word-picture-named = Uma imagem: { $word }
export-picture = imagem
export-article = artigo

voice-say-word = Ouvir a palavra
voice-read-clue = Ouvir a pista
voice-option-note = Uma palavra sem gravação é dita pela voz do próprio dispositivo. Para isso, a palavra é enviada ao dispositivo, onde um aluno persistente pode encontrá-la. Assim, a voz serve para treinos, tarefas de casa e jogos exportados, mas nunca para corridas nem jogos que contam para o ranking.
voice-missing = Este dispositivo não tem voz própria em { $language }, por isso não mostra o botão “Ouvir a palavra”. Experimente no dispositivo de um aluno.
