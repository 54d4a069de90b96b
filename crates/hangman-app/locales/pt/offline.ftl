### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Este jogo precisa de um navegador com JavaScript. Se isto aparecer numa pré-visualização, abra o arquivo num navegador.
offline-not-saved = Não foi possível salvar o seu progresso. Deixe esta página aberta até terminar.
offline-no-platform = A sua pontuação não está chegando à plataforma da escola. Abra o jogo pelo seu curso na plataforma ou mostre o resumo final ao seu professor ou professora.
offline-place = Palavra { $place } de { $words }
offline-again = Mais uma vez: uma palavra que você errou
offline-second-try = Segunda tentativa
offline-no-key = não há tecla para { $letter }, por isso não custa nada
offline-solved = Você resolveu { $solved } de { $words } na primeira tentativa.

offline-title = Sem conexão
offline-lead = Sem conexão com o servidor. O que está neste dispositivo continua funcionando.
offline-play = Jogar sem conexão
offline-game = Sem conexão · fora do ranking
offline-waiting = Respostas que falta enviar:
offline-would-be-lost = Ainda não foi possível enviar algumas das suas respostas. Se você sair agora, elas serão perdidas. Sair mesmo assim?

take-home-title = Para levar para casa
take-home-note = Um só arquivo com estas palavras e as gravações delas, para qualquer dispositivo ou site. Não precisa de servidor e não contém nomes. Cada aluno recebe um código para enviar de volta.
take-home-save = Salvar o arquivo
markbook-at-home = em casa
hand-in-title = Entregar códigos
hand-in-own = Entregar um código de casa
hand-in-paste = Códigos
hand-in-paste-note = Cole qualquer texto que os contenha. Não faz mal entregar o mesmo duas vezes
hand-in-submit = Entregar
hand-in-taken = Entregue: { $names }.
hand-in-known = Nada de novo. Já entregue: { $names }.
hand-in-who = Quem é “{ $name }”?
hand-in-not-yours = Este código é de “{ $name }”. Entregue-o ao seu professor ou professora.
hand-in-damaged = O código que começa com { $start } está danificado. Peça-o de novo.
hand-in-damaged-of = O código de “{ $name }”, que começa com { $start }, está danificado. Peça-o de novo.
hand-in-foreign = O código de “{ $name }” é de outra turma, ou de uma tarefa que foi apagada.
hand-in-fault-none = este texto não contém nenhum código; um código começa com HM1U
hand-in-name-note = Como o professor ou a professora chama você
hand-in-stop = Parar e ver o meu código
hand-in-your-code = Seu código
hand-in-send-it = Envie ou mostre ao seu professor ou professora. O código mais novo tem todo o seu trabalho.
